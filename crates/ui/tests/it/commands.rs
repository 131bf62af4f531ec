//! Every command of 5.4, by its key.

use yendor_engine::Command::{self, *};
use yendor_engine::Direction::{self, *};
use yendor_engine::rules::{ItemClass, TrapKind};
use yendor_ui::{GameList, HostContext, Request, SavedGame};
use yendor_variants::Variant;

use crate::seat::{SCRIPT, Seat, SeatBuilder, TERMINAL, room};

/// With `f` a potion, `g` a scroll, `h` a ring, `i` a stick and `j` a second ring.
pub fn stocked(table: SeatBuilder) -> SeatBuilder {
    table.with(|board| {
        board.give(ItemClass::Potion, "restore strength");
        board.give(ItemClass::Scroll, "remove curse");
        board.give(ItemClass::Ring, "adornment");
        board.give(ItemClass::Stick, "nothing");
        board.give(ItemClass::Ring, "stealth");
    })
}

fn seat() -> Seat {
    stocked(room()).sit()
}

pub fn run(direction: Direction, careful: bool) -> Command {
    Run { direction, careful, follow_bends: false }
}

#[test]
fn each_key_gives_its_command() {
    let ways = [West, South, North, East, NorthWest, NorthEast, SouthWest, SouthEast];
    for (key, way) in "hjklyubn".chars().zip(ways) {
        seat().keys(&key.to_string()).gave(&[Move(way)]);
        seat().keys(&key.to_uppercase().to_string()).gave(&[run(way, false)]);
        seat().keys(&format!("<C-{key}>")).gave(&[run(way, true)]);
    }
    for (keys, command) in [
        ("ml", StepOver(East)),
        ("fH", Fight { direction: West, to_the_death: false }),
        ("F<Up>", Fight { direction: North, to_the_death: true }),
        ("tle", Throw { item: 'e', direction: East }),
        ("zji", Zap { item: 'i', direction: Some(South) }),
        (".", Rest),
        ("s", Search),
        (",", PickUp),
        ("qf", Quaff('f')),
        ("q* f", Quaff('f')),
        ("q<Enter>", Quaff('f')),
        ("qa", Quaff('a')),
        ("rg", Read('g')),
        ("ea", Eat('a')),
        ("wd", Wield('d')),
        ("Wb", Wear('b')),
        ("T", TakeOff),
        ("Phr", PutOn { item: 'h', finger: Some(1) }),
        ("R", RemoveRing(None)),
        ("da", Drop('a')),
        ("ccAxe<Enter>", Call { item: 'c', name: "Axe".into() }),
        ("Qy", Quit),
        ("<C-c>y", Quit),
    ] {
        seat().keys(keys).gave(&[command]);
    }
}

#[test]
fn look_ups_answer_and_cost_a_glance_but_no_turn() {
    for (keys, answer) in [
        ("i", "a +1,+1 mace (wielded)"),
        ("Ie", "e) 30 +0,+0 arrows"),
        ("D!", "You know no potions yet."),
        ("D*", "You know no rings yet."),
        (")", "c) a +1,+1 mace (wielded)"),
        ("]", "b) +1 ring mail [protection 4] (worn)"),
        ("=", "Your left hand is bare. Your right hand is bare."),
        ("@", "Exp: 1/0\n"),
        ("^l", "no trap"),
        ("/K", "a kestrel"),
        ("/%", "the stairs"),
        ("?q", "quaff"),
        ("?*", "quaff a potion"),
        ("o", "seefloor"),
        ("v", "playing Rogue 5.4"),
        ("<C-p>", "Welcome"),
    ] {
        assert_eq!(seat().keys(keys).sees(answer).gave(&[Glance]).turn(), 0, "{keys}");
    }
}

#[test]
fn the_modern_screens_give_no_command() {
    for keys in [";", "_", "<Enter>", "M", "A", "<RightClick:4,3>", "<Hover:9,5>", " ", "E"] {
        seat().keys(keys).keys("<Esc><Esc>").gave(&[]);
    }
}

