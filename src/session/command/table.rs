//! The one table of commands. Parsing, `help`, Tab, typo hints and `docs/commands.md` all come from it.

use super::{
    Command, Look, Travel,
    arguments::{self as args, Needed, Read},
};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub short: &'static [&'static str],
    pub arguments: &'static str,
    pub group: Group,
    pub does: &'static str,
    pub example: &'static str,
    pub(super) takes: Takes,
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

/// What Tab offers after the command.
#[derive(Clone, Copy, Debug)]
pub(super) enum Takes {
    Nothing,
    Board,
    File,
    Save,
    Piece,
    Direction,
    Here,
    Condition,
    Setting,
    Mistake,
    Lesson,
    Topic,
}

/// A row is `name [short forms] arguments, what Tab offers, example, what it does => how to read it`.
macro_rules! table {
    ($($group:ident {
        $($name:literal $short:tt $arguments:literal, $takes:ident, $example:literal, $does:literal => $parse:expr;)*
    })*) => {
        &[$($(Spec {
            name: $name,
            short: &$short,
            arguments: $arguments,
            group: Group::$group,
            does: $does,
            example: $example,
            takes: Takes::$takes,
            parse: $parse,
        },)*)*]
    };
}

pub const TABLE: &[Spec] = table! {
    Boards {
        "load" [] "BOARD [N]", Board, "load blocker",
            "Loads a built-in puzzle, or the Nth board of a file. To load a board from the clipboard, paste it \
            with no command."
            => args::load;
        "puzzles" [] "", Nothing, "puzzles",
            "Lists the built-in puzzles."
            => |text| args::nothing(text, Command::Puzzles);
        "new" [] "N M", Nothing, "new 5 7",
            "Makes an open board of N rows and M columns, to edit with `put`."
            => |text| Ok(Command::New(args::required(text, Needed::Size)?.parse()?));
        "put" [] "CELL R,C", Piece, "put # 2,3",
            "Puts a wall `#`, floor `.`, the hole `O`, red `R` or blue `B` at row R, column C of the start, and \
            restarts the search."
            => args::put;
        "save" [] "[script] FILE", Save, "save mine.txt",
            "Writes the board to a file. With `script`, writes everything done so far, for `source`. It replaces \
            a file only if you add `--force`."
            => args::save;
        "source" [] "FILE", File, "source talk.txt",
            "Runs the commands in a file."
            => |text| args::file(text).map(Command::Source);
        "pause" [] "", Nothing, "pause",
            "In a script run at a terminal, waits until you press Enter. You can type other commands meanwhile."
            => |text| args::nothing(text, Command::Pause);
    }
    ByHand {
        "tilt" [] "DIRECTIONS", Direction, "tilt ldru",
            "Tilts the board. The word `tilt` can be left out: `u`, `down` and `ldru` all work. A word stops at a \
            win or a loss."
            => |text| Ok(Command::Tilt(args::required(text, Needed::Direction)?.parse()?));
        "undo" [] "", Nothing, "undo",
            "Takes back the last tilt."
            => |text| args::nothing(text, Command::Undo);
        "redo" [] "", Nothing, "redo",
            "Makes the tilt that `undo` took back."
            => |text| args::nothing(text, Command::Redo);
        "reset" [] "", Nothing, "reset",
            "Puts the marbles back at the start. The search stays where it is."
            => |text| args::nothing(text, Command::Reset);
        "peek" [] "", Nothing, "peek",
            "Shows the four tilts side by side, without making one."
            => |text| args::nothing(text, Command::Peek);
        "order" [] "DIRECTION", Direction, "order left",
            "Works out which marble moves first in three ways, and shows what the wrong order would give."
            => |text| Ok(Command::Order(args::required(text, Needed::Direction)?.parse()?));
        "hint" [] "", Nothing, "hint",
            "Gives the next tilt of a shortest win from here."
            => |text| args::nothing(text, Command::Hint);
        "solve" [] "", Nothing, "solve",
            "Shows a whole shortest win from here, even one that is over the limit."
            => |text| args::nothing(text, Command::Solve);
    }
    Search {
        "step" ["s"] "[N]", Nothing, "step 3",
            "Runs one pop, or N pops. A pop takes one state from the queue and tries its four tilts."
            => |text| Ok(Command::Travel(Travel::Step(args::optional_number(text)?.unwrap_or(1))));
        "substep" ["si"] "", Nothing, "substep",
            "Runs one part of a pop: first the take, then each tilt. The class can guess what comes next."
            => |text| args::nothing(text, Command::Travel(Travel::Substep));
        "level" [] "", Nothing, "level",
            "Runs to the last pop at the depth of the next state."
            => |text| args::nothing(text, Command::Travel(Travel::Level));
        "continue" ["c"] "", Nothing, "continue",
            "Runs to the next breakpoint, or to the end of the search."
            => |text| args::nothing(text, Command::Travel(Travel::Continue));
        "back" [] "[N]", Nothing, "back 2",
            "Goes back one pop, or N pops."
            => |text| Ok(Command::Travel(Travel::Back(args::optional_number(text)?.unwrap_or(1))));
        "reverse-continue" ["rc"] "", Nothing, "rc",
            "Goes back to an earlier breakpoint, or to pop 0."
            => |text| args::nothing(text, Command::Travel(Travel::ReverseContinue));
        "goto" [] "N", Nothing, "goto 4",
            "Goes to just after pop N, forwards or back."
            => |text| Ok(Command::Travel(Travel::Goto(args::number(text, 0)?)));
        "restart" [] "[here]", Here, "restart here",
            "Goes to pop 0. With `here`, the position on screen becomes the start."
            => args::restart;
        "break" [] "[CONDITION]", Condition, "break depth 2 and lost",
            "Makes `continue` and `rc` stop after a pop that fits: `depth 3`, `red 2,1` or `blue 4,4` for the \
            state taken, a verdict such as `lost` for any of its tilts, `queue 10` for at least 10 states left \
            in the queue. Join them with `and`. Alone, it lists the breakpoints."
            => args::breakpoint;
        "delete" [] "[N]", Nothing, "delete 1",
            "Removes breakpoint N, or all of them. Loading a board removes them too."
            => |text| args::optional_number(text).map(Command::Delete);
        "set" [] "[NAME VALUE]", Setting, "set limit none",
            "Changes `algorithm`, `order`, `limit`, `max-states` or `mistake`, and restarts the search. Mistakes \
            add up until `set mistake none`. `set defaults` puts everything back. Alone, it lists the settings."
            => args::set;
    }
    Look {
        "board" [] "", Nothing, "board",
            "Shows the board as it is now."
            => |text| args::nothing(text, Command::Look(Look::Board));
        "queue" [] "", Nothing, "queue",
            "Shows the whole queue, front first."
            => |text| args::nothing(text, Command::Look(Look::Queue));
        "visited" [] "", Nothing, "visited",
            "Shows the whole visited set, in the order in which it was marked."
            => |text| args::nothing(text, Command::Look(Look::Visited));
        "path" ["bt"] "", Nothing, "path",
            "Shows each tilt from the start to the position on screen."
            => |text| args::nothing(text, Command::Look(Look::Path));
        "tree" [] "", Nothing, "tree",
            "Shows the search so far as a tree, with the queue and the current path marked."
            => |text| args::nothing(text, Command::Look(Look::Tree));
        "list" [] "", Nothing, "list",
            "Shows the algorithm as pseudo-code, with the current line marked."
            => |text| args::nothing(text, Command::Look(Look::List));
        "why" [] "STATE", Nothing, "why 1",
            "Says how a state was reached, and each time that it was met again. Give its number, or red's cell \
            and then blue's, like `why 2,4 2,5`."
            => args::why;
        "compare" [] "", Nothing, "compare",
            "Runs the three algorithms on this board, and shows what each one costs."
            => |text| args::nothing(text, Command::Compare);
        "mistakes" [] "[NAME]", Mistake, "mistakes red-first",
            "Lists the bugs that `set mistake` can switch on. With a name, shows that bug in code, and its fix."
            => args::mistakes;
        "diverge" [] "", Nothing, "diverge",
            "Goes to the first pop that the mistakes change, and shows it with and without them."
            => |text| args::nothing(text, Command::Diverge);
        "dump" [] "", Nothing, "dump",
            "Prints the board, the position and the search as one line of JSON."
            => |text| args::nothing(text, Command::Look(Look::Dump));
    }
    Learn {
        "lesson" [] "[N]", Lesson, "lesson 1",
            "Starts lesson N. Alone, it returns to the lesson that you are in, or lists them all."
            => |text| args::optional_number(text).map(Command::Lesson);
        "predict" [] "[N]", Nothing, "predict 4",
            "Asks 6 questions, or N, about what the search does next, and gives a score."
            => args::predict;
        "next" ["skip"] "", Nothing, "next",
            "Goes on in a lesson, a quiz or a paused script. It skips a question, or types a command for you."
            => |text| args::nothing(text, Command::Next);
        "stop" [] "", Nothing, "stop",
            "Leaves a lesson, a quiz or a paused script."
            => |text| args::nothing(text, Command::Stop);
        "help" ["?"] "[COMMAND]", Topic, "help step",
            "Lists the commands, or explains one. `help words` explains the words on the screens, and `help keys` \
            the keys."
            => args::help;
        "quit" ["exit"] "", Nothing, "quit",
            "Leaves marbles."
            => |text| args::nothing(text, Command::Quit);
    }
};
