//! Uniques, and the artifacts in their hands and in the hero's.

use super::bout::*;

/// A unique of level 1 that has nothing but this artifact.
fn owner(artifact: &str, place: Cell) -> (Board, CreatureId) {
    let mut b = hall();
    let id = b.hunter(Trait::Unique | Trait::Rooted, place);
    b.load(id, Artifact, artifact);
    (b, id)
}

/// The hero, of level 1, wielding an artifact beside a sleeper.
fn wielder(artifact: &str) -> (Board, CreatureId) {
    let (mut b, id) = facing(Trait::Rooted);
    b.hero().gold = 1000;
    b.don(Artifact, artifact, Slot::Hand);
    (b, id)
}

fn is_invocation(event: &Event) -> bool {
    matches!(event, Event::Monster(_, MonsterAction::Uses(_)))
}

#[test]
fn each_artifact_has_one_owner_who_drops_it_on_top() {
    let owners = ADVANCED.monsters.species.iter().filter_map(|s| Some((s.name, s.artifact?)));
    let artifacts: BTreeSet<_> = ADVANCED.items.artifacts.iter().map(|kind| kind.name).collect();
    assert!(owners.clone().count() == 16 && artifacts == owners.clone().map(|o| o.1).collect());
    for (name, artifact) in owners {
        let mut b = hall();
        let id = b.frail(name, BESIDE);
        b.strip(id).endow(id, Trait::Unique);
        b.monster(id).tactics.has_deceived = true;
        assert!(b.go(East, 1).is_gone(id), "{name}");
        let (_, top) = b.world().level.items().last().unwrap();
        assert_eq!(ADVANCED.kind(top.kind).name, artifact);
    }
}

#[test]
fn a_polymorphed_owner_passes_on_its_artifact_and_never_comes_again() {
    let mut b = hall();
    let id = b.add("lesser god (Hruggek)", BESIDE);
    let owner = b.species("lesser god (Hruggek)");
    b.strip(id).endow(id, Trait::Unique).monster(id).level = 1;
    let mut tries = (0..20).map(|seed| b.with_dice(seed).zap("polymorph").clone());
    let mut b = tries.find(|b| b.clone().is_gone(id)).unwrap();
    assert!(b.world().level.monsters()[0].pack.holds(Artifact));
    assert!(b.world().dungeon.extinct.contains(&owner));
}

#[test]
fn nagrom_has_written_scrolls() {
    let scrolls = hall().range(|b| {
        let id = b.add("magician/thief (Nagrom)", AFAR);
        let goods = b.monster(id).pack.items().iter();
        goods.filter(|item| item.class() == Scroll && !item.cursed).count() as i32
    });
    // He has one more of any sort, as any monster might.
    assert!((4..=5).contains(scrolls.start()) && *scrolls.end() == 13, "{scrolls:?}");
}

#[test]
fn a_unique_may_summon_again_but_ever_fewer() {
    let mut b = hall();
    let id = b.awake("lesser god (Kurtulmak)", (12, 3));
    b.keep_only(id, "summoning").endow(id, Trait::Unique | Trait::Rooted);
    for (helpers, reluctance) in [(3, 80), (2, 160), (1, 320)] {
        b.rest_until(|event| matches!(event, Event::Monster(_, MonsterAction::Summons)));
        let called = b.world().level.monsters_where(|monster| monster.id != id);
        assert_eq!((called.len(), b.monster(id).tactics.reluctance), (helpers, reluctance));
        for helper in called {
            b.remove(helper);
        }
    }
}

#[test]
fn a_unique_can_be_certain_to_save_and_falls_unhurt() {
    for (nature, fails) in [(Trait::Unique, 0), (Trait::Rooted, 1)] {
        let (mut b, id) = wielder("Wand of Orcus");
        b.monster(id).level = 45;
        b.monster(id).traits = nature.into();
        b.odds(fails, 20, |b| b.go(East, 1).is_gone(id));
    }
    let mut b = hall();
    let id = b.trap(TrapKind::MazeEntrance, (14, 3)).hunter(Trait::Unique, (15, 3));
    assert!(b.rest(2).is_gone(id));
    assert!(b.wizard(WizardCommand::Down).world().level.monsters().iter().any(|m| m.hp == HALE));
}

