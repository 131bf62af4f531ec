//! A trading post as a list, and the way out of the first.

use yendor_engine::Command::{self, *};
use yendor_engine::rules::{Condition, ItemClass, Place};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Event, Game, Pos, Setup, Slot, WizardCommand};
use yendor_ui::panel::{Content, List};
use yendor_ui::{Device, Input};
use yendor_variants::Variant::Advanced;

use crate::advanced::{carrying, new_game};
use crate::seat::{SCRIPT, Seat, SeatBuilder, classed, dungeon};

/// The prices below go by a typical hero's charisma.
fn typical(seed: u64, class: &str) -> Setup {
    let scores = Advanced.rules().classes.unwrap().matching(class).unwrap().typical_scores();
    Setup { scores: Some(scores), ..Setup::new(seed).class(class) }
}

fn starting_post(class: &str) -> SeatBuilder {
    dungeon(Advanced, typical(1, class))
}

/// A rich fighter of charisma 8, who may make two deals.
fn later_post(seed: u64) -> SeatBuilder {
    dungeon(Advanced, typical(seed, "fighter").wizard(true)).with(|board| {
        board.step(Wizard(WizardCommand::Jump(Place::Post, 8)));
        board.step(SetWizard(false));
        board.hero().gold = 900_000;
    })
}

/// Clears the shelves, and returns the cell of the one ware that is then put out.
fn only_ware(board: &mut Scenario, class: ItemClass, name: &str) -> Pos {
    let cells: Vec<_> = board.world().level.items().iter().map(|&(at, _)| at).collect();
    for &at in &cells {
        board.world().level.take_item(at);
    }
    board.put((cells[0].x(), cells[0].y()), class, name);
    board.world().level.item_at_mut(cells[0]).unwrap().known.examined = true;
    board.look();
    cells[0]
}

fn list(seat: &Seat) -> List {
    let Content::List(list) = seat.app.panel().unwrap().content else { panic!("it is no list") };
    list
}

/// Moves the cursor to the entry with these words.
#[track_caller]
fn browse<'a>(seat: &'a mut Seat, words: &str) -> &'a mut Seat {
    let place = list(seat).entries.iter().position(|it| it.label.plain().contains(words)).unwrap();
    seat.keys(&format!("<Home>{}", "<Down>".repeat(place)))
}

#[track_caller]
fn click<'a>(seat: &'a mut Seat, words: &str) -> &'a mut Seat {
    let y = seat.sees(words).lines().iter().rposition(|line| line.contains(words)).unwrap();
    seat.keys(&format!("<Click:40,{y}>"))
}

#[test]
fn a_new_hero_meets_the_list_and_any_command_gets_past_it() {
    new_game().keys("1<Enter>").sees("Your quest is").sees("Trading post. You have 4500 gold.");
    starting_post("thief").sit().sees("Trading post.").keys("l").sees_no("Trading post.");
    starting_post("thief").sit().keys("<Esc>").sees("g lists the wares").keys("g").sees("wt ");
    starting_post("thief").context(SCRIPT).sit().sees_no("Trading post.");
    classed("thief").sit().keys("g").sees("nobody here to trade").gave(&[]);
}

#[test]
fn each_listed_price_and_name_is_what_a_quote_there_gives() {
    for table in [starting_post("magician"), later_post(1), later_post(2)] {
        let mut board = table.board;
        let stock = board.view().stock().unwrap();
        assert_eq!(stock.len(), board.world().level.items().len());
        for (at, ware) in stock {
            board.hero().body.at = at;
            assert_eq!(board.game.step(Quote), [Event::Quoted(ware.item, ware.price)]);
        }
    }
}

#[test]
fn a_listed_weight_is_what_the_load_gains_but_gives_no_secret_away() {
    let mut board = starting_post("fighter").board;
    board.hero().gold = 900_000;
    for (at, ware) in board.view().stock().unwrap() {
        board.hero().body.at = at;
        let mut game: Game = board.game.clone();
        game.step(Buy);
        assert_eq!(game.view().character().unwrap().load, ware.weight, "{ware:?}");
    }

    let mut board = later_post(1).board;
    let shown = |board: &Scenario| -> Vec<_> {
        board.view().stock().unwrap().into_iter().map(|(_, it)| (it.item, it.weight)).collect()
    };
    let before = shown(&board);
    for ware in board.world().level.items_mut() {
        ware.cursed ^= true;
        ware.plus += 2;
        ware.hit_plus += 9;
    }
    assert_eq!(shown(&board), before);
}

#[test]
fn gear_says_who_can_use_it() {
    let mut seat = starting_post("thief").sit();
    browse(&mut seat, "plate mail").sees("plate mail (not for a thief)").sees("wt 40");
    seat.sees("For all but the thief, assassin and monk.");
    seat.keys("<Enter>").sees_no("and wear").keys("n");
    browse(&mut seat, "two-handed").sees("Only for the fighter");
    browse(&mut seat, "mace").sees("For any class.").sees_no("mace (not");
}

#[test]
fn a_purchase_is_a_walk_a_quote_and_a_buy_and_the_list_stays() {
    let mut seat = starting_post("fighter").sit();
    browse(&mut seat, "chain mail").keys("<Enter>").sees("buy it for 212 gold").keys("n").gave(&[]);
    let commands = seat.keys("<Enter>y").sees("You have 4288 gold.").take_commands();
    let (walk, deal) = commands.split_at(commands.len() - 2);
    assert!(!walk.is_empty() && walk.iter().all(|step| matches!(step, Move(_))), "{walk:?}");
    assert_eq!(deal, [Quote, Buy]);
    assert!(seat.sees("Trading post.").view().in_slot(Slot::Body).is_none());
}

