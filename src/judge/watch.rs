//! `watch` from start to end: run any program on its own input, find its search, and record that.

use std::collections::BTreeMap;

use super::{
    BOARD_FILE, Exit, Language, Printed, Program, Resource, Run, Way,
    own_file::redirections,
    text::{Lexeme, ProgramText, SourceToken},
};
use crate::recording::{
    End, Fault, FaultKind, Start, Watched,
    plan::Plan,
    report::{Focus, NotWatched, parse, was_stopped},
};

/// In time-outs, for the run with details. Watching is slow, and the watcher has limits of its own.
pub(super) const PATIENCE: f64 = 4.0;
/// The same, for a program that hangs where the watcher cannot stop it.
const BRIEF_LOOK: f64 = 0.25;
/// What a watcher that ran out of time could not report.
const STOP: &str = "\n[\"stop\",\"\",0,0,0,0,null]\n";

/// Why there is no search to show.
pub enum Unwatched {
    /// It was given none, and read some.
    NoInput,
    /// Of a solution that is only called: this line of the input is no argument.
    NotJson(usize),
    /// Of such a solution: its class has none that is public.
    NoMethod,
    /// With the plain run.
    Because(NotWatched, Box<Run>),
}

/// The program must be built from `source`. `ran_out` has the words for a crash that the system has none for.
pub async fn watch<P: Program>(
    name: &str,
    source: &ProgramText,
    given: Option<&str>,
    ran_out: fn(Resource) -> String,
    program: &mut P,
) -> Result<Result<Watched, Unwatched>, P::Error> {
    // To read an empty file leaves no trace.
    let (input, is_interpreted) = (given.unwrap_or("\n"), source.language.is_interpreted());
    let ways = [way(source, None), way(source, Some(Focus::survey(is_interpreted)))];
    let (plain, survey) = first_runs(source, input, &ways, program).await?;
    if given.is_none() && plain.read_its_input {
        return Ok(Err(Unwatched::NoInput));
    }
    match plain.errors.lines().last().and_then(|it| it.strip_prefix("MARBLES_CALL ")) {
        Some("no-method") => return Ok(Err(Unwatched::NoMethod)),
        Some(why) if let Some(Ok(line)) = why.strip_prefix("not-json ").map(str::parse) => {
            return Ok(Err(Unwatched::NotJson(line)));
        }
        _ => {}
    }
    let found = survey.and_then(|it| Ok((Plan::find(&parse(&it.events)).ok_or(NotWatched::NoSearch)?, it.exit)));
    let (plan, end_of_survey) = match found {
        Ok(found) => found,
        Err(why) => return Ok(Err(Unwatched::Because(why, plain.into()))),
    };
    let timeouts = match (&plain.exit, end_of_survey) {
        (Exit::TimedOut, Exit::TimedOut) => BRIEF_LOOK,
        (Exit::TimedOut, _) => 1.0,
        _ => PATIENCE,
    };
    let details = Way { timeouts, ..way(source, Some(plan.focus(is_interpreted))) };
    let trace = program.run_on(input, &details).await?.and_then(|mut run| {
        if run.exit == Exit::TimedOut {
            run.events += STOP;
        }
        let reports = parse(&std::mem::take(&mut run.events));
        if !agree(&plain, &run, was_stopped(&reports)) {
            return Err(NotWatched::AnswersDiffer);
        }
        let (language, input) = (source.language.name().into(), given.unwrap_or_default().into());
        let start = Start { name: name.into(), language, source: source.text.clone(), input };
        Ok(plan.record(&reports, start, end_of(&plain, ran_out)))
    });
    let watched = trace.and_then(|it| Watched::new(it).ok_or(NotWatched::NoSearch));
    Ok(watched.map_err(|why| Unwatched::Because(why, plain.into())))
}

/// Without a focus, the plain one.
fn way(source: &ProgramText, focus: Option<Focus>) -> Way {
    let is_called = is_only_a_solution(source);
    let mut variables = focus.as_ref().map_or(BTreeMap::from([("MARBLES_EVENTS", String::new())]), Focus::variables);
    // Or a set of texts would have another order in each run.
    variables.insert("PYTHONHASHSEED", "0".into());
    variables.extend(is_called.then(|| ("MARBLES_CALL", "1".into())));
    Way { has_a_watcher: is_called || focus.is_some(), variables, timeouts: 1.0 }
}

