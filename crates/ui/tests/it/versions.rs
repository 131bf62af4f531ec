//! Where the earlier versions' interfaces differ.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::Hunger;
use yendor_engine::rules::{ItemClass, Strength};
use yendor_variants::Variant::{self, *};

use crate::commands::run;
use crate::seat::{ROOM, SCRIPT, Seat, SeatBuilder, drawn};

fn table(variant: Variant) -> SeatBuilder {
    drawn(variant, ROOM)
}

/// A seat with one more item, and that item's letter.
fn carrying(table: SeatBuilder, class: ItemClass, kind: &str) -> (Seat, char) {
    let mut letter = ' ';
    let table = table.with(|board| letter = board.give(class, kind));
    (table.sit(), letter)
}

#[test]
fn each_has_its_status_line() {
    for (variant, status) in [
        (Rogue54, "Level: 1  Gold: 0      Hp: 12(12)  Str: 16(16)  Arm: 4   Exp: 1/0"),
        (Rogue53, "Level: 1  Gold: 0      Hp: 12(12)  Str: 16(16)  Arm: 4   Exp: 1/0"),
        (Rogue52, "Level: 1  Gold: 0      Hp: 12(12)  Str: 16(16)  Ac: 6   Exp: 1/0"),
        (Rogue36, "Level: 1  Gold: 0      Hp: 12(12)  Str: 16  Ac: 6   Exp: 1/0"),
    ] {
        assert_eq!(table(variant).sit().lines()[23], status);
    }
    let mighty = table(Rogue36).health(9, 12).with(|board| {
        board.hero().body.attributes.set_strength(Strength { points: 18, percentile: 57 });
        board.hero().hunger = Hunger::Faint;
    });
    mighty.sit().sees("Hp:  9(12)  Str: 18/57  Ac: 6   Exp: 1/0  Fainting");
}

#[test]
fn absent_commands_are_not_commands() {
    let before_5_3 = ["a", ",", "F", "m", ")", "]", "=", "@", "<C-j>", "<C-y>", "+"];
    for (variant, keys) in [
        (Rogue53, &before_5_3[..2]),
        (Rogue52, &before_5_3),
        (Rogue36, &before_5_3),
        (Rogue36, &[".", "^", "D"]),
    ] {
        for key in keys {
            table(variant).sit().keys(key).sees("is not a command").gave(&[]);
        }
    }
}

#[test]
fn f_is_a_careful_run_before_5_3() {
    for variant in [Rogue52, Rogue36] {
        table(variant).sit().keys("fl").gave(&[run(East, true)]);
        table(variant).sit().keys("fs").gave(&[Search]);
        table(variant).sit().keys("<C-l>").asked(&[yendor_ui::Request::Redraw]);
        table(variant).sit().keys("s<C-r>").sees("Welcome");
        table(variant).sit().keys("d<C-g>s").gave(&[Search]);
        table(variant).sit().keys("W").sees("Take off your armor first.");
    }
}

#[test]
fn rogue_3_6_rests_on_space_zaps_with_p_and_charges_for_trifles() {
    let (mut seat, item) = carrying(table(Rogue36), ItemClass::Stick, "nothing");
    seat.keys(&format!("2 pl{item}z{item}v!"));
    seat.gave(&[
        Rest,
        Rest,
        Zap { item, direction: Some(East) },
        Zap { item, direction: None },
        Rest,
        Rest,
    ]);
    table(Rogue36).sit().keys("><lt>").sees("no such stairs");
    table(Rogue52).sit().keys("><lt>").sees("Magic bars the way");
}

#[test]
fn counts_have_no_limit_before_5_4_and_still_end() {
    assert_eq!(table(Rogue53).sit().keys("600s").turn(), 600);
    for variant in [Rogue53, Rogue52, Rogue36] {
        let mut seat = table(variant).context(SCRIPT).sit();
        assert_eq!(seat.keys("99999999999999999999h").at(), (1, 3));
        assert!(seat.take_commands().len() < 10, "a wall ends the count");
    }
    let mut seat = table(Rogue53).sit();
    assert!(seat.rush("900s").turn() < 900, "a long count leaves room for a key");
    assert!(seat.keys("s").sees("You stop.").turn() < 900);
}

#[test]
fn items_are_named_in_each_version_s_way() {
    table(Rogue52).sit().keys("Ib").sees("b) +1 ring mail [armor class 6] (worn)");
    table(Rogue36)
        .sit()
        .keys("Ib")
        .sees("b) +1 ring mail (worn)")
        .keys("Id")
        .sees("d) a +1 short bow");
    for (variant, name) in
        [(Rogue54, "a ring of protection [+2] ("), (Rogue52, "a +2 ring of protection (")]
    {
        let mut ring = ' ';
        let table = table(variant).with(|board| {
            ring = board.give(ItemClass::Ring, "protection");
            board.item(ring).plus = 2;
            board.step(SetWizard(true));
        });
        table.sit().keys(&format!("<Esc><C-w>{ring}")).sees(name);
    }
}

#[test]
fn only_askme_brings_the_nickname_prompt_before_5_3() {
    for (variant, options, asks) in [
        (Rogue53, "noaskme", true),
        (Rogue52, "", false),
        (Rogue52, "askme", true),
        (Rogue36, "ask", true),
    ] {
        let (mut seat, potion) =
            carrying(table(variant).options(options), ItemClass::Potion, "restore strength");
        assert_eq!(
            seat.keys(&format!("q{potion}")).screen().contains("Call it what?"),
            asks,
            "{variant} {options}"
        );
    }
}

#[test]
fn genocide_asks_for_a_letter() {
    let (mut seat, scroll) = carrying(table(Rogue52), ItemClass::Scroll, "genocide");
    seat.keys(&format!("r{scroll}"))
        .sees("Wipe out which monster?")
        .keys("7")
        .sees("Wipe out which");
    seat.keys("k").sees("The kobold is no more.").gave(&[Read(scroll), Answer(Some('k'))]);
}

#[test]
fn identify_may_be_declined_in_3_6() {
    let (mut seat, scroll) = carrying(table(Rogue36), ItemClass::Scroll, "identify");
    seat.keys(&format!("r{scroll}<Esc>")).gave(&[Read(scroll), Answer(None)]);
}

#[test]
fn lists_follow_each_version_s_options() {
    table(Rogue54).sit().keys("i").sees_no("|...@");
    table(Rogue53).sit().keys("i").sees("|...@").sees("mace");
    table(Rogue52).options("step").sit().keys("i").sees("a) a ration --More--");
    table(Rogue53).sit().keys("?*").sees_no("version").keys("<Esc>v").sees("playing Rogue 5.3");
}
