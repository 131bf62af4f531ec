//! Pets and peaceful monsters.

use super::*;

#[test]
fn the_hero_starts_beside_the_pet_that_he_chose_or_either() {
    let pet = |seed, choice: Option<&str>| {
        let mut setup = Setup::new(seed);
        setup.pet = choice.map(str::to_owned);
        let mut b = Board::from(Game::new(RULES, setup));
        let id = *b.world().level.monsters_where(Creature::is_tame).first()?;
        let here = b.view().hero_at();
        let pet = b.monster(id);
        assert_eq!((pet.hp, pet.pet_state.tameness, pet.pet_state.food), (12, 10, 1000));
        let is_beside = pet.at.touches(here);
        let is_hemmed_in = here.neighbours().all(|at| !b.world().is_safe_footing(at));
        assert!(is_beside || is_hemmed_in, "seed {seed}");
        Some(b.name_of(id))
    };
    tally(0..500, |seed| pet(seed, None) == Some("kitten")).has_odds(1, 2);
    let chosen = ["dog", "cat", "none"].map(|choice| pet(1, Some(choice)));
    assert_eq!(chosen, [Some("little dog"), Some("kitten"), None]);
}

#[test]
fn a_pet_keeps_near_follows_through_corridors_and_swaps_places() {
    let mut b = two_rooms();
    for it in [(6, 2), (12, 2)] {
        b.world().level.edit(at(it)).terrain = Terrain::Doorway;
    }
    let pet = b.pet("kitten", (1, 1));
    assert!((0..50).all(|_| b.rest(1).monster(pet).at.steps_to(at((3, 2))) <= 2));
    assert_eq!(b.go(East, 12).hero_at(), FAR_ROOM);
    assert!(b.monster(pet).at.steps_to(at(FAR_ROOM)) <= 2);

    let mut b = room();
    b.pet("kitten", BESIDE);
    assert_eq!(b.go(East, 1).hero_at(), BESIDE);
}

#[test]
fn a_pet_that_cannot_swap_backs_away_so_that_it_never_traps_the_hero() {
    let mut b = board("@###");
    b.world().level.features.boulders.insert(at((0, 0)));
    let pet = b.pet("kitten", (1, 0));
    assert_eq!((b.go(East, 1).hero_at(), b.place_of(pet)), ((1, 0), (2, 0)));
}

#[test]
fn a_pet_attacks_what_is_below_its_level_plus_two_unless_it_is_badly_hurt() {
    let attacks = |level, hp| {
        let mut b = room();
        let pet = b.pet("kitten", BESIDE);
        let foe = b.dummy((5, 3));
        b.monster(foe).level = level;
        b.monster(foe).awake = true;
        b.monster(pet).hp = hp;
        b.rest(1).monster(foe).hp < STURDY
    };
    assert_eq!(
        [attacks(3, 12), attacks(4, 12), attacks(3, 3), attacks(3, 2)],
        [true, false, true, false]
    );
}

#[test]
fn a_pet_leaves_a_sleeper_that_can_be_gone_around_until_it_wakes() {
    let is_attacked = |name, awake| {
        let mut b = room();
        let pet = b.sturdy().pet("kitten", BESIDE);
        b.monster(pet).level = 12;
        let foe = b.add(name, (5, 3));
        b.monster(foe).awake = awake;
        b.monster(foe).armor_class = 50;
        b.monster(foe).hp = STURDY;
        b.rest(1).monster(foe).hp < STURDY
    };
    for name in ["ice monster", "leprechaun", "nymph", "venus flytrap"] {
        assert!(!is_attacked(name, false) && is_attacked(name, true), "{name}");
    }
    assert!(is_attacked("hobgoblin", false), "it would wake of itself");
}

#[test]
fn a_pet_grows_by_its_kills_which_give_the_hero_nothing() {
    let mut b = room();
    let pet = b.pet("little dog", BESIDE);
    let mut forms = vec![];
    for _ in 0..120 {
        b.monster(pet).pet_state.food = 1000;
        let free = b.monster(pet).at.neighbours().find(|&at| b.world().is_safe_footing(at));
        let prey = b.frail("ice monster", cell(free.unwrap()));
        b.monster(prey).awake = true;
        b.monster(prey).traits.insert(Trait::Rooted);
        b.strip(prey);
        b.rest(2);
        forms.push((b.name_of(pet), b.monster(pet).level));
    }
    forms.dedup_by_key(|form| form.0);
    assert_eq!(forms, [("little dog", 2), ("dog", 4), ("large dog", 6)]);
    assert_eq!((b.monster(pet).level, b.monster(pet).max_hp, b.status().experience), (12, 96, 0));
}

