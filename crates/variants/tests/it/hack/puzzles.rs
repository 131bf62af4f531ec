//! Proofs about the Sokoban layouts under the traditional rules: orthogonal steps and pushes, and
//! no allowance. The model shares nothing with the engine, so each checks the other.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

pub struct Layout {
    pub name: &'static str,
    level: usize,
    pub drawing: &'static str,
    pub solution: &'static str,
}

macro_rules! layouts {
    ($($level:literal $letter:ident),*) => {
        [$(layouts!(@one $level, concat!($level, stringify!($letter)))),*]
    };
    (@one $level:literal, $name:expr) => {
        Layout {
            name: $name,
            level: $level,
            drawing: include_str!(concat!("../../../src/hack/puzzles/", $name, ".txt")),
            solution: include_str!(concat!("solutions/", $name, ".txt")),
        }
    };
}

pub const LAYOUTS: [Layout; 8] = layouts![1 a, 1 b, 2 a, 2 b, 3 a, 3 b, 4 a, 4 b];

/// What a level asks of its layouts. The area counts the lane and the outer walls.
struct Figures {
    area: (i32, i32),
    pits: usize,
    boulders: RangeInclusive<usize>,
    pushes: RangeInclusive<usize>,
    steps: usize,
}

const FIGURES: [Figures; 4] = [
    Figures { area: (16, 12), pits: 5, boulders: 7..=7, pushes: 35..=90, steps: 400 },
    Figures { area: (20, 14), pits: 7, boulders: 8..=9, pushes: 60..=140, steps: 600 },
    Figures { area: (24, 16), pits: 8, boulders: 9..=10, pushes: 80..=180, steps: 800 },
    Figures { area: (28, 18), pits: 10, boulders: 11..=12, pushes: 110..=250, steps: 1000 },
];

/// Column and row.
type Cell = (i32, i32);

