use yendor_engine::ContainerCommand::{Consume, PutIn, TakeOut};
use yendor_engine::scenario::ItemPayload;

use super::*;

fn holds_ten(b: &mut Board, w: Way, class: ItemClass, name: &str, result: Condition) {
    for _ in 0..11 {
        b.give(class, name);
    }
    w.on(b);
    let time = paces(b, |b| {
        for _ in 0..11 {
            with(b, class, name, |it| Container(PutIn(it)));
        }
    });
    assert!(time == 0 && b.refused(Refusal::ContainerFull) && b.view().contents().len() == 10);
    assert_eq!(play(b, Container(TakeOut('j'))).view().pack().len(), 3);
    assert!(play(b, Container(TakeOut('j'))).refused(Refusal::NoSuchItem('j')));
    assert!(play(b, Container(Consume('a'))).is(result) && b.view().question().is_none());
    assert_eq!(held(b, Misc, w.name).contents.len(), 8);
}

pub fn panics(b: &mut Board, act: impl Fn(&mut Board)) {
    let ids = [orc(b, NEAR), orc(b, FAR), idle(b, "zombie", NORTH)];
    b.odds(16, 20, |b| {
        act(b);
        assert!(
            !b.monster(ids[1]).awake && b.monster(ids[2]).awake && !b.monster(ids[2]).is(Turned)
        );
        b.monster(ids[0]).is(Turned)
    });
}

fn improves_armor_class(b: &mut Board, w: Way) {
    assert_eq!(w.on(b).status().armor_class, 10 - held(b, Misc, w.name).plus);
    assert!(b.status().armor_class < 10);
}

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("alchemy jug", Plain, |b, w| {
        let jug = w.give(b);
        b.item(jug).payload = ADVANCED.items.named(Potion, "flying").map(ItemPayload::Potion);
        assert!(play(b, Quaff(jug)).is(Flying) && !b.knows(Potion, "flying") && b.knows(Misc, w.name));
        assert!(play(b, Quaff(jug)).felt(JugEmpty) && seen(b, Misc, w.name).details == Some(Details::Drained));
        assert!((0..1000).any(|_| altered(b.rest(1), Alteration::Refilled)) && (400..=552).contains(&b.turn()));
        let Some(Details::Filled(_, None)) = seen(b, Misc, w.name).details else { panic!("only the colour shows") };
        with(b.read("identify"), Misc, w.name, choose);
        assert!(matches!(seen(b, Misc, w.name).details, Some(Details::Filled(_, Some(_)))));
    }),
    ("beaker of potions", Plain, |b, w| holds_ten(b, w, Potion, "flying", Flying)),
    ("book of spells", Plain, |b, w| holds_ten(b, w, Scroll, "monster confusion", HandsGlowing)),
    ("boots of elvenkind", Plain, |b, w| assert_eq!(w.on(b).trap(TrapKind::Trapdoor, BESIDE).go(East, 1).view().depth(), 1)),
    ("bracers of defense", Plain, improves_armor_class),
    ("chime of opening", Plain, |b, w| assert_eq!(w.on(b).view().tile(at((5, 5))).terrain, Terrain::Door)),
    ("chime of hunger", Plain, |b, w| { let id = orc(b, OTHER_ROOM); assert!(w.on(b).hero().food == 105 && b.status().hunger == Hunger::Hungry && b.monster(id).awake) }),
    ("cloak of displacement", Plain, |b, w| { grants(b, w, ItemProperty::Displacement); assert_eq!(b.status().armor_class, 8) }),
    ("cloak of protection", Plain, improves_armor_class),
    ("drums of panic", Plain, |b, w| panics(b, |b| { w.on(b); })),
    ("dust of disappearance", Plain, |b, w| {
        w.lasts(b, Invisible, (5, 10, 30));
        let dust = w.give(b);
        b.item(dust).charges = 1;
        assert!(play(play(b, Use(dust)), Use(dust)).felt(NothingHappens) && b.knows(Misc, w.name));
    }),
    ("dust of choking", Plain, |b, w| b.odds(3, 20, |b| {
        let died = w.on(b).fate() == Some(Fate::Died(Cause::ChokingDust));
        assert!(died || b.is(Blind) && b.is(Confused));
        died
    })),
    ("gauntlets of dexterity", Plain, |b, w| assert_eq!(score(w.on(b), Attribute::Dexterity), 18)),
    ("gauntlets of dexterity", Cursed, |b, w| assert_eq!(score(w.on(b), Attribute::Dexterity), 3)),
    ("gauntlets of ogre power", Plain, |b, w| assert_eq!(score(w.on(b), Attribute::Strength), 18)),
    ("gauntlets of ogre power", Cursed, |b, w| assert_eq!(score(w.on(b), Attribute::Strength), 3)),
    ("jewel of attacks", Plain, |b, w| { let id = orc(b, OTHER_ROOM); assert!(w.on(b).monster(id).awake) }),
    ("keoghtoms ointment", Plain, |b, w| { scrolls::cures(afflict(b, &[Blind]), w); w.heals(b, LEVEL, 6) }),
    ("robe of powerlessness", Plain, |b, w| assert_eq!(w.on(b).view().repertoire(MagicSchool::Prayer), Err(Refusal::Powerless))),
    ("gauntlets of fumbling", Plain, |b, w| { don(w.on(b), Weapon, "mace").world().segment = 0; b.odds(3, 100, |b| b.rest(1).floor() == [HERO]) }),
    ("necklace of adaptation", Plain, |b, w| grants(b, w, ItemProperty::Adaptation)),
    ("necklace of strangulation", Plain, |b, w| assert_eq!(unhealing(w.on(b), 100).rest(10).hp(), 100 - 6 * 6)),
    ("boots of dancing", Plain, |b, w| assert_eq!(w.on(b).view().character().unwrap().pace, 12)),
    ("book of skills", Plain, |b, w| {
        let read = |b: &mut Board| { w.give(b); assert_eq!(paces(b, |b| { with(b, Misc, w.name, Read); }), 15) };
        b.odds(1, 9, |b| { read(b); assert!(class_of(b) != "cleric" || b.status().level == LEVEL + 1); class_of(b) == "monk" });
    }),
];