#[test]
fn a_pet_eats_tripe_at_once_and_rations_only_when_hungry() {
    let mut b = room();
    let pet = b.pet("kitten", BESIDE);
    b.lay(Food, "tripe", (7, 3));
    b.lay(Food, "ration", (6, 2));
    assert_eq!(b.rest(10).item_names(), ["ration"]);
    assert_eq!(
        (b.monster(pet).pet_state.food, b.monster(pet).pet_state.tameness),
        (1000 + 5 * 200 - 10, 11)
    );
    b.monster(pet).pet_state.food = 0;
    assert_eq!(b.rest(10).floor(), []);
}

#[test]
fn an_unfed_pet_is_confused_after_five_hundred_turns_and_starves_after_seven_hundred_and_fifty() {
    let mut b = room();
    let pet = b.pet("kitten", BESIDE);
    b.monster(pet).pet_state.food = 0;
    assert!(b.rest(500).noticed(MonsterAction::Famishes) && b.monster(pet).is(Confused));
    assert_eq!((b.monster(pet).max_hp, b.rest(249).monster_count()), (4, 1));
    assert!(b.rest(1).noticed(MonsterAction::Starves) && b.monster_count() == 0);
}

#[test]
fn a_pet_is_loath_to_step_on_a_cursed_item_and_shuns_a_known_trap() {
    let mut b = board("@#####");
    let pet = b.pet("kitten", (5, 0));
    b.monster(pet).traits.remove(Trait::Quick);
    assert_eq!(b.clone().known_trap(TrapKind::Rust, (4, 0)).rest(9).place_of(pet), (5, 0));
    b.lay(Weapon, "dagger", (4, 0)).cursed = true;
    b.odds(1, 13, |b| b.rest(1).place_of(pet) == (4, 0));
}

#[test]
pub fn thrown_food_tames_a_dog_or_cat_but_not_a_jackal_or_wolf() {
    for (name, tamed) in [("dog", true), ("large cat", true), ("jackal", false), ("wolf", false)] {
        let mut b = room();
        let id = b.sturdy().add(name, (6, 3));
        let tripe = b.give(Food, "tripe");
        b.monster(id).hp = b.monster(id).max_hp;
        b.monster(id).armor_class = -50;
        assert_eq!(b.step(throw(tripe)).monster(id).is_tame(), tamed, "{name}");
        assert_eq!(b.floor().is_empty(), tamed);
    }
}

#[test]
fn a_pet_that_is_hurt_loses_tameness_and_at_last_turns() {
    let mut b = room();
    let pet = b.sturdy().pet("kitten", BESIDE);
    let cat = b.monster(pet);
    cat.hp = 500;
    cat.max_hp = 500;
    cat.armor_class = 50;
    cat.pet_state.tameness = 2;
    cat.traits.insert(Trait::Rooted);
    assert!(b.cost(fight(false)) == 0 && b.monster(pet).hp == 500);
    assert_eq!(b.step(confirm(fight(false))).monster(pet).pet_state.tameness, 1);
    assert!(!b.step(confirm(fight(false))).monster(pet).is_friendly());
}

#[test]
fn a_peaceful_monster_swaps_and_never_attacks_until_it_is_harmed() {
    let mut b = room();
    let id = b.sturdy().peaceful("dwarf king", BESIDE);
    b.monster(id).hp = 500;
    b.monster(id).max_hp = 500;
    b.monster(id).armor_class = 50;
    assert!(b.clone().go(East, 1).noticed(MonsterAction::Swapped));
    assert!(b.step(confirm(fight(false))).clone().rest(1).blows_taken() > 0);
    b.monster(id).pacify();
    assert!((0..100).all(|_| b.rest(1).blows_taken() == 0));
}

#[test]
fn taming_ends_a_hold() {
    let mut b = room();
    let id = b.sturdy().foe("dog");
    let tripe = b.give(Food, "tripe");
    assert!(b.read("hold monster").monster(id).is(Held));
    assert!(b.step(throw(tripe)).monster(id).is_tame() && !b.monster(id).is(Held));
}

#[test]
fn a_dragons_flame_is_not_blamed_on_the_hero() {
    let mut b = room();
    let pet = b.sturdy().pet("kitten", (2, 3));
    let dragon = b.awake("dragon", (7, 3));
    b.monster(pet).hp = STURDY;
    b.monster(pet).max_hp = STURDY;
    for id in [pet, dragon] {
        b.monster(id).traits.insert(Trait::Rooted);
    }
    b.with_level(10).rest(300);
    assert!(b.monster(pet).hp < STURDY - 30 && !b.monster(pet).pet_state.wronged);
}
