//! Random inputs by the hundred thousand, over every variant, depth and size of screen.

use yendor_engine::rules::Place;
use yendor_engine::{Command, Game, Setup, WizardCommand};
use yendor_ui::{HostContext, Request, SavedGame, Theme, morgue};
use yendor_variants::Variant;

use crate::display::{only, scores};
use crate::monkey::Monkey;
use crate::seat::{SCRIPT, Seat, TERMINAL, dungeon};

const INPUTS_EACH: usize = 250_000;
const INPUTS_A_GAME: usize = 1500;

impl Monkey {
    fn resize(&mut self, seat: &mut Seat) {
        let any = (self.below(160) as u16, self.below(50) as u16);
        let (width, height) = self.pick(&[(80, 24), (80, 24), (140, 40), (40, 12), (100, 24), any]);
        seat.resize(width, height);
    }

    /// A seat, and a twin of its game for the journal to be played on.
    fn sit(&mut self, variant: Variant, number: usize) -> (Seat, Game) {
        let wizard = !number.is_multiple_of(3);
        let mut table = dungeon(variant, Setup::new(self.below(usize::MAX) as u64).wizard(wizard));
        // Some heroes are left to the monkey to make.
        if (wizard || number.is_multiple_of(2))
            && let Some(rules) = variant.rules().classes
        {
            let class = self.pick(rules.classes);
            table
                .board
                .step(Command::Begin { class: class.name.into(), scores: rules.suggest(&class) });
            table.board.step(Command::BuyKit);
        }
        if wizard {
            table.board.step(Command::Wizard(WizardCommand::Outfit));
            for _ in 0..number / 3 % 32 {
                drop(table.board.step(Command::Wizard(WizardCommand::Down)));
            }
        }
        if variant.rules().geography().is_some() && wizard {
            let place =
                self.pick(&[Place::Caves, Place::Puzzle, Place::Oracle, Place::Vault, Place::Post]);
            table.board.step(Command::Wizard(WizardCommand::Jump(place, 1 + self.below(4) as i32)));
        }
        table = table.options("nonumber_pad");
        for option in [
            "terse",
            "flush",
            "jump",
            "askme",
            "step",
            "more",
            "passgo",
            "number_pad",
            "ibmgraphics",
            "screen_reader",
            "inven=o",
            "inven=s",
            "nopickup",
            "overlay",
        ] {
            table = table.options(if self.below(8) == 0 { option } else { "" });
        }
        let twin = table.board.game.clone();
        let context =
            self.pick(&[SCRIPT, TERMINAL, TERMINAL, HostContext { restricted: true, ..TERMINAL }]);
        (table.options(&format!("theme={}", self.pick(Theme::NAMES))).context(context).sit(), twin)
    }

    fn play(&mut self, seat: &mut Seat, twin: &mut Game) {
        seat.app.handle(self.input());
        for _ in 0..self.pick(&[0, 3, 100]) {
            if seat.app.wake_in().is_some() {
                seat.app.tick();
            }
        }
        let commands = seat.take_commands();
        if !commands.is_empty() {
            assert_eq!(seat.app.game().check_invariants(), Ok(()), "after {commands:?}");
        }
        for command in commands {
            _ = twin.step(command);
        }
        for request in seat.app.take_requests() {
            match request {
                Request::ShowScores => seat.app.show_scores(only(vec![scores(), scores()])),
                Request::ListGames(_) | Request::Delete(_) => {
                    let long = "勇".repeat(60);
                    let game = SavedGame { id: "a".into(), summary: long.clone(), details: long };
                    seat.app.show_games(vec![game], 1);
                }
                Request::Export(path) => seat.app.warn(&path),
                _ => {}
            }
        }
        if self.below(150) == 0 {
            self.resize(seat);
        }
        if self.below(40) == 0 {
            let (buffer, cursor) = seat.draw();
            assert!(cursor.is_none_or(|at| buffer.area.contains(at)));
            assert!(!buffer.content.iter().any(|cell| cell.symbol().contains(char::is_control)));
        }
    }
}

fn survives(variant: Variant) {
    let mut monkey = Monkey::new(variant as u64);
    let mut inputs = 0;
    let mut turns = 0;
    let mut deepest = 0;
    for number in 0.. {
        let (mut seat, mut twin) = monkey.sit(variant, number);
        let mut left = INPUTS_A_GAME;
        while left > 0 {
            monkey.play(&mut seat, &mut twin);
            inputs += 1;
            left = if seat.view().ending().is_some() { (left - 1).min(30) } else { left - 1 };
        }
        let told =
            |game: &Game| morgue(game, seat.app.settings(), seat.app.history(), Default::default());
        assert_eq!(told(&twin), told(seat.app.game()), "the journal gives another game");
        turns += seat.turn();
        deepest = deepest.max(seat.view().max_depth());
        if inputs >= INPUTS_EACH {
            break;
        }
    }
    println!("{variant}: {inputs} inputs, {turns} turns, down to level {deepest}");
    assert!(
        turns > 20_000 && deepest >= 26,
        "only {turns} turns were played, down to level {deepest}"
    );
}

#[test]
fn rogue_3_6() {
    survives(Variant::Rogue36);
}

#[test]
fn rogue_5_2() {
    survives(Variant::Rogue52);
}

#[test]
fn rogue_5_3() {
    survives(Variant::Rogue53);
}

#[test]
fn rogue_5_4() {
    survives(Variant::Rogue54);
}

#[test]
fn advanced() {
    survives(Variant::Advanced);
}

#[test]
fn hack() {
    survives(Variant::Hack);
}
