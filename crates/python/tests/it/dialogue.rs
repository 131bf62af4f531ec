//! Games played in words.

use yendor_engine::{Game, Setup, Start};
use yendor_python::actions::ACTIONS;
use yendor_python::dialogue::{Dialogue, prompt};
use yendor_python::language::{gist, reply_for};
use yendor_python::play::{Episode, Options, Request};
use yendor_variants::Variant::{self, Advanced, Hack, Rogue36, Rogue54};

use crate::support::{ROOM, every_hero, options};

struct Table {
    options: Options,
    episode: Episode,
    dialogue: Dialogue,
}

impl Table {
    fn of(options: Options, episode: Episode) -> Self {
        Self { dialogue: Dialogue::new(&episode), options, episode }
    }

    fn seeded(options: Options, seed: u64) -> Self {
        let episode = Episode::new(&options, seed);
        Self::of(options, episode)
    }

    fn of_game(variant: Variant, game: Game) -> Self {
        let options = options(variant);
        let episode = Episode::of_game(&options, game);
        Self::of(options, episode)
    }

    /// A drawn level with a strong hero. `b`, `k` and `!` are a bat, a kestrel and a potion.
    fn drawn(map: &str, kit: &[&str]) -> Self {
        let legend = [('b', "bat"), ('k', "kestrel"), ('!', "potion of healing")]
            .into_iter()
            .filter(|it| map.contains(it.0));
        let start = Start {
            map: Some(map.into()),
            legend: legend.map(|(symbol, name)| (symbol, name.into())).collect(),
            kit: Some(kit.iter().map(|&item| item.into()).collect()),
            hero_level: Some(10),
            no_wanderers: true,
            ..Start::default()
        };
        let setup = Setup { start: Some(start.into()), ..Setup::new(1) };
        Self::of_game(Rogue54, Game::new(Rogue54.rules(), setup))
    }

    fn report(&self) -> String {
        self.dialogue.report(&self.episode, &self.options)
    }

    /// The first line of the report, which says what came of it.
    fn say(&mut self, reply: &str) -> String {
        self.dialogue.hear(&mut self.episode, &self.options, &gist(reply));
        self.report().lines().next().unwrap().into()
    }

    #[track_caller]
    fn expect(&mut self, reply: &str, words: &str) {
        let news = self.say(reply);
        assert!(news.contains(words), "{reply:?} got:\n{}", self.report());
    }

    fn turn(&self) -> u64 {
        self.episode.game().view().turn()
    }
}

const TWO_ROOMS: &str = "
    -------     -----
    |@..!.+#####+...|
    |...*.|     |..>|
    -------     -----";

#[test]
fn the_prompts_and_first_reports_read_well() {
    for variant in [Rogue54, Advanced, Hack] {
        let table = Table::seeded(options(variant), 7);
        let text = format!("{}\n\n{}", prompt(&table.options, None), table.report());
        insta::assert_snapshot!(variant.name(), text);
    }
}

#[test]
fn a_prompt_has_only_the_actions_of_its_game_and_hero() {
    let of = |request| prompt(&Options::new(&request).unwrap(), None);
    let magician = Request { hero_class: Some("magician".into()), ..Request::new(Advanced) };
    assert!(
        of(magician).contains("cast SPELL") && !of(Request::new(Advanced)).contains("cast SPELL")
    );
    assert!(of(Request::new(Hack)).contains("kick") && !of(Request::new(Rogue54)).contains("kick"));
    assert!(
        of(Request::new(Rogue54)).contains("pick_up")
            && !of(Request::new(Rogue36)).contains("pick_up")
    );
    assert!(!of(Request { actions: "moves".into(), ..Request::new(Rogue54) }).contains("quaff"));
}

#[test]
fn each_coordinate_in_a_report_is_where_the_map_shows_the_thing() {
    for &variant in Variant::ALL {
        let mut table = Table::seeded(options(variant), 3);
        for _ in 0..6 {
            table.say("explore");
            let report = table.report();
            let ruler = report.lines().find(|line| line.starts_with(" x=")).unwrap();
            let left: usize = ruler[3..].split(' ').next().unwrap().parse().unwrap();
            let at = table.episode.game().view().hero_at();
            let row = report.lines().find(|it| it.starts_with(&format!("{:>2} ", at.y()))).unwrap();
            assert_eq!(row.find('@'), Some(3 + at.x() as usize - left), "{report}");
            assert!(report.contains(&format!("You are at {},{},", at.x(), at.y())));
        }
    }
}