#[test]
fn artifact_weapons_roll_the_same_dice_in_any_hand() {
    for (artifact, dice) in [
        ("Morning Star of Hruggek", (3, 10, 3)),
        ("Staff of Ming", (1, 8, 2)),
        ("Rod of Asmodeus", (2, 8, 1)),
        ("Flail of Yeenoghu", (3, 6, 3)),
        ("Axe of Aklad", (3, 6, 5)),
    ] {
        println!("{artifact}");
        let (mut b, id) = wielder(artifact);
        // It is certain to save against what the other blows do.
        b.monster(id).level = 45;
        b.monster(id).traits = Trait::Unique.into();
        b.rolls(dice, |b| b.damage_to(id, Move(East)));

        let (mut b, id) = owner(artifact, BESIDE);
        b.monster(id).tactics.invoking = 0;
        b.body().level = 45;
        b.rolls(dice, |b| {
            let smitten = |event: &Event| matches!(event, Event::Touched { .. });
            (!b.bear_attack().any(smitten)).then(|| STURDY - b.hp())
        });
    }
}

#[test]
fn the_daggers_reward_strength_and_dexterity_twice_and_punish_their_lack() {
    let (mut b, id) = wielder("Daggers of Musty Doit");
    assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), 1..=4);
    for a in [Attribute::Strength, Attribute::Dexterity] {
        b.body().attributes.set(a, 16);
    }
    // Each adds 1 + 6, 1 for dexterity, and twice 3 for strength.
    b.rolls((2, 4, 2 * 14), |b| b.damage_to(id, Move(East)));

    let (mut b, id) = owner("Daggers of Musty Doit", BESIDE);
    b.monster(id).attributes.set(Attribute::Dexterity, 16);
    b.monster(id).traits.insert(Trait::Backstabs);
    assert_eq!(b.range(|b| STURDY - b.bear_attack().hp()), 2 * 9 * 3..=2 * 12 * 3);
}

#[test]
fn the_flail_holds_and_confuses() {
    let (b, id) = wielder("Flail of Yeenoghu");
    b.odds(16, 20, |b| b.go(East, 1).monster(id).is(Held));
    b.odds(16, 20, |b| b.go(East, 1).monster(id).is(Confused));
    let (mut b, _) = owner("Flail of Yeenoghu", BESIDE);
    b.odds(16, 20, |b| b.bear_attack().clock() >= FIRST_BLOW + 11 * PACE);
    b.body().conditions.begin(Phasing);
    b.odds(16, 20, |b| b.bear_attack().clock() == FIRST_BLOW && b.is(Confused));
}

#[test]
fn the_axe_drains_a_level_and_returns_when_thrown() {
    let (mut b, id) = wielder("Axe of Aklad");
    b.monster(id).level = 11;
    b.odds(15, 20, |b| b.go(East, 1).monster(id).level == 10);
    b.rolls((1, 6, 5), |b| {
        let damage = b.damage_to(id, throw('a'))?;
        (b.monster(id).level == 11).then_some(damage)
    });
    assert!(b.step(throw('a')).view().in_slot(Slot::Hand).is_some() && b.floor().is_empty());

    let (mut b, id) = owner("Axe of Aklad", AFAR);
    b.body().level = 11;
    b.odds(15, 20, |b| b.bear_attack().status().level == 10);
    assert_eq!(b.bear_attack().bear_attack().goods(id), ["Axe of Aklad"]);
}

#[test]
fn the_wand_of_orcus_slays_and_heals_its_wielder() {
    let (mut b, id) = wielder("Wand of Orcus");
    b.monster(id).level = 11;
    b.monster(id).experience = 0;
    b.with_hp(100, STURDY).odds(15, 20, |b| {
        let slain = b.go(East, 1).is_gone(id);
        assert!(if slain { b.hp() == 100 + HALE / 2 } else { b.monster(id).hp == HALE });
        slain
    });
    let (mut b, _) = owner("Wand of Orcus", BESIDE);
    b.body().level = 11;
    b.odds(15, 20, |b| b.bear_attack().fate().is_some());
}

