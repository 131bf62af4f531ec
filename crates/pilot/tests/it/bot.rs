//! The bot: each tactic in a position that calls for it, and then whole games.

use std::ops::Range;

use yendor_engine::rules::ItemClass;
use yendor_engine::{Fate, Slot};
use yendor_pilot::bot::{Bot, Finish, Purpose, play};

use crate::support::*;

/// A tactic must work whatever the dice do, so each position is played with all of these.
const SEEDS: Range<u64> = 0..100;

const HALL: &str = "
    ----------------
    |..............|
    |.%.....@......|
    |..............|
    ----------------";

/// A room with a corridor round it, and no stairs.
const RING: &str = "
       ------
    ###+.@..+###
    #  ------  #
    #          #
    ############";

struct Trial {
    board: Scenario,
    bot: Bot,
}

impl Trial {
    fn new(rules: &'static Ruleset, seed: u64, drawing: &str) -> Self {
        Self { board: Board::new(rules).seed(seed).draw(drawing), bot: Bot::new() }
    }

    fn give(&mut self, command: Command) {
        let game = &mut self.board.game;
        game.step(command.clone());
        self.bot.observe(&command, game.view(), game.events());
    }

    /// Lets the bot take so many steps, and gives its commands and intentions.
    fn play(&mut self, steps: usize) -> Vec<(Command, &'static str)> {
        let step = |_| {
            let decision = self.bot.decide(self.board.view());
            self.give(decision.command.clone());
            (decision.command, decision.intention)
        };
        (0..steps).map(step).collect()
    }

    fn intends(&mut self, steps: usize, intention: &str) -> bool {
        self.play(steps).iter().any(|step| step.1 == intention)
    }

    /// Checks that it runs from the troll, untouched, until it has healed.
    fn heals_by_running(&mut self) {
        let mut hp = self.board.view().status().hp;
        for _ in 0..100 {
            assert_eq!(self.play(1)[0].1, "running round a loop to heal", "with {hp} hit points");
            let before = std::mem::replace(&mut hp, self.board.view().status().hp);
            assert!(hp >= before && self.board.monster_at('T').is_some());
            if hp > 20 {
                return;
            }
        }
        panic!("it has only {hp} hit points");
    }

    /// Makes a veteran of the hero.
    fn with_health(mut self, hp: i32, max_hp: i32) -> Self {
        let body = &mut self.board.hero().body;
        body.level = 9;
        body.hp = hp;
        body.max_hp = max_hp;
        self
    }

    /// Adds a monster that is awake, and lets the hero see it come.
    fn against(mut self, letter: char, at: (i32, i32)) -> Self {
        self.board.spawn(letter, at);
        self.board.wake(letter);
        self.board.look();
        self.give(Rest);
        self
    }

    fn beside_hero(&self, dx: i32) -> (i32, i32) {
        (self.board.hero_at().0 + dx, self.board.hero_at().1)
    }

    fn give_known(&mut self, class: ItemClass, kind: &str) -> char {
        let letter = self.board.give(class, kind);
        let kind = self.board.item(letter).kind;
        self.board.world().lore.learn(kind);
        letter
    }
}

fn facing(
    rules: &'static Ruleset,
    seed: u64,
    drawing: &str,
    health: (i32, i32),
    letter: char,
    dx: i32,
) -> Trial {
    let trial = Trial::new(rules, seed, drawing).with_health(health.0, health.1);
    let at = trial.beside_hero(dx);
    trial.against(letter, at)
}

#[test]
fn it_leaves_a_hopeless_fight_by_the_stairs_without_a_scratch() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, HALL, (20, 20), 'J', 2);
        assert!(trial.intends(7, "escaping by the stairs"));
        assert_eq!((trial.board.view().depth(), trial.board.view().status().hp), (2, 20));
    }
}

#[test]
fn it_heals_by_running_round_a_loop() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, RING);
        let lap = [(West, 5), (South, 3), (East, 11), (North, 3), (West, 6)];
        for (way, steps) in lap {
            for _ in 0..steps {
                trial.give(Move(way));
            }
        }
        let at = trial.beside_hero(2);
        trial = trial.with_health(12, 60).against('T', at);
        trial.heals_by_running();
    }
}

#[test]
fn it_heals_by_running_round_a_sleeper() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace('%', ".")).with_health(12, 60);
        let pillar = trial.beside_hero(-3);
        let behind = trial.beside_hero(2);
        trial.board.spawn('L', pillar);
        trial = trial.against('T', behind);
        trial.heals_by_running();
    }
}

