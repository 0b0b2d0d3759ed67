//! The tutorial in the REPL.

use crate::{
    named::Named,
    session::{
        Answer, Expects, Waiting,
        lesson::{Block, Chapter, Marked, Shown},
    },
    view::{
        catalogue::say,
        screen::Screen,
        text::{Line, Tag},
    },
};

/// The last line of every screen in a lesson, a quiz or a pause: what to do now.
pub fn cue(waiting: &Waiting) -> Line {
    pointed(match waiting {
        Waiting::ToGoOn => say!("cue-enter"),
        Waiting::ToResume => say!("cue-paused"),
        Waiting::Command(command) => say!("cue-command", command),
        Waiting::Wandering(number) => say!("cue-wandering", number),
        Waiting::Answer(Expects::Number) => say!("cue-number"),
        Waiting::Answer(Expects::Cell) => say!("cue-cell"),
        Waiting::Answer(Expects::Marble) => say!("cue-marble"),
        Waiting::Answer(Expects::YesOrNo) => say!("cue-yes-or-no"),
        Waiting::Answer(Expects::Verdict) => say!("cue-verdict"),
        Waiting::Answer(Expects::Direction) => say!("cue-direction"),
    })
}

pub fn pointed(sentence: Line) -> Line {
    Line::of(Tag::Warning, "=> ").then(sentence)
}

pub fn list(screen: &mut Screen, chapters: &[Chapter]) {
    for Chapter { number, title, .. } in chapters {
        screen.say(Line::of(Tag::Command, format_args!("lesson {number}")).then(Line::plain(title).indented(2)));
    }
    screen.gap();
    screen.say(say!("lessons-advice"));
}

pub fn page(screen: &mut Screen, Shown { lesson, title, page, pages, blocks }: &Shown) {
    screen.say(say!("lesson-page", lesson, title, page, pages));
    if *page == 1 {
        screen.say(say!("lesson-begins"));
    }
    screen.gap();
    write_blocks(screen, blocks);
}

fn write_blocks(screen: &mut Screen, blocks: &[Block]) {
    for (index, block) in blocks.iter().enumerate() {
        match block {
            Block::Heading(text) => screen.say(Line::of(Tag::Strong, Line::marked_up(text))),
            Block::Paragraph(text) => screen.say(Line::marked_up(text)),
            Block::Item(text) => screen.hang(Line::plain("  - "), Line::marked_up(text)),
            Block::Code(code) => screen.code(Tag::Plain, code),
            Block::Shell(transcript) => {
                screen.say(say!("in-a-shell"));
                screen.rows(transcript.lines().map(Line::plain));
            }
        }
        if !matches!(blocks[index..], [Block::Item(_), Block::Item(_), ..]) {
            screen.gap();
        }
    }
}

pub fn marked(screen: &mut Screen, Marked { given, exercise }: &Marked) {
    screen.say(mark(*given, *given == Some(exercise.key)));
    write_blocks(screen, &exercise.explanation);
}

pub fn mark(given: Option<Answer>, is_right: bool) -> Line {
    match given {
        None => say!("mark-skipped"),
        Some(_) if is_right => say!("mark-right"),
        Some(given) => say!("mark-wrong", answer = answer(given)),
    }
}

pub fn answer(answer: Answer) -> Line {
    match answer {
        Answer::Number(number) => Line::plain(number),
        Answer::Cell(cell) => Line::plain(cell),
        Answer::Falls => say!("answer-falls"),
        Answer::Marble(marble) => say!("marble", marble),
        Answer::Tie => say!("answer-tie"),
        Answer::YesOrNo(true) => say!("answer-yes"),
        Answer::YesOrNo(false) => say!("answer-no"),
        Answer::Verdict(verdict) => Line::plain(verdict.name()),
        Answer::Direction(direction) => say!("direction", direction),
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
