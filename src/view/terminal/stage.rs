//! The whole screen of `present`: the slide's number on top, its caption below, and the prompt.

use super::{Medium, PROMPT, Room, draw, report};
use crate::{
    session::{reply::Waiting, talk::Show},
    view::{
        catalogue::say,
        screens,
        text::{Line, Look, Tag},
    },
};

/// A caption gives way before a slide gets fewer lines than this. A 10x10 pop needs them.
const FEWEST_FOR_A_SLIDE: usize = 17;

pub struct Stage {
    /// One for each row of the terminal.
    pub lines: Vec<Line>,
    /// On the last line.
    pub cursor: usize,
}

/// `terminal` is all of it.
pub fn stage(show: &Show, typed: &str, terminal: Room) -> Stage {
    let room = Room::of_terminal(terminal.width, terminal.height);
    let inside = terminal.height.saturating_sub(2);
    let mut below: Vec<Line> = match &show.refusal {
        Some(error) => report(screens::error((&show.slide.scene).into(), error), room).collect(),
        None if show.is_on_a_detour => Vec::new(),
        None => show
            .slide
            .caption
            .iter()
            .flat_map(|it| Line::plain(it.replace('\t', "    ")).wrapped(room.width - 1))
            .map(|it| it.indented(1).padded(room.width).tagged(Tag::Caption))
            .collect(),
    };
    cut(&mut below, inside.saturating_sub(FEWEST_FOR_A_SLIDE).max(2).min(inside), say!("caption-cut"));

    let height = inside - below.len();
    let screen = screens::reply(&show.slide.reply, &show.slide.scene);
    let screen = if show.is_on_a_detour { screen } else { screen.without_hints() };
    let mut body: Vec<Line> = draw(screen, Medium::Slide, room.high(height)).take(height + 1).collect();
    cut(&mut body, height, say!("slide-cut"));
    if body.len() + 2 <= height {
        body.insert(0, Line::default());
    }
    body.resize(height, Line::default());

    let shown = typed.replace('\n', " ");
    let fits = |start: &usize| PROMPT.len() + Line::plain(&shown[*start..]).width() < terminal.width;
    let start = shown.char_indices().map(|(at, _)| at).rev().take_while(fits).last().unwrap_or(shown.len());
    let prompt = Line::plain(PROMPT).and(Tag::Plain, &shown[start..]);
    let (cursor, keys) = (prompt.width(), if typed.is_empty() { keys(show) } else { Line::default() });
    let lines = [
        vec![top(show, terminal.width)],
        body,
        below,
        vec![prompt.padded(terminal.width.saturating_sub(keys.width() + 1)).then(keys)],
    ];
    Stage {
        lines: lines.concat().into_iter().take(terminal.height).map(|it| it.clipped(terminal.width)).collect(),
        cursor,
    }
}

fn cut(lines: &mut Vec<Line>, most: usize, remark: Line) {
    if lines.len() > most {
        lines.truncate(most.saturating_sub(1));
        lines.extend((most > 0).then_some(remark));
    }
}

pub fn place_in(show: &Show) -> Line {
    let (number, count) = (show.number, show.talk.length());
    match show.is_on_a_detour {
        true => say!("detour-from-slide", number),
        false if show.talk.is_a_search() && number < count => say!("slide", number),
        false => say!("slide-of", number, count),
    }
}

fn top(show: &Show, width: usize) -> Line {
    let place = place_in(show);
    let title = Line::plain(" ")
        .and(Tag::Plain, show.talk.title.as_deref().unwrap_or_default())
        .clipped(width.saturating_sub(place.width() + 3));
    let look = if show.is_on_a_detour { Look::Seen } else { Look::Done };
    title.padded(width.saturating_sub(place.width() + 1)).then(place).padded(width).tagged(Tag::Card(look))
}

fn keys(show: &Show) -> Line {
    match show.is_on_a_detour {
        true if show.slide.scene.waiting.is_some() => say!("keys-at-a-question"),
        true => say!("keys-on-a-detour"),
        false if matches!(show.slide.scene.waiting, Some(Waiting::Answer(_))) => say!("keys-on-a-slide-that-asks"),
        false if show.number == show.talk.length() => say!("keys-at-the-end"),
        false => say!("keys-on-a-slide"),
    }
}
