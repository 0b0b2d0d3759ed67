//! Mazes as judges and courses give them: rows of `0` and `1`, or of `#` with letters for the start and the goal.
//!
//! A line is a row or it is text. A row that is mostly cells is still a row, so that its damage is reported.

use std::{iter::from_fn, ops::Range};

use itertools::Itertools;

use super::{
    Cause, Found, MazeError, UnplacedError,
    assemble::{checked_size, usual_width},
    words::SizeLine,
};
use crate::puzzle::{Board, Game, Grid, MazeForm, Piece, Size};

const STARTS: [char; 4] = ['S', 'A', 's', 'a'];
const GOALS: [char; 6] = ['E', 'G', 'B', 'e', 'g', 'b'];
const QUOTES: [char; 2] = ['"', '\''];
const BETWEEN_CELLS: [char; 3] = [',', ';', '\t'];

/// The rows that are meant as one maze, sound or not.
#[derive(Default)]
pub struct Maze {
    size: Option<SizeLine>,
    rows: Vec<Range<usize>>,
    pub has_digits: bool,
    /// Where an empty line leaves it open whether this is one maze or two.
    gap: Option<usize>,
}

/// A line, or one list of a list of lists.
enum Part {
    Size(SizeLine),
    Row { bytes: Range<usize>, has_digits: bool },
    Empty,
    Text,
}

/// Each symbol with its offset, and without the marks of a list or a table. A field that is empty is a space.
fn symbols(row: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let (has_quotes, has_fields) = (row.contains(QUOTES), row.contains(BETWEEN_CELLS));
    let cells = row.char_indices().scan((false, ','), move |(is_quoted, last), (at, symbol)| {
        *is_quoted ^= QUOTES.contains(&symbol);
        let is_empty = BETWEEN_CELLS.contains(&symbol) && BETWEEN_CELLS.contains(last);
        *last = if symbol == ' ' { *last } else { symbol };
        Some(match symbol {
            _ if is_empty && !has_quotes => Some((at, ' ')),
            _ if "[]{}()".contains(symbol) || QUOTES.contains(&symbol) || BETWEEN_CELLS.contains(&symbol) => None,
            _ if symbol.is_whitespace() => (*is_quoted || !(has_quotes || has_fields)).then_some((at, ' ')),
            _ => Some((at, symbol)),
        })
    });
    cells.flatten()
}

fn marks(row: &str) -> impl Iterator<Item = char> + Clone {
    symbols(row).map(|it| it.1).filter(|&it| it != ' ')
}

fn part(text: &str, bytes: Range<usize>, is_expected: bool) -> Part {
    let row = &text[bytes.clone()];
    // A large file is mostly such rows, and the rest of this reads a row many times.
    if !row.is_empty() && row.bytes().all(|it| matches!(it, b'0' | b'1')) {
        return Part::Row { bytes, has_digits: true };
    }
    let count = marks(row).count();
    let is_made_of = |is_a_cell: fn(&char) -> bool| {
        let cells = 2 * marks(row).filter(is_a_cell).count();
        cells > count || (cells == count && is_expected)
    };
    // It has a note beside it. A heading starts with walls alone.
    let starts_with = |is_a_cell: fn(&char) -> bool| {
        let start = || marks(row).take_while(is_a_cell);
        start().count() > 3 && start().any(|it| ".01".contains(it))
    };
    let (is_a_bit, is_drawn) = (|it: &char| "01".contains(*it), |it: &char| piece(*it, MazeForm::Dots).is_some());
    let has_a_word = row.split(|it: char| !it.is_alphabetic()).any(|it| it.chars().nth(2).is_some());
    let words = || row.split(|it: char| it.is_whitespace() || BETWEEN_CELLS.contains(&it)).filter(|it| !it.is_empty());
    let is_bits = |word: &&str| word.chars().all(|it| is_a_bit(&it));
    // One of its cells is a word, or it has a label.
    let has_a_word_among_bits =
        2 * words().filter(is_bits).count() > words().count() || words().filter(is_bits).any(|it| it.len() > 3);
    match words().collect_tuple() {
        _ if count == 0 => Part::Text,
        Some((a, b))
            if let (Ok(rows), Ok(columns), true) =
                (a.parse(), b.parse(), count > 2 || !marks(row).all(|it| is_a_bit(&it))) =>
        {
            Part::Size(SizeLine { rows, columns, offset: bytes.end - row.trim_start().len() })
        }
        _ if is_numbers(row) || is_made_of(is_a_bit) || starts_with(is_a_bit) || has_a_word_among_bits => {
            Part::Row { bytes, has_digits: true }
        }
        _ if (is_made_of(is_drawn) && !has_a_word) || starts_with(is_drawn) => Part::Row { bytes, has_digits: false },
        _ => Part::Text,
    }
}

