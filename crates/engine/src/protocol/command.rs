use serde::{Deserialize, Serialize};

use super::Bones;
use crate::base::{Direction, Pos};
use crate::rules::{Extra, ItemClass, MagicSchool, Place};

/// One whole decision of the hero's. Items go by their pack letters.
///
/// Any command may be given at any time: one that makes no sense is refused with an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Command {
    /// Steps, picking up what is there, or attacks.
    Move(Direction),
    /// Steps without picking up.
    StepOver(Direction),
    /// Keeps stepping until stopped. A `careful` run also stops beside anything of interest.
    Run { direction: Direction, careful: bool, follow_bends: bool },
    /// Keeps attacking a neighbour. Unless `to_the_death`, he stops if its next blow could kill.
    Fight { direction: Direction, to_the_death: bool },
    Rest,
    Search,
    /// Takes no time, but the hero looks around, which may wake a sleeper. This is the cost of
    /// consulting the pack, the help and the like.
    Glance,
    /// Picks up what is underfoot: all of a pile.
    PickUp,
    /// Picks up one item of the pile underfoot, counting from 0 at the top.
    PickUpOne(u16),
    /// Says whether stepping on an item picks it up.
    SetAutoPickup(bool),
    /// Takes the stairs down, or enters a trading post.
    Descend,
    Ascend,
    Quaff(char),
    Read(char),
    Eat(char),
    Wield(char),
    /// Puts on armor; where there are other things to wear, any of them, rings included.
    Wear(char),
    TakeOff,
    /// Takes off whatever is worn under this letter.
    Remove(char),
    /// Fingers count from 0 on the left. Without one, or if it is taken, the first free one is
    /// used.
    PutOn { item: char, finger: Option<u8> },
    /// Removes the ring on this finger, or else the first that is worn.
    RemoveRing(Option<u8>),
    Drop(char),
    Throw { item: char, direction: Direction },
    /// With no direction, it goes a random way.
    Zap { item: char, direction: Option<Direction> },
    /// Uses a miscellaneous item or an artifact, or coats the wielded weapon with a poison.
    Use(char),
    /// Dips an item in the fresh pool underfoot.
    Dip(char),
    /// Casts, prays or chants the `entry` with this key in
    /// [`View::repertoire`](crate::View::repertoire). If that is aimed and has no direction, it
    /// goes a random way.
    Invoke { school: MagicSchool, entry: char, direction: Option<Direction> },
    /// Nicknames an item's unknown kind, or labels a weapon or armor. An empty name erases.
    Call { item: char, name: String },
    /// Nicknames the kind of [`Event::UsedUnknown`](super::Event::UsedUnknown). Nothing else
    /// changes.
    Nickname { class: ItemClass, appearance: String, name: String },
    /// Answers the open [`Question`](super::Question) with a pack letter or a monster's letter,
    /// or declines it.
    Answer(Option<char>),
    /// Answers an open question with a cell.
    AnswerCell(Pos),
    /// Answers [`Question::Species`](super::Question::Species) with the name of one.
    AnswerSpecies(String),
    /// Answers [`Question::Wish`](super::Question::Wish) with a class and the name of a kind.
    AnswerKind(ItemClass, String),
    /// Answers [`Question::Container`](super::Question::Container).
    Container(ContainerCommand),
    /// Names the class of the hero, with his `scores` in the order of
    /// [`Attribute::ALL`](crate::rules::Attribute::ALL).
    Begin { class: String, scores: [u8; 6] },
    /// Labels one item of any class. An empty name erases.
    Mark { item: char, name: String },
    /// Names the monster that the hero sees in a cell. An empty name erases.
    NameMonster { at: Pos, name: String },
    /// Tries to turn an adjacent undead monster.
    TurnUndead(Direction),
    /// Tries to steal from an adjacent monster.
    Steal(Direction),
    CountGold,
    SenseGold,
    /// Tries to build a trap underfoot.
    SetTrap,
    /// Asks the price of the ware underfoot.
    Quote,
    /// Buys the ware underfoot.
    Buy,
    /// In the starting post, buys and puts on a sensible kit for the hero's class.
    BuyKit,
    /// Asks what a trading post would pay for an item.
    Appraise(char),
    Sell(char),
    /// Tries to open an adjacent door. Stepping into it does the same.
    Open(Direction),
    /// Tries to close an adjacent door.
    Close(Direction),
    Kick(Direction),
    /// Applies a tool, until the work is done or interrupted. With no direction, it points down.
    Apply { item: char, direction: Option<Direction> },
    /// Eats one item of the pile underfoot, counting from 0 at the top.
    EatHere(u16),
    /// Puts a level of Sokoban back as it began.
    RestartPuzzle,
    /// Carries out a command that was refused as [`Unconfirmed`](super::Refusal::Unconfirmed).
    Confirm(Box<Command>),
    /// Hands over the bones of a site in [`Game::bones_sought`](crate::Game::bones_sought). It is
    /// the host's command rather than the hero's, and takes no time.
    LoadBones(Box<Bones>),
    Quit,
    /// Enters or leaves wizard mode. A game that has been in it is not scored.
    SetWizard(bool),
    /// Cheats, in wizard mode. It takes no time.
    Wizard(WizardCommand),
}

