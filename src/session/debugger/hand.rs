//! Tilting by hand. It changes the path on screen, and never the search.

use std::rc::Rc;

use super::Debugger;
use crate::{
    puzzle::{Board, Direction, Outcome, Path, State, Tilt},
    search::{Algorithm, Interrupt, Limit, Play, Search, Settings},
    session::{error::Error, reply::Reply},
    timeline::reading::moves::is_in_play,
};

impl Debugger {
    fn play(&self) -> Play {
        self.search.rules().play
    }

    fn path_begins(&self) -> State {
        self.adrift.unwrap_or(self.board().start())
    }

    /// Plays only those tilts of the path that are new, so that a long game is not played again for every screen.
    pub(super) fn follow_the_path(&mut self) {
        self.tilts.truncate(self.path.len());
        if self.tilts.last().is_none_or(|tilt| tilt.outcome() == Outcome::Playing) {
            self.tilts.extend(self.play().along(self.search.board(), self.position(), &self.path[self.tilts.len()..]));
        }
    }

    fn change_the_path<T>(&mut self, change: impl FnOnce(&mut Vec<Direction>) -> T) -> T {
        let result = change(&mut Rc::make_mut(&mut self.path).0);
        self.follow_the_path();
        result
    }

    pub fn outcome(&self) -> Outcome {
        let State { red, blue } = self.path_begins();
        match self.tilts.last() {
            Some(&tilt) => self.play().outcome(tilt),
            None if self.board().is_hole(blue) => Outcome::Lost,
            None if self.board().is_hole(red) => Outcome::Won,
            None => Outcome::Playing,
        }
    }

    /// Where the marbles are. One that has fallen is on the hole's cell.
    pub fn position(&self) -> State {
        self.tilts.last().map_or(self.path_begins(), |tilt| tilt.after())
    }

    pub(super) fn position_in_play(&self) -> Result<State, Error> {
        if let Some(state) = self.adrift.filter(|&it| !is_in_play(self.board(), it)) {
            return Err(Error::NotInPlay(state));
        }
        if self.outcome() == Outcome::Playing { Ok(self.position()) } else { Err(Error::GameOver) }
    }

    /// A board that starts from the position on screen.
    pub(super) fn board_from_here(&self) -> Result<Board, Error> {
        self.board().starting_at(self.position_in_play()?).map_err(|_| Error::Overlapping)
    }

    pub(super) fn tilt(&mut self, word: &[Direction]) -> Result<Reply, Error> {
        let tilts: Vec<Tilt> = self.play().along(self.board(), self.position_in_play()?, word).collect();
        for tilt in tilts.iter().filter(|tilt| tilt.moved()) {
            self.searched = self.searched.min(self.path.len());
            self.change_the_path(|path| path.push(tilt.toward));
            self.undone.clear();
        }
        Ok(Reply::Tilted { unplayed: Path(word[tilts.len()..].into()), tilts })
    }

    pub(super) fn undo(&mut self) -> Result<Reply, Error> {
        let refusal = if self.current_pop() == 0 { Error::NothingToUndo } else { Error::UndoIsNotBack };
        let toward = self.change_the_path(Vec::pop).ok_or(refusal)?;
        self.undone.push(toward);
        Ok(if self.path.len() < self.searched { Reply::LookedBack } else { Reply::Undone(toward) })
    }

    pub(super) fn redo(&mut self) -> Result<Reply, Error> {
        let toward = self.undone.pop().ok_or(Error::NothingToRedo)?;
        self.change_the_path(|path| path.push(toward));
        Ok(Reply::Tilted { tilts: self.tilts.last().into_iter().copied().collect(), unplayed: Path::default() })
    }

    pub(super) fn reset(&mut self) {
        let path = self.change_the_path(std::mem::take);
        self.undone.extend(path.iter().rev());
        if self.adrift.take().is_some() {
            self.undone.clear();
        }
    }

    pub(super) fn peek(&self) -> Result<Reply, Error> {
        let state = self.position_in_play()?;
        Ok(Reply::Peek(Direction::ALL.map(|toward| self.play().tilt(self.board(), state, toward))))
    }

    /// A shortest win from the position on screen, however long, in the game as it is being played.
    pub(super) fn shortest_win(&self, interrupt: &mut dyn Interrupt) -> Result<Option<Vec<Tilt>>, Error> {
        let mistakes = self.settings().mistakes.of_the_game();
        let settings =
            Settings { algorithm: Algorithm::Textbook, limit: Some(Limit::None), mistakes, ..self.settings() };
        let mut search = Search::new(self.board_from_here()?, settings);
        search.finish(interrupt)?;
        search.answer().ok_or(Error::Stopped(settings.max_states))?;
        Ok(search.winning_tilts())
    }
}