pub fn is_numbers(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
        && text.lines().flat_map(marks).all(|it| it.is_ascii_digit() || it == '-')
}

/// For a line that is typed: how many cells it has, if it is a row of a maze.
pub fn width_of(line: &str) -> Option<usize> {
    matches!(part(line, 0..line.len(), false), Part::Row { .. }).then(|| marks(line).count())
}

/// Whether a line that is typed is a first row, with no size line before it. A few digits may be a number.
pub fn starts_one(line: &str) -> bool {
    let least = if line.contains('#') && !line.contains(' ') { 2 } else { 4 };
    width_of(line) >= Some(least) && line.chars().all(|it| "01".contains(it) || piece(it, MazeForm::Dots).is_some())
}

fn parts(text: &str) -> impl Iterator<Item = Part> {
    let (mut start, mut above) = (0, None::<&str>);
    text.split('\n').flat_map(move |line| {
        let mut end = start;
        start += line.len() + 1;
        let parts = if line.trim_matches(|it: char| it.is_whitespace() || BETWEEN_CELLS.contains(&it)).is_empty() {
            let is_all_floor = above.is_some_and(|it| it.len() == line.len() && !it.contains('.') && !is_numbers(it));
            vec![if is_all_floor { Part::Row { bytes: end..end + line.len(), has_digits: false } } else { Part::Empty }]
        } else {
            // A name may stand before a list of lists.
            let name = line.find("[[").or(line.find("{{")).unwrap_or(0);
            end += name;
            let lists = line[name..].split_inclusive([']', '}']).map(|list| {
                end += list.len();
                end - list.len()..end
            });
            let lists = lists.filter(|it| marks(&text[it.clone()]).next().is_some());
            let lists = lists.map(|it| part(text, it, above.is_some())).pad_using(1, |_| Part::Text);
            (name > 0).then_some(Part::Text).into_iter().chain(lists).collect()
        };
        above = matches!(parts.last(), Some(Part::Row { .. } | Part::Size(_))).then_some(line);
        parts
    })
}

/// Each run of rows, and whether only empty lines stand before it.
fn paragraphs(text: &str) -> impl Iterator<Item = (Maze, bool)> {
    let mut parts = parts(text).peekable();
    from_fn(move || {
        let (mut maze, mut follows, mut is_under_a_size) = (Maze::default(), true, false);
        while maze.rows.is_empty() {
            match parts.next()? {
                Part::Size(size) => (maze.size, follows, is_under_a_size) = (Some(size), false, true),
                // It is a title, or a first row that cannot be read. The size tells which.
                Part::Text if is_under_a_size => is_under_a_size = false,
                Part::Text => (maze.size, follows) = (None, false),
                Part::Row { bytes, has_digits } => (maze.rows, maze.has_digits) = (vec![bytes], has_digits),
                Part::Empty => {}
            }
        }
        let is_alike = |it: &Part| matches!(it, Part::Row { has_digits, .. } if *has_digits == maze.has_digits);
        while let Some(Part::Row { bytes, .. }) = parts.next_if(is_alike) {
            maze.rows.push(bytes);
        }
        Some((maze, follows))
    })
}

