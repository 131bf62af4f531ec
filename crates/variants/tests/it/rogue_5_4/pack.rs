use super::*;

#[test]
fn the_hero_starts_with_his_kit() {
    let game = Game::new(RULES, Setup::new(1));
    let kit: Vec<_> = game
        .view()
        .pack()
        .map(|item| {
            (item.letter.unwrap(), RULES.kind(item.kind.unwrap()).name, item.details, item.slot)
        })
        .collect();
    let weapon = |to_hit, damage| Some(Details::Weapon { to_hit, damage });
    assert_eq!(
        kit,
        [
            ('a', "ration", None, None),
            ('b', "ring mail", Some(Details::Armor { plus: 1, armor_class: 6 }), Some(Slot::Body)),
            ('c', "mace", weapon(1, 1), Some(Slot::Hand)),
            ('d', "short bow", weapon(1, 0), None),
            ('e', "arrow", weapon(0, 0), None),
        ]
    );
    let Status { hp, max_hp, strength, level, experience, gold, .. } = game.view().status();
    assert_eq!((hp, max_hp, strength.points, level, experience, gold), (12, 12, 16, 1, 0, 0));
    assert_eq!(range_at_birth(RULES, |game| game.view().item('e').unwrap().count), 25..=39);
}

#[test]
fn every_potion_takes_a_slot_and_a_bundle_only_one() {
    let mut b = room();
    b.fill_pack();
    assert_eq!((b.view().slots_used(), b.view().pack().len()), (23, 6));
    b.lay(Food, "ration", BESIDE);
    b.go(East, 1);
    assert!(b.any(|event| matches!(event, Event::PackFull(Some(item)) if item.class == Food)));
    assert_eq!(b.floor(), [BESIDE]);
}

#[test]
fn a_full_pack_still_takes_gold_and_its_own_arrows() {
    let mut b = board("-----\n|@..|\n-----");
    b.fill_pack().lay_gold(30, (2, 1));
    let arrows = b.item('e').count;
    assert!(b.step(throw('e')).go(East, 1).saw(Event::FoundGold(30)));
    assert_eq!((b.go(East, 1).item('e').count, b.status().gold), (arrows, 30));
}

#[test]
fn only_pieces_of_one_bundle_merge() {
    let mut b = room();
    assert_eq!([b.pick_up(Weapon, "arrow"), b.pick_up(Weapon, "mace")], ['f', 'g']);
    assert_eq!([b.pick_up(Food, "ration"), b.pick_up(Food, "fruit")], ['a', 'h']);
    assert_eq!([b.pick_up(Ring, "stealth"), b.pick_up(Ring, "stealth")], ['i', 'j']);
}

#[test]
fn letters_are_kept_and_the_list_is_grouped() {
    let mut b = room();
    b.pick_up(Scroll, "sleep");
    b.pick_up(Potion, "poison");
    b.pick_up(Scroll, "teleportation");
    b.pick_up(Weapon, "mace");
    b.pick_up(Weapon, "spear");
    assert_eq!(b.letters(), "abcidejfhg");
    assert_eq!(b.step(Eat('a')).pick_up(Potion, "healing"), 'a');
    assert_eq!(b.letters(), "bcidejfhga");
}

#[test]
fn picking_up_names_the_whole_stack() {
    let mut b = room();
    b.lay(Food, "ration", BESIDE);
    let stack = b.go(East, 1).view().item('a').unwrap();
    assert!(stack.count == 2 && b.saw(Event::PickedUp(stack)));
}

#[test]
fn dropping_leaves_one_of_a_stack_or_a_whole_bundle() {
    let mut b = room();
    b.give(Food, "ration");
    assert_eq!(b.step(Drop('a')).item('a').count, 1);
    assert!(b.step(Drop('e')).refused(Refusal::NoRoom));
    assert_eq!(b.go(East, 1).step(Drop('e')).letters(), "abcd");
    assert_eq!(b.go(East, 1).step(Drop('b')).status().armor_class, 10);
}

#[test]
fn nothing_is_dropped_on_stairs_a_door_or_a_known_trap() {
    let mut b = board("-----\n|@%.+#\n-----");
    b.trap(TrapKind::Mysterious, (3, 1));
    for _ in 0..3 {
        assert!(b.go(East, 1).step(Drop('a')).refused(Refusal::NoRoom));
    }
    assert_eq!(b.go(East, 1).step(Drop('a')).floor(), [(5, 1)]);
}

#[test]
fn stepping_over_names_an_item_and_picking_up_takes_it() {
    let mut b = room();
    b.lay(Weapon, "spear", BESIDE);
    assert!(b.step(StepOver(East)).any(|event| matches!(event, Event::SteppedOn(_))));
    assert_eq!((b.floor(), b.step(PickUp).floor()), (vec![BESIDE], vec![]));
}

#[test]
fn calling_nicknames_a_kind_or_labels_one_weapon() {
    let mut b = room();
    let [ring, twin] = [b.give(Ring, "stealth"), b.give(Ring, "stealth")];
    let mace = b.give(Weapon, "mace");
    b.step(call(ring, "quiet")).step(call('c', "Thumper")).step(call('b', "Rusty"));
    let called = |b: &Board, letter| b.view().item(letter).unwrap().called.unwrap_or_default();
    assert_eq!(
        [twin, 'c', mace, 'b'].map(|item| called(&b, item)),
        ["quiet", "Thumper", "", "Rusty"]
    );
    assert_eq!(called(b.step(call(ring, &"é".repeat(60))), ring), "é".repeat(50));
    assert_eq!(called(b.step(call(ring, "")), ring), "");
}

#[test]
fn food_and_known_kinds_cannot_be_called() {
    let mut b = room();
    assert!(b.step(call('a', "lunch")).refused(Refusal::CannotName));
    let potion = b.quaff("healing").give(Potion, "healing");
    assert!(b.step(call(potion, "nice")).refused(Refusal::AlreadyKnown));
}

#[test]
fn the_hero_has_the_amulet_only_while_he_carries_it() {
    for lose in [Drop, throw] {
        let mut b = room();
        let amulet = b.pick_up(Amulet, AMULET);
        assert!(b.view().has_amulet() && !b.step(lose(amulet)).view().has_amulet());
    }
}

#[test]
fn appearances_are_dealt_without_repeats() {
    for seed in 0..50 {
        let mut b = Board::from(Game::new(RULES, Setup::new(seed)));
        for class in [Potion, Scroll, Ring, Stick] {
            let looks: BTreeSet<_> = appearances(&mut b, class).into_iter().collect();
            assert_eq!(looks.len(), RULES.items.kinds(class).len());
            assert!(looks.iter().all(|words| (1..=40).contains(&words.len())));
        }
    }
    assert_eq!(range_at_birth(RULES, title_words), 2..=4);
}
