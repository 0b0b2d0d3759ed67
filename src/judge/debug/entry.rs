//! The entry of a table that a test read, and who wrote it.

use itertools::Itertools;

use super::{story::Teller, turns::Ran};
use crate::{
    judge::text::ProgramText,
    puzzle::State,
    recording::{
        Flat, Value,
        table::{Table, Write, as_indexes},
        trace::Event,
    },
};

pub struct Entry {
    pub table: String,
    pub read: Flat,
    /// `None` for a member of a set or a list.
    pub value: Option<Value>,
    /// These differ from those read if rows are one object, or an index is negative.
    pub written: Flat,
    pub line: u32,
    pub pop: usize,
    /// The one that it was written for.
    pub state: Option<State>,
}

impl Teller<'_> {
    /// Of the operand that decided it, or else of its line.
    fn words_of(&self, test: &Ran) -> Vec<String> {
        let part = ProgramText { text: test.test.map_or("", |it| it.1).into(), ..*self.lines.text };
        let part = part.tokens().into_iter().map(|it| it.text).collect_vec();
        if part.is_empty() { self.lines.words(test.line) } else { &part }.iter().map(|&it| it.into()).collect()
    }

    /// The first that it names and that the program writes, with its place among those words.
    pub fn table_read(&self, test: &Ran) -> Option<(usize, &Table)> {
        let (words, tables) = (self.words_of(test), self.details.watched.tables.iter());
        tables
            .filter(|it| !it.writes.is_empty())
            .find_map(|it| Some((words.iter().position(|word| **word == *it.name)?, it)))
    }

    /// What a statement read from a table that was worked out before the search, such as one of where each roll ends.
    pub fn looked_up(&self, ran: &Ran) -> Option<Entry> {
        ran.test.is_none().then_some(())?;
        (self.table_read(ran)?.1.writes.last()?.time < self.details.watched.pops[0].taken).then_some(())?;
        // A letter is of the board, which was only read in.
        self.entry_read(ran).filter(|it| !matches!(it.value, Some(Value::Text(_))))
    }

    /// Only if the indexes are plain variables and numbers.
    pub fn entry_read(&self, test: &Ran) -> Option<Entry> {
        let (watched, time) = (&self.details.watched, test.span.start);
        let (words, (at, table)) = (self.words_of(test), self.table_read(test)?);
        let first = if words.get(at + 1).is_some_and(|it| it == "[") { at + 1 } else { 0 };
        let mut words = words[first..].iter().map(String::as_str).peekable();
        let (mut indexes, mut write) = (Vec::new(), None);
        // A statement may change its own indexes.
        let read_at = if test.test.is_some() { test.span.end } else { time };
        while let Some(word) = words.next().filter(|_| write.is_none()) {
            let variable = self.lines.variable(test, word, read_at).filter(|_| word != &*table.name).cloned();
            let Some(mut value) = variable.or(word.parse().ok().map(Value::Int)) else {
                if ["+", "-", "*", "<<", "<", ">", "<=", ">=", "==", "!=", ":"].contains(&word) {
                    return None;
                }
                continue;
            };
            while words.next_if_eq(&"[").is_some() {
                value = value.at(&[Value::Int(words.next()?.parse().ok()?)])?;
                words.next_if_eq(&"]")?;
            }
            words.peek().is_none_or(|it| ["]", ",", ")", "}", "in", "not"].contains(it)).then_some(())?;
            indexes.extend(value.flat().iter().cloned());
            write = table.source_of(&as_indexes(indexes[..].into()), time);
        }
        let write = write.filter(|it| it.value != Value::Null)?;
        let during = watched.pops.partition_point(|it| it.span.start <= write.time);
        Some(Entry {
            table: table.name.to_string(),
            read: indexes.into(),
            value: (!table.has_only_members(time)).then(|| write.value.clone()),
            written: write.indexes.clone(),
            line: write.line,
            pop: self.details.pop_at(during),
            state: self.written_for(write, during),
        })
    }

    /// The state that is put just beside the write, or else the one taken, if its moves have not begun.
    fn written_for(&self, write: &Write, pop: usize) -> Option<State> {
        let watched = &self.details.watched;
        let is_between = |time: usize, ends_it: &dyn Fn(&Event) -> bool| {
            let is_a_loop = |it: &Event| matches!(*it, Event::Line { line, .. } if self.lines.is_a_for(line));
            watched.events[time.min(write.time)..time.max(write.time)].iter().any(|it| is_a_loop(it) || ends_it(it))
        };
        let next = watched.held.partition_point(|it| it.span.start < write.time);
        let mut beside = [next, next.wrapping_sub(1)].into_iter().filter_map(|it| watched.held.get(it));
        let number = match beside
            .find(|it| !is_between(it.span.start, &|it| matches!(it, Event::Test { .. } | Event::Take { .. })))
        {
            Some(put) => put.pop?,
            None if !is_between(watched.pops.get(pop.checked_sub(1)?)?.taken, &|it| matches!(it, Event::Return)) => pop,
            None => return None,
        };
        let own = Some(self.details.pop_at(number))
            .filter(|&it| self.details.position(it).is_some_and(|it| it.pop == number));
        let state = self.finding.sample.history().taken_in(own?)?.node.state;
        let numbers = self.numbers(Some(state)).pop()?;
        write.indexes.iter().filter_map(Value::int).all(|it| numbers.contains(&it)).then_some(state)
    }
}