/// Up, down, left and right, so that a solution's letter is found in `"udlr"`.
const WAYS: [Cell; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

fn beside((x, y): Cell, (dx, dy): Cell) -> Cell {
    (x + dx, y + dy)
}

/// Everything that `next` leads to from `start`, itself included.
fn explore<T: Clone + Eq + Hash>(start: T, next: impl Fn(&T) -> Vec<T>) -> HashSet<T> {
    let mut seen = HashSet::from([start.clone()]);
    let mut open = vec![start];
    while let Some(item) = open.pop() {
        open.extend(next(&item).into_iter().filter(|found| seen.insert(found.clone())));
    }
    seen
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    hero: Cell,
    boulders: BTreeSet<Cell>,
    pits: BTreeSet<Cell>,
}

struct Board(Vec<&'static [u8]>);

impl Board {
    fn new(drawing: &'static str) -> Self {
        Self(drawing.lines().map(str::as_bytes).collect())
    }

    fn is(&self, (x, y): Cell, glyphs: &str) -> bool {
        let glyph = self.0.get(y as usize).and_then(|row| row.get(x as usize));
        glyphs.as_bytes().contains(glyph.unwrap_or(&b' '))
    }

    fn cells(&self, glyphs: &str) -> BTreeSet<Cell> {
        let rows = self.0.iter().zip(0..);
        let all = rows.flat_map(|(row, y)| (0..row.len() as i32).map(move |x| (x, y)));
        all.filter(|&cell| self.is(cell, glyphs)).collect()
    }

    /// The cells joined to the entry stair by `glyphs`.
    fn joined(&self, glyphs: &str) -> BTreeSet<Cell> {
        let around = |&cell: &Cell| {
            WAYS.iter().map(|&way| beside(cell, way)).filter(|&to| self.is(to, glyphs)).collect()
        };
        explore(self.start().hero, around).into_iter().collect()
    }

    fn start(&self) -> Position {
        let hero = self.cells(">").pop_first().expect("an entry stair");
        Position { hero, boulders: self.cells("0"), pits: self.cells("^") }
    }

    /// The position after one step or push, if the rules allow it.
    fn step(&self, from: &Position, way: Cell) -> Option<Position> {
        let hero = beside(from.hero, way);
        if !self.is(hero, ".0^>") || from.pits.contains(&hero) {
            return None;
        }
        let mut next = Position { hero, ..from.clone() };
        if next.boulders.remove(&hero) {
            let far = beside(hero, way);
            let moved =
                self.is(far, ".0^") && (next.pits.remove(&far) || next.boulders.insert(far));
            return moved.then_some(next);
        }
        Some(next)
    }

    /// Every position reached by walking and pushing only `boulder`, until it fills a pit.
    fn moving_only(&self, from: &Position, boulder: Cell) -> HashSet<Position> {
        let mut others = from.boulders.clone();
        others.remove(&boulder);
        explore(from.clone(), |now| {
            let steps = WAYS.iter().filter_map(|&way| self.step(now, way));
            steps.filter(|next| now.pits == from.pits && others.is_subset(&next.boulders)).collect()
        })
    }

    /// Every position in which `boulder` has just filled a pit, no other having moved.
    fn deliveries(&self, from: &Position, boulder: Cell) -> Vec<Position> {
        self.moving_only(from, boulder).into_iter().filter(|end| end.pits != from.pits).collect()
    }

    /// Tries every order of taking boulders straight to the lane, by every route.
    fn falls_one_at_a_time(&self) -> bool {
        let next = |now: &Position| {
            now.boulders.iter().flat_map(|&boulder| self.deliveries(now, boulder)).collect()
        };
        explore(self.start(), next).iter().any(|end| end.pits.is_empty())
    }

    /// Whether too few boulders can ever move again to fill the pits. A boulder is stuck for good
    /// if walls or other stuck boulders touch it along both axes.
    fn is_lost(&self, position: &Position) -> bool {
        let mut stuck = position.boulders.clone();
        while let Some(loose) = stuck.iter().copied().find(|&boulder| {
            let open = |&way: &Cell| {
                let cell = beside(boulder, way);
                !self.is(cell, "#") && !stuck.contains(&cell)
            };
            WAYS.chunks(2).any(|axis| axis.iter().all(open))
        }) {
            stuck.remove(&loose);
        }
        position.boulders.len() - stuck.len() < position.pits.len()
    }

    /// The start and the position after each letter of `solution`.
    fn replay(&self, solution: &str) -> Vec<Position> {
        let mut positions = vec![self.start()];
        for (count, letter) in solution.lines().flat_map(str::chars).enumerate() {
            let way = WAYS["udlr".find(letter.to_ascii_lowercase()).expect("a direction")];
            let now = &positions[count];
            let next = self.step(now, way).unwrap_or_else(|| panic!("step {count} is blocked"));
            assert_eq!(
                next.boulders != now.boulders,
                letter.is_uppercase(),
                "case of step {count}"
            );
            positions.push(next);
        }
        positions
    }
}

/// The width and height of the smallest box that holds `cells`.
fn extent(cells: &BTreeSet<Cell>) -> (i32, i32) {
    let span = |axis: fn(&Cell) -> i32| {
        let values = || cells.iter().map(axis);
        values().max().unwrap() - values().min().unwrap() + 1
    };
    (span(|cell| cell.0), span(|cell| cell.1))
}

#[test]
fn each_layout_meets_the_figures_of_its_level() {
    for Layout { name, level, drawing, solution } in LAYOUTS {
        let board = Board::new(drawing);
        let figures = &FIGURES[level - 1];
        let (width, height) = extent(&board.cells(".0^>"));
        assert!(width + 2 <= figures.area.0 && height + 2 <= figures.area.1, "{name}");
        assert_eq!(board.cells("^").len(), figures.pits, "{name}");
        assert!(figures.boulders.contains(&board.cells("0").len()), "{name}");
        let pushes = solution.matches(char::is_uppercase).count();
        assert!(figures.pushes.contains(&pushes), "{name}: {pushes} pushes");
        assert!(solution.matches(char::is_alphabetic).count() <= figures.steps, "{name}");
    }
}

#[test]
fn each_drawing_is_walled_in_and_has_its_fittings() {
    for Layout { name, level, drawing, .. } in LAYOUTS {
        let board = Board::new(drawing);
        assert!(board.0.len() <= 20 && board.0.iter().all(|row| row.len() <= 76), "{name}");
        assert!(drawing.lines().flat_map(str::chars).all(|c| "# .0^>,<+tc".contains(c)), "{name}");
        let inside = board.cells(".0^>,<+tc");
        assert_eq!(board.joined(".0^>,<+tc"), inside, "{name}");
        for (x, y) in inside {
            let mut around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
            assert!(!around.any(|cell| board.is(cell, " ")), "{name}: a gap by {x},{y}");
        }
        let fittings = [">", "<", "+", "c"].map(|glyph| board.cells(glyph).len());
        assert_eq!(fittings, if level < 4 { [1, 1, 0, 0] } else { [1, 0, 4, 3] }, "{name}");
        assert!(board.cells(".").len() >= 8, "{name}: no room for items");
    }
}

#[test]
fn a_straight_walled_lane_bars_the_way_onward() {
    for Layout { name, drawing, .. } in LAYOUTS {
        let board = Board::new(drawing);
        let lane = board.cells("^");
        assert_eq!(extent(&lane), (lane.len() as i32, 1), "{name}");
        let walled = |&(x, y): &Cell| board.is((x, y - 1), "#") && board.is((x, y + 1), "#");
        assert!(lane.iter().all(walled), "{name}");
        assert_eq!(board.joined(".0>,<+tc"), board.cells(".0>"), "{name}");
    }
}

#[test]
fn each_solution_fills_the_last_pit_with_its_last_step() {
    for Layout { name, drawing, solution, .. } in LAYOUTS {
        let positions = Board::new(drawing).replay(solution);
        let won = positions.iter().position(|position| position.pits.is_empty());
        assert_eq!(won, Some(positions.len() - 1), "{name}");
    }
}

#[test]
fn past_the_first_level_some_boulder_must_be_parked() {
    for Layout { name, drawing, .. } in LAYOUTS.iter().filter(|layout| layout.level > 1) {
        assert!(!Board::new(drawing).falls_one_at_a_time(), "{name}");
    }
}

#[test]
fn the_search_finds_a_win_that_needs_no_parking_and_no_other() {
    assert!(Board::new("#....##\n#>0.0.^^\n#....##").falls_one_at_a_time());
    assert!(!Board::new("#....##\n#>.00.^^\n#....##").falls_one_at_a_time());
}

/// A push loses if it leads from a position that can be won to one that cannot. The start can be
/// won, so any way from it to a lost position holds such a push.
#[test]
fn each_layout_allows_a_losing_push() {
    for Layout { name, drawing, solution, .. } in LAYOUTS {
        let board = Board::new(drawing);
        let winning = board.replay(solution);
        assert!(!winning.iter().any(|position| board.is_lost(position)), "{name}");
        assert!(can_be_lost(&board), "{name}");
    }
}

/// Searches depth first, so that careless pushes pile up quickly.
fn can_be_lost(board: &Board) -> bool {
    let mut seen = HashSet::new();
    let mut open = vec![board.start()];
    while let Some(now) = open.pop() {
        if board.is_lost(&now) {
            return true;
        }
        let steps = WAYS.iter().filter_map(|&way| board.step(&now, way));
        open.extend(steps.filter(|next| seen.insert(next.clone())));
    }
    false
}
