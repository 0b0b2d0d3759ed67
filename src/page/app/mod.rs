//! Runs a session, or a talk over it, does what that asks for, and keeps the one screen that is up.

mod draw;
mod program;

use std::mem::{replace, take};

use serde::Deserialize;

use self::program::{EditorChange, ProgramScreen};
use super::{files::PageFiles, judging::Judging};
use crate::{
    judge::Language,
    named::Named,
    puzzle::{
        library,
        read::{MAX_INPUT_MIB, decode},
    },
    recording::trace::Trace,
    search::Settings,
    session::{
        Audience, BadLink, Draft, Entry, Error, FileError, Input, Intent, Loaded, Permalink, Reply, Request, Session,
        command::{Command, Setting, parse},
        course::Progress,
        reply::Waiting,
        talk::Show,
    },
    view::{Screen, catalogue::say, screens},
};

/// Of one script. Those that follow are mostly due to the first.
const MOST_REMARKS: usize = 4;

pub struct App {
    session: Session,
    /// It may hold a board that is half typed.
    input: Input,
    files: PageFiles,
    /// With the script that a link must run to give it again.
    talk: Option<(Box<Show>, String)>,
    /// The session's last reply that has a screen. It stays up under an error.
    reply: Reply,
    /// The last reply before that one that was a lesson's page.
    last_page: Reply,
    /// It is up in place of the reply, and is about this program.
    program_screen: Option<(ProgramScreen, Draft)>,
    /// A link's program, and the pop to go to once the reader has watched it.
    linked_pop: Option<(Draft, usize)>,
    action: Action,
}

/// The last thing that the reader did, and what has come of it.
#[derive(Default)]
struct Action {
    /// The command, as typed or tapped.
    echo: String,
    /// What came with a line. A link or a file comes with none, so neither can run a program.
    draft: Option<Draft>,
    progress_before: Progress,
    judging: Option<Judging>,
    /// Errors and notices.
    remarks: Vec<Screen<'static>>,
    editor: Option<EditorChange>,
    /// By loading or editing one.
    has_made_a_board: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StopCause {
    Idle,
    Busy,
    Crashed,
    NoPython,
    PythonFailed,
}

impl App {
    pub fn new() -> Self {
        let (session, (input, files, action)) = (new_session(), Default::default());
        let (reply, last_page) = (session.greet(), Reply::Nothing);
        Self { session, input, files, talk: None, reply, last_page, program_screen: None, linked_pop: None, action }
    }

    /// A link earns no progress, and downloads nothing. A new session still has the files.
    pub fn open(&mut self, link: &str, progress: Progress, is_stopped: bool) {
        *self = Self { files: take(&mut self.files), ..Self::new() };
        self.session.progress = progress.clone();
        self.reply = self.session.greet();
        self.begin("");
        (self.files.is_in_a_link, self.files.is_stopped) = (true, is_stopped);
        match Permalink::read(link) {
            Ok(link) => self.follow(link),
            Err(BadLink::Newer(format)) => self.remark(screens::failure(say!("link-is-newer", format))),
            Err(BadLink::Damaged(part)) => self.remark(screens::failure(say!("link-is-damaged", part))),
        }
        if is_stopped {
            self.remark(Screen::of(say!("site-stopped-opening")));
        }
        (self.files.is_in_a_link, self.files.is_stopped, self.files.has_interrupted) = (false, false, false);
        (self.session.progress, self.action.has_made_a_board) = (progress, false);
    }

    fn follow(&mut self, link: Permalink) {
        match Intent::of_link(&link, &mut self.files) {
            Ok(Intent::Run(script)) => self.run(&mut Input::of(&script)),
            intent => self.carry_out(intent),
        }
        // The settings that a link makes on its way were not typed, and are no news.
        if let Reply::Set(_) = self.reply {
            (self.reply, self.action.echo) = (Reply::Position, String::new());
        }
        if let Some(Err(error)) = link.waiting.map(|at| self.session.leave_waiting(at)) {
            self.refuse(&error);
        }
        if let Some(draft) = link.program.filter(|it| self.accepts(it)) {
            self.action.editor = Some(EditorChange::Linked(draft.clone()));
            if matches!(self.reply, Reply::Welcome(_)) {
                self.linked_pop = link.at.map(|pop| (draft.clone(), pop));
                self.show_about(draft, ProgramScreen::Opened);
            }
        }
    }

    /// A line, a paste, or the command of something that was tapped.
    pub fn enter(&mut self, text: &str, draft: Option<Draft>, stored: Progress) {
        self.session.progress = stored;
        self.begin(text);
        self.action.draft = draft;
        let intent = Intent::of_text(text, &mut self.files);
        self.carry_out(intent);
    }

    pub fn give(&mut self, name: &str, bytes: &[u8], is_for_the_editor: bool) {
        self.begin("");
        let text = decode(bytes);
        let intent = if bytes.len() > MAX_INPUT_MIB << 20 {
            Err(FileError::TooLarge(name.into()).into())
        } else if is_for_the_editor && !Trace::is_one(&text) {
            Ok(Intent::to_edit(name, &text))
        } else {
            // A recording has its own source.
            self.action.editor = Trace::is_one(&text).then_some(EditorChange::Closed);
            self.files.texts.insert(name.into(), text);
            Intent::of_file(name, &mut self.files)
        };
        self.carry_out(intent);
    }

