//! The tutorial in the REPL.

use crate::{
    session::{
        Answer, Expects, Waiting,
        lesson::{Block, Chapter, Marked, Shown},
    },
    view::{
        page::Page,
        text::{Line, Tag},
    },
};

/// The last line of every screen in a lesson or a quiz: what to do now.
pub fn cue(waiting: &Waiting) -> Line {
    let text = match waiting {
        Waiting::ToGoOn => "Press Enter to go on.".into(),
        Waiting::Command(command) => format!("Type `{command}`"),
        Waiting::Wandering(number) => {
            format!("Lesson {number} is waiting. `lesson` returns to it, and `stop` leaves it.")
        }
        Waiting::Answer(expects) => format!(
            "Type {}, or `skip`.",
            match expects {
                Expects::Number => "a number",
                Expects::Cell => "a cell like 2,1 or the word hole",
                Expects::Marble => "red, blue or tie",
                Expects::YesOrNo => "yes or no",
                Expects::Verdict => "won, lost, unmoved, seen, too-deep, repeat or queued",
                Expects::Direction => "up, down, left or right",
            }
        ),
    };
    pointed(&text)
}

pub fn pointed(text: &str) -> Line {
    Line::of(Tag::Warning, "=> ").then(Line::prose(text))
}

pub fn list(page: &mut Page, chapters: &[Chapter]) {
    for chapter in chapters {
        page.write(
            Line::of(Tag::Command, format_args!("lesson {}", chapter.number))
                .and(Tag::Plain, format_args!("  {}", chapter.title)),
        );
    }
    page.blank();
    page.say("Each takes about ten minutes. You can start with any of them.");
}

pub fn page(page: &mut Page, shown: &Shown) {
    let place = format!(" ({}/{})", shown.page, shown.pages);
    page.write(Line::of(Tag::Strong, format_args!("Lesson {}: {}", shown.lesson, shown.title)).and(Tag::Faint, place));
    if shown.page == 1 {
        page.say("Every command works here. `next` skips ahead, and `stop` leaves.");
    }
    page.blank();
    blocks(page, &shown.blocks);
}

fn blocks(page: &mut Page, blocks: &[Block]) {
    for (index, block) in blocks.iter().enumerate() {
        match block {
            Block::Heading(text) => page.write(Line::of(Tag::Strong, text)),
            Block::Paragraph(text) => page.say(text),
            Block::Item(text) => page.hang(Line::plain("  - "), Line::prose(text)),
            Block::Code(code) => page.code(Tag::Plain, code),
            Block::Shell(transcript) => {
                page.write(Line::of(Tag::Faint, "In a shell, outside marbles:"));
                page.extend(transcript.lines().map(Line::plain));
            }
        }
        if !matches!(blocks[index..], [Block::Item(_), Block::Item(_), ..]) {
            page.blank();
        }
    }
}

pub fn marked(page: &mut Page, Marked { given, question }: &Marked) {
    page.write(mark(*given, *given == Some(question.key)));
    blocks(page, &question.explanation);
}

pub fn mark(given: Option<Answer>, is_right: bool) -> Line {
    match given {
        None => Line::of(Tag::Strong, "Skipped."),
        Some(_) if is_right => Line::of(Tag::Good, "Correct!"),
        Some(answer) => Line::of(Tag::Bad, "Not quite.").then(Line::prose(&format!(" You said: {answer}."))),
    }
}

pub fn over(page: &mut Page, number: usize, finished: bool) {
    page.say(match finished {
        false => format!("You left lesson {number}. `lesson {number}` starts it again."),
        true if number < Chapter::COUNT => {
            format!("That is the end of lesson {number}. `lesson {}` is next.", number + 1)
        }
        true => "That is the end of the course. `predict` asks you questions on any board.".into(),
    });
}