#[test]
fn gear_for_an_empty_slot_is_put_to_use_unless_it_turns_out_cursed() {
    let mut seat = starting_post("fighter").sit();
    browse(&mut seat, "chain mail").keys("<Enter><Enter>").sees("You put on +0 chain mail");
    browse(&mut seat, "mace").keys("<Enter><Enter>").sees("You wield").sees("Trading post.");

    let curse = |board: &mut Scenario| {
        let at = only_ware(board, ItemClass::Weapon, "mace");
        let mace = board.world().level.item_at_mut(at).unwrap();
        mace.cursed = true;
        mace.hit_plus = -1;
    };
    let mut seat = later_post(1).with(curse).sit();
    browse(seat.keys("g"), "mace")
        .sees_no("-1")
        .keys("<Enter>w")
        .sees("a -1 mace, best left in the pack");
    assert_eq!((seat.view().pack().len(), seat.view().in_slot(Slot::Hand)), (1, None));
}

#[test]
fn what_cannot_be_bought_costs_no_step_or_says_why() {
    let mut poor = starting_post("fighter").with(|board| board.hero().gold = 9).sit();
    browse(&mut poor, "mace").keys("<Enter>").sees("You cannot afford it.").gave(&[]);
    let confuse = |board: &mut Scenario| board.hero().body.conditions.begin(Condition::Confused);
    let mut seat = starting_post("fighter").with(confuse).sit();
    browse(&mut seat, "mace").keys("<Enter>y").sees("too confused").gave(&[]);
    let mut laden =
        carrying(starting_post("fighter"), &[(ItemClass::Armor, "plate armor"); 4]).sit();
    browse(&mut laden, "plate mail").keys("<Enter>y").sees("more than you can carry");
    laden.sees("Trading post. You have 4500 gold.");
}

#[test]
fn a_sale_fetches_its_listed_price_until_the_deals_run_out() {
    let goods = [
        (ItemClass::Weapon, "mace"),
        (ItemClass::Weapon, "pike"),
        (ItemClass::Weapon, "halberd"),
        (ItemClass::Artifact, "Ankh of Heil"),
    ];
    let mut seat = carrying(later_post(1), &goods).sit();
    let artifact = seat.view().pack().position(|it| it.class == ItemClass::Artifact).unwrap();
    seat.keys("g").sees("2 deals left").keys(&format!("%{}<Enter>", "<Down>".repeat(artifact)));
    seat.sees("will not take that").gave(&[]);

    browse(&mut seat, "mace");
    let entry = list(&seat).entries.remove(list(&seat).cursor);
    let price: i32 = entry.price.unwrap().text.parse().unwrap();
    let commands = seat.keys("<Enter>y").sees("Sell what?").sees("one deal left").take_commands();
    assert!(matches!(commands[..], [Appraise(_), Sell(_)]));
    assert_eq!(seat.view().status().gold, 900_000 + price);

    browse(&mut seat, "pike").keys("<Enter>y").sees("no deals left");
    assert_eq!(list(&seat).entries.len(), 1, "only the way out is left");
}

#[test]
fn the_list_of_offers_asks_for_those_that_are_clues() {
    let goods = [(ItemClass::Potion, "healing"), (ItemClass::Weapon, "mace")];
    let mut seat = carrying(later_post(1), &goods).sit();
    let potion = seat.view().pack().find(|it| it.kind.is_none()).unwrap().letter.unwrap();
    seat.keys("g%").sees("Sell what?").gave(&[Appraise(potion)]);
}

#[test]
fn a_finger_alone_can_buy_sell_and_leave() {
    let stock = |board: &mut Scenario| only_ware(board, ItemClass::Food, "food ration");
    let mut seat = starting_post("fighter").with(stock).sit();
    seat.app.use_device(Device::Touch);
    let close = seat.app.controls().buttons.pop().unwrap().control;
    let (at, _) = seat.view().stock().unwrap().remove(0);
    seat.input(Input::Press(close)).sees("any ware").keys(&format!(
        "<Click:{},{}>",
        at.x(),
        at.y()
    ));
    click(click(&mut seat, "food ration"), "buy it");
    assert_eq!(seat.view().pack().len(), 1);
    click(click(click(&mut seat, "sell something"), "wt 2"), "sell it");
    click(&mut seat, "go to the stairs").sees("tap Stairs to take them");
    assert_eq!(seat.view().pack().len(), 0);
}

#[test]
fn every_way_out_of_the_starting_post_asks_a_hero_with_nothing() {
    let on_stairs = || {
        let mut seat = new_game();
        seat.keys("1<Enter>>").take_commands();
        seat
    };
    let here = on_stairs().at();
    let by_context_menu = format!("<RightClick:{},{}>>", here.0, here.1);
    for keys in [">", "g>", "<Enter>go down<Enter>", &by_context_menu] {
        let mut seat = on_stairs();
        seat.keys(keys).sees("Your pack is empty").keys(">>>").gave(&[]);
        seat.keys(keys).keys("y").gave(&[Command::Descend]);
    }
    let mut seat = on_stairs();
    let button = seat.app.command_named("stairs").unwrap();
    seat.input(Input::Press(button)).sees("Your pack is empty").gave(&[]);
    assert_eq!(on_stairs().keys("R>").view().depth(), 1);
}
