use WizardCommand::*;

use super::*;

fn wizardly() -> Board {
    let mut b = board("-----     -----\n|.@.&##~##+...|\n-----     -----");
    b.step(SetWizard(true));
    b
}

fn create(class: ItemClass, kind: &str, quality: Quality) -> WizardCommand {
    Create { class, kind: kind.into(), quality }
}

#[test]
fn cheats_need_wizard_mode_which_is_remembered() {
    let mut b = room();
    assert!(b.step(Wizard(Down)).refused(Refusal::NotWizard) && !b.view().was_wizard());
    let entered = Event::Wizard(WizardReport::Entered(b.game().seed()));
    assert!(b.step(SetWizard(true)).saw(entered));
    assert!(b.step(SetWizard(false)).view().was_wizard() && !b.view().is_wizard());
}

#[test]
fn every_cheat_is_free() {
    let mut b = wizardly();
    let stick = b.give(Stick, "cold");
    #[rustfmt::skip]
    let cheats = [
        Down, Up, UpOrRebuild, Teleport, ToggleDetection, GlimpseMonsters, Chart { secrets: true },
        ShowMap, ListItems, ShowFood, Identify(stick), Recharge(stick), Outfit, CreateGold(5),
        create(Food, "ration", Quality::Plain),
    ];
    for cheat in cheats {
        assert_eq!(b.cost(Wizard(cheat.clone())), 0, "{cheat:?}");
        assert!(!b.any(|event| matches!(event, Event::Refused(_))), "{cheat:?}");
    }
}

#[test]
fn a_wizard_detects_monsters_until_he_turns_it_off() {
    let mut b = wizardly();
    b.add("yeti", (12, 1));
    assert!(b.shows_monster((12, 1)) && !b.wizard(ToggleDetection).shows_monster((12, 1)));
    assert_eq!(b.wizard(GlimpseMonsters).detected(Sought::Monsters), [(12, 1)]);
}

#[test]
fn a_wizard_changes_depth_but_not_above_the_first() {
    let mut b = wizardly();
    assert!(b.wizard(Up).refused(Refusal::Impossible));
    assert_eq!([Down, Down, Up].map(|cheat| b.wizard(cheat).view().depth()), [2, 3, 2]);
    assert!(b.wizard(Up).wizard(UpOrRebuild).saw(Event::Arrived { depth: 1 }));
}

#[test]
fn a_wizard_teleports() {
    wizardly().odds(1, 2, |b| b.wizard(Teleport).hero_at().0 > 10);
}

#[test]
fn a_wizard_is_told_the_map_the_items_and_his_food() {
    let mut b = wizardly();
    b.lay(Weapon, "spear", (12, 1));
    b.lay(Food, "ration", (13, 1));
    assert_eq!(b.wizard(ShowFood).report(), WizardReport::Food(1300));
    let WizardReport::Items(items) = b.wizard(ListItems).report() else { panic!("no list") };
    assert_eq!(items.iter().map(|item| item.class).collect::<Vec<_>>(), [Food, Weapon]);
    let WizardReport::Map(cells) = b.wizard(ShowMap).report() else { panic!("no map") };
    let secrets: Vec<_> = cells.iter().filter(|cell| cell.2).map(|cell| cell.0).collect();
    assert_eq!(secrets, [at((4, 1)), at((7, 1))]);
}

#[test]
fn charting_draws_passages_and_opens_no_secret() {
    let mut b = wizardly();
    assert_eq!(b.wizard(Chart { secrets: true }).row(1), "|.@.+#####+");
    assert_eq!(b.go(East, 3).hero_at(), (3, 1));
}

#[test]
fn a_wizard_identifies_and_recharges() {
    let mut b = wizardly();
    let stick = b.give(Stick, "cold");
    b.wizard(Recharge(stick)).wizard(Identify(stick));
    assert_eq!(b.view().item(stick).unwrap().details, Some(Details::Charges(10_000)));
}

#[test]
fn the_outfit_is_nine_levels_a_sword_and_plate() {
    let mut b = wizardly();
    let status = b.wizard(Outfit).status();
    assert_eq!((status.level, status.armor_class), (10, -5));
    let dummy = b.dummy((3, 1));
    b.rolls((4, 4, 1 + 1), |b| b.damage_to(dummy, Move(East)));
}

#[test]
fn created_items_have_the_quality_asked_for() {
    for (class, kind, quality, plus) in [
        (Weapon, "spear", Quality::Blessed, 1..=3),
        (Weapon, "spear", Quality::Cursed, -3..=-1),
        (Armor, "plate mail", Quality::Plain, 0..=0),
        (Armor, "plate mail", Quality::Cursed, -3..=-1),
        (Ring, "protection", Quality::Plain, 1..=2),
        (Ring, "protection", Quality::Cursed, -1..=-1),
    ] {
        let made = wizardly().range(|b| {
            let item = b.wizard(create(class, kind, quality)).item('f');
            assert_eq!(item.cursed, quality == Quality::Cursed);
            item.plus + item.hit_plus
        });
        assert_eq!(made, plus, "{kind} {quality:?}");
    }
    assert_eq!(wizardly().wizard(CreateGold(77)).status().gold, 77);
}

#[test]
fn impossible_creations_are_refused() {
    for cheat in [create(Potion, "mace", Quality::Plain), CreateGold(-1)] {
        assert!(wizardly().wizard(cheat).refused(Refusal::Impossible));
    }
}
