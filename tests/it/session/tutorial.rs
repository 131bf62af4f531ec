//! The tutorial, played by following its own words.

use yendor_session::{NewGame, Opening};
use yendor_ui::{Device, Input, Stance};
use yendor_variants::Variant;

use crate::support::{Machine, Player};

const LESSONS: [&str; 18] = [
    "walking",
    "diagonals",
    "exploring",
    "picking up",
    "your pack",
    "weapons",
    "armor",
    "fighting",
    "looking",
    "firing",
    "resting",
    "eating",
    "potions",
    "searching",
    "stairs",
    "the menu",
    "help",
    "the end",
];

fn begin(machine: &Machine, seed: u64) -> Player {
    machine.host.scripted.set(false);
    machine.host.next_random.set(seed);
    machine.open(Opening::new_tutorial())
}

impl Player {
    fn lesson(&self) -> Option<String> {
        Some(self.session.app().tip()?.title.strip_prefix("Tutorial: ")?.to_owned())
    }

    /// Closes whatever is open, and reads past any `--More--`.
    fn return_to_map(&mut self) -> &mut Self {
        while !self.is_over() && self.session.app().controls().stance != Stance::Playing {
            self.presses("<Esc>");
        }
        self
    }

    /// Reads "Use w and then d to …" off the screen, and does that.
    fn do_as_told(&mut self) {
        let screen = self.screen();
        let (_, frame) = screen.split_once("Tutorial: ").expect("a lesson is on the screen");
        let lines = frame.lines().skip(1).take_while(|line| line.starts_with('│'));
        let text = lines.map(|line| line.trim_matches(['│', ' '])).collect::<Vec<_>>().join(" ");
        let (_, rest) = text.split_once("Use ").unwrap_or_else(|| panic!("{screen}"));
        for step in rest.split_once(" to ").unwrap().0.split(" and then ") {
            match step.strip_prefix('"').and_then(|it| it.strip_suffix("\" in the menu")) {
                Some(words) => self.presses(&format!("<Enter>{words}<Enter>")),
                None if step.len() > 1 => self.presses(&format!("<{step}>")),
                None => self.presses(step),
            };
        }
        self.return_to_map();
    }

    /// Follows it to its last words, and gives each lesson that was shown, in order.
    fn follow(&mut self, mut after_each: impl FnMut(&mut Self)) -> Vec<String> {
        let mut lessons = Vec::new();
        for _ in 0..200 {
            let lesson = self.lesson().unwrap_or_else(|| panic!("no lesson:\n{}", self.screen()));
            if !lessons.contains(&lesson) {
                lessons.push(lesson.clone());
            }
            if lesson == "the end" {
                return lessons;
            }
            self.do_as_told();
            after_each(self);
        }
        panic!("it is stuck, after {lessons:?}:\n{}", self.screen())
    }
}

/// Hunger may come before the rest or after it.
fn sorted<T: AsRef<str>>(lessons: &[T]) -> Vec<&str> {
    let mut lessons: Vec<_> = lessons.iter().map(AsRef::as_ref).collect();
    lessons.sort_unstable();
    lessons
}

#[test]
fn one_who_does_as_it_says_gets_every_lesson_and_no_score() {
    for seed in 0..8 {
        let machine = Machine::browser();
        let mut player = begin(&machine, seed);
        let lessons = player.follow(|_| {});
        assert_eq!(sorted(&lessons), sorted(&LESSONS), "seed {seed}");
        assert_eq!(lessons[..10], LESSONS[..10]);
        assert_eq!(player.game().view().depth(), 2);
        player.replay().verify(|_| {}).unwrap();

        assert_eq!(player.presses("s").lesson(), None);
        player.return_to_map().presses("Qy").sees("not scored (tutorial)");
        assert!(machine.files("scores").is_empty());
    }
}

