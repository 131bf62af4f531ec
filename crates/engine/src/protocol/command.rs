use serde::{Deserialize, Serialize};

use super::Bones;
use crate::base::{Direction, Pos};
use crate::rules::{ItemClass, MagicSchool, Place};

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
    /// Puts on armour; where there are other things to wear, any of them, rings included.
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
    /// Nicknames an item's unknown kind, or labels a weapon or armour. An empty name erases.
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

/// What the hero may want an item for. [`View::suited`](crate::View::suited) lists the items to
/// offer for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Quaff,
    Read,
    Eat,
    Zap,
    Use,
    Dip,
    Wield,
    Wear,
    Remove,
    Drop,
    Throw,
    Apply,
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
    /// Nine levels, a fine sword and a fine suit of armour.
    Outfit,
    /// Makes an item in the pack. The `quality` enchants a weapon, armour or a ring with a bonus.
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
