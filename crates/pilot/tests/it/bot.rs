//! The bot: each tactic in a position that calls for it, and then whole games.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Fate, Slot};
use yendor_pilot::bot::{Bot, Finish, play};

use crate::support::*;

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

struct Bout {
    board: Scenario,
    bot: Bot,
}

impl Bout {
    fn new(rules: &'static Ruleset, drawing: &str) -> Self {
        Self { board: Board::new(rules).draw(drawing), bot: Bot::new() }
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
    drawing: &str,
    health: (i32, i32),
    letter: char,
    dx: i32,
) -> Bout {
    let bout = Bout::new(rules, drawing).with_health(health.0, health.1);
    let at = bout.beside_hero(dx);
    bout.against(letter, at)
}

#[test]
fn it_leaves_a_hopeless_fight_by_the_stairs_without_a_scratch() {
    let mut bout = facing(&ROGUE_5_4, HALL, (20, 20), 'J', 2);
    assert!(bout.intends(7, "escaping by the stairs"));
    assert_eq!((bout.board.view().depth(), bout.board.view().status().hp), (2, 20));
}

#[test]
fn it_heals_by_running_round_a_loop() {
    let mut bout = Bout::new(&ROGUE_5_4, RING);
    let lap = [(West, 5), (South, 3), (East, 11), (North, 3), (West, 6)];
    for (way, steps) in lap {
        for _ in 0..steps {
            bout.give(Move(way));
        }
    }
    let at = bout.beside_hero(2);
    bout = bout.with_health(12, 60).against('T', at);
    assert!(bout.play(30).iter().all(|step| step.1 == "running round a loop to heal"));
    assert!(bout.board.view().status().hp > 20 && bout.board.monster_at('T').is_some());
}

#[test]
fn it_heals_by_running_round_a_sleeper() {
    let mut bout = Bout::new(&ROGUE_5_4, &HALL.replace('%', ".")).with_health(12, 60);
    let pillar = bout.beside_hero(-3);
    let behind = bout.beside_hero(2);
    bout.board.spawn('L', pillar);
    bout = bout.against('T', behind);
    assert!(bout.play(30).iter().all(|step| step.1 == "running round a loop to heal"));
    assert!(bout.board.view().status().hp > 20 && bout.board.monster_at('T').is_some());
}

#[test]
fn it_shoots_what_comes_across_a_room_and_has_its_mace_back_in_time() {
    let mut bout = Bout::new(&ROGUE_5_4, &HALL.replace("%.....@", "@......"));
    let at = bout.beside_hero(12);
    bout = bout.against('H', at);
    bout.board.monster('H').hp = 500;
    let commands: Vec<_> = bout.play(10).into_iter().map(|step| step.0).collect();
    assert_eq!(commands[..2], [Wield('d'), Throw { item: 'e', direction: East }]);
    assert_eq!(commands.last(), Some(&Wield('c')));
    assert_eq!(bout.board.view().status().hp, 12);
}

#[test]
fn it_takes_its_armor_off_for_rust_and_puts_it_on_again() {
    let mut bout = facing(&ROGUE_5_4, &HALL.replace('%', "."), (60, 60), 'A', 5);
    assert_eq!(bout.play(1)[0].0, TakeOff);
    assert!(bout.intends(40, "putting on armor"));
    assert_eq!((bout.board.monster_at('A'), bout.board.view().status().armor_class), (None, 6));
}

#[test]
fn at_deaths_door_it_stands_on_a_scroll_of_scare_monster() {
    let mut bout = Bout::new(&ROGUE_5_4, &HALL.replace('%', ".")).with_health(5, 5);
    let scroll = bout.give_known(Scroll, "scare monster");
    let at = bout.beside_hero(2);
    bout = bout.against('T', at);
    assert_eq!(bout.play(1)[0].0, Drop(scroll));
    bout.play(25);
    assert_eq!((bout.board.monster_at('T'), bout.board.view().ending()), (None, None));
}

#[test]
fn two_potions_of_haste_let_it_kill_a_troll_unhurt() {
    let mut bout = Bout::new(&ROGUE_3_6, RING).with_health(60, 60);
    for _ in 0..2 {
        _ = bout.board.give(Potion, "haste self");
    }
    bout.play(80);
    assert!(bout.board.view().status().conditions.contains(Condition::Hasted));
    let view = bout.board.view();
    let way =
        [East, West, North, South].into_iter().find(|&way| view.can_step(view.hero_at(), way));
    let at = view.hero_at().step(way.unwrap());
    bout.board.spawn('T', (at.x(), at.y()));
    bout.board.look();
    bout.give(Glance);
    bout.play(40);
    assert_eq!((bout.board.monster_at('T'), bout.board.view().status().hp >= 60), (None, true));
}

#[test]
fn it_keeps_a_lone_unknown_potion_only_where_haste_can_last() {
    for (rules, kept) in [(&ROGUE_3_6, true), (&ROGUE_5_2, false)] {
        let mut bout = Bout { board: Board::new(rules).depth(5).draw(RING), bot: Bot::new() };
        bout.board.give(Potion, "healing");
        assert_eq!(bout.with_health(60, 60).intends(60, "trying an unknown item"), !kept);
    }
}

#[test]
fn it_learns_a_scroll_that_the_game_does_not_name() {
    let mut bout = Bout::new(&ROGUE_5_4, RING);
    let scroll = bout.board.give(Scroll, "enchant armor");
    bout.board.give(Scroll, "enchant armor");
    bout.give(Glance);
    bout.give(Read(scroll));
    assert_eq!(bout.board.view().item(scroll).unwrap().kind, None);
    assert_eq!(bout.play(1), [(Read(scroll), "growing stronger")]);
}

#[test]
fn it_finds_and_kills_what_it_cannot_see() {
    let mut bout = facing(&ROGUE_5_4, &HALL.replace('%', "."), (400, 400), 'P', 1);
    assert!(bout.intends(40, "fighting"));
    assert_eq!(bout.board.monster_at('P'), None);
}

#[test]
fn it_gives_up_on_an_unseen_monster_that_has_gone() {
    for (rules, letter) in [(&ROGUE_3_6, 'I'), (&ROGUE_5_4, 'P')] {
        let mut bout = facing(rules, &HALL.replace('%', "."), (4000, 4000), letter, 1);
        bout.board.monster(letter).hp = 500;
        assert!(bout.intends(10, "fighting"));
        let id = bout.board.monster(letter).id;
        bout.board.world().level.remove_monster(id);
        // He never stands still, as he does not when he swings at thin air.
        for way in [West, East].repeat(12) {
            bout.give(Move(way));
        }
        assert_eq!(bout.play(1)[0].1, "searching for secret doors");
    }
}

#[test]
fn it_searches_a_dead_end_before_it_walks_away() {
    let drawing = "
        -----      -----
        |.@.+###~##+...|
        -----      -----";
    let mut bout = Bout { board: Board::new(&ROGUE_5_4).depth(3).draw(drawing), bot: Bot::new() };
    let start = bout.board.hero_at();
    assert_eq!(bout.play(6)[5].1, "searching a dead end");
    assert_eq!(bout.board.hero_at(), (start.0 + 5, start.1));
}

#[test]
fn it_tells_a_stick_of_slowness_by_the_blow_that_does_not_come() {
    for (stick, dances) in [("slow monster", true), ("nothing", false)] {
        let mut bout = facing(&ROGUE_5_4, &HALL.replace('%', "."), (900, 900), 'T', 2);
        bout.board.monster('T').hp = 500;
        let item = bout.board.give(ItemClass::Stick, stick);
        for it in [Rest, Zap { item, direction: Some(East) }, Rest] {
            bout.give(it);
        }
        assert_eq!(bout.intends(3, "striking and stepping back"), dances, "{stick}");
    }
}

#[test]
fn it_drains_a_monster_that_would_cost_more_to_fight() {
    let mut bout = Bout::new(&ROGUE_3_6, &HALL.replace('%', ".")).with_health(40, 40);
    bout.give_known(ItemClass::Stick, "drain life");
    let at = bout.beside_hero(2);
    assert!(bout.against('X', at).intends(1, "draining life"));
}

#[test]
fn on_the_stairs_it_fights_while_it_safely_can_and_no_longer() {
    let on_stairs = |hp| {
        let mut bout = Bout::new(&ROGUE_5_4, HALL).with_health(hp, 90);
        for _ in 0..6 {
            bout.give(Move(West));
        }
        let at = bout.beside_hero(2);
        bout.against('T', at).play(1)[0].1
    };
    assert_eq!([on_stairs(90), on_stairs(10)], ["fighting", "escaping by the stairs"]);
}

#[test]
fn it_does_not_stand_and_wait_under_fire() {
    let board = Board::new(&ADVANCED).class("cleric").draw(&HALL.replace('%', "."));
    let mut bout = Bout { board, bot: Bot::new() }.with_health(300, 300);
    bout.board.spawn('K', bout.beside_hero(6)).hp = 500;
    for _ in 0..20 {
        bout.board.arm('K', ItemClass::Weapon, "dart");
    }
    bout.board.wake('K');
    bout.board.look();
    assert!(bout.intends(8, "closing with an archer"));
    assert!(bout.intends(10, "fighting"));
}

#[test]
fn a_beginner_waits_by_the_stairs_to_faint_and_then_eats() {
    let mut bout = Bout::new(&ROGUE_5_4, HALL);
    let hobgoblin = ROGUE_5_4.monsters.lettered('H').unwrap();
    let before = bout.board.view().odds(hobgoblin).monster_hits;
    assert!((0..1400).any(|_| bout.intends(1, "eating")));
    assert_eq!(
        (bout.board.view().depth(), bout.board.view().odds(hobgoblin).monster_hits),
        (1, before - 20)
    );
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
        assert!((0..4).map(reach).any(|(depth, armed)| depth >= 2 && armed), "{}", class.name);
    }
}

#[test]
fn it_takes_over_wherever_careless_play_has_left_the_hero() {
    for &variant in Variant::ALL {
        let (mut game, _) = opening(variant, Setup::new(4).wizard(true), 10);
        game.step(Wizard(WizardCommand::Outfit));
        let cheats = [WizardCommand::Down, WizardCommand::Teleport];
        let mess = [Quaff('f'), Read('g'), TakeOff, Drop('c'), Wield('a')];
        for command in cheats.map(Wizard).into_iter().chain(mess) {
            _ = game.step(command);
        }
        let depth = game.view().depth();
        let goes_on =
            |_: &_, game: &Game| if game.view().depth() > depth { Err("deeper") } else { Ok(()) };
        assert_eq!(play(&mut game, goes_on), Err("deeper"), "{variant}");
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
