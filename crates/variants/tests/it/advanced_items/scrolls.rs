use super::*;

/// Works the magic on a new item.
fn upon<'a>(
    b: &'a mut Board,
    w: Way,
    class: ItemClass,
    name: &str,
    first: fn(&mut Item),
) -> &'a mut Item {
    let letter = b.give(class, name);
    first(b.item(letter));
    with(w.on(b), class, name, choose);
    held(b, class, name)
}

fn curse(item: &mut Item) {
    item.cursed = true;
}

pub fn is_lit(b: &mut Board, place: Cell) -> bool {
    b.world().level.is_lit(at(place))
}

pub fn lights(b: &mut Board, w: Way) {
    for at in Rect::MAP.cells() {
        b.world().level.edit(at).lit = w.quality == Cursed;
    }
    w.taught(w.on(b), true);
    assert_eq!((is_lit(b, FAR), is_lit(b, OTHER_ROOM)), (w.quality != Cursed, w.quality != Plain));
}

pub fn cures(b: &mut Board, w: Way) {
    assert!(w.on(afflict(b, &[Diseased, Infested, Rotting])).status().conditions.is_empty());
}

fn charmed(b: &mut Board) -> usize {
    b.world().level.monsters().iter().filter(|monster| monster.is(Charmed)).count()
}

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    ("monster confusion", Plain, |b, w| assert!(w.on(b).is(HandsGlowing))),
    ("magic mapping", Plain, |b, w| {
        w.on(b.trap(TrapKind::Dart, OTHER_ROOM));
        let tile = |place| b.view().tile(at(place));
        assert_eq!((tile((13, 2)).terrain, tile((17, 3)).fixture), (Terrain::Corridor, Some(Fixture::Stairs)));
        assert!(tile(OTHER_ROOM).fixture.is_none() && tile((5, 5)).terrain != Terrain::Door);
    }),
    ("light", Plain, |b, w| { w.taught(w.on(b), false); lights(b, w) }),
    ("light", Blessed, lights),
    ("light", Cursed, lights),
    ("hold monster", Plain, |b, w| { let ids = [orc(b, NEAR), orc(b, FAR)]; w.on(b); assert_eq!(ids.map(|id| b.monster(id).is(Held)), [true, false]) }),
    ("hold monster", Blessed, |b, w| { let id = orc(b, OTHER_ROOM); assert!(w.on(b).monster(id).is(Held)) }),
    ("hold monster", Cursed, |b, w| { let id = orc(b, OTHER_ROOM); assert!(w.on(b).monster(id).awake) }),
    ("sleep", Plain, |b, w| {
        let ids = [orc(b, NEAR), orc(b, FAR), idle(b, "zombie", NORTH)];
        w.on(b);
        assert_eq!(ids.map(|id| b.monster(id).is(Frozen)), [true, false, false]);
    }),
    ("sleep", Cursed, |b, w| {
        assert_eq!(b.range(|b| paces(b, |b| { w.on(b); }) - 4), 4..=10);
        assert_eq!(paces(don(b, Ring, "alertness"), |b| { w.on(b); }), 4);
    }),
    ("enchantment", Plain, |b, w| {
        b.odds(1, 2, |b| { let mace = upon(b, w, Weapon, "mace", curse); assert!(!mace.cursed && mace.hit_plus + mace.damage_plus == 1); mace.hit_plus == 1 });
        b.rolls((1, 5, 9), |b| Some(upon(b, w, Stick, "fire", |stick| stick.charges = 0).charges));
        assert_eq!(upon(&mut b.clone(), w, Armor, "ring mail", |suit| suit.plus = 10).plus, 10);
        assert_eq!(upon(&mut b.clone(), w, Misc, "cloak of protection", |cloak| cloak.plus = 5).plus, 5);
        assert!(upon(b, w, Potion, "healing", curse).blessed);
        assert_eq!(b.hero().best.get(Attribute::Constitution), 10 - i32::from(w.entry.is_some()));
    }),
    ("enchantment", Blessed, |b, w| assert_eq!(upon(b, w, Ring, "protection", |ring| ring.plus = 1).plus, 3)),
    ("enchantment", Cursed, |b, w| {
        let suit = upon(b, w, Armor, "ring mail", curse);
        assert_eq!((suit.plus, suit.cursed), (-1, false));
        assert!(upon(b, w, Potion, "healing", |_| {}).cursed);
    }),
    ("identify", Plain, |b, w| {
        upon(b, w, Potion, "healing", curse);
        assert!(b.knows(Potion, "healing") && seen(b, Potion, "healing").quality == Some(Cursed));
        assert!(play(w.on(b), Answer(None)).view().question().is_none() && b.view().pack().len() == 1);
    }),
    ("identify", Blessed, |b, w| { b.give(Ring, "dexterity"); b.give(Stick, "cold"); assert!(w.on(b).view().pack().all(|item| item.kind.is_some() && item.details.is_some())) }),
    ("scare monster", Plain, |b, w| {
        assert!(w.on(b).felt(Laughter));
        w.give(b);
        assert!(with(b, Scroll, w.name, Drop).step(PickUp).felt(ScrollCrumbles));
    }),
    ("gold detection", Plain, |b, w| { w.taught(w.on(b), false); assert_eq!(marks(w.on(b.lay_gold(5, OTHER_ROOM))), [(OTHER_ROOM, Glimpse::Item(Gold))]); w.taught(b, true) }),
    ("teleportation", Plain, |b, w| assert_eq!(b.range(|b| w.on(b).hero_at().0), 1..=18)),
    ("teleportation", Blessed, |b, w| {
        b.at_depth(10).world().dungeon.elapsed = 3000;
        b.rolls((1, 4, 0), |b| {
            let risen = 10 - w.on(b).view().depth();
            assert_eq!((b.world().dungeon.frontier, b.world().dungeon.elapsed as i32 / 600), (10 - risen, 5 - risen));
            Some(risen)
        });
    }),
    ("teleportation", Cursed, |b, w| { w.on(b.at_depth(20)); assert_eq!((b.view().depth(), b.view().danger()), (b.world().bottom(), 61)) }),
    ("create monster", Plain, |b, w| { let made = w.on(b).world().level.monsters(); assert!(made.len() == 1 && made[0].awake && made[0].at.steps_to(at(HERO)) <= 2) }),
    ("remove curse", Plain, |b, w| assert!(!upon(b, w, Weapon, "mace", curse).cursed)),
    ("remove curse", Blessed, |b, w| { let ring = b.give(Ring, "fear"); curse(b.item(ring)); assert!(!held(w.on(b), Ring, "fear").cursed) }),
    ("remove curse", Cursed, |b, w| {
        let ring = b.give(Ring, "fear");
        b.item(ring).blessed = true;
        assert!(!held(w.on(b), Ring, "fear").cursed && held(w.on(b), Ring, "fear").cursed);
    }),
    ("petrification", Plain, |b, w| {
        assert_eq!(w.on(afflict(b, &[Phasing])).world().level.terrain(at(HERO)), Terrain::Rock);
        assert!(!b.is(Phasing) && w.on(b).refused(Refusal::InRock));
        assert_eq!(b.go(East, 1).go(West, 1).hero_at(), BESIDE);
    }),
    ("genocide", Plain, |b, w| {
        let id = orc(b, FAR);
        let before = b.status().experience;
        assert_eq!(w.on(b.load(id, Food, "apple")).view().ordinary_species().len(), 97);
        assert!(play(b, AnswerSpecies("arch devil (Geryon)".into())).refused(Refusal::BadAnswer));
        assert_eq!((play(b, AnswerSpecies("orc".into())).monster_count(), b.floor().len(), b.status().experience), (0, 1, before));
        assert!(b.view().ordinary_species().contains(&(b.species("orc"), true)));
    }),
    ("cure disease", Plain, |b, w| { w.taught(w.on(b), false); cures(b, w); w.taught(b, true) }),
    ("acquirement", Plain, |b, w| {
        assert!(play(w.on(b), AnswerKind(Artifact, AMULET.into())).refused(Refusal::BadAnswer));
        let wish = |b: &mut Board, class, name: &str| held(play(b, AnswerKind(class, name.into())), class, name).clone();
        assert_eq!(b.range(|b| wish(b, Misc, "bracers of defense").plus), 1..=7);
        assert_eq!(b.range(|b| wish(b, Weapon, "mace").damage_plus), 0..=3);
        assert_eq!(b.range(|b| wish(b, Misc, "drums of panic").charges), 5..=20);
        b.odds(1, 2, |b| wish(b, Potion, "healing").blessed);
    }),
    ("protection", Plain, |b, w| assert!(upon(b, w, Armor, "ring mail", |_| {}).rustproof && !upon(b, w, Weapon, "sling", |_| {}).rustproof)),
    ("protection", Cursed, |b, w| {
        assert_eq!(upon(b, w, Armor, "ring mail", |suit| suit.plus = 2).plus, 2);
        w.taught(b, false);
        let mace = upon(b, w, Weapon, "mace", |mace| { mace.hit_plus = 3; mace.damage_plus = -1; mace.rustproof = true; });
        assert_eq!((mace.hit_plus, mace.damage_plus, mace.rustproof), (0, -1, false));
        w.taught(b, true);
    }),
    ("trap finding", Plain, |b, w| {
        w.on(b.trap(TrapKind::Dart, FAR).trap(TrapKind::Bear, OTHER_ROOM));
        assert!(b.view().tile(at(FAR)).fixture.is_some() && b.view().tile(at(OTHER_ROOM)).fixture.is_none());
        assert!(!b.world().level.cell(at(OTHER_ROOM)).secret);
    }),
    ("runes", Plain, |b, w| {
        let id = orc(b, FAR);
        b.give(Scroll, "light");
        b.odds(9, 10, |b| { assert!(w.on(b).hp() < STURDY && harm_to(b, id).is_some()); b.view().pack().len() == 0 });
        assert!(w.on(don(b, Ring, "fire resistance")).hp() == STURDY && harm_to(b, id).is_none());
    }),
    ("charm monster", Plain, |b, w| { set(b, Attribute::Charisma, 13); orc(b, BESIDE); idle(b, "zombie", NORTH); b.odds(16, 20, |b| charmed(w.on(b)) == 1) }),
    // The first saves at -3 and the second at -6, and each needs a 20.
    ("charm monster", Blessed, |b, w| { set(b, Attribute::Charisma, 13); orc(b, BESIDE); orc(b, NORTH); b.odds(19 * 19, 400, |b| charmed(w.on(b)) == 2) }),
];

#[test]
fn every_scroll() {
    check(Scroll, CASES);
}

#[test]
fn the_blind_keep_their_scrolls() {
    let b = &mut hero("cleric");
    assert!(
        afflict(b, &[Blind]).read("light").refused(Refusal::Blind) && b.view().pack().len() == 1
    );
}