#[test]
fn a_failure_is_explained_where_the_terminal_says_nothing() {
    let mut table = Table::drawn(TWO_ROOMS, &["mace"]);
    table.expect("north", "You cannot go north: a wall is in the way.");
    table.expect("descend", "You have not found the stairs yet.");
    table.expect("kick east", "There is no \"kick\" in this game.");
    table.expect("drink a potion", "You have nothing to quaff.");
    table.expect("pick up the gold", "say \"travel ");
    table.expect("travel 80,3", "x is from 0 to 79");
    table.expect("travel to the altar", "you know of no place \"altar\"");
    table.expect("fight", "No foe is in sight");
    assert_eq!(table.turn(), 0);
    table.expect("go to the door", "You are there.");
    table.expect("sw", "a diagonal step cannot cut a corner");
}

#[test]
fn skills_get_down_the_stairs_and_say_why_they_stop() {
    let mut table = Table::drawn(TWO_ROOMS, &["mace"]);
    table.expect("travel stairs", "You have not found the stairs yet; say \"explore\".");
    table.expect("explore", "You stop: you have something new.");
    table.expect("explore", "You see the stairs.");
    table.expect("go down the stairs", "say \"travel stairs\"");
    table.expect("go to the stairs", "You are on the stairs; say \"descend\"");
    table.expect("take the stairs", "You arrive on level 2.");
}

#[test]
fn items_are_known_by_name_and_none_is_guessed() {
    let kit = [
        "potion of healing",
        "potion of extra healing",
        "mace",
        "long sword",
        "dagger",
        "ring mail",
    ];
    let mut table = Table::drawn(ROOM, &kit);
    table.expect("drink the potion", "say which: \"quaff a\" for a potion of healing");
    table.expect("drink the potion of poison", "nothing to quaff is called \"potion poison\"");
    table.expect("wield sword e", "nothing to wield is called");
    assert_eq!(table.turn(), 0);
    table.expect("drink a healing potion", "Result of quaff a ");
    table.expect("drink b) a potion", "Result of quaff b ");
    table.expect("drink", "You have nothing to quaff.");
    table.expect("equip my sword", "long sword");
    table.expect("throw dagger", "say where");
    table.expect("drop the ring", "nothing to drop is called \"ring\"");
    table.expect("look at the mace", "mace. ");
}

#[test]
fn monsters_are_known_by_name_and_none_is_guessed() {
    let map = "
        ---------
        |b.@.b..|
        |......k|
        ---------";
    let mut table = Table::drawn(map, &["mace (in use)", "dagger"]);
    table.expect("attack the bat", "say which, by its x,y");
    table.expect("attack the dragon", "you know of no monster \"dragon\"");
    table.expect("throw dagger at kestrel", "out of your row, column and diagonals");
    table.expect("attack north", "You see no monster that way.");
    table.expect("look at the kestrel", "Your chance to win is over 95%.");
    assert_eq!(table.turn(), 0);
    table.expect("throw the dagger at the west bat", "Result of throw b west");
}

#[test]
fn a_fight_is_with_the_monster_that_is_named() {
    let map = "
        -----------
        |b.....@.k|
        -----------";
    let mut table = Table::drawn(map, &["mace (in use)"]);
    let news = table.say("kill the bat");
    assert!(news.contains("You kill the bat.") && !news.contains("kill the kestrel"), "{news}");
}

#[test]
fn no_reply_takes_him_up_to_a_monster_that_he_would_keep_away_from() {
    let map = "
        -----------
        |b.....@..|
        -----------";
    let mut table = Table::drawn(map, &["mace (in use)", "dagger"]);
    for reply in [
        "run from the bat",
        "run away from the bat",
        "step back from the bat",
        "move away from the bat",
        "flee the bat",
        "push the bat",
    ] {
        table.expect(reply, "Not understood");
    }
    table.expect("hit the bat with the dagger", "You do not wield \"dagger\".");
    assert_eq!(table.turn(), 0);
    table.expect("kill the bat with my mace", "You kill the bat.");
}

