//! The numbering of actions. It is published, so new verbs go at the end.

use std::fmt;
use std::sync::LazyLock;

use yendor_engine::Verb::*;
use yendor_engine::rules::{Extra, MagicSchool, Ruleset};
use yendor_engine::{Args, Direction, HEIGHT, Pos, Verb, WIDTH};

use ActionKind::{Choose, Confirm, Do};

/// How many actions the small set has: the moves, search and descend.
pub const MOVES: usize = WAYS + 2;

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
pub enum Takes {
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

    /// The place of these among the actions of one verb, unless the letter is none of `a` to `z`.
    #[inline]
    pub fn place(self, Args { letter, direction }: Args) -> Option<usize> {
        let letter = letter.map_or(Some(0), |it| (it as usize).checked_sub('a' as usize))?;
        let way = direction.map_or(self.ways() - 1, |direction| published(direction).0);
        (letter < LETTERS).then_some(letter * self.ways() + way)
    }
}

/// What an action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// A verb of the game's.
    Do(Verb),
    /// Insists on the action that has just been held back.
    Confirm,
    /// Answers with an entry of the open question's menu.
    Choose,
}

/// The rows are a `match` too, so a new verb does not compile until it has its numbers.
macro_rules! publish {
    ($($kind:ident $(($($verb:tt)+))? $name:literal $takes:ident,)*) => {
        const KINDS: &[ActionKind] = &[$($kind $(($($verb)+))?,)*];

        const fn row(kind: ActionKind) -> (&'static str, Takes) {
            match kind { $($kind $(($($verb)+))? => ($name, Takes::$takes),)* }
        }
    };
}

publish! {
    Do(Move) "move" Way,
    Do(Search) "search" Nothing,
    Do(Descend) "descend" Nothing,

    Do(Ascend) "ascend" Nothing,
    Do(Rest) "rest" Nothing,
    Do(Glance) "glance" Nothing,
    Do(PickUp) "pick_up" Nothing,
    Do(Decline) "decline" Nothing,
    Do(StepOver) "step_over" Way,
    Do(Run) "run" Way,
    Do(Fight) "fight" Way,
    Do(Quaff) "quaff" Letter,
    Do(Read) "read" Letter,
    Do(Eat) "eat" Letter,
    Do(Wield) "wield" Letter,
    Do(Wear) "wear" Letter,
    Do(Remove) "remove" Letter,
    Do(Drop) "drop" Letter,
    Do(Throw) "throw" LetterAndWay,
    Do(Zap) "zap" LetterAndMaybeWay,
    Do(Answer) "answer" Letter,

    Confirm "confirm" Nothing,
    Do(RestartPuzzle) "restart_puzzle" Nothing,
    Do(Open) "open" Way,
    Do(Close) "close" Way,
    Do(Kick) "kick" Way,
    Do(PickUpOne) "pick_up_one" Letter,
    Do(EatHere) "eat_here" Letter,
    Do(Apply) "apply" LetterAndMaybeWay,

    Do(BuyKit) "buy_kit" Nothing,
    Do(Buy) "buy" Nothing,
    Do(Quote) "quote" Nothing,
    Do(CountGold) "count_gold" Nothing,
    Do(SenseGold) "sense_gold" Nothing,
    Do(SetTrap) "set_trap" Nothing,
    Do(SetAutoPickup(true)) "autopickup_on" Nothing,
    Do(SetAutoPickup(false)) "autopickup_off" Nothing,
    Do(Steal) "steal" Way,
    Do(TurnUndead) "turn_undead" Way,
    Do(Use) "use" Letter,
    Do(Dip) "dip" Letter,
    Do(Sell) "sell" Letter,
    Do(Appraise) "appraise" Letter,
    Do(PutIn) "put_in" Letter,
    Do(TakeOut) "take_out" Letter,
    Do(Consume) "consume" Letter,
    Do(Invoke(MagicSchool::Spell)) "cast" LetterAndMaybeWay,
    Do(Invoke(MagicSchool::Prayer)) "pray" LetterAndMaybeWay,
    Do(Invoke(MagicSchool::Chant)) "chant" LetterAndMaybeWay,
    Choose "choose" Choice,
}

/// Each kind in order, with what follows it and the number of its first action.
pub static NUMBERED_KINDS: [(ActionKind, Takes, usize); KINDS.len()] = {
    let mut numbered = [(Confirm, Takes::Nothing, 0); _];
    let (mut place, mut first) = (0, 0);
    while place < KINDS.len() {
        let takes = row(KINDS[place]).1;
        numbered[place] = (KINDS[place], takes, first);
        first += takes.count();
        place += 1;
    }
    numbered
};

/// Every action, in the order of their numbers.
pub static ACTIONS: LazyLock<Vec<Action>> =
    LazyLock::new(|| KINDS.iter().flat_map(|kind| kind.actions()).collect());

/// How many actions these rules need. They are the first of the table.
pub fn count_under(rules: &Ruleset) -> usize {
    if rules.classes.is_some() {
        ACTIONS.len()
    } else if rules.hero.extras.contains(Extra::DoorsAndTools) {
        Do(BuyKit).first()
    } else {
        Confirm.first()
    }
}

impl ActionKind {
    /// Its name in Python.
    pub const fn name(self) -> &'static str {
        row(self).0
    }

    fn first(self) -> usize {
        NUMBERED_KINDS.iter().find(|row| row.0 == self).map_or(0, |row| row.2)
    }

    pub(super) fn actions(self) -> impl Iterator<Item = Action> {
        let takes = row(self).1;
        (0..takes.count()).map(move |place| {
            let mut args = Args::NONE;
            if takes.has_letter() {
                args.letter = ('a'..='z').nth(place / takes.ways());
            }
            if takes.ways() > 1 {
                let is_here = |&way: &Direction| published(way).0 == place % takes.ways();
                args.direction = Direction::ALL.into_iter().find(is_here);
            }
            Action { kind: self, args, choice: (takes == Takes::Choice).then_some(place as u16) }
        })
    }
}

/// One whole command, as an agent names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// What it does.
    pub kind: ActionKind,
    /// Its letter and its direction.
    pub args: Args,
    /// An entry of the open question's menu, from 0.
    pub choice: Option<u16>,
}

impl Action {
    /// Insists on the action that has just been held back.
    pub const CONFIRM: Self = Self { kind: Confirm, args: Args::NONE, choice: None };

    /// A verb of the game's, with what follows it.
    pub const fn of(verb: Verb, args: Args) -> Self {
        Self { kind: Do(verb), args, choice: None }
    }

    /// Answers with an entry of a menu.
    pub const fn choosing(entry: usize) -> Self {
        Self { kind: Choose, args: Args::NONE, choice: Some(entry as u16) }
    }

    /// The same for a cell of the map.
    pub fn choosing_cell(at: Pos) -> Self {
        Self::choosing((at.y() * WIDTH + at.x()) as usize)
    }

    /// Its place in [`ACTIONS`], if it has one.
    pub fn number(self) -> Option<usize> {
        let place = row(self.kind).1.place(self.args)? + usize::from(self.choice.unwrap_or(0));
        let number = self.kind.first() + place;
        (ACTIONS.get(number) == Some(&self)).then_some(number)
    }

    /// The name of its direction.
    pub fn way_name(self) -> Option<&'static str> {
        self.args.direction.map(|direction| published(direction).1)
    }
}

/// As `zap c east`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if let Some(letter) = self.args.letter {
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
