//! The one table of commands. Parsing, `help`, Tab, typo hints and `docs/commands.md` all come from it.
//! What each one does is said in the catalogue, as `command-NAME`.

use super::{
    Command,
    OnARecording::{Moves, Notes, Output},
    Query, Travel,
    arguments::{self as args, Needed, Read},
};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub short: &'static [&'static str],
    pub arguments: &'static str,
    pub group: Group,
    /// Its line in the overview of `help`, which it may share.
    pub listed_as: &'static str,
    pub example: &'static str,
    pub replay: Replay,
    pub(super) offers: TabOffers,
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

/// What Tab offers after the command.
#[derive(Clone, Copy, Debug)]
pub(super) enum TabOffers {
    Nothing,
    /// The word that asks for a picture, and then `all`.
    Picture(&'static str),
    Board,
    File,
    Save,
    Piece,
    Direction,
    Word(&'static str),
    Program,
    Condition,
    Setting,
    Mistake,
    Lesson,
    Topic,
}

/// Groups hold the lines of the overview, and those hold the commands. A command is
/// `name [short forms] arguments, what Tab offers, example, replay => how to read it`.
macro_rules! table {
    ($($group:ident { $($listed_as:literal {
        $($name:literal $short:tt $arguments:literal, $offers:ident $(($word:literal))?, $example:literal, $replay:ident => $parse:expr;)*
    })* })*) => {
        &[$($($(Spec {
            name: $name,
            short: &$short,
            arguments: $arguments,
            group: Group::$group,
            listed_as: $listed_as,
            example: $example,
            replay: Replay::$replay,
            offers: TabOffers::$offers $(($word))?,
            parse: $parse,
        },)*)*)*]
    };
}

pub const TABLE: &[Spec] = table! {
    Boards {
        "puzzles" {
            "puzzles" [] "", Nothing, "puzzles", Saved => |text| args::nothing(text, Command::Puzzles);
        }
        "load NAME" {
            "load" [] "BOARD [N]", Board, "load blocker", Saved => args::load;
        }
        "new, put" {
            "new" [] "N M", Nothing, "new 5 7", Saved
                => |text| Ok(Command::New(args::required(text, Needed::Size)?.parse()?));
            "put" [] "CELL R,C", Piece, "put # 2,3", Saved => args::put;
        }
        "save, source" {
            "save" [] "[script] FILE", Save, "save mine.txt", Unsaved => args::save;
            "source" [] "FILE", File, "source talk.txt", Unsaved => |text| args::file(text).map(Command::Source);
        }
        "pause, text" {
            "pause" [] "", Nothing, "pause", Saved => |text| args::nothing(text, Command::Pause);
            "text" [] "", Nothing, "text", Saved => |text| args::nothing(text, Command::Text);
        }
    }
    ByHand {
        "u d l r, tilt" {
            "tilt" [] "DIRECTIONS", Direction, "tilt ldru", Saved
                => |text| Ok(Command::Tilt(args::required(text, Needed::Direction)?.parse()?));
        }
        "undo, redo" {
            "undo" [] "[edit]", Word("edit"), "undo", Saved => args::undo;
            "redo" [] "", Nothing, "redo", Saved => |text| args::nothing(text, Command::Redo);
        }
        "reset" {
            "reset" [] "", Nothing, "reset", Saved => |text| args::nothing(text, Command::Reset);
        }
        "peek, order" {
            "peek" [] "", Nothing, "peek", Saved => |text| args::nothing(text, Command::Peek);
            "order" [] "DIRECTION", Direction, "order left", Saved
                => |text| Ok(Command::Order(args::required(text, Needed::Direction)?.parse()?));
        }
        "hint, solve" {
            "hint" [] "", Nothing, "hint", Saved => |text| args::nothing(text, Command::Hint);
            "solve" [] "[all]", Word("all"), "solve", Saved => args::solve;
        }
    }
    Search {
        "step, substep" {
            "step" ["s"] "[N]", Nothing, "step 3", Repeats
                => |text| Ok(Command::Travel(Travel::Step(args::optional_number(text)?.unwrap_or(1))));
            "substep" ["si"] "", Nothing, "substep", Repeats
                => |text| args::nothing(text, Command::Travel(Travel::Substep));
        }
        "level, continue" {
            "level" [] "", Nothing, "level", Repeats => |text| args::nothing(text, Command::Travel(Travel::Level));
            "continue" ["c"] "", Nothing, "continue", Repeats
                => |text| args::nothing(text, Command::Travel(Travel::Continue));
        }
        "back" {
            "back" [] "[N]", Nothing, "back 2", Repeats
                => |text| Ok(Command::Travel(Travel::Back(args::optional_number(text)?.unwrap_or(1))));
        }
        "goto N, restart" {
            "goto" [] "N", Nothing, "goto 4", Saved
                => |text| Ok(Command::Travel(Travel::Goto(args::number(text, 0)?)));
            "restart" [] "[here]", Word("here"), "restart here", Saved => args::restart;
        }
        "break, delete" {
            "break" [] "[CONDITION]", Condition, "break depth 2 and lost", Saved => args::breakpoint;
            "delete" [] "[N]", Nothing, "delete 1", Saved => |text| args::optional_number(text).map(Command::Delete);
        }
        "reverse-continue" {
            "reverse-continue" ["rc"] "", Nothing, "rc", Repeats
                => |text| args::nothing(text, Command::Travel(Travel::ReverseContinue));
        }
        "set, compare" {
            "set" [] "[NAME VALUE]", Setting, "set limit none", Saved => args::set;
            "compare" [] "", Nothing, "compare", Saved => |text| args::nothing(text, Command::Compare);
        }
    }
    Look {
        "board, path, wave" {
            "board" [] "", Nothing, "board", Saved => |text| args::nothing(text, Command::Query(Query::Board));
            "path" ["bt"] "", Nothing, "path", Saved => |text| args::nothing(text, Command::Query(Query::Path));
            "wave" [] "", Nothing, "wave", Saved => |text| args::nothing(text, Command::Query(Query::Wave));
        }
        "queue [boards]" {
            "queue" [] "[boards [all]]", Picture("boards"), "queue boards", Saved
                => |text| args::list(text, Query::Queue, "boards", Query::QueueBoards);
        }
        "visited [grid]" {
            "visited" [] "[grid [all]]", Picture("grid"), "visited grid", Saved
                => |text| args::list(text, Query::Visited, "grid", Query::VisitedGrid);
        }
        "map, tree, graph" {
            "map" [] "", Nothing, "map", Saved => |text| args::nothing(text, Command::Query(Query::Map));
            "tree" [] "", Nothing, "tree", Saved => |text| args::nothing(text, Command::Query(Query::Tree));
            "graph" [] "", Nothing, "graph", Saved => |text| args::nothing(text, Command::Query(Query::Graph));
        }
        "list, print, dump" {
            "list" [] "", Nothing, "list", Saved => |text| args::nothing(text, Command::Query(Query::List));
            "print" [] "NAME", Nothing, "print dist", Unsaved => args::print;
            "dump" [] "", Nothing, "dump", Saved => |text| args::nothing(text, Command::Query(Query::Dump));
        }
        "why N, why up" {
            "why" [] "DIRECTION or STATE [all]", Direction, "why 1", Saved => args::why;
        }
        "watch, output" {
            "watch" [] "", Nothing, "watch", Unsaved => |text| args::nothing(text, Command::Watch);
            "output" [] "", Nothing, "output", Unsaved => |text| args::nothing(text, Command::OnARecording(Output));
        }
        "notes, moves" {
            "notes" [] "", Nothing, "notes", Unsaved => |text| args::nothing(text, Command::OnARecording(Notes));
            "moves" [] "", Nothing, "moves", Unsaved => |text| args::nothing(text, Command::OnARecording(Moves));
        }
        "mistakes, diverge" {
            "mistakes" [] "[NAME]", Mistake, "mistakes red-first", Saved => args::mistakes;
            "diverge" [] "", Nothing, "diverge", Saved => |text| args::nothing(text, Command::Diverge);
        }
    }
    Learn {
        "lesson, copy" {
            "lesson" [] "[N [PAGE] or resume]", Lesson, "lesson 1", Unsaved => args::lesson;
            "copy" [] "PROGRAM", Program, "copy starter.py", Unsaved => args::copy;
        }
        "predict" {
            "predict" [] "[N or search]", Word("search"), "predict 4", Unsaved => args::predict;
        }
        "check, debug" {
            "check" [] "", Nothing, "check", Unsaved => |text| args::nothing(text, Command::Check);
            "debug" [] "", Nothing, "debug", Unsaved => |text| args::nothing(text, Command::Debug);
        }
        "next, stop" {
            "next" ["skip"] "", Nothing, "next", Unsaved => |text| args::nothing(text, Command::Next);
            "stop" [] "", Nothing, "stop", Unsaved => |text| args::nothing(text, Command::Stop);
        }
        "help, quit" {
            "help" ["?"] "[COMMAND]", Topic, "help step", Unsaved => args::help;
            "quit" ["exit"] "", Nothing, "quit", Unsaved => |text| args::nothing(text, Command::Quit);
        }
    }
};
