//! The keys that only Advanced Rogue has.

use yendor_engine::Command::*;
use yendor_engine::Direction::East;
use yendor_engine::rules::{Attribute, Fixture, ItemClass, MagicSchool, Place, TrapKind};
use yendor_engine::{Fate, Pos, Question, Setup, Slot};
use yendor_variants::Variant::Advanced;

use crate::seat::{SCRIPT, Seat, SeatBuilder, classed, dungeon};

pub fn new_game() -> Seat {
    dungeon(Advanced, Setup::new(1)).sit()
}

pub fn carrying(table: SeatBuilder, items: &[(ItemClass, &str)]) -> SeatBuilder {
    table.with(|board| {
        for &(class, kind) in items {
            _ = board.give(class, kind);
        }
    })
}

fn holding(class: ItemClass, kind: &str) -> Seat {
    carrying(classed("fighter"), &[(class, kind)]).context(SCRIPT).sit()
}

fn fighter(scores: [u8; 6]) -> yendor_engine::Command {
    Begin { class: "fighter".into(), scores }
}

#[test]
fn every_class_goes_from_the_menu_into_the_dungeon_in_four_keys() {
    for (number, class) in (1..).zip(Advanced.rules().classes.unwrap().classes) {
        let mut seat = new_game();
        seat.sees(&format!("{number}) {}", class.name)).keys(&format!("{number}<Enter>"));
        seat.sees("Your quest is the")
            .sees("R  buy a ready-made kit")
            .keys("R")
            .sees("> takes them")
            .keys(">");
        assert_eq!(
            (seat.view().depth(), seat.view().character().unwrap().class.name),
            (1, class.name)
        );
        assert!(seat.view().pack().any(|item| item.class == ItemClass::Food));
        assert!(seat.view().in_slot(Slot::Hand).is_some());
    }
}

#[test]
fn points_are_typed_taken_back_and_filled_in() {
    new_game().keys("1my").gave(&[fighter([18, 18, 15, 7, 7, 7])]);
    new_game().keys("181791012y").gave(&[fighter([8, 17, 9, 10, 12, 16])]);
    new_game().keys("1818<BS>1<BS>11mnmy").gave(&[fighter([18, 18, 15, 7, 7, 7])]);
    new_game().keys("119").sees("Type a number from 7 to 18.").keys("78").sees("from 11 to 18");
    new_game().keys("1181815").sees("Hit points: 24").gave(&[]);
    new_game().keys("1<BS>").sees("choose your class").keys("2<Esc>").sees("a number or Enter");
}

#[test]
fn enter_accepts_a_typed_score_and_moves_on() {
    new_game().keys("118<Enter>").sees("Intelligence  18").sees("_  11 to 18").gave(&[]);
}

#[test]
fn a_caster_sees_his_points_and_is_warned_before_he_overdraws_them() {
    for (class, key, label) in
        [("magician", 'C', "Spell"), ("cleric", 'p', "Pray"), ("druid", 'c', "Chant")]
    {
        classed(class).sit().sees(&format!("{label}:18(18)"));
        let spent = classed(class).with(|board| board.hero().progress.spent = [18; 3]);
        let mut seat = spent.sit();
        seat.sees(&format!("{label}:0(18)")).keys(&format!("{key}a")).sees("and you have 0.");
        seat.keys("n").sees("Z rests").gave(&[]);
        seat.keys(&format!("{key}ay")).sees("too few points");
    }
    classed("fighter").sit().sees_no("Spell").sees_no("Pray").sees_no("Chant");
}

#[test]
fn a_great_rangers_two_pools_and_his_hunger_fit_in_80_columns() {
    let table = classed("ranger").health(200, 200).with(|board| {
        board.hero().body.level = 20;
        board.hero().body.experience = 9_999_999;
        board.hero().hunger = yendor_engine::Hunger::Hungry;
    });
    table.sit().sees("Spell:53(53)").sees("Chant:46(46)").sees("Hungry");
}

