use yendor_engine::scenario::ItemPayload;

use super::*;

fn hit_die(b: &Board) -> i32 {
    b.view().character().unwrap().class.hit_die
}

fn gains(b: &mut Board, w: Way) -> i32 {
    let letter = w.give(b);
    b.item(letter).payload = Some(ItemPayload::Attribute(Attribute::Charisma));
    score(play(b, Quaff(letter)), Attribute::Charisma) - 10
}

fn restores(b: &mut Board, w: Way, points: i32) {
    b.body().attributes.set(Attribute::Dexterity, 5);
    b.body().attributes.set(Attribute::Charisma, 9);
    assert_eq!(w.on(b).view().character().unwrap().scores, [10, 10, 10, 5 + points, 10, 10]);
}

fn resists(b: &mut Board, w: Way, condition: Condition, evident: bool) {
    let times = if w.quality == Blessed { 3 } else { 1 };
    b.rolls((5, 5, 200), |b| Some(left(w.on(b), condition) / times));
    w.taught(w.on(b), evident);
}

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    ("clear thought", Plain, |b, w| { w.lasts(b, ClearHeaded, (0, 0, 50)); assert!(!w.on(afflict(b, &[Confused])).is(Confused)) }),
    ("clear thought", Blessed, |b, w| assert!(w.on(b).rest(200).is(ClearHeaded))),
    ("clear thought", Cursed, |b, w| { w.lasts(b, Confused, (1, 30, 49)); assert!(!w.on(afflict(b, &[ClearHeaded])).is(Confused)) }),
    ("gain ability", Plain, |b, w| { assert_eq!(gains(b, w), 1); w.taught(b, true) }),
    ("gain ability", Blessed, |b, w| assert_eq!(gains(b, w), 3)),
    ("gain ability", Cursed, |b, w| {
        assert_eq!(gains(&mut b.clone(), w), -1);
        assert_eq!(gains(don(b, Ring, "sustain ability"), w), 0);
        w.taught(b, false);
    }),
    ("see invisible", Plain, |b, w| { w.lasts(b, SeeingInvisible, (0, 0, 850)); assert!(!w.on(afflict(b, &[Blind])).is(Blind)) }),
    ("see invisible", Blessed, |b, w| w.lasts(b, SeeingInvisible, (0, 0, 2550))),
    ("see invisible", Cursed, |b, w| w.lasts(b, Blind, (0, 0, 850))),
    ("healing", Plain, |b, w| {
        assert_eq!(w.on(&mut b.clone()).status().max_hp, STURDY + 1);
        let die = hit_die(b) / 2;
        w.heals(b, LEVEL + 1, die);
        w.taught(w.on(b), true);
    }),
    ("healing", Blessed, |b, w| { w.heals(b, LEVEL + 1, 8); assert!(w.on(afflict(b, &[Blind, Confused])).status().conditions.is_empty()) }),
    ("healing", Cursed, |b, w| {
        unhealing(b, 500).rolls((LEVEL, 8, 0), |b| Some(500 - w.on(b).hp()));
        assert_eq!(w.on(unhealing(b, 5)).fate(), Some(Fate::Died(Cause::CursedPotion)));
        w.taught(b, false);
    }),
    ("monster detection", Plain, |b, w| {
        w.taught(w.on(b), false);
        orc(b, OTHER_ROOM);
        let hidden = orc(b, FAR);
        b.monster(hidden).traits.insert(Trait::Undetectable);
        let mark = Glimpse::Monster(b.species("orc"));
        assert_eq!(marks(w.on(b)), [(OTHER_ROOM, mark)]);
        assert_eq!(b.rest(3).view().mark_at(at(OTHER_ROOM)), Some(mark));
        w.taught(b, true);
    }),
    ("magic detection", Plain, |b, w| {
        b.lay(Weapon, "mace", (1, 1));
        b.lay(Ring, "stealth", (2, 1));
        b.lay(Weapon, "mace", (3, 1)).hit_plus = 1;
        b.lay(Potion, "healing", (4, 1)).cursed = true;
        assert_eq!(marks(w.on(b)), [((2, 1), Glimpse::Magic), ((3, 1), Glimpse::GoodMagic), ((4, 1), Glimpse::BadMagic)]);
    }),
    ("raise level", Plain, |b, w| assert_eq!(w.on(b).status().level, LEVEL + 1)),
    ("raise level", Blessed, |b, w| assert_eq!(w.on(b).status().level, LEVEL + 2)),
    ("raise level", Cursed, |b, w| { assert_eq!(w.on(b).status().level, LEVEL - 1); assert!(w.on(promote(b, 1)).fate().is_some()) }),
    ("haste self", Plain, |b, w| {
        w.lasts(b, Hasted, (11, 11, 0));
        assert!(w.on(afflict(&mut b.clone(), &[Slowed])).status().conditions.is_empty());
        b.body().conditions.extend(Hasted, 100);
        assert!(w.on(b).saw(Event::Helpless(HelplessCause::Overdose)) && b.is(Hasted));
    }),
    ("haste self", Blessed, |b, w| { w.lasts(b, Hasted, (22, 22, 0)); w.lasts(afflict(b, &[Slowed]), Hasted, (5, 5, 0)) }),
    ("haste self", Cursed, |b, w| { w.lasts(b, Slowed, (11, 11, 0)); assert!(!w.on(&mut hero("monk")).is(Slowed)) }),
    ("restore abilities", Plain, |b, w| restores(b, w, 1)),
    ("restore abilities", Blessed, |b, w| restores(b, w, 2)),
    ("phasing", Plain, |b, w| w.lasts(b, Phasing, (0, 0, 300))),
    ("phasing", Blessed, |b, w| w.lasts(b, Phasing, (0, 0, 900))),
    ("phasing", Cursed, |b, w| assert_eq!(paces(b, |b| { w.on(b); }), 3 + 11)),
    ("invisibility", Plain, |b, w| w.lasts(b, Invisible, (0, 0, 200))),
    ("invisibility", Blessed, |b, w| w.lasts(b, Invisible, (0, 0, 600))),
    ("flying", Plain, |b, w| { w.lasts(b, Flying, (0, 0, 300)); w.taught(w.on(afflict(b, &[Flying])), false) }),
    ("flying", Blessed, |b, w| w.lasts(b, Flying, (0, 0, 900))),
    ("food detection", Plain, |b, w| {
        let porter = orc(b, OTHER_ROOM);
        b.load(porter, Food, "apple").lay(Food, "peach", FAR);
        assert_eq!(marks(w.on(b)).len(), 2);
    }),
    ("skill", Plain, |b, w| {
        w.lasts(b, Skilled, (1, 50, 99));
        assert_eq!(w.on(w.on(b)).status().level, LEVEL + 2);
        assert_eq!(b.rest(600).status().level, LEVEL);
    }),
    ("skill", Blessed, |b, w| { b.rolls((1, 50, 99), |b| Some(left(w.on(b), Skilled) / 2)); assert_eq!(w.on(b).status().level, LEVEL + 3) }),
    ("skill", Cursed, |b, w| {
        assert_eq!(w.on(w.on(&mut b.clone())).status().level, LEVEL - 3);
        assert!(!w.on(b).quaff("skill").is(Skilled) && b.status().level == LEVEL);
        assert!(w.on(promote(b, 2)).fate().is_some());
    }),
    ("fire resistance", Plain, |b, w| { resists(&mut b.clone(), w, FireResistant, true); w.taught(w.on(don(b, Ring, "fire resistance")), false) }),
    ("fire resistance", Blessed, |b, w| resists(b, w, FireResistant, true)),
    ("cold resistance", Plain, |b, w| resists(b, w, ColdResistant, true)),
    ("cold resistance", Blessed, |b, w| resists(b, w, ColdResistant, true)),
    ("lightning protection", Plain, |b, w| resists(b, w, ShockResistant, false)),
    ("lightning protection", Blessed, |b, w| resists(b, w, ShockResistant, false)),
    ("poison", Plain, |b, w| unhealing(b, 100).odds(5, 20, |b| {
        let result = (w.on(b).hp(), score(b, Attribute::Constitution));
        assert!([(75, 10), (50, 9)].contains(&result));
        result.0 == 50
    })),
];

#[test]
fn every_potion() {
    check(Potion, CASES);
}

#[test]
fn only_an_assassin_coats_a_weapon() {
    for (class, coats) in [("assassin", true), ("thief", false)] {
        let b = &mut hero(class);
        don(b, Weapon, "dagger").give(Potion, "poison");
        assert_eq!(with(b, Potion, "poison", Use).refused(Refusal::CannotUse), !coats);
        assert_eq!(seen(b, Weapon, "dagger").poisoned, coats);
    }
}

#[test]
fn a_confused_hero_takes_any_potion_three_times_in_four() {
    let b = &mut hero("cleric");
    afflict(b, &[Confused]).give(Potion, "flying");
    b.give(Potion, "phasing");
    b.odds(3, 8, |b| with(b, Potion, "flying", Quaff).is(Phasing));
    b.odds(3, 8, |b| with(b, Potion, "flying", |it| Confirm(Box::new(Quaff(it)))).is(Phasing));
}
