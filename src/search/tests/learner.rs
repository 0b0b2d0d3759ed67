//! A solution as a learner would write it, with each of the mistakes planted in it by name.
//! It shares no code with the product: text goes in, and plain numbers and words come out.

use std::collections::VecDeque;

pub struct Learner<'a> {
    pub game: &'a str,
    pub algorithm: &'a str,
    /// Like "UDLR".
    pub order: &'a str,
    pub limit: Option<usize>,
    pub mistakes: Vec<&'a str>,
    pub max_states: usize,
}

pub struct Solved {
    /// `None` if it ran out of room.
    pub answer: Option<i64>,
    pub path: String,
    pub pops: Vec<Popped>,
}

/// In a recursion, all from one call to the next, with the calls that were open at first as its queue.
#[derive(Default)]
pub struct Popped {
    pub path: String,
    /// Where each tilt ends, with a fallen marble on the hole, and its verdict.
    pub ends: Vec<Pair>,
    pub verdicts: Vec<&'static str>,
    pub queue: Vec<Pair>,
    pub visited: usize,
    pub comparisons: usize,
}

/// A row and a column.
type Spot = [i32; 2];
/// Red, then blue.
pub type Pair = [Spot; 2];

struct Maze(Vec<Vec<char>>);

impl Maze {
    fn at(&self, [row, column]: Spot) -> char {
        self.0[row as usize][column as usize]
    }

    fn find(&self, symbol: char) -> Spot {
        let row = self.0.iter().position(|row| row.contains(&symbol)).unwrap();
        [row as i32, self.0[row].iter().position(|&it| it == symbol).unwrap() as i32]
    }

    fn roll(&self, mut spot: Spot, by: Spot, other: Option<Spot>) -> Spot {
        loop {
            let next = [spot[0] + by[0], spot[1] + by[1]];
            if self.at(spot) == 'O' || self.at(next) == '#' || (Some(next) == other && self.at(next) != 'O') {
                return spot;
            }
            spot = next;
        }
    }
}

