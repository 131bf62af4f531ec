//! The numbering of actions. It is published, so new verbs go at the end.

use std::fmt;
use std::sync::LazyLock;

use yendor_engine::rules::{Extra, Ruleset};
use yendor_engine::{Direction, HEIGHT, WIDTH};

/// How many actions the small set has. They are the first of the table.
pub const MOVES: usize = Verb::Ascend.first();

const LETTERS: usize = 26;
const WAYS: usize = 8;

/// The published place of a direction among the actions of one verb, and its name.
const fn published(direction: Direction) -> (usize, &'static str) {
    match direction {
        Direction::North => (0, "north"),
        Direction::NorthEast => (1, "northeast"),
        Direction::East => (2, "east"),
        Direction::SouthEast => (3, "southeast"),
        Direction::South => (4, "south"),
        Direction::SouthWest => (5, "southwest"),
        Direction::West => (6, "west"),
        Direction::NorthWest => (7, "northwest"),
    }
}

/// What follows a verb.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Takes {
    Nothing,
    Way,
    Letter,
    LetterAndWay,
    LetterAndMaybeWay,
    /// The longest menu is that of the map's cells.
    Choice,
}

impl Takes {
    /// How many actions go with each letter.
    const fn ways(self) -> usize {
        match self {
            Self::Way | Self::LetterAndWay => WAYS,
            Self::LetterAndMaybeWay => WAYS + 1,
            Self::Nothing | Self::Letter | Self::Choice => 1,
        }
    }

    const fn has_letter(self) -> bool {
        matches!(self, Self::Letter | Self::LetterAndWay | Self::LetterAndMaybeWay)
    }

    const fn count(self) -> usize {
        match self {
            Self::Choice => (WIDTH * HEIGHT) as usize,
            _ if self.has_letter() => LETTERS * self.ways(),
            _ => self.ways(),
        }
    }
}

macro_rules! verbs {
    ($($verb:ident $name:literal $takes:ident,)*) => {
        /// What an action does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $(#[doc = concat!("`", $name, "`.")] $verb,)* }

        const VERBS: &[(Verb, &str, Takes)] = &[$((Verb::$verb, $name, Takes::$takes),)*];
    };
}

verbs! {
    Move "move" Way,
    Search "search" Nothing,
    Descend "descend" Nothing,

    Ascend "ascend" Nothing,
    Rest "rest" Nothing,
    Glance "glance" Nothing,
    PickUp "pick_up" Nothing,
    Decline "decline" Nothing,
    StepOver "step_over" Way,
    Run "run" Way,
    Fight "fight" Way,
    Quaff "quaff" Letter,
    Read "read" Letter,
    Eat "eat" Letter,
    Wield "wield" Letter,
    Wear "wear" Letter,
    Remove "remove" Letter,
    Drop "drop" Letter,
    Throw "throw" LetterAndWay,
    Zap "zap" LetterAndMaybeWay,
    Answer "answer" Letter,

    Confirm "confirm" Nothing,
    RestartPuzzle "restart_puzzle" Nothing,
    Open "open" Way,
    Close "close" Way,
    Kick "kick" Way,
    PickUpOne "pick_up_one" Letter,
    EatHere "eat_here" Letter,
    Apply "apply" LetterAndMaybeWay,

    BuyKit "buy_kit" Nothing,
    Buy "buy" Nothing,
    Quote "quote" Nothing,
    CountGold "count_gold" Nothing,
    SenseGold "sense_gold" Nothing,
    SetTrap "set_trap" Nothing,
    AutopickupOn "autopickup_on" Nothing,
    AutopickupOff "autopickup_off" Nothing,
    Steal "steal" Way,
    TurnUndead "turn_undead" Way,
    Use "use" Letter,
    Dip "dip" Letter,
    Sell "sell" Letter,
    Appraise "appraise" Letter,
    PutIn "put_in" Letter,
    TakeOut "take_out" Letter,
    Consume "consume" Letter,
    Cast "cast" LetterAndMaybeWay,
    Pray "pray" LetterAndMaybeWay,
    Chant "chant" LetterAndMaybeWay,
    Choose "choose" Choice,
}

