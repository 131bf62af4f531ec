//! The unexplored map.

use yendor_engine::scenario::Level;
use yendor_engine::{CellSet, Start};

use super::*;

/// The cells that the rules let the hero walk to, once he has opened every door and found every secret.
fn reachable(world: &World) -> CellSet {
    let level = &world.level;
    let is_open = |at| {
        let terrain = level.uncovered(at).terrain;
        terrain.is_passable() || terrain.is_shut()
    };
    let mut reached = CellSet::from_iter([world.hero_at()]);
    let mut stack = vec![world.hero_at()];
    while let Some(from) = stack.pop() {
        for to in from.neighbours().filter(|&to| is_open(to)) {
            let diagonals = world.rules.combat.diagonals;
            let allowed =
                from.corners_to(to).is_none_or(|[a, b]| diagonals.allow(is_open(a), is_open(b)));
            if allowed && reached.insert(to) {
                stack.push(to);
            }
        }
    }
    reached
}

fn stairs(level: &Level) -> Vec<Pos> {
    Rect::MAP.cells().filter(|&at| level.cell(at).fixture.is_some_and(Fixture::is_stairs)).collect()
}

fn has_stairs_in_reach(world: &World) -> bool {
    let (reached, stairs) = (reachable(world), stairs(&world.level));
    !stairs.is_empty() && stairs.iter().all(|&at| reached.contains(at))
}

/// The imagined ground is as his map has it, and its stairs can be reached if the real ones can.
pub fn assert_joins_up(real: &Board, game: Game, moment: &str) {
    let mut imagined = Board::from(game);
    let world = imagined.world();
    let left = world.dungeon.atlas.dormant.iter().map(|it| (&it.level, &it.memory));
    for (level, memory) in left.chain([(&world.level, &world.memory)]) {
        for (at, tile) in memory.tiles.drawn_on().filter(|it| it.1.terrain != Terrain::Rock) {
            let terrain = level.terrain(at);
            let is_shut = terrain.is_shut() && tile.terrain.is_shut();
            assert!(terrain == tile.terrain || is_shut, "{moment}: {at:?} is {terrain:?}");
        }
    }
    if has_stairs_in_reach(real.clone().world()) && real.view().place() != Place::Outdoors {
        assert!(has_stairs_in_reach(world), "{moment}");
    }
}

#[test]
fn the_ground_is_as_he_saw_it_and_the_stairs_can_be_reached() {
    each_imagined(0..3, assert_joins_up);
}

fn imagined_on(rules: &'static Ruleset, start: Start) -> impl Iterator<Item = Board> {
    let game = Game::new(rules, Setup::new(0).start(start));
    (0..40).map(move |seed| game.view().imagine(seed).into())
}

#[test]
fn a_door_leads_on_and_a_dark_room_goes_on() {
    let map = "
        -----------
        |.........|
        |........@+#
        |.........|
        |.........|
        -----------";
    for rules in every_ruleset() {
        let mut floors = BTreeSet::new();
        for mut b in imagined_on(rules, Start { dark: true, ..Start::drawn(map) }) {
            let door = b.view().hero_at().step(East);
            let world = b.world();
            assert_eq!(world.level.uncovered(door.step(East)).terrain, Terrain::Corridor);
            assert!(has_stairs_in_reach(world), "{}", rules.name);
            floors.insert(world.level.room_at(door).unwrap().bounds.area());
        }
        assert!(floors.len() > 5, "{}: {floors:?}", rules.name);
    }
}

#[test]
fn a_room_with_no_way_out_has_a_secret_door() {
    for rules in every_ruleset() {
        let mut doors = BTreeSet::new();
        for mut b in imagined_on(rules, Start::drawn("-------\n|..@..|\n|.....|\n-------")) {
            let world = b.world();
            assert!(has_stairs_in_reach(world), "{}", rules.name);
            let walls = world.level.room_at(world.hero_at()).unwrap().bounds.cells();
            doors.extend(
                walls.filter(|&at| world.level.cell(at).secret && !world.level.cell(at).is_trap()),
            );
        }
        assert!(doors.len() > 1, "{}", rules.name);
    }
}

