//! Wizard mode.

use yendor_engine::rules::{ItemClass, KindId, Place as Level, Terrain};
use yendor_engine::{Command, ItemView, Pos, Quality, Refusal, Tile, WizardCommand};
use yendor_variants::interface::Cheat;

use super::App;
use super::state::{Choice, Entry, Menu, MenuKind, Mode, Prompt};
use crate::draw::Place;
use crate::pages::{kind_key, kind_odds};
use crate::style::{Ink, Spot};

impl App {
    pub(super) fn toggle_wizard(&mut self) {
        if self.game.view().is_wizard() {
            self.give(Command::SetWizard(false));
        } else if self.context.restricted {
            self.say("Wizard mode is not allowed here.");
        } else {
            self.mode = Mode::Prompt(Prompt::BecomeWizard);
        }
    }

    pub(super) fn cheat(&mut self, cheat: Cheat, item: Option<char>) {
        let view = self.game.view();
        if !view.is_wizard() || self.context.restricted {
            return self.refuse(Refusal::NotWizard);
        }
        let command = match (cheat, item) {
            (Cheat::Down, _) => WizardCommand::Down,
            (Cheat::Up, _) => WizardCommand::Up,
            (Cheat::UpOrRebuild, _) => WizardCommand::UpOrRebuild,
            (Cheat::Teleport, _) => WizardCommand::Teleport,
            (Cheat::ToggleDetection, _) => WizardCommand::ToggleDetection,
            (Cheat::GlimpseMonsters, _) => WizardCommand::GlimpseMonsters,
            (Cheat::Chart, _) => WizardCommand::Chart { secrets: false },
            (Cheat::ChartWithSecrets, _) => WizardCommand::Chart { secrets: true },
            (Cheat::ShowMap, _) => WizardCommand::ShowMap,
            (Cheat::ListItems, _) => WizardCommand::ListItems,
            (Cheat::ShowFood, _) => WizardCommand::ShowFood,
            (Cheat::SendWanderer, _) => WizardCommand::SendWanderer,
            (Cheat::ShowCounts, _) => WizardCommand::ShowCounts,
            (Cheat::Jump, _) => return self.ask_level(),
            (Cheat::CreateAny, _) => {
                self.mode = Mode::Prompt(Prompt::CreateAny);
                return;
            }
            (Cheat::Outfit, _) => WizardCommand::Outfit,
            (Cheat::Identify, Some(item)) => WizardCommand::Identify(item),
            (Cheat::Recharge, Some(item)) => WizardCommand::Recharge(item),
            (Cheat::Identify | Cheat::Recharge, None) => return,
            (Cheat::ListKinds, _) => {
                self.mode = Mode::Prompt(Prompt::OddsOfClass);
                return;
            }
            (Cheat::Create, _) => {
                self.mode = Mode::Prompt(Prompt::CreateClass);
                return;
            }
            (Cheat::ShowPosition, _) => {
                return self.say(format!(
                    "You are in row {}, column {}.",
                    view.hero_at().y(),
                    view.hero_at().x()
                ));
            }
            (Cheat::ShowSlots, _) => {
                return self.say(format!("Your pack has {} slots in use.", view.slots_used()));
            }
        };
        self.give(Command::Wizard(command));
    }

