//! Tilting by hand. It changes the path on screen, and never the search.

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

    /// The tilts of the path on screen.
    pub fn tilts(&self) -> impl Iterator<Item = Tilt> {
        self.play().along(self.board(), self.path_begins(), &self.path)
    }

    pub fn outcome(&self) -> Outcome {
        let State { red, blue } = self.path_begins();
        match self.tilts().last() {
            Some(tilt) => self.play().outcome(tilt),
            None if self.board().is_hole(blue) => Outcome::Lost,
            None if self.board().is_hole(red) => Outcome::Won,
            None => Outcome::Playing,
        }
    }

    /// Where the marbles are. One that has fallen is on the hole's cell.
    pub fn position(&self) -> State {
        self.tilts().last().map_or(self.path_begins(), Tilt::after)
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
            self.path.0.push(tilt.toward);
            self.undone.clear();
        }
        Ok(Reply::Tilted { unplayed: Path(word[tilts.len()..].into()), tilts })
    }

    pub(super) fn undo(&mut self) -> Result<Reply, Error> {
        let refusal = if self.current_pop() == 0 { Error::NothingToUndo } else { Error::UndoIsNotBack };
        let toward = self.path.0.pop().ok_or(refusal)?;
        self.undone.push(toward);
        Ok(if self.path.len() < self.searched { Reply::LookedBack } else { Reply::Undone(toward) })
    }

    pub(super) fn redo(&mut self) -> Result<Reply, Error> {
        self.path.0.push(self.undone.pop().ok_or(Error::NothingToRedo)?);
        Ok(Reply::Tilted { tilts: self.tilts().last().into_iter().collect(), unplayed: Path::default() })
    }

    pub(super) fn reset(&mut self) {
        self.undone.extend(self.path.0.drain(..).rev());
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
