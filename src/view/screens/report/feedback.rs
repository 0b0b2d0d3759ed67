//! What a student is handed back. It is read without the product, and it holds no fix.

use super::{as_input, cause, evidence, not_compiled, own_tests, remark, verdict};
use crate::{
    judge::{Checked, Diagnosis, Report, debug::Finding},
    view::{
        marks::{HandedIn, Remark},
        screens::{Dialect, Line, Screen, debug, say},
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
        Err(reason) => screen.say(say!("not-run-because", reason)),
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
    if let Ok(Checked::Tested(tested)) = &row.checked {
        sections.extend(tested.failure.iter().flat_map(own_tests::sections));
    }
    let Some((report, failure)) = row.report().and_then(|it| Some((it, it.failure.as_ref()?))) else { return sections };

    let mut screen = Screen::new(dialect);
    evidence(&mut screen, report, failure);
    sections.push(Section { title: say!("feedback-board"), screen });
    sections.extend(row.finding.as_ref().map(|it| step(dialect, it, report)));
    if failure.got.is_some() && !report.never_read_input && !matches!(report.diagnosis, Diagnosis::None) {
        let mut screen = Screen::new(dialect);
        cause(&mut screen, &report.diagnosis);
        sections.push(Section { title: say!("feedback-cause"), screen });
    }
    if failure.got.is_some() && !report.never_read_input {
        sections.push(Section { title: say!("feedback-next"), screen: Screen::of(say!("feedback-next.advice")) });
    }
    sections
}

fn step<'a>(dialect: Dialect, finding: &'a Finding, report: &Report) -> Section<'a> {
    let mut screen = Screen::new(dialect).then(Screen::of(say!(dialect, "feedback-step.words")));
    if report.failure.as_ref().is_some_and(|it| it.board != *finding.sample.board()) {
        screen.say(say!("feedback-other-board").also(debug::finding::outcome(dialect, finding)));
        screen.add(as_input(finding.sample.board()));
    }
    debug::finding::what_was_seen(&mut screen, finding);
    screen.say(finding.line().map(|_| say!("feedback-marked-line")));
    Section { title: say!(dialect, "feedback-step"), screen }
}