/// The plain run and the survey. If it wants a file of its own, a copy that finds the input there takes its place.
async fn first_runs<P: Program>(
    source: &ProgramText,
    input: &str,
    ways: &[Way; 2],
    program: &mut P,
) -> Result<(Run, Result<Run, NotWatched>), P::Error> {
    let run = async |program: &mut P| {
        program.run_twice(input, ways).await.map(|[plain, survey]| (plain.unwrap_or_default(), survey))
    };
    let (plain, survey) = run(program).await?;
    let edits = if plain.read_its_input { Vec::new() } else { redirections(source) };
    for edit in &edits {
        if program.replace_text(source.with(edit).text).await? {
            let (mut new, survey) = run(program).await?;
            // Not every system tells that a file was read.
            let name = source.text[edit.bytes.clone()].trim_matches(['"', '\'']).rsplit(['/', '\\']).next();
            let was_missed = plain.exit != Exit::Clean && name.is_some_and(|it| plain.errors.start.contains(it));
            new.read_its_input |= was_missed && !new.errors.start.contains(BOARD_FILE);
            if new.read_its_input {
                return Ok((new, survey));
            }
        }
    }
    if !edits.is_empty() {
        program.replace_text(source.text.clone()).await?;
    }
    Ok((plain, survey))
}

/// A run that did not end well has only a start of its output.
fn agree(plain: &Run, watched: &Run, was_stopped: bool) -> bool {
    let (own, seen) = (&plain.output.start, &watched.output.start);
    match (plain.exit == Exit::Clean, watched.exit == Exit::Clean) {
        (true, _) if was_stopped => own.starts_with(seen),
        (true, true) => own == seen && plain.output.end == watched.output.end,
        (false, ends_well) if was_stopped || !ends_well => own.starts_with(seen) || seen.starts_with(own),
        _ => false,
    }
}

pub(super) fn end_of(run: &Run, ran_out: fn(Resource) -> String) -> End {
    let text =
        |Printed { start, end }: &Printed| end.as_ref().map_or(start.clone(), |end| format!("{start}...\n{end}"));
    let fault = match &run.exit {
        Exit::Clean => None,
        Exit::Crashed(words) => Some((FaultKind::Crash, words.clone())),
        Exit::RanOutOf(resource) => Some((FaultKind::Crash, ran_out(*resource))),
        Exit::TimedOut | Exit::Flooded => Some((FaultKind::Timeout, String::new())),
    };
    let fault = fault.map(|(kind, words)| Fault { kind, line: None, words });
    End { output: text(&run.output), errors: text(&run.errors), fault }
}

/// Python that defines `Solution` or `solution`, and leaves it to its site to call that.
fn is_only_a_solution(source: &ProgramText) -> bool {
    let is_at_the_margin = |it: &SourceToken| it.kind == Lexeme::Word && source.text[..it.bytes.start].ends_with('\n');
    let tokens = source.tokens();
    let statements = || tokens.chunk_by(|_, next| !is_at_the_margin(next));
    let is_left_uncalled = |[keyword, name]: [&str; 2]| {
        let mut uses = statements().filter(|all| all.iter().any(|it| it.text == name)).peekable();
        uses.peek().is_some() && uses.all(|all| all.iter().take(2).map(|it| it.text).eq([keyword, name]))
    };
    source.language == Language::Python
        && [["class", "Solution"], ["def", "solution"]].into_iter().any(is_left_uncalled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_that_nothing_calls_is_called() {
        let is_called = |text: &str| is_only_a_solution(&ProgramText { language: Language::Python, text: text.into() });
        assert!(is_called("import sys\nclass Solution:\n  def f(self): Solution.seen = 1\n"));
        assert!(is_called("def solution(\n  n\n):\n  return solution(n - 1)\n# solution(3)\ndx = [1]"));
        for text in
            ["def solution(): pass\nsolution()", "class Solution: pass\ndef main():\n  Solution()", "solution = 1", ""]
        {
            assert!(!is_called(text), "{text}");
        }
    }

    #[test]
    fn only_a_run_that_was_cut_short_may_print_less() {
        let run = |output: &str, exit| Run { output: output.to_owned().into(), exit, ..Run::default() };
        let (whole, start, crash) =
            (run("1\n2\n", Exit::Clean), run("1\n", Exit::Clean), run("1\n", Exit::Crashed("".into())));
        assert!(agree(&whole, &whole, false) && agree(&whole, &start, true) && agree(&crash, &crash, false));
        assert!(agree(&run("", Exit::TimedOut), &start, true));
        assert!(!agree(&whole, &start, false) && !agree(&start, &whole, true));
        assert!(!agree(&start, &crash, false) && !agree(&crash, &start, false));
    }
}
