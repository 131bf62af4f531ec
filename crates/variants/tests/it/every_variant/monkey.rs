//! A player who gives commands of every sort at random, nonsense too.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

pub struct Monkey {
    dice: Pcg32,
    cheats: bool,
}

/// A game for a monkey. An even seed gives an ordinary one. An odd seed gives a wizard's, at any
/// depth down to 32, with a hero tough enough to meet much of what is there.
pub fn start(rules: &'static Ruleset, seed: u64) -> (Board, Monkey) {
    let mut monkey = Monkey { dice: Pcg32::seed_from_u64(seed), cheats: seed % 2 == 1 };
    if !monkey.cheats {
        return (Game::new(rules, Setup::new(seed)).into(), monkey);
    }
    let mut b = descent(rules, seed).nth(monkey.below(32)).unwrap();
    b.with_hp(1500, 1500).wizard(WizardCommand::ToggleDetection);
    (b, monkey)
}

impl Monkey {
    fn below(&mut self, n: usize) -> usize {
        self.dice.next_u32() as usize % n
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    /// Mostly an item of this class, sometimes any item, and now and then no item at all.
    fn letter(&mut self, view: View<'_>, class: Option<ItemClass>) -> char {
        let class = class.filter(|_| self.below(6) > 0);
        let fitting = view.pack().filter(|item| class.is_none_or(|class| item.class == class));
        let letters: Vec<_> = fitting.filter_map(|item| item.letter).collect();
        if letters.is_empty() || self.below(12) == 0 {
            return self.pick(&['a', 'w', 'z', 'B', 'F', '?', '\0', '勇']);
        }
        self.pick(&letters)
    }

    fn text(&mut self) -> String {
        self.pick(&["", "x", "%s\n\u{1b}[2J", "Zoë勇者🐉"]).repeat(self.pick(&[1, 1, 40]))
    }

    /// Towards a monster in line, more often than chance would have it.
    fn direction(&mut self, view: View<'_>) -> Direction {
        let aimed = view.monsters().find_map(|monster| view.hero_at().line_to(monster.at));
        aimed.filter(|_| self.flip()).unwrap_or_else(|| self.pick(&Direction::ALL))
    }

    pub fn command(&mut self, view: View<'_>) -> Command {
        let direction = self.direction(view);
        let finger = self.pick(&[None, None, Some(0), Some(1), Some(2), Some(255)]);
        match self.below(48) {
            _ if view.question().is_some() && self.below(4) > 0 => {
                Answer(Some(self.letter(view, None)).filter(|_| self.below(8) > 0))
            }
            0..10 => Move(direction),
            10..16 => Run { direction, careful: self.flip(), follow_bends: self.flip() },
            16 => StepOver(direction),
            17 => Fight { direction, to_the_death: self.flip() },
            18..21 => self.pick(&[Rest, Search, Glance, PickUp, Descend, Ascend, Answer(None)]),
            21..24 => Quaff(self.letter(view, Some(Potion))),
            24..27 => Read(self.letter(view, Some(Scroll))),
            27..30 => {
                let direction = Some(direction).filter(|_| self.below(8) > 0);
                Zap { item: self.letter(view, Some(Stick)), direction }
            }
            30 => Eat(self.letter(view, Some(Food))),
            31 => Wield(self.letter(view, None)),
            32 => Wear(self.letter(view, Some(Armor))),
            33 => self.pick(&[TakeOff, RemoveRing(finger)]),
            34 => PutOn { item: self.letter(view, Some(Ring)), finger },
            35 => Drop(self.letter(view, None)),
            36 | 37 => Throw { item: self.letter(view, None), direction },
            38 => Call { item: self.letter(view, None), name: self.text() },
            39 => {
                let seen = view.item(self.letter(view, None)).and_then(|item| item.appearance);
                let appearance = seen.map_or_else(|| self.text(), |seen| seen.words().to_owned());
                Nickname {
                    class: self.pick(&[Potion, Scroll, Gold]),
                    appearance,
                    name: self.text(),
                }
            }
            40 if self.below(200) == 0 => Quit,
            40 => SetWizard(self.cheats && self.below(8) > 0),
            _ => Wizard(self.cheat(view)),
        }
    }

    fn cheat(&mut self, view: View<'_>) -> WizardCommand {
        use WizardCommand::*;
        let (letter, secrets) = (self.letter(view, Some(Stick)), self.flip());
        match self.below(12) {
            0 => self.pick(&[Down, Down, Up, UpOrRebuild]),
            1 | 2 => Teleport,
            3 => {
                self.pick(&[ToggleDetection, GlimpseMonsters, ShowMap, ListItems, ShowFood, Outfit])
            }
            4 => self.pick(&[Identify(letter), Recharge(letter), Chart { secrets }]),
            5 if self.flip() => CreateGold(self.pick(&[i32::MIN, 0, 77, i32::MAX])),
            _ => {
                let common = self.pick(&[Potion, Scroll, Stick]);
                let rare = self.pick(&[Food, Weapon, Armor, Ring, Ring, Ring, Amulet, Gold]);
                let class = self.pick(&[common, common, rare]);
                let kind = self.pick(view.rules().items.kinds(class)).name.to_owned();
                let kind = if self.below(30) == 0 { self.text() } else { kind };
                let quality = self.pick(&[Quality::Cursed, Quality::Plain, Quality::Blessed]);
                Create { class, kind, quality }
            }
        }
    }
}
