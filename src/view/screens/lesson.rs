//! The tutorial in the REPL.

use super::answer::{marked, nudged};
use crate::{
    session::{
        course::{Bookmark, Chapter, Passage, Progress, Task},
        reply::Shown,
    },
    view::{
        catalogue::say,
        draw::widest,
        screen::Screen,
        text::{Line, Tag},
    },
};

pub fn list(screen: &mut Screen, chapters: &[Chapter], progress: &Progress) {
    let name = |Chapter { number, title, .. }: &Chapter| {
        Line::of(Tag::Command, format_args!("lesson {number}")).then(Line::plain(title).indented(2))
    };
    let names: Vec<Line> = chapters.iter().map(name).collect();
    let standing = |chapter: &Chapter| match progress.bookmark.filter(|it| it.lesson == chapter.number) {
        _ if progress.done.contains(&chapter.number) => say!("lesson-done"),
        Some(at) => say!("lesson-begun", page = at.page.min(chapter.pages.len()), pages = chapter.pages.len()),
        None => Line::default(),
    };
    let width = widest(&names) + 2;
    screen.rows(names.into_iter().zip(chapters).map(|(name, chapter)| name.padded(width).then(standing(chapter))));
    screen.gap();
    screen.say(say!("lessons-advice"));
    if let Some(next) = progress.next().filter(|_| progress.has_begun()) {
        screen.say(say!("lessons-resume", lesson = next.lesson));
    }
}

/// `draw` writes the screen of a command.
pub fn page<'a>(screen: &mut Screen<'a>, shown: &'a Shown, draw: impl Fn(&mut Screen<'a>)) {
    let Shown { at: Bookmark { lesson, page }, title, pages, .. } = shown;
    screen.has_extras = false;
    match shown.answers {
        Some(answered) => screen.say(marked(answered.mark, answered.key)),
        None => {
            screen.aside(say!("lesson-page", lesson, title, page, pages));
            if *page == 1 {
                screen.aside(say!("lesson-begins"));
            }
            screen.gap();
        }
    }
    let blocks = &shown.page.blocks;
    for (index, block) in blocks.iter().enumerate() {
        match block {
            Passage::Picture => draw(screen),
            Passage::Heading(text) => screen.say(Line::of(Tag::Strong, Line::marked_up(text))),
            Passage::Paragraph(text) => screen.say(Line::marked_up(text)),
            Passage::Item(text) => screen.hang(Line::plain("  - "), Line::marked_up(text)),
            Passage::Code(code) => screen.code(Tag::Plain, code),
            Passage::Diff(diff) => screen.rows(diff.lines().map(changed_line)),
            Passage::Shell(transcript) => screen.rows(transcript.lines().map(shell_line)),
        }
        if !matches!(blocks[index..], [Passage::Item(_), Passage::Item(_), ..]) {
            screen.gap();
        }
    }
    if let (Some(nudge), Task::Answer(exercise)) = (shown.nudge, &shown.page.task) {
        screen.say(nudged(nudge, Line::marked_up(&exercise.hint)));
    }
}

fn changed_line(line: &str) -> Line {
    match line.chars().next() {
        Some('-') => Line::of(Tag::Bad, line),
        Some('+') => Line::of(Tag::Good, line),
        _ => Line::plain(line),
    }
}

fn shell_line(line: &str) -> Line {
    if line.starts_with("$ ") {
        Line::of(Tag::Strong, line).then(say!("in-a-shell").indented(3))
    } else {
        Line::plain(line)
    }
}

pub fn over(screen: &mut Screen, number: usize, finished: bool) {
    screen.say(if !finished {
        say!("lesson-left", number)
    } else if number < Chapter::COUNT {
        say!("lesson-ended", number, next = number + 1)
    } else {
        say!("course-ended")
    });
}
