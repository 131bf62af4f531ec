//! Sokoban, in the real game.

use super::puzzles::{LAYOUTS, Layout};
use super::*;

fn puzzle(seed: u64, floor: u8) -> Board {
    wizard_game(seed).visit(Site::new(Branch::Sokoban, floor)).sturdy().clone()
}

/// The moves of a layout's solution, if that is the level's layout, however it is mirrored.
fn moves_for(b: &mut Board, layout: &Layout) -> Option<Vec<Direction>> {
    let rows = || layout.drawing.lines().zip(0..);
    let cells = |glyph| {
        rows().flat_map(move |(row, y)| row.match_indices(glyph).map(move |(x, _)| (x as i32, y)))
    };
    let entry = cells('>').next()?;
    let hero = b.hero_at();
    let boulders: BTreeSet<_> = b.boulders().into_iter().collect();
    let (across, down) =
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|(across, down)| {
            let turned = |(x, y)| (hero.0 + across * (x - entry.0), hero.1 + down * (y - entry.1));
            cells('0').map(turned).collect::<BTreeSet<_>>() == boulders
        })?;
    let way = |letter: char| {
        let (dx, dy) =
            [(0, -1), (0, 1), (-1, 0), (1, 0)]["udlr".find(letter.to_ascii_lowercase())?];
        Direction::ALL.into_iter().find(|way| way.offset() == (across * dx, down * dy))
    };
    Some(layout.solution.chars().filter_map(way).collect())
}

/// Solves the level from its entry stair, and names its layout.
pub(super) fn solve(b: &mut Board) -> (&'static str, Vec<Direction>) {
    let (name, moves) = LAYOUTS.iter().find_map(|it| Some((it.name, moves_for(b, it)?))).unwrap();
    for &way in &moves {
        let next = cell(b.view().hero_at().step(way));
        b.hero().food = 1000;
        assert!(
            b.view().in_puzzle() && b.step(StepOver(way)).hero_at() == next,
            "{name}: {:?}",
            b.events()
        );
    }
    (name, moves)
}

#[test]
pub fn every_solution_replays_in_the_real_game_in_every_mirror_and_earns_luck() {
    let mut solved = BTreeSet::new();
    for (seed, floor) in (0..60).flat_map(|seed| (1..=4).map(move |floor| (seed, floor))) {
        let mut b = puzzle(seed, floor);
        let (name, moves) = solve(&mut b);
        assert!(b.felt(PuzzleSolved) && b.felt(LuckRises) && !b.view().in_puzzle(), "{name}");
        solved.insert(format!("{name} {moves:?}"));
    }
    assert_eq!(solved.len(), LAYOUTS.len() * 4);
}

#[test]
pub fn each_level_is_lit_and_mapped_on_arrival_and_holds_its_supplies() {
    for (seed, floor) in (0..20).flat_map(|seed| (1..=4).map(move |floor| (seed, floor))) {
        let mut b = puzzle(seed, floor);
        for at in Rect::MAP.cells() {
            let tile = b.view().tile(at);
            let level = &b.world().level;
            assert_eq!((tile.terrain, tile.fixture), (level.terrain(at), level.cell(at).fixture));
            assert!(
                tile.boulder == level.has_boulder(at)
                    && (level.is_lit(at) || !level.is_passable(at))
            );
            assert!(level.item_at(at).is_none() || !tile.boulder && tile.fixture.is_none());
        }
        let gap = Fixture::Trap(if floor == 1 { TrapKind::Pit } else { TrapKind::Hole });
        assert_eq!(b.fixtures(gap).len(), [5, 7, 8, 10][usize::from(floor) - 1]);
        let count = |b: &mut Board, name| b.item_names().iter().filter(|it| **it == name).count();
        assert_eq!(count(&mut b, "earth"), if floor == 1 { 2 } else { 0 });
        assert_eq!(
            count(&mut b, "mirror charm") + count(&mut b, "mithril coat"),
            usize::from(floor == 4)
        );
        assert!(count(&mut b, "tripe") == 1 && (floor == 4) == (b.monster_count() > 0));
    }
}

/// A level in which the hero has walked up to the lane, and the way along that.
fn at_the_lane(floor: u8) -> (Board, Direction) {
    let mut b = puzzle(1, floor);
    let way = *solve(&mut b.clone()).1.last().unwrap();
    let gaps = b.world().level.features.puzzle.clone().unwrap().gaps;
    let first =
        gaps.iter().map(|gap| gap.0).find(|&at| gaps.iter().all(|gap| gap.0.step(way) != at));
    let mouth = Direction::ALL.map(|back| first.unwrap().step(back)).into_iter();
    let mouth = mouth.into_iter().find(|at| Some(at.step(way)) == first).unwrap();
    b.world().level.features.boulders.remove(mouth);
    (b.put_hero(cell(mouth)).clone(), way)
}

