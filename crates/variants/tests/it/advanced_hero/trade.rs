use super::*;

fn in_post(charisma: i32) -> Board {
    let mut b = hero("fighter");
    set(b.at_depth(7), Attribute::Charisma, charisma);
    b.world().level.place = Place::Post;
    b
}

fn price(b: &Board) -> Option<i32> {
    b.events().iter().find_map(|event| match *event {
        Event::Quoted(_, price) | Event::Appraised(_, price) => Some(price),
        _ => None,
    })
}

#[test]
fn a_ware_is_priced_by_worth_and_charisma_and_is_not_picked_up() {
    let mut b = in_post(10);
    let sword = b.lay(Weapon, "long sword", BESIDE);
    sword.hit_plus = 1;
    sword.blessed = true;
    assert_eq!(b.go(East, 1).letters(), "");
    assert_eq!(price(b.step(Quote)), Some((18 + 200) * 3 / 2 * 17 / 10));
    assert_eq!(time(&mut b, Buy), 0);
    assert_eq!(b.status().gold, 4500 - 555);
    assert!(b.view().item('a').unwrap().details.is_some());
}

#[test]
fn wares_show_their_kind_without_teaching_it() {
    let mut b = in_post(10);
    b.lay(Potion, "healing", BESIDE);
    assert!(b.go(East, 1).view().pile().next().unwrap().kind.is_some());
    assert!(!b.knows(Potion, "healing") && b.step(Buy).knows(Potion, "healing"));
}

#[test]
fn a_visit_allows_a_deal_for_every_three_points_of_charisma() {
    let mut b = in_post(7);
    for _ in 0..3 {
        b.give(Food, "food ration");
    }
    assert_eq!(price(b.step(Appraise('a'))), Some(25));
    assert_eq!(b.step(Sell('a')).step(Sell('a')).status().gold, 4550);
    assert!(b.step(Sell('a')).refused(Refusal::NoDealsLeft));
    assert_eq!(b.floor().len(), 2);
}

#[test]
fn a_post_refuses_the_poor_and_the_known_cursed() {
    let mut b = in_post(10);
    let mace = b.give(Weapon, "mace");
    b.item(mace).cursed = true;
    b.item(mace).known.details = true;
    assert!(
        b.step(Sell(mace)).refused(Refusal::Unwanted)
            && b.step(Drop(mace)).refused(Refusal::Unwanted)
    );
    b.lay(Armor, "plate armor", HERO);
    b.hero().gold = 10;
    assert!(b.step(Buy).refused(Refusal::TooDear));
    assert!(hero("fighter").step(Quote).refused(Refusal::NotInPost));
}

#[test]
fn the_starting_post_has_every_weapon_and_armor_and_yields_no_profit() {
    let mut b = new_game("assassin", 5);
    b.step(SetWizard(false));
    let wares: Vec<_> =
        b.world().level.items().iter().map(|(_, ware)| ADVANCED.kind(ware.kind).name).collect();
    let gear = ADVANCED.items.weapons.iter().chain(ADVANCED.items.armors).map(|kind| kind.name);
    assert!(gear.chain(["poison", "food ration"]).all(|name| wares.contains(&name)));

    set(&mut b, Attribute::Charisma, 18);
    stand_on(&mut b, |world, at| world.level.item_at(at).is_some_and(|ware| ware.class() == Armor));
    assert_eq!(b.step(Buy).step(Sell('a')).status().gold, 3300);
    assert!(to_stairs(&mut b).step(Ascend).refused(Refusal::NoStairs));
}

#[test]
fn every_class_can_afford_a_kit_that_arms_and_feeds_it() {
    for class in ADVANCED.classes.unwrap().classes {
        for seed in 0..40 {
            let mut b = new_game(class.name, seed);
            let view = b.step(BuyKit).view();
            let armored =
                view.in_slot(Slot::Body).is_some() || class.talents.contains(Talent::MartialArts);
            let fed = view.pack().any(|item| item.class == Food);
            assert!(view.in_slot(Slot::Hand).is_some() && armored && fed, "{} {seed}", class.name);
            assert_eq!(b.hero().progress.strain, 0, "{} {seed}", class.name);
        }
    }
}

#[test]
fn an_entrance_leads_to_a_post_whose_stairs_go_both_ways() {
    let mut b = hero("fighter");
    b.at_depth(7).world().level.edit(at(BESIDE)).fixture = Some(Fixture::PostEntrance);
    assert!(b.go(East, 1).felt(PostEntrance));
    assert_eq!(
        (b.step(Descend).view().place(), b.view().depth(), b.monster_count()),
        (Place::Post, 7, 0)
    );
    assert!((10..=40).contains(&b.floor().len()));
    to_stairs(&mut b);
    assert_eq!([Ascend, Descend].map(|way| b.clone().step(way).view().depth()), [7, 8]);
}

#[test]
fn a_ring_under_gauntlets_cannot_be_sold() {
    let mut b = in_post(10);
    using(&mut b, Ring, "stealth");
    using(&mut b, Misc, "gauntlets of dexterity");
    let ring = b.letter(Ring, "stealth");
    assert!(b.step(Sell(ring)).refused(Refusal::Clashes(Slot::Gloves)));
}
