//! What the settings come to. They are resolved here once, and nothing else asks which mistakes are on.

use std::mem::discriminant;

use super::{End, Key, Limit, Mistake, NodeId, Play, QueueEnd, Settings, TiltRule, Verdict};
use crate::puzzle::{Direction, Order, Tilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub play: Play,
    pub order: Order,
    /// When blue falls, more than that tilt is given up.
    pub loss_ends_the_search: bool,
    /// A tilt that moves blue alone does not count.
    pub needs_red_to_move: bool,
    /// `None` for a search that keeps no visited set.
    pub store: Option<Store>,
    pub key: Key,
    pub take: QueueEnd,
    pub limit: Limit,
    /// It has a call stack, and no queue.
    pub recurses: bool,
    /// A queue with no visited set does not roll twice in one direction. A walk must be able to.
    pub skips_repeats: bool,
    /// The textbook's search runs without this. The state taken is in its visited set, so the next line drops the
    /// same tilts, and the processor has one branch fewer to guess. A replay has it, and gives the true verdict.
    pub tells_unmoved_from_seen: bool,
}

/// One rule, as a mistake replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Tilt(TiltRule),
    Win,
    Loss,
    MustMove,
    Key(Key),
    /// A recursion keeps this, and never takes a state out of it.
    Marks(Store),
    Take(QueueEnd),
    Limit(LimitRule),
}

/// How visited is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Store {
    /// It holds the start from the outset.
    Set,
    /// It is scanned from the front, and the start is not marked.
    List,
    /// A set, in which a state is marked when it is taken, and not when it is queued.
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitRule {
    OneMore,
    OneFewer,
    Ignored,
}

/// What a mistake would act on, and the search does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MissingPart {
    Visited,
    Limit,
    Queue,
    Recursion,
    /// With a plugged hole, the marbles never both fall.
    SecondFall,
}

impl Settings {
    pub fn rules(&self) -> Rules {
        self.mistakes.iter().fold(self.right_rules(), |rules, mistake| rules.with(mistake.rule()))
    }

    /// The rules as they are without the mistakes.
    #[inline(always)]
    pub fn right_rules(&self) -> Rules {
        let algorithm = self.algorithm.row();
        Rules {
            play: Play::REAL,
            order: self.order(),
            loss_ends_the_search: false,
            needs_red_to_move: false,
            store: algorithm.store,
            key: Key::Pair,
            take: QueueEnd::Front,
            limit: self.limit(),
            recurses: algorithm.recurses,
            skips_repeats: algorithm.store.is_none() && !algorithm.recurses && self.game.rolls(),
            tells_unmoved_from_seen: true,
        }
    }

    /// Those that are on and have an effect.
    pub fn acting_mistakes(self) -> impl Iterator<Item = Mistake> {
        self.mistakes.iter().filter(move |&it| self.lack_for(it).is_none())
    }

    pub fn ineffective_mistakes(self) -> impl Iterator<Item = (Mistake, MissingPart)> {
        self.mistakes.iter().filter_map(move |it| Some((it, self.lack_for(it)?)))
    }

    fn lack_for(&self, mistake: Mistake) -> Option<MissingPart> {
        let rules = self.rules();
        match mistake.rule() {
            Rule::Key(_) if rules.store.is_none() => Some(MissingPart::Visited),
            Rule::Marks(_) if !rules.recurses => Some(MissingPart::Recursion),
            Rule::Take(_) if rules.recurses => Some(MissingPart::Queue),
            Rule::Limit(_) if self.limit() == Limit::None => Some(MissingPart::Limit),
            Rule::Win if rules.play.tilt == TiltRule::PluggedHole => Some(MissingPart::SecondFall),
            _ => None,
        }
    }
}

impl Rules {
    fn with(mut self, rule: Rule) -> Self {
        match rule {
            Rule::Tilt(tilt) => self.play.tilt = tilt,
            Rule::Win => self.play.wins_when_both_fall = true,
            Rule::Loss => self.loss_ends_the_search = true,
            Rule::MustMove => self.needs_red_to_move = true,
            Rule::Key(key) => self.key = key,
            Rule::Marks(store) if self.recurses => self.store = Some(store),
            Rule::Take(take) if !self.recurses => self.take = take,
            Rule::Marks(_) | Rule::Take(_) => {}
            Rule::Limit(rule) => self.limit = rule.change(self.limit),
        }
        self
    }

    #[inline(always)]
    pub fn has_moved(&self, tilt: Tilt) -> bool {
        !self.tells_unmoved_from_seen || if self.needs_red_to_move { tilt.red.moved() } else { tilt.moved() }
    }

    /// A search with no visited set queues such states, and ends when it reaches one.
    #[inline(always)]
    pub fn is_too_deep(&self, depth: u32) -> bool {
        self.limit == Limit::Tilts(depth) && self.store.is_some()
    }

    #[inline(always)]
    pub(super) fn end_after(&self, verdict: Verdict, from: NodeId, toward: Direction) -> Option<End> {
        match verdict {
            Verdict::Won => Some(End::Won { from, toward }),
            Verdict::Lost if self.loss_ends_the_search => Some(End::Aborted),
            _ => None,
        }
    }
}

impl Rule {
    /// Whether both change the same part of a program.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        let is_about_visited = |rule| matches!(rule, Self::Key(_) | Self::Marks(_));
        discriminant(&self) == discriminant(&other) || (is_about_visited(self) && is_about_visited(other))
    }
}

impl LimitRule {
    fn change(self, limit: Limit) -> Limit {
        match (self, limit) {
            (Self::OneMore, Limit::Tilts(most)) => Limit::Tilts(most.saturating_add(1)),
            (Self::OneFewer, Limit::Tilts(most)) => Limit::Tilts(most.saturating_sub(1)),
            (Self::Ignored, _) | (_, Limit::None) => Limit::None,
        }
    }
}
