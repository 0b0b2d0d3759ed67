//! What the page is in the middle of: a session, or a talk over it, and the one screen that is up.

mod draw;
mod program;

use self::program::Posted;
use super::{
    StopCause,
    bench::{EditorNews, Judging, Notice},
    files::{Download, PageFiles},
};
use crate::{
    judge::Language,
    puzzle::{
        Game, library,
        read::{MAX_INPUT_MIB, decode, has_board},
    },
    search::Settings,
    session::{
        self, Audience, BadLink, Draft, Entry, Error, FileError, Input, Loaded, Permalink, Reply, Request, Session,
        Source,
        command::{Command, Setting, Which, file_name, parse},
        course::Progress,
        has_a_pause, is_a_talk,
        reply::Waiting,
        talk::{Show, Talk, lecture, lecture_called},
    },
    view::{Screen, catalogue::say, screens},
};

/// Of one script. Those that follow are mostly due to the first.
const MOST_REMARKS: usize = 4;

/// In bytes. A longer text is taken for boards, and not searched for the words of a language.
const LONGEST_GUESSED: usize = 1 << 20;

pub struct Desk {
    session: Session,
    /// It may hold a board that is half typed.
    input: Input,
    files: PageFiles,
    giving: Option<Giving>,
    /// The session's last reply that has a screen. It stays up under an error.
    reply: Reply,
    /// The last reply before it that was a lesson's page.
    last_page: Reply,
    notice: Option<Posted>,
    /// What came with the last line. A link or a file comes with none, so neither can run a program.
    draft: Option<Draft>,
    judging: Option<Judging>,
    /// Since the reader last did something.
    pub editor: Option<EditorNews>,
    /// In that time, by loading or editing one.
    pub has_made_a_board: bool,
    /// The last command, as typed or tapped.
    echo: String,
    /// Errors and notices, since the reader last did something.
    remarks: Vec<Screen<'static>>,
    /// As it was before the reader last did something.
    progress_before: Progress,
}

struct Giving {
    show: Show,
    /// What a link must run to give it again.
    script: String,
}

impl Desk {
    pub fn new(report: fn(usize)) -> Self {
        let session = new_session();
        Self {
            reply: session.greet(),
            last_page: Reply::Nothing,
            session,
            input: Input::default(),
            files: PageFiles::new(report),
            giving: None,
            notice: None,
            draft: None,
            judging: None,
            editor: None,
            has_made_a_board: false,
            echo: String::new(),
            remarks: Vec::new(),
            progress_before: Progress::default(),
        }
    }

    /// A link earns no progress, and downloads nothing.
    pub fn open(&mut self, link: Result<Permalink, BadLink>, progress: Progress, is_stopped: bool) {
        (self.session, self.input, self.giving) = (new_session(), Input::default(), None);
        self.session.progress = progress.clone();
        self.show(self.session.greet());
        self.begin("");
        (self.files.may_write, self.files.is_stopped) = (false, is_stopped);
        match link {
            Ok(link) => self.follow(link),
            Err(BadLink::Newer(format)) => self.remark(screens::failure(say!("link-is-newer", format))),
            Err(BadLink::Damaged(part)) => self.remark(screens::failure(say!("link-is-damaged", part))),
        }
        // The settings that a link makes on its way were not typed, and are no news.
        if let Reply::Set(_) = self.reply {
            (self.reply, self.echo) = (Reply::Position, String::new());
        }
        if is_stopped {
            self.remark(Screen::of(say!("site-stopped-opening")));
        }
        (self.files.may_write, self.files.is_stopped, self.files.has_interrupted) = (true, false, false);
        (self.session.progress, self.has_made_a_board) = (progress, false);
    }