impl Learner<'_> {
    fn has(&self, mistake: &str) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// By push-back, which the product's own tilt does not use.
    fn tilt(&self, maze: &Maze, [red, blue]: Pair, letter: char) -> Pair {
        let by = [[-1, 0], [1, 0], [0, -1], [0, 1]]["UDLR".find(letter).unwrap()];
        let beside = [red[0] + by[0], red[1] + by[1]];
        if self.game == "walk" {
            return [if maze.at(beside) == '#' { red } else { beside }, blue];
        } else if self.game == "roll" {
            return [maze.roll(red, by, None), blue];
        } else if self.has("red-first") {
            let red = maze.roll(red, by, Some(blue));
            return [red, maze.roll(blue, by, Some(red))];
        }
        let mut next = [maze.roll(red, by, None), maze.roll(blue, by, None)];
        let has_room_for_two = maze.at(next[0]) == 'O' && !self.has("plugged-hole");
        if next[0] == next[1] && !has_room_for_two && !self.has("overlap") {
            let rolled = |from: Spot| (from[0] - next[0][0]).abs() + (from[1] - next[0][1]).abs();
            let further = usize::from(rolled(blue) > rolled(red));
            next[further] = [next[further][0] - by[0], next[further][1] - by[1]];
        }
        next
    }

    /// The place in the list at which a scan knows that it has been here.
    fn scan(&self, visited: &[Pair], next: Pair) -> Option<usize> {
        let with_same = |marble: usize| visited.iter().position(|it| it[marble] == next[marble]);
        if self.has("red-only-visited") {
            with_same(0)
        } else if self.has("split-visited") {
            Some(with_same(0)?.max(with_same(1)?))
        } else {
            visited.iter().position(|&it| it == next)
        }
    }

    /// That of a tilt after which no search goes on.
    fn dead_end(&self, maze: &Maze, state: Pair, [red, blue]: Pair) -> Option<&'static str> {
        let hole = maze.find('O');
        if red == hole && (blue != hole || self.has("both-fall-wins")) {
            Some("won")
        } else if blue == hole {
            Some("lost")
        } else {
            (red == state[0] && (blue == state[1] || self.has("red-must-move"))).then_some("unmoved")
        }
    }

    /// `None` ends the program.
    fn call(
        &self,
        maze: &Maze,
        open: &[Pair],
        path: String,
        limit: &mut usize,
        visited: &mut Vec<Pair>,
        solved: &mut Solved,
    ) -> Option<()> {
        let state = open[path.len()];
        visited.extend(self.has("visited-in-recursion").then_some(state));
        solved.pops.push(Popped {
            path: path.clone(),
            queue: open.into(),
            visited: visited.len(),
            ..Popped::default()
        });
        for letter in self.order.chars() {
            let next = self.tilt(maze, state, letter);
            let goes_on = if path.len() + 1 >= *limit { "too-deep" } else { "called" };
            let verdict =
                self.dead_end(maze, state, next).unwrap_or(if visited.contains(&next) { "seen" } else { goes_on });
            if verdict == "called" && solved.pops.len() == self.max_states {
                solved.answer = None;
                solved.path.clear();
                return None;
            }
            solved.pops.last_mut()?.ends.push(next);
            solved.pops.last_mut()?.verdicts.push(verdict);
            if verdict == "won" {
                (*limit, solved.path, solved.answer) =
                    (path.len(), format!("{path}{letter}"), Some(path.len() as i64 + 1));
                break;
            } else if verdict == "lost" && self.has("blue-aborts") {
                (solved.answer, solved.path) = (Some(-1), String::new());
                return None;
            } else if verdict == "called" {
                self.call(maze, &[open, &[next]].concat(), format!("{path}{letter}"), limit, visited, solved)?;
            }
        }
        Some(())
    }

    /// `input` is in the judge's format.
    pub fn run(&self, input: &str) -> Solved {
        let maze = Maze(input.lines().skip(1).map(|row| row.chars().collect()).collect());
        let start = [maze.find('R'), if self.game == "marbles" { maze.find('B') } else { [0, 0] }];
        let limit = self.limit.filter(|_| !self.has("limit-ignored"));
        let limit =
            limit.map(|it| it + usize::from(self.has("limit-plus-one")) - usize::from(self.has("limit-minus-one")));
        let remembers = self.algorithm != "no-visited";
        let mut queue = VecDeque::from([(start, String::new())]);
        let mut visited = if self.algorithm == "textbook" { vec![start] } else { vec![] };
        let mut solved = Solved { answer: Some(-1), path: String::new(), pops: Vec::new() };
        if self.algorithm == "backtracking" {
            if let Some(mut limit @ 1..) = limit {
                self.call(&maze, &[start], String::new(), &mut limit, &mut visited, &mut solved);
            }
            return solved;
        }

        while let Some((state, path)) = if self.has("stack") { queue.pop_back() } else { queue.pop_front() } {
            if Some(path.len()) == limit {
                break;
            }
            let marks_late = self.algorithm == "marks-late";
            visited.extend((marks_late && self.scan(&visited, state).is_none()).then_some(state));
            let (mut pop, mut is_over) = (Popped { path: path.clone(), ..Popped::default() }, false);
            for letter in self.order.chars() {
                let next = self.tilt(&maze, state, letter);
                let found = self.scan(&visited, next);
                let verdict = if !remembers && self.game != "walk" && path.ends_with(letter) {
                    "repeat"
                } else if let Some(verdict) = self.dead_end(&maze, state, next) {
                    verdict
                } else {
                    pop.comparisons += found.map_or(visited.len(), |index| index + 1);
                    let is_last = remembers && Some(path.len() + 1) == limit;
                    found.map_or(if is_last { "too-deep" } else { "queued" }, |_| "seen")
                };
                pop.ends.push(next);
                pop.verdicts.push(verdict);
                if verdict == "queued" && solved.pops.len() + 1 + queue.len() == self.max_states {
                    return Solved { answer: None, ..solved };
                } else if verdict == "queued" {
                    queue.push_back((next, format!("{path}{letter}")));
                    visited.extend((remembers && !marks_late).then_some(next));
                } else if verdict == "won" {
                    solved.path = format!("{path}{letter}");
                    solved.answer = Some(solved.path.len() as i64);
                }
                is_over = verdict == "won" || (verdict == "lost" && self.has("blue-aborts"));
                if is_over {
                    break;
                }
            }
            solved.pops.push(Popped { queue: queue.iter().map(|it| it.0).collect(), visited: visited.len(), ..pop });
            if is_over {
                break;
            }
        }
        solved
    }
}
