//! What a student is handed back. It is read without the product, and it holds no fix.

use super::{
    Dialect, Line, Screen, as_input, cause, evidence, has_answered, not_compiled, own_tests, remark, say, tell, verdict,
};
use crate::{
    judge::{Checked, Diagnosis, Report, debug::Finding},
    view::{
        marks::{HandedIn, Remark},
        screens::debug,
    },
};

pub struct Section<'a> {
    pub title: Line,
    pub screen: Screen<'a>,
}

pub fn sections<'a>(dialect: Dialect, row: &'a HandedIn) -> Vec<Section<'a>> {
    let dialect = Dialect { game: row.report().map_or(dialect.game, |it| it.game), ..dialect };
    let mut screen = Screen::new(dialect);
    match &row.checked {
        Err(reason) => tell!(screen, "not-run-because", reason),
        Ok(Checked::NotCompiled(messages)) => screen = screen.then(not_compiled(messages)),
        Ok(Checked::Tested(tested)) => screen = own_tests::verdict(tested),
        Ok(Checked::Ran(report)) => {
            verdict(&mut screen, report, row.language);
            let problem = say!(dialect, "feedback-problem", problem = report.problem);
            screen.aside(report.failure.as_ref().map(|_| problem).unwrap_or_default());
        }
    }
    row.remarks.iter().filter(|it| !matches!(it, Remark::ProblemOfThePath(_))).for_each(|it| screen.say(remark(it)));
    let mut sections = vec![Section { title: Line::plain(row.path.display()), screen }];
    sections.extend(row.failed_test().into_iter().flat_map(own_tests::sections));
    let Some((report, failure)) = row.report().and_then(|it| Some((it, it.failure.as_ref()?))) else { return sections };

    let mut screen = Screen::new(dialect);
    evidence(&mut screen, report, failure);
    sections.push(Section { title: say!("feedback-board"), screen });
    sections.extend(row.finding.as_ref().map(|it| step(dialect, it, report)));
    if !has_answered(report, failure) {
        return sections;
    }
    if !matches!(report.diagnosis, Diagnosis::None) {
        let mut screen = Screen::new(dialect);
        cause(&mut screen, &report.diagnosis);
        sections.push(Section { title: say!("feedback-cause"), screen });
    }
    sections.push(Section { title: say!("feedback-next"), screen: Screen::of(say!("feedback-next.advice")) });
    sections
}

fn step<'a>(dialect: Dialect, finding: &'a Finding, report: &Report) -> Section<'a> {
    let mut screen = Screen::new(dialect).then(Screen::of(say!(dialect, "feedback-step.words")));
    if report.failure.as_ref().is_some_and(|it| it.board != *finding.sample.board()) {
        screen.say(say!("feedback-other-board").also(debug::outcome(dialect, finding)));
        screen.add(as_input(finding.sample.board()));
    }
    debug::what_was_seen(&mut screen, finding);
    screen.say(finding.line().map(|_| say!("feedback-marked-line")));
    Section { title: say!(dialect, "feedback-step"), screen }
}