#[test]
fn every_miscellaneous_item() {
    check(Misc, CASES);
}

#[test]
fn a_nickname_goes_to_the_one_of_two_lookalikes_that_was_used() {
    let b = &mut hero("cleric");
    b.give(Misc, "chime of opening");
    b.give(Misc, "chime of hunger");
    with(b, Misc, "chime of hunger", Use).step(Nickname {
        class: Misc,
        appearance: "chime".into(),
        name: "gong".into(),
    });
    assert_eq!(seen(b, Misc, "chime of hunger").called.as_deref(), Some("gong"));
    assert_eq!(seen(b, Misc, "chime of opening").called, None);
}

#[test]
fn contents_and_an_open_container_survive_a_save_and_a_change_of_tables() {
    let b = &mut hero("cleric");
    let jug = b.give(Misc, "alchemy jug");
    b.item(jug).payload = ADVANCED.items.named(Potion, "phasing").map(ItemPayload::Potion);
    b.give(Misc, "beaker of potions");
    b.give(Potion, "flying");
    with(with(b, Misc, "beaker of potions", Use), Potion, "flying", |it| Container(PutIn(it)));

    let mut revised = ADVANCED;
    revised.items.potions = revised.items.potions.iter().rev().copied().collect::<Vec<_>>().leak();
    let mut bytes = Vec::new();
    ciborium::into_writer(b.game(), &mut bytes).unwrap();
    let snapshot = ciborium::from_reader(&bytes[..]).unwrap();
    let b = &mut Board::from(Game::restore(Box::leak(Box::new(revised)), snapshot).unwrap());
    assert!(play(b, Container(Consume('a'))).is(Flying));
    assert!(with(b, Misc, "alchemy jug", Quaff).is(Phasing));
}
