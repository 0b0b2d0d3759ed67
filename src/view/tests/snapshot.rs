//! The picture of any program's search, drawn from small searches that are run here.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::view::{
    Line, Screen,
    blocks::{Block, Code, CodeLine},
    drawn::{Cell, Size, figure::*},
    html::Canvas,
    layout::{figure::window_of, window::pieces},
    terminal::{Room, at_the_prompt},
    text::{Look, Tag},
};

/// A BFS after some pops. Each state has its place in the order, its depth, and the place of its parent.
#[derive(Clone)]
struct Wave {
    order: Vec<i64>,
    found: HashMap<i64, (usize, u32, Option<usize>)>,
    taken: usize,
}

impl Wave {
    fn of(start: i64, pops: usize, next: impl Fn(i64) -> Vec<i64>) -> Self {
        let mut wave = Self { order: vec![start], found: HashMap::from([(start, (0, 0, None))]), taken: 0 };
        for pop in 0..pops {
            let Some(&state) = wave.order.get(pop) else { break };
            wave.taken = pop;
            for it in next(state) {
                if !wave.found.contains_key(&it) {
                    wave.found.insert(it, (wave.order.len(), wave.found[&state].1 + 1, Some(pop)));
                    wave.order.push(it);
                }
            }
        }
        wave
    }

    fn spot(&self, state: i64) -> Spot {
        let Some(&(place, depth, parent)) = self.found.get(&state) else { return Spot::default() };
        let look = match place.cmp(&self.taken) {
            std::cmp::Ordering::Less => Look::Done,
            std::cmp::Ordering::Equal => Look::Taken,
            _ if parent == Some(self.taken) => Look::New,
            _ => Look::Waiting,
        };
        Spot { text: depth.to_string(), paint: Paint::Reached(look, depth), command: Some(format!("why {place}")) }
    }

    fn pop(self, shape: Shape<'static>, name: impl Fn(i64) -> String + 'static) -> Snapshot<'static> {
        let source = [
            (10, 1, "x, y = q.popleft()", ""),
            (12, 1, "for dx, dy in moves:", ""),
            (14, 2, "if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:", "no"),
            (14, 2, "if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:", "yes"),
            (15, 3, "dist[nx][ny] = dist[x][y] + 1", ""),
            (16, 3, "q.append((nx, ny))", ""),
        ];
        let line = |(number, indent, text, remark): (usize, usize, &str, &str)| CodeLine {
            number,
            indent,
            text: text.into(),
            is_current: number == 16,
            remark: Line::of(Tag::Good, remark),
        };
        let variable = |(name, value): (&str, u8)| Variable {
            name: name.into(),
            value: value.to_string(),
            has_changed: value > 2,
        };
        let count = self.order.len() - self.taken - 1;
        let item = move |index: usize| {
            let state = self.order[self.taken + 1 + index];
            Spot { text: name(state), ..self.spot(state) }
        };
        Snapshot {
            when: None,
            figure: Some(Figure { title: "dist".into(), shape }),
            code: Some(Code(source.map(line).into())),
            variables: [("x", 0), ("y", 2), ("count", 5)].map(variable).into(),
            queues: vec![Queue {
                name: "q".into(),
                ends: ["front", "back"].map(Line::plain),
                count,
                item: Box::new(item),
            }],
        }
    }
}

fn maze(rows: i64, columns: i64, layers: usize, pops: usize) -> Snapshot<'static> {
    let is_wall = move |it: i64| (it / columns * 3 + it % columns * 5) % 7 == 1;
    let wave = Wave::of(0, pops, |it| {
        let near = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(down, right)| (it / columns + down, it % columns + right));
        let inside = near.into_iter().filter(|(row, column)| (0..rows).contains(row) && (0..columns).contains(column));
        inside.map(|(row, column)| row * columns + column).filter(|&it| !is_wall(it)).collect()
    });
    let cell = move |it: i64| Cell { row: (it / columns) as usize, column: (it % columns) as usize };
    let (centre, seen) = (cell(wave.order[wave.taken]), wave.clone());
    let spot = move |layer, Cell { row, column }| match row as i64 * columns + column as i64 {
        it if is_wall(it) => Spot { paint: Paint::Wall, ..Spot::default() },
        it => seen.spot(if layer == 0 { it } else { -1 }),
    };
    let layers = (0..layers).map(|it| if layers == 1 { String::new() } else { format!("dist[{it}]") }).collect();
    let size = Size { rows: rows as usize, columns: columns as usize };
    wave.pop(Shape::Grid(Grid { size, layers, centre: (0, centre), spot: Box::new(spot) }), move |it| {
        format!("({})", cell(it))
    })
}