pub fn mazes(text: &str) -> impl Iterator<Item = Maze> {
    let mut paragraphs = paragraphs(text).peekable();
    let all = from_fn(move || {
        let mut maze = paragraphs.next()?.0;
        let mut last = maze.rows.len();
        while let Some((next, _)) = paragraphs.next_if(|(next, follows)| *follows && maze.goes_on(text, next, last)) {
            let is_open = maze.has_digits && maze.size.is_none() && last > 1 && next.rows.len() > 1;
            maze.gap = maze.gap.or(is_open.then(|| next.rows[0].start));
            last = next.rows.len();
            maze.rows.extend(next.rows);
        }
        Some(maze)
    });
    all.filter(|it| it.is_meant(text))
}

fn piece(symbol: char, form: MazeForm) -> Option<Piece> {
    match (form, symbol) {
        (MazeForm::Ones, '1') | (MazeForm::Zeros, '0') | (MazeForm::Dots, '.' | ' ') => Some(Piece::Floor),
        (MazeForm::Ones, '0') | (MazeForm::Zeros, '1') | (MazeForm::Dots, '#') => Some(Piece::Wall),
        (MazeForm::Dots, _) if STARTS.contains(&symbol) => Some(Piece::Red),
        (MazeForm::Dots, _) if GOALS.contains(&symbol) => Some(Piece::Hole),
        _ => None,
    }
}

type Row = Vec<(usize, char)>;

impl Maze {
    fn count(&self, text: &str, symbols: &[char]) -> usize {
        self.rows.iter().take(Size::MAX_SIDE).map(|it| text[it.clone()].matches(symbols).count()).sum()
    }

    fn width(&self, text: &str, row: usize) -> usize {
        self.rows.get(row).map_or(0, |it| marks(&text[it.clone()]).count())
    }

    /// After an empty line. `last` counts the rows since the one before.
    fn goes_on(&self, text: &str, next: &Self, last: usize) -> bool {
        let is_as_wide = self.width(text, 0) == next.width(text, 0);
        self.has_digits == next.has_digits
            && match self.size {
                Some(size) => self.rows.len() < size.rows,
                None if self.has_digits => is_as_wide || (last == 1 && next.rows.len() == 1),
                None if self.count(text, &STARTS) == 0 || self.count(text, &GOALS) == 0 => true,
                None => next.count(text, &STARTS) == 0 && (is_as_wide || next.count(text, &[' ']) > 0),
            }
    }

    /// A board of marbles has a `B` too, and may have a stray letter.
    fn is_meant(&self, text: &str) -> bool {
        let has_cells = match self.has_digits {
            true => self.width(text, 0).max(self.width(text, 1)) > 1,
            false => {
                self.count(text, &['S', 'A', 'E', 'G', 's', 'a', 'e', 'g']) > self.count(text, &['R', 'O', 'r', 'o'])
            }
        };
        has_cells && (self.rows.len() > 1 || self.size.is_some())
    }

    pub fn read(mut self, text: &str) -> Found {
        let top = self.size.map_or(self.rows[0].start, |it| it.offset);
        // One number gives a square's side.
        let (side, first) = (self.width(text, 1), text[self.rows[0].clone()].trim());
        if self.size.is_none() && first.parse() == Ok(side) && first.len() != side {
            self.size = Some(SizeLine { rows: side, columns: side, offset: self.rows.remove(0).start });
        }
        // An answer may stand right under the last row.
        if let Some(size) =
            self.size.filter(|it| it.rows > 0 && self.has_digits && self.width(text, it.rows) != it.columns)
        {
            self.rows.truncate(size.rows);
        }
        Found { bytes: top..self.rows[self.rows.len() - 1].end, board: self.board(text, top) }
    }

