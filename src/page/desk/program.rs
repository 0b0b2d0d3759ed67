//! A program's way into the editor, to the judge, and back to the screen.

use super::Desk;
use crate::{
    judge::{Checked, Language},
    named::Named,
    page::{
        bench::{EditorNews, Judging, Notice, Product, objection},
        python::{PythonJob, PythonRun},
    },
    search::Problem,
    session::{Draft, Reply, Request, course::TutorialProgram},
    view::screens,
};

/// A notice that is up in place of the reply, and the program that it is about.
pub struct Posted {
    pub notice: Notice,
    pub draft: Draft,
}

impl Desk {
    pub(super) fn post(&mut self, notice: Notice, draft: Draft) {
        (self.reply, self.notice) = (Reply::Position, Some(Posted { notice, draft }));
    }

    /// A file or a paste.
    pub(super) fn put_in_the_editor(&mut self, name: &str, text: &str) {
        let draft = Draft { name: name.into(), text: text.into(), ..Draft::default() };
        if self.accepts(&draft) {
            (self.giving, self.editor) = (None, Some(EditorNews::Given(draft.clone())));
            self.post(Notice::Opened, draft);
        }
    }

    /// Only one in another language is downloaded.
    pub(super) fn copied(&mut self, program: TutorialProgram) {
        if Language::of_file(program.name()) != Some(Language::Python) {
            return self.show(Reply::Copied(program));
        }
        self.files.downloads.pop();
        self.editor = Some(EditorNews::Copied(copy_of(program)));
        self.post(Notice::Opened, copy_of(program));
    }

    /// Unless the editor has one, which may have a number after its name.
    pub(super) fn open_a_copy(&mut self, program: TutorialProgram) {
        if !self.draft.as_ref().is_some_and(|it| it.name.starts_with(program.name().trim_end_matches(".py"))) {
            self.editor = Some(EditorNews::Copied(copy_of(program)));
        }
    }

    pub(super) fn accepts(&mut self, draft: &Draft) -> bool {
        objection(draft).map(|it| self.remark(screens::failure(it))).is_none()
    }

    /// Without a program that may run, it only opens the editor.
    pub(super) fn judge(&mut self, request: Request) {
        self.judging = match (self.session.finding().cloned(), self.draft.clone().unwrap_or_default()) {
            (Some(finding), _) if request == Request::Fix => Some(Judging::fix(finding)),
            (_, draft) if draft.text.trim().is_empty() => {
                self.editor = Some(EditorNews::Opened);
                return self.post(Notice::Invitation, draft);
            }
            // The last report must not pass for this program's.
            (_, draft) if !self.accepts(&draft) => return self.post(Notice::Invitation, draft),
            (_, draft) => Some(Judging::start(request, draft)),
        };
        self.tell_the_judge(None);
    }

    /// The runs of the last job. Once the judge is done, what was typed after it goes on.
    pub fn ran(&mut self, runs: Vec<PythonRun>) {
        self.tell_the_judge(Some(runs));
        self.run_what_was_typed();
    }

    fn tell_the_judge(&mut self, runs: Option<Vec<PythonRun>>) {
        let Some(mut judging) = self.judging.take() else { return };
        let reply = match judging.go_on(runs) {
            None => return self.judging = Some(judging),
            Some(Product::Finding(finding)) => self.session.examine(*finding),
            Some(Product::Mending(mending)) => self.session.take_mending(mending),
            Some(Product::Notice(notice)) => {
                if let Notice::Checked(checked) = &notice {
                    match self.session.take_report(checked, &mut self.files) {
                        Ok(Reply::Nothing) => {}
                        Ok(Reply::NotYet { allowed, hint }) => self.remark(screens::not_yet(allowed, &hint)),
                        Ok(page) => return self.show(page),
                        Err(error) => self.refuse(&error),
                    }
                }
                if let Notice::Checked(Checked::Ran(report)) = &notice
                    && let Some(failure) = &report.failure
                {
                    self.session.open_a_failure(&failure.board, report.problem);
                }
                return self.post(notice, judging.draft);
            }
        };
        self.show(reply);
    }

    pub fn take_job(&self) -> Option<PythonJob> {
        self.judging.as_ref()?.take_job()
    }

    /// The text that the screen is about.
    pub fn source(&self) -> Option<String> {
        let debugged = || Some(self.session.finding()?.text.as_ref()?.text.clone());
        match &self.notice {
            Some(Posted { notice: Notice::Invitation | Notice::Opened, .. }) => None,
            Some(Posted { draft, .. }) => Some(draft.text.clone()),
            None => debugged(),
        }
    }
}

fn copy_of(program: TutorialProgram) -> Draft {
    let (game, problem) = (program.game(), Problem::usual_in(program.game()));
    Draft { name: program.name().into(), text: program.text().into(), game, problem }
}