#[test]
fn an_owner_calls_on_its_artifact_nine_times_in_ten_and_then_less() {
    for (artifact, paces, afterwards) in [
        ("Horn of Geryon", 3, 30..=67),
        ("Mandolin of Brian", 4, 30..=60),
        ("Cloak of Emori", 2, 0..=0),
        ("Staff of Ming", 2, 72..=72),
        ("Rod of Asmodeus", 2, 45..=45),
    ] {
        println!("{artifact}");
        let (mut b, id) = owner(artifact, AFAR);
        b.odds(9, 10, |b| {
            b.first_plan(id) == (Some(Plan::Invoke { aim: Some(West) }), paces * PACE)
        });

        b.monster(id).tactics.plan = Some(Plan::Invoke { aim: Some(West) });
        // While he is frozen it may call again.
        let once = |b: &mut Board| b.rest(1).count(is_invocation) == 1;
        assert_eq!(b.range_of(|b| once(b).then(|| b.monster(id).tactics.invoking)), afterwards);
    }
}

#[test]
fn the_horn_and_the_mandolin_need_no_line_but_must_stay_in_range() {
    for (artifact, ring) in [("Horn of Geryon", "heroism"), ("Mandolin of Brian", "alertness")] {
        let took = |b: &Board| b.is(Afraid) || b.any(|event| matches!(event, Event::Helpless(_)));
        let (mut b, id) = owner(artifact, (7, 4));
        b.body().level = 11;
        b.odds(15, 20, |b| took(b.rest_until(is_invocation)));
        b.clone().ringed(ring).odds(0, 1, |b| took(b.rest_until(is_invocation)));
        while b.rest(1).monster(id).tactics.plan.is_none() {}
        b.go(West, 1).odds(0, 1, |b| took(b.rest_until(is_invocation)));
    }
}

#[test]
fn emoris_cloak_freezes_him_once_and_wastes_his_first_attack() {
    let (mut b, id) = owner("Cloak of Emori", BESIDE);
    b.monster(id).tactics.plan = Some(Plan::Invoke { aim: Some(West) });
    assert_eq!(b.rest(1).clock(), (1 + 22) * PACE);
    let mut clever = b.clone();
    assert!(!b.go(East, 1).hero_hit() && b.go(East, 1).hero_hit());
    clever.body().attributes.set(Attribute::Intelligence, 22);
    assert!(clever.go(East, 1).hero_hit());
}

#[test]
fn the_staff_casts_missiles_and_the_rod_three_kinds_of_bolt() {
    let (mut b, id) = owner("Staff of Ming", AFAR);
    b.monster(id).level = 3;
    b.rolls((3, 4, 1), |b| Some(STURDY - b.bear_attack().hp()));
    b.give(Artifact, "Amulet of Stonebones");
    assert_eq!(b.bear_attack().bear_attack().hp(), STURDY);
    let (b, _) = owner("Rod of Asmodeus", AFAR);
    for element in [Element::Fire, Element::Cold, Element::Lightning] {
        b.odds(1, 3, |b| b.rest_until(is_bolt).bolt().0 == element);
    }
}

#[test]
fn the_eye_petrifies_at_first_sight_or_never() {
    let (mut b, id) = beset(Trait::Rooted);
    b.give(Artifact, "Eye of Vecna");
    b.odds(16, 20, |b| b.rest(4).monster(id).is(Petrified));
}

#[test]
fn the_ankh_makes_every_die_of_his_its_best() {
    let (mut b, id) = facing(Trait::Rooted);
    b.don(Weapon, "long sword", Slot::Hand);
    b.give(Artifact, "Ankh of Heil");
    b.rolls((12, 1, 0), |b| b.damage_to(id, Move(East)));
}