#[test]
fn it_shoots_what_comes_across_a_room_and_has_its_mace_back_in_time() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace("%.....@", "@......"));
        let at = trial.beside_hero(12);
        trial = trial.against('H', at);
        trial.board.monster('H').hp = 500;
        let commands: Vec<_> = trial.play(10).into_iter().map(|step| step.0).collect();
        assert_eq!(commands[..2], [Wield('d'), Throw { item: 'e', direction: East }]);
        assert_eq!(commands.last(), Some(&Wield('c')));
        assert_eq!(trial.board.view().status().hp, 12);
    }
}

#[test]
fn it_takes_its_armor_off_for_rust_and_puts_it_on_again() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (60, 60), 'A', 5);
        assert_eq!(trial.play(1)[0].0, TakeOff);
        assert!(trial.intends(40, "putting on armor"));
        assert_eq!(
            (trial.board.monster_at('A'), trial.board.view().status().armor_class),
            (None, 6)
        );
    }
}

#[test]
fn at_deaths_door_it_stands_on_a_scroll_of_scare_monster() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace('%', ".")).with_health(5, 5);
        let scroll = trial.give_known(Scroll, "scare monster");
        let at = trial.beside_hero(2);
        trial = trial.against('T', at);
        assert_eq!(trial.play(1)[0].0, Drop(scroll));
        trial.play(25);
        assert_eq!((trial.board.monster_at('T'), trial.board.view().ending()), (None, None));
    }
}

#[test]
fn two_potions_of_haste_let_it_kill_a_troll_unhurt() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_3_6, seed, RING).with_health(60, 60);
        for _ in 0..2 {
            _ = trial.board.give(Potion, "haste self");
        }
        trial.play(80);
        assert!(trial.board.view().status().conditions.contains(Condition::Hasted));
        let view = trial.board.view();
        let way =
            [East, West, North, South].into_iter().find(|&way| view.can_step(view.hero_at(), way));
        let at = view.hero_at().step(way.unwrap());
        trial.board.spawn('T', (at.x(), at.y()));
        trial.board.look();
        trial.give(Glance);
        trial.play(40);
        assert_eq!(
            (trial.board.monster_at('T'), trial.board.view().status().hp >= 60),
            (None, true)
        );
    }
}

#[test]
fn it_keeps_a_lone_unknown_potion_only_where_haste_can_last() {
    for seed in SEEDS {
        for (rules, kept) in [(&ROGUE_3_6, true), (&ROGUE_5_2, false)] {
            let mut trial =
                Trial { board: Board::new(rules).seed(seed).depth(5).draw(RING), bot: Bot::new() };
            trial.board.give(Potion, "healing");
            assert_eq!(trial.with_health(60, 60).intends(60, "trying an unknown item"), !kept);
        }
    }
}

#[test]
fn it_learns_a_scroll_that_the_game_does_not_name() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, RING);
        let scroll = trial.board.give(Scroll, "enchant armor");
        trial.board.give(Scroll, "enchant armor");
        trial.give(Glance);
        trial.give(Read(scroll));
        assert_eq!(trial.board.view().item(scroll).unwrap().kind, None);
        assert_eq!(trial.play(1), [(Read(scroll), "growing stronger")]);
    }
}

#[test]
fn it_finds_and_kills_what_it_cannot_see() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (400, 400), 'P', 1);
        assert!(trial.intends(40, "fighting"));
        assert_eq!(trial.board.monster_at('P'), None);
    }
}

#[test]
fn it_gives_up_on_an_unseen_monster_that_has_gone() {
    for seed in SEEDS {
        for (rules, letter) in [(&ROGUE_3_6, 'I'), (&ROGUE_5_4, 'P')] {
            let mut trial = facing(rules, seed, &HALL.replace('%', "."), (4000, 4000), letter, 1);
            trial.board.monster(letter).hp = 500;
            assert!(trial.intends(40, "fighting"));
            let id = trial.board.monster(letter).id;
            trial.board.world().level.remove_monster(id);
            // He never stands still, as he does not when he swings at thin air.
            for way in [West, East].repeat(12) {
                trial.give(Move(way));
            }
            assert_eq!(trial.play(1)[0].1, "searching for secret doors");
        }
    }
}

