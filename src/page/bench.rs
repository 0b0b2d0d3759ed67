//! The program in the editor: what is being done with it, and what came of that.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use serde::Serialize;

use super::python::{Mailbox, Python, PythonJob, PythonRun};
use crate::{
    judge::{
        Checked, Language, check,
        debug::{Finding, Goal, Unseen, debug},
        fix::{Mending, mend},
    },
    session::{Draft, Request},
    view::{
        Line, Screen,
        catalogue::say,
        screens::report::{self, Call},
    },
};

const LONGEST_PROGRAM_KIB: usize = 256;

/// What the host is to do with the editor. All but the first open it.
#[derive(Serialize)]
#[serde(tag = "is", content = "program", rename_all = "lowercase")]
pub enum EditorNews {
    Closed,
    Opened,
    /// The reader's work on it is opened, if there is any.
    Copied(Draft),
    Given(Draft),
    /// A stranger's.
    Linked(Draft),
}

/// A screen that the session has no part in.
pub enum Notice {
    Invitation,
    Opened,
    Checked(Checked),
    Unseen(Box<Unseen>),
}

impl Notice {
    pub fn screen(&self, Draft { game, .. }: &Draft) -> Screen<'_> {
        let call = Call { game: *game, language: Some(Language::Python), typed: None };
        match self {
            Self::Invitation => report::page::invitation(*game),
            Self::Opened => report::page::opened(),
            Self::Checked(checked) => report::checked(checked, &call),
            Self::Unseen(unseen) => report::debug::unseen(unseen, &call),
        }
    }
}

/// Why the page does not run it.
pub fn objection(Draft { name, text, .. }: &Draft) -> Option<Line> {
    if text.len() > LONGEST_PROGRAM_KIB << 10 {
        return Some(say!("site-program-too-long", most = LONGEST_PROGRAM_KIB));
    }
    let is_another = |language: &Language| *language != Language::Python;
    let other = Language::of_file(name).filter(is_another).or_else(|| Language::of_text(text)).filter(is_another)?;
    Some(say!("site-other-language-program", language = other.name(), file = other.usual_file()))
}

pub enum Product {
    Notice(Notice),
    Finding(Box<Finding>),
    Mending(Mending),
}

/// The judge, while it waits for runs.
pub struct Judging {
    pub draft: Draft,
    mailbox: Rc<Mailbox>,
    judge: Pin<Box<dyn Future<Output = Product>>>,
}

impl Judging {
    pub fn start(request: Request, draft: Draft) -> Self {
        let (Draft { game, problem, .. }, text) = (draft.clone(), draft.text.clone());
        Self::new(draft, async move |mut program| {
            if let Some(messages) = program.compile_error(&text).await {
                return Product::Notice(Notice::Checked(Checked::NotCompiled(messages)));
            }
            if request == Request::Check {
                let Ok(report) = check(problem, game, &[], &mut program).await;
                return Product::Notice(Notice::Checked(Checked::Ran(report.into())));
            }
            let Ok(found) = debug(problem, game, Goal::FindAFailure, &mut program).await;
            found.map_or_else(|it| Product::Notice(Notice::Unseen(it.into())), |it| Product::Finding(it.into()))
        })
    }

    /// In the text that was debugged, whatever is in the editor now.
    pub fn fix(finding: Rc<Finding>) -> Self {
        let text = finding.text.as_ref().map(|it| it.text.clone()).unwrap_or_default();
        Self::new(Draft { name: Language::Python.usual_file(), text, ..Draft::default() }, async move |mut program| {
            let Ok(mending) = mend(&finding, &mut program).await;
            Product::Mending(mending)
        })
    }

    fn new(draft: Draft, judge: impl AsyncFnOnce(Python) -> Product + 'static) -> Self {
        let mailbox = Rc::<Mailbox>::default();
        let program = Python::new(&draft, mailbox.clone());
        Self { draft, mailbox, judge: Box::pin(async move { judge(program).await }) }
    }

    /// With the runs of its last job. `None` if it has another.
    pub fn go_on(&mut self, runs: Option<Vec<PythonRun>>) -> Option<Product> {
        self.mailbox.runs.set(runs);
        match self.judge.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(product) => Some(product),
            Poll::Pending => None,
        }
    }

    pub fn take_job(&self) -> Option<PythonJob> {
        self.mailbox.job.take()
    }
}
