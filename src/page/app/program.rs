//! A program's way into the editor, to the judge, and back to the screen.

use serde::Serialize;

use super::App;
use crate::{
    judge::{Checked, Language, debug::Unseen, searches_for_no_piece, text::ProgramText, watch::Unwatched},
    named::Named,
    page::{
        judging::{Judgement, Judging},
        python::{PythonJob, PythonRun},
    },
    puzzle::Board,
    recording::Watched,
    session::{Draft, Input, Permalink, Reply, Request, Scene, course::TutorialProgram},
    view::{
        Screen,
        catalogue::say,
        screens::{self, report},
    },
};

const LONGEST_PROGRAM_KIB: usize = 256;

/// What the host is to do with the editor. All but the first open it.
#[derive(Serialize)]
#[serde(tag = "is", content = "program", rename_all = "lowercase")]
pub enum EditorChange {
    Closed,
    Opened,
    /// With the box for an input.
    Watching,
    /// The reader's work on it is opened, if there is any.
    Copied(Draft),
    Given(Draft),
    /// A stranger's.
    Linked(Draft),
}

/// A screen that the session has no part in.
pub enum ProgramScreen {
    Invitation,
    Opened,
    Checked(Checked),
    Unseen(Box<Unseen>),
    Unwatched(Unwatched),
}

impl ProgramScreen {
    pub fn screen(&self, Draft { game, problem, text, is_watched, .. }: &Draft) -> Screen<'_> {
        let game = problem.game(*game);
        let searches_for_no_piece =
            searches_for_no_piece([&ProgramText { language: Language::Python, text: text.clone() }]);
        let call = report::Call { game, language: Some(Language::Python), searches_for_no_piece, typed: None };
        match self {
            Self::Invitation | Self::Opened if *is_watched => report::page::invitation_to_watch(),
            Self::Invitation => report::page::invitation(game),
            Self::Opened => report::page::opened(),
            Self::Checked(checked) => report::checked(checked, &call),
            Self::Unseen(unseen) => report::debug::unseen(unseen, &call),
            Self::Unwatched(unwatched) => report::watch::unwatched(unwatched),
        }
    }
}

impl App {
    pub(super) fn show_about(&mut self, draft: Draft, screen: ProgramScreen) {
        (self.reply, self.program_screen) = (Reply::Position, Some((screen, draft)));
    }

    /// A file or a paste.
    pub(super) fn put_in_the_editor(&mut self, draft: Draft) {
        let draft = Draft { is_watched: self.is_watching(), ..draft };
        if self.accepts(&draft) {
            (self.talk, self.action.editor) = (None, Some(EditorChange::Given(draft.clone())));
            self.show_about(draft, ProgramScreen::Opened);
        }
    }

    pub(super) fn copied(&mut self, program: TutorialProgram) {
        let input = program.example.map(|it| it.input_file);
        self.files.downloads.retain(|[name, _]| name != program.name() && Some(name.as_str()) != input);
        self.action.editor = Some(EditorChange::Copied(copy_of(program)));
        self.show_about(copy_of(program), ProgramScreen::Opened);
    }

    /// Unless the editor has one, which may have a number after its name.
    pub(super) fn open_a_copy(&mut self, program: TutorialProgram) {
        if !self.action.draft.as_ref().is_some_and(|it| it.name.starts_with(program.name().trim_end_matches(".py"))) {
            self.action.editor = Some(EditorChange::Copied(copy_of(program)));
        }
    }

    /// If the page cannot run it, it says why.
    pub(super) fn accepts(&mut self, Draft { name, text, .. }: &Draft) -> bool {
        let is_another = |language: &Language| *language != Language::Python;
        let other =
            || Language::of_file(name).filter(is_another).or_else(|| Language::of_text(text)).filter(is_another);
        let objection = if text.len() > LONGEST_PROGRAM_KIB << 10 {
            Some(say!("site-program-too-long", most = LONGEST_PROGRAM_KIB))
        } else {
            other().map(|it| say!("site-other-language-program", language = it.name(), file = it.usual_file()))
        };
        objection.map(|it| self.remark(screens::failure(it))).is_none()
    }

    /// Without a program that may run, it only opens the editor.
    pub(super) fn judge(&mut self, request: Request) {
        self.action.judging = match (self.session.finding().cloned(), self.action.draft.clone().unwrap_or_default()) {
            (Some(finding), _) if request == Request::Fix => Some(Judging::fix(finding)),
            (_, draft) if request == Request::Watch && (!draft.is_watched || draft.text.trim().is_empty()) => {
                self.action.editor = Some(EditorChange::Watching);
                return self.show_about(Draft { is_watched: true, ..draft }, ProgramScreen::Invitation);
            }
            (_, draft) if draft.text.trim().is_empty() => {
                self.action.editor = Some(EditorChange::Opened);
                return self.show_about(Draft { is_watched: false, ..draft }, ProgramScreen::Invitation);
            }
            // The last report must not pass for this program's.
            (_, draft) if !self.accepts(&draft) => return self.show_about(draft, ProgramScreen::Invitation),
            (_, draft) => Some(Judging::start(request, draft.clone(), self.board_that_failed(&draft))),
        };
        self.tell_the_judge(None);
    }