#[test]
fn a_new_level_has_about_the_usual_rooms_and_stock() {
    let count = |b: &mut Board| {
        let level = &b.world().level;
        let traps = Rect::MAP.cells().filter(|&at| level.cell(at).is_trap()).count();
        [level.rooms.len(), level.items().len(), level.monsters().len(), traps]
    };
    for rules in every_ruleset() {
        let mut sums = [(0, 0); 4];
        for seed in 0..300 {
            let start = Start { depth: Some(13), ..Start::default() };
            let mut real = Board::from(Game::new(rules, Setup::new(seed).start(start)));
            let imagined = count(&mut real.view().imagine(seed + 1000).into());
            for (sum, (real, imagined)) in
                sums.iter_mut().zip(count(&mut real).into_iter().zip(imagined))
            {
                *sum = (sum.0 + real, sum.1 + imagined);
            }
        }
        let is_near = |&(real, imagined): &(usize, usize)| 5 * real.abs_diff(imagined) < real;
        assert!(sums.iter().all(is_near), "{}: {sums:?}", rules.name);
    }
}

#[test]
fn levels_that_he_has_left_keep_what_he_remembers() {
    let mut real = descent(Variant::Hack.rules(), 2).nth(4).unwrap();
    let mut imagined = Board::from(real.view().imagine(1));
    let maps = |b: &mut Board| -> Vec<Vec<_>> {
        let left = b.world().dungeon.atlas.dormant.iter();
        left.map(|level| level.memory.tiles.drawn_on().collect()).collect()
    };
    assert_eq!(maps(&mut real).len(), 4);
    assert_eq!(maps(&mut imagined), maps(&mut real));
    let ups = [&mut real, &mut imagined].map(|b| b.wizard(WizardCommand::Up).view().site());
    assert_eq!(ups[0], ups[1]);
    assert_eq!(imagined.view().known_levels(), real.view().known_levels());
}

#[test]
fn any_map_that_can_be_drawn_can_be_imagined() {
    let wall = "-".repeat(80);
    let floor = format!("|{}|\n", ".".repeat(78)).repeat(14);
    let vast = format!("{wall}\n|@{}|\n{floor}{wall}", ".".repeat(77));
    let closets = format!("{0}\n{1}\n{0}\n", "--- ".repeat(20), "|.| ".repeat(20)).repeat(5);
    let maps = [
        "@",
        "####\n  @#%",
        "---\n|@|\n---",
        "----\n|@*|\n----",
        "-----\n|.@.|\n--+--\n--+--\n|.%.|\n-----",
        &vast,
        &closets.replacen('.', "@", 1),
    ];
    for rules in every_ruleset() {
        for (seed, map) in (0..).zip(maps.iter().flat_map(|map| [map; 2])) {
            let start = Start { dark: seed % 2 == 1, ..Start::drawn(map).depth(9) };
            let mut real =
                Board::from(Game::new(rules, Setup::new(seed).wizard(true).start(start)));
            for command in [Move(South), Wizard(WizardCommand::Chart { secrets: true }), Search] {
                let moment = format!("{} map {seed} before {command:?}", rules.name);
                let game = real.view().imagine(seed);
                assert_sound_and_alike(&real, game.clone(), &moment);
                assert_playable(&real, game, &moment);
                real.step(command);
            }
        }
    }
}

#[test]
fn a_monster_detected_where_a_wall_would_be_is_given_a_gap_that_cannot_shut() {
    let rules = Variant::Hack.rules();
    let mut gaps = 0;
    for seed in 0..300 {
        let mut real = descent(rules, seed).next().unwrap();
        real.wizard(WizardCommand::Jump(Place::Oracle, 0)).wizard(WizardCommand::ToggleDetection);
        let mut b = Board::from(real.view().imagine(seed));
        let level = &b.world().level;
        for monster in level.monsters() {
            assert!(level.uncovered(monster.at).terrain.is_passable(), "seed {seed}");
            gaps += i32::from(level.terrain(monster.at) == Terrain::Doorway);
        }
    }
    assert!(gaps > 0);
}
