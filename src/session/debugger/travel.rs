//! Moving through the search, forwards and back.

use std::cmp::Reverse;

use super::Debugger;
use crate::{
    search::{Interrupt, Interrupted},
    session::{command::Travel, reply::Arrival},
    timeline::Moment,
};

/// Where a move ends, and why.
struct Destination(Moment, Arrival);

impl Debugger {
    pub(super) fn travel(&mut self, how: Travel, interrupt: &mut dyn Interrupt) -> Arrival {
        let (here, pop) = (self.moment, self.current_pop());
        let Destination(moment, arrival) = match how {
            Travel::Step(count) => self.jump(here.pops.saturating_add(count), interrupt),
            // From the middle of a call, the first step back is to its start.
            Travel::Back(count) => self.jump((pop + usize::from(here.events > 0)).saturating_sub(count), interrupt),
            Travel::Goto(pop) => self.jump(pop, interrupt),
            Travel::Substep => {
                self.reach(here.pops + 1);
                self.timeline()
                    .part_after(here)
                    .map_or_else(|| self.at_the_end(), |next| Destination(next, Arrival::AsAsked))
            }
            Travel::Level => self.walk(here.pops + 1.., interrupt, Self::end_of_a_level),
            Travel::Continue if self.breakpoints.is_empty() => self.jump(usize::MAX, interrupt),
            Travel::ReverseContinue if self.breakpoints.is_empty() => self.jump(0, interrupt),
            Travel::Continue => self.walk(pop.max(1).., interrupt, |this, pop| {
                this.hits(pop).filter(|it| it.0 > here).min_by_key(|it| it.0)
            }),
            Travel::ReverseContinue => self.walk((0..=pop).rev(), interrupt, |this, pop| match pop {
                0 => Some(Destination(Moment::default(), Arrival::AsAsked)),
                _ => this.hits(pop).filter(|it| it.0 < here).min_by_key(|it| Reverse(it.0)),
            }),
        };
        self.go_to(moment);
        arrival
    }

    fn at_the_end(&self) -> Destination {
        Destination(self.timeline().last_moment(), Arrival::End)
    }

    fn jump(&mut self, pop: usize, interrupt: &mut dyn Interrupt) -> Destination {
        match self.run_to(pop, interrupt) {
            Err(Interrupted) => Destination(Moment::after(pop.min(self.timeline().pops())), Arrival::Interrupted),
            Ok(()) if self.timeline().pops() < pop => self.at_the_end(),
            Ok(()) => Destination(Moment::after(pop), Arrival::AsAsked),
        }
    }

    /// Goes from pop to pop until `stop` gives a reason to stay.
    fn walk(
        &mut self,
        mut pops: impl Iterator<Item = usize>,
        interrupt: &mut dyn Interrupt,
        stop: impl Fn(&mut Self, usize) -> Option<Destination>,
    ) -> Destination {
        let halt = pops.find_map(|pop| match self.reach(pop) {
            true => stop(self, pop).or_else(|| {
                interrupt.poll_now_and_then(pop).err().map(|_| Destination(Moment::after(pop), Arrival::Interrupted))
            }),
            false => Some(self.at_the_end()),
        });
        halt.unwrap_or_else(|| self.at_the_end())
    }

    fn end_of_a_level(&mut self, pop: usize) -> Option<Destination> {
        let goes_on = self.reach(pop + 1);
        let depth = |pop| self.timeline().taken_by(pop).depth;
        (!goes_on || depth(pop + 1) != depth(pop)).then_some(Destination(Moment::after(pop), Arrival::AsAsked))
    }

    fn hits(&self, pop: usize) -> impl Iterator<Item = Destination> {
        self.breakpoints.iter().flat_map(move |breakpoint| {
            let moments = self.timeline().stops(&breakpoint.condition, pop);
            moments.into_iter().map(|it| Destination(it, Arrival::Breakpoint(breakpoint.clone())))
        })
    }
}
