use serde::{Deserialize, Serialize};

/// Something that the hero notices and that needs no details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sensation {
    Stronger,
    /// Strength is restored, with a feeling of warmth.
    Warmth,
    Healed,
    GreatlyHealed,
    /// A potion of poison takes strength.
    Poisoned,
    PoisonResisted,
    BiteResisted,
    StingResisted,
    /// A potion raises the experience level.
    Insight,
    /// A potion that only quenches thirst.
    Bland,
    /// The vague sense of loss that several scrolls share when they have nothing to work on.
    Loss,
    /// The brief odd feeling of a potion of detection that finds nothing.
    OddFeeling,
    Mapped,
    /// Distant laughter: a scroll of scare monster is read.
    Laughter,
    /// A far-off cry: there is no room for a created monster.
    FarCry,
    /// Curses are lifted; the hero feels watched over.
    WatchedOver,
    /// A shrill hum: every monster is roused.
    Hum,
    Blank,
    ScrollVanishes,
    ArmorGlowsSilver,
    ArmorGlowsFaintly,
    ArmorProtected,
    ArmorRusts,
    RustResisted,
    RoomLit,
    /// Light in a corridor: only a passing glow.
    PassingGlow,
    StickEmpty,
    MissileFizzles,
    /// Drain life finds no victim: only a tingle.
    Tingle,
    NothingToIdentify,
    GenocideOffered,
    ScrollCrumbles,
    /// The glow leaves the hero's hands.
    GlowFades,
    CanMoveAgain,
    StuckInTrap,
    Gripped,
    GoodMeal,
    BadMeal,
    /// The fruit is eaten, and is praised by name.
    Fruit,
    /// The wrench of climbing the stairs.
    Wrench,
    DoorFound,
    Satiated,
    /// A disrupted meal goes down the wrong way.
    Choked,
    TooAfraid,
    /// His conscience pricks him for a killing.
    Uneasy,
    TrapBotched,
    GoldSensed,
    /// A monster's wand takes half his hit points.
    Withered,
    Sunrise,
    Sunset,
    /// He stands on the entrance of a trading post.
    PostEntrance,
    Overloaded,
    /// A controlled teleport cannot go where he chose.
    AimFails,
    /// A dart's poison takes half his hit points.
    DartSickens,
    /// A spent pool does nothing this time.
    PoolStill,
    /// A spent pool carries him off.
    PoolWhirls,
    /// A cursed potion of healing hurts him.
    Pain,
    /// A cursed potion takes a level.
    Diminished,
    /// A potion makes him more skilful for a time.
    Deft,
    /// A cursed potion makes him less skilful for a time.
    Clumsy,
    /// A potion of poison, or a cursed stick, takes some of his hit points.
    Queasy,
    /// A fruit adds a little experience.
    Wiser,
    /// A fruit adds a hit point.
    Hardier,
    /// A fruit toughens his skin.
    ThickSkinned,
    /// A fruit returns some magical energy.
    Refreshed,
    LevelLit,
    RoomDarkened,
    /// The monsters around him stop moving, if there are any.
    Stillness,
    /// The monsters around him fall asleep, if there are any.
    Lullaby,
    StaysAwake,
    PackIdentified,
    PackCursed,
    /// He is wrenched upward through the dungeon.
    Lifted,
    /// He is hurled to the bottom of the dungeon.
    Plunged,
    /// The ground that he stands on turns to rock around him.
    Entombed,
    TrapsSensed,
    RunesExplode,
    NothingHappens,
    EyesTingle,
    Strangled,
    JugEmpty,
    Chime,
    /// Drums or a horn make a terrifying din.
    Din,
    DustCloud,
    /// A potion of poison is wasted on an empty hand or an artifact.
    PoisonWasted,
    FusesToHand,
    EntersEye,
    PiercesNose,
    /// An artifact racks him with pain.
    Agony,
    /// An artifact has eaten his last coin, and will now feed on him.
    LastCoin,
    TooFewCharges,
    FoodSensed,
    DoorOpens,
    /// A door will not open this time.
    DoorSticks,
    DoorLocked,
    DoorShuts,
    /// A door will not close this time.
    DoorResists,
    Unlocked,
    Locked,
    /// He gives up on a lock.
    LockDefeats,
    DoorBreaks,
    /// A kick leaves nothing of a door.
    DoorSplinters,
    /// A door stands up to a kick.
    DoorHolds,
    KickHurts,
    KickMisses,
    PassageFound,
    GapFilled,
    BoulderSinks,
    BoulderShatters,
    /// He squeezes in beside a boulder.
    Squeezed,
    /// Boulders drop around him.
    Earthfall,
    DugThrough,
    DugDown,
    /// He stops work, as a foe comes into view.
    WorkStopped,
    /// He is still climbing out of a pit.
    Climbing,
    /// His levitation ends over deep water, and he scrambles out.
    Ducked,
    Whistled,
    /// Teleportation fails on this level.
    Anchored,
    LuckRises,
    LuckFalls,
    FullMoon,
    Friday13,
    /// He arrives on the Rogue level.
    Ancient,
    PuzzleBegins,
    PuzzleSolved,
    PuzzleRestarts,
    /// He eats a corpse.
    RawMeal,
    /// He eats what is meant for pets.
    FodderMeal,
    FoodPoisoning,
    CorpseRots,
    /// The Amulet has drawn monsters to this level.
    Hunted,
    /// A bolt or a gaze rebounds from him.
    Rebounds,
}