impl Command {
    /// Its verb and what follows that, if it has one.
    #[inline]
    pub fn parts(&self) -> Option<(Verb, Args)> {
        let in_pile =
            |from_top: u16| Args { letter: ('a'..='z').nth(from_top.into()), ..Args::NONE };
        Some(match *self {
            Self::Move(way) => (Verb::Move, Args::toward(way)),
            Self::StepOver(way) => (Verb::StepOver, Args::toward(way)),
            Self::Run { direction, .. } => (Verb::Run, Args::toward(direction)),
            Self::Fight { direction, .. } => (Verb::Fight, Args::toward(direction)),
            Self::Rest => (Verb::Rest, Args::NONE),
            Self::Search => (Verb::Search, Args::NONE),
            Self::Glance => (Verb::Glance, Args::NONE),
            Self::PickUp => (Verb::PickUp, Args::NONE),
            Self::PickUpOne(from_top) => (Verb::PickUpOne, in_pile(from_top)),
            Self::SetAutoPickup(on) => (Verb::SetAutoPickup(on), Args::NONE),
            Self::Descend => (Verb::Descend, Args::NONE),
            Self::Ascend => (Verb::Ascend, Args::NONE),
            Self::Quaff(item) => (Verb::Quaff, Args::on(item)),
            Self::Read(item) => (Verb::Read, Args::on(item)),
            Self::Eat(item) => (Verb::Eat, Args::on(item)),
            Self::EatHere(from_top) => (Verb::EatHere, in_pile(from_top)),
            Self::Wield(item) => (Verb::Wield, Args::on(item)),
            Self::Wear(item) | Self::PutOn { item, .. } => (Verb::Wear, Args::on(item)),
            Self::Remove(item) => (Verb::Remove, Args::on(item)),
            Self::Drop(item) => (Verb::Drop, Args::on(item)),
            Self::Throw { item, direction } => (Verb::Throw, Args::on(item).aimed(Some(direction))),
            Self::Zap { item, direction } => (Verb::Zap, Args::on(item).aimed(direction)),
            Self::Use(item) => (Verb::Use, Args::on(item)),
            Self::Dip(item) => (Verb::Dip, Args::on(item)),
            Self::Apply { item, direction } => (Verb::Apply, Args::on(item).aimed(direction)),
            Self::Invoke { school, entry, direction } => {
                (Verb::Invoke(school), Args::on(entry).aimed(direction))
            }
            Self::TurnUndead(way) => (Verb::TurnUndead, Args::toward(way)),
            Self::Steal(way) => (Verb::Steal, Args::toward(way)),
            Self::CountGold => (Verb::CountGold, Args::NONE),
            Self::SenseGold => (Verb::SenseGold, Args::NONE),
            Self::SetTrap => (Verb::SetTrap, Args::NONE),
            Self::Quote => (Verb::Quote, Args::NONE),
            Self::Buy => (Verb::Buy, Args::NONE),
            Self::BuyKit => (Verb::BuyKit, Args::NONE),
            Self::Appraise(item) => (Verb::Appraise, Args::on(item)),
            Self::Sell(item) => (Verb::Sell, Args::on(item)),
            Self::Open(way) => (Verb::Open, Args::toward(way)),
            Self::Close(way) => (Verb::Close, Args::toward(way)),
            Self::Kick(way) => (Verb::Kick, Args::toward(way)),
            Self::RestartPuzzle => (Verb::RestartPuzzle, Args::NONE),
            Self::Answer(Some(letter)) => (Verb::Answer, Args::on(letter)),
            Self::Answer(None) => (Verb::Decline, Args::NONE),
            Self::Container(ContainerCommand::PutIn(item)) => (Verb::PutIn, Args::on(item)),
            Self::Container(ContainerCommand::TakeOut(item)) => (Verb::TakeOut, Args::on(item)),
            Self::Container(ContainerCommand::Consume(item)) => (Verb::Consume, Args::on(item)),
            Self::TakeOff
            | Self::RemoveRing(_)
            | Self::Call { .. }
            | Self::Nickname { .. }
            | Self::Mark { .. }
            | Self::NameMonster { .. }
            | Self::AnswerCell(_)
            | Self::AnswerSpecies(_)
            | Self::AnswerKind(..)
            | Self::Begin { .. }
            | Self::Confirm(_)
            | Self::LoadBones(_)
            | Self::Quit
            | Self::SetWizard(_)
            | Self::Wizard(_) => return None,
        })
    }