/// The number of each verb's first action, and then the number of all actions.
const FIRSTS: [usize; VERBS.len() + 1] = {
    let mut firsts = [0; VERBS.len() + 1];
    let mut verb = 0;
    while verb < VERBS.len() {
        firsts[verb + 1] = firsts[verb] + VERBS[verb].2.count();
        verb += 1;
    }
    firsts
};

/// Every action, in the order of their numbers.
pub static ACTIONS: LazyLock<Vec<Action>> =
    LazyLock::new(|| VERBS.iter().flat_map(|&(verb, ..)| verb.actions()).collect());

/// How many actions these rules need. They are the first of the table.
pub fn count_under(rules: &Ruleset) -> usize {
    if rules.classes.is_some() {
        ACTIONS.len()
    } else if rules.hero.extras.contains(Extra::DoorsAndTools) {
        Verb::BuyKit.first()
    } else {
        Verb::Confirm.first()
    }
}

impl Verb {
    /// Its name in Python.
    pub const fn name(self) -> &'static str {
        VERBS[self as usize].1
    }

    const fn takes(self) -> Takes {
        VERBS[self as usize].2
    }

    const fn first(self) -> usize {
        FIRSTS[self as usize]
    }

    pub(super) fn actions(self) -> impl Iterator<Item = Action> {
        let takes = self.takes();
        (0..takes.count()).map(move |place| Action {
            verb: self,
            letter: if takes.has_letter() { ('a'..='z').nth(place / takes.ways()) } else { None },
            direction: if takes.ways() > 1 {
                Direction::ALL.into_iter().find(|&way| published(way).0 == place % takes.ways())
            } else {
                None
            },
            choice: (takes == Takes::Choice).then_some(place as u16),
        })
    }

    /// The action that is this verb alone.
    pub const fn alone(self) -> Action {
        Action { verb: self, letter: None, direction: None, choice: None }
    }

    /// This verb with a letter.
    pub const fn on(self, letter: char) -> Action {
        Action { letter: Some(letter), ..self.alone() }
    }

    /// This verb with a direction.
    pub const fn toward(self, direction: Direction) -> Action {
        self.alone().aimed(Some(direction))
    }

    /// This verb with an entry of a menu.
    pub const fn entry(self, choice: usize) -> Action {
        Action { choice: Some(choice as u16), ..self.alone() }
    }
}

/// One whole command, as an agent names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// What it does.
    pub verb: Verb,
    /// A pack letter, or a letter of a list.
    pub letter: Option<char>,
    /// Which way.
    pub direction: Option<Direction>,
    /// An entry of the open question's menu, from 0.
    pub choice: Option<u16>,
}

impl Action {
    /// The same with a direction, or without one.
    #[must_use]
    pub const fn aimed(self, direction: Option<Direction>) -> Self {
        Self { direction, ..self }
    }

    /// Its place in [`ACTIONS`], if it has one.
    pub fn number(self) -> Option<usize> {
        let ways = self.verb.takes().ways();
        let letter = self.letter.map_or(Some(0), |it| (it as usize).checked_sub('a' as usize))?;
        let way = self.direction.map_or(ways - 1, |direction| published(direction).0);
        let number =
            self.verb.first() + letter * ways + way + usize::from(self.choice.unwrap_or(0));
        (ACTIONS.get(number) == Some(&self)).then_some(number)
    }

    /// The name of its direction.
    pub fn way_name(self) -> Option<&'static str> {
        self.direction.map(|direction| published(direction).1)
    }
}

/// As `zap c east`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        if let Some(letter) = self.letter {
            write!(f, " {letter}")?;
        }
        if let Some(way) = self.way_name() {
            write!(f, " {way}")?;
        }
        if let Some(choice) = self.choice {
            write!(f, " {choice}")?;
        }
        Ok(())
    }
}
