//! Monsters' weapons, missiles, wands, spells and breath.

use super::bout::*;

/// The kind that a monster with these goods throws first.
fn first_thrown(goods: &[&str]) -> Option<&'static str> {
    let (mut b, id) = covered(Trait::Shoots);
    for name in goods {
        b.load(id, Weapon, name);
    }
    for item in b.monster(id).pack.items_mut() {
        item.count = 2;
    }
    let Some(Plan::Shoot { serial, .. }) = b.first_plan(id).0 else { return None };
    let missile = b.monster(id).pack.items().iter().find(|item| item.serial == serial)?;
    Some(ADVANCED.kind(missile.kind).name)
}

#[test]
fn it_throws_the_best_missile_that_it_can_use() {
    let all = ["dart", "sling", "rock", "dagger", "spear", "short bow", "arrow", "crossbow"];
    let best = ["dart", "dart", "rock", "dagger", "spear", "spear", "arrow", "arrow"];
    for (count, best) in (1..).zip(best) {
        assert_eq!(first_thrown(&all[..count]), Some(best));
    }
    assert_eq!(
        first_thrown(&["arrow", "short bow", "crossbow", "crossbow bolt"]),
        Some("crossbow bolt")
    );
    assert_eq!(first_thrown(&["rock", "mace"]), None);
}

#[test]
fn it_keeps_its_last_dagger_and_a_missile_that_misses_falls() {
    let (mut b, id) = covered(Trait::CarriesDaggers);
    b.load(id, Weapon, "dagger").monster(id).pack.items_mut()[0].count = 3;
    let mut dodger = b.clone();
    assert_eq!((0..20).map(|_| b.rest(1).blows_taken()).sum::<usize>(), 2);
    assert!(b.floor().is_empty());
    assert!(dodger.rest(1).go(North, 2).hp() == STURDY && dodger.floor().len() == 1);
}

#[test]
fn its_best_weapon_replaces_all_its_blows() {
    let mut b = hall();
    let id = b.awake("gargoyle", BESIDE);
    b.monster(id).attributes.set(Attribute::Dexterity, 130);
    b.load(id, Weapon, "dagger").load(id, Weapon, "mace");
    let damage = |b: &mut Board| Some(STURDY - b.bear_attack().hp());
    assert_eq!(b.range_of(damage).start(), &4);
    b.endow(id, Weapon);
    b.rolls((2, 4, 0), damage);
}

fn with_wand(name: &str) -> (Board, CreatureId) {
    let (mut b, id) = covered(Stick);
    let wand = &mut b.load(id, Stick, name).monster(id).pack.items_mut()[0];
    wand.charges = 5;
    wand.cursed = false;
    (b, id)
}

fn is_zap(event: &Event) -> bool {
    matches!(event, Event::Monster(_, MonsterAction::Zaps))
}

#[test]
fn it_zaps_only_a_harmful_stick_that_is_charged_and_not_cursed() {
    let zaps =
        |b: &mut Board, id| matches!(b.first_plan(id), (Some(Plan::Zap { aim: West, .. }), 18));
    let harmful = [
        "lightning",
        "fire",
        "cold",
        "magic missile",
        "slow",
        "confusion",
        "paralyzation",
        "degeneration",
        "fear",
    ];
    for kind in ADVANCED.items.sticks {
        let (b, id) = with_wand(kind.name);
        let ever = (0..30).any(|seed| zaps(&mut b.with_dice(seed), id));
        assert_eq!(ever, harmful.contains(&kind.name), "{}", kind.name);
    }
    let (b, id) = with_wand("fire");
    b.odds(1, 2, |b| zaps(b, id));
    for (charges, cursed) in [(0, false), (5, true)] {
        let mut b = b.clone();
        let wand = &mut b.monster(id).pack.items_mut()[0];
        wand.charges = charges;
        wand.cursed = cursed;
        b.odds(0, 1, |b| zaps(b, id));
    }
}

#[test]
fn each_zap_and_each_save_halves_its_chance_of_another() {
    for (name, condition) in [("confusion", Confused), ("fear", Afraid), ("slow", Slowed)] {
        let (b, id) = with_wand(name);
        b.odds(if condition == Slowed { 20 } else { 15 }, 20, |b| {
            let took = b.rest_until(is_zap).is(condition);
            assert_eq!(b.monster(id).tactics.zapping, if took { 25 } else { 12 });
            assert_eq!(b.monster(id).pack.items()[0].charges, 4);
            took
        });
    }
    let (b, _) = with_wand("degeneration");
    b.odds(15, 20, |b| b.rest_until(is_zap).hp() == STURDY / 2);
}

#[test]
fn a_wands_bolt_goes_by_the_monsters_level() {
    let (mut b, id) = with_wand("fire");
    b.world().level.move_monster(id, at((12, 3)));
    b.monster(id).level = 2;
    assert_eq!(b.range(|b| STURDY - b.rest_until(is_zap).hp()), 0..=12);
}

