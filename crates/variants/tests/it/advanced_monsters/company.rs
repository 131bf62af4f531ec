//! Pets, fights among monsters, and the quartermaster.

use super::bout::*;

fn pet(b: &mut Board, place: Cell) -> CreatureId {
    let id = b.awake("ogre", place);
    let pet = b.monster(id);
    pet.hp = HALE;
    pet.max_hp = HALE;
    pet.armor_class = 200;
    pet.pack = Default::default();
    pet.attributes.set(Attribute::Dexterity, 130);
    pet.conditions.begin(Charmed);
    pet.countdown = 0;
    id
}

#[test]
fn a_pet_follows_him_in_peace_and_gives_way() {
    let mut b = hall();
    let id = pet(&mut b, (12, 3));
    b.endow(id, "fire breath");
    assert!((0..30).all(|_| b.rest(1).blows_taken() == 0 && !b.any(is_bolt)));
    assert_eq!(b.place_of(id), BESIDE);
    assert!(b.go(East, 1).hero_at() == BESIDE && b.place_of(id) == HERO);
}

#[test]
fn a_pet_kills_what_is_beside_him_and_he_gains_nothing_but_its_goods() {
    let mut b = hall();
    let id = pet(&mut b, BESIDE);
    let foe = b.sleeper(Trait::Rooted, (3, 2));
    b.load(foe, Food, "apple").monster(foe).hp = 1;
    assert!(b.rest(5).is_gone(foe) && b.status().experience == 0 && b.floor().len() == 1);
    assert_eq!(b.monster(id).target, Target::HERO);
    let kin = b.add("ogre", (3, 2));
    b.strip(kin);
    assert!(!b.rest(20).monster(kin).awake);
}

#[test]
fn a_pet_that_he_hits_saves_to_break_free() {
    let mut b = hall();
    let id = pet(&mut b, BESIDE);
    let dart = b.give(Weapon, "dart");
    // It is of level 4.
    b.odds(5, 20, |b| !b.step(throw(dart)).monster(id).is(Charmed));
}

#[test]
fn a_monster_that_is_hit_turns_on_its_attacker_or_on_a_pets_master() {
    for (awake, charmed, times) in [(false, false, 216), (true, false, 108), (false, true, 135)] {
        let mut b = hall();
        let victim = b.sleeper(Trait::Rooted, (15, 3));
        let attacker = pet(&mut b, (16, 3));
        b.monster(victim).awake = awake;
        b.monster(attacker).target = Target::Creature(victim);
        if !charmed {
            b.monster(attacker).conditions.end(Charmed);
        }
        // 81 throws of 3d6 in 216 are below its intelligence of 10.
        b.odds(times, 216, |b| b.rest(4).monster(victim).target == Target::Creature(attacker));
    }
}

fn quartermaster(gold: i32) -> (Board, CreatureId) {
    let mut b = hall();
    b.hero().gold = gold;
    let id = b.awake("quartermaster", AFAR);
    (b, id)
}

fn is_offer(event: &Event) -> bool {
    matches!(event, Event::Monster(_, MonsterAction::OffersWares))
}

#[test]
fn the_quartermaster_has_five_to_ten_sound_wares_of_one_class() {
    let mut b = hall();
    let wares = b.at_depth(10).range(|b| {
        let id = b.add("quartermaster", AFAR);
        let merchant = b.monster(id);
        let wares = merchant.pack.items();
        assert!(wares.iter().all(|ware| !ware.cursed && ware.class() == wares[0].class()));
        assert_eq!((merchant.level, merchant.experience), (6, 1000));
        wares.len() as i32
    });
    assert_eq!(wares, 5..=10);
}

