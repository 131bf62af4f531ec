use super::*;
use yendor_engine::scenario::Plan;
use yendor_engine::{Args, Verb};

fn struck_by(b: &Board, wanted: &Means) -> bool {
    b.any(|event| matches!(event, Event::Blow { means, hit: true, .. } if means == wanted))
}

#[test]
fn a_backstab_multiplies_damage_to_a_sleeper() {
    for (level, damage) in [(1, 2..=8), (5, 3..=12), (20, 5..=20)] {
        let mut b = hero("thief");
        let id = post(promote(&mut b, level), "zombie");
        assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), damage);
    }
    for (name, awake) in [("zombie", true), ("shrieker", false)] {
        let mut b = hero("thief");
        let id = post(&mut b, name);
        b.monster(id).awake = awake;
        b.odds(0, 1, |b| struck_by(b.go(East, 1), &Means::Backstab));
    }
}

#[test]
fn an_assassin_kills_a_sleeper_outright_and_more_surely_with_poison() {
    let mut b = hero("assassin");
    let dagger = using(&mut b, Weapon, "dagger");
    let id = post(&mut b, "zombie");
    b.monster(id).armor_class = 50;
    b.odds(45, 100, |b| b.go(East, 1).monster_count() == 0);
    b.item(dagger).poisoned = true;
    b.odds(65, 100, |b| b.go(East, 1).monster_count() == 0);
    b.monster(id).traits.insert(Trait::Unique);
    b.odds(0, 1, |b| b.go(East, 1).monster_count() == 0);
}

#[test]
fn a_coat_of_poison_takes_half_or_a_quarter_of_the_victim_once() {
    let mut b = hero("assassin");
    assert!(b.knows(Potion, "poison"));
    let sling = using(&mut b, Weapon, "sling");
    let id = post(&mut b, "zombie");
    b.monster(id).armor_class = 50;
    b.monster(id).awake = true;
    b.item(sling).poisoned = true;
    assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), STURDY / 4..=STURDY / 2);
    assert!(!b.go(East, 1).item(sling).poisoned);
}

#[test]
fn turning_destroys_the_weak_routs_the_equal_and_is_tried_once() {
    let facing = |class, level| {
        let mut b = hero(class);
        let id = post(promote(&mut b, level), "zombie");
        b.monster(id).traits.insert(Trait::Mean);
        b.monster(id).experience = 10;
        b.monster(id).awake = true;
        b
    };
    let mut strong = facing("cleric", 6);
    let before = strong.status().experience;
    assert!(did(strong.step(TurnUndead(East)), MonsterAction::Destroyed));
    assert_eq!((strong.monster_count(), strong.status().experience - before), (0, 20));

    let turned = |b: &mut Board| did(b.step(TurnUndead(East)), MonsterAction::Turned);
    facing("cleric", 3).odds(67, 100, turned);
    facing("paladin", 7).odds(67, 100, turned);
    facing("cleric", 3).odds(0, 1, |b| turned(b.step(TurnUndead(East))));
    assert!(facing("paladin", 4).step(TurnUndead(East)).refused(Refusal::NotYet));
    assert_eq!(facing("paladin", 4).view().offers(Verb::TurnUndead), Err(Refusal::NotYet));
    assert_eq!(facing("paladin", 5).view().offers(Verb::TurnUndead), Ok(vec![Args::toward(East)]));
}

#[test]
fn stealing_goes_by_dexterity_and_level_and_earns_half_the_victim() {
    for (class, percent) in [("thief", 40), ("assassin", 30)] {
        let mut b = hero(class);
        let id = post(&mut b, "zombie");
        b.load(id, Weapon, "mace").monster(id).experience = 10;
        b.odds(percent, 100, |b| b.step(Steal(East)).letters() == "a");
        b.monster(id).conditions.begin(Held);
        assert_eq!(b.step(Steal(East)).status().experience, 5);
        assert!(did(b.step(Steal(East)), MonsterAction::HasNothing));
    }
}

#[test]
fn a_clumsy_thief_is_caught() {
    let mut b = hero("thief");
    post(&mut b, "zombie");
    b.odds(60 * 15, 100 * 35, |b| did(b.step(Steal(East)), MonsterAction::CatchesThief));
}

