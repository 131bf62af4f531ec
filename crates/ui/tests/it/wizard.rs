//! Wizard mode, and the win that it makes testable.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Fate, Quality, Setup, WizardCommand::*};
use yendor_ui::Request;
use yendor_variants::Variant::{self, *};

use crate::seat::{ROOM, SCRIPT, Seat, drawn, dungeon, room};

fn wizard(variant: Variant) -> Seat {
    drawn(variant, ROOM).with(|board| board.step(Command::SetWizard(true))).sit()
}

#[test]
fn entering_is_confirmed_and_needs_no_password() {
    let mut seat = room().sit();
    seat.keys("+").sees("will not be scored").keys("n").gave(&[]);
    seat.keys("+y")
        .sees("The seed is 0.")
        .keys("+")
        .gave(&[Command::SetWizard(true), Command::SetWizard(false)]);
    drawn(Rogue36, ROOM).sit().keys("<C-p>y").gave(&[Command::SetWizard(true)]);
}

#[test]
fn each_version_has_its_wizard_keys() {
    let create = |class, kind: &str, quality| Create { class, kind: kind.into(), quality };
    for (variant, keys, cheat) in [
        (Rogue54, "<C-d>", Down),
        (Rogue54, "<C-a>", Up),
        (Rogue54, "<C-f>", ShowMap),
        (Rogue54, "<C-q>", Chart { secrets: false }),
        (Rogue54, "<C-t>", Teleport),
        (Rogue54, "<C-x>", ToggleDetection),
        (Rogue54, "<C-i>", Outfit),
        (Rogue54, "<C-g>", ListItems),
        (Rogue54, "<C-e>", ShowFood),
        (Rogue54, "<C-w>c", Identify('c')),
        (Rogue54, "~c", Recharge('c')),
        (Rogue54, "C!a", create(ItemClass::Potion, "haste self", Quality::Plain)),
        (Rogue54, "C)5-", create(ItemClass::Weapon, "two handed sword", Quality::Cursed)),
        (Rogue54, "C=0+", create(ItemClass::Ring, "protection", Quality::Blessed)),
        (Rogue54, "C*250<Enter>", CreateGold(250)),
        (Rogue52, "<C-u>", UpOrRebuild),
        (Rogue52, "<C-i>", ListItems),
        (Rogue52, "<C-h>", Outfit),
        (Rogue52, "<C-k>", Chart { secrets: false }),
        (Rogue52, "<C-n>c", Recharge('c')),
        (Rogue36, "<C-k>", Chart { secrets: true }),
        (Rogue36, "<C-x>", GlimpseMonsters),
    ] {
        wizard(variant).keys(keys).gave(&[Command::Wizard(cheat)]);
    }
    wizard(Rogue54)
        .keys("|")
        .sees("row 3, column 4")
        .keys("$")
        .sees("5 slots")
        .keys("*!")
        .sees(" 13% healing");
    wizard(Rogue52).keys("@").sees("row 3, column 4").keys("<C-a>").sees("5 slots");
    assert_eq!(wizard(Rogue54).keys("25<C-d>").view().depth(), 26);
}

#[test]
fn bad_answers_create_nothing() {
    for (variant, keys) in [
        (Rogue54, "CX"),
        (Rogue54, "C!z"),
        (Rogue54, "C]0x"),
        (Rogue54, "C*lots<Enter>"),
        (Rogue36, "C*"),
    ] {
        wizard(variant).keys(keys).sees("Not even a wizard").gave(&[]);
    }
}

#[test]
fn the_true_map_marks_secret_doors() {
    let map = ROOM.replace('+', "&");
    for (variant, door) in [(Rogue52, "+###"), (Rogue36, "&###")] {
        let table = drawn(variant, &map).with(|board| board.step(Command::SetWizard(true)));
        table.sit().sees_no(door).keys("<C-f>").sees(door);
    }
}

/// Teleports until the stairs can be walked to, and climbs them.
fn climb(seat: &mut Seat) {
    let depth = seat.view().depth();
    for _ in 0..2000 {
        seat.keys("<Esc><lt><Esc><lt>");
        if seat.view().depth() < depth || seat.view().ending().is_some() {
            return;
        }
        seat.keys("<Esc>x<Esc><C-t>");
    }
    panic!("no way up from level {depth}:\n{}", seat.screen());
}

fn at_the_last_stairs(variant: Variant, seat: &mut Seat) {
    let (outfit, up) =
        if matches!(variant, Rogue52 | Rogue36) { ("<C-h>", "<C-u>") } else { ("<C-i>", "<C-a>") };
    seat.keys(outfit).keys(&"<Esc><C-d>".repeat(25)).keys("<Esc>C,");
    assert_eq!((seat.view().depth(), seat.view().has_amulet()), (26, true));
    seat.keys(&format!("<Esc>{up}").repeat(24));
    climb(seat);
    assert_eq!(seat.view().depth(), 1);
}

#[test]
fn a_winner_sees_the_victory_the_sale_and_the_scores() {
    // The other games are won in their own tests.
    for variant in [Rogue36, Rogue52, Rogue53, Rogue54] {
        let mut seat = dungeon(variant, Setup::new(1).wizard(true)).sit();
        at_the_last_stairs(variant, &mut seat);
        climb(&mut seat);
        assert_eq!(seat.view().ending().map(|ending| ending.fate), Some(Fate::Won));
        seat.app.take_requests();
        seat.sees("YOU HAVE WON")
            .keys("l")
            .sees("YOU HAVE WON")
            .keys(" ")
            .sees("1000  the Amulet of Yendor");
        seat.keys(" ").sees("won, after reaching level 26");
        seat.asked(&[Request::DiscardTypeAhead, Request::ShowScores]);
        seat.keys("x").asked(&[Request::Exit]);
    }
}

#[test]
fn a_script_that_wins_ends_on_the_sale() {
    let mut seat = dungeon(Rogue54, Setup::new(1).wizard(true)).context(SCRIPT).sit();
    at_the_last_stairs(Rogue54, &mut seat);
    climb(&mut seat);
    seat.keys("  <Enter>").sees("You have won!").sees("1000  the Amulet of Yendor");
}
