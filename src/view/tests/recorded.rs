//! The screens on a learner's own search.

use itertools::Itertools;
use maud::Render;
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use super::{check_fits, lines, screen};
use crate::{
    judge::{
        debug::{Finding, Sample},
        tests::{
            debugging::{BOTH_WAYS, PLANTED, Seen, found},
            student::{Bug, Style},
        },
    },
    puzzle::{Board, Cell, State, testing::*},
    recording::{Act, Event, Form, Recording},
    session::{Error, Reply, Request, testing::Repl},
    timeline::reading::{Cells, Reading, moves::moves},
    view::{
        blocks::{Block, Extras, Panel},
        catalogue::say,
        drawn::{Cards, Picture},
        html::Canvas,
        screens::{self, report},
        terminal::Room,
    },
};

const TOUR: &str = "step;back;si;si;map;why up;why left;why 1;queue boards;step 3;map;tree;queue;list;level;why down;\
    board;path;peek;rc;continue;back;why 1;step;diverge;goto 0";

/// Gives the first screen.
fn open(finding: Finding) -> (Repl, String) {
    let mut repl = Repl::on("intro");
    let reply = repl.session.examine(finding);
    let first = lines(&reply, &repl, Room::STANDARD).join("\n");
    (repl, first)
}

/// Each `R(1,2) B(3,4)`.
fn states_named(screen: &str) -> Vec<State> {
    let state = |after_r: &str| {
        let (red, blue) = after_r.split_once(") B(")?;
        let cell =
            |text: &str| Some(Cell::new(text.split_once(',')?.0.parse().ok()?, text.split_once(',')?.1.parse().ok()?));
        Some(State { red: cell(red)?, blue: cell(blue.split_once(')')?.0)? })
    };
    screen.split("R(").filter_map(state).collect()
}

fn states_drawn(block: &Block) -> Vec<State> {
    let state = |picture: &Picture| {
        let [red, blue] = [0, 1].map(|it| picture.marbles[it].1).map(|it| Cell::new(it.row as u8, it.column as u8));
        State { red, blue }
    };
    let pictured = |panels: &[Panel]| {
        let unlabelled = panels.iter().filter(|it| !it.title.to_string().starts_with("by rule:"));
        unlabelled.filter_map(Panel::picture).map(state).collect()
    };
    let listed = |cards: &Cards| cards.tape.states.iter().map(|it| state(&(cards.picture)(it.node.id))).collect();
    match block {
        Block::Position(position) => vec![state(&position.picture)],
        Block::Boards(_, panels) => pictured(panels),
        Block::Series(series, _) => pictured(&series.panels(usize::MAX)),
        Block::Tape(cards) | Block::Tree(cards) | Block::Extras(Extras { cards, .. }) => listed(cards),
        Block::Map(maps) => maps.iter().flat_map(|it| listed(&it.cards)).collect(),
        _ => Vec::new(),
    }
}

/// What the events say of the moment before the take that follows a pop. It shares no code with the timeline.
#[derive(Default)]
struct Truth {
    taken: Vec<State>,
    waiting: Vec<State>,
    open: Vec<State>,
}

impl Truth {
    fn after(pop: usize, recording: &Recording<Cells>) -> Self {
        let (mut truth, mut open) = (Self::default(), Vec::new());
        for (act, state) in recording.events.iter().filter_map(|it| Some((it.act, it.state.state()?))) {
            match act {
                Act::Put => truth.waiting.push(state),
                Act::Return => _ = open.pop(),
                // A queue that is made with the start in it.
                Act::Take if pop == 0 && truth.waiting.is_empty() => return Self { waiting: vec![state], ..truth },
                _ if truth.taken.len() == pop => break,
                Act::Take | Act::Call => {
                    _ = truth.waiting.iter().position(|&it| it == state).map(|at| truth.waiting.remove(at));
                    truth.taken.push(state);
                    open.push(state);
                    truth.open.clone_from(&open);
                }
            }
        }
        truth
    }
}

fn check_dump(repl: &mut Repl, sample: &Sample, pop_screen: &str) {
    let scene = repl.session.scene();
    let dump: Value = serde_json::from_str(&screen(repl, "dump")).unwrap();
    let (dump, truth) = (&dump["search"], Truth::after(scene.pop, &sample.recording));
    assert_eq!((&dump["taken"], &dump["visited"]), (&json!(truth.taken), &json!([])));
    let on_screen = states_named(pop_screen);
    assert!(truth.taken.last().is_none_or(|it| on_screen.contains(it)), "{pop_screen}");
    match sample.history().form {
        Form::Takes => assert_eq!(dump["queue"], json!([])),
        Form::Calls => {
            assert_eq!((&dump["stack"], &dump["queue"]), (&json!(truth.open), &json!([])));
            let newest_first = truth.open.iter().rev().copied().collect_vec();
            assert!(scene.pop == 0 || states_named(&screen(repl, "queue")) == newest_first);
        }
        Form::Queue(_) if dump["pops"] == scene.pop => {
            let sorted =
                |states: &Value| states.as_array().unwrap().iter().map(|it| it.to_string()).sorted().collect_vec();
            assert_eq!(sorted(&dump["queue"]), sorted(&json!(truth.waiting)));
            assert_eq!(json!(states_named(&screen(repl, "queue"))), dump["queue"]);
        }
        Form::Queue(_) => {}
    }
}

