//! The one table of commands. Parsing, `help`, Tab, typo hints and `docs/commands.md` all come from it.
//! What each one does is said in the catalogue, as `command-NAME`.

use super::{
    Command, Query, Request, Showing, Travel,
    arguments::{self as args, Needed, Read},
};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub short: &'static [&'static str],
    /// As `help` shows them. Tab goes by them too.
    pub arguments: &'static str,
    pub group: Group,
    /// Its line in the overview of `help`, which it may share.
    pub listed_as: &'static str,
    pub example: &'static str,
    pub replay: Replay,
    pub(super) parse: fn(&str) -> Read,
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Boards,
    ByHand,
    Search,
    Look,
    Learn,
}

/// Whether a command is run again, once it has run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Replay {
    /// `save script` writes it.
    Saved,
    /// It is saved, and Enter does it again.
    Repeats,
    /// A saved script touches no file, and asks no questions. What such a command ran is saved instead.
    Unsaved,
}

/// Groups hold the lines of the overview, and those hold the commands. A command is
/// `name [short forms] arguments, example, replay => how to read it`.
macro_rules! table {
    ($($group:ident { $($listed_as:literal {
        $($name:literal $short:tt $arguments:literal, $example:literal, $replay:ident => $parse:expr;)*
    })* })*) => {
        &[$($($(Spec {
            name: $name,
            short: &$short,
            arguments: $arguments,
            group: Group::$group,
            listed_as: $listed_as,
            example: $example,
            replay: Replay::$replay,
            parse: $parse,
        },)*)*)*]
    };
}