    /// The pack letter that it names, if any.
    pub(crate) fn item_mut(&mut self) -> Option<&mut char> {
        match self {
            Self::Quaff(item)
            | Self::Read(item)
            | Self::Eat(item)
            | Self::Wield(item)
            | Self::Wear(item)
            | Self::Remove(item)
            | Self::Drop(item)
            | Self::Use(item)
            | Self::Dip(item)
            | Self::PutOn { item, .. }
            | Self::Throw { item, .. }
            | Self::Apply { item, .. }
            | Self::Zap { item, .. } => Some(item),
            Self::Confirm(command) => command.item_mut(),
            _ => None,
        }
    }
}

/// Something done with an open container.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ContainerCommand {
    /// Puts in the pack item with this letter. The container stays open.
    PutIn(char),
    /// Takes out what has this letter in [`View::contents`](crate::View::contents). The container
    /// stays open.
    TakeOut(char),
    /// Drinks or reads what has this letter among the contents, which closes the container.
    Consume(char),
}

/// A command without its letter and its direction. [`View::offers`](crate::View::offers) says which
/// of those make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Verb {
    Move, StepOver, Run, Fight, Rest, Search, Glance, Descend, Ascend,
    PickUp, PickUpOne, SetAutoPickup(bool),
    Quaff, Read, Eat, EatHere, Wield, Wear, Remove, Drop, Throw, Zap, Use, Dip, Apply,
    Invoke(MagicSchool), TurnUndead, Steal, CountGold, SenseGold, SetTrap,
    Quote, Buy, BuyKit, Appraise, Sell,
    Open, Close, Kick, RestartPuzzle,
    Answer, Decline, PutIn, TakeOut, Consume,
}

impl Verb {
    /// The whole command, unless something that it needs is missing.
    #[inline]
    pub fn command(self, Args { letter, direction }: Args) -> Option<Command> {
        let from_top = || u16::try_from(letter?).ok()?.checked_sub(b'a'.into());
        Some(match self {
            Self::Move => Command::Move(direction?),
            Self::StepOver => Command::StepOver(direction?),
            Self::Run => Command::Run { direction: direction?, careful: true, follow_bends: true },
            Self::Fight => Command::Fight { direction: direction?, to_the_death: false },
            Self::Rest => Command::Rest,
            Self::Search => Command::Search,
            Self::Glance => Command::Glance,
            Self::Descend => Command::Descend,
            Self::Ascend => Command::Ascend,
            Self::PickUp => Command::PickUp,
            Self::PickUpOne => Command::PickUpOne(from_top()?),
            Self::SetAutoPickup(on) => Command::SetAutoPickup(on),
            Self::Quaff => Command::Quaff(letter?),
            Self::Read => Command::Read(letter?),
            Self::Eat => Command::Eat(letter?),
            Self::EatHere => Command::EatHere(from_top()?),
            Self::Wield => Command::Wield(letter?),
            Self::Wear => Command::Wear(letter?),
            Self::Remove => Command::Remove(letter?),
            Self::Drop => Command::Drop(letter?),
            Self::Throw => Command::Throw { item: letter?, direction: direction? },
            Self::Zap => Command::Zap { item: letter?, direction },
            Self::Use => Command::Use(letter?),
            Self::Dip => Command::Dip(letter?),
            Self::Apply => Command::Apply { item: letter?, direction },
            Self::Invoke(school) => Command::Invoke { school, entry: letter?, direction },
            Self::TurnUndead => Command::TurnUndead(direction?),
            Self::Steal => Command::Steal(direction?),
            Self::CountGold => Command::CountGold,
            Self::SenseGold => Command::SenseGold,
            Self::SetTrap => Command::SetTrap,
            Self::Quote => Command::Quote,
            Self::Buy => Command::Buy,
            Self::BuyKit => Command::BuyKit,
            Self::Appraise => Command::Appraise(letter?),
            Self::Sell => Command::Sell(letter?),
            Self::Open => Command::Open(direction?),
            Self::Close => Command::Close(direction?),
            Self::Kick => Command::Kick(direction?),
            Self::RestartPuzzle => Command::RestartPuzzle,
            Self::Answer => Command::Answer(Some(letter?)),
            Self::Decline => Command::Answer(None),
            Self::PutIn => Command::Container(ContainerCommand::PutIn(letter?)),
            Self::TakeOut => Command::Container(ContainerCommand::TakeOut(letter?)),
            Self::Consume => Command::Container(ContainerCommand::Consume(letter?)),
        })
    }