#[test]
fn a_look_tells_of_each_item_or_spell_that_is_named() {
    let mut table = Table::drawn(ROOM, &["potion of healing", "potion of poison"]);
    let news = table.say("look at the potions");
    assert!(news.contains("a) a potion of healing") && news.contains("b) a potion of poison"));
    table.expect("look at the altar", "you know of no thing \"altar\"");

    let magician = Request { hero_class: Some("magician".into()), ..Request::new(Advanced) };
    let mut table = Table::seeded(Options::new(&magician).unwrap(), 5);
    table.expect("look at the light spell", "c) light. It ");
    assert!(table.report().contains(", magician, "));
}

#[test]
fn he_is_said_to_stand_only_on_the_ware_that_he_stops_on() {
    let mut table = Table::seeded(options(Advanced), 7);
    table.say("travel 22,2");
    let news = table.say("move east 8");
    assert_eq!(news.matches("You stand on").count(), 1, "{news}");
    table.expect("move east 3", "): You move.");
}

#[test]
fn a_push_is_told_from_a_step() {
    let start = Start::drawn("-------\n|@.0..|\n-------");
    let setup = Setup { start: Some(start.into()), ..Setup::new(1) };
    let mut table = Table::of_game(Hack, Game::new(Hack.rules(), setup));
    table.expect("east", "You move.");
    table.expect("push the boulder east", "You push the boulder.");
}

#[test]
fn a_count_repeats_until_something_is_in_the_way() {
    let mut table = Table::drawn(ROOM, &[]);
    table.expect("search 10 times", "Result of search (10 turns): You find nothing.");
    table.expect("move 5 east", "a wall is in the way. You stop after 3 of 5.");
}

#[test]
fn a_question_is_shown_and_takes_only_its_answers() {
    let mut table = Table::drawn(ROOM, &["scroll of identify weapon", "mace", "dagger"]);
    table.say("read the scroll");
    assert!(
        table.report().contains("Question: Identify what?\nAnswers: answer b for a"),
        "{}",
        table.report()
    );
    table.expect("explore", "Answer the question below first.");
    table.expect("the dagger", "Result of answer c");
    assert!(!table.report().contains("Question"));
}

#[test]
fn a_risk_is_asked_about_and_can_be_taken_or_left() {
    let mut table = Table::seeded(options(Hack), 1);
    table.say("go up");
    assert!(table.report().contains("Question: Leave without the Amulet"), "{}", table.report());
    table.expect("no", "You think better of it.");
    table.expect("yes", "Nothing was asked.");
    table.say("go up");
    table.say("hmm");
    table.say("yes");
    assert!(table.report().contains("The game is over: you have left the dungeon"));
}

#[test]
fn idle_replies_and_the_actions_of_skills_count_toward_one_limit() {
    let request = Request { max_episode_steps: Some(5), ..Request::new(Rogue54) };
    let game = Game::new(
        Rogue54.rules(),
        Setup { start: Some(Start::drawn(ROOM).into()), ..Setup::new(1) },
    );
    let options = Options::new(&request).unwrap();
    let episode = Episode::of_game(&options, game);
    let mut table = Table::of(options, episode);
    table.say("dance");
    table.say("look");
    assert!(!table.dialogue.is_truncated(&table.episode, &table.options));
    table.expect("search 20", "You stop after 3 of 20.");
    assert!(table.report().contains("You have run out of steps"));
}

#[test]
fn the_experts_words_play_the_same_game_as_its_numbers() {
    for options in every_hero() {
        let mut numbered = Episode::new(&options, 5);
        let mut table = Table::seeded(options.clone(), 5);
        for _ in 0..60 {
            if numbered.is_terminated() {
                break;
            }
            let number = numbered.advice(&options).0;
            numbered.step(&options, number);
            table.episode.advice(&options);
            table.say(&reply_for(ACTIONS[usize::from(number)]));
        }
        assert_eq!(table.episode.transcript(&options), numbered.transcript(&options));
    }
}

#[test]
fn no_report_speaks_of_keys_or_buttons() {
    let replies =
        ["explore", "fight", "explore", "rest", "travel stairs", "descend", "eat", "buy_kit"];
    for &variant in Variant::ALL {
        let mut table = Table::seeded(options(variant), 11);
        for reply in replies.iter().cycle().take(64) {
            if table.episode.is_terminated() {
                break;
            }
            let news = table.say(reply).to_lowercase();
            for word in ["press", "tab ", "button", "menu", "click", "tap "] {
                assert!(!news.contains(&format!(" {word}")), "{news}");
            }
            assert!(
                news.len() > news.find("):").map_or(0, |end| end + 2)
                    || table.report().contains("Question"),
                "{news}"
            );
        }
    }
}