pub const TABLE: &[Spec] = table! {
    Boards {
        "puzzles" {
            "puzzles" [] "", "puzzles", Saved => |text| args::nothing(text, Command::Puzzles);
        }
        "load NAME" {
            "load" [] "BOARD [N]", "load blocker", Saved => args::load;
        }
        "new, put" {
            "new" [] "N M", "new 5 7", Saved => |text| Ok(Command::New(args::required(text, Needed::Size)?.parse()?));
            "put" [] "CELL R,C", "put # 2,3", Saved => args::put;
        }
        "save, source" {
            "save" [] "[script] FILE", "save mine.txt", Unsaved => args::save;
            "source" [] "FILE", "source talk.txt", Unsaved => |text| args::file(text).map(Command::Source);
        }
        "pause, text" {
            "pause" [] "", "pause", Saved => |text| args::nothing(text, Command::Pause);
            "text" [] "", "text", Saved => |text| args::nothing(text, Command::Text);
        }
    }
    ByHand {
        "u d l r, tilt" {
            "tilt" [] "DIRECTIONS", "tilt ldru", Saved
                => |text| Ok(Command::Tilt(args::required(text, Needed::Direction)?.parse()?));
        }
        "undo, redo" {
            "undo" [] "[edit]", "undo", Saved => args::undo;
            "redo" [] "", "redo", Saved => |text| args::nothing(text, Command::Redo);
        }
        "reset" {
            "reset" [] "", "reset", Saved => |text| args::nothing(text, Command::Reset);
        }
        "peek, order" {
            "peek" [] "", "peek", Saved => |text| args::nothing(text, Command::Peek);
            "order" [] "DIRECTION", "order left", Saved
                => |text| Ok(Command::Order(args::required(text, Needed::Direction)?.parse()?));
        }
        "hint, solve" {
            "hint" [] "", "hint", Saved => |text| args::nothing(text, Command::Hint);
            "solve" [] "[all]", "solve", Saved => args::solve;
        }
    }
    Search {
        "step, substep" {
            "step" ["s"] "[N]", "step 3", Repeats => |text| Ok(Command::Travel(Travel::Step(args::count(text)?)));
            "substep" ["si"] "", "substep", Repeats => |text| args::nothing(text, Command::Travel(Travel::Substep));
        }
        "level, continue" {
            "level" [] "", "level", Repeats => |text| args::nothing(text, Command::Travel(Travel::Level));
            "continue" ["c"] "", "continue", Repeats => |text| args::nothing(text, Command::Travel(Travel::Continue));
        }
        "back" {
            "back" [] "[N]", "back 2", Repeats => |text| Ok(Command::Travel(Travel::Back(args::count(text)?)));
        }
        "goto N, restart" {
            "goto" [] "N", "goto 4", Saved => |text| Ok(Command::Travel(Travel::Goto(args::number(text, 0)?)));
            "restart" [] "[here]", "restart here", Saved => args::restart;
        }
        "break, delete" {
            "break" [] "[CONDITION]", "break depth 2 and queue 3", Saved => args::breakpoint;
            "delete" [] "[N]", "delete 1", Saved => |text| args::optional_number(text).map(Command::Delete);
        }
        "reverse-continue" {
            "reverse-continue" ["rc"] "", "rc", Repeats
                => |text| args::nothing(text, Command::Travel(Travel::ReverseContinue));
        }
        "set, compare" {
            "set" [] "[NAME VALUE]", "set limit none", Saved => args::set;
            "compare" [] "", "compare", Saved => |text| args::nothing(text, Command::Compare);
        }
    }
    Look {
        "board, path, wave" {
            "board" [] "", "board", Saved => |text| args::nothing(text, Command::Query(Query::Board));
            "path" ["bt"] "", "path", Saved => |text| args::nothing(text, Command::Query(Query::Path));
            "wave" [] "", "wave", Saved => |text| args::nothing(text, Command::Query(Query::Wave));
        }
        "queue [boards]" {
            "queue" [] "[boards [all]]", "queue boards", Saved
                => |text| args::list(text, Query::Queue, "boards", Query::QueueBoards);
        }
        "visited [grid]" {
            "visited" [] "[grid [all]]", "visited grid", Saved
                => |text| args::list(text, Query::Visited, "grid", Query::VisitedGrid);
        }
        "map, tree, graph" {
            "map" [] "", "map", Saved => |text| args::nothing(text, Command::Query(Query::Map));
            "tree" [] "", "tree", Saved => |text| args::nothing(text, Command::Query(Query::Tree));
            "graph" [] "", "graph", Saved => |text| args::nothing(text, Command::Query(Query::Graph));
        }
        "list, print, dump" {
            "list" [] "[N]", "list", Saved => args::listing;
            "print" [] "NAME", "print dist", Unsaved => args::print;
            "dump" [] "", "dump", Saved => |text| args::nothing(text, Command::Query(Query::Dump));
        }
        "why N, why up" {
            "why" [] "DIRECTION or STATE [all]", "why 1", Saved => args::why;
        }
        "watch, output" {
            "watch" [] "", "watch", Unsaved => |text| args::nothing(text, Command::Request(Request::Watch));
            "output" [] "", "output", Unsaved => |text| args::nothing(text, Command::Show(Showing::Output));
        }
        "notes, moves" {
            "notes" [] "", "notes", Unsaved => |text| args::nothing(text, Command::Show(Showing::Notes));
            "moves" [] "", "moves", Unsaved => |text| args::nothing(text, Command::Show(Showing::Moves));
        }
        "mistakes, diverge" {
            "mistakes" [] "[NAME]", "mistakes red-first", Saved => args::mistakes;
            "diverge" [] "", "diverge", Saved => |text| args::nothing(text, Command::Diverge);
        }
    }
    Learn {
        "lesson, copy" {
            "lesson" [] "[N [PAGE] or resume]", "lesson 1", Unsaved => args::lesson;
            "copy" [] "PROGRAM", "copy starter.py", Unsaved => args::copy;
        }
        "predict" {
            "predict" [] "[N or search]", "predict 4", Unsaved => args::predict;
        }
        "check, debug" {
            "check" [] "", "check", Unsaved => |text| args::nothing(text, Command::Request(Request::Check));
            "debug" [] "", "debug", Unsaved => |text| args::nothing(text, Command::Request(Request::Debug));
        }
        "next, stop" {
            "next" ["skip"] "", "next", Unsaved => |text| args::nothing(text, Command::Next);
            "stop" [] "", "stop", Unsaved => |text| args::nothing(text, Command::Stop);
        }
        "help, quit" {
            "help" ["?"] "[COMMAND]", "help step", Unsaved => args::help;
            "quit" ["exit"] "", "quit", Unsaved => |text| args::nothing(text, Command::Request(Request::Quit));
        }
    }
};
