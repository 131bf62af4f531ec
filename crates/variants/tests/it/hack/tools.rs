//! The pick-axe, the whistle and the prizes.

use super::*;

fn dig(b: &mut Board, direction: Option<Direction>, cursed: bool) -> i32 {
    let item = b.give(Tool, "pick-axe");
    b.item(item).cursed = cursed;
    b.cost(Apply { item, direction })
}

#[test]
pub fn a_pick_axe_digs_walls_doors_rock_and_boulders() {
    for door in ["|", "=", "&"] {
        assert_eq!(by_door(door).apply("pick-axe", Some(East)).terrain(DOORWAY), Terrain::Doorway);
    }
    let mut b = by_door("'");
    assert_eq!(b.go(East, 2).apply("pick-axe", Some(South)).terrain((7, 3)), Terrain::Corridor);
    assert_eq!(board(&ROOM.replace("@.", "@0")).apply("pick-axe", Some(East)).boulders(), []);
    assert_eq!(by_door("|").range(|b| dig(b, Some(East), false)), 5..=8);
    assert_eq!(by_door("|").range(|b| dig(b, Some(East), true)), 10..=16);
    assert!(by_door("|").go(West, 4).apply("pick-axe", Some(West)).refused(Refusal::TooHard));
}

#[test]
fn digging_down_leaves_a_hole_and_drops_the_hero_but_not_through_a_hard_floor() {
    let mut b = room();
    assert_eq!((dig(b.sturdy(), None, false), b.site()), (10, main_level(2)));
    assert_eq!(b.visit(main_level(1)).fixtures(Fixture::Trap(TrapKind::Hole)), [HERO]);
    for place in [Place::Island, Place::Vault, Place::Galleries, Place::Puzzle] {
        let mut b = specials(place).next().unwrap();
        let free = Rect::MAP.cells().find(|&at| {
            b.cleared().world().is_safe_footing(at) && b.world().level.cell(at).fixture.is_none()
        });
        assert!(b.put_hero(cell(free.unwrap())).apply("pick-axe", None).refused(Refusal::TooHard));
    }
}

#[test]
fn digging_is_interrupted_by_an_attack() {
    let mut b = by_door("|");
    b.sturdy().awake("hobgoblin", (4, 2));
    assert!(dig(&mut b, Some(East), false) < 5 && !b.terrain(DOORWAY).is_passable());
}

#[test]
pub fn a_whistle_fetches_pets_and_wakes_monsters() {
    let mut b = board(APART);
    let pet = b.pet("kitten", (12, 1));
    let sleeper = b.add("lizard", (1, 1));
    b.monster(sleeper).hp = 99;
    b.monster(sleeper).level = 9;
    assert!(b.sturdy().apply("whistle", None).place_of(pet) == (3, 1) && b.monster(sleeper).awake);
}

#[test]
pub fn the_mirror_charm_turns_flames_and_gazes() {
    let mut b = room();
    b.sturdy().give(Amulet, "mirror charm");
    b.clone().odds(0, 1, |b| {
        b.awake("medusa", BESIDE);
        b.rest(2).is(Confused)
    });
    let dragon = b.awake("dragon", (8, 3));
    b.monster(dragon).traits.insert(Trait::Rooted);
    assert!(
        (0..60).map(|_| b.rest(1).count(|it| *it == Event::Felt(Rebounds))).sum::<usize>() > 0
            && b.hp() == STURDY
    );
}

#[test]
pub fn the_mithril_coat_is_class_two_and_never_rusts() {
    let mut b = room();
    assert_eq!(
        b.wear("mithril coat").trap(TrapKind::Rust, BESIDE).go(East, 1).status().armor_class,
        2
    );
}

#[test]
pub fn a_fake_amulet_wins_nothing_and_the_scroll_for_rings_exposes_it() {
    let mut b = board(&ROOM.replace("@.", "@<"));
    let fake = b.give(Amulet, "plastic Amulet of Yendor");
    let named = |b: &Board| RULES.kind(b.view().item(fake).unwrap().kind.unwrap()).name;
    assert_eq!(named(&b), AMULET);
    assert_eq!(b.clone().go(East, 1).step(confirm(Ascend)).fate(), Some(Fate::Quit));
    assert_ne!(named(b.read("identify ring, wand or staff").step(Answer(Some(fake)))), AMULET);
}

#[test]
pub fn remove_curse_frees_carried_tools_and_luckstones() {
    let mut b = room();
    let letters = [b.give(Tool, "key"), b.give(Gem, "luckstone"), b.give(Weapon, "dagger")];
    for letter in letters {
        b.item(letter).cursed = true;
    }
    b.read("remove curse");
    assert_eq!(letters.map(|letter| b.item(letter).cursed), [false, false, true]);
}

#[test]
fn several_items_share_a_cell_and_any_can_be_taken() {
    let mut b = room();
    b.lay(Tool, "key", HERO);
    b.lay(Tool, "whistle", HERO);
    assert_eq!(b.view().pile().count(), 2);
    assert_eq!(b.step(PickUpOne(1)).item_names(), ["whistle"]);
}

#[test]
fn no_hole_can_be_dug_in_the_only_way_between_the_stairs() {
    let mut b = board("-------\n|<.@.>|\n-------");
    assert!(b.apply("pick-axe", None).refused(Refusal::OnlyWay));
    let mut b = board("-------\n|<.@.>|\n|.....|\n-------");
    assert_eq!(b.sturdy().apply("pick-axe", None).site(), main_level(2));
}

#[test]
fn the_amulet_survives_a_throw_that_hits_and_no_monster_takes_it() {
    let mut b = room();
    let dummy = b.dummy(BESIDE);
    let amulet = b.give(Amulet, AMULET);
    b.monster(dummy).armor_class = 100;
    assert!(b.step(throw(amulet)).hero_hit() && b.item_names() == [AMULET]);

    let mut b = room();
    b.sturdy().lay(Food, "ration", (8, 3));
    b.lay(Amulet, AMULET, (8, 3));
    let thief = b.awake("nymph", (9, 3));
    b.monster(thief).target = yendor_engine::scenario::Target::Item(at((8, 3)));
    assert!(b.rest(3).item_names().contains(&AMULET));
}
