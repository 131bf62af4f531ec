//! What follows a death: the review, practice, and the keys that must not run through them.

use yendor_engine::{Command, Game, Setup, Start};
use yendor_record::{Digest, Replay, Save, ScoreList};
use yendor_session::{HostRequest, NewGame, Seed};
use yendor_ui::{GameList, Input, Mouse, parse_keys};
use yendor_variants::Variant;

use crate::support::{HERO, Machine, Player, save_of};

pub const LAST_TURNS: &str = "Last turns, and try again";

impl Player {
    /// Waits in one place until something ends that.
    pub fn die(&mut self) -> &mut Self {
        while !self.is_over() {
            self.presses("<Esc>s");
        }
        self
    }

    /// Goes on from screen to screen.
    pub fn reach_review(&mut self) -> &mut Self {
        while !self.screen().contains(LAST_TURNS) {
            self.presses("<Esc>");
        }
        self
    }

    fn has_left(&self) -> bool {
        !self.is_over() || self.requests.contains(&HostRequest::Leave)
    }
}

pub fn start(machine: &Machine, variant: Variant, seed: Seed) -> Player {
    machine.host.scripted.set(false);
    machine.write("config.toml", "class = \"thief\"\npettype = \"none\"");
    let mut player = machine.open(NewGame { variant, seed, ..NewGame::default() });
    if player.game().view().depth() == 0 {
        player.presses("R<Esc>><Esc>");
    }
    player
}

pub fn dead(machine: &Machine) -> Player {
    let mut player = start(machine, Variant::Rogue54, Seed::Chosen(7));
    player.die();
    player
}

/// A hero with this kit, in a cell with a troll.
fn doomed(machine: &Machine, kit: &[&str]) -> Player {
    machine.host.scripted.set(false);
    let start = Start::drawn("----\n|@t|\n----").symbol('t', "awake troll").kit(kit);
    let setup = Setup::new(5).start(start);
    let game = Game::new(Variant::Rogue54.rules(), setup.clone());
    machine.import(&save_of(&game, Variant::Rogue54, setup))
}

#[test]
fn a_held_key_moves_the_ending_on_by_one_screen() {
    for key in [" ", "<Enter>", "<Esc>"] {
        let mut player = dead(&Machine::browser());
        while !player.screen().contains("HERE LIES") {
            player.keys(key);
        }
        player.keys(&key.repeat(50)).sees("HERE LIES");
        player.wait().keys(&key.repeat(50)).sees("Rank");
        player.wait().keys(&key.repeat(50)).sees(LAST_TURNS);
    }
}

#[test]
fn no_key_or_click_leaves_the_ending_however_often_or_slowly_it_is_repeated() {
    let machine = Machine::browser();
    let keys = (' '..='~').map(Input::from).chain(parse_keys("<Enter><Esc><Tab><Down>").unwrap());
    let clicks = (0..24).flat_map(|y| [Mouse::Left, Mouse::Right].map(|action| (action, y)));
    for input in keys.chain(clicks.map(|(action, y)| Input::Mouse { action, x: 8, y })) {
        let mut player = doomed(&machine, &[]);
        player.die();
        for _ in 0..12 {
            player.input(input.clone()).wait();
        }
        assert!(!player.has_left(), "{input:?}");
    }
}

#[test]
fn nor_does_a_finger_that_stays_over_one_end_of_the_bar() {
    for is_left in [true, false] {
        let mut player = doomed(&Machine::browser(), &[]);
        player.die().session.app_mut().use_device(yendor_ui::Device::Touch);
        let press = |player: &mut Player| {
            let buttons = player.session.app().controls().buttons;
            let button = if is_left { buttons.first() } else { buttons.last() };
            player.input(Input::Press(button.unwrap().control));
        };
        for _ in 0..50 {
            press(&mut player);
        }
        player.sees("HERE LIES");
        for _ in 0..12 {
            press(player.wait());
        }
        assert!(!player.has_left());
    }
}

#[test]
fn the_last_turns_and_the_whole_game_are_played_back() {
    for machine in Machine::each() {
        let mut player = dead(&machine);
        let end = player.turn();
        player.reach_review().keys("l");
        let screen = player.screen();
        let (_, offer) = screen.split_once("try again from turn ").unwrap();
        let turn: u64 = offer.split(' ').next().unwrap().parse().unwrap();
        assert!(turn < end && end - turn <= 40, "{turn} of {end}");
        player.wait().sees("the end").sees("killed by").sees(&format!("again from turn {turn} "));
        player.presses("q").sees(LAST_TURNS).keys("r").sees("turn 0  0%");
        player.keys("<Esc><Esc>").sees(LAST_TURNS);
    }
}