#[test]
fn the_sheet_has_the_quest_and_shows_gold_only_where_the_rules_do() {
    let mut seat = new_game();
    seat.keys("6<Enter>X").sees("Win the Daggers of Musty Doit").sees("Gold        3300");
    seat.keys("<Esc>R>").take_commands();
    seat.keys("X")
        .sees("Dexterity    18")
        .sees("steal")
        .sees("(wielded)")
        .sees_no("Gold")
        .gave(&[]);

    let mut table = classed("monk");
    let ankh = Advanced.rules().items.named(ItemClass::Artifact, "Ankh of Heil");
    table.board.world().dungeon.quest = ankh;
    let mut seat = carrying(table, &[(ItemClass::Artifact, "Ankh of Heil")]).sit();
    seat.keys("<Enter>quest<Enter>").sees("You have the Ankh of Heil.");
}

#[test]
fn the_summary_promises_the_hit_points_that_the_hero_gets() {
    let mut seat = new_game();
    seat.keys("41877718");
    let promise = seat.screen();
    let hp = seat.keys("y").view().status().max_hp;
    assert!(promise.contains(&format!("Hit points: {hp} ")), "{promise}");
}

/// In the starting post, on a ware.
fn shopping() -> Seat {
    let mut seat = dungeon(Advanced, Setup::new(1).class("fighter")).context(SCRIPT).sit();
    seat.keys("kkk").sees("You stand on").take_commands();
    seat
}

#[test]
fn a_purchase_is_confirmed_unless_its_price_was_just_asked() {
    shopping().keys("#").sees("Buy it?").keys("n").gave(&[Quote]).sees("You have 4500 gold");
    shopping().keys("Py").gave(&[Quote, Buy]).sees_no("You have 4500 gold");
    shopping().keys("$#").gave(&[Quote, Buy]);
    shopping().keys("$jk#").sees("Buy it?");
    shopping().keys("j#").sees("Nothing lies here").sees_no("Buy it?");
}

#[test]
fn a_sale_is_offered_and_confirmed() {
    let mut seat = shopping();
    seat.keys("$#").take_commands();
    seat.keys("%a").sees("You are offered").keys("n").gave(&[Appraise('a')]);
    seat.keys("%ay").gave(&[Appraise('a'), Sell('a')]).sees("You sell");
    holding(ItemClass::Weapon, "mace").keys("%").sees("nobody here to trade").gave(&[]);
}

#[test]
fn a_post_is_entered_by_agreeing_or_by_going_down() {
    let at_the_door = || {
        let table = classed("fighter").with(|board| {
            board.world().level.edit(Pos::new(5, 3)).fixture = Some(Fixture::PostEntrance);
            board.look();
        });
        let mut seat = table.sit();
        seat.sees("@^").keys("l").sees("Go in");
        seat
    };
    assert_eq!(at_the_door().keys("y").sees("deals left").view().place(), Place::Post);
    assert_eq!(at_the_door().keys("n").view().place(), Place::Dungeon);
    assert_eq!(at_the_door().keys("n>").view().place(), Place::Post);
}

#[test]
fn a_command_of_another_class_is_refused_before_anything_is_asked() {
    let phrases = [
        ("C", "cast spells"),
        ("p", "pray"),
        ("c", "chant"),
        ("a", "turn undead"),
        ("<C-t>", "steal"),
        ("^", "set traps"),
        ("G", "sense gold"),
    ];
    for (key, phrase) in phrases {
        classed("fighter").sit().keys(key).sees(&format!("A fighter cannot {phrase}.")).gave(&[]);
    }
    classed("thief").sit().keys("<C-t>l").gave(&[Steal(East)]);
    classed("cleric").sit().keys("al").gave(&[TurnUndead(East)]);
}

