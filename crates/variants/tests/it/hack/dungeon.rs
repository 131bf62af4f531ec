//! Where the levels lie, and how the random ones are made.

use yendor_engine::CellSet;

use super::*;

/// What can be walked to from the hero, with doors and secrets open, and boulders, traps and deep
/// water solid. It shares nothing with the level maker's own check.
fn reach(b: &mut Board) -> CellSet {
    let start = b.view().hero_at();
    let level = &b.world().level;
    let terrain = |at: Pos| level.cell(at).uncovered().terrain;
    let is_door = |at| {
        use Terrain::{ClosedDoor, Door, LockedDoor, OpenDoor};
        matches!(terrain(at), Door | OpenDoor | ClosedDoor | LockedDoor)
    };
    let is_open = |at: Pos| {
        let trapped = matches!(level.cell(at).fixture, Some(Fixture::Trap(_)));
        (terrain(at).is_passable() || is_door(at)) && !trapped && !level.has_boulder(at)
    };
    let mut reached = CellSet::from_iter([start]);
    let mut edge = vec![start];
    while let Some(at) = edge.pop() {
        let legal = |to: &Pos| at.corners_to(*to).is_none() || !is_door(at) && !is_door(*to);
        edge.extend(at.neighbours().filter(legal).filter(|&to| is_open(to) && reached.insert(to)));
    }
    reached
}

#[test]
pub fn on_a_thousand_seeds_every_level_is_connected_and_has_its_stairs() {
    for mut b in (0..1000).flat_map(whole_dungeon) {
        let site = b.site();
        let atlas = b.world().dungeon.atlas.clone();
        let place = (b.game().seed(), site);
        assert_eq!(b.game().check_invariants(), Ok(()), "{place:?}");
        let counts = [Fixture::StairsUp, Fixture::StairsDown].map(|it| b.fixtures(it).len());
        let expected = match b.view().place() {
            Place::Vault | Place::Galleries => [1, 0],
            Place::Puzzle if site.floor == 4 => [0, 1],
            _ if site == main_level(atlas.fork.into()) => [1, 2],
            _ if site == main_level(atlas.puzzle_entry.into()) => [2, 1],
            _ => [1, 1],
        };
        assert_eq!(counts, expected, "{place:?}");
        let amulets = b.item_names().iter().filter(|name| **name == AMULET).count();
        assert_eq!(amulets, usize::from(site == main_level(26)), "{place:?}");
        if site.branch == Branch::Sokoban {
            continue;
        }
        let reached = reach(&mut b);
        let level = &b.world().level;
        let stairs = level.features.stairs.iter().map(|stairs| stairs.at);
        let bare = |&at: &Pos| level.cell(at).fixture.is_none() && !level.has_boulder(at);
        let floor = Rect::MAP.cells().filter(|&at| level.terrain(at) == Terrain::Floor);
        let items = level.items().iter().map(|&(at, _)| at);
        assert!(
            floor.chain(items).filter(bare).chain(stairs).all(|at| reached.contains(at)),
            "{place:?}"
        );
        let inland = |at: Pos| (1..=78).contains(&at.x()) && (1..=22).contains(&at.y());
        assert!(reached.iter().all(inland), "{place:?}");
        let rooms: BTreeSet<_> = level
            .features
            .stairs
            .iter()
            .map(|it| level.room_at(it.at).map(|it| it.bounds.min))
            .collect();
        assert!(level.rooms.is_empty() || rooms.len() == level.features.stairs.len(), "{place:?}");
    }
}

#[test]
pub fn on_a_thousand_seeds_the_special_levels_lie_where_they_should() {
    let atlases: Vec<_> =
        (0..1000).map(|seed| wizard_game(seed).world().dungeon.atlas.clone()).collect();
    for (place, branch, floors) in [
        (Place::Oracle, Branch::Main, 5..=9),
        (Place::GreatHall, Branch::Main, 10..=12),
        (Place::Dungeon, Branch::Main, 15..=18),
        (Place::Island, Branch::Main, 21..=24),
        (Place::Vault, Branch::Main, 26..=26),
        (Place::Camp, Branch::Mines, 3..=4),
        (Place::Galleries, Branch::Mines, 8..=9),
    ] {
        let sites: Vec<_> = atlases.iter().filter_map(|atlas| atlas.site_of(place)).collect();
        assert!(sites.iter().all(|site| site.branch == branch));
        assert_eq!(tally(&sites, |site| site.floor).range(), floors, "{place:?}");
        assert!(sites.len() == 1000 || place == Place::GreatHall);
    }
    assert_eq!(tally(&atlases, |atlas| atlas.fork).range(), 2..=4);
    // Two games in five, less the one in fifteen in which Sokoban's entry has its depth.
    tally(&atlases, |atlas| atlas.site_of(Place::GreatHall).is_some()).has_odds(2 * 14, 5 * 15);
    for atlas in &atlases {
        let entry = main_level(atlas.puzzle_entry.into());
        assert_eq!(atlas.site_of(Place::Oracle).unwrap().floor + 1, entry.floor);
        assert_eq!(atlas.place_of(entry), Place::Chambers);
        assert_eq!(atlas.depth_of(Site::new(Branch::Mines, 5)), i32::from(atlas.fork) + 5);
        assert_eq!(atlas.depth_of(Site::new(Branch::Sokoban, 4)), entry.floor.into());
        assert!(!atlas.exists(Site::new(Branch::Sokoban, 5)) && !atlas.exists(main_level(27)));
    }
}