    fn board(&self, text: &str, top: usize) -> Result<Board, UnplacedError> {
        let at_the_top = |cause: Cause| UnplacedError::at(top, cause);
        let widest = (0..self.rows.len().min(Size::MAX_SIDE)).map(|it| self.width(text, it)).max().unwrap_or(0);
        Size::new(self.rows.len(), widest).map_err(|it| at_the_top(it.into()))?;
        let rows = self.cells(text);
        let first = rows[0].first().map(|it| it.1);
        let form = match first.filter(|_| self.has_digits) {
            None => MazeForm::Dots,
            Some('0') => MazeForm::Zeros,
            Some(_) => MazeForm::Ones,
        };
        rows.iter().try_for_each(|row| check_symbols(row, form))?;
        let expected = usual_width(&rows, Vec::len, self.size);
        if let Some((row, bytes)) = rows.iter().zip(&self.rows).find(|it| it.0.len() != expected) {
            let has_fields = |it: &&Range<usize>| text[(*it).clone()].contains(BETWEEN_CELLS);
            let mark = text[bytes.clone()].char_indices().find(|it| BETWEEN_CELLS.contains(&it.1));
            if let Some((at, mark)) = mark.filter(|_| self.rows.iter().filter(has_fields).count() == 1) {
                return Err(UnplacedError::at(bytes.start + at, MazeError::Stray(mark, form)));
            }
            let place = row.get(expected).map_or(bytes.end, |it| it.0);
            return Err(UnplacedError::at(place, Cause::RowWidth { found: row.len(), expected }));
        }
        if let Some(at) = self.gap {
            return Err(UnplacedError::at(at, MazeError::EmptyLine));
        }
        let game = Game::Maze(form);
        let size = checked_size(rows.len(), expected, self.size, game).map_err(at_the_top)?;
        let cells = rows.concat();
        let mut pieces = cells.iter().filter_map(|it| piece(it.1, form)).collect_vec();
        if self.has_digits {
            let last = pieces.len() - 1;
            if pieces[last] == Piece::Wall {
                return Err(UnplacedError::at(cells[last].0, MazeError::CornersDiffer));
            }
            (pieces[0], pieces[last]) = (Piece::Red, Piece::Hole);
        }
        for piece in [Piece::Red, Piece::Hole] {
            match pieces.iter().positions(|&it| it == piece).take(2).collect_vec()[..] {
                [] => return Err(at_the_top(MazeError::Missing(piece).into())),
                [first, at] => return Err(UnplacedError::at(cells[at].0, MazeError::Second(piece, size.cell(first)))),
                _ => {}
            }
        }
        Board::new(Grid { size, pieces }, game).map_err(|it| at_the_top(it.into()))
    }

    /// Spaces are floor only where no dot is. A column of them at either side is so only if the size line needs it.
    fn cells(&self, text: &str) -> Vec<Row> {
        let has_spaces_for_floor = !self.has_digits && self.count(text, &['.']) == 0;
        let row = |bytes: &Range<usize>| {
            let cells = symbols(&text[bytes.clone()]).filter(|it| has_spaces_for_floor || it.1 != ' ');
            cells.map(|(at, symbol)| (bytes.start + at, symbol)).collect_vec()
        };
        let rows = self.rows.iter().map(row).collect_vec();
        let is_drawn = |it: &(usize, char)| it.1 != ' ';
        let indent = rows.iter().filter_map(|it| it.iter().position(is_drawn)).min().unwrap_or(0);
        let end = rows.iter().filter_map(|it| it.iter().rposition(is_drawn)).max().map_or(0, |it| it + 1);
        let width = self.size.map_or(0, |it| it.columns).max(end - indent);
        let first = end.saturating_sub(width);
        rows.into_iter().map(|it| it.into_iter().skip(first).take(width).collect()).collect()
    }
}

fn check_symbols(row: &Row, form: MazeForm) -> Result<(), UnplacedError> {
    let stray = row.iter().find(|it| piece(it.1, form).is_none());
    // In a row whose cells stand apart, `10` is ten.
    let (joined, apart): (Vec<_>, Vec<_>) = row.iter().tuple_windows().partition(|(a, b)| a.0 + 1 == b.0);
    let number = joined.first().filter(|_| form != MazeForm::Dots && apart.len() > 1);
    match stray {
        Some(&(at, '-' | '2'..='9')) if form != MazeForm::Dots => Err(UnplacedError::at(at, MazeError::OtherNumbers)),
        Some(&(at, symbol)) => Err(UnplacedError::at(at, MazeError::Stray(symbol, form))),
        None => number.map_or(Ok(()), |it| Err(UnplacedError::at(it.0.0, MazeError::OtherNumbers))),
    }
}