#[test]
fn only_an_aimed_spell_asks_the_way() {
    let cast = |entry, direction| Invoke { school: MagicSchool::Spell, entry, direction };
    let magician = || classed("magician").with(|board| board.hero().body.level = 9).sit();
    magician().keys("C").sees("a) magic detection").keys("<Esc>").gave(&[]);
    magician().keys("Cc").gave(&[cast('c', None)]);
    magician().keys("Cf").sees("Which way?").keys("l").gave(&[cast('f', Some(East))]);
}

#[test]
fn a_throw_asks_the_item_first_and_is_confirmed_unless_it_is_of_a_bundle() {
    let throw = [Throw { item: 'a', direction: East }];
    holding(ItemClass::Weapon, "dart").keys("tal").gave(&throw);
    holding(ItemClass::Weapon, "mace").keys("tal").sees("Throw it?").keys("n").gave(&[]);
    holding(ItemClass::Weapon, "mace").keys("taly").gave(&throw);
}

#[test]
fn one_pair_of_keys_wears_and_removes_everything() {
    for (class, kind) in [
        (ItemClass::Armor, "plate mail"),
        (ItemClass::Ring, "stealth"),
        (ItemClass::Misc, "boots of elvenkind"),
    ] {
        let mut seat = holding(class, kind);
        assert!(seat.keys("Wa").view().item('a').unwrap().slot.is_some(), "{kind}");
        assert!(seat.keys("Ta").view().item('a').unwrap().slot.is_none(), "{kind}");
    }
}

fn by_a_pile() -> SeatBuilder {
    classed("fighter").context(SCRIPT).with(|board| {
        board.put((5, 3), ItemClass::Weapon, "mace");
        board.put((5, 3), ItemClass::Weapon, "spear");
    })
}

#[test]
fn a_pile_is_taken_by_a_step_or_from_its_list() {
    assert_eq!(by_a_pile().sit().keys("l").view().pack().len(), 2);
    let choosy = || by_a_pile().options("nopickup").sit();
    choosy().keys("l").gave(&[SetAutoPickup(false), Move(East)]);
    assert_eq!(choosy().keys("lP").sees("mace").keys("b").view().pack().len(), 1);
    assert_eq!(choosy().keys("lP*").view().pack().len(), 2);
}

#[test]
fn items_are_marked_and_named_and_so_are_monsters() {
    holding(ItemClass::Weapon, "mace").keys("maold<Enter>Ia").sees("mace <old>");
    let mut seat = holding(ItemClass::Potion, "healing");
    seat.keys("<C-n>iasweet<Enter>ma2nd<Enter>I!").sees("called sweet").sees("<2nd>");
    let mut seat = classed("fighter").with(|board| board.spawn_named("kobold", (5, 3))).sit();
    seat.keys("<C-n>m<Enter>Bob<Enter>=l<Enter>")
        .sees("Bob, a kobold (asleep).")
        .keys("l")
        .sees("Bob");
}

#[test]
fn a_letter_is_explained_by_the_monsters_on_the_map() {
    let rules = Advanced.rules();
    let (_, last) = rules.monsters.all().filter(|(_, it)| it.letter == 'g').last().unwrap();
    classed("fighter").sit().keys("/g").sees_no(last.name);
    classed("fighter")
        .with(|board| board.spawn_named(last.name, (8, 2)))
        .sit()
        .keys("/g")
        .sees(last.name);
    classed("fighter").sit().keys("/$").sees("detected magic, or a sleeping gas trap");
}

#[test]
fn a_trap_is_chosen_from_a_menu() {
    let mut seat = classed("thief").with(|board| board.step(SetWizard(true))).sit();
    seat.keys("^").sees("2) bear trap").keys("2").sees("You have set a bear trap.");
}

#[test]
fn an_item_is_dipped_only_in_a_fresh_pool() {
    let mut table = carrying(classed("fighter"), &[(ItemClass::Weapon, "mace")]);
    table.board.world().level.edit(Pos::new(5, 3)).fixture = Some(Fixture::Trap(TrapKind::Pool));
    table.board.look();
    table
        .sit()
        .keys("D")
        .sees("no fresh pool")
        .sees("@\"")
        .keys("lDa")
        .gave(&[Move(East), Dip('a')]);
}

