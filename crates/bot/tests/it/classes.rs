//! A hero with a class: footwork, cures, magic, loads and trade.

use yendor_engine::rules::ItemClass::{Armor, Food, Misc, Ring, Weapon};
use yendor_engine::rules::{Fixture, Place};
use yendor_engine::{Event, MonsterAction, Pos, Start, Who};

use crate::support::*;

const PASSAGE: &str = "
    -------
    |.....|
    |.....+##@#######
    |.....|
    -------";

/// A hero of a class and a level, who already picks things up by hand.
fn hero(class: &'static str, level: i32, seed: u64, drawing: &str) -> Trial {
    let board = Board::new(&ADVANCED).class(class).seed(seed).draw(drawing);
    let mut trial = Trial { board, bot: Bot::new() }.with_health(60, 60);
    trial.board.hero().body.level = level;
    trial.give(SetAutoPickup(false));
    trial
}

impl Trial {
    /// Adds a monster that is coming for him, so many cells to the east.
    fn meets(mut self, species: &str, dx: i32) -> Self {
        let id = self.board.spawn_named(species, self.beside_hero(dx));
        self.board.world()[id].awake = true;
        self.board.look();
        self.give(Glance);
        self
    }

    fn give_identified(&mut self, class: ItemClass, kind: &str) -> char {
        let letter = self.give_known(class, kind);
        self.board.item(letter).known.details = true;
        self.give(Glance);
        letter
    }

    fn suffers(mut self, condition: Condition) -> Self {
        self.board.hero().body.conditions.begin(condition);
        self.give(Glance);
        self
    }

    fn is(&self, condition: Condition) -> bool {
        self.board.view().status().conditions.contains(condition)
    }

    /// The events of so many of the bot's steps.
    fn events_of(&mut self, steps: usize) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..steps {
            self.play(1);
            events.extend_from_slice(self.board.game.events());
        }
        events
    }

    fn invokes(&mut self, steps: usize, name: &str) -> bool {
        self.events_of(steps).iter().any(|it| matches!(it, Event::Invoked(_, own) if *own == name))
    }

    fn carries(&self, class: ItemClass, name: &str) -> bool {
        self.board.view().pack().any(|it| it.kind == ADVANCED.items.named(class, name))
    }
}

#[test]
fn stepping_aside_between_blows_spares_him_most_attacks() {
    let mut blows = [0, 0];
    for seed in 0..20 {
        let mut trial = hero("fighter", 5, seed, HALL).meets("zombie", 1);
        trial.board.monster('Z').hp = 5000;
        trial.board.monster('Z').max_hp = 5000;
        trial.board.hero().body.hp = 50_000;
        trial.board.hero().body.max_hp = 50_000;
        for event in trial.events_of(20) {
            if let Event::Blow { attacker, .. } = event {
                blows[usize::from(attacker == Who::Hero)] += 1;
            }
        }
    }
    let [suffered, struck] = blows;
    // If he stood still, it would attack as often as he does.
    assert!(struck >= 180 && 2 * suffered < struck, "{suffered} for {struck}");
}

#[test]
fn it_draws_a_hard_monster_out_of_a_corridor() {
    let mut trial = hero("fighter", 5, 0, PASSAGE);
    for way in [[West; 5], [East; 5]].concat() {
        trial.give(Move(way));
    }
    let mut trial = trial.meets("ogre", 1);
    assert!(trial.intends(2, Intention::SeekingElbowroom));
    assert!(trial.intends(20, Intention::Sidestepping));
}

#[test]
fn it_closes_with_an_archer_in_a_dark_corridor() {
    let mut shots = 0;
    for seed in 0..30 {
        let mut trial = hero("fighter", 1, seed, PASSAGE).meets("kobold", 6);
        trial.board.arm('K', Weapon, "short bow");
        trial.board.arm('K', Weapon, "arrow");
        let is_shot = |it: &Event| matches!(it, Event::Blow { defender: Who::Hero, .. });
        let was_shot = (0..4).any(|_| {
            trial.give(Rest);
            trial.board.game.events().iter().any(is_shot)
        });
        if was_shot {
            shots += 1;
            assert_eq!(trial.play(2), vec![(Move(East), Intention::ClosingIn); 2], "seed {seed}");
        }
    }
    assert!(shots > 20);
}