#[test]
fn its_words_are_for_the_players_own_keys() {
    let machine = Machine::browser();
    machine
        .write("config.toml", "[keys]\nexplore = \"g\"\nwield = \"E\"\nsearch = \"x\"\neat = []");
    let mut player = begin(&machine, 1);
    assert_eq!(player.session.library().settings(Variant::Rogue54).1, [""; 0]);
    let mut lessons = player.follow(|_| {});
    // He has had to eat from the menu, so he knows that already.
    lessons.push("the menu".into());
    assert_eq!(sorted(&lessons), sorted(&LESSONS));
}

#[test]
fn a_finger_is_told_of_no_keys() {
    let mut player = begin(&Machine::browser(), 1);
    player.follow(|player| {
        let app = player.session.app_mut();
        app.use_device(Device::Touch);
        let text = app.tip().unwrap().text.plain();
        assert!(
            ["Tap ", "Hold a finger", "in the menu"].iter().any(|it| text.contains(it)),
            "{text}"
        );
        assert!(!text.contains(" and then "), "{text}");
        app.use_device(Device::Keyboard);
    });
}

#[test]
fn it_goes_on_from_the_same_lesson_after_a_kill_or_an_export() {
    for mut machine in Machine::each() {
        let mut player = begin(&machine, 2);
        while player.lesson().unwrap() != "the end" {
            player.do_as_told();
            let tip = player.session.app().tip();
            assert_eq!(Machine::browser().import(&player.export()).session.app().tip(), tip);
            drop(player);
            machine.restart();
            player = machine.resume();
            assert_eq!(player.session.app().tip(), tip);
        }
    }
}

#[test]
fn it_is_never_stuck_whatever_is_done_out_of_order() {
    const MISCHIEF: &[&str] = &[
        "x", "xx", "<Tab>", "V", "Z", "s", "ea", "da", "db", "dc", "dd", "de", "df", "wc", "wb",
        "T", "We", "tdl", "tel", "tfh", "qf", "H", "J", "K", "L", "y", "n", "i", "?", ";", ">",
    ];
    for seed in 0..16_u64 {
        let mut player = begin(&Machine::browser(), seed);
        let mut dice = seed;
        let mut deeds = 0;
        player.follow(|player| {
            while deeds < 60 && player.game().view().depth() == 1 {
                dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                deeds += 1;
                player.presses(MISCHIEF[(dice >> 33) as usize % MISCHIEF.len()]).return_to_map();
                if deeds % (1 + seed % 4) == 0 {
                    break;
                }
            }
        });
    }
}

#[test]
fn a_first_game_tells_of_it_and_the_menu_opens_it_resumes_it_and_begins_it_again() {
    const TUTORIAL: &str = "<Enter>tutorial<Enter>";
    for &variant in Variant::ALL {
        let machine = Machine::browser();
        machine.write("config.toml", "class = \"thief\"");
        let mut player = machine.open(NewGame { variant, ..NewGame::default() });
        if player.session.app().game().view().depth() == 0 {
            player.keys("<Esc>R>");
        }
        player.sees("five-minute tutorial").keys("ss");
        assert_eq!(player.session.app().tip(), None);
        player.keys(TUTORIAL).sees("Tutorial: walking").keys("l");
        let mut other = machine.start();
        assert_eq!(other.session.app().tip(), None, "only a first game does");
        other.keys(TUTORIAL).was_told("already playing");
        drop(player);
        other.keys(TUTORIAL).sees("Tutorial: diagonals").keys(TUTORIAL).sees("Tutorial: walking");
    }
}

#[test]
fn a_lesson_is_whole_and_hides_no_hero_on_a_small_screen() {
    let mut player = begin(&Machine::browser(), 3);
    player.follow(|player| {
        player.input(Input::Resize { width: 40, height: 20 });
        let text = player.session.app().tip().unwrap().text.plain();
        let screen = player.screen();
        assert!(text.split(' ').all(|word| screen.contains(word)), "{screen}");
        assert!(screen.matches('@').count() > text.matches('@').count(), "{screen}");
        player.input(Input::Resize { width: 80, height: 24 });
    });
}
