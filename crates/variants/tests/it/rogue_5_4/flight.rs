//! Thrown things and bolts.

use super::*;

#[test]
fn a_missile_that_hits_is_destroyed_and_one_that_misses_lands_nearby() {
    let mut b = room();
    let dummy = b.dummy((8, 3));
    b.monster(dummy).armor_class = 9;
    let arrows = b.item('e').count;
    b.odds(10, 20, |b| {
        let hit = b.step(throw('e')).hero_hit();
        assert_eq!((b.item('e').count, b.floor().len()), (arrows - 1, usize::from(!hit)));
        assert!(b.floor().iter().all(|&cell| at(cell).touches(at((8, 3)))));
        hit
    });
}

#[test]
fn a_missile_flies_over_items_and_traps_and_stops_at_a_door() {
    let mut b = two_rooms();
    b.trap(TrapKind::Bear, (5, 2)).lay(Food, "ration", (4, 2));
    let column = b.range(|b| b.step(throw('e')).floor()[1].0);
    assert_eq!(column, 5..=7, "beside the door, on either side");
}

#[test]
fn a_missile_with_nowhere_to_land_is_lost() {
    let mut b = board(
        "
        ----
        |@%|
        ----",
    );
    b.step(throw('a'));
    assert!(b.any(|event| matches!(event, Event::Lost(item) if item.class == Food)));
    assert_eq!(b.floor(), []);
}

#[test]
fn a_wielded_bow_lends_its_dice_and_pluses_to_arrows() {
    let mut b = room();
    let dummy = b.step(Wield('d')).dummy((8, 3));
    b.item('d').damage_plus = 2;
    b.rolls((2, 3, 2 + 1), |b| b.damage_to(dummy, throw('e')));
    b.monster(dummy).armor_class = 5;
    b.odds(1 + 5 + 1, 20, |b| b.step(throw('e')).hero_hit());
}

#[test]
fn nothing_but_a_bow_is_a_bow() {
    for class in [Potion, Scroll, Ring, Stick] {
        for (_, kind) in RULES.items.all(class).take(4) {
            let mut b = room();
            let dummy = b.dummy((8, 3));
            let item = b.give(class, kind.name);
            assert_eq!(b.step(Wield(item)).damage_to(dummy, throw('e')), Some(2), "{}", kind.name);
        }
    }
}

#[test]
fn throwing_from_a_wielded_bundle_unwields_all_of_it() {
    let mut b = room();
    assert_eq!(b.step(Wield('e')).step(throw('e')).view().in_slot(Slot::Hand), None);
}

#[test]
fn missiles_rays_and_bolts_ignore_the_diagonal_rule() {
    let mut b = board(
        "
        -----
        |..@+#
        |...|#
        -----",
    );
    let dummy = b.go(East, 1).dummy((3, 2));
    let stick = b.give(Stick, "cold");
    let direction = SouthWest;
    assert_eq!(b.damage_to(dummy, Move(direction)), None);
    assert!(b.damage_to(dummy, Throw { item: 'e', direction }).is_some());
    assert!(b.damage_to(dummy, Zap { item: stick, direction: Some(direction) }).is_some());
}

#[test]
pub fn a_bolt_reaches_six_cells_for_six_dice() {
    for (name, element) in
        [("lightning", Element::Lightning), ("fire", Element::Fire), ("cold", Element::Cold)]
    {
        let mut b = room();
        let item = b.give(Stick, name);
        let far = b.dummy((10, 3));
        assert_eq!(b.damage_to(far, zap(item)), None);
        assert_eq!(b.bolt(), (element, vec![4, 5, 6, 7, 8, 9]));
        let near = b.dummy((9, 3));
        b.rolls((6, 6, 1), |b| b.damage_to(near, zap(item)));
    }
}

#[test]
fn a_bolt_bounces_off_walls_and_doors_and_turns_on_the_hero() {
    for map in ["-----\n|@..|\n-----", "-----\n|@..+#\n-----"] {
        let mut b = board(map);
        let item = b.sturdy().give(Stick, "cold");
        b.odds(16, 20, |b| b.step(zap(item)).was_hit());
        b.rolls((6, 6, 0), |b| b.hp_lost(zap(item)));
        assert!(b.step(zap(item)).saw(Event::BoltBounced(Element::Cold)));
        assert_eq!(b.bolt().1[..5], [2, 3, 3, 2, 1]);
    }
}

#[test]
fn his_own_bolt_can_kill_the_hero() {
    let mut b = board("-----\n|@..|\n-----");
    b.with_hp(1, 12).odds(16, 20, |b| b.zap("fire").fate() == Some(Fate::Died(Cause::Bolt)));
}

#[test]
fn a_bolt_that_one_monster_dodges_passes_through_the_next() {
    let mut b = room();
    let (dodger, next) = (b.dummy((5, 3)), b.dummy((7, 3)));
    b.monster(dodger).level = 40;
    b.monster(dodger).awake = false;
    let item = b.give(Stick, "cold");
    assert_eq!(b.damage_to(next, zap(item)), None);
    assert!(b.monster(dodger).awake && b.monster(dodger).hp == STURDY);
}

#[test]
fn after_a_dodge_a_bounce_does_not_change_whom_a_bolt_threatens() {
    let mut b = board("-----\n|@..|\n-----");
    let dodger = b.sturdy().dummy((3, 1));
    b.monster(dodger).level = 40;
    b.odds(16, 20, |b| b.zap("cold").hp() < STURDY);
}

#[test]
pub fn flame_does_nothing_to_a_dragon() {
    let mut b = room();
    let dragon = b.sturdy().add("dragon", (8, 3));
    b.monster(dragon).level = -40;
    b.monster(dragon).hp = STURDY;
    let (fire, cold) = (b.give(Stick, "fire"), b.give(Stick, "cold"));
    assert!(b.clone().damage_to(dragon, zap(cold)).is_some());
    assert_eq!(b.damage_to(dragon, zap(fire)), None);
    assert!(b.any(|event| matches!(event, Event::BoltRepelled(Element::Fire, _))));
}

#[test]
fn nothing_flies_off_the_edge_of_the_map() {
    let mut b = board("#\n@#\n#");
    b.sturdy();
    for direction in Direction::ALL {
        for name in ["cold", "magic missile", "teleport to"] {
            let item = b.give(Stick, name);
            b.clone()
                .step(Zap { item, direction: Some(direction) })
                .game()
                .check_invariants()
                .unwrap();
            b.step(Throw { item, direction }).game().check_invariants().unwrap();
        }
    }
    assert_eq!(b.view().pack().len(), 5);
}
