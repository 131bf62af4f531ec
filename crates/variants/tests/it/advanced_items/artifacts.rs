use super::*;

fn take(b: &mut Board, w: Way) -> &mut Board {
    b.lay(Artifact, w.name, HERO);
    play(b, PickUp)
}

fn act(b: &mut Board, w: Way, how: fn(char) -> Command) -> &mut Board {
    with(b, Artifact, w.name, how)
}

fn seizes(b: &mut Board, w: Way, slot: Slot, class: ItemClass, rival: &str) {
    don(b, class, rival);
    let doomed = &mut b.clone();
    held(doomed, class, rival).cursed = true;
    assert_eq!(take(doomed, w).fate(), Some(Fate::Died(Cause::Artifact)));
    assert_eq!(held(take(b, w), Artifact, w.name).slot, Some(slot));
    assert_eq!(held(b, class, rival).slot, None);
}

fn seizes_hand(b: &mut Board, w: Way) {
    seizes(b, w, Slot::Hand, Weapon, "mace");
}

fn converts(b: &mut Board, class: &str) {
    assert_eq!(class_of(b.rest(30)), "cleric");
    assert_eq!(class_of(b.rest(640)), class);
}

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("Daggers of Musty Doit", Plain, |b, w| {
        seizes_hand(b, w);
        let poor = &mut b.clone();
        poor.hero().gold = 2;
        assert_eq!((unhealing(poor, 100).rest(10).hp(), poor.status().gold), (96, 0));
        converts(b, "thief");
    }),
    ("Cloak of Emori", Plain, |b, w| {
        seizes(b, w, Slot::Shoulders, Armor, "ring mail");
        assert_eq!(b.status().armor_class, 5);
        assert!(play(act(b, w, Use), choose('1')).is(Flying) && !play(act(b, w, Use), choose('2')).is(Flying));
        assert!(play(act(b.quaff("invisibility"), w, Use), choose('4')).is(Invisible));
        let id = orc(b, FAR);
        assert!(act(b, w, zap).monster(id).is(Frozen) && act(b, w, zap).felt(StickEmpty));
        assert!((0..670).any(|_| altered(b.rest(1), Alteration::Charged)));
    }),
    ("Ankh of Heil", Plain, |b, w| {
        assert_eq!(take(b, w).view().repertoire(MagicSchool::Prayer).unwrap().pool, 2 * LEVEL * 10);
        let prayers = take(&mut hero("thief"), w).view().repertoire(MagicSchool::Prayer).unwrap();
        assert_eq!((prayers.pool, prayers.entries.len()), (2 * (200 / 3), 23 / 3));
    }),
    ("Staff of Ming", Plain, |b, w| { let id = orc(take(b, w), FAR); b.rolls((15, 4, 1), |b| harm_to(act(b, w, zap), id)) }),
    ("Wand of Orcus", Plain, |b, w| assert!(act(take(b, w), w, zap).felt(NothingHappens) && act(b, w, Wield).view().in_slot(Slot::Hand).is_some())),
    ("Rod of Asmodeus", Plain, |b, w| take(b, w).odds(1, 3, |b| act(b, w, zap).bolt().0 == Element::Cold)),
    ("Amulet of Yendor", Plain, |b, w| { seizes(b, w, Slot::Chest, Misc, "jewel of attacks"); assert!(b.hero().has(ItemProperty::BoltProof)) }),
    ("Mandolin of Brian", Plain, |b, w| { let id = orc(b, NEAR); assert!(act(take(b, w), w, Use).monster(id).is(Held)) }),
    ("Horn of Geryon", Plain, |b, w| misc::panics(take(b, w), |b| { act(b, w, Use); })),
    ("Morning Star of Hruggek", Plain, seizes_hand),
    ("Flail of Yeenoghu", Plain, seizes_hand),
    ("Eye of Vecna", Plain, |b, w| {
        assert_eq!(take(unhealing(b, 200), w).hp(), 125);
        assert_eq!(b.rest(10).hp(), 119);
        assert_eq!(act(b, w, Use).hp(), 119 - 35 - 3);
    }),
    ("Axe of Aklad", Plain, |b, w| {
        seizes_hand(b, w);
        assert!(!act(b, w, throw).refused(Refusal::Clings) && held(b, Artifact, w.name).slot == Some(Slot::Hand));
        converts(b, "fighter");
    }),
    ("Quill of Nagrom", Plain, |b, w| {
        held(take(b, w), Artifact, w.name).charges = 100;
        assert_eq!(held(b.rest(40), Artifact, w.name).charges, 103);
        assert_eq!(act(b, w, Use).view().powers().iter().map(|power| power.cost).collect::<Vec<_>>(), [4, 5, 6, 7, 10, 20, 30, 40, 50, 70, 90, 110, 130]);
        assert!(play(b, choose('m')).felt(TooFewCharges));
        assert!(held(play(act(b, w, Use), choose('k')), Scroll, "protection").count == 1 && held(b, Artifact, w.name).charges < 20);
    }),
    ("Amulet of Stonebones", Plain, |b, w| {
        assert!(take(b, w).hero().has(ItemProperty::AbsorbsMissiles));
        assert_eq!(take(b, Way { name: AMULET, ..w }).fate(), Some(Fate::Died(Cause::Artifact)));
    }),
    ("Ring of Surtur", Plain, |b, w| {
        assert_eq!(take(unhealing(b, 100), w).hp(), 78);
        b.odds(0, 1, |b| Way { class: Misc, name: "dust of choking", ..w }.on(b).fate().is_some());
        let ids = [idle(b, "fire giant", NEAR), orc(b, NORTH)];
        act(b, w, Use);
        assert_eq!(ids.map(|id| b.monster(id).is(Turned)), [true, false]);
    }),
];

#[test]
fn every_artifact() {
    check(Artifact, CASES);
}

#[test]
fn each_try_to_be_rid_of_an_artifact_is_likelier_to_kill() {
    let b = &mut hero("cleric");
    let horn = b.give(Artifact, "Horn of Geryon");
    b.odds(1, 100, |b| play(b, Drop(horn)).fate().is_some());
    b.item(horn).slights = 29;
    b.odds(30, 100, |b| {
        assert!(play(b, throw(horn)).refused(Refusal::Clings) && b.view().pack().len() == 1);
        b.fate().is_some()
    });
}