    /// What the rules must have for it to exist, if not all rules do.
    #[inline]
    pub(crate) fn extra(self) -> Option<Extra> {
        Some(match self {
            Self::Open | Self::Close | Self::Kick => Extra::DoorsAndTools,
            Self::Apply | Self::EatHere | Self::RestartPuzzle => Extra::DoorsAndTools,
            Self::SetAutoPickup(_) => Extra::AutoPickupOption,
            Self::StepOver => Extra::StepOver,
            Self::Fight => Extra::FightOn,
            Self::PickUp | Self::PickUpOne => Extra::PickUp,
            Self::Use => Extra::Use,
            Self::Dip => Extra::Dip,
            Self::CountGold => Extra::CountGold,
            _ => return None,
        })
    }
}

/// What follows a [`Verb`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Args {
    /// A letter of the pack, of the pile underfoot from the top, or of a menu.
    pub letter: Option<char>,
    pub direction: Option<Direction>,
}

impl Args {
    pub const NONE: Self = Self { letter: None, direction: None };

    pub const fn on(letter: char) -> Self {
        Self { letter: Some(letter), direction: None }
    }

    pub const fn toward(direction: Direction) -> Self {
        Self { letter: None, direction: Some(direction) }
    }

    #[must_use]
    pub const fn aimed(self, direction: Option<Direction>) -> Self {
        Self { direction, ..self }
    }
}

/// A cheat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum WizardCommand {
    /// A new level, one deeper.
    Down,
    /// A new level, one shallower. It is refused at depth 1.
    Up,
    /// A new level, one shallower; at depth 1, that depth again.
    UpOrRebuild,
    Teleport,
    ToggleDetection,
    /// Shows the monsters for a moment.
    GlimpseMonsters,
    /// Draws every corridor and door on the hero's map. Any `secrets` drawn still have to be found.
    Chart { secrets: bool },
    ShowMap,
    /// Reports the items on the floor.
    ListItems,
    ShowFood,
    Identify(char),
    /// Gives a stick 10,000 charges.
    Recharge(char),
    /// Nine levels, a fine sword and a fine suit of armor.
    Outfit,
    /// Makes an item in the pack. The `quality` enchants a weapon, armor or a ring with a bonus.
    Create { class: ItemClass, kind: String, quality: Quality },
    /// Adds to the purse.
    CreateGold(i32),
    /// Makes a monster of the species with this name beside the hero.
    CreateMonster(String),
    SendWanderer,
    /// Goes to a new level of this sort and depth. In a branching dungeon it goes to the level with
    /// this number in the branch that has the sort, or to the only one of the sort.
    Jump(Place, i32),
    /// Reports the timers that are running and the things on the level.
    ShowCounts,
    /// In the starting post: the best attributes, great experience, gold and gear, and level 1.
    SuperWizard,
}

/// Whether an item is cursed, blessed or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Cursed,
    Plain,
    Blessed,
}
