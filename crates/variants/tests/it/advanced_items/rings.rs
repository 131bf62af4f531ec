use super::*;

fn valued(b: &mut Board, w: Way, bonus: i32) -> &mut Board {
    let letter = w.give(b);
    b.item(letter).plus = bonus;
    play(b, Wear(letter))
}

fn eaten_in_six_rounds(b: &mut Board) -> i32 {
    let before = b.hero().food;
    before - b.rest(10).hero().food
}

fn cursed(w: Way, class: ItemClass, name: &'static str) -> Way {
    Way { class, name, quality: Cursed, ..w }
}

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("protection", Plain, |b, w| assert_eq!(valued(b, w, 2).status().armor_class, 8)),
    ("add strength", Plain, |b, w| {
        assert_eq!(score(valued(b, w, 2), Attribute::Strength), 12);
        assert_eq!(valued(b, w, -12).fate(), Some(Fate::Died(Cause::FailedStrength)));
    }),
    ("sustain ability", Plain, |b, w| assert_eq!(cursed(w, Potion, "gain ability").on(w.on(b)).view().character().unwrap().scores, [10; 6])),
    ("searching", Plain, |b, w| assert!(!w.on(b.trap(TrapKind::Dart, NORTH)).rest(50).world().level.cell(at(NORTH)).secret)),
    ("extra sight", Plain, |b, w| {
        let id = orc(b, FAR);
        b.monster(id).traits.insert(Trait::Invisible);
        assert!(!b.shows_monster(FAR) && w.on(b).felt(EyesTingle) && b.shows_monster(FAR));
    }),
    ("alertness", Plain, |b, w| { let id = orc(b, FAR); b.monster(id).traits.insert(Trait::Lurks); assert!(!b.shows_monster(FAR) && w.on(b).shows_monster(FAR)) }),
    ("aggravate monster", Plain, |b, w| { let id = orc(b, OTHER_ROOM); assert!(w.on(b).monster(id).awake) }),
    ("dexterity", Plain, |b, w| assert_eq!(score(valued(b, w, 2), Attribute::Dexterity), 12)),
    ("increase damage", Plain, |b, w| { let id = orc(b, BESIDE); valued(b, w, 2).rolls((1, 4, 2), |b| harm_to(b.go(East, 1), id)) }),
    ("regeneration", Plain, |b, w| assert_eq!(unhealing(w.on(b), 1).rest(10).hp(), 7)),
    ("slow digestion", Plain, |b, w| {
        assert_eq!(eaten_in_six_rounds(valued(&mut b.clone(), w, -1)), 12);
        assert_eq!(eaten_in_six_rounds(don(b, Ring, "regeneration")), 18);
        assert_eq!(eaten_in_six_rounds(valued(b, w, 1)), 6);
    }),
    ("teleportation", Plain, |b, w| { b.give(Ring, w.name); b.body().pack.set_slot(&ADVANCED, 'a', Some(Slot::Finger(0))); b.odds(1, 50, |b| b.rest(1).saw(Event::Jolted)) }),
    ("stealth", Plain, |b, w| { w.on(b); let id = b.add("orc", BESIDE); b.monster(id).traits.insert(Trait::Mean); assert!(!b.rest(50).monster(id).awake) }),
    ("add intelligence", Plain, |b, w| assert_eq!(score(valued(b, w, 2), Attribute::Intelligence), 12)),
    ("increase wisdom", Plain, |b, w| assert_eq!(valued(b, w, 2).view().repertoire(MagicSchool::Prayer).unwrap().pool, LEVEL * 12)),
    ("sustain health", Plain, |b, w| w.on(b).odds(0, 1, |b| cursed(w, Stick, "curing").on(b).is(Diseased))),
    ("carrying", Plain, |b, w| {
        b.give(Armor, "plate mail");
        assert_eq!(w.on(&mut b.clone()).view().character().unwrap().load, 405 - 405 / 4);
        assert_eq!(cursed(w, Ring, w.name).on(b).view().character().unwrap().load, 406 + 406 / 4);
    }),
    ("illumination", Plain, |b, w| { cursed(w, Scroll, "light").on(b); assert!(!scrolls::is_lit(b, FAR) && scrolls::is_lit(w.on(b), FAR)) }),
    ("delusion", Plain, |b, w| w.on(b).odds(8, 36, |b| b.go(East, 1).hero_at() != BESIDE)),
    ("fear", Plain, |b, w| assert!(w.on(b).rest(50).status().conditions.is_empty())),
    ("heroism", Plain, |b, w| grants(b, w, ItemProperty::Heroism)),
    ("fire resistance", Plain, |b, w| assert_eq!(w.on(b).read("runes").hp(), STURDY)),
    ("warmth", Plain, |b, w| w.on(b).odds(0, 1, |b| { b.give(Stick, "cold"); with(b, Stick, "cold", |item| Zap { item, direction: Some(West) }).hp() < STURDY })),
    ("vampiric regeneration", Plain, |b, w| {
        let id = orc(b, BESIDE);
        unhealing(w.on(b), 1).odds(1, 1, |b| b.go(East, 1).hp() - 1 == harm_to(b, id).unwrap_or(0) / 2);
    }),
    ("free action", Plain, |b, w| assert!(!cursed(w, Potion, "haste self").on(w.on(b)).is(Slowed))),
    ("teleport control", Plain, |b, w| assert_eq!(play(w.on(b).read("teleportation"), AnswerCell(at(OTHER_ROOM))).hero_at(), OTHER_ROOM)),
];

#[test]
fn every_ring() {
    check(Ring, CASES);
}
