use super::scrolls::{cures, lights};
use super::*;

/// Checks how many times in twenty a ray does something to an orc.
#[track_caller]
fn works(b: &mut Board, w: Way, times: i32, test: fn(&Creature) -> bool) {
    let id = orc(b, FAR);
    b.odds(times, 20, |b| test(w.on(b).monster(id)));
}

/// Only a 20 saves against the bolt of so high a level.
fn bolts(b: &mut Board, w: Way, element: Element) {
    let id = orc(b, BESIDE);
    assert_eq!(w.on(&mut b.clone()).bolt().0, element);
    let harm = b.range_of(|b| harm_to(w.on(b), id));
    assert!(*harm.start() >= LEVEL / 2 && (4 * LEVEL..=6 * LEVEL).contains(harm.end()), "{harm:?}");
}

fn dice(b: &mut Board, w: Way, wand: i32, staff: i32) -> i32 {
    let kind = ADVANCED.items.named(Stick, w.name).unwrap();
    if b.world().lore.is_staff(kind) { staff } else { wand }
}

fn charges(b: &mut Board, w: Way, gained: i32) {
    let letter = b.give(Stick, "fire");
    b.item(letter).charges = 2;
    assert_eq!(held(with(w.on(b), Stick, "fire", choose), Stick, "fire").charges, 2 + gained);
}

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    ("light", Plain, lights),
    ("light", Blessed, lights),
    ("light", Cursed, lights),
    ("striking", Plain, |b, w| { let id = orc(b, BESIDE); let count = dice(b, w, 2, 3); b.rolls((count, 8, 3), |b| harm_to(w.on(b), id)) }),
    ("lightning", Plain, |b, w| bolts(b, w, Element::Lightning)),
    ("fire", Plain, |b, w| bolts(b, w, Element::Fire)),
    ("cold", Plain, |b, w| bolts(b, w, Element::Cold)),
    ("polymorph", Plain, |b, w| { let id = orc(b, FAR); b.odds(16, 20, |b| w.on(b).world().level.monster(id).is_none()) }),
    ("magic missile", Plain, |b, w| {
        let id = orc(b, FAR);
        let count = if w.entry.is_some() { LEVEL } else { dice(b, w, 6, 10) };
        b.rolls((count, 4, 1), |b| Some(harm_to(w.on(b), id).unwrap()));
    }),
    ("slow", Plain, |b, w| works(b, w, 20, |orc| orc.is(Slowed) && orc.awake && !orc.is(Held))),
    ("slow", Blessed, |b, w| works(b, w, 20, |orc| orc.is(Slowed) && orc.is(Held))),
    ("slow", Cursed, |b, w| works(b, w, 20, |orc| orc.is(Hasted))),
    ("drain life", Plain, |b, w| {
        assert_eq!(w.on(unhealing(b, 100)).hp(), 100);
        let ids = [orc(b, BESIDE), orc(b, NORTH), orc(b, NEAR)];
        assert_eq!((w.on(b).hp(), ids.map(|id| harm_to(b, id))), (50, [Some(50), Some(50), None]));
    }),
    ("drain life", Cursed, |b, w| { let id = orc(b, BESIDE); assert_eq!((w.on(unhealing(b, 100)).hp(), harm_to(b, id)), (50, None)) }),
    ("charging", Plain, |b, w| charges(b, w, 1)),
    ("charging", Blessed, |b, w| charges(b, w, 2)),
    ("teleport", Plain, |b, w| works(b, w, 16, |orc| orc.at != at(FAR))),
    ("teleport", Blessed, |b, w| { orc(b, FAR); let before = b.status().experience; b.odds(16, 20, |b| w.on(b).status().experience > before) }),
    ("teleport", Cursed, |b, w| works(b, w, 16, |orc| orc.at == at(BESIDE))),
    ("cancellation", Plain, |b, w| {
        let id = orc(b, FAR);
        b.monster(id).traits.insert(Trait::Regenerates);
        b.odds(16, 20, |b| !w.on(b).monster(id).has(Trait::Regenerates));
    }),
    ("confusion", Plain, |b, w| works(b, w, 16, |orc| orc.is(Confused))),
    ("confusion", Cursed, |b, w| b.odds(7, 20, |b| w.on(b).is(Confused))),
    ("disintegration", Plain, |b, w| { orc(b, FAR); b.odds(1, 1, |b| w.on(b).monster_count() == 0) }),
    ("disintegration", Cursed, |b, w| { orc(b, FAR); assert_eq!(w.on(b).monster_count(), 9) }),
    ("petrification", Plain, |b, w| works(b, w, 16, |orc| orc.is(Petrified))),
    ("paralyzation", Plain, |b, w| works(b, w, 15, |orc| orc.is(Frozen))),
    ("paralyzation", Blessed, |b, w| works(b, w, 18, |orc| orc.is(Frozen))),
    ("paralyzation", Cursed, |b, w| b.odds(7, 20, |b| paces(b, |b| { w.on(b); }) == 2 + 22)),
    ("degeneration", Plain, |b, w| works(b, w, 20, |orc| orc.hp == 500)),
    ("degeneration", Cursed, |b, w| works(b, w, 20, |orc| (orc.hp, orc.max_hp) == (2000, 1000))),
    ("curing", Plain, |b, w| { cures(b, w); w.heals(b, LEVEL, 4) }),
    ("curing", Blessed, |b, w| { cures(b, w); w.heals(b, LEVEL, 6) }),
    ("curing", Cursed, |b, w| {
        b.odds(7, 20, |b| w.on(b).is(Rotting) && b.is(Infested) && b.is(Diseased));
        unhealing(don(b, Ring, "sustain health"), 100).odds(3, 20, |b| w.on(b).hp() == 50 && !b.is(Rotting));
    }),
    ("wonder", Plain, |b, w| b.odds(3, 14, |b| w.on(b).any(|event| matches!(event, Event::Bolt { .. })))),
    ("fear", Plain, |b, w| works(b, w, 15, |orc| orc.is(Turned))),
    ("fear", Blessed, |b, w| works(b, w, 18, |orc| orc.is(Turned))),
];

