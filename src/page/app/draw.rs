//! What the host is told after each action: which kind of screen is up, and what there is to store.

use std::mem::take;

use serde::Serialize;

use super::{App, new_session, program::EditorChange};
use crate::{
    page::files::PageFiles,
    session::{
        Input, Reply,
        course::Progress,
        reply::{LessonPage, Waiting},
    },
    view::{
        html::site::{self, Contents, KeptBoard, Kind, Parts},
        screens::{self, report},
    },
};

#[derive(Serialize)]
pub struct Update {
    #[serde(flatten)]
    parts: Parts,
    link: String,
    /// The talk, the lesson or the board. The browser's Back button stops wherever this changes.
    place: String,
    /// As a script, unless it is a built-in puzzle.
    board: Option<String>,
    /// The reader has just brought or changed it.
    is_made: bool,
    /// To store, if the reader has got on.
    progress: Option<String>,
    downloads: Vec<[String; 2]>,
    editor: Option<EditorChange>,
    source: Option<String>,
}

impl App {
    /// `boards` are the scripts of those that the browser keeps.
    pub fn update(&mut self, stored: Progress, boards: &[String], width: usize) -> Update {
        let (link, parts) = (self.link(), self.draw(boards, width));
        let (now, before) = (&self.session.progress, &self.action.progress_before);
        let is_a_board = link.at.is_none() && !link.script.is_empty();
        Update {
            parts,
            link: link.to_string(),
            place: if is_a_board { self.session.board_number().to_string() } else { link.script },
            board: self.session.own_board(),
            is_made: self.action.has_made_a_board,
            progress: (now != before).then(|| now.over(before, stored).to_string()),
            downloads: take(&mut self.files.downloads),
            editor: self.action.editor.take(),
            source: self.source(),
        }
    }

    fn draw(&mut self, boards: &[String], width: usize) -> Parts {
        let (remarks, own) = (take(&mut self.action.remarks), self.session.scene());
        let show = self.talk.as_ref().map(|(show, _)| &**show);
        let (reply, scene) = show.map_or((&self.reply, &own), |it| (&*it.slide.reply, &it.slide.scene));
        let about_a_program = self.program_screen.as_ref().filter(|_| show.is_none());
        let screen = match (about_a_program, reply.last()) {
            (Some((it, draft)), _) => it.screen(draft),
            (_, Reply::Found(finding)) => screens::reply(reply, scene).then(report::debug::preamble(finding)),
            _ => screens::reply(reply, scene),
        };
        let picture = self.session.picture().filter(|_| show.is_none());
        let shows_a_search = picture.is_some() || scene.watched.is_some();
        let (page, progress) = (page_in(reply), &self.session.progress);
        let played = page_in(&self.last_page).filter(|_| page.is_none() && scene.waiting == Some(Waiting::AWin));
        let kind = match reply.last() {
            _ if about_a_program.is_some() => Kind::Report,
            Reply::Text(_) if let Some(show) = show => Kind::Words(&show.slide.caption),
            _ if let Some(show) = show.filter(|it| !it.is_on_a_detour) => Kind::Slide(&show.slide.caption),
            _ if show.is_some() && scene.waiting.is_none() => Kind::Slide(&[]),
            Reply::Welcome(progress) => Kind::Welcome(progress),
            Reply::Puzzles => Kind::Puzzles(boards.iter().filter_map(|it| kept_board(it)).collect()),
            last if let Some(page) = page.filter(|_| scene.waiting != Some(Waiting::AWin)) => {
                let has_a_hint = page.nudge.is_some() || matches!(last, Reply::AskAgain);
                Kind::Lesson { ends_with_a_hint: has_a_hint && remarks.is_empty() }
            }
            Reply::LessonOver { .. } if progress.next().is_some() => Kind::AfterALesson(progress),
            Reply::Asked(_) | Reply::Feedback(_) | Reply::Score(_) | Reply::AskAgain => Kind::Quiz,
            Reply::Arrived(..) => Kind::Moment { is_the_first: scene.pop == 1 },
            Reply::Ended(..) => Kind::Moment { is_the_first: false },
            Reply::Tilted { tilts, .. } => Kind::Tilted(if remarks.is_empty() { tilts } else { &[] }),
            Reply::Settings | Reply::Set(_) => Kind::Settings { has_news: !matches!(reply, Reply::Settings) },
            Reply::Found(_) => Kind::Other,
            _ if shows_a_search => Kind::Moment { is_the_first: false },
            _ => Kind::Other,
        };
        let has_ended = matches!(reply.last(), Reply::Ended(..) | Reply::EndOfRecording(_))
            || (shows_a_search && scene.has_reached_the_end && scene.pop == scene.reached);
        let (echo, rows, can_play) = (&self.action.echo, self.input.board_so_far(), remarks.is_empty() && !has_ended);
        let (page, task) = (page.or(played).map(|it| it.at), played.map_or(&[][..], |it| &it.page.blocks));
        site::draw(screen, Contents { echo, remarks, kind, scene, show, rows, can_play, picture, page, task, width })
    }
}

pub fn page_in(reply: &Reply) -> Option<&LessonPage> {
    match reply {
        Reply::Page(shown, _) => Some(shown),
        Reply::Several(replies) => replies.iter().find_map(page_in),
        _ => None,
    }
}

fn kept_board(script: &str) -> Option<KeptBoard<'_>> {
    let (mut session, mut input, mut files) = (new_session(), Input::of(script), PageFiles::default());
    while let Some(turn) = session.advance(&mut input, &mut files) {
        turn.result.ok()?;
    }
    Some(KeptBoard { script, puzzle: session.scene().loaded.puzzle.clone() })
}