#[test]
fn a_merchant_who_catches_a_thief_does_not_turn_his_offer_into_a_blow() {
    let robbed = (0..).map(|seed| {
        let mut b = hero("thief").with_dice(seed);
        let id = b.sturdy().awake("quartermaster", BESIDE);
        b.monster(id).level = 30;
        b.monster(id).tactics.plan = Some(Plan::Attack(at(HERO)));
        b.monster(id).countdown = 14;
        let caught = did(b.step(Steal(East)), MonsterAction::CatchesThief);
        (b, caught)
    });
    for (mut b, _) in robbed.filter(|(_, caught)| *caught).take(10) {
        let events = b.step(Rest).events();
        assert!(
            !events.iter().any(|event| matches!(event, Event::Blow { means: Means::Melee, .. })),
            "{events:?}"
        );
    }
}

#[test]
fn a_trap_is_rolled_for_then_chosen_and_cannot_be_found() {
    let asked = |b: &mut Board| b.step(SetTrap).view().question() == Some(Question::TrapKind);
    hero("thief").odds(40, 80, asked);
    hero("assassin").odds(30, 80, asked);

    let mut b =
        (0..).map(|seed| hero("thief").with_dice(seed)).find(|b| asked(&mut b.clone())).unwrap();
    assert_eq!(time(b.step(SetTrap), Answer(Some('2'))), 5 * 6 + 1);
    for _ in 0..20 {
        b.go(East, i32::from(b.hero_at() == HERO)).step(Search);
    }
    assert_eq!(b.view().tile(at(HERO)).fixture, None);
    assert!(b.go(West, 1).sprang(TrapKind::Bear).is_some());
}

#[test]
fn the_eighth_try_at_a_trap_on_a_level_always_fails() {
    let mut b = hero("thief");
    b.world().level.tallies.trap_tries = 7;
    b.odds(1, 1, |b| time(b, SetTrap) == 30 && b.felt(TrapBotched));
}

#[test]
fn rogues_sense_gold_and_a_thief_needs_not_ask() {
    let mut b = drawn("assassin", TWO_ROOMS);
    assert_eq!(b.lay_gold(5, FAR_ROOM).step(SenseGold).detected(Sought::Gold), [FAR_ROOM]);
    for (class, senses) in [("thief", true), ("assassin", false)] {
        assert_eq!(new_game(class, 3).wizard(WizardCommand::Down).felt(GoldSensed), senses);
    }
}

#[test]
fn the_watchful_spot_traps_without_searching() {
    for (class, percent) in [("thief", 25), ("monk", 25), ("fighter", 0)] {
        let mut b = hero(class);
        b.trap(TrapKind::Arrow, BESIDE);
        b.odds(percent, 100, |b| b.rest(1).view().tile(at(BESIDE)).fixture.is_some());
    }
}

#[test]
fn the_quiet_wake_fewer_sleepers() {
    for (class, percent) in [("thief", 50), ("fighter", 66)] {
        let mut b = hero(class);
        let id = b.add("zombie", BESIDE);
        b.odds(percent * 15, 100 * 25, |b| b.rest(1).monster(id).awake);
    }
}

#[test]
fn the_healthy_catch_no_disease() {
    for (class, catches) in [("paladin", false), ("monk", false), ("fighter", true)] {
        let mut b = hero(class);
        b.sturdy().sure_foe("giant rat");
        assert_eq!(b.rest(40).is(Diseased), catches, "{class}");
    }
}

#[test]
fn he_neither_robs_nor_turns_what_he_fears() {
    for (class, trick) in [("thief", Steal(East)), ("cleric", TurnUndead(East))] {
        let mut b = hero(class);
        b.hero().afflictions.feared = Some(post(&mut b, "zombie"));
        b.body().conditions.begin(Afraid);
        assert!(b.step(trick).refused(Refusal::Afraid), "{class}");
    }
}

#[test]
fn on_arriving_a_thief_senses_the_gold_that_monsters_carry() {
    let mut bearers = 0;
    for seed in 0..10 {
        let mut b = new_game("thief", seed);
        b.wizard(WizardCommand::Jump(Place::Dungeon, 10));
        for monster in b.world().level.monsters().to_vec() {
            let sensed = monster.pack.holds(Gold) && !b.view().in_sight(monster.at);
            assert_eq!(b.view().mark_at(monster.at).is_some(), sensed, "seed {seed}");
            bearers += i32::from(sensed);
        }
    }
    assert!(bearers > 0);
}
