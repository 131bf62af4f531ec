use super::*;

#[test]
pub fn monster_confusion_is_spent_on_the_next_hit() {
    let mut b = room();
    let dummy = b.dummy(BESIDE);
    b.read("monster confusion").read("monster confusion");
    b.monster(dummy).armor_class = -50;
    assert!(b.go(East, 1).is(HandsGlowing), "a miss keeps the glow");
    b.monster(dummy).armor_class = 50;
    assert!(b.go(East, 1).felt(GlowFades) && !b.is(HandsGlowing));
    assert!(b.any(|event| matches!(event, Event::Confounded(_))));
    assert!(b.monster(dummy).is(Confused));
}

#[test]
fn a_glowing_hit_that_kills_reports_no_confusion() {
    let mut b = room();
    let dummy = b.dummy(BESIDE);
    b.monster(dummy).hp = 1;
    assert!(b.read("monster confusion").go(East, 1).felt(GlowFades));
    assert!(!b.any(|event| matches!(event, Event::Confounded(_))));
}

#[test]
pub fn magic_mapping_finds_every_secret_but_shows_no_floor_item_or_monster() {
    let mut b = board(
        "
        -----     ------
        |.@.&##~##+..%.|
        -----     ------",
    );
    b.trap(TrapKind::Bear, (11, 1)).lay(Food, "ration", (12, 1));
    b.add("yeti", (14, 1));
    assert!(b.read("magic mapping").felt(Mapped));
    assert_eq!(b.row(1), "|.@.+#####+^ % |");
    assert_eq!(b.go(East, 6).hero_at(), (8, 1), "what it shows is found");
}

#[test]
pub fn hold_monster_holds_those_awake_within_two_cells() {
    let mut b = room();
    let sleeper = b.add("yeti", (2, 2));
    assert!(b.read("hold monster").felt(Loss) && !b.knows(Scroll, "hold monster"));
    let (near, far) = (b.awake("yeti", (5, 5)), b.awake("yeti", (6, 1)));
    assert!(b.read("hold monster").saw(Event::MonstersHeld(1)) && b.knows(Scroll, "hold monster"));
    assert_eq!([near, far, sleeper].map(|id| b.monster(id).is(Held)), [true, false, false]);
    assert_eq!(b.sturdy().rest(30).place_of(near), (5, 5));
}

#[test]
fn a_held_monster_stays_so_until_it_is_attacked() {
    let mut b = room();
    let foe = b.sturdy().foe("hobgoblin");
    b.monster(foe).hp = STURDY;
    assert_eq!(b.read("hold monster").rest(20).hp(), STURDY);
    assert_eq!(b.go(East, 1).blows_taken(), 1);
    assert!(!b.monster(foe).is(Held));
}

#[test]
pub fn sleep_costs_four_to_eight_turns() {
    assert_eq!(room().range(|b| b.read("sleep").turn() - 1), 4..=8);
    let mut b = room();
    assert!(b.read("sleep").saw(Event::Helpless(HelplessCause::Sleep)) && b.felt(CanMoveAgain));
}

#[test]
pub fn enchant_armor_improves_and_uncurses_what_is_worn() {
    let mut b = room();
    b.item('b').cursed = true;
    assert!(b.read("enchant armor").felt(ArmorGlowsSilver));
    assert_eq!(b.status().armor_class, 5);
    assert_eq!(b.step(TakeOff).status().armor_class, 10);
    assert!(!b.read("enchant armor").any(|event| matches!(event, Event::Felt(_))));
}

#[test]
pub fn each_identify_scroll_insists_on_an_item_of_its_class() {
    for (scroll, class, kind) in [
        ("identify potion", Potion, "poison"),
        ("identify scroll", Scroll, "sleep"),
        ("identify weapon", Weapon, "spear"),
        ("identify armor", Armor, "plate mail"),
        ("identify ring, wand or staff", Ring, "protection"),
        ("identify ring, wand or staff", Stick, "cold"),
    ] {
        let mut b = room();
        let letter = b.give(class, kind);
        b.read(scroll);
        for evasion in [Answer(None), Answer(Some('a')), Rest] {
            assert!(b.step(evasion).view().question().is_some(), "{scroll}");
        }
        b.step(Answer(Some(letter)));
        let item = b.view().item(letter).unwrap();
        assert!(
            item.kind.is_some() && item.details.is_some() != RULES.items.stacked.contains(class),
            "{item:?}"
        );
        assert!(b.saw(Event::Identified(item)) && b.knows(Scroll, scroll));
        assert_eq!(b.turn(), 1);
    }
}

#[test]
fn an_identify_scroll_with_nothing_of_its_class_is_wasted() {
    let mut b = room();
    b.give(Stick, "cold");
    assert!(b.read("identify potion").felt(NothingToIdentify));
    assert!(b.read("identify scroll").felt(NothingToIdentify), "it cannot identify itself");
    assert_eq!((b.view().question(), b.view().pack().len()), (None, 6));
}