fn numbers(start: i64, end: i64, pops: usize) -> Snapshot<'static> {
    let wave =
        Wave::of(start, pops, |it| [it - 1, it + 1, 2 * it].into_iter().filter(|it| (0..end).contains(it)).collect());
    let jumps = wave.order.iter().copied().filter(|it| wave.found[it].2 == Some(wave.taken)).collect();
    let (centre, seen) = (wave.order[wave.taken], wave.clone());
    let line = NumberLine { range: 0..end, centre, jumps, spot: Box::new(move |it| seen.spot(it)) };
    wave.pop(Shape::NumberLine(line), |it| it.to_string())
}

fn graph(
    count: i64,
    pairs: &[(i64, i64)],
    is_two_way: bool,
    pops: usize,
    name: fn(i64) -> String,
) -> Snapshot<'static> {
    let next = |it: i64| {
        let back = pairs.iter().filter(|_| is_two_way).map(|&(from, to)| (to, from));
        pairs.iter().copied().chain(back).filter(|pair| pair.0 == it).map(|pair| pair.1).collect()
    };
    let [wave, whole] = [pops, usize::MAX].map(|pops| Wave::of(0, pops, next));
    let order = whole.order.iter().copied().chain(0..count).unique().collect_vec();
    let node = |&it: &i64| Node {
        name: name(it),
        spot: wave.spot(it),
        level: whole.found.get(&it).map_or(usize::MAX, |it| it.1 as usize),
    };
    let place = |state| order.iter().position(|&it| it == state).unwrap();
    let has_put = |from, to| wave.found.get(&to).is_some_and(|it| it.2 == Some(place(from)));
    let edge = |&(from, to): &(i64, i64)| Edge {
        from: place(from),
        to: place(to),
        is_two_way,
        is_followed: has_put(from, to) || (is_two_way && has_put(to, from)),
    };
    let (nodes, edges) = (order.iter().map(node).collect(), pairs.iter().map(edge).collect());
    let network = Network { nodes, edges, centre: Some(wave.taken), left_out: 0 };
    wave.pop(Shape::Network(network), name)
}

const FRIENDS: [(i64, i64); 12] =
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 4), (1, 5), (2, 5), (3, 6), (5, 7), (6, 7), (7, 0), (8, 9)];
const NASTY: &str =
    "<i>\u{1b}[2J\n아주 긴 이름 ❤️❤️❤️ & a name that goes on and on, far past the edge of any terminal's line";

fn letter(node: i64) -> String {
    char::from(b'A' + node as u8).into()
}

fn alone(snapshot: Snapshot) -> Snapshot {
    Snapshot { figure: snapshot.figure, ..Snapshot::default() }
}

