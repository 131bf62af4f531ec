use crate::support::*;

const FIGHT: Errand = Errand::Fight { low_hp: 3 };

impl Flight {
    /// Makes one move of a fight.
    pub fn fight(&mut self, errand: Errand) -> Result<Command, Stop> {
        self.pilot.start(errand);
        let command = self.pilot.next_command(self.game.view())?;
        assert_eq!(self.pilot.errand(), None, "a fight is one move");
        self.step(command.clone());
        Ok(command)
    }
}

fn hall(row: &str) -> Flight {
    lit(&format!("------------\n|..........|\n|{row:.<10}|\n|..........|\n------------"))
}

#[test]
fn the_first_blow_is_the_heros_from_any_distance() {
    for letter in ['H', 'K'] {
        for distance in 2..=9 {
            let mut f = hall(&format!("@{}{letter}", ".".repeat(distance - 1)));
            f.game.wake(letter);
            let first_blow = loop {
                f.fight(FIGHT).unwrap();
                let attacker = f.game.game.events().iter().find_map(|event| match event {
                    yendor_engine::Event::Blow { attacker, .. } => Some(*attacker),
                    _ => None,
                });
                if let Some(attacker) = attacker {
                    break attacker;
                }
            };
            assert_eq!(first_blow, yendor_engine::Who::Hero, "{letter} from {distance}");
        }
    }
}

#[test]
fn a_neighbour_that_is_awake_is_struck_before_one_that_sleeps() {
    let mut f = hall("..Z@H");
    f.game.wake('H');
    f.sturdy();
    f.game.monster('Z').conditions.begin(Condition::Held);
    f.step(Search);
    assert_eq!(f.fight(FIGHT), Ok(Move(East)));
}

#[test]
fn a_harmless_sleeper_is_left_alone_unless_it_bars_the_way() {
    for row in ["@N", "@...L", "@I", "@..F"] {
        let mut f = hall(row);
        for _ in 0..3 {
            assert!(matches!(f.fight(FIGHT), Err(Stop::LeftAlone(_))), "{row}");
        }
    }
    assert_eq!(hall("@").fight(FIGHT), Err(Stop::NoFoe));

    let mut f = lit("-----\n|.@.L###\n-----");
    assert!((0..3).any(|_| matches!(f.explore(), Stop::InTheWay(Obstacle::Monster(_)))));
    assert_eq!(f.fight(FIGHT), Ok(Move(East)));
}

#[test]
fn a_sleeper_that_could_well_kill_him_is_watched_for_a_turn_and_then_left_asleep() {
    let mut f = hall("@.....T");
    assert_eq!(f.fight(FIGHT), Ok(Rest));
    assert!(matches!(f.fight(FIGHT), Err(Stop::LeftAlone(_))));
    f.sturdy();
    assert_eq!(f.fight(FIGHT), Ok(Move(East)));
}

#[test]
fn pets_merchants_and_the_oracle_are_no_foes() {
    let room = "------\n|.@..|\n|....|\n------";
    let mut f = Flight::from(Board::new(Variant::Hack.rules()).draw(room));
    for (name, at) in [("kitten", (3, 1)), ("Oracle", (1, 1))] {
        let id = f.game.spawn_named(name, at);
        if name == "kitten" { f.game.world()[id].tame() } else { f.game.world()[id].pacify() }
    }
    assert!(matches!(f.fight(FIGHT), Err(Stop::LeftAlone(_))));

    let mut f = Flight::from(Board::new(&ADVANCED).draw(room));
    let merchant = f.game.spawn_named("quartermaster", (3, 1));
    assert!(matches!(f.fight(FIGHT), Err(Stop::LeftAlone(_))));
    f.game.world()[merchant].awake = true;
    assert!(matches!(f.explore(), Stop::Threat(_)));
    assert_eq!(f.fight(FIGHT), Ok(Rest), "or he could do neither");
}

#[test]
fn what_grips_him_is_struck_before_anything_else() {
    let mut f = hall(".H@F");
    f.sturdy();
    f.game.wake('F');
    f.game.wake('H');
    while !f.game.view().status().gripped {
        f.step(Rest);
    }
    assert_eq!(f.fight(FIGHT), Ok(Move(East)));
}

#[test]
fn he_is_warned_once_when_low_or_when_one_attack_could_kill_him() {
    for (hp, letter, is_warned) in
        [(3, 'E', true), (4, 'E', false), (8, 'H', true), (9, 'H', false)]
    {
        let mut f = hall(&format!("@{letter}"));
        f.game.hero().body.hp = hp;
        if is_warned {
            assert_eq!(f.fight(FIGHT), Err(Stop::LowHealth), "{hp} against {letter}");
        }
        assert_eq!(f.fight(FIGHT), Ok(Move(East)));
    }
}

#[test]
fn a_bow_in_hand_is_shot() {
    let mut f = hall("@....Z");
    f.sturdy();
    f.step(Wield('d'));
    assert_eq!(f.fight(FIGHT), Ok(Throw { item: 'e', direction: East }));
}

#[test]
fn one_who_is_blinded_in_a_fight_strikes_where_his_foe_stood() {
    let mut f = hall("@H");
    f.sturdy();
    f.game.monster('H').hp = 5000;
    f.fight(FIGHT).unwrap();
    f.quaff("blindness");
    assert_eq!(f.game.view().monsters().count(), 0);
    assert_eq!(f.fight(FIGHT), Ok(Move(East)));
}

#[test]
fn a_pet_is_no_threat_whatever_a_hallucinating_hero_takes_it_for() {
    let mut f = Flight::from(Board::new(Variant::Hack.rules()).draw("-----\n|@..|\n|...|\n-----"));
    let pet = f.game.spawn_named("kitten", (2, 1));
    f.game.world()[pet].tame();
    f.quaff("hallucination");
    for _ in 0..300 {
        f.step(Rest);
        assert_eq!(f.fight(FIGHT), Err(Stop::NoFoe));
    }
}

#[test]
fn an_unseen_attacker_is_told_of() {
    let mut f = hall("@P");
    f.sturdy();
    f.game.wake('P');
    assert!((0..20).any(|_| {
        f.step(Rest);
        f.fight(FIGHT) == Err(Stop::UnseenFoe)
    }));

    let mut blind = hall("@.H");
    blind.sturdy();
    blind.game.wake('H');
    blind.quaff("blindness");
    blind.step(Rest);
    assert_eq!(blind.fight(FIGHT), Err(Stop::UnseenFoe));
}
