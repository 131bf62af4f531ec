//! The quest of Advanced Rogue: whole games, and then each step of it in a drawn position.

#[path = "../../examples/quest/champion.rs"]
mod champion;

use yendor_engine::rules::ItemClass::{Armor, Artifact, Weapon};
use yendor_engine::rules::KindId;
use yendor_engine::{Event, Refusal};

use crate::support::*;

/// Plays one game of the champion's, and tells how it ended.
fn play_quest(seed: u64) -> Finish {
    const STEPS_A_CHECK: u32 = 1000;
    let mut game = champion::new_game(seed);
    assert_eq!(game.view().depth(), 0);
    let mut steps = 0;
    let finish = play(&mut game, |_, game| {
        steps += 1;
        let is_due = steps % STEPS_A_CHECK == 0 || game.view().is_over();
        if is_due { game.check_invariants() } else { Ok(()) }
    });
    let finish = finish.unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    assert!(!game.view().was_wizard());
    if finish == Finish::Ended(Fate::Won) {
        let artifacts = game.view().final_pack().into_iter().filter(|it| it.0.class == Artifact);
        assert_eq!(artifacts.map(|it| it.0.kind).collect::<Vec<_>>(), [game.view().quest()]);
    }
    finish
}

/// These are not fair wins. The hero starts with 9,999 hit points and gear of +99, and wipes out the
/// puddings. They show only that the game can be finished, by ordinary commands and from the top.
///
/// Even he can starve, turn to stone, or fall through the floor and lose the artifact. So each may
/// take three tries: the first three seeds that give it as the quest.
#[test]
fn a_champion_wins_with_each_artifact_as_the_quest() {
    const TRIES: usize = 3;
    let quest_of = |seed| Game::new(&ADVANCED, Setup::new(seed)).view().quest();
    for (artifact, kind) in ADVANCED.items.all(Artifact) {
        let mut losses = Vec::new();
        for seed in (0..).filter(|&seed| quest_of(seed) == Some(artifact)).take(TRIES) {
            match play_quest(seed) {
                Finish::Ended(Fate::Won) => break,
                finish => losses.push((seed, finish)),
            }
        }
        assert!(losses.len() < TRIES, "{}: {losses:?}", kind.name);
    }
}

const MORNING_STAR: &str = "Morning Star of Hruggek";

fn artifact(name: &str) -> KindId {
    ADVANCED.items.named(Artifact, name).unwrap()
}

fn on_quest(name: &str, seed: u64, depth: i32, drawing: &str) -> Trial {
    let mut board = Board::new(&ADVANCED).seed(seed).depth(depth).draw(drawing);
    board.world().dungeon.quest = Some(artifact(name));
    Trial { board, bot: Bot::new() }.with_health(200, 200)
}

/// The artifact of his quest lies two steps away.
fn near_prize(name: &str, seed: u64) -> Trial {
    let mut trial = on_quest(name, seed, 5, HALL);
    trial.board.put(trial.beside_hero(2), Artifact, name);
    trial
}

impl Trial {
    fn takes_up(&mut self, class: ItemClass, kind: &str, command: fn(char) -> Command) -> char {
        let letter = self.board.give(class, kind);
        self.give(command(letter));
        letter
    }

    /// Plays until he is on another level, and gives its depth.
    fn leaves_for(&mut self) -> i32 {
        let level = self.board.view().levels_entered();
        for _ in 0..500 {
            self.play(1);
            assert_eq!(self.board.view().ending(), None);
            assert!(!self.board.game.events().contains(&Event::Refused(Refusal::Clings)));
            if self.board.view().levels_entered() != level {
                return self.board.view().depth();
            }
        }
        panic!("it is still {}", self.play(1)[0].1);
    }

    fn artifacts(&self) -> usize {
        self.board.view().pack().filter(|item| item.class == Artifact).count()
    }
}

#[test]
fn it_goes_to_and_fro_where_the_owner_comes_and_never_asks_to_go_below_the_bottom() {
    // Hruggek comes from level 36 to 39, and rarely from 42 on. No dungeon ends above 45.
    for (depth, next) in [(35, 36), (36, 37), (37, 36), (40, 39), (41, 42), (44, 45), (45, 44)] {
        assert_eq!(on_quest(MORNING_STAR, 0, depth, HALL).leaves_for(), next, "from {depth}");
    }
}

#[test]
fn it_hunts_near_the_surface_once_time_has_brought_the_owner_there_but_stays_indoors() {
    for (depth, next) in [(20, 19), (1, 2)] {
        let mut trial = on_quest(MORNING_STAR, 0, depth, HALL);
        trial.board.world().dungeon.elapsed = 36 * 600;
        assert_eq!(trial.leaves_for(), next);
    }
}