    pub fn resize(&mut self, size: &str) {
        self.begin("");
        match parse(&format!("new {size}")).map(|it| it.command) {
            Ok(Command::New(size)) if let Some(it) = self.session.resized_board(size) => self.run(&mut Input::of(&it)),
            Ok(_) => self.remark(screens::failure(say!("site-cut-off"))),
            Err(error) => self.refuse(&error.into()),
        }
    }

    pub fn stop(&mut self, cause: StopCause) {
        self.begin("");
        self.session.interrupt(&mut self.input);
        match cause {
            StopCause::Idle if self.talk.is_some() => self.carry_out(Ok(Intent::Run("slide".into()))),
            StopCause::Idle => {}
            StopCause::Busy => self.remark(Screen::of(say!("site-stopped"))),
            StopCause::Crashed => self.remark(screens::failure(say!("site-crashed"))),
            StopCause::NoPython => self.remark(Screen::of(say!("site-no-python"))),
            StopCause::PythonFailed => self.remark(screens::failure(say!("site-python-failed"))),
        }
    }

    /// A worker that is told all that came before must not download it again.
    fn begin(&mut self, text: &str) {
        let echo = text.lines().next().unwrap_or_default().into();
        self.action = Action { echo, progress_before: self.session.progress.clone(), ..Action::default() };
        self.files.downloads.clear();
    }

    fn carry_out(&mut self, intent: Result<Intent, Error>) {
        match intent {
            Ok(Intent::Run(text)) if let Some((show, _)) = &mut self.talk => show.enter(&text, &mut self.files),
            Ok(Intent::Run(text)) => {
                self.action.echo = text.lines().next().unwrap_or_default().into();
                self.input.push_typed(&text);
                self.run_what_was_typed();
            }
            Ok(Intent::Present(show, script)) => self.talk = Some((show, script)),
            Ok(Intent::Edit(draft)) => self.put_in_the_editor(draft),
            Err(error) => self.refuse(&error),
        }
        if let Some(error) = self.talk.as_mut().and_then(|(show, _)| show.refusal.take()) {
            self.refuse(&error);
        }
        if self.talk.take_if(|(show, _)| show.is_over).is_some() {
            self.action.echo.clear();
        }
    }

    fn run_what_was_typed(&mut self) {
        let mut input = take(&mut self.input);
        self.run(&mut input);
        self.input = input;
    }

    fn run(&mut self, input: &mut Input) {
        while self.action.judging.is_none()
            && let Some(turn) = self.session.advance(input, &mut self.files)
        {
            match turn.echo {
                Some(entry @ (Entry::Words(_) | Entry::BuiltIn(_))) => self.action.echo = entry.to_string(),
                Some(Entry::Board(_)) => self.action.echo.clear(),
                _ => {}
            }
            if take(&mut self.files.has_interrupted) {
                self.session.interrupt(input);
            }
            match turn.result {
                Ok(Reply::Nothing | Reply::Paused) => {}
                Ok(Reply::Request(Request::Quit)) => self.remark(Screen::of(say!("site-quit"))),
                Ok(Reply::Request(request)) => self.judge(request),
                // Only one in another language is downloaded.
                Ok(Reply::Copied { program, .. }) if Language::of_file(program.name()) == Some(Language::Python) => {
                    self.copied(program)
                }
                Ok(reply) => self.show(reply),
                Err(error) => self.refuse(&error),
            }
        }
    }

    /// A lesson needs the whole page, unless it is about a program.
    fn show(&mut self, reply: Reply) {
        if matches!(reply.last(), Reply::Page(shown, _) if shown.at.page == 1) {
            self.action.editor = Some(EditorChange::Closed);
        }
        if let (Reply::Page(..), Some(Waiting::ACheck(program))) = (reply.last(), self.session.waiting()) {
            self.open_a_copy(program);
        }
        self.action.has_made_a_board |= makes_a_board(&reply);
        self.program_screen = None;
        let before = replace(&mut self.reply, reply);
        if draw::page_in(&before).is_some() {
            self.last_page = before;
        }
    }

    fn refuse(&mut self, error: &Error) {
        self.remark(screens::error((&self.session.scene()).into(), error));
    }

    fn remark(&mut self, remark: Screen<'static>) {
        self.action.remarks.extend((self.action.remarks.len() < MOST_REMARKS).then_some(remark));
    }

    pub fn link(&self) -> Permalink {
        match &self.talk {
            Some((show, script)) => Permalink { at: Some(show.number), ..Permalink::to(script.clone()) },
            None if matches!(self.reply, Reply::Welcome(_)) => Permalink::default(),
            None => self.session.link(),
        }
    }
}

fn makes_a_board(reply: &Reply) -> bool {
    match reply {
        Reply::Several(replies) => replies.iter().any(makes_a_board),
        Reply::Loaded { .. } | Reply::Put { .. } | Reply::StartMoved | Reply::EditUndone => true,
        Reply::Set(setting) => matches!(setting, Setting::Game(_)),
        _ => false,
    }
}

fn new_session() -> Session {
    Session::new(Loaded::built_in(library::FIRST), Settings::default(), Audience::AtATerminal).with_a_program()
}