/// Every screen fits, every state on it was seen or is said to be by the rules, and `dump` agrees.
fn tour<'a>(repl: &mut Repl, commands: impl IntoIterator<Item = &'a str>) {
    let sample = repl.session.finding().unwrap().sample.clone();
    let start = sample.board().start();
    let seen = sample.recording.events.iter().filter_map(|it| it.state.state()).chain([start]).collect_vec();
    for command in commands {
        let reply = match repl.attempt(command) {
            Err(Error::NoPopYet) if repl.session.scene().pop == 0 => continue,
            Err(Error::GameOver | Error::NotInPlay(_)) if command == "peek" => continue,
            result => result.unwrap_or_else(|error| panic!("`{command}`: {error}")),
        };
        let (scene, wide) = (repl.session.scene(), Room::of_terminal(200, 50));
        let [small, large] = [Room::STANDARD, wide].map(|room| lines(&reply, repl, room).join("\n"));
        let is_a_whole_list = ["tree", "queue", "path"].contains(&command)
            || (sample.history().form == Form::Takes && ["map", "queue boards"].contains(&command));
        if !is_a_whole_list {
            check_fits(&small);
        }
        assert!(!small.is_empty(), "`{command}`");
        let drawn = screens::reply(&reply, &scene).blocks.iter().flat_map(|it| states_drawn(&it.block)).collect_vec();
        let shown = [states_named(&small), states_named(&large), drawn.clone()].concat();
        let is_all_ours = small.starts_with("BY THE RULES");
        let must_be_seen = if small.split_whitespace().join(" ").contains("By the rules") { &drawn } else { &shown };
        assert!(is_all_ours || must_be_seen.iter().all(|it| seen.contains(it)), "`{command}`\n{large}");
        if small.starts_with("Pop ") || small.starts_with("Call ") {
            assert!(shown.iter().all(|it| seen.contains(it)) && large.lines().count() <= wide.height, "{large}");
            check_dump(repl, &sample, &large);
        }
    }
}

#[test]
fn every_finding_fits_gives_both_answers_and_can_be_stepped_through() {
    for ((bug, styles, _), seen) in PLANTED.into_iter().cartesian_product(BOTH_WAYS) {
        let boards = [None, Some(built_in("maze")), Some(built_in("crowd"))];
        for (board, &style) in boards.iter().cartesian_product([styles[0], styles[styles.len() - 1]].iter().dedup()) {
            let finding = found(bug, style, seen, board.as_ref());
            let (got, expected) = (finding.sample.answer().unwrap(), finding.sample.attempt.expected.number);
            let verdict = if got == expected && seen == Seen::Printed {
                say!("right-but-for-its-prints", boards = 1_usize)
            } else if got == expected {
                say!("passed", boards = 1_usize, problem = finding.problem)
            } else {
                say!("debug-wrong-answer", got, expected)
            };
            let page = Canvas::default().screen(report::debug::finding(&finding)).into_string();
            assert!(page.contains(&verdict.render().into_string()) && page.contains("<svg"), "{page}");
            let (mut repl, first) = open(finding);
            check_fits(&first);
            assert!(first.starts_with(&verdict.to_string()), "{first}");
            tour(&mut repl, TOUR.split(';'));
        }
    }
}

#[test]
fn it_opens_at_the_wrong_step_and_diverge_returns_there() {
    let (mut repl, first) = open(found(Bug::WrongOneStepsBack, Style::Usual, Seen::Watched, None));
    assert!(first.split_whitespace().join(" ").contains("The marbles are swapped."), "{first}");
    assert!(first.contains("> 5 q.append(new)"), "{first}");
    let pop = repl.pops();
    assert!(screen(&mut repl, &format!("goto {pop}")).contains("WRONG"));
    assert!(screen(&mut repl, "list").contains("Which lines of your program ran was not seen"));
    assert_eq!((screen(&mut repl, "continue; diverge"), repl.pops()), (first, pop));
    assert!(repl.attempt("visited").is_err() && screen(&mut repl, "set defaults; step").contains("front of the queue"));
}

