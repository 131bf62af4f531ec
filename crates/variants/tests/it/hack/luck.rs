//! Luck.

use super::*;

#[test]
fn the_day_sets_the_baseline_and_is_announced() {
    for (full_moon, friday_13, luck) in [(true, false, 1), (false, true, -1), (true, true, 0)] {
        let mut setup = Setup::new(1);
        setup.full_moon = full_moon;
        setup.friday_13 = friday_13;
        let mut b = Board::from(Game::new(RULES, setup));
        assert_eq!((b.felt(FullMoon), b.felt(Friday13), b.luck()), (full_moon, friday_13, luck));
        assert_eq!(b.view().final_luck(), None);
        assert_eq!(b.step(Quit).view().final_luck(), Some(luck));
    }
}

#[test]
pub fn luck_fades_every_six_hundred_turns_unless_a_stone_holds_it() {
    let after = |turns, luck, stone: Option<bool>| {
        let mut b = room();
        if let Some(cursed) = stone {
            let letter = b.give(Gem, "luckstone");
            b.item(letter).cursed = cursed;
        }
        b.with_luck(luck).rest(turns).step(Quit).view().final_luck().unwrap()
    };
    assert_eq!([after(599, 4, None), after(600, 4, None), after(600, -4, None)], [4, 3, -3]);
    assert_eq!([after(600, 4, Some(false)), after(600, -4, Some(false))], [4 + 3, -3 + 3]);
    assert_eq!([after(600, 4, Some(true)), after(600, -4, Some(true))], [3 - 3, -4 - 3]);
    let mut b = room();
    b.give(Amulet, AMULET);
    assert_eq!(b.with_luck(4).rest(600).luck(), 2);
}

#[test]
fn luck_helps_blows() {
    for (luck, bonus) in [(0, 0), (1, 1), (4, 2), (-1, -1), (10, 4)] {
        let mut b = room();
        let dummy = b.with_luck(luck).dummy(BESIDE);
        b.monster(dummy).armor_class = 8;
        b.monster(dummy).awake = true;
        b.odds(1 + 8 + 1 + bonus, 20, |b| b.go(East, 1).hero_hit());
    }
}

#[test]
pub fn killing_friends_costs_luck_and_laying_a_ghost_earns_it() {
    let luck_after = |name: &'static str, adjust: fn(&mut Creature)| {
        room().tally(move |b| {
            let id = b.frail(name, BESIDE);
            adjust(b.monster(id));
            let luck = b.step(confirm(fight(false))).luck();
            assert_eq!((b.felt(LuckRises), b.felt(LuckFalls)), (luck > 0, luck < 0));
            luck
        })
    };
    luck_after("kitten", Creature::tame).averages(-1.0);
    luck_after("gnome", Creature::pacify).averages(-0.5);
    luck_after("Oracle", Creature::pacify).averages(-2.5);
    luck_after("ghost", |_| ()).averages(1.0);
    luck_after("kitten", |_| ()).averages(0.0);
}
