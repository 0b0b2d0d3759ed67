//! `check`, `debug`, `watch` and the search for a fix, each of which stands still while Python makes its runs.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::python::{Mailbox, Python, PythonRun};
use crate::{
    judge::{
        Checked, Language, check,
        debug::{Finding, Goal, Unseen, debug},
        fix::{FixResult, mend},
        watch::{Unwatched, watch},
    },
    puzzle::Board,
    recording::Watched,
    session::{Draft, Request},
    view::screens::report::watch::ran_out,
};

pub enum Judgement {
    Checked(Checked),
    Debugged(Result<Box<Finding>, Box<Unseen>>),
    Watched(Result<Box<Watched>, Unwatched>),
    Fix(FixResult),
}

/// The judge, while it waits for runs.
pub struct Judging {
    pub draft: Draft,
    pub mailbox: Rc<Mailbox>,
    judge: Pin<Box<dyn Future<Output = Judgement>>>,
}

impl Judging {
    /// `failing` is the board that Check has just shown for this draft.
    pub fn start(request: Request, draft: Draft, failing: Option<Board>) -> Self {
        let Draft { name, text, game, problem, input, .. } = draft.clone();
        let game = problem.game(game);
        Self::new(draft, async move |mut program| {
            if let Some(messages) = program.compile_error(&text).await {
                return Judgement::Checked(Checked::NotCompiled(messages));
            }
            if request == Request::Check {
                let Ok(report) = check(problem, game, &[], &mut program).await;
                return Judgement::Checked(Checked::Ran(report.into()));
            }
            if request == Request::Watch {
                let (source, input) = (program.source.clone(), Some(&*input).filter(|it| !it.is_empty()));
                let Ok(watched) = watch(&name, &source, input, ran_out, &mut program).await;
                return Judgement::Watched(watched.map(Box::new));
            }
            let Ok(found) =
                debug(problem, game, failing.as_ref().map_or(Goal::FindAFailure, Goal::LookAt), &mut program).await;
            Judgement::Debugged(found.map(Box::new).map_err(Box::new))
        })
    }

    /// In the text that was debugged, whatever is in the editor now.
    pub fn fix(finding: Rc<Finding>) -> Self {
        let text = finding.text.as_ref().map(|it| it.text.clone()).unwrap_or_default();
        Self::new(Draft { name: Language::Python.usual_file(), text, ..Draft::default() }, async move |mut program| {
            let Ok(result) = mend(&finding, &mut program).await;
            Judgement::Fix(result)
        })
    }

    fn new(draft: Draft, judge: impl AsyncFnOnce(Python) -> Judgement + 'static) -> Self {
        let mailbox = Rc::<Mailbox>::default();
        let program = Python::new(&draft, mailbox.clone());
        Self { draft, mailbox, judge: Box::pin(async move { judge(program).await }) }
    }

    /// With the runs of its last job. `None` if it has another.
    pub fn go_on(&mut self, runs: Option<Vec<PythonRun>>) -> Option<Judgement> {
        self.mailbox.runs.set(runs);
        match self.judge.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(judgement) => Some(judgement),
            Poll::Pending => None,
        }
    }
}
