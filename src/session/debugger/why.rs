//! `why`: the story of a state, or of one tilt of the pop on screen.

use super::Debugger;
use crate::{
    puzzle::State,
    search::Interrupt,
    session::{
        command::{TypedState, Why},
        error::Error,
        reply::{Reply, Swap, WhyReply},
    },
    timeline::{Extent, story::Subject},
};

impl Debugger {
    pub(super) fn why(&self, about: Why, extent: Extent, interrupt: &mut dyn Interrupt) -> Result<Reply, Error> {
        let frame = self.frame(Extent::Screenful);
        let is_at_the_end_of_a_recording = self.finding().is_some() && self.moment == self.timeline().last_moment();
        let (known, has_ended) = (frame.tape.length(), frame.end.is_some() || is_at_the_end_of_a_recording);
        match about {
            Why::Tilt(_) if frame.taken.is_none() => Err(Error::NoPopYet),
            Why::Number(_) if known == 0 => Err(Error::NoPopYet),
            Why::Tilt(toward) => Ok(Reply::WhyTilt(frame, toward)),
            Why::Number(number) if number > known => Err(Error::NoSuchState { number, known }),
            Why::Number(number) => {
                let story = self.timeline().story(self.moment, Subject::Number(number), interrupt)?;
                Ok(Reply::Why(WhyReply { story, extent, swap: None, count: None, has_ended }))
            }
            Why::State(printed) => Ok(Reply::Why(self.why_printed(printed, extent, has_ended, interrupt)?)),
        }
    }

    fn why_printed(
        &self,
        printed: TypedState,
        extent: Extent,
        has_ended: bool,
        interrupt: &mut dyn Interrupt,
    ) -> Result<WhyReply, Error> {
        let TypedState { state: typed, count } = printed;
        self.check_marbles(typed)?;
        let swapped = typed.transposed();
        let fits = |state: State| state.cells().try_for_each(|it| self.check_open(it));
        let mut tell = |state| self.timeline().story(self.moment, Subject::State(state), interrupt);
        let story = tell(typed)?;
        // A wrong program may hold a state that is in a wall.
        if let Some(error) = fits(typed).err().filter(|_| story.life.is_none()) {
            fits(swapped).map_err(|_| error)?;
            return Ok(WhyReply { story: tell(swapped)?, extent, swap: Some(Swap::Made { typed }), count, has_ended });
        }
        let is_unknown = story.life.is_none() && story.meetings.as_ref().is_none_or(Vec::is_empty);
        let other = if is_unknown && fits(swapped).is_ok() { tell(swapped)?.life } else { None };
        Ok(WhyReply { story, extent, swap: other.map(|life| Swap::WouldGive(life.node)), count, has_ended })
    }
}
