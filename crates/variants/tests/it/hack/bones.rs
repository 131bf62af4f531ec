//! Bones. Their files are tested with the program.

use yendor_engine::Bones;

use super::*;

/// A game that keeps bones, taken to a level without counting as a wizard's.
fn mortal_at(seed: u64, site: Site) -> Board {
    let mut setup = Setup::new(seed);
    setup.bones = true;
    let mut b = Board::from(Game::new(RULES, setup));
    b.visit(site).step(SetWizard(false)).world().wizard.ever_used = false;
    b
}

fn die(b: &mut Board) -> Option<Bones> {
    b.world().hurt_hero(STURDY, Cause::Starvation);
    b.game().bones("Zoë")
}

/// A game on the level above a grave, which would take bones for it.
fn seeker_of(grave: Site) -> Board {
    let mut games = (2..).map(|seed| mortal_at(seed, main_level(i32::from(grave.floor) - 1)));
    games.find(|b| b.game().bones_sought().contains(&grave)).unwrap()
}

#[test]
fn a_death_leaves_bones_more_often_the_deeper_it_is() {
    for (depth, times, out_of) in [(1, 0, 1), (13, 3, 4), (20, 5, 6)] {
        mortal_at(1, main_level(depth)).odds(times, out_of, |b| die(b).is_some());
    }
    assert!(mortal_at(1, main_level(13)).step(Quit).game().bones("Zoë").is_none());
    wizard_game(1).visit(main_level(13)).odds(0, 1, |b| die(b).is_some());
}

#[test]
fn only_ordinary_levels_leave_bones() {
    for level in whole_dungeon(1).filter(|b| b.view().depth() >= 4) {
        let mut b = mortal_at(1, level.site());
        let ordinary = matches!(b.view().place(), Place::Chambers | Place::Caves);
        let eligible = ordinary && b.world().level.features.stairs.len() == 2;
        assert_eq!((0..30).any(|seed| die(&mut b.with_dice(seed)).is_some()), eligible);
    }
}

#[test]
fn one_game_in_three_seeks_the_bones_of_a_level() {
    let seeks =
        |seed| mortal_at(seed, main_level(13)).game().bones_sought().contains(&main_level(14));
    tally(0..1000, seeks).has_odds(1, 3);
}

#[test]
pub fn a_later_game_finds_the_level_with_a_ghost_on_cursed_possessions() {
    let grave = main_level(14);
    let mut dead = mortal_at(1, grave);
    dead.with_level(7).with_hp(40, 55).hero().gold = 321;
    dead.give(Amulet, AMULET);
    dead.quaff("restore strength").give(Potion, "restore strength");
    let walls = |b: &mut Board| Rect::MAP.cells().map(|at| b.terrain(cell(at))).collect::<Vec<_>>();
    let later = seeker_of(grave);

    let mut curses = Vec::new();
    let plan = walls(&mut dead);
    for bones in (0..300).filter_map(|seed| die(&mut dead.with_dice(seed))) {
        let mut b = later.clone();
        let stairs = b.cleared().sturdy().fixtures(Fixture::StairsDown)[0];
        b.step(LoadBones(bones.into())).put_hero(stairs).step(Descend);
        assert!(b.game().bones_met() == [grave] && walls(&mut b) == plan);
        assert_eq!(b.game().check_invariants(), Ok(()));
        let ghost = b.the("ghost");
        assert_eq!((b.monster(ghost).level, b.monster(ghost).max_hp), (7, 55));
        assert!(b.world().level.monsters().iter().all(|it| !it.is_friendly()));
        assert!(b.world().lore.names.iter().any(|name| &**name == "Zoë"));
        let names = b.item_names();
        assert!(!names.contains(&AMULET) && names.contains(&"plastic Amulet of Yendor"));
        assert!(names.contains(&"corpse") && names.contains(&"restore strength"));
        let items = b.world().level.items();
        assert!(items.iter().any(|(_, item)| item.class() == Gold && item.count == 321));
        let mace =
            items.iter().map(|it| &it.1).rfind(|it| RULES.kind(it.kind).name == "mace").unwrap();
        assert!(mace.hit_plus == 1 && !mace.known.details);
        curses.push(mace.cursed);
    }
    curses.into_iter().collect::<Tally>().has_odds(4, 5);
}

#[test]
fn bones_that_are_not_sought_are_refused() {
    let bones = (0..).find_map(|seed| die(&mut mortal_at(seed, main_level(14)))).unwrap();
    assert!(wizard_game(1).step(LoadBones(bones.into())).refused(Refusal::BadBones));
}

#[test]
fn bones_of_a_level_with_impossible_tallies_are_refused() {
    let grave = main_level(14);
    let is_accepted = |deals, trap_tries, own_trap| {
        let mut dead = mortal_at(1, grave);
        let tallies = &mut dead.world().level.tallies;
        tallies.deals = deals;
        tallies.trap_tries = trap_tries;
        tallies.own_traps.push(own_trap);
        let bones = (0..).find_map(|seed| die(&mut dead.with_dice(seed))).unwrap();
        seeker_of(grave).game().accepts(&bones)
    };
    let on_map = Pos::new(5, 5);
    assert!(is_accepted(1, 1, on_map));
    assert!(!is_accepted(-1, 1, on_map));
    assert!(!is_accepted(1, i32::MAX, on_map));
    assert!(!is_accepted(1, 1, Pos::new(-5, 100)));
}