/// With a stranger's text wherever there is text, and a centre that is far outside.
fn nasty(mut snapshot: Snapshot<'static>) -> Snapshot<'static> {
    let spot = || Spot { text: NASTY.into(), paint: Paint::Reached(Look::New, u32::MAX), command: Some(NASTY.into()) };
    let figure = snapshot.figure.as_mut().unwrap();
    figure.title = NASTY.into();
    match &mut figure.shape {
        Shape::Grid(grid) => {
            grid.layers.fill(NASTY.into());
            (grid.centre, grid.spot) = ((9, Cell { row: usize::MAX, column: 999 }), Box::new(move |_, _| spot()));
        }
        Shape::NumberLine(line) => {
            let jumps = (0..50).map(|it| i64::MAX - 1000 * it).collect();
            *line = NumberLine { range: i64::MIN..i64::MAX, centre: i64::MIN, jumps, spot: Box::new(move |_| spot()) };
        }
        Shape::Network(network) => {
            for node in &mut network.nodes {
                (node.name, node.spot) = (NASTY.into(), spot());
            }
        }
    }
    for line in &mut snapshot.code.as_mut().unwrap().0 {
        (line.text, line.remark, line.indent) = (NASTY.into(), Line::plain(NASTY), 99 * line.number);
    }
    snapshot.variables =
        (0..99).map(|_| Variable { name: NASTY.into(), value: NASTY.into(), has_changed: true }).collect();
    let queue = &mut snapshot.queues[0];
    (queue.name, queue.count, queue.item) = (NASTY.into(), 1 << 30, Box::new(move |_| spot()));
    snapshot
}

fn empty(shape: Shape<'static>) -> Snapshot<'static> {
    Wave::of(0, 1, |_| Vec::new()).pop(shape, letter)
}

fn samples() -> Vec<Snapshot<'static>> {
    let dense = iproduct!(0..8, 0..8).filter(|(from, to)| from < to).collect_vec();
    let large = (1..60).flat_map(|it| [((it - 1) / 3, it), (it, it * 7 % 60)]).collect_vec();
    let chain = (0..20).tuple_windows().collect_vec();
    let (size, spot) = (Size { rows: 0, columns: 0 }, Box::new(|_, _| Spot::default()));
    vec![
        maze(4, 6, 1, 7),
        maze(1000, 1000, 1, 300),
        maze(4, 6, 2, 7),
        maze(5, 5, 64, 7),
        alone(maze(30, 30, 1, 150)),
        numbers(5, 30, 4),
        numbers(500, 100_001, 1),
        graph(10, &FRIENDS, true, 2, letter),
        graph(8, &FRIENDS[..11], false, 4, |it| format!("station {it}")),
        graph(8, &dense, true, 2, letter),
        graph(60, &large, true, 9, |it| it.to_string()),
        graph(20, &chain, false, 9, letter),
        Snapshot { figure: None, ..numbers(5, 30, 4) },
        nasty(maze(9, 9, 3, 1)),
        nasty(numbers(5, 30, 4)),
        nasty(graph(10, &FRIENDS, true, 2, letter)),
        empty(Shape::Grid(Grid { size, layers: Vec::new(), centre: (0, Cell::default()), spot })),
        empty(Shape::NumberLine(NumberLine {
            range: 0..0,
            centre: 3,
            jumps: vec![3],
            spot: Box::new(|_| Spot::default()),
        })),
        empty(Shape::Network(Network { nodes: Vec::new(), edges: Vec::new(), centre: None, left_out: 0 })),
    ]
}

fn screen(snapshot: Snapshot) -> Screen {
    let mut screen = Screen::default();
    screen.add(Block::Snapshot(snapshot));
    screen
}

fn drawn(snapshot: Snapshot, room: Room) -> Vec<Line> {
    at_the_prompt(screen(snapshot), false, room).collect_vec().split_last().unwrap().1.into()
}

#[track_caller]
fn check_picture(snapshot: Snapshot, expected: &str) {
    let picture = format!("\n{}", drawn(snapshot, Room::STANDARD).iter().join("\n"));
    assert!(picture == expected, "{picture}");
}

#[test]
fn a_grid_stands_beside_the_code() {
    let expected = "
dist                          10 x, y = q.popleft()
   0   1   2   3   4   5      12 for dx, dy in moves:
0  0   1   2   #   .   .      14  if 0 <= nx < n and 0 <= ny < m and not
1  1   #  [3]  .   .   .          dist[nx][ny]:  no
2  2  <3> [+4] .   .   .      14  if 0 <= nx < n and 0 <= ny < m and not
3  3  [4]  .   .   #   .          dist[nx][ny]:  yes
                              15   dist[nx][ny] = dist[x][y] + 1
                             >16   q.append((nx, ny))



                             x 0   y 2   count 5

q  front (1,2) (3,1) (2,2) back
 n  done   <n> taken now   [n] waiting   [+n] new";
    check_picture(maze(4, 6, 1, 7), expected);
}

#[test]
fn a_large_grid_and_a_long_queue_say_what_they_leave_out() {
    let expected = "
dist                                            10 x, y = q.popleft()
      8    9   10   11   12   13   14   15      12 for dx, dy in moves:
10   18   19   20    #   22   23   24   25      14  if 0 <= nx < n and 0 <= ny <
11   19    #   21   22   23   24   25   26          m and not dist[nx][ny]:  no
12   20   21   22   23   24   25    #  [27]     14  if 0 <= nx < n and 0 <= ny <
13   21   22   23   24    #   26  [27]   .          m and not dist[nx][ny]:  yes
14   22   23    #   25   26  [27]   .    .      15   dist[nx][ny] = dist[x][y] +
15    #   24   25   26  [27]   .    .    #           1
16   24   25   26  <27> [+28]  #    .    .     >16   q.append((nx, ny))
17   25   26   27    #    .    .    .    .
18   26    #  [28]   .    .    .    .    .
19   27  [28]   .    .    .    .    #    .     x 0   y 2   count 5
Rows 10-19, columns 8-15 of 1000x1000.
q  front (15,12) (21,0) (14,13) (13,14) ..16 more.. (18,10) (22,2) (16,12) back
 n  done   <n> taken now   [n] waiting   [+n] new";
    check_picture(maze(1000, 1000, 1, 300), expected);
}

#[test]
fn layers_that_need_the_width_stand_above_the_code() {
    let expected = "
dist[0]                      dist[1]
   0   1   2   3   4   5        0   1   2   3   4   5
0  0   1   2   #   .   .     0  .   .   .   #   .   .
1  1   #  [3]  .   .   .     1  .   #   .   .   .   .
2  2  <3> [+4] .   .   .     2  .   .   .   .   .   .
3  3  [4]  .   .   #   .     3  .   .   .   .   #   .
 10 x, y = q.popleft()
 12 for dx, dy in moves:
 14   if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:  no
 14   if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:  yes
 15     dist[nx][ny] = dist[x][y] + 1
>16     q.append((nx, ny))
x 0   y 2   count 5
q  front (1,2) (3,1) (2,2) back
 n  done   <n> taken now   [n] waiting   [+n] new";
    check_picture(maze(4, 6, 2, 7), expected);
}

#[test]
fn a_far_jump_has_a_stretch_of_its_own() {
    let expected = "
dist is under each number.
                    v-----+-----v-----------------------------------v
 496   497   498  [+499]<500> [+501] 502   503   504   ...   999  +1000  1001
                    1     0     1                                   1

 10 x, y = q.popleft()
 12 for dx, dy in moves:
 14   if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:  no
 14   if 0 <= nx < n and 0 <= ny < m and not dist[nx][ny]:  yes
 15     dist[nx][ny] = dist[x][y] + 1
>16     q.append((nx, ny))

x 0   y 2   count 5
q  front 499 501 1000 back
 n  done   <n> taken now   [n] waiting   [+n] new";
    check_picture(numbers(500, 100_001, 1), expected);
}

#[test]
fn a_graph_is_a_tree_and_a_list_of_its_other_edges() {
    let expected = "
Each node is name=dist.                 10 x, y = q.popleft()
       +-<B>=1 -+-[+E]=2                12 for dx, dy in moves:
       |        +-[+F]=2                14  if 0 <= nx < n and 0 <= ny < m and
 A =0 -+-[C]=1                              not dist[nx][ny]:  no
       +-[D]=1 ... G                    14  if 0 <= nx < n and 0 <= ny < m and
       +-[H]=1                              not dist[nx][ny]:  yes
                            I           15   dist[nx][ny] = dist[x][y] + 1
                            J          >16   q.append((nx, ny))
B leads to: A [C] [+E] [+F]

Other edges:  B--C  C--F  F--H  G--H
I--J                                   x 0   y 2   count 5

q  front C D H E F back
 n  done   <n> taken now   [n] waiting   [+n] new";
    check_picture(graph(10, &FRIENDS, true, 2, letter), expected);
}

#[test]
fn a_window_holds_its_centre_and_seldom_moves() {
    for room in 1..20 {
        assert!((0..100).all(|centre| window_of(centre, 100, room).contains(&centre)), "{room}");
    }
    assert_eq!((0..25).map(|centre| window_of(centre, 25, 10)).dedup().collect_vec(), [0..10, 5..15, 10..20, 15..25]);
}

#[test]
fn a_break_takes_a_place_and_never_stands_for_only_one() {
    let shown = |wanted: &[i64], room| pieces(wanted.to_vec(), room).iter().map(|it| it.unwrap_or(0)).collect_vec();
    assert_eq!(shown(&[5, 9, 4, 20, 10, 3], 5), [4, 5, 0, 9, 10]);
    assert_eq!(shown(&[5, 7, 20], 4), [5, 6, 7]);
    assert_eq!(shown(&[i64::MAX, i64::MIN], 3), [i64::MIN, 0, i64::MAX]);
}

#[test]
fn no_snapshot_is_wider_or_higher_than_its_room() {
    for (width, height) in iproduct!([20, 41, 60, 80, 200], [7, 9, 13, 21, 50]) {
        for snapshot in samples() {
            let lines = drawn(snapshot, Room { width, height });
            let fits = lines.len() <= height && lines.iter().all(|it| it.width() <= width);
            assert!(fits, "{width}x{height}\n{}", lines.iter().join("\n"));
        }
    }
}

#[test]
fn a_page_has_the_commands_and_none_of_a_strangers_markup() {
    let page = |snapshot| Canvas::default().screen(screen(snapshot)).into_string();
    assert!(page(maze(4, 6, 1, 7)).contains(r#"<g class="taken" data-run="why 6">"#));
    for page in samples().into_iter().map(page) {
        assert!(!page.contains("<i>") && !page.contains("NaN") && page.len() < 200_000, "{page}");
    }
}