#[test]
fn the_hand_is_asked_for_only_when_there_is_a_choice() {
    let mut seat = seat();
    seat.keys("Ph").sees("Which hand?").keys("x").sees("Which hand?").keys("l").sees("You put on");
    seat.keys("Pj").sees_no("Which hand?").keys("R").sees("Which hand?").keys("r").keys("R");
    let put_on = |item, finger| PutOn { item, finger };
    seat.gave(&[put_on('h', Some(0)), put_on('j', None), RemoveRing(Some(1)), RemoveRing(None)]);
}

#[test]
fn a_bad_letter_is_reported_and_asked_again() {
    seat().keys("qz").sees("You have no item z. Quaff what?").keys("f").gave(&[Quaff('f')]);
    room().sit().keys("q").sees("nothing suitable").keys("*").keys("s").gave(&[Search]);
}

#[test]
fn a_found_trap_is_named() {
    let mut seat = room().with(|board| board.trap((5, 3), TrapKind::Bear)).sit();
    seat.keys("99s").sees("You find a bear trap.").keys("^l").sees("That is a bear trap.");
    assert!(seat.turn() < 99, "the find ends the count");
}

#[test]
fn counts_repeat_up_to_the_limit() {
    assert_eq!(seat().keys("12").sees("Count: 12").keys("s").turn(), 12);
    assert_eq!(seat().rush("999.").turn(), 255);
    assert_eq!(seat().keys("12<BS>s").turn(), 1);
    assert_eq!(seat().keys("12<Esc>s").turn(), 1);
    assert_eq!(seat().keys("3ml").at(), (7, 3));
    seat().keys("3,").gave(&[PickUp]);
}

#[test]
fn a_counted_item_command_asks_each_time() {
    let throw = |direction| Throw { item: 'e', direction };
    seat().keys("2tlehe").keys("s").gave(&[throw(East), throw(West), Search]);
    seat().keys("9tle<Esc>").keys("s").gave(&[throw(East), Search]);
}

#[test]
fn an_attack_ends_a_count() {
    assert_eq!(room().against('E').sit().keys("50s").turn(), 1);
}

#[test]
fn again_reuses_the_direction_and_the_item_while_it_lasts() {
    seat().keys("a").sees("nothing to repeat");
    seat().keys("tleq<Esc>2a").gave(&vec![Throw { item: 'e', direction: East }; 3]);
    seat().keys("eaa").sees("no more of those").gave(&[Eat('a')]);
}

#[test]
fn the_inventory_offers_what_applies_to_an_item() {
    seat().keys("if").sees("quaff").sees_no("wear").keys("q").gave(&[Glance, Quaff('f')]);
    seat().keys("i<Down><Enter>").sees("take off").keys("<Enter>").gave(&[Glance, TakeOff]);
    seat()
        .keys("iet")
        .sees("Which way?")
        .keys("k")
        .gave(&[Glance, Throw { item: 'e', direction: North }]);
    seat().keys("i ").keys("s").gave(&[Glance, Search]);
}

#[test]
fn an_unknown_item_is_nicknamed_after_use() {
    let mut seat = seat();
    seat.keys("qf").sees("Warmth").sees("Call it what?").sees_no("--More--");
    seat.keys(" warm<Enter>D!").sees("potion called warm");
}

#[test]
fn the_nickname_prompt_is_easy_to_walk_away_from() {
    for leave in ["<Esc>", "<Enter>", " <Enter>", "<Left>", "jjj<Esc>"] {
        seat().keys("qf").keys(leave).keys("s").gave(&[Quaff('f'), Search]);
    }
}

#[test]
fn a_label_can_be_kept_edited_and_erased() {
    let mut seat = seat();
    seat.keys("ccThud<Enter>cc<Enter>)").sees("mace called Thud");
    seat.keys("cc<BS>g<Enter>)").sees("mace called Thug");
    seat.keys("cc<C-u><Enter>)").sees("mace (wielded)");
    seat.keys("ca").sees("cannot be given a name");
    seat.keys("cc").keys(&"x".repeat(60)).keys("<Enter>").sees("cut to 50 characters");
}

#[test]
fn identify_insists_on_an_answer() {
    let mut seat =
        stocked(room()).with(|board| board.give(ItemClass::Scroll, "identify potion")).sit();
    seat.keys("rk").sees("Identify what?").keys("<Esc>").sees("Identify what?");
    seat.keys("a").sees("Identify what?").keys("f").sees("f) a potion of restore strength");
}

