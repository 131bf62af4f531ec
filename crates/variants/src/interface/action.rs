//! What a key can ask for.

use yendor_engine::{Direction, Verb};

/// A command as the player gives it, before any prompt has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the interface's help describes each")]
pub enum Action {
    Step(Direction),
    Run(Direction),
    RunCarefully(Direction),
    /// One of the game's verbs. The interface asks for whatever must follow it.
    Do(Verb),

    /// Makes a careful run of the direction key that follows.
    Careful,
    /// Makes a run of the direction key that follows.
    RunOn,
    /// Makes a diagonal step of the two arrows that follow.
    Diagonal,
    /// Starts a repeat count, where digits would move.
    Count,
    /// Says that the digits move, and this letter does not.
    MentionPad,
    FightToDeath,
    /// Asks which of a pile; in a trading post, buys.
    PickUpSome,
    WearArmor,
    TakeOffArmor,
    PutOnRing,
    RemoveRing,
    ZapAtRandom,
    Call,
    Mark,
    /// Asks whether an item or a monster is to be named.
    Name,

    /// Lists the wares of a trading post.
    Shop,

    Inventory,
    ShowItem,
    Discoveries,
    ShowWeapon,
    ShowArmor,
    ShowRings,
    ShowStatus,
    /// Shows the character sheet.
    Sheet,
    NameTrap,
    Explain,
    Clarify,
    LastMessage,

    Explore,
    /// Strikes the nearest foe, or moves so as to get the first blow.
    AutoFight,
    Travel,
    /// Lists the levels found, and travels to one.
    Overview,
    /// The context menu of the hero's cell or one beside it.
    ContextMenu,
    Recover,
    /// Rests until healed or, if that is needless or unsafe, searches once.
    RecoverOrSearch,
    /// Goes down the stairs, or up once the prize is in the pack.
    Stairs,
    /// Does what makes sense now, as the main button of a host with buttons does.
    Proceed,
    Fire,
    /// Repeats the last spell or zap, at the nearest foe.
    Recast,
    Look,
    Monsters,
    Surroundings,
    History,

    Again,
    Menu,
    Help,
    Guide,
    Book,
    Tutorial,
    Hint,
    BotPlays,
    Options,
    /// Changes the keys.
    Rebind,
    Redraw,
    Version,
    Shell,
    Save,
    Export,
    NewGame,
    Games,
    Scores,
    Quit,
    /// Does nothing, and is not complained of.
    Nothing,
    ToggleWizard,
    Cheat(Cheat),
}

/// A command of wizard mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the interface's help describes each")]
pub enum Cheat {
    Down,
    Up,
    /// Like `Up`, but at depth 1 it makes that level afresh.
    UpOrRebuild,
    Teleport,
    ToggleDetection,
    GlimpseMonsters,
    Chart,
    ChartWithSecrets,
    ShowMap,
    ListItems,
    ListKinds,
    ShowFood,
    ShowPosition,
    ShowSlots,
    Identify,
    Recharge,
    Outfit,
    Create,
    /// Like `Create`, but it makes monsters too.
    CreateAny,
    SendWanderer,
    ShowCounts,
    Jump,
}
