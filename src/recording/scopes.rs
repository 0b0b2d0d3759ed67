//! Which loops and calls were under way at each report.

use std::iter::successors;

use super::{
    Name,
    report::{Operation, Report},
};

/// One run of a loop, or one call.
pub struct Scope<'a> {
    pub name: &'a Name,
    pub is_a_loop: bool,
    /// The index of its first report.
    pub began: usize,
    outer: Option<u32>,
}

pub struct Scopes<'a> {
    all: Vec<Scope<'a>>,
    /// For each report.
    innermost: Vec<Option<u32>>,
}

impl<'a> Scopes<'a> {
    pub fn of(reports: &'a [Report]) -> Self {
        let (mut all, mut innermost, mut open) = (Vec::<Scope>::new(), Vec::new(), Vec::<u32>::new());
        for (began, Report { kind, name, .. }) in reports.iter().enumerate() {
            if matches!(kind, Operation::Enter | Operation::Call) {
                all.push(Scope { name, is_a_loop: *kind == Operation::Enter, began, outer: open.last().copied() });
                open.push(all.len() as u32 - 1);
            }
            innermost.push(open.last().copied());
            if matches!(kind, Operation::Leave | Operation::Return) {
                open.truncate(open.iter().rposition(|&it| all[it as usize].name == name).unwrap_or(open.len()));
            }
        }
        Self { all, innermost }
    }

    /// From the inside out. Deep in a recursion the outer ones are left out, or a run would take quadratic time.
    pub fn around(&self, report: usize) -> impl Iterator<Item = &Scope<'a>> {
        const DEEPEST: usize = 64;
        let scope = |index: Option<u32>| Some(&self.all[index? as usize]);
        successors(scope(self.innermost[report]), move |it| scope(it.outer)).take(DEEPEST)
    }

    pub fn loops(&self, report: usize) -> impl Iterator<Item = &Scope<'a>> {
        self.around(report).filter(|it| it.is_a_loop)
    }

    pub fn is_in_any(&self, report: usize, names: &[Name]) -> bool {
        self.around(report).any(|it| names.contains(it.name))
    }
}
