//! Moving through the search, forwards and back.

use super::Debugger;
use crate::{
    search::{Interrupted, Watch},
    session::{
        command::Travel,
        reply::{Arrival, Breakpoint},
    },
    timeline::Moment,
};

impl Debugger {
    pub(super) fn travel(&mut self, how: Travel, watch: &mut dyn Watch) -> Arrival {
        let here = self.moment;
        match how {
            Travel::Step(count) => self.jump(here.pops.saturating_add(count), watch),
            Travel::Back(count) => self.jump(here.current_pop().saturating_sub(count), watch),
            Travel::Goto(pop) => self.jump(pop, watch),
            Travel::Substep => self.substep(),
            Travel::Level => self.level(watch),
            Travel::Continue if self.breakpoints.is_empty() => self.jump(usize::MAX, watch),
            Travel::ReverseContinue if self.breakpoints.is_empty() => self.jump(0, watch),
            Travel::Continue => self.walk(here.pops + 1.., watch, Self::breakpoint_at),
            Travel::ReverseContinue => self.walk((0..here.current_pop().max(1)).rev(), watch, |this, pop| match pop {
                0 => Some(Arrival::AsAsked),
                _ => this.breakpoint_at(pop),
            }),
        }
    }

    fn jump(&mut self, pop: usize, watch: &mut dyn Watch) -> Arrival {
        let arrival = match self.run_to(pop, watch) {
            Err(Interrupted) => Arrival::Interrupted,
            Ok(()) if self.timeline().pops() < pop => Arrival::End,
            Ok(()) => Arrival::AsAsked,
        };
        self.go_to(Moment::after(pop.min(self.timeline().pops())));
        arrival
    }

    fn substep(&mut self) -> Arrival {
        let Moment { pops, tilts } = self.moment;
        if !self.reach(pops + 1) {
            self.go_to(Moment::after(pops));
            return Arrival::End;
        }
        self.go_to(Moment::within(pops + 1, tilts.map_or(0, |tried| tried + 1), self.timeline().parts(pops + 1)));
        Arrival::AsAsked
    }

    fn level(&mut self, watch: &mut dyn Watch) -> Arrival {
        self.walk(self.moment.pops + 1.., watch, |this, pop| {
            let goes_on = this.reach(pop + 1);
            let depth = |pop| this.timeline().taken_by(pop).depth;
            (!goes_on || depth(pop + 1) != depth(pop)).then_some(Arrival::AsAsked)
        })
    }

    /// Goes from pop to pop until `stop` gives a reason to stay.
    fn walk(
        &mut self,
        pops: impl Iterator<Item = usize>,
        watch: &mut dyn Watch,
        stop: impl Fn(&mut Self, usize) -> Option<Arrival>,
    ) -> Arrival {
        for pop in pops {
            let arrival = match self.reach(pop) {
                true => stop(self, pop).or_else(|| watch.glance(pop).err().map(|_| Arrival::Interrupted)),
                false => Some(Arrival::End),
            };
            if let Some(arrival) = arrival {
                self.go_to(Moment::after(pop.min(self.timeline().pops())));
                return arrival;
            }
        }
        Arrival::End
    }

    fn breakpoint_at(&mut self, pop: usize) -> Option<Arrival> {
        let is_hit = |it: &&Breakpoint| it.condition.0.iter().all(|&test| self.timeline().holds(test, pop));
        self.breakpoints.iter().find(is_hit).cloned().map(Arrival::Breakpoint)
    }
}