#[test]
fn learning_a_kind_drops_its_nickname() {
    let mut b = room();
    let item = b.give(Potion, "poison");
    b.step(Call { item, name: "yum".into() }).read("identify potion").step(Answer(Some(item)));
    assert_eq!(b.view().item(item).unwrap().called, None);
}

#[test]
pub fn scare_monster_guards_whoever_stands_on_it_and_crumbles_when_taken_again() {
    assert!(room().read("scare monster").felt(Laughter));
    let mut b = room();
    b.lay(Scroll, "scare monster", BESIDE);
    let scroll = b.go(East, 1).letter(Scroll, "scare monster");
    b.step(Drop(scroll)).awake("troll", (5, 3));
    assert_eq!(b.rest(30).hp(), 12);
    assert!(b.sturdy().step(PickUp).felt(ScrollCrumbles));
    assert_eq!((b.floor().len(), b.view().pack().len()), (0, 5));
}

#[test]
pub fn food_detection_marks_the_food_on_the_floor() {
    let mut b = two_rooms();
    b.lay(Potion, "poison", (14, 1));
    assert_eq!(b.read("food detection").detected(Sought::Food), []);
    assert!(!b.knows(Scroll, "food detection"));
    b.lay(Food, "fruit", FAR_ROOM);
    assert_eq!(b.read("food detection").detected(Sought::Food), [FAR_ROOM]);
    assert!(b.knows(Scroll, "food detection"));
}

#[test]
pub fn teleportation_is_known_if_the_area_changes() {
    two_rooms().odds(1, 2, |b| {
        let moved = b.read("teleportation").hero_at().0 > 12;
        assert_eq!(b.knows(Scroll, "teleportation"), moved);
        moved
    });
}

#[test]
pub fn enchant_weapon_adds_to_either_plus_of_a_true_weapon() {
    room().odds(1, 2, |b| {
        b.item('c').cursed = true;
        let mace = b.read("enchant weapon").item('c');
        assert!(!mace.cursed && mace.hit_plus + mace.damage_plus == 3);
        mace.hit_plus == 2
    });
    assert!(room().step(Wield('a')).read("enchant weapon").felt(Loss));
}

#[test]
pub fn create_monster_needs_a_free_cell_beside_the_hero() {
    let mut b = board(
        "
        -----
        |.@.|
        -----",
    );
    b.sturdy().odds(1, 2, |b| b.put_on("stealth", 0).read("create monster").shows_monster((1, 1)));
    b.add("xeroc", (1, 1));
    b.lay(Scroll, "scare monster", (3, 1));
    assert!(b.read("create monster").felt(FarCry));
    assert_eq!(b.monster_count(), 1);
}

#[test]
pub fn remove_curse_frees_only_what_is_in_use() {
    let mut b = room();
    let ring = b.put_on("stealth", 0).letter(Ring, "stealth");
    let letters = ['b', 'c', ring, 'd'];
    for letter in letters {
        b.item(letter).cursed = true;
    }
    assert!(b.read("remove curse").felt(WatchedOver));
    assert_eq!(letters.map(|letter| b.item(letter).cursed), [false, false, false, true]);
}

#[test]
pub fn aggravate_monsters_rouses_the_whole_level() {
    let mut b = two_rooms();
    let (sleeper, held) = (b.add("yeti", FAR_ROOM), b.add("yeti", (17, 1)));
    b.monster(held).conditions.begin(Held);
    assert!(b.read("aggravate monsters").felt(Hum));
    assert!(b.monster(sleeper).can_act() && b.monster(held).can_act());
}

#[test]
pub fn protect_armor_stops_rust_and_leaves_a_curse() {
    let mut b = room();
    b.item('b').cursed = true;
    assert!(b.read("protect armor").felt(ArmorProtected) && b.item('b').cursed);
    assert!(b.trap(TrapKind::Rust, BESIDE).go(East, 1).felt(RustResisted));
    assert_eq!(b.status().armor_class, 6);
    assert!(room().step(TakeOff).read("protect armor").felt(Loss));
}

#[test]
fn many_scrolls_are_never_known_by_reading() {
    let unknown = room().unknown_after_use(Scroll);
    #[rustfmt::skip]
    assert_eq!(unknown, [
        "monster confusion", "hold monster", "enchant armor", "scare monster", "food detection",
        "teleportation", "enchant weapon", "create monster", "remove curse", "aggravate monsters",
        "protect armor",
    ]);
}

#[test]
fn the_blind_can_read() {
    assert_eq!(room().quaff("blindness").read("enchant armor").status().armor_class, 5);
}