#[test]
fn a_recursion_has_a_stack_and_printed_lines_have_no_queue() {
    let queue = |style, seen| screen(&mut open(found(Bug::None, style, seen, None)).0, "step 2; queue");
    assert!(queue(Style::Recursive, Seen::Watched).contains("stack   2 open"));
    let (mut repl, _) = open(found(Bug::None, Style::Recursive, Seen::Watched, None));
    for command in ["step 3", "map", "tree", "list", "why 2", "why down"] {
        assert!(!screen(&mut repl, command).contains("queue"), "{command}");
    }
    assert!(queue(Style::Usual, Seen::Printed).contains("Printed lines show only what it takes"));
}

#[test]
fn a_breakpoint_on_what_cannot_be_seen_says_so_and_never_stops() {
    let (mut repl, _) = open(found(Bug::None, Style::Usual, Seen::Watched, Some(&built_in("maze"))));
    assert!(screen(&mut repl, "break repeat").contains("never stops it"));
    assert!(matches!(repl.run("continue"), Reply::EndOfRecording(_)));
}

#[test]
fn a_script_saved_on_their_search_replays_to_the_same_position() {
    for seen in BOTH_WAYS {
        let (mut repl, _) = open(found(Bug::None, Style::Usual, seen, Some(&built_in("maze"))));
        repl.run("step 5; back; map; list; why 2; save script mine.txt");
        let mut replayed = Repl::on("intro");
        replayed.run(&repl.host.files["mine.txt"]);
        assert_eq!((replayed.rows(), replayed.path()), (repl.rows(), repl.path()));
        assert_eq!(replayed.path().is_empty(), seen == Seen::Printed);
    }
}

/// One choice of a program that may do anything.
#[derive(Clone, Copy, Debug)]
struct Whim {
    deed: u8,
    which: usize,
}

/// It mostly goes on by the rules and takes from the front, as events that make no tree are the easy case.
fn events_of(board: &Board, whims: &[Whim], is_a_recursion: bool) -> Vec<Event<Cells>> {
    // As a watcher's numbers are read: (0,0) stands for a marble that has fallen.
    let cell = |cell| Some(cell).filter(|&it| it != Cell::NOWHERE);
    let seen =
        |act, State { red, blue }| Event { act, state: Cells { red: cell(red), blue: cell(blue) }, line: Some(3) };
    let (start, size) = (board.start(), board.size());
    let mut events = vec![seen(if is_a_recursion { Act::Call } else { Act::Take }, start)];
    let (mut held, mut now) = (Vec::from_iter(is_a_recursion.then_some(start)), start);
    for &Whim { deed, which } in whims {
        let any = State { red: size.cell(which % size.area()), blue: size.cell(which / 100 % size.area()) };
        let next = moves(board, now).nth(which % 4).filter(|_| deed > 3).map_or(any, |it| it.after());
        match deed {
            0..20 => {
                events.push(seen(if is_a_recursion { Act::Call } else { Act::Put }, next));
                held.push(next);
            }
            _ if held.is_empty() => {}
            _ if is_a_recursion => events.extend(held.pop().map(|it| seen(Act::Return, it))),
            _ => {
                now = if deed == 20 { any } else { held.remove(if deed == 21 { which % held.len() } else { 0 }) };
                events.push(seen(Act::Take, now));
            }
        }
        now = if is_a_recursion { held.last().copied().unwrap_or(start) } else { now };
    }
    events
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_program_does_every_state_shown_was_seen_or_is_labelled_and_dump_agrees(
        whims in vec((0..36u8, 0..10_000usize).prop_map(|(deed, which)| Whim { deed, which }), 0..60),
        (is_a_recursion, has_puts) in (any::<bool>(), prop::bool::weighted(0.8)),
        puzzle in select(vec!["intro", "crowd"]),
        commands in vec(select(TOUR.split(';').collect_vec()), 20),
    ) {
        let mut finding = found(Bug::None, Style::Usual, Seen::Watched, Some(&built_in(puzzle)));
        let sample = &mut finding.sample;
        sample.recording = Recording { events: events_of(sample.board(), &whims, is_a_recursion), has_puts };
        sample.reading = Reading::new(sample.board(), &sample.recording);
        tour(&mut open(finding).0, TOUR.split(';').chain(commands));
    }
}

#[test]
fn a_hint_after_a_failed_check_is_about_the_program_until_the_board_changes() {
    let mut repl = Repl::on("intro");
    repl.session.open_a_failure(&built_in("maze"), Default::default());
    assert!(matches!(repl.run("hint"), Reply::Request(Request::Debug)));
    assert!(matches!(repl.run("load intro; hint"), Reply::Hint(_)));
}