#[test]
fn parasites_are_cured_by_a_scroll_even_an_unknown_one() {
    for is_known in [true, false] {
        let mut trial = hero("fighter", 5, 0, HALL);
        trial.board.give(Scroll, "magic mapping");
        if is_known {
            trial.give_known(Scroll, "cure disease");
        } else {
            trial.board.give(Scroll, "cure disease");
        }
        let mut trial = trial.suffers(Condition::Infested);
        trial.play(if is_known { 1 } else { 2 });
        assert!(!trial.is(Condition::Infested), "known: {is_known}");
    }
}

#[test]
fn a_cleric_and_a_druid_cure_their_own_rot() {
    for class in ["cleric", "druid"] {
        let mut trial = hero(class, 8, 0, HALL).suffers(Condition::Rotting);
        assert!(trial.invokes(1, "cure disease") && !trial.is(Condition::Rotting), "{class}");
    }
}

#[test]
fn a_ring_of_health_is_fed_only_while_it_is_needed() {
    let mut trial = hero("fighter", 5, 0, HALL);
    trial.give_identified(Ring, "sustain health");
    assert!(!trial.intends(2, Intention::PuttingOnRing));
    assert!(trial.meets("violet fungi", 2).intends(2, Intention::PuttingOnRing));
}

#[test]
fn a_magician_spends_points_on_a_hard_fight_and_not_on_an_easy_one() {
    let casts = |species| {
        let events = hero("magician", 6, 0, HALL).meets(species, 3).events_of(4);
        events.iter().any(|it| matches!(it, Event::Invoked(..)))
    };
    assert!(casts("troll"));
    assert!(!casts("giant rat"));
}

#[test]
fn a_magician_identifies_a_ring_and_puts_it_on() {
    let mut trial = hero("magician", 3, 0, HALL);
    let ring = trial.board.give(Ring, "protection");
    trial.board.item(ring).plus = 2;
    trial.give(Glance);
    assert!(trial.invokes(3, "identify"));
    assert!(trial.board.view().in_slot(Slot::Finger(0)).is_some());
}

#[test]
fn a_cleric_turns_undead() {
    let events = hero("cleric", 6, 0, HALL).meets("ghoul", 1).events_of(2);
    assert!(events.iter().any(|it| matches!(it, Event::Monster(_, MonsterAction::Destroyed))));
}

#[test]
fn a_monk_puts_his_weapon_away_once_his_hands_are_better() {
    for (level, is_armed) in [(1, true), (10, false)] {
        let mut trial = hero("monk", level, 0, HALL);
        let sword = trial.give_identified(Weapon, "long sword");
        trial.give(Wield(sword));
        trial.play(2);
        assert_eq!(trial.board.view().in_slot(Slot::Hand).is_some(), is_armed, "level {level}");
    }
}

#[test]
fn a_monk_wears_bracers_that_he_knows_to_be_good() {
    let mut trial = hero("monk", 3, 0, HALL);
    let bracers = trial.give_identified(Misc, "bracers of defense");
    trial.board.item(bracers).plus = 4;
    trial.give(Glance);
    trial.play(1);
    assert!(trial.board.view().in_slot(Slot::Arms).is_some());
}

#[test]
fn an_enchantment_goes_to_the_suit_unless_the_weapon_could_not_hurt_what_is_coming() {
    for (plus, slot) in [(0, Slot::Hand), (1, Slot::Body)] {
        let mut trial = hero("fighter", 5, 0, HALL);
        trial.board.world().level.depth = 9;
        let sword = trial.give_identified(Weapon, "long sword");
        trial.board.item(sword).damage_plus = plus;
        trial.give(Wield(sword));
        let suit = trial.give_identified(Armor, "chain mail");
        trial.give(Wear(suit));
        trial.give_identified(Scroll, "enchantment");
        let chosen = trial.play(2).remove(1).0;
        assert_eq!(chosen, Answer(trial.board.view().in_slot(slot).unwrap().letter), "{slot:?}");
    }
}