#[test]
fn it_searches_a_dead_end_before_it_walks_away() {
    for seed in SEEDS {
        let drawing = "
        -----      -----
        |.@.+###~##+...|
        -----      -----";
        let mut trial = Trial {
            board: Board::new(&ROGUE_5_4).seed(seed).depth(3).draw(drawing),
            bot: Bot::new(),
        };
        let start = trial.board.hero_at();
        assert_eq!(trial.play(6)[5].1, "searching a dead end");
        assert_eq!(trial.board.hero_at(), (start.0 + 5, start.1));
    }
}

#[test]
fn it_tells_a_stick_of_slowness_by_the_blow_that_does_not_come() {
    for seed in SEEDS {
        for (stick, dances) in [("slow monster", true), ("nothing", false)] {
            let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (900, 900), 'T', 2);
            trial.board.monster('T').hp = 500;
            let item = trial.board.give(ItemClass::Stick, stick);
            for it in [Rest, Zap { item, direction: Some(East) }, Rest] {
                trial.give(it);
            }
            assert_eq!(trial.intends(3, "striking and stepping back"), dances, "{stick}");
        }
    }
}

#[test]
fn it_drains_a_monster_that_would_cost_more_to_fight() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_3_6, seed, &HALL.replace('%', ".")).with_health(40, 40);
        trial.give_known(ItemClass::Stick, "drain life");
        let at = trial.beside_hero(2);
        assert!(trial.against('X', at).intends(1, "draining life"));
    }
}

#[test]
fn on_the_stairs_it_fights_while_it_safely_can_and_no_longer() {
    for seed in SEEDS {
        let on_stairs = |hp| {
            let mut trial = Trial::new(&ROGUE_5_4, seed, HALL).with_health(hp, 90);
            for _ in 0..6 {
                trial.give(Move(West));
            }
            let at = trial.beside_hero(2);
            trial.against('T', at).play(1)[0].1
        };
        assert_eq!([on_stairs(90), on_stairs(10)], ["fighting", "escaping by the stairs"]);
    }
}

#[test]
fn it_does_not_stand_and_wait_under_fire() {
    for seed in SEEDS {
        let board = Board::new(&ADVANCED).seed(seed).class("cleric").draw(&HALL.replace('%', "."));
        let mut trial = Trial { board, bot: Bot::new() }.with_health(300, 300);
        trial.board.spawn('K', trial.beside_hero(6)).hp = 500;
        for _ in 0..20 {
            trial.board.arm('K', ItemClass::Weapon, "dart");
        }
        trial.board.wake('K');
        trial.board.look();
        assert!(trial.intends(8, "closing with an archer"));
        assert!(trial.intends(10, "fighting"));
    }
}

#[test]
fn a_beginner_waits_by_the_stairs_to_faint_and_then_eats() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, HALL);
        let hobgoblin = ROGUE_5_4.monsters.lettered('H').unwrap();
        let before = trial.board.view().odds(hobgoblin).monster_hits;
        assert!((0..1400).any(|_| trial.intends(1, "eating")));
        assert_eq!(
            (trial.board.view().depth(), trial.board.view().odds(hobgoblin).monster_hits),
            (1, before - 20)
        );
    }
}

/// The commands of a game, up to a turn.
fn opening(variant: Variant, setup: Setup, turns: u64) -> (Game, Vec<Command>) {
    let mut game = Game::new(variant.rules(), setup);
    let mut commands = Vec::new();
    let _ = play(&mut game, |decision, game| {
        assert_eq!(game.check_invariants(), Ok(()), "{variant}");
        commands.push(decision.command.clone());
        if game.view().turn() < turns { Ok(()) } else { Err(()) }
    });
    (game, commands)
}

#[test]
fn it_plays_the_same_game_twice_and_never_as_a_wizard() {
    for &variant in Variant::ALL {
        let (game, commands) = opening(variant, Setup::new(2), 2000);
        assert_eq!(commands, opening(variant, Setup::new(2), 2000).1, "{variant}");
        assert!(commands.len() > 100 && !game.view().was_wizard(), "{variant}");
    }
}

#[test]
fn it_plays_every_class() {
    for class in ADVANCED.classes.unwrap().classes {
        let reach = |seed| {
            let (game, _) = opening(Variant::Advanced, Setup::new(seed).class(class.name), 1200);
            (game.view().max_depth(), game.view().in_slot(Slot::Hand).is_some())
        };
        // The weakest class gets there in 9 games of 10, so chance alone will not fail this.
        let fine = (0..16).map(reach).filter(|&(depth, armed)| depth >= 2 && armed).count();
        assert!(fine >= 8, "{}: {fine}", class.name);
    }
}

