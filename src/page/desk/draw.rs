//! Which kind of screen is up.

use super::{Desk, program::Posted};
use crate::{
    session::{Reply, reply::Waiting},
    view::{
        html::site::{self, Body, Parts, Showing},
        screens::{self, report},
    },
};

impl Desk {
    pub fn draw(&mut self) -> Parts {
        let (remarks, own) = (std::mem::take(&mut self.remarks), self.session.scene());
        let show = self.giving.as_ref().map(|it| &it.show);
        let (reply, scene) = show.map_or((&self.reply, &own), |it| (&*it.slide.reply, &it.slide.scene));
        let screen = screens::reply(reply, scene);
        let notice = self.notice.as_ref().filter(|_| show.is_none());
        let body = match reply.last() {
            _ if let Some(Posted { notice, draft }) = notice => Body::Report(notice.screen(draft)),
            Reply::Text(_) if let Some(show) = show => Body::Words(screen, &show.slide.caption),
            _ if let Some(show) = show.filter(|it| !it.is_on_a_detour) => Body::Slide(screen, &show.slide.caption),
            Reply::Welcome(progress) => Body::Welcome(progress),
            Reply::Page(page, _) if scene.waiting != Some(Waiting::AWin) => {
                Body::Lesson { screen, ends_with_a_hint: page.nudge.is_some() && remarks.is_empty() }
            }
            Reply::LessonOver { .. } if self.progress().next().is_some() => Body::AfterALesson(screen, self.progress()),
            Reply::Asked(_) | Reply::Feedback(_) | Reply::Score(_) | Reply::AskAgain => Body::Quiz(screen),
            Reply::Arrived(..) if scene.pop == 1 && !scene.is_a_recursion => Body::FirstPop(screen),
            Reply::Tilted { tilts, .. } => Body::Tilted(screen, if remarks.is_empty() { tilts } else { &[] }),
            Reply::Settings | Reply::Set(_) => {
                Body::Settings(Some(screen).filter(|_| !matches!(reply, Reply::Settings)))
            }
            Reply::Found(finding) => Body::Other(screen.then(report::debug::preamble(finding))),
            _ => Body::Other(screen),
        };
        let can_play = remarks.is_empty() && !matches!(reply.last(), Reply::Ended(..) | Reply::TheirEnd(_));
        site::draw(Showing { echo: &self.echo, remarks, body, scene, show, rows: self.input.board_so_far(), can_play })
    }
}