    fn board_that_failed(&self, draft: &Draft) -> Option<Board> {
        let (ProgramScreen::Checked(Checked::Ran(report)), checked) = self.program_screen.as_ref()? else {
            return None;
        };
        report.failure.as_ref().filter(|_| checked == draft).map(|it| it.board.clone())
    }

    /// The runs of the last job. Once the judge is done, what was typed after it goes on.
    pub fn ran(&mut self, runs: Vec<PythonRun>) {
        self.tell_the_judge(Some(runs));
        self.run_what_was_typed();
    }

    fn tell_the_judge(&mut self, runs: Option<Vec<PythonRun>>) {
        let Some(mut judging) = self.action.judging.take() else { return };
        let reply = match judging.go_on(runs) {
            None => return self.action.judging = Some(judging),
            Some(Judgement::Checked(checked)) => return self.show_the_report(checked, judging.draft),
            Some(Judgement::Debugged(Err(it))) => return self.show_about(judging.draft, ProgramScreen::Unseen(it)),
            Some(Judgement::Debugged(Ok(finding))) => self.session.examine(*finding),
            Some(Judgement::Watched(Err(it))) => return self.show_about(judging.draft, ProgramScreen::Unwatched(it)),
            Some(Judgement::Watched(Ok(watched))) => return self.show_the_search(*watched),
            Some(Judgement::Fix(result)) => self.session.take_fix_result(result),
        };
        self.show(reply);
    }

    fn show_the_search(&mut self, watched: Watched) {
        let linked =
            self.linked_pop.take().filter(|(it, _)| it.text == watched.start.source && it.input == watched.start.input);
        let reply = self.session.watch(watched.into());
        self.show(reply);
        if let Some((_, pop)) = linked {
            self.run(&mut Input::of(&format!("goto {pop}")));
        }
    }

    fn is_watching(&self) -> bool {
        self.program_screen.as_ref().map_or(self.session.scene().watched.is_some(), |(_, draft)| draft.is_watched)
    }

    /// Unless it is an example, a watched search is not in its link. Its program and its input are, and the reader runs them.
    pub fn link_to_share(&self, draft: Option<Draft>) -> Permalink {
        let Scene { watched, pop, example, .. } = self.session.scene();
        let link = Permalink { waiting: None, ..self.link() };
        let is_to_watch = draft.as_ref().is_some_and(|it| it.is_watched);
        match (&self.program_screen, watched) {
            (None, _) if example.is_some() => link,
            (None, Some(watched)) if self.talk.is_none() => {
                let (text, input) = (watched.start.source.clone(), watched.start.input.clone());
                let program = Some(Draft { text, input, is_watched: true, ..Draft::default() });
                Permalink { program, at: Some(pop).filter(|&it| it > 0), ..Permalink::default() }
            }
            (Some(_), _) if is_to_watch => Permalink { program: draft, ..Permalink::default() },
            _ => Permalink { program: draft, ..link },
        }
    }

    /// Unless it turns a lesson's page.
    fn show_the_report(&mut self, checked: Checked, draft: Draft) {
        match self.session.take_report(&checked, &mut self.files) {
            Ok(Reply::Nothing) => {}
            Ok(Reply::NotYet { allowed, hint }) => self.remark(screens::not_yet(allowed, &hint)),
            Ok(page) => return self.show(page),
            Err(error) => self.refuse(&error),
        }
        if let Checked::Ran(report) = &checked {
            report.failure.iter().for_each(|it| self.session.open_a_failure(&it.board, report.problem));
        }
        self.show_about(draft, ProgramScreen::Checked(checked));
    }

    pub fn take_job(&self) -> Option<PythonJob> {
        self.action.judging.as_ref()?.mailbox.job.take()
    }

    /// The text that the screen is about.
    pub(super) fn source(&self) -> Option<String> {
        match &self.program_screen {
            Some((ProgramScreen::Invitation | ProgramScreen::Opened, _)) => None,
            Some((_, draft)) => Some(draft.text.clone()),
            None if let Some(watched) = self.session.scene().watched => Some(watched.start.source.clone()),
            None => Some(self.session.finding()?.text.as_ref()?.text.clone()),
        }
    }
}

fn copy_of(program: TutorialProgram) -> Draft {
    let (game, problem) = (program.game(), program.problem());
    let (is_watched, input) = (program.example.is_some(), program.example.map_or("", |it| it.input).into());
    Draft { name: program.name().into(), text: program.text().into(), game, problem, is_watched, input }
}
