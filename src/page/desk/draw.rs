//! Which kind of screen is up.

use super::{Desk, new_session, program::Posted};
use crate::{
    page::files::PageFiles,
    session::{
        Input, Reply,
        reply::{Shown, Waiting},
    },
    view::{
        html::site::{self, Body, KeptBoard, Parts, Showing},
        screens::{self, report},
    },
};

impl Desk {
    /// `boards` are the scripts of those that the browser keeps.
    pub fn draw(&mut self, boards: &[String], width: usize) -> Parts {
        let (remarks, own) = (std::mem::take(&mut self.remarks), self.session.scene());
        let show = self.giving.as_ref().map(|it| &it.show);
        let (reply, scene) = show.map_or((&self.reply, &own), |it| (&*it.slide.reply, &it.slide.scene));
        let screen = screens::reply(reply, scene);
        let notice = self.notice.as_ref().filter(|_| show.is_none());
        let picture = self.session.picture().filter(|_| show.is_none());
        let page = page_in(reply).filter(|_| notice.is_none());
        let played = page_in(&self.last_page).filter(|_| page.is_none() && scene.waiting == Some(Waiting::AWin));
        let body = match reply.last() {
            _ if let Some(Posted { notice, draft }) = notice => Body::Report(notice.screen(draft)),
            Reply::Text(_) if let Some(show) = show => Body::Words(screen, &show.slide.caption),
            _ if let Some(show) = show.filter(|it| !it.is_on_a_detour) => Body::Slide(screen, &show.slide.caption),
            _ if show.is_some() && scene.waiting.is_none() => Body::Slide(screen, &[]),
            Reply::Welcome(progress) => Body::Welcome(progress),
            Reply::Puzzles => Body::Puzzles(screen, boards.iter().filter_map(|it| kept_board(it)).collect()),
            last if let Some(page) = page.filter(|_| scene.waiting != Some(Waiting::AWin)) => {
                let has_a_hint = page.nudge.is_some() || matches!(last, Reply::AskAgain);
                Body::Lesson { screen, ends_with_a_hint: has_a_hint && remarks.is_empty() }
            }
            Reply::LessonOver { .. } if self.progress().next().is_some() => Body::AfterALesson(screen, self.progress()),
            Reply::Asked(_) | Reply::Feedback(_) | Reply::Score(_) | Reply::AskAgain => Body::Quiz(screen),
            Reply::Arrived(..) if scene.pop == 1 && !scene.is_a_recursion => Body::FirstPop(screen),
            Reply::Arrived(..) | Reply::Ended(..) => Body::Moment(screen),
            Reply::Tilted { tilts, .. } => Body::Tilted(screen, if remarks.is_empty() { tilts } else { &[] }),
            Reply::Settings | Reply::Set(_) => {
                Body::Settings(Some(screen).filter(|_| !matches!(reply, Reply::Settings)))
            }
            Reply::Found(finding) => Body::Other(screen.then(report::debug::preamble(finding))),
            _ if picture.is_some() => Body::Moment(screen),
            _ => Body::Other(screen),
        };
        let has_ended = matches!(reply.last(), Reply::Ended(..) | Reply::EndOfRecording(_))
            || (picture.is_some() && scene.has_reached_the_end && scene.pop == scene.reached);
        let (echo, rows, can_play) = (&self.echo, self.input.board_so_far(), remarks.is_empty() && !has_ended);
        let (page, task) = (page.or(played).map(|it| it.at), played.map_or(&[][..], |it| &it.page.blocks));
        site::draw(Showing { echo, remarks, body, scene, show, rows, can_play, picture, page, task, width })
    }
}

pub fn page_in(reply: &Reply) -> Option<&Shown> {
    match reply {
        Reply::Page(shown, _) => Some(shown),
        Reply::Several(replies) => replies.iter().find_map(page_in),
        _ => None,
    }
}

fn kept_board(script: &str) -> Option<KeptBoard<'_>> {
    let (mut session, mut input, mut files) = (new_session(), Input::of(script), PageFiles::new(|_| {}));
    while let Some(turn) = session.advance(&mut input, &mut files) {
        turn.result.ok()?;
    }
    Some(KeptBoard { script, puzzle: session.scene().loaded.puzzle.clone() })
}
