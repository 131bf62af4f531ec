//! The levels that are drawn, and the Oracle.

use super::*;

fn count(b: &mut Board, terrain: Terrain) -> usize {
    Rect::MAP.cells().filter(|&at| b.terrain(cell(at)) == terrain).count()
}

#[test]
pub fn a_template_is_mirrored_and_stocked_afresh() {
    let corner = |mut b: Board| {
        let oracle = b.the("Medusa");
        b.place_of(oracle)
    };
    assert!(specials(Place::Island).map(corner).collect::<BTreeSet<_>>().len() > 1);
    let finds: BTreeSet<_> = specials(Place::GreatHall).map(|mut b| b.item_names()).collect();
    assert!(finds.len() > 50);
}

#[test]
fn each_template_holds_what_it_should() {
    for mut b in specials(Place::Oracle) {
        let oracle = b.the("Oracle");
        assert!(b.monster(oracle).is(Peaceful) && count(&mut b, Terrain::DeepWater) == 4);
    }
    for mut b in specials(Place::GreatHall) {
        assert!(
            b.monster_count() >= 12 && b.floor().len() == 12 && count(&mut b, Terrain::Floor) > 780
        );
    }
    for mut b in specials(Place::Camp) {
        assert_eq!(b.world().level.monsters_where(|it| it.is(Peaceful)).len(), 8);
        assert_eq!(b.count_of("dog") + b.count_of("housecat"), 1);
        assert!(b.item_names().contains(&"key"));
        assert_eq!(count(&mut b, Terrain::ClosedDoor) + count(&mut b, Terrain::LockedDoor), 7);
    }
    for mut b in specials(Place::Galleries) {
        assert!(b.count_of("gnome king") >= 1 && b.count_of("dwarf king") >= 1);
        assert!(b.item_names().contains(&"luckstone") && count(&mut b, Terrain::LockedDoor) == 3);
        assert!(b.count_of("troll") >= 3, "each strongroom has its guard");
    }
    for mut b in specials(Place::Island) {
        assert_eq!((b.count_of("giant eel"), b.count_of("Medusa"), b.boulders().len()), (4, 1, 6));
        assert!((30..=45).contains(&count(&mut b, Terrain::Ford)));
        assert!(count(&mut b, Terrain::DeepWater) > count(&mut b, Terrain::Floor));
    }
    for mut b in specials(Place::Vault) {
        let prize = b.item_names().iter().position(|name| *name == AMULET).unwrap();
        let prize = at(b.floor()[prize]);
        assert!(b.count_of("jabberwock") >= 1 && count(&mut b, Terrain::LockedDoor) == 2);
        assert!(b.view().hero_at().steps_to(prize) >= 30);
    }
}

#[test]
fn teleportation_fails_on_the_island_and_in_sokoban() {
    for mut b in [Place::Island, Place::Puzzle].map(|place| specials(place).next().unwrap()) {
        let before = b.hero_at();
        assert!(b.read("teleportation").felt(Anchored) && b.hero_at() == before);
    }
}

fn before_the_oracle(gold: i32) -> Board {
    let mut b = room();
    b.peaceful("Oracle", BESIDE);
    b.hero().gold = gold;
    b
}

#[test]
pub fn a_minor_consultation_costs_fifty_and_repeats_no_hint_until_all_are_heard() {
    let mut b = before_the_oracle(5000);
    let total = RULES.geography().unwrap().hints.len();
    let mut heard = BTreeSet::new();
    for _ in 0..total {
        assert_eq!(b.go(East, 1).view().question(), Some(Question::Consultation));
        assert_eq!(b.cost(Answer(Some('a'))), 1);
        heard.extend(b.events().iter().filter_map(|event| match event {
            Event::Hinted(hint) => Some(*hint),
            _ => None,
        }));
    }
    assert!(total >= 30 && heard.len() == total && b.status().gold == 5000 - 50 * total as i32);
    assert!(b.go(East, 1).step(Answer(Some('a'))).any(|event| matches!(event, Event::Hinted(_))));
}

#[test]
fn a_major_consultation_identifies_the_pack_and_tells_luck_and_depths() {
    let mut b = before_the_oracle(1100);
    let fake = b.give(Amulet, "plastic Amulet of Yendor");
    b.give(Potion, "poison");
    let named = |b: &Board| RULES.kind(b.view().item(fake).unwrap().kind.unwrap()).name;
    assert_eq!(named(&b), AMULET);
    let atlas = b.world().dungeon.atlas.clone();
    let [rogue_level, island] =
        [Place::Dungeon, Place::Island].map(|it| atlas.site_of(it).unwrap().floor.into());
    for gold in [550, 0] {
        assert!(b.go(East, 1).step(Answer(Some('b'))).saw(Event::Prophecy {
            luck: 1,
            rogue_level,
            island
        }));
        assert_eq!(b.status().gold, gold);
    }
    assert!(b.knows(Potion, "poison") && named(&b) != AMULET);
}

#[test]
fn the_oracle_refuses_the_poor_and_whoever_has_harmed_her() {
    let mut b = before_the_oracle(49);
    assert!(
        b.go(East, 1).step(Answer(Some('a'))).refused(Refusal::TooDear) && b.status().gold == 49
    );
    let oracle = b.the("Oracle");
    b.monster(oracle).armor_class = 50;
    b.sturdy().step(confirm(fight(false))).go(East, 1);
    assert!(b.view().question().is_none() && !b.monster(oracle).is(Peaceful));
}
