//! `why`: how a state was reached, and each time that it was met again.

use crate::{
    search::{
        NodeId, Snapshot, Verdict,
        why::{Meeting, Story},
    },
    view::{
        draw::{Panel, Picture, panels},
        page::Page,
        text::Line,
        words::{self, count, short_path},
    },
};

pub fn why<'a>(page: &mut Page<'a>, now: Snapshot<'a>, story: &Story) {
    let (nodes, state) = (now.search.nodes(), story.state);
    let mut shown =
        vec![Panel::new(story.id.map_or(String::new(), |id| format!("state {id}")), Picture::of_state(state))];
    let mut facts = Vec::new();
    match story.id {
        None if story.meetings.is_empty() => page.say(format!("The search has not met {state} so far.")),
        None => page.say(format!("The search has met {state}, but has not queued it.")),
        Some(id) => {
            page.say(format!("**State {id}** is {state}, at depth {}.", now.node(id).depth));
            facts.push(match nodes.parent(id).zip(nodes.direction(id)) {
                None => "It is the start, so it was in the queue before pop 1.".into(),
                Some((parent, toward)) => {
                    let tilt = now.search.rules().game.tilt(now.search.board(), now.node(parent).state, toward);
                    shown = vec![
                        super::pop::state_panel(parent, now),
                        Panel::new(format_args!("{toward}: state {id}"), Picture::of_tilt(tilt))
                            .caption(words::state(state)),
                    ];
                    let (pop, path) = (nodes.queued_by(id), short_path(&nodes.path(id)));
                    format!(
                        "Pop {pop} queued it, by tilting {toward} from its parent, state {parent}. Its path is {path}."
                    )
                }
            });
            facts.push(fate(now, id));
        }
    }
    page.blank();
    page.extend(panels(now.search.board(), &shown, page.tight_room().less(facts.len() + 3)));
    page.blank();
    facts.into_iter().for_each(|fact| page.say(fact));
    match (story.meetings.len(), story.id) {
        (0, None) => {}
        (0, Some(_)) => page.say("No other tilt has led to it so far."),
        (times, id) => {
            page.say(format!("It was met{} {}:", if id.is_some() { " again," } else { "" }, count(times, "time")));
            let meetings = story.meetings.clone();
            page.long_list(meetings.into_iter().map(move |it| meeting(now, it)));
        }
    }
}

fn fate(now: Snapshot, id: NodeId) -> String {
    match (1..=now.moment.current_pop()).find(|&pop| now.search.nodes().taken_by(pop).id == id) {
        Some(pop) => format!("Pop {pop} took it."),
        None if now.next_out() == Some(id) => "It is in the queue, and will be taken next.".into(),
        None => {
            format!("It is in the queue, behind {}.", count(now.queue().take_while(|&it| it != id).count(), "state"))
        }
    }
}

fn meeting(now: Snapshot, Meeting { pop, trial }: Meeting) -> Line {
    let from = now.search.nodes().taken_by(pop).id;
    let outcome = match (trial.verdict, trial.queued_as()) {
        (_, Some(id)) => format!(", as state {id}"),
        (Verdict::Seen, _) => ", so not queued".into(),
        (Verdict::TooDeep, _) => ": no tilt would be left to win with".into(),
        _ => String::new(),
    };
    let place = Line::plain(format_args!("  pop {pop}, {} from state {from}: ", trial.tilt.toward));
    place.then(words::verdict(trial.verdict)).then(Line::plain(outcome))
}