    fn follow(&mut self, Permalink { script, at, waiting, program }: Permalink) {
        match (parse(&script).map(|it| it.command), at) {
            _ if script.trim().is_empty() => {}
            (Ok(Command::Lesson(Which::Number(lesson))), Some(page)) => {
                self.run(&mut Input::of(&format!("lesson {lesson} {page}")))
            }
            _ if self.presents(&script) => at.iter().for_each(|slide| self.tell_the_talk(&format!("slide {slide}"))),
            _ => self.run(&mut Input::of(&script)),
        }
        if let Some(Err(error)) = waiting.map(|at| self.session.leave_waiting(at)) {
            self.refuse(&error);
        }
        if let Some(draft) = program.filter(|it| self.accepts(it)) {
            self.editor = Some(EditorNews::Linked(draft.clone()));
            if matches!(self.reply, Reply::Welcome(_)) {
                self.post(Notice::Opened, draft);
            }
        }
    }

    /// A line, a paste, or the command of something that was tapped.
    pub fn enter(&mut self, text: &str, draft: Option<Draft>) {
        self.begin(text);
        self.draft = draft;
        if self.presents(text) {
            return;
        }
        if self.giving.is_some() {
            return self.tell_the_talk(text);
        }
        if text.trim().contains('\n') && is_a_program(text) {
            return self.put_in_the_editor("pasted.py", text);
        }
        self.input.push_typed(text);
        self.run_what_was_typed();
    }

    pub fn resize(&mut self, size: &str) {
        self.begin("");
        match parse(&format!("new {size}")).map(|it| it.command) {
            Ok(Command::New(size)) if let Some(it) = self.session.resized_board(size) => self.run(&mut Input::of(&it)),
            Ok(_) => self.remark(screens::failure(say!("site-cut-off"))),
            Err(error) => self.refuse(&error.into()),
        }
    }

    fn run_what_was_typed(&mut self) {
        let mut input = std::mem::take(&mut self.input);
        self.run(&mut input);
        self.input = input;
    }

    /// A program is opened, a talk is given, a saved script is run, and anything else is loaded.
    pub fn give(&mut self, name: &str, bytes: &[u8], is_for_the_editor: bool) {
        self.begin("");
        if bytes.len() > MAX_INPUT_MIB << 20 {
            return self.refuse(&FileError::TooLarge(name.into()).into());
        }
        let text = decode(bytes);
        if is_for_the_editor || Language::of_file(name).is_some() || is_a_program(&text) {
            return self.put_in_the_editor(name, &text);
        }
        let command = match [has_a_pause(&text), is_a_talk(&text)] {
            [true, _] => "present",
            [false, true] => "source",
            [false, false] => "load",
        };
        self.files.texts.insert(name.into(), text);
        self.enter(&format!("{command} {}", file_name::written(name)), None);
    }

    pub fn stop(&mut self, cause: StopCause) {
        self.begin("");
        self.session.interrupt(&mut self.input);
        match cause {
            StopCause::Idle => self.tell_the_talk("slide"),
            StopCause::Busy => self.remark(Screen::of(say!("site-stopped"))),
            StopCause::Crashed => self.remark(screens::failure(say!("site-crashed"))),
            StopCause::NoPython => self.remark(Screen::of(say!("site-no-python"))),
            StopCause::PythonFailed => self.remark(screens::failure(say!("site-python-failed"))),
        }
    }

    /// A worker that is told all that came before must not download it again.
    fn begin(&mut self, echo: &str) {
        self.echo = echo.lines().next().unwrap_or_default().into();
        self.remarks.clear();
        self.files.downloads.clear();
        self.progress_before = self.progress().clone();
        (self.draft, self.judging, self.editor) = (None, None, None);
        self.has_made_a_board = false;
    }

    /// A lesson needs the whole page, unless it is about a program.
    fn show(&mut self, reply: Reply) {
        if matches!(reply.last(), Reply::Page(shown, _) if shown.at.page == 1) {
            self.editor = Some(EditorNews::Closed);
        }
        if let (Reply::Page(..), Some(Waiting::ACheck(program))) = (reply.last(), self.session.waiting()) {
            self.open_a_copy(program);
        }
        self.has_made_a_board |= makes_a_board(&reply);
        self.notice = None;
        let before = std::mem::replace(&mut self.reply, reply);
        if draw::page_in(&before).is_some() {
            self.last_page = before;
        }
    }

    fn refuse(&mut self, error: &Error) {
        self.remark(screens::error((&self.session.scene()).into(), error));
    }