#[test]
fn it_wakes_the_owner_and_finds_what_it_drops_in_the_dark() {
    for seed in SEEDS {
        let mut board = Board::new(&ADVANCED).seed(seed).depth(37).dark().draw(HALL);
        board.world().dungeon.quest = Some(artifact(MORNING_STAR));
        let mut trial = Trial { board, bot: Bot::new() }.with_health(9000, 9000);
        let sword = trial.takes_up(Weapon, "long sword", Wield);
        trial.board.item(sword).hit_plus = 99;
        trial.board.item(sword).damage_plus = 999;
        trial.board.world().dungeon.extinct.extend(ADVANCED.monsters.named("purple worm"));
        trial.board.spawn_named("lesser god (Hruggek)", trial.beside_hero(-1));
        trial.board.look();
        assert_eq!(trial.leaves_for(), 36, "seed {seed}");
        assert!(trial.board.view().has_amulet(), "seed {seed}");
    }
}

#[test]
fn it_walks_over_other_artifacts_and_digs_its_own_out_from_under_one() {
    let passage = "
        -----   -----
        |.@.+###+.%.|
        -----   -----";
    for seed in SEEDS {
        let mut trial = on_quest(MORNING_STAR, seed, 5, passage);
        trial.board.put(trial.beside_hero(1), Artifact, "Axe of Aklad");
        trial.board.put(trial.beside_hero(4), Artifact, MORNING_STAR);
        trial.board.put(trial.beside_hero(4), Artifact, "Flail of Yeenoghu");
        assert_eq!(trial.leaves_for(), 4);
        assert!(trial.board.view().has_amulet() && trial.artifacts() == 1);
    }
}

#[test]
fn it_still_gathers_loot_with_automatic_pickup_off() {
    let mut trial = on_quest(MORNING_STAR, 0, 36, RING);
    trial.board.put(trial.beside_hero(2), ItemClass::Food, "food ration");
    assert!(trial.intends(5, Intention::Gathering));
    assert_eq!(trial.board.view().pack().len(), 1);
}

#[test]
fn a_cursed_thing_in_the_artifacts_place_is_uncursed_first_or_else_the_artifact_is_left() {
    type Use = fn(char) -> Command;
    let rivals: [(_, _, _, Use); 2] = [
        (MORNING_STAR, Weapon, "long sword", Wield),
        ("Cloak of Emori", Armor, "plate mail", Wear),
    ];
    for (prize, class, kind, command) in rivals {
        for has_scroll in [false, true] {
            let mut trial = near_prize(prize, 0);
            let rival = trial.takes_up(class, kind, command);
            trial.board.item(rival).cursed = true;
            if has_scroll {
                trial.give_known(Scroll, "remove curse");
            }
            trial.leaves_for();
            assert_eq!(trial.board.view().has_amulet(), has_scroll, "{prize}");
        }
    }
}

#[test]
fn it_takes_the_eye_only_with_hit_points_to_spare() {
    for (max_hp, takes_it) in [(70, false), (200, true)] {
        let mut trial = near_prize("Eye of Vecna", 0).with_health(60, max_hp);
        trial.board.hero().body.level = 20;
        trial.leaves_for();
        assert_eq!(trial.board.view().has_amulet(), takes_it);
    }
}

#[test]
fn it_makes_room_in_a_full_pack_and_does_not_try_to_change_the_artifact_for_a_sword() {
    let mut trial = near_prize(MORNING_STAR, 0);
    let sword = trial.takes_up(Weapon, "long sword", Wield);
    trial.board.item(sword).damage_plus = 50;
    trial.board.item(sword).known.details = true;
    while trial.board.view().slots_used() < ADVANCED.items.pack_slots {
        trial.give_known(Potion, "healing");
    }
    assert_eq!(trial.leaves_for(), 4);
    assert_eq!(trial.board.view().in_slot(Slot::Hand).map(|it| it.class), Some(Artifact));
}

#[test]
fn a_long_hunt_is_no_stall_but_an_endless_one_is() {
    const COMMANDS_A_LEVEL: usize = 1000;
    let mut trial = on_quest(MORNING_STAR, 0, 37, HALL);
    trial.give(SetWizard(true));
    let mut levels = 0;
    while !trial.bot.is_stalled() {
        assert!(levels < 1000);
        trial.give(Wizard(WizardCommand::Jump(yendor_engine::rules::Place::Dungeon, 36)));
        levels += 1;
        // Nothing was asked, so the answers are refused and take no time.
        for _ in 0..if levels % 10 == 0 { COMMANDS_A_LEVEL } else { 1 } {
            trial.give(Answer(None));
        }
    }
    assert!(levels > 400, "{levels}");
}
