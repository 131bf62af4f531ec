use super::*;

#[test]
fn death_costs_a_tenth_of_the_gold() {
    let mut b = room();
    b.hero().gold = 109;
    b.with_hp(1, 12).sure_foe("emu");
    let ending = b.rest(1).view().ending().unwrap();
    assert_eq!((ending.fate, ending.score), (Fate::Died(Cause::Monster(b.species("emu"))), 99));
}

#[test]
fn quitting_keeps_the_gold_and_nothing_happens_after() {
    let mut b = room();
    b.hero().gold = 109;
    let ending = b.step(Quit).view().ending().unwrap();
    assert_eq!((ending.fate, ending.score), (Fate::Quit, 109));
    assert_eq!((b.cost(Move(East)), b.hero_at()), (0, HERO));
    assert_eq!(b.events(), []);
}

#[test]
pub fn a_winner_scores_his_gold_and_his_pack() {
    let mut b = board("----\n|@%|\n----");
    b.lay_gold(100, (1, 1)).step(PickUp).give(Amulet, AMULET);
    b.world().dungeon.max_depth = 27;
    b.item('e').count = 30;
    let ending = b.go(East, 1).step(Ascend).view().ending().unwrap();
    let prices: Vec<_> = b.view().final_pack().iter().map(|&(_, price)| price).collect();
    assert_eq!(prices, [2, 25 + 300 + 10, 8 * 7, 15 * 4, 30, 1000]);
    assert_eq!((ending.fate, ending.depth), (Fate::Won, 27));
    assert_eq!(ending.score, 100 + prices.iter().sum::<i64>());
}

#[test]
fn the_sale_halves_the_unknown_and_pays_nothing_for_the_worthless() {
    let b = room();
    assert_eq!(b.price(Weapon, "long sword", |sword| sword.hit_plus = -1), 0);
    assert_eq!(b.price(Armor, "leather armor", |suit| suit.plus = -3), 0);
    assert_eq!(b.price(Potion, "healing", |potion| potion.count = 3), 195);
    assert_eq!(room().quaff("healing").price(Potion, "healing", |potion| potion.count = 3), 390);
    assert_eq!(b.price(Stick, "cold", |stick| stick.charges = 5), 215);
    assert_eq!(
        b.price(Stick, "cold", |stick| {
            stick.charges = 5;
            stick.known.details = true;
        }),
        430
    );
}

#[test]
fn a_ring_sells_with_its_stone_and_its_bonus() {
    let mut b = room();
    let kind = RULES.items.named(Ring, "protection").unwrap();
    let stone = i64::from(b.world().lore.of(kind).unwrap().stone_worth);
    let price = |plus, known| {
        b.price(Ring, "protection", |ring| {
            ring.plus = plus;
            ring.known.details = known;
        })
    };
    assert_eq!([price(2, true), price(2, false)], [600 + stone, (600 + stone) / 2]);
    assert_eq!([price(-1, true), price(-1, false)], [10, 5]);
}