#[test]
fn a_resumed_game_opens_on_its_question() {
    let table = stocked(room()).with(|board| {
        let scroll = board.give(ItemClass::Scroll, "identify potion");
        board.step(Read(scroll));
    });
    table
        .context(HostContext { resumed: true, ..TERMINAL })
        .sit()
        .sees("Identify what?")
        .keys("f")
        .gave(&[Answer(Some('f'))]);
}

#[test]
fn detection_shows_its_marks_on_a_blank_map() {
    let table = || {
        room().with(|board| {
            board.give(ItemClass::Potion, "magic detection");
            board.put((2, 2), ItemClass::Ring, "stealth");
        })
    };
    table().sit().keys("qf").sees("  $").sees("--More--").sees_no("|..").keys(" ").sees("|.=");
    table().context(SCRIPT).sit().keys("qf").sees("  $").keys("s").gave(&[Quaff('f'), Search]);
}

#[test]
fn the_host_is_asked_for_what_needs_it() {
    for (keys, request) in [
        ("S", Request::Exit),
        ("QS", Request::Exit),
        ("<C-c><C-c>", Request::Exit),
        ("!", Request::Shell),
        ("<C-r>", Request::Redraw),
        ("<Enter>scores<Enter>", Request::ShowScores),
        ("<Enter>other<Enter>", Request::ListGames(GameList::Unfinished)),
        ("<Enter>new<Enter>k<Enter>", Request::NewGame(Variant::Rogue53)),
        ("<Enter>export<Enter><Enter>", Request::Export("~/rogue.save".into())),
    ] {
        seat().keys(keys).asked(&[request]).gave(&[]);
    }
}

#[test]
fn a_listed_game_is_resumed_or_deleted_and_only_erasing_asks() {
    let game = |id: &str| SavedGame {
        id: id.into(),
        summary: format!("game {id}"),
        details: format!("more of {id}"),
    };
    let unfinished = || {
        let mut seat = room().sit();
        seat.app.show_games(vec![game("one"), game("two")], 3);
        seat
    };
    unfinished()
        .keys("j")
        .sees("more of two")
        .keys("<Enter>")
        .asked(&[Request::Resume("two".into())]);
    unfinished().keys("d").asked(&[Request::Delete("one".into())]);
    let to_deleted = [Request::ListGames(GameList::Deleted)];
    unfinished().keys("kd").sees("Deleted games (3)").keys("<Enter>").asked(&to_deleted);

    let deleted = || {
        let mut seat = room().sit();
        seat.app.show_deleted_games(vec![game("one")]);
        seat
    };
    deleted().keys("<Enter>").asked(&[Request::Restore("one".into())]);
    deleted()
        .keys("dd")
        .sees("for good?")
        .sees("game one")
        .keys("<Enter>")
        .sees("Restore which")
        .asked(&[]);
    deleted().keys("dy").asked(&[Request::Erase("one".into())]);
}

#[test]
fn a_script_and_a_restricted_game_are_refused_what_they_must_not_have() {
    room()
        .context(SCRIPT)
        .sit()
        .keys("S")
        .sees("cannot be saved")
        .keys("!")
        .sees("no shell")
        .asked(&[]);
    let mut seat = room().context(HostContext { restricted: true, ..TERMINAL }).sit();
    seat.keys("!").sees("no shell").keys("+").sees("not allowed").gave(&[]);
    seat.keys("<Enter>export")
        .sees("No command matches")
        .keys("<Enter><Esc>o")
        .sees_no("file")
        .asked(&[]);
}

#[test]
fn an_unknown_key_is_reported() {
    seat()
        .keys("G")
        .sees("The key G is not a command")
        .keys("<C-d>")
        .sees("Ctrl-D is not a command")
        .gave(&[]);
}

#[test]
fn reading_one_of_several_identify_scrolls_names_one() {
    let mut seat = stocked(room())
        .with(|board| [(); 2].map(|()| board.give(ItemClass::Scroll, "identify potion")))
        .sit();
    seat.keys("rk").sees("It is a scroll of identify potion.");
}
