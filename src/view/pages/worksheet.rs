//! Pages on which to trace a search by hand, and their key.

use itertools::Itertools;
use maud::{Markup, html};

use super::{boards::Boards, page};
use crate::{
    puzzle::{Board, Direction},
    search::{Settings, Verdict},
    timeline::{Ending, Frame},
    view::{
        Line,
        catalogue::say,
        screens::{mistakes::banner, pop::verdict_caption},
        words::{self, short_path},
    },
};

/// On every sheet, so that their number gives nothing away.
pub const ROWS: usize = 14;

pub struct Sheet {
    pub board: Board,
    /// One for each of the first pops.
    pub frames: Vec<Frame>,
    pub ending: Ending,
}

pub fn worksheets(sheets: &[Sheet], settings: Settings, is_the_key: bool) -> String {
    let mut boards = Boards::default();
    let pages =
        sheets.iter().zip(1..).map(|(it, number)| sheet(it, number, settings, is_the_key, &mut boards)).collect_vec();
    let title = if is_the_key { say!("sheets-key") } else { say!("sheets") };
    page(&title, include_str!("worksheet.css"), html! { (boards.definitions()) @for sheet in pages { (sheet) } })
}

fn sheet(
    Sheet { board, frames, ending }: &Sheet,
    number: usize,
    settings: Settings,
    is_the_key: bool,
    boards: &mut Boards,
) -> Markup {
    let (order, limit) = (settings.order(), settings.limit);
    let filled = |line: Line| html! { span.blank { @if is_the_key { (line) } } };
    html! {
        section {
            header {
                h1 { @if is_the_key { (say!("sheet-key", number)) } @else { (say!("sheet", number)) } }
                @if !is_the_key { p { (say!("sheet-name")) span.blank.long {} } }
            }
            .task {
                (boards.of_state(board, board.start()))
                div {
                    p { (say!("sheet-task", start = board.start(), rows = ROWS)) }
                    p { (say!("sheet-verdicts")) }
                    ul {
                        li { (say!("sheet-won")) } li { (say!("sheet-lost")) } li { (say!("sheet-unmoved")) }
                        @if settings.rules().skips_repeats() { li { (say!("sheet-repeat")) } } @else {
                            li { (say!("sheet-seen")) }
                            @if limit.tilts().is_some() { li { (say!("sheet-too-deep", limit)) } }
                        }
                        li { (say!("sheet-queued")) }
                    }
                    @if settings.algorithm != Settings::default().algorithm { p { (say!("sheet-algorithm", algorithm = settings.algorithm)) } }
                    @if let Some(banner) = banner(settings) { p { (banner) } }
                }
            }
            table {
                thead { tr {
                    th.pop { (say!("sheet-pop")) } th { (say!("sheet-state")) }
                    @for direction in order.0 { th { (say!("title-direction", direction)) } }
                    th { (say!("sheet-queue")) }
                } }
                tbody { @for pop in 0..ROWS { tr { th { (pop + 1) } (row(frames.get(pop).filter(|_| is_the_key), order.0)) } } }
            }
            p.answer {
                (say!("sheet-answer")) (filled(words::answer(settings.problem, ending.answer())))
                (say!("sheet-path")) (filled(ending.path().map_or_else(|| say!("sheet-no-path"), |path| Line::plain(short_path(&path)))))
                @if is_the_key && ending.pops > ROWS { (say!("sheet-goes-on", pops = ending.pops)) }
            }
        }
    }
}

fn row(frame: Option<&Frame>, order: [Direction; 4]) -> Markup {
    let Some((frame, taken)) = frame.and_then(|frame| Some((frame, frame.taken.as_ref()?))) else {
        return html! { @for _ in 0..order.len() + 2 { td {} } };
    };
    html! {
        td { b { (say!("title-state", id = taken.node.id)) } br; (words::state(taken.node.state)) }
        @for toward in order {
            td {
                @match taken.tried.iter().find(|it| it.tilt.toward == toward) {
                    Some(tried) => {
                        b { (verdict_caption(tried.reason)) }
                        @if !matches!(tried.reason.verdict(), Verdict::Unmoved | Verdict::Repeat) { br; (words::ends(tried.tilt)) }
                    }
                    None => (say!("not-tried")),
                }
            }
        }
        td.queue { @if frame.tape.queue_length() == 0 { (say!("tape-empty")) } (frame.tape.queue().map(|it| it.node.id).join(" ")) }
    }
}