    pub(super) fn wizard_answer(&mut self, prompt: Prompt, typed: Option<char>) {
        let rules = self.game.view().rules();
        let class = typed.and_then(|glyph| self.interface().glyphs.class(glyph));
        match (prompt, class, typed) {
            (Prompt::CreateAny, _, Some('m')) => {
                let entries = rules.monsters.species.iter().map(|species| {
                    let create = WizardCommand::CreateMonster(species.name.into());
                    Entry::new(None, species.name, Choice::Command(Command::Wizard(create)))
                });
                self.offer_filtered("Which monster?", entries.collect());
            }
            (Prompt::CreateAny, ..) => self.wizard_answer(Prompt::CreateClass, typed),
            (Prompt::OddsOfClass, Some(class), _) => {
                self.present("Chances", kind_odds(rules, class))
            }
            (Prompt::CreateClass, Some(ItemClass::Gold), _) if rules.wizard.handles_gold => {
                self.ask_gold()
            }
            (Prompt::CreateClass, Some(ItemClass::Amulet), _) if rules.items.amulets.len() == 1 => {
                self.create_kind(KindId::AMULET)
            }
            (Prompt::CreateClass, Some(class), _) if class != ItemClass::Gold => {
                let kinds = rules.items.all(class);
                let entries = kinds.map(|(id, kind)| {
                    Entry::new(kind_key(id.index()).map(Into::into), kind.name, Choice::Create(id))
                });
                self.mode = Mode::Menu(Menu::new(
                    "Which kind?",
                    entries.collect(),
                    Place::TopRight(1),
                    MenuKind::Strict,
                ));
            }
            (Prompt::CreateQuality(class, kind), _, Some('+')) => {
                self.create(class, kind, Quality::Blessed)
            }
            (Prompt::CreateQuality(class, kind), _, Some('-')) => {
                self.create(class, kind, Quality::Cursed)
            }
            (Prompt::CreateQuality(class, kind), _, Some('n')) => {
                self.create(class, kind, Quality::Plain)
            }
            _ => self.refuse_cheat(),
        }
    }

    pub(super) fn create_kind(&mut self, id: KindId) {
        let kind = self.game.view().rules().kind(id);
        if kind.quality.graded
            || kind.quality.cursed_odds + kind.quality.blessed_odds > 0
            || matches!(id.class(), ItemClass::Weapon | ItemClass::Armor)
        {
            self.mode = Mode::Prompt(Prompt::CreateQuality(id.class(), kind.name));
        } else {
            self.create(id.class(), kind.name, Quality::Plain);
        }
    }

    fn create(&mut self, class: ItemClass, kind: &str, quality: Quality) {
        self.give(Command::Wizard(WizardCommand::Create { class, kind: kind.into(), quality }));
    }

    pub(super) fn create_gold(&mut self, amount: &str) {
        match amount.parse() {
            Ok(amount) => self.give(Command::Wizard(WizardCommand::CreateGold(amount))),
            Err(_) => self.refuse_cheat(),
        }
    }

    pub(super) fn jump(&mut self, number: &str) {
        let places = match self.game.view().site() {
            Some(_) => [Level::Chambers, Level::Caves, Level::Puzzle],
            None => [Level::Dungeon, Level::Post, Level::Maze],
        };
        let (place, depth) = match number.parse() {
            Ok(depth @ 1..100) => (places[0], depth),
            Ok(number @ 100..200) => (places[1], number - 99),
            Ok(number @ 200..) => (places[2], number - 199),
            _ => return self.refuse_cheat(),
        };
        self.give(Command::Wizard(WizardCommand::Jump(place, depth)));
    }

    pub(super) fn refuse_cheat(&mut self) {
        self.refuse(Refusal::Impossible);
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.repeat = None;
        if let Some(words) = self.voice().refusal(refusal) {
            self.say(words);
        }
    }

    pub(super) fn show_true_map(&mut self, cells: &[(Pos, Tile, bool)]) {
        let spots = self.voice().spots();
        let spot = |&(at, tile, secret): &(Pos, Tile, bool)| {
            let spot = spots.drawn(tile.drawn());
            let glyph = if tile.terrain == Terrain::Door { spots.glyphs.secret_door } else { None };
            (at, if secret { Spot::new(glyph.unwrap_or(spot.glyph), Ink::Sensed) } else { spot })
        };
        self.mode = Mode::Glimpse(cells.iter().map(spot).collect());
        self.say("This is the level as it truly is.");
    }

    pub(super) fn list_floor_items(&mut self, items: &[ItemView]) {
        if items.is_empty() {
            return self.say("Nothing lies on this level.");
        }
        self.present(
            "On the floor",
            items.iter().map(|item| self.voice().item_row(item)).collect(),
        );
    }
}