#[test]
fn its_magic_missile_is_a_wands_even_from_a_staff() {
    for form in [StickForm::Wand, StickForm::Staff] {
        let (mut b, id) = with_wand("magic missile");
        let kind = b.monster(id).pack.items()[0].kind;
        let lore = &mut b.world().lore;
        let mut shaped = lore.kinds.iter().find(|it| it.appearance.form() == Some(form)).unwrap();
        shaped.kind = kind;
        lore.kinds.set(shaped);
        b.monster(id).attributes.set(Attribute::Strength, 10);
        b.rolls((6, 4, 1), |b| Some(STURDY - b.rest_until(is_zap).hp()));
    }
}

#[test]
fn a_hit_spoils_a_spell_and_halves_the_casters_keenness() {
    for power in ["slowing spell", "magic missile"] {
        let (mut b, id) = facing(power);
        let caster = b.ready(id, power, West).monster(id);
        caster.awake = true;
        caster.countdown = 100;
        assert!(b.go(East, 1).witnessed(MonsterAction::Spoilt));
        assert!(b.has_power(id, power));
        let caster = b.monster(id);
        assert!(caster.tactics.plan.is_none());
        assert_eq!(
            (caster.countdown, caster.tactics.casting, caster.tactics.reluctance),
            (PACE - 1, 37, 80)
        );
    }
}

#[test]
fn a_breath_that_he_neither_sees_nor_feels_goes_untold() {
    let mut b = ground(APART);
    b.sleeper(Element::Fire, (11, 1));
    let id = b.hunter(("fire breath", Trait::Rooted), (13, 1));
    b.ready(id, "fire breath", West);
    b.monster(id).target = Target::Hoard(at((13, 1)));
    b.odds(1, 1, |b| b.rest(1).events().is_empty());
}

#[test]
fn a_shot_needs_a_clear_line() {
    let breathes = |b: &Board| (0..10).any(|seed| b.with_dice(seed).rest(2).any(is_bolt));
    let (mut b, _) = covered("fire breath");
    assert!(breathes(&b));
    b.sleeper(Trait::Rooted, (5, 3));
    assert!(!breathes(&b));
    let mut b = ground(TWO_ROOMS);
    b.hunter(("fire breath", Trait::Rooted), (8, 2));
    assert!(!breathes(&b));
}

#[test]
fn a_breath_is_ten_cells_long_and_can_come_back_on_its_maker() {
    let (mut b, id) = covered("fire breath");
    b.world().level.move_monster(id, at(BESIDE));
    b.ready(id, "fire breath", West);
    b.monster(id).hp = 400;
    // He is passed twice, and then it fails its own save.
    b.odds(3, 4 * 4 * 4, |b| b.rest(1).is_gone(id) || b.monster(id).hp < 400);
    b.body().at = at((3, 1));
    b.ready(id, "fire breath", East);
    assert_eq!(b.rest(1).bolt(), (Element::Fire, (5..15).collect()));
}

#[test]
fn a_missile_that_falls_in_a_lit_room_may_wake_a_sleeper() {
    let (mut b, id) = covered(Trait::Shoots);
    let sleeper = b.load(id, Weapon, "dart").sleeper(Trait::Mean, (15, 1));
    let dart = b.monster(id).pack.items()[0].serial;
    b.monster(id).tactics.plan = Some(Plan::Shoot { serial: dart, aim: North });
    b.odds(66 * 15, 100 * 25, |b| b.rest(1).monster(sleeper).awake);
}

#[test]
fn what_he_is_proof_against_does_not_disrupt_him() {
    let is_disrupted = |b: &mut Board| b.step(Search).any(|it| matches!(it, Event::Disrupted(_)));
    let monk = yendor_engine::scenario::Board::new(&ADVANCED).class("monk").draw(ROOM);
    let mut b = plain(monk.game.into());
    b.hunter(("slow gas breath", Trait::Rooted), AFAR);
    b.odds(0, 1, is_disrupted);

    let (mut b, id) = covered(Stick);
    b.load(id, Stick, "confusion").monster(id).tactics.zapping = 100;
    assert!((0..20).any(|seed| is_disrupted(&mut b.with_dice(seed))));
    b.body().conditions.begin(ClearHeaded);
    b.odds(0, 1, is_disrupted);
}

#[test]
fn a_zap_of_striking_is_a_melee_attack_like_any_other() {
    let (mut b, id) = facing(Trait::Lurks);
    b.don(Ring, "increase damage", Slot::Finger(0)).plus = 100;
    b.monster(id).countdown = 1000;
    assert_eq!(b.zap("striking").monster(id).hp, HALE, "it was lurking");
    assert!(b.zap("striking").monster(id).hp < HALE - 100);
}

#[test]
fn the_odds_that_he_is_shown_count_a_monsters_strength_and_dexterity() {
    let mut b = hall();
    let ogre = b.awake("ogre", BESIDE);
    b.monster(ogre).pack = Default::default();
    let odds = b.view().odds(b.species("ogre"));
    b.odds(odds.monster_hits, 100, |b| b.bear_attack().was_hit());

    let mut b = hall();
    let name = "lesser god (Hruggek)";
    let god = b.add(name, BESIDE);
    b.strip(god).monster(god).countdown = 1000;
    b.body().level = 13;
    b.odds(b.view().odds(b.species(name)).hero_hits, 100, |b| b.go(East, 1).hero_hit());
}
