//! Changing level.

use super::*;

/// The hero stands on the stairs down from depth 1.
fn on_stairs() -> Board {
    board(&ROOM.replace(".@", "@>")).go(East, 1).sturdy().clone()
}

/// All that a level is, and the hero's map of it.
pub(super) fn portrait(b: &mut Board) -> String {
    let world = b.world();
    let tiles: Vec<_> = Rect::MAP.cells().map(|at| world.memory.tiles.get(at)).collect();
    let level = &world.level;
    let cells: Vec<_> = Rect::MAP.cells().map(|at| level.cell(at)).collect();
    let lying: Vec<_> =
        level.items().iter().map(|(at, item)| (at, item.kind, item.count)).collect();
    format!("{cells:?} {:?} {:?} {lying:?} {tiles:?}", level.features.boulders, level.monsters())
}

#[test]
pub fn the_hero_arrives_on_the_stairs_that_lead_back() {
    for mut b in (0..10).flat_map(whole_dungeon) {
        let site = b.site();
        let stairs = b.cleared().world().level.features.stairs.clone();
        for way in stairs.iter().filter(|way| way.to.floor > 0) {
            let mut b = b.clone();
            let up = b.sturdy().world().level.cell(way.at).fixture == Some(Fixture::StairsUp);
            let (there, back) = if up { (Ascend, Descend) } else { (Descend, Ascend) };
            assert!(b.put_hero(cell(way.at)).step(back.clone()).refused(Refusal::NoStairs));
            assert_eq!(b.step(there).site(), way.to);
            assert_eq!((b.cleared().step(back).site(), b.hero_at()), (site, cell(way.at)));
        }
    }
}

#[test]
pub fn the_forks_two_stairs_look_alike_until_one_is_used() {
    let mut b = wizard_game(1);
    let fork = main_level(b.world().dungeon.atlas.fork.into());
    let stairs = b.visit(fork).cleared().fixtures(Fixture::StairsDown);
    assert!(stairs.iter().all(|&it| b.view().stairs_lead(at(it)).is_none()));
    let branch = |&place: &Cell| {
        let below = b.put_hero(place).step(Descend).site();
        assert_eq!(b.cleared().step(Ascend).view().stairs_lead(at(place)), Some(below));
        below.branch
    };
    assert_eq!(
        stairs.iter().map(branch).collect::<BTreeSet<_>>(),
        [Branch::Main, Branch::Mines].into()
    );
}

#[test]
pub fn a_level_stands_still_while_the_hero_is_away() {
    let mut b = board(&ROOM.replace("@.", "@>")).on_corpse_of("kestrel").sturdy().clone();
    let hurt = b.awake("zombie", (10, 1));
    b.monster(hurt).hp = 1;
    b.monster(hurt).max_hp = 20;
    b.monster(hurt).traits.insert(Trait::Rooted);
    let before = portrait(b.step(Glance));
    b.step(Descend);
    for _ in 0..400 {
        b.cleared().rest(1);
    }
    assert!(portrait(b.cleared().step(Ascend)) == before);
    assert_eq!(b.step(EatHere(0)).floor(), [], "the corpse is still fresh");
}

#[test]
fn a_monster_on_the_stairs_is_moved_aside() {
    let mut b = on_stairs();
    b.step(Descend).cleared();
    let stairs = b.hero_at();
    let beside = at(stairs).neighbours().find(|&at| b.world().is_safe_footing(at)).unwrap();
    b.put_hero(cell(beside)).dummy(stairs);
    assert_eq!(b.visit(main_level(1)).step(Descend).hero_at(), stairs);
    assert!(b.world().level.monsters()[0].at.touches(at(stairs)));
}

#[test]
pub fn pets_and_some_monsters_follow_if_they_are_adjacent_and_awake() {
    let follows = |name: &'static str, place, adjust: fn(&mut Creature)| {
        let mut b = on_stairs();
        let id = b.add(name, place);
        adjust(b.monster(id));
        let came = b.step(Descend).count_of(name) == 1;
        assert_eq!(b.blows_taken(), 0);
        came
    };
    let awake = |it: &mut Creature| it.awake = true;
    for name in ["troll", "vampire", "wraith", "zombie", "phantom", "ghost"] {
        assert!(follows(name, BESIDE, awake) && !follows(name, (5, 3), awake), "{name}");
    }
    assert!(!follows("troll", BESIDE, |_| ()) && !follows("yeti", BESIDE, awake));
    assert!(follows("large dog", BESIDE, Creature::tame));
    assert!(!follows("large dog", BESIDE, |it| {
        it.tame();
        it.pet_state.meal = 3;
    }));
}

#[test]
pub fn a_follower_sometimes_takes_the_stairs_and_leaves_the_hero_beside_them() {
    let displaced = |b: &mut Board| {
        let stairs = b.step(Descend).fixtures(Fixture::StairsUp)[0];
        let pushed = b.noticed(MonsterAction::PushesPast);
        assert_eq!(b.view().hero_at().steps_to(at(stairs)), pushed.into());
        pushed
    };
    let (mut with_pet, mut with_troll) = (on_stairs(), on_stairs());
    with_pet.pet("kitten", BESIDE);
    with_troll.foe("troll");
    with_pet.odds(1, 20, displaced);
    with_troll.odds(1, 4, displaced);
}

#[test]
pub fn a_fall_lands_one_level_down_with_pets_alone_and_the_level_above_is_kept() {
    for kind in [TrapKind::Hole, TrapKind::Trapdoor] {
        let mut b = room();
        b.sturdy().trap(kind, BESIDE).pet("large cat", (4, 2));
        b.awake("troll", (4, 4));
        assert_eq!(b.step(confirm(Move(East))).site(), main_level(2));
        assert_eq!((b.count_of("large cat"), b.count_of("troll")), (1, 0));
        assert_eq!(b.view().tile(b.view().hero_at()).fixture, None);
        assert_eq!(b.visit(main_level(1)).count_of("troll"), 1);
    }
}

#[test]
fn a_pet_that_is_left_behind_loses_a_point_of_tameness_every_hundred_and_fifty_turns() {
    for (tameness, left) in [(10, 8), (2, 0)] {
        let mut b = on_stairs();
        let pet = b.pet("kitten", (9, 3));
        b.monster(pet).pet_state.tameness = tameness;
        b.step(Descend);
        for _ in 0..310 {
            b.cleared().rest(1);
        }
        let pet = b.cleared().step(Ascend).monster(pet);
        assert_eq!((pet.pet_state.tameness, pet.is(Peaceful)), (left, left == 0));
    }
}

#[test]
fn leaving_without_the_amulet_asks_first_and_counts_as_quitting() {
    let mut b = wizard_game(1);
    assert!(b.step(Ascend).asked(Risk::Leaving) && b.fate().is_none());
    assert_eq!(b.step(confirm(Ascend)).fate(), Some(Fate::Quit));
}

#[test]
fn the_amulet_draws_two_to_four_hunters_to_each_level_once() {
    let mut b = on_stairs();
    b.step(Descend).cleared().step(Ascend).give(Amulet, AMULET);
    let hunters = b.range(|b| {
        assert!(b.step(Descend).felt(Hunted) && b.view().monsters().count() == 0);
        b.monster_count() as i32
    });
    // A jackal may bring its pack.
    assert!(*hunters.start() == 2 && *hunters.end() >= 4);
    assert_eq!(b.step(Descend).cleared().step(Ascend).cleared().step(Descend).monster_count(), 0);
}
