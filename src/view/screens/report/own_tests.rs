//! What a teacher's own tests make of a program.

use super::{Line, Screen, fault, feedback::Section, printed, say, tell};
use crate::{
    judge::{
        Exit, Fault, Printed,
        own_tests::{FailedTest, Tested},
    },
    recording::{Watched, moment::Position},
    session::reply::Showing,
    view::screens::{source::shortened, watch},
};

const LONGEST_WORD: usize = 40;

pub fn tested(tested: &Tested) -> Screen<'static> {
    let mut screen = verdict(tested);
    if let Some(failure) = &tested.failure {
        screen.gap();
        screen = screen.then(evidence(failure));
        for note in failure.watched.iter().flat_map(|it| &it.notes) {
            screen.paragraph(watch::notes::sentence(note));
        }
    }
    screen
}

pub fn verdict(&Tested { tests, agreed, not_run, ref failure }: &Tested) -> Screen<'static> {
    let Some(FailedTest { fault, run, .. }) = failure else { return Screen::of(say!("tests-passed", tests)) };
    let headline = fault::headline(Default::default(), *fault);
    let mut screen = Screen::of(headline.also(say!("tests-failed", failed = tests - agreed - not_run, tests)));
    screen.say((not_run > 0).then(|| say!("tests-not-run", tests = not_run)));
    screen.say(if let Exit::Crashed(how) = &run.exit { Some(say!("fault-crash.advice", how)) } else { None });
    screen
}

fn evidence(failure @ FailedTest { test, run, fault, .. }: &FailedTest) -> Screen<'static> {
    let mut screen = Screen::of(say!("test-input", name = test.name));
    printed::ends(&mut screen, test.input.lines(), printed::LINES_SHOWN * 3);
    tell!(screen, "test-answer");
    printed::ends(&mut screen, Printed::from(test.answer.clone()).lines(), printed::LINES_SHOWN);
    printed::output(&mut screen, &run.output);
    // In a short output it is plain to see.
    let difference = failure.first_difference().filter(|it| *fault == Fault::WrongAnswer && it.0 > 1);
    screen.say(difference.map(|(number, words)| match words.map(|it| it.map(|it| shortened(it, LONGEST_WORD))) {
        [Some(right), Some(theirs)] => say!("test-word-differs", number, right, theirs),
        [Some(_), None] => say!("test-output-is-short", words = number - 1),
        _ => say!("test-output-is-long", words = number - 1),
    }));
    printed::errors(&mut screen, run);
    screen
}

/// Of a student's page, after the verdict.
pub fn sections(failure: &FailedTest) -> Vec<Section<'_>> {
    let search = failure.watched.as_ref().map(|it| Section { title: say!("feedback-search"), screen: search(it) });
    [Section { title: say!("feedback-test"), screen: evidence(failure) }].into_iter().chain(search).collect()
}

/// Where it crashed, or at its first note, or else at its end. The pop says its own notes.
fn search(watched: &Watched) -> Screen<'_> {
    let first_note = watched.notes.first().filter(|_| watched.end.fault.is_none());
    let pop = first_note.map_or(watched.pops.len(), |it| it.pop);
    let mut screen = Screen::of(say!("feedback-search.words"));
    watch::show(&mut screen, watched.at(Position { pop, step: None }), &Showing::Pop);
    let others = watched.notes.iter().filter(|it| it.pop != pop);
    screen.say(others.map(watch::notes::sentence).fold(Line::default(), Line::also));
    screen
}