#[test]
fn every_stick() {
    check(Stick, CASES);
}

#[test]
fn an_empty_stick_becomes_known_and_one_of_striking_is_recharged_as_new() {
    let b = &mut hero("cleric");
    let letter = b.give(Stick, "fire");
    b.item(letter).charges = 0;
    assert!(play(b, zap(letter)).felt(StickEmpty) && b.knows(Stick, "fire"));

    let letter = b.give(Stick, "striking");
    b.item(letter).charges = 1;
    assert_eq!(play(b, zap(letter)).item(letter).hit_plus, 0);
    let stick = held(with(b.zap("charging"), Stick, "striking", choose), Stick, "striking");
    assert!(stick.hit_plus == 3 && stick.charges >= 3);
}

#[test]
fn a_teleported_monster_drops_what_it_was_doing_for_two_segments() {
    for quality in [Plain, Cursed] {
        let b = &mut hero("cleric");
        let id = orc(b, FAR);
        b.monster(id).level = -40;
        b.monster(id).tactics.plan = Some(scenario::Plan::Attack(at(NEAR)));
        let stick = Way { class: Stick, name: "teleport", quality, entry: None }.give(b);
        let orc = b.step(zap(stick)).monster(id);
        // One of the two has passed by the time that he is asked.
        assert_eq!((orc.tactics.plan, orc.countdown), (None, 1), "{quality:?}");
    }
}

#[test]
fn the_copies_of_cursed_disintegration_have_rolled_hit_points_and_no_treasure() {
    let b = &mut hero("cleric");
    let original = idle(b, "nymph", FAR);
    let way = Way { class: Stick, name: "disintegration", quality: Cursed, entry: None };
    let copies = |seed| way.on(&mut b.with_dice(seed)).world().level.monsters().to_vec();
    let copies: Vec<_> = (0..100).flat_map(copies).filter(|copy| copy.id != original).collect();
    assert!(copies.iter().all(|copy| copy.pack.items().is_empty()));
    tally(&copies, |copy| copy.max_hp).averages(3.0 * 4.5);
}