/// Levels of free-placed rooms at a depth.
fn chambers(depth: i32) -> impl Iterator<Item = Board> {
    let levels = (0..600).map(move |seed| wizard_game(seed).visit(main_level(depth)).clone());
    levels.filter(|b| b.view().place() == Place::Chambers)
}

fn cells(depth: i32) -> Vec<yendor_engine::scenario::Cell> {
    let all =
        |mut b: Board| Rect::MAP.cells().map(|at| b.world().level.cell(at)).collect::<Vec<_>>();
    chambers(depth).flat_map(all).collect()
}

#[test]
fn rooms_are_five_to_nine_and_keep_their_distance() {
    let plans: Vec<Vec<Rect>> = chambers(13)
        .map(|mut b| b.world().level.rooms.iter().map(|room| room.bounds.interior()).collect())
        .collect();
    let counts = tally(&plans, |plan| plan.len() as i32).range();
    assert!(*counts.start() >= 5 && *counts.end() == 9);
    assert_eq!(tally(plans.iter().flatten(), |floor| floor.width()).range(), 3..=14);
    assert_eq!(tally(plans.iter().flatten(), |floor| floor.height()).range(), 3..=6);
    for plan in &plans {
        for (n, one) in plan.iter().enumerate() {
            assert!(one.width() * one.height() <= 65);
            for other in &plan[..n] {
                let columns = (one.min.x() - other.max.x()).max(other.min.x() - one.max.x()) - 1;
                let rows = (one.min.y() - other.max.y()).max(other.min.y() - one.max.y()) - 1;
                assert!(columns >= 5 || rows >= 4);
            }
        }
    }
}

#[test]
pub fn rooms_and_corridors_are_lit_or_dark() {
    for (depth, lit) in [(2, 10.0), (19, 5.0)] {
        let rooms = chambers(depth).flat_map(|mut b| {
            let level = &b.world().level;
            level
                .rooms
                .iter()
                .map(|room| level.is_lit(room.bounds.interior().min))
                .collect::<Vec<_>>()
        });
        rooms.collect::<Tally>().averages(lit / 10.0 * 76.0 / 77.0);
    }
    let corridors: Vec<_> =
        cells(2).into_iter().filter(|it| it.terrain == Terrain::Corridor).collect();
    let lit = corridors.iter().filter(|it| it.lit).count();
    assert!((corridors.len() / 12..corridors.len() / 3).contains(&lit), "{lit}");
}

#[test]
pub fn doorways_are_doorless_open_closed_or_locked() {
    let doorways: Vec<_> =
        cells(2).iter().map(|it| it.terrain).filter(|it| it.is_doorway()).collect();
    for (state, share) in [
        (Terrain::Doorway, 30),
        (Terrain::OpenDoor, 3),
        (Terrain::ClosedDoor, 10),
        (Terrain::LockedDoor, 2),
    ] {
        tally(&doorways, |it| *it == state).has_odds(share, 45);
    }
}

#[test]
pub fn doors_and_corridors_are_secret_only_from_depth_three() {
    assert!(!cells(2).iter().any(|it| it.secret && it.fixture.is_none()));
    let deep = cells(13);
    let corridors = deep.iter().filter(|it| it.uncovered().terrain == Terrain::Corridor);
    let doorways = || deep.iter().filter(|it| it.uncovered().terrain.is_doorway());
    let (hidden, all) = (doorways().filter(|it| it.secret).count(), doorways().count());
    // One in eight, and the closets.
    assert!((all / 8..all / 6).contains(&hidden), "{hidden} of {all}");
    tally(corridors, |it| it.secret).has_odds(1, 100);
}

#[test]
fn a_level_is_the_same_whichever_way_the_hero_comes_to_it() {
    for seed in 0..20 {
        let (mut direct, mut roundabout) = (wizard_game(seed), wizard_game(seed));
        roundabout.visit(main_level(20)).visit(Site::new(Branch::Mines, 2)).rest(3);
        let [one, other] = [&mut direct, &mut roundabout].map(|b| {
            let level = &b.visit(main_level(13)).world().level;
            Rect::MAP
                .cells()
                .map(|at| (level.terrain(at), level.cell(at).fixture))
                .collect::<Vec<_>>()
        });
        assert!(one == other, "seed {seed}");
    }
}

#[test]
pub fn caves_are_wide_doorless_and_full_of_gnomes() {
    for seed in 0..200 {
        let mut b = wizard_game(seed);
        b.visit(Site::new(Branch::Mines, 1));
        assert!(
            b.count_of("gnome") >= 4 && b.count_of("dwarf") >= 2 && b.count_of("gnome lord") >= 1
        );
        assert!((1..=3).contains(&b.boulders().len()));
        let level = &b.world().level;
        let cells = || Rect::MAP.cells().map(|at| level.cell(at));
        let floor: Vec<_> = cells().filter(|it| it.terrain == Terrain::Floor).collect();
        assert!(floor.len() >= 450 && floor.iter().all(|it| it.lit == floor[0].lit));
        assert!(!cells().any(|it| it.uncovered().terrain.is_doorway()));
        assert_eq!(cells().filter(|it| matches!(it.fixture, Some(Fixture::Trap(_)))).count(), 3);
        assert!(level.features.stairs[0].at.steps_to(level.features.stairs[1].at) >= 25);
    }
}

#[test]
fn hard_floors_have_no_holes_or_trapdoors() {
    for mut b in [Place::Island, Place::Vault, Place::Galleries].into_iter().flat_map(specials) {
        for kind in [TrapKind::Hole, TrapKind::Trapdoor] {
            assert_eq!(b.fixtures(Fixture::Trap(kind)), []);
        }
    }
}
