//! The one fitter. Each block becomes a part, and [`fit`] shares the terminal's lines among them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::view::{blocks::Weight, text::Line};

/// The space that a screen may take.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    /// For scripts, so that a transcript is the same everywhere.
    pub const STANDARD: Self = Self::of_terminal(80, 24);

    /// Three lines go to the command, the blank line after its screen, and the next prompt.
    pub const fn of_terminal(columns: usize, rows: usize) -> Self {
        Self { width: if columns < 20 { 20 } else { columns }, height: rows.saturating_sub(3) }
    }

    pub fn high(self, height: usize) -> Self {
        Self { height, ..self }
    }

    /// Longer lines of text are hard to read, however wide the terminal is.
    pub fn prose_width(self) -> usize {
        self.width.min(100)
    }

    /// Whether a pop has room for larger cells, and for more pictures under its tape.
    pub fn is_large(self) -> bool {
        self.width >= 100 && self.height >= 27
    }
}

/// Some lines of a screen, which can take several sizes.
pub struct Part<'a> {
    /// One for each size, smallest first.
    weights: Vec<Weight>,
    draw: Draw<'a>,
}

/// Draws the size that has this weight. A size that can stretch may take the room that it is given.
type Draw<'a> = Box<dyn Fn(Weight, Room) -> Vec<Line> + 'a>;

impl<'a> Part<'a> {
    pub fn new(weights: &[Weight], draw: impl Fn(Weight, Room) -> Vec<Line> + 'a) -> Self {
        Self { weights: weights.into(), draw: Box::new(draw) }
    }

    pub fn fixed(weight: Weight, lines: Vec<Line>) -> Self {
        Self::new(&[weight], move |_, _| lines.clone())
    }

    /// It needs the `fewest` lines. At the weight of `more`, it takes as many as it can use.
    pub fn stretching(fewest: usize, more: Weight, draw: impl Fn(Room) -> Vec<Line> + 'a) -> Self {
        Self::new(&[Weight::Essential, more], move |it, room| draw(if it == more { room } else { room.high(fewest) }))
    }
}

/// Every part starts empty. Then they grow, the weightiest size first, while there is room. Of two
/// that weigh the same, the lower one goes first: it is nearer to the prompt, where the reader looks.
///
/// A screen that cannot fit gains nothing by being squeezed, so it gets every size, and scrolls.
pub fn fit(parts: &[Part], room: Room, mut scrolls: bool) -> Vec<Line> {
    let mut drawn = vec![Vec::new(); parts.len()];
    let sizes = parts.iter().enumerate().flat_map(|(index, part)| part.weights.iter().map(move |&it| (it, index)));
    for (weight, index) in sizes.sorted_by_key(|&(weight, index)| (weight, Reverse(index))) {
        let used: usize = drawn.iter().map(Vec::len).sum();
        let allowed = room.height.saturating_sub(used - drawn[index].len());
        // No line is left, and to draw a size takes most of a step's time.
        if used >= room.height && weight != Weight::Essential && !scrolls {
            break;
        }
        let lines = (parts[index].draw)(weight, room.high(allowed));
        scrolls |= weight == Weight::Essential && lines.len() > allowed;
        if scrolls || lines.len() <= allowed {
            drawn[index] = lines;
        }
    }
    drawn.concat()
}

#[cfg(test)]
mod tests {
    use super::{Weight::*, *};

    /// A title, a gap, a list that stretches, a gap, a remark and a question.
    #[track_caller]
    fn check_fit(height: usize, expected: &str) {
        let line = |weight, text| Part::fixed(weight, vec![Line::plain(text)]);
        let draw = |weight, room: Room| vec![Line::plain("l"); if weight == Spare { room.height.max(2) } else { 2 }];
        let list = Part::new(&[Lists, Spare], draw);
        let parts =
            [line(Essential, "T"), line(Gap, "_"), list, line(Gap, "_"), line(Aside, "r"), line(Essential, "Q")];
        assert_eq!(fit(&parts, Room::STANDARD.high(height), false).iter().join(""), expected);
    }

    #[test]
    fn lines_go_to_what_matters_most() {
        check_fit(9, "T_llll_rQ");
        check_fit(7, "T_ll_rQ");
        check_fit(6, "Tll_rQ");
        check_fit(4, "TllQ");
        check_fit(3, "TrQ");
        check_fit(2, "TQ");
    }

    #[test]
    fn a_screen_that_cannot_fit_is_not_squeezed() {
        check_fit(1, "T_ll_rQ");
    }
}