#[test]
fn an_overloaded_hero_cannot_escape_the_drop() {
    let mut table = carrying(classed("fighter"), &[(ItemClass::Armor, "plate armor"); 5]);
    table.board.hero().body.attributes.set(Attribute::Strength, 3);
    let mut seat = table.context(SCRIPT).sit();
    seat.keys("s<Esc>").sees("Drop what?");
    assert_eq!(seat.view().question(), Some(Question::Overloaded));
    assert!(seat.keys("a").view().pack().len() < 5);
}

#[test]
fn a_controlled_teleport_goes_to_the_cursor() {
    let items = [(ItemClass::Ring, "teleport control"), (ItemClass::Scroll, "teleportation")];
    let mut seat = carrying(classed("fighter"), &items).context(SCRIPT).sit();
    seat.keys("W<Enter>r<Enter>").sees("Teleport where?").keys("lllj<Enter>");
    assert_eq!(seat.at(), (7, 4));
}

#[test]
fn scrolls_ask_for_a_species_a_wish_or_an_item() {
    holding(ItemClass::Scroll, "genocide").keys("rakobold<Enter>").sees("The kobold is no more.");
    let mut seat = holding(ItemClass::Scroll, "acquirement");
    seat.keys("ra!<Esc>").sees("Wish for what?").keys("]a");
    assert_eq!(seat.view().item('a').unwrap().class, ItemClass::Armor);
    let items = [(ItemClass::Scroll, "enchantment"), (ItemClass::Weapon, "mace")];
    let mut seat = carrying(classed("fighter"), &items).context(SCRIPT).sit();
    seat.keys("r<Enter>").sees("Enchant what?").keys("<Enter>").sees("your mace");
}

#[test]
fn a_container_stays_open_until_it_is_closed() {
    let items = [(ItemClass::Misc, "beaker of potions"), (ItemClass::Potion, "healing")];
    let mut seat = carrying(classed("fighter"), &items).context(SCRIPT).sit();
    seat.keys("<C-u><Enter>3").sees("It is empty.").keys("2<Enter>").sees("It holds 1.");
    seat.keys("3<Esc>").sees("It holds 1.").keys("3a").sees("It holds 0.").keys("<Esc>");
    assert_eq!((seat.view().question(), seat.view().pack().len()), (None, 2));
}

#[test]
fn a_quartermaster_sells_one_thing() {
    let mut seat = (0..20)
        .map(|seed| {
            let mut table = classed("fighter").context(SCRIPT);
            table.board.reseed(seed);
            table.board.spawn_named("quartermaster", (5, 3));
            table.board.hero().gold = 100_000;
            table.board.wake('q');
            let mut seat = table.sit();
            seat.keys("s");
            seat
        })
        .find(|seat| seat.view().question() == Some(Question::Wares))
        .expect("some quartermaster has wares");
    seat.sees("You have 100000 gold.").sees("  wt ").keys("a");
    assert!(seat.view().status().gold < 100_000 && seat.view().pack().len() == 1);
}

#[test]
fn what_the_hero_is_busy_with_is_told_only_when_he_is_attacked() {
    let calm = classed("fighter").context(SCRIPT).sit().keys("*").messages();
    assert_eq!(calm[1..], ["You make it about 4500 gold."]);
    let table = classed("fighter").health(900, 900).against('T').context(SCRIPT);
    let told = table.sit().keys("*").messages().join(" ");
    assert!(
        told.contains("You are busy counting gold.") && told.contains("You lose count"),
        "{told}"
    );
}

#[test]
fn a_count_is_not_cut_short_by_a_round_that_holds_several_actions() {
    assert_eq!(classed("fighter").sit().keys("20.").take_commands().len(), 20);
}