#[test]
pub fn nothing_crosses_a_pit_or_hole_even_aloft() {
    let (mut b, way) = at_the_lane(1);
    let mouth = b.hero_at();
    assert!(b.quaff("levitation").go(way, 1).asked(Risk::Gap(TrapKind::Pit)));
    assert!((0..10).any(|_| b.step(confirm(Move(way))).refused(Refusal::OneWayOut)));
    let back = b.view().hero_at().line_to(at(mouth)).unwrap();
    assert!((0..8).any(|_| b.go(back, 1).hero_at() == mouth));

    let (mut b, way) = at_the_lane(2);
    assert_eq!(
        b.quaff("levitation").step(confirm(Move(way))).site(),
        Site::new(Branch::Sokoban, 1)
    );
    assert_eq!(b.fixtures(Fixture::StairsUp), [b.hero_at()]);
}

/// A puzzle's rules, in a room of our own.
fn rigged(middle: &str) -> Board {
    let mut b = board(&format!("--------\n|......|\n{middle}\n|<.....|\n--------"));
    let mut rules = puzzle(1, 1).world().level.features.puzzle.clone().unwrap();
    rules.boulders = b.world().level.features.boulders.clone();
    rules.gaps = vec![(at((6, 1)), TrapKind::Pit)];
    b.world().level.features.puzzle = Some(rules);
    b.known_trap(TrapKind::Pit, (6, 1)).clone()
}

#[test]
pub fn boulders_roll_only_straight_and_nobody_slips_between_them() {
    let mut b = rigged("|.@....|\n|..0...|");
    assert!(b.go(SouthEast, 1).refused(Refusal::TightSqueeze) && b.boulders() == [(3, 3)]);
    let mut b = rigged("|.@0...|\n|.0....|");
    assert!(b.go(SouthEast, 1).refused(Refusal::TightSqueeze));
    b.world().level.features.puzzle = None;
    assert_eq!(b.go(SouthEast, 1).hero_at(), (3, 3));
}

#[test]
pub fn each_allowance_states_its_price_and_costs_luck() {
    let mut b = rigged("|.@00..|");
    let (pick, earth) = (b.give(Tool, "pick-axe"), b.give(Scroll, "earth"));
    for (command, risk, luck) in [
        (Move(East), Risk::Squeeze(1), -1),
        (Apply { item: pick, direction: Some(East) }, Risk::Allowance(1), -1),
        (Read(earth), Risk::Allowance(1), -1),
        (RestartPuzzle, Risk::Allowance(2), -2),
    ] {
        let mut b = b.clone();
        assert!(b.cost(command.clone()) == 0 && b.asked(risk) && b.luck() == 0, "{command:?}");
        assert!(b.step(confirm(command)).felt(LuckFalls) && b.luck() == luck);
    }
    b.world().level.features.puzzle = None;
    assert_eq!(b.step(confirm(Move(East))).step(Read(earth)).luck(), 0);
}

#[test]
fn a_restart_puts_everything_back_and_forfeits_the_reward() {
    let mut b = puzzle(2, 2);
    let first =
        |b: &mut Board| (b.boulders(), b.fixtures(Fixture::Trap(TrapKind::Hole)), b.hero_at());
    let start = first(&mut b);
    let moves = solve(&mut b.clone()).1;
    for &way in &moves[..moves.len() - 1] {
        b.step(StepOver(way));
    }
    let buried = *start.1.iter().find(|&&it| b.world().is_safe_footing(at(it))).unwrap();
    b.lay(Tool, "key", buried);
    assert!(first(b.step(confirm(RestartPuzzle))) == start && !b.floor().contains(&buried));
    assert!(b.item_names().contains(&"key") && b.game().check_invariants().is_ok());
    solve(&mut b);
    assert!(b.felt(PuzzleSolved) && !b.felt(LuckRises));
}

#[test]
fn its_walls_cannot_be_dug_and_no_wanderer_comes_until_it_is_solved() {
    let (mut b, _) = at_the_lane(1);
    let is_wall = |&way: &Direction| {
        matches!(b.view().tile(b.view().hero_at().step(way)).terrain, Terrain::Wall(_))
    };
    let wall = Direction::ALL.into_iter().find(is_wall);
    assert!(b.apply("pick-axe", wall).refused(Refusal::TooHard));
    assert_eq!(b.rest(600).monster_count(), 0);
}

#[test]
fn a_pet_never_spoils_a_solution() {
    for seed in 0..150 {
        let mut b = Board::from(Game::new(RULES, Setup::new(seed).wizard(true)));
        assert_eq!(b.visit(Site::new(Branch::Sokoban, 1 + seed as u8 % 3)).monster_count(), 1);
        solve(&mut b);
        assert!(b.felt(PuzzleSolved), "seed {seed}");
    }
}
