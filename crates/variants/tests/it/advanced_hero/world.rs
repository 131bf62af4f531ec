use super::*;

fn at_level(seed: u64, place: Place, depth: i32) -> Board {
    let mut b = new_game("fighter", seed);
    b.sturdy().wizard(WizardCommand::Jump(place, depth));
    b
}

fn count(b: &mut Board, gold: bool) -> usize {
    b.world().level.items().iter().filter(|(_, item)| (item.class() == Gold) == gold).count()
}

#[test]
fn only_a_new_depth_has_items_and_the_levels_above_are_awake_and_bare() {
    let (mut frontier_gold, mut items) = (0, 0);
    for seed in 0..20 {
        let mut b = at_level(seed, Place::Dungeon, 6);
        items += count(&mut b, false);
        to_stairs(&mut b).step(Ascend);
        assert_eq!(b.floor(), []);
        assert!(b.world().level.monsters().iter().all(|m| m.awake || !m.has(Trait::Mean)));
        to_stairs(&mut b).step(Descend);
        assert_eq!(count(&mut b, false), 0);
        frontier_gold += count(&mut b, true);
    }
    assert!(items > 40 && frontier_gold > 40);
}

#[test]
fn the_bottom_lies_from_45_to_55_and_has_no_way_down() {
    let bottoms = tally(0..200, |seed| new_game("monk", seed).world().bottom());
    assert_eq!(bottoms.range(), 45..=55);
    let bottom = new_game("fighter", 1).world().bottom();
    assert!(
        to_stairs(&mut at_level(1, Place::Dungeon, bottom))
            .step(Descend)
            .refused(Refusal::AtBottom)
    );
}

#[test]
fn a_treasure_room_is_sealed_guarded_and_never_where_the_hero_arrives() {
    let mut b = at_level(2, Place::Dungeon, 45);
    let world = b.world();
    let vault = world.level.rooms.iter().find(|room| room.treasure).unwrap().bounds;
    assert!(vault.cells().all(|at| world.level.terrain(at) != Terrain::Door));
    let guards: Vec<_> = world.level.monsters().iter().filter(|m| vault.contains(m.at)).collect();
    assert!(guards.len() > 5 && guards.iter().all(|guard| guard.guardian));
    assert!(!vault.contains(world.hero_at()));
}

#[test]
fn a_maze_is_perfect_and_holds_a_ration_gold_and_nine_things() {
    let mut b = at_level(4, Place::Maze, 8);
    assert_eq!((count(&mut b, true), count(&mut b, false)), (1, 10));
    let paths = Rect::MAP.cells().filter(|&at| b.world().level.is_passable(at)).count();
    assert_eq!(paths, 2 * 39 * 10 - 1);
}

#[test]
fn a_room_is_wiped_from_the_map_on_leaving() {
    let mut b = drawn("fighter", TWO_ROOMS);
    b.lay(Weapon, "mace", (1, 1));
    assert_eq!(b.row(1).trim_end(), "|)....|");
    assert_eq!(b.go(East, 5).row(1).trim_end(), "|     |");
    assert_eq!(b.go(West, 2).row(1).trim_end(), "|)....|");
}

#[test]
fn phasing_walks_through_rock_changes_level_anywhere_and_kills_if_it_ends_there() {
    let mut b = drawn("fighter", APART);
    b.body().conditions.extend(Phasing, 10);
    assert_eq!(b.go(East, 4).hero_at(), (6, 1));
    let mut below = b.clone();
    assert!(below.step(Descend).view().depth() == 2 && !below.is(Phasing));
    assert_eq!(b.rest(20).fate(), Some(Fate::Died(Cause::Petrification)));
}

#[test]
fn climbing_out_empty_handed_leads_outdoors_where_the_land_goes_on() {
    let mut b = at_level(6, Place::Dungeon, 1);
    assert_eq!(
        (to_stairs(&mut b).step(Ascend).view().place(), b.view().depth()),
        (Place::Outdoors, 0)
    );
    stand_on(&mut b, |world, at| at.x() == 78 && world.level.is_passable(at));
    let strip =
        |b: &mut Board, x| (2..21).map(|y| b.world().level.terrain(at((x, y)))).collect::<Vec<_>>();
    let row = b.hero_at().1;
    let edge = strip(&mut b, 78);
    assert_eq!(b.go(East, 1).hero_at(), (3, row));
    assert_eq!(strip(&mut b, 3), edge);
    assert!(b.view().in_sight(at((9, row))) && !b.view().in_sight(at((10, row))));
    b.world().round = 400;
    assert!(!b.view().in_sight(at((5, row))));
}

#[test]
fn death_scores_experience_and_quitting_adds_the_gold() {
    let mut b = hero("fighter");
    b.body().experience = 70;
    assert_eq!(b.clone().step(Quit).view().ending().unwrap().score, 4570);
    b.with_hp(1, 1).sure_foe("zombie");
    assert_eq!(b.rest(10).view().ending().unwrap().score, 70);
}

#[test]
fn the_quest_is_won_by_killing_the_owner_and_climbing_out_with_the_artifact() {
    let quest = |b: &Board| ADVANCED.kind(b.view().quest().unwrap()).name;
    let mut b = (0..)
        .map(|seed| new_game("fighter", seed))
        .find(|b| quest(b) == "Mandolin of Brian")
        .unwrap();
    b.wizard(WizardCommand::SuperWizard).wizard(WizardCommand::Jump(Place::Dungeon, 3));
    for id in b.world().level.monsters_where(|_| true) {
        b.remove(id);
    }
    b.world().dungeon.wanderer_countdown = 1_000_000;
    b.wizard(WizardCommand::CreateMonster("poet (Brian)".into()));
    let owner = b.world().level.monsters()[0].id;
    b.monster(owner).hp = 1;
    b.monster(owner).countdown = 1_000_000;
    while b.monster_count() > 0 {
        let way = b.view().hero_at().line_to(b.monster(owner).at).unwrap();
        assert!(b.go(way, 1).turn() < 100);
    }
    stand_on(&mut b, |world, at| {
        world.level.item_at(at).is_some_and(|item| item.class() == Artifact)
    });
    assert!(b.step(PickUpOne(0)).view().has_amulet());

    for depth in [3, 2, 1] {
        assert_eq!((b.view().depth(), b.fate()), (depth, None));
        to_stairs(&mut b).step(Ascend);
    }
    // The +5,+5 sword, the +10 armor and the artifact.
    let sale = (40 + 200 * 10) + (650 + 200 * 10) + 500_000;
    let ending = b.view().ending().unwrap();
    assert_eq!((ending.fate, ending.depth), (Fate::Won, 3));
    assert_eq!(ending.score, 10_000_000 + 170_000 + 14_500 + sale);
}

#[test]
fn a_wizard_steers_his_teleport() {
    let mut b = hero("fighter");
    b.step(SetWizard(true)).wizard(WizardCommand::Teleport);
    assert_eq!(b.step(AnswerCell(at(BESIDE))).hero_at(), BESIDE);
}