    fn remark(&mut self, remark: Screen<'static>) {
        self.remarks.extend((self.remarks.len() < MOST_REMARKS).then_some(remark));
    }

    fn run(&mut self, input: &mut Input) {
        while self.judging.is_none()
            && let Some(turn) = self.session.advance(input, &mut self.files)
        {
            match turn.echo {
                Some(entry @ (Entry::Words(_) | Entry::BuiltIn(_))) => self.echo = entry.to_string(),
                Some(Entry::Board(_)) => self.echo.clear(),
                _ => {}
            }
            if std::mem::take(&mut self.files.has_interrupted) {
                self.session.interrupt(input);
            }
            match turn.result {
                Ok(Reply::Nothing | Reply::Paused) => {}
                Ok(Reply::Request(Request::Quit)) => self.remark(Screen::of(say!("site-quit"))),
                Ok(Reply::Request(request)) => self.judge(request),
                Ok(Reply::Copied(program)) => self.copied(program),
                Ok(reply) => self.show(reply),
                Err(error) => self.refuse(&error),
            }
        }
    }

    /// Whether the text is a talk, or the command `present`. If so, it is started.
    fn presents(&mut self, text: &str) -> bool {
        let (word, name) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let source = match (word.eq_ignore_ascii_case("present") && !name.contains('\n'), name) {
            (true, "") => Ok(lecture()),
            (true, name) => session::open(&file_name::read(name.trim()), Game::default(), &mut self.files)
                .or_else(|error| lecture_called(name.trim()).ok_or(error)),
            _ if has_a_pause(text) && !word.eq_ignore_ascii_case("pause") => {
                Ok(Source::pasted(text.into(), Game::default()))
            }
            _ => return false,
        };
        let giving = source.and_then(|source| {
            let script = if !name.is_empty() && has_a_pause(&source.text) { source.text.clone() } else { text.into() };
            let settings = Settings::default().in_game(source.game)?;
            let talk = Talk::open(source, settings, &mut self.files)?;
            Ok::<_, Error>(Giving { show: Show::new(talk, &mut self.files)?, script })
        });
        match giving {
            Ok(giving) => self.giving = Some(giving),
            Err(error) => self.refuse(&error),
        }
        true
    }

    fn tell_the_talk(&mut self, line: &str) {
        let Some(Giving { show, .. }) = &mut self.giving else { return };
        show.enter(line, &mut self.files);
        if let Some(error) = show.refusal.take() {
            self.refuse(&error);
        }
        if self.giving.take_if(|it| it.show.is_over).is_some() {
            self.echo.clear();
        }
    }

    pub fn link(&self) -> Permalink {
        match &self.giving {
            Some(Giving { show, script }) => Permalink { at: Some(show.number), ..Permalink::to(script.clone()) },
            None if matches!(self.reply, Reply::Welcome(_)) => Permalink::default(),
            None => self.session.link(),
        }
    }

    /// The talk, the lesson or the board that its own link leads to.
    pub fn place(&self, Permalink { script, at, .. }: Permalink) -> String {
        if at.is_some() || script.is_empty() { script } else { self.session.board_number().to_string() }
    }

    pub fn own_board(&self) -> Option<String> {
        self.session.own_board()
    }

    pub fn progress(&self) -> &Progress {
        &self.session.progress
    }

    /// Another tab may have gone on in a lesson.
    pub fn catch_up(&mut self, stored: Progress) {
        self.session.progress = stored;
    }

    /// With what the reader has just changed, if anything.
    pub fn progress_over(&self, stored: Progress) -> Option<Progress> {
        (self.session.progress != self.progress_before).then(|| self.progress().over(&self.progress_before, stored))
    }

    pub fn take_downloads(&mut self) -> Vec<Download> {
        std::mem::take(&mut self.files.downloads)
    }
}

/// Python may have a board in a comment. In another language, which cannot run here, that board is all that is of use.
fn is_a_program(text: &str) -> bool {
    let is_meant = |language| language == Language::Python || !has_board(text);
    text.len() <= LONGEST_GUESSED && !is_a_talk(text) && Language::of_text(text).is_some_and(is_meant)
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