#[test]
fn it_takes_only_what_it_can_use_from_a_pile() {
    let mut trial = hero("thief", 3, 0, HALL);
    for (class, kind) in [(Food, "food ration"), (Armor, "plate mail"), (Weapon, "sling")] {
        trial.board.put(trial.beside_hero(1), class, kind);
    }
    trial.give(Move(East));
    trial.play(4);
    assert!(trial.carries(Food, "food ration"));
    assert_eq!(trial.board.view().pack().len(), 1);
}

#[test]
fn it_sheds_what_would_make_him_hungry() {
    let mut trial = hero("fighter", 3, 0, HALL);
    for suit in ["plate mail", "chain mail", "splint mail", "banded mail"] {
        trial.give_identified(Armor, suit);
    }
    let is_laden = |trial: &Trial| {
        let view = trial.board.view();
        view.character().map(|hero| hero.load) > view.easy_load()
    };
    assert!(is_laden(&trial));
    trial.play(4);
    assert!(!is_laden(&trial) && trial.carries(Armor, "plate mail"));
}

#[test]
fn an_unknown_scroll_is_left_unread_once_the_good_ones_are_known() {
    for knows_the_best in [false, true] {
        let mut trial = hero("fighter", 5, 0, HALL);
        trial.board.world().level.depth = 3;
        for name in ["enchantment", "identify"].into_iter().take(2 * usize::from(knows_the_best)) {
            trial.board.world().lore.learn(ADVANCED.items.named(Scroll, name).unwrap());
        }
        trial.board.give(Scroll, "gold detection");
        trial.give(Glance);
        assert_eq!(trial.intends(9, Intention::TryingUnknown), !knows_the_best);
    }
}

#[test]
fn every_class_leaves_the_first_post_armed_fed_and_in_such_armor_as_it_may_wear() {
    for class in ADVANCED.classes.unwrap().classes {
        for seed in 0..5 {
            let mut game = Game::new(&ADVANCED, Setup::new(seed).class(class.name));
            _ = play(&mut game, |_, game| if game.view().depth() == 0 { Ok(()) } else { Err(()) });
            let view = game.view();
            let may_wear = ADVANCED.items.all(Armor).any(|(kind, _)| view.may_equip(kind));
            assert!(view.in_slot(Slot::Hand).is_some(), "{}, seed {seed}", class.name);
            assert!(view.pack().any(|it| it.class == Food), "{}, seed {seed}", class.name);
            assert_eq!(view.in_slot(Slot::Body).is_some(), may_wear, "{}", class.name);
        }
    }
}

#[test]
fn it_enters_a_post_and_buys_nothing_cursed() {
    let mut purchases = 0;
    for seed in 0..20 {
        let mut trial = hero("fighter", 5, seed, HALL);
        let (x, y) = trial.beside_hero(2);
        trial.board.world().level.edit(Pos::new(x, y)).fixture = Some(Fixture::PostEntrance);
        trial.board.hero().gold = 5000;
        trial.board.look();
        trial.give(Glance);
        while trial.board.view().depth() == 1 {
            purchases += usize::from(trial.play(1)[0].0 == Buy);
            assert!(trial.board.view().turn() < 500, "seed {seed}");
        }
        assert!(trial.board.hero().body.pack.iter().all(|it| !it.cursed), "seed {seed}");
    }
    assert!(purchases >= 35, "{purchases}");
}

#[test]
fn in_a_post_with_no_gold_it_sells_what_it_cannot_use() {
    let start = Start::default().kit(&["plate armor", "3 food rations"]);
    let mut board = Scenario::from(Game::new(
        &ADVANCED,
        Setup::new(1).class("thief").wizard(true).start(start),
    ));
    board.step(Wizard(WizardCommand::Jump(Place::Post, 7)));
    board.step(SetWizard(false));
    board.hero().gold = 0;
    let mut trial = Trial { board, bot: Bot::new() };
    assert!(trial.intends(3, Intention::Selling));
    assert!(!trial.carries(Armor, "plate armor") && trial.carries(Food, "food ration"));
}