#[test]
fn quitting_takes_the_whole_word_and_shows_the_pack() {
    holding(ItemClass::Potion, "healing").keys("Qy<Enter>").sees("You play on.").gave(&[]);
    let mut seat = holding(ItemClass::Potion, "healing");
    seat.keys("Qyes<Enter>").sees("potion of healing").sees("4500 gold");
    assert_eq!(seat.view().ending().unwrap().fate, Fate::Quit);
}

#[test]
fn a_wizard_s_keys_take_the_place_of_two_of_yendor_s() {
    let mut seat = classed("fighter").context(SCRIPT).sit();
    seat.keys("V").sees("nothing to fire").keys("M").sees("Messages").keys("<Esc><C-p>y");
    seat.keys("Mmkobold<Enter>");
    assert_eq!(seat.view().monsters().count(), 1);
    seat.keys("V104<Enter>");
    assert_eq!((seat.view().place(), seat.view().depth()), (Place::Post, 5));
    seat.keys("<C-p>V").sees("nothing to fire");
}

#[test]
fn a_super_wizard_chooses_only_his_class() {
    let mut seat = dungeon(Advanced, Setup::new(1).wizard(true)).sit();
    seat.app.make_super_wizard();
    seat.keys("9").sees("Int:25");
    assert_eq!(seat.view().depth(), 1);
    let mut honest = new_game();
    honest.app.make_super_wizard();
    honest.keys("9").sees("Points left");
}

#[test]
fn a_status_line_that_would_not_fit_is_shortened() {
    let mut table = classed("fighter");
    for attribute in Attribute::ALL {
        table.board.hero().body.attributes.set(attribute, 12);
        table.board.hero().best.set(attribute, 18);
    }
    let lines = table.sit().lines();
    assert_eq!(lines[22], "Int:12 Str:12 Wis:12 Dxt:12 Const:12 Char:12 Carry:0(170)");
    let mut narrow = classed("fighter").health(100, 200).sit();
    assert_eq!(
        narrow.resize(40, 12).lines()[10..],
        ["I7 S18 W7 D16 Co16 Ch8 Ca0(200)", "Lvl:1 Hp:100(200) Ac:7 Exp:1/0 Recruit"]
    );
    let mut narrower =
        classed("fighter").health(1000, 2000).with(|board| board.hero().body.experience = 70).sit();
    assert_eq!(narrower.resize(40, 12).lines()[11], "Lvl:1 Hp:1000(2000) Ac:7 Exp:1/70 Recrui");
}

#[test]
fn a_detection_is_drawn_on_the_map_and_costs_no_key() {
    let table = classed("magician").with(|board| {
        board.put((14, 3), ItemClass::Potion, "healing");
    });
    let mut seat = table.sit();
    seat.keys("Ca").sees("You cast magic detection.").sees("...@......+  $").sees_no("--More--");
    seat.keys("=Lll<Enter>").sees("Magic (sensed earlier).");
}

#[test]
fn a_hero_can_be_made_with_the_mouse() {
    let mut seat = new_game();
    seat.keys("<Click:5,7><Click:5,7><Click:5,7><Click:5,15>").gave(&[]);
    seat.keys("<Click:5,3>").sees("Points left: 65").keys("<Click:5,8>").gave(&[]);
    seat.keys("<Click:5,8>").sees("Lvl:0").sees("You have 3300 gold.");
}

#[test]
fn take_off_offers_to_empty_the_hand() {
    let mut seat = holding(ItemClass::Weapon, "mace");
    seat.keys("waT").sees("Take off what?").sees_no("nothing suitable").keys("a");
    assert!(seat.view().in_slot(Slot::Hand).is_none());
}

#[test]
fn rings_fill_the_left_hand_before_the_right() {
    let rings = [(ItemClass::Ring, "stealth"); 5];
    let mut seat = carrying(classed("fighter"), &rings).context(SCRIPT).sit();
    seat.keys("WaWbWcWdi").sees("(left hand)").sees_no("(right hand)");
    seat.keys("<Esc>Wei").sees("(right hand)");
}
