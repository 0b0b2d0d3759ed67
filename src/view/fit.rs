//! The one fitter. A screen lists its parts, and [`fit`] shares the terminal's lines among them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::text::Line;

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

    /// Whether a pop has room for larger cells, and for more pictures under its tape.
    pub(super) fn is_large(self) -> bool {
        self.width >= 100 && self.height >= 27
    }
}

/// How much some lines matter. Those further down are given up first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Essential,
    /// The least that shows the queue and the visited set.
    Lists,
    /// The numbers of a board's columns.
    Ruler,
    /// The rows of wall at a board's top and bottom, with the ruler written on the top one.
    Border,
    /// The words over the tape. From afar and without colour, nothing else shows what a pop did.
    Events,
    /// A line of its own for the ruler.
    Whole,
    /// A remark that the screen makes sense without.
    Aside,
    /// More of a large board, or of a long path.
    Picture,
    /// A line more for the lists.
    Roomy,
    /// A blank line.
    Gap,
    /// Whatever is left over.
    Spare,
}

/// Some lines of a screen, which can take several sizes.
pub struct Part<'a> {
    /// One for each size, smallest first.
    pub weights: Vec<Weight>,
    pub draw: Draw<'a>,
}

/// Draws the size that has this weight. A size that can stretch is told how many lines it may take.
pub type Draw<'a> = Box<dyn Fn(Weight, usize) -> Vec<Line> + 'a>;

impl Part<'_> {
    pub fn fixed(weight: Weight, lines: Vec<Line>) -> Self {
        Self { weights: vec![weight], draw: Box::new(move |_, _| lines.clone()) }
    }

    pub fn is_a_gap(&self) -> bool {
        self.weights == [Weight::Gap]
    }
}

/// Every part starts empty. Then they grow, the weightiest size first, while there is room. Of two
/// that weigh the same, the lower one goes first: it is nearer to the prompt, where the reader looks.
///
/// A screen that cannot fit gains nothing by being squeezed, so it gets every size, and scrolls.
pub fn fit(parts: &[Part], height: usize, mut scrolls: bool) -> Vec<Line> {
    let mut drawn = vec![Vec::new(); parts.len()];
    let sizes = parts.iter().enumerate().flat_map(|(index, part)| part.weights.iter().map(move |&it| (it, index)));
    for (weight, index) in sizes.sorted_by_key(|&(weight, index)| (weight, Reverse(index))) {
        let used: usize = drawn.iter().map(Vec::len).sum();
        let allowed = height.saturating_sub(used - drawn[index].len());
        let lines = (parts[index].draw)(weight, allowed);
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
        let draw = |weight, height| vec![Line::plain("l"); if weight == Spare { usize::max(height, 2) } else { 2 }];
        let list = Part { weights: vec![Lists, Spare], draw: Box::new(draw) };
        let parts =
            [line(Essential, "T"), line(Gap, "_"), list, line(Gap, "_"), line(Aside, "r"), line(Essential, "Q")];
        assert_eq!(fit(&parts, height, false).iter().join(""), expected);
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
