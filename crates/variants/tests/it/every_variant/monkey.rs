//! A player who gives commands of every sort at random, nonsense too.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_engine::rules::MagicSchool;

use super::*;

pub struct Monkey {
    dice: Pcg32,
    cheats: bool,
    class: Option<&'static Class>,
}

/// A game for a monkey. An even seed gives an ordinary one. An odd seed gives a wizard's, at any
/// depth down to 32 or the bottom, with a hero tough enough to meet much of what is there.
pub fn start(rules: &'static Ruleset, seed: u64) -> (Board, Monkey) {
    let mut monkey = Monkey::new(rules, seed);
    if !monkey.cheats {
        return (Game::new(rules, Setup::new(seed)).into(), monkey);
    }
    if let Some(class) = monkey.class {
        let mut b = Board::from(Game::new(rules, Setup::new(seed).wizard(true).class(class.name)));
        b.wizard(if monkey.flip() { WizardCommand::SuperWizard } else { WizardCommand::Outfit });
        b.with_hp(STURDY, STURDY).wizard(WizardCommand::Down).wizard(monkey.jump());
        return (b, monkey);
    }
    let mut b = descent(rules, seed).take(1 + monkey.below(32)).last().unwrap();
    if rules.geography().is_some() && monkey.flip() {
        b.wizard(monkey.side_trip());
    }
    b.with_hp(1500, 1500).wizard(WizardCommand::ToggleDetection);
    (b, monkey)
}

impl Monkey {
    /// An odd seed gives one who cheats.
    pub fn new(rules: &Ruleset, seed: u64) -> Self {
        Self {
            dice: Pcg32::seed_from_u64(seed),
            cheats: seed % 2 == 1,
            class: class_for(rules, seed),
        }
    }