#[test]
fn it_takes_over_wherever_careless_play_has_left_the_hero() {
    for &variant in Variant::ALL {
        let mut deaths = 0;
        for seed in 0..30 {
            let (mut game, _) = opening(variant, Setup::new(seed).wizard(true), 10);
            game.step(Wizard(WizardCommand::Outfit));
            let cheats = [WizardCommand::Down, WizardCommand::Teleport];
            let mess = [Quaff('f'), Read('g'), TakeOff, Drop('c'), Wield('a')];
            for command in cheats.map(Wizard).into_iter().chain(mess) {
                _ = game.step(command);
            }
            let depth = game.view().depth();
            let goes_on = |_: &_, game: &Game| {
                if game.view().depth() > depth { Err("deeper") } else { Ok(()) }
            };
            let finish = play(&mut game, goes_on);
            assert_ne!(finish, Ok(Finish::Stalled), "{variant} seed {seed}");
            deaths += u32::from(finish != Err("deeper"));
        }
        // It dies first in about one game of 70.
        assert!(deaths <= 5, "{variant}: {deaths}");
    }
}

#[test]
fn with_no_way_on_it_stalls_unless_it_starves() {
    let cell = "
        ---
        |@|
        ---";
    let finish = |rules| play(&mut Board::new(rules).draw(cell).game, |_, _| Ok::<_, ()>(()));
    assert_eq!(finish(&ROGUE_3_6), Ok(Finish::Stalled));
    assert!(matches!(finish(&ROGUE_5_4), Ok(Finish::Ended(Fate::Died(_)))));
}

/// Holds the mean of the deepest level above a floor. A game is stopped at level 10, to be quick.
/// `mean` and `deviation` are those of 2,000 such games, and the floor lies 4.5 standard errors
/// below, so that other dice will not break it.
fn is_as_strong_as_measured(variant: Variant, mean: f64, deviation: f64) {
    const GAMES: u64 = 100;
    const DEEP_ENOUGH: i32 = 10;
    let mut total = 0;
    for seed in 0..GAMES {
        let mut setup = Setup::new(seed);
        if variant.rules().classes.is_some() {
            setup = setup.class("fighter");
        }
        let mut game = Game::new(variant.rules(), setup);
        _ = play(
            &mut game,
            |_, game| if game.view().max_depth() < DEEP_ENOUGH { Ok(()) } else { Err(()) },
        );
        total += game.view().max_depth().min(DEEP_ENOUGH);
    }
    let found = f64::from(total) / GAMES as f64;
    let floor = mean - 4.5 * deviation / (GAMES as f64).sqrt();
    assert!(found > floor, "{variant}: a mean depth of {found:.2} is below {floor:.2}");
}

#[test]
fn it_keeps_its_strength_in_3_6() {
    is_as_strong_as_measured(Variant::Rogue36, 8.73, 2.91);
}

#[test]
fn it_keeps_its_strength_in_5_2() {
    is_as_strong_as_measured(Variant::Rogue52, 7.90, 3.44);
}

#[test]
fn it_keeps_its_strength_in_5_3() {
    is_as_strong_as_measured(Variant::Rogue53, 7.43, 3.55);
}

#[test]
fn it_keeps_its_strength_in_5_4() {
    is_as_strong_as_measured(Variant::Rogue54, 7.47, 3.53);
}

#[test]
fn it_keeps_its_strength_in_hack() {
    is_as_strong_as_measured(Variant::Hack, 8.68, 2.77);
}

#[test]
fn it_keeps_its_strength_in_advanced() {
    is_as_strong_as_measured(Variant::Advanced, 8.68, 2.25);
}

#[test]
fn in_a_hurry_it_goes_down_at_once_unless_that_is_not_allowed() {
    for seed in SEEDS {
        let mut trial =
            Trial { bot: Bot::playing_for(Purpose::Stairs), ..Trial::new(&ROGUE_5_4, seed, HALL) };
        trial.play(6);
        let view = trial.board.view();
        assert_eq!(trial.bot.clone().decide(view).command, Descend);
        assert_ne!(trial.bot.decide_among(view, |command| *command != Descend).command, Descend);
    }
}

#[test]
fn playing_for_this_level_it_hunts_and_does_not_go_down() {
    for seed in SEEDS {
        let bot = Bot::playing_for(Purpose::ThisLevel);
        let mut trial = Trial { bot, ..Trial::new(&ROGUE_5_4, seed, HALL) }.with_health(90, 90);
        trial.board.spawn('S', (13, 2));
        trial.play(40);
        assert_eq!((trial.board.view().depth(), trial.board.monster_at('S')), (1, None));
    }
}