#[test]
fn he_makes_one_offer_and_is_gone_whatever_comes_of_it() {
    let (mut b, id) = quartermaster(100_000);
    let yendor_engine::Ware { item: ware, price, .. } =
        b.rest_until(is_offer).view().wares()[1].clone();
    let (mut declined, mut poor) = (b.clone(), b.clone());
    assert!(b.step(Answer(ware.letter)).is_gone(id) && b.status().gold == 100_000 - price);
    assert_eq!(b.view().pack().map(|item| item.kind).collect::<Vec<_>>(), [ware.kind]);
    assert!(declined.step(Answer(None)).is_gone(id) && declined.status().gold == 100_000);
    poor.hero().gold = price - 1;
    assert!(poor.step(Answer(ware.letter)).is_gone(id) && poor.letters().is_empty());
}

#[test]
fn he_leaves_a_pauper_and_vanishes_from_any_attack() {
    let (mut b, id) = quartermaster(0);
    assert!(
        b.rest_until(|event| matches!(event, Event::Monster(_, MonsterAction::Scoffs))).is_gone(id)
    );

    let (mut b, id) = quartermaster(100_000);
    let dart = b.give(Weapon, "dart");
    let mut scorched = b.clone();
    assert!(b.step(throw(dart)).is_gone(id) && b.status().experience == 0);
    assert!(
        b.world().level.items().iter().all(|(_, item)| item.count == 1) && b.floor().len() <= 1
    );

    let dragon = scorched.hunter("fire breath", (8, 3));
    scorched.ready(dragon, "fire breath", West);
    scorched.odds(15, 20, |b| b.rest(1).is_gone(id) && b.floor().is_empty());
}

#[test]
fn a_quarter_of_charisma_is_the_percent_of_wanderers_that_are_he() {
    let mut b = ground(TWO_ROOMS);
    b.body().attributes.set(Attribute::Charisma, 24);
    let merchant = |b: &mut Board| {
        b.wizard(WizardCommand::SendWanderer).world().level.monsters()[0].has(Trait::Merchant)
    };
    b.odds(6, 100, merchant);
}

#[test]
fn he_attacks_a_thief_whom_he_catches() {
    let thief = yendor_engine::scenario::Board::new(&ADVANCED).class("thief").draw(ROOM);
    let mut b = plain(thief.game.into());
    let id = b.add("quartermaster", BESIDE);
    let mut tries = (0..100).map(|seed| b.with_dice(seed).step(Steal(East)).clone());
    let mut caught = tries.find(|b| b.witnessed(MonsterAction::CatchesThief)).unwrap();
    assert!(!caught.monster(id).has(Trait::Merchant));
    caught.bear_attack();

    b.deprive(id, "item theft");
    b.rolls((1, 2, 0), |b| {
        let caught = b.step(Steal(East)).witnessed(MonsterAction::CatchesThief);
        let [gold, magic] = ["gold theft", "item theft"].map(|power| b.has_power(id, power));
        caught.then_some(i32::from(gold) + 2 * i32::from(magic))
    });
}

#[test]
fn his_wares_are_of_the_usual_kinds_but_for_those_that_are_always_cursed() {
    let rings = |seed| {
        let mut b = hall().with_dice(seed);
        let id = b.add("quartermaster", AFAR);
        let is_ring = b.monster(id).pack.holds(Ring);
        if is_ring { b.goods(id) } else { Vec::new() }
    };
    // Delusion is mostly cursed. Of the odds of all rings, 9 in 100 go to those that always are.
    tally((0..8000).flat_map(rings), |name| name == "delusion").has_odds(2, 91);
}

#[test]
fn a_monsters_gold_goes_by_the_depth_and_not_by_the_time_gone() {
    let mut b = hall();
    b.world().dungeon.elapsed = 20 * 600;
    let coins = b.range_of(|b| {
        b.wizard(WizardCommand::CreateMonster("leprechaun".into()));
        b.world().level.monsters()[0].pack.items().first().map(|gold| gold.count)
    });
    assert!((100..=2 * 61).contains(coins.end()), "{coins:?}");
}