#[test]
fn practice_is_a_new_game_from_the_chosen_turn_that_never_scores_or_touches_the_old() {
    for (&variant, mut machine) in Variant::ALL.iter().zip((0..).flat_map(|_| Machine::each())) {
        let mut player = start(&machine, variant, Seed::Chosen(7));
        player.presses("sss<Esc>");
        let (then, steps) = (player.digest(), player.replay().steps());
        let id = player.session.game_id();
        player.die();
        let record =
            |machine: &Machine| ["scores", "morgue", "replays"].map(|it| machine.files(it));
        let before = record(&machine);

        player.reach_review().keys("r<Home>").keys(&"<Right>".repeat(steps as usize - 1));
        player.keys("t").sees("This is practice");
        assert_eq!(player.digest(), then, "{variant}");
        assert_ne!(player.session.game_id(), id);
        assert_eq!(record(&machine), before);

        drop(player);
        machine.restart();
        let summaries: Vec<_> = machine.games(GameList::Unfinished);
        assert!(matches!(&summaries[..], [only] if only.summary().ends_with(", practice")));
        let mut player = machine.resume();
        assert_eq!(player.digest(), then);
        let file = player.presses("..").export();
        assert!(Save::read(&file).unwrap().replay.info.practice);
        player.die().reach_review().presses("<Esc>").sees("not scored (practice)");

        let [scores, morgues, replays] = record(&machine);
        assert_eq!(scores, before[0]);
        assert_eq!((morgues.len(), replays.len()), (2, 2));
        assert!(before[1].iter().all(|(path, bytes)| morgues[path] == *bytes));
        assert!(morgues.values().any(|it| String::from_utf8_lossy(it).contains("(practice)")));
        for bytes in replays.values() {
            assert!(Replay::read(bytes).unwrap().verify(|_| {}).unwrap().view().is_over());
        }

        let elsewhere = Machine::browser();
        elsewhere.import(&file).die();
        assert!(elsewhere.files("scores").is_empty(), "an export stays practice");
    }
}

#[test]
fn a_turn_that_its_commands_do_not_lead_to_is_refused_and_the_review_stays() {
    let machine = Machine::browser();
    machine.host.scripted.set(false);
    // This game's recording lacks its first steps.
    let mut game = Game::new(Variant::Rogue54.rules(), Setup::new(7));
    game.step(Command::Search);
    let mut player = machine.import(&save_of(&game, Variant::Rogue54, Setup::new(7)));
    player.die().reach_review().keys("lt").was_told("Cannot rebuild that turn").sees("Replay");
    assert!(player.is_over() && machine.turns().is_empty());
}

#[test]
fn the_review_tells_what_was_unknown() {
    let kit =
        ["unknown 2 potions of healing", "unknown cursed -2 spear", "scroll of sleep", "dart"];
    let mut player = doomed(&Machine::browser(), &kit);
    assert_eq!(player.game().view().final_unknown_kinds(), []);
    player.die().reach_review().keys("i").input(Input::Resize { width: 80, height: 90 });
    player.sees("potions were 2 potions of healing.").sees("A spear was a -2,+0 spear.");
    player.sees("was a scroll of magic mapping.");
    let screen = player.screen();
    assert!(!screen.contains("sleep") && !screen.contains("dart"), "{screen}");
    assert_eq!(screen.matches(" of healing").count(), 1);
}

#[test]
fn the_review_shows_the_stored_morgue_file_and_says_where_it_is() {
    for machine in Machine::each() {
        let mut player = dead(&machine);
        player.reach_review().keys("m").input(Input::Resize { width: 200, height: 90 });
        let (path, morgue) = machine.file("morgue", "");
        // Where the path wraps depends on how long the name of the temporary folder is.
        let unwrapped: String = player.screen().split_whitespace().collect();
        assert!(unwrapped.contains(path.rsplit('/').next().unwrap()), "{unwrapped}");
        for line in String::from_utf8(morgue).unwrap().lines().filter(|line| line.is_ascii()) {
            player.sees(line);
        }
    }
}

#[test]
fn the_lines_to_share_give_the_variant_the_seed_or_date_the_depth_the_score_and_the_killer() {
    for (seed, dungeon, number) in
        [(Seed::Chosen(7), "seed 7", 7), (Seed::Daily, "daily game of 2027-01-08", 20_270_108)]
    {
        let machine = Machine::browser();
        let mut player = start(&machine, Variant::Rogue52, seed);
        player.die().reach_review().keys("c").sees(dungeon);
        let score = ScoreList::read(&machine.file("scores", "").1).scores.remove(0);
        let Some(HostRequest::Share(lines)) = player.requests.last() else { panic!("not shared") };
        assert_eq!(lines[0], format!("Yendor: Rogue 5.2, {dungeon}"));
        let end = format!("{} on level 1, with {} gold.", score.cause.unwrap(), score.score);
        assert!(lines[1].starts_with(HERO) && lines[1].ends_with(&end), "{}", lines[1]);
        assert_eq!(lines[3], format!("Same dungeon: yendor --variant 5.2 --seed {number}"));
    }
}

#[test]
fn a_drawn_game_is_resumed_exported_rebuilt_and_replayed_but_not_scored() {
    for mut machine in Machine::each() {
        let start = Start::drawn("------\n|@.*%|\n------").depth(4).kit(&["ration"]);
        let setup = Setup::new(5).start(start);
        let game = Game::new(Variant::Rogue54.rules(), setup.clone());
        let mut player = machine.import(&save_of(&game, Variant::Rogue54, setup));
        let digest = player.keys("ll").pause().keys("s").digest();
        assert_eq!(Digest::of(&Save::read(&player.export()).unwrap().game), digest);
        drop(player);
        machine.restart();
        for path in machine.files("games").keys().filter(|path| path.ends_with(".save")) {
            machine.write(path, "damaged");
        }
        let mut player = machine.resume();
        assert_eq!(player.digest(), digest, "the start and the commands rebuild it");
        player.keys("l>Qy").sees("not scored (custom start)");
        assert!(machine.files("scores").is_empty());
        let replay = Replay::read(&machine.file("replays", "").1).unwrap();
        assert_eq!(replay.verify(|_| {}).unwrap().view().depth(), 5);
    }
}

#[test]
fn a_file_whose_start_is_impossible_is_refused_with_the_fault() {
    let mut replay = Machine::browser().start().keys("s").replay();
    replay.info.setup = replay.info.setup.start(Start::drawn("@?"));
    let error = Replay::read(&replay.to_bytes()).unwrap_err().to_string();
    assert!(error.contains("map line 1, column 2"), "{error}");
}
