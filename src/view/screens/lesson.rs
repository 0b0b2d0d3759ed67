//! The tutorial in the REPL.

use super::{
    Block, Line, Screen, Tag, Weight,
    answer::{answer, marked, nudged},
    say, tell,
};
use crate::session::{
    course::{Bookmark, Chapter, Exercise, HintReason, Passage, Progress, Task},
    reply::{Answered, LessonPage},
};

pub fn list(screen: &mut Screen, chapters: &[Chapter], progress: &Progress) {
    let standing = |chapter: &Chapter| match progress.page_in(chapter.number) {
        _ if progress.done.contains(&chapter.number) => say!("lesson-done"),
        Some(page) => say!("lesson-begun", page = page.min(chapter.pages.len()), pages = chapter.pages.len()),
        None => Line::default(),
    };
    let name = |chapter: &Chapter| Line::of(Tag::Command, format_args!("lesson {}", chapter.number));
    screen.table(chapters.iter().map(|it| [name(it), Line::plain(&it.title), standing(it)]));
    screen.gap();
    tell!(screen, "lessons-advice");
    if let Some(next) = progress.next().filter(|_| progress.has_begun()) {
        screen.hint(say!("lessons-resume", lesson = next.lesson));
    }
}

/// `draw` writes the screen of a command.
pub fn page<'a>(screen: &mut Screen<'a>, shown: &'a LessonPage, draw: impl Fn(&mut Screen<'a>)) {
    let LessonPage { at: Bookmark { lesson, page }, title, pages, .. } = shown;
    let mut answered = |sentence: Line| screen.say(sentence.also(say!("lesson-page-of-an-answer", page, pages)));
    match shown.answers {
        Some(Answered::Question { mark: Some(mark), key }) => answered(marked(mark, key)),
        Some(Answered::Question { key, .. }) => answered(say!("the-answer", answer = answer(key))),
        Some(Answered::Checked { failures }) => answered(say!("task-done", failures)),
        Some(Answered::NotChecked) => answered(say!("task-skipped")),
        None => {
            // The hint starts a line of its own.
            let heading = vec![say!("lesson-page", lesson, title, page, pages), Line::default()];
            screen.add_as(Weight::Aside, Block::Prose(heading));
            if *page == 1 {
                screen.hint_aside(say!("lesson-begins"));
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
            Passage::Item(text) => screen.item(Line::marked_up(text)),
            Passage::Code(code) => screen.source(code),
            Passage::Diff(diff) => screen.add(Block::Source(diff.lines().map(changed_line).collect())),
            Passage::Shell(text) => screen.add(Block::Source(unwrapped(text).into_iter().map(shell_line).collect())),
        }
        if !matches!(blocks[index..], [Passage::Item(_), Passage::Item(_), ..]) {
            screen.gap();
        }
    }
    // The room is for the lesson's own text.
    screen.blocks.retain(|it| !matches!(it.block, Block::Extras(_)));
    if let (Some(nudge), Task::Answer(Exercise { hint, .. }) | Task::Program { hint, .. }) =
        (shown.nudge, &shown.page.task)
    {
        screen.say(nudged(nudge, Line::marked_up(hint)));
    }
}

pub fn not_yet(allowed: usize, hint: &str) -> Screen<'static> {
    let mut screen = Screen::of(say!("not-yet", allowed));
    screen.say(nudged(HintReason::AskedFor, Line::marked_up(hint)));
    screen
}

fn changed_line(line: &str) -> Line {
    match line.chars().next() {
        Some('-') => Line::of(Tag::Bad, line),
        Some('+') => Line::of(Tag::Good, line),
        _ => Line::plain(line),
    }
}

/// A transcript's sentences were wrapped for a terminal, and the screen may have another width.
fn unwrapped(transcript: &str) -> Vec<String> {
    const WIDTH: usize = 80;
    let (mut lines, mut above) = (Vec::<String>::new(), 0);
    for line in transcript.lines() {
        let word = Line::plain(line.split(' ').next().unwrap_or_default()).width();
        let goes_on = word > 0 && !line.starts_with(['>', '.']) && above + 1 + word > WIDTH;
        match lines.last_mut() {
            Some(last) if goes_on => *last = format!("{last} {line}"),
            _ => lines.push(line.into()),
        }
        above = Line::plain(line).width();
    }
    lines
}

fn shell_line(line: String) -> Line {
    line.strip_prefix("$ ").map_or_else(|| Line::plain(&line), |command| say!("in-a-shell", command))
}