    fn below(&mut self, n: usize) -> usize {
        self.dice.next_u32() as usize % n
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    /// The value, but for one time in `n`.
    fn mostly<T>(&mut self, n: usize, value: T) -> Option<T> {
        (self.below(n) > 0).then_some(value)
    }

    /// Mostly an item of this class, sometimes any item, and now and then no item at all.
    fn letter(&mut self, view: View<'_>, class: Option<ItemClass>) -> char {
        let class = class.and_then(|class| self.mostly(6, class));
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
        match aimed {
            Some(aimed) if self.flip() => aimed,
            _ => self.pick(&Direction::ALL),
        }
    }

    /// One of the first keys of a menu.
    fn key(&mut self, among: usize) -> char {
        (b'a' + self.below(among) as u8).into()
    }

    fn cell(&mut self, view: View<'_>) -> Pos {
        let anywhere = Pos::new(self.below(90) as i32 - 5, self.below(30) as i32 - 3);
        match view.monsters().next() {
            Some(monster) if self.flip() => monster.at,
            _ => anywhere,
        }
    }

    /// Mostly the name of a species, and as often a unique as not.
    fn species(&mut self, view: View<'_>) -> String {
        let all = view.rules().monsters.species;
        match self.below(30) {
            0 => self.text(),
            1..4 => all[all.len() - 1].name.to_owned(),
            4..12 => self.pick(&all[all.len() * 3 / 4..]).name.to_owned(),
            _ => self.pick(all).name.to_owned(),
        }
    }

    fn kind(&mut self, view: View<'_>) -> (ItemClass, String) {
        let common = self.pick(&[Potion, Scroll, Stick]);
        let rare = self.pick(&[Food, Weapon, Armor, Ring, Ring, Ring, Amulet, Gold]);
        let exotic = match self.class {
            Some(_) => self.pick(&[Misc, Misc, Artifact]),
            None if view.site().is_some() => self.pick(&[Tool, Tool, Tool, Food, Gem]),
            None => rare,
        };
        let class = self.pick(&[common, common, common, common, rare, exotic]);
        match view.rules().items.kinds(class) {
            kinds if kinds.is_empty() || self.below(30) == 0 => (class, self.text()),
            kinds => (class, self.pick(kinds).name.to_owned()),
        }
    }

    /// An answer of the sort that a question wants, though not always one that will do.
    fn answer(&mut self, view: View<'_>, question: Question) -> Command {
        if self.below(8) == 0 {
            return Answer(None);
        }
        match question {
            Question::Character => match view.rules().classes.zip(self.class) {
                Some((all, class)) if self.flip() => {
                    Begin { class: class.name.into(), scores: all.suggest(class) }
                }
                _ => Begin { class: self.text(), scores: [self.below(256) as u8; 6] },
            },
            Question::TrapKind => Answer(Some((b'0' + self.below(11) as u8).into())),
            Question::Destination => AnswerCell(self.cell(view)),
            Question::Consultation => Answer(Some(self.key(3))),
            Question::Wares => Answer(Some(self.key(12))),
            Question::Power => {
                let key = self.key(14);
                Answer(Some(if self.flip() { key } else { '1' }))
            }
            Question::Species => AnswerSpecies(self.species(view)),
            Question::Wish => {
                let (class, kind) = self.kind(view);
                AnswerKind(class, kind)
            }
            Question::Container(class) => {
                use yendor_engine::ContainerCommand::{Consume, PutIn, TakeOut};
                let outside = self.letter(view, Some(class));
                let inside = self.key(3);
                Container(self.pick(&[PutIn(outside), TakeOut(inside), Consume(inside)]))
            }
            Question::Identify { .. }
            | Question::Genocide
            | Question::Overloaded
            | Question::Item(_) => Answer(Some(self.letter(view, None))),
        }
    }

    /// The commands that come with classes. The other games must refuse them.
    fn skill(&mut self, view: View<'_>) -> Command {
        let direction = self.direction(view);
        let item = self.letter(view, None);
        match self.below(24) {
            0..3 => self.toward_stairs(view),
            3 => self.pick(&[Quote, Buy, Buy, BuyKit]),
            4 => self.pick(&[Appraise(item), Sell(item)]),
            5 => self.pick(&[CountGold, SenseGold, SetTrap, SetTrap]),
            6 => TurnUndead(direction),
            7 => Steal(direction),
            8 => Remove(item),
            9 => Wear(self.letter(view, Some(Misc))),
            10 => PickUpOne(self.pick(&[0, 0, 1, 2, u16::MAX])),
            11 => SetAutoPickup(self.below(4) > 0),
            12 => Mark { item, name: self.text() },
            13 => NameMonster { at: self.cell(view), name: self.text() },
            14 => Dip(item),
            15..18 => {
                let class = self.pick(&[Misc, Misc, Artifact, Potion]);
                Use(self.letter(view, Some(class)))
            }
            18 => Zap { item: self.letter(view, Some(Artifact)), direction: Some(direction) },
            19..23 => {
                let schools = MagicSchool::ALL;
                let known = schools.into_iter().find(|&school| view.repertoire(school).is_ok());
                let school = match known {
                    Some(known) if self.below(4) > 0 => known,
                    _ => self.pick(&schools),
                };
                let direction = self.mostly(8, direction);
                Invoke { school, entry: self.key(27), direction }
            }
            _ => {
                use Question::{Character, Container, Destination, Species, Wish};
                let question =
                    self.pick(&[Character, Destination, Species, Wish, Container(Potion)]);
                self.answer(view, question)
            }
        }
    }

    /// The commands that come with a dungeon that lasts. The other games must refuse them.
    fn handiwork(&mut self, view: View<'_>) -> Command {
        let barred = |&way: &Direction| {
            let tile = view.tile(view.hero_at().step(way));
            tile.boulder || tile.terrain.is_shut() || tile.terrain == Terrain::OpenDoor
        };
        let direction = match Direction::ALL.into_iter().find(barred) {
            Some(barred) if self.below(4) > 0 => barred,
            _ => self.direction(view),
        };
        match self.below(16) {
            0 => Open(direction),
            1 => Close(direction),
            2 | 3 => Kick(direction),
            4..7 => {
                let direction = self.mostly(6, direction);
                Apply { item: self.letter(view, Some(Tool)), direction }
            }
            7 => EatHere(self.pick(&[0, 0, 1, u16::MAX])),
            8 => self.pick(&[RestartPuzzle, Confirm(RestartPuzzle.into())]),
            9 => Confirm(self.handiwork(view).into()),
            10 => Confirm(Move(direction).into()),
            11 => Confirm(self.common_command(view).into()),
            12 if self.below(8) == 0 => Wizard(self.side_trip()),
            _ => self.toward_stairs(view),
        }
    }

    fn side_trip(&mut self) -> WizardCommand {
        use Place::*;
        let places = [Caves, Puzzle, Puzzle, Oracle, GreatHall, Camp, Galleries, Island, Dungeon];
        WizardCommand::Jump(self.pick(&places), self.below(7) as i32 - 1)
    }

    /// Without this he would seldom leave the starting post.
    fn toward_stairs(&mut self, view: View<'_>) -> Command {
        let here = view.hero_at();
        match Rect::MAP.cells().find(|&at| view.tile(at).fixture.is_some_and(Fixture::is_stairs)) {
            Some(stairs) if stairs == here => self.pick(&[Descend, Descend, Ascend]),
            Some(stairs) => {
                let gap = |&way: &Direction| here.step(way).squared_distance(stairs);
                Move(Direction::ALL.into_iter().min_by_key(gap).unwrap())
            }
            None => Search,
        }
    }

    fn jump(&mut self) -> WizardCommand {
        let depth = self.below(60) as i32 - 1;
        let place = self.pick(&[Place::Dungeon, Place::Dungeon, Place::Maze, Place::Post]);
        if self.below(5) == 0 {
            WizardCommand::Jump(Place::Outdoors, 0)
        } else {
            WizardCommand::Jump(place, depth)
        }
    }

    pub fn command(&mut self, view: View<'_>) -> Command {
        match view.question() {
            Some(question) if self.below(4) > 0 => self.answer(view, question),
            _ if view.place() == Place::Post && self.flip() => self.toward_stairs(view),
            _ if self.below(if self.class.is_some() { 4 } else { 40 }) == 0 => self.skill(view),
            _ if self.below(if view.site().is_some() { 4 } else { 40 }) == 0 => {
                self.handiwork(view)
            }
            _ => self.common_command(view),
        }
    }

    fn common_command(&mut self, view: View<'_>) -> Command {
        let direction = self.direction(view);
        let finger = self.pick(&[None, None, Some(0), Some(1), Some(2), Some(255)]);
        match self.below(48) {
            0..10 => Move(direction),
            10..16 => Run { direction, careful: self.flip(), follow_bends: self.flip() },
            16 => StepOver(direction),
            17 => Fight { direction, to_the_death: self.flip() },
            18..21 => self.pick(&[Rest, Search, Glance, PickUp, Descend, Ascend, Answer(None)]),
            21..24 => Quaff(self.letter(view, Some(Potion))),
            24..27 => Read(self.letter(view, Some(Scroll))),
            27..30 => {
                let direction = self.mostly(8, direction);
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
        let letter = self.letter(view, Some(Stick));
        let secrets = self.flip();
        match self.below(if self.class.is_some() { 17 } else { 14 }) {
            12 => match self.below(4) {
                0 => self.jump(),
                _ => self.pick(&[SendWanderer, SendWanderer, ShowCounts, SuperWizard]),
            },
            13.. => CreateMonster(self.species(view)),
            0 => self.pick(&[Down, Down, Up, UpOrRebuild]),
            1 | 2 => Teleport,
            3 => {
                self.pick(&[ToggleDetection, GlimpseMonsters, ShowMap, ListItems, ShowFood, Outfit])
            }
            4 => self.pick(&[Identify(letter), Recharge(letter), Chart { secrets }]),
            5 if self.flip() => CreateGold(self.pick(&[i32::MIN, 0, 77, i32::MAX])),
            _ => {
                let (class, kind) = self.kind(view);
                let quality = self.pick(&[Quality::Cursed, Quality::Plain, Quality::Blessed]);
                Create { class, kind, quality }
            }
        }
    }
}
