/// Something that the hero notices and that needs no details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensation {
    /// Strength is gained.
    Stronger,
    /// Strength is restored, with a feeling of warmth.
    Warmth,
    /// Healing.
    Healed,
    /// Extra healing.
    GreatlyHealed,
    /// A potion of poison takes strength.
    Poisoned,
    /// A potion of poison passes harmlessly.
    PoisonResisted,
    /// A venomous bite passes harmlessly.
    BiteResisted,
    /// A venomous sting passes harmlessly.
    StingResisted,
    /// A potion raises the experience level.
    Insight,
    /// A potion that only quenches thirst.
    Bland,
    /// The vague sense of loss that several scrolls share when they have nothing to work on.
    Loss,
    /// The brief odd feeling of a potion of detection that finds nothing.
    OddFeeling,
    /// The level is mapped.
    Mapped,
    /// Distant laughter: a scroll of scare monster is read.
    Laughter,
    /// A far-off cry: there is no room for a created monster.
    FarCry,
    /// Curses are lifted; the hero feels watched over.
    WatchedOver,
    /// A shrill hum: every monster is roused.
    Hum,
    /// The scroll is blank.
    Blank,
    /// A scroll disappears as it is read.
    ScrollVanishes,
    /// Worn armour is enchanted, and glows silver.
    ArmorGlowsSilver,
    /// Worn armour is enchanted, and glows faintly.
    ArmorGlowsFaintly,
    /// Worn armour is made rustproof, in a golden shimmer.
    ArmorProtected,
    /// Worn armour rusts.
    ArmorRusts,
    /// Rust forms on protected armour and disappears.
    RustResisted,
    /// The room is filled with blue light.
    RoomLit,
    /// Light in a corridor: only a passing glow.
    PassingGlow,
    /// The stick is empty: nothing happens.
    StickEmpty,
    /// A magic missile vanishes in smoke.
    MissileFizzles,
    /// Drain life finds no victim: only a tingle.
    Tingle,
    /// A scroll of identify finds nothing of its class in the pack.
    NothingToIdentify,
    /// The scroll is one of genocide, a gift.
    GenocideOffered,
    /// A scroll of scare monster crumbles as it is picked up.
    ScrollCrumbles,
    /// The glow leaves the hero's hands.
    GlowFades,
    /// Helplessness ends.
    CanMoveAgain,
    /// The hero struggles in a bear trap.
    StuckInTrap,
    /// The hero is in a monster's grip.
    Gripped,
    /// A ration tastes good.
    GoodMeal,
    /// A ration tastes bad.
    BadMeal,
    /// The fruit is eaten, and is praised by name.
    Fruit,
    /// The wrench of climbing the stairs.
    Wrench,
    /// Searching finds a secret door.
    DoorFound,
    /// A meal leaves the hero so full that another could choke him.
    Satiated,
    /// A disrupted meal goes down the wrong way.
    Choked,
    /// Fear keeps him from going that way.
    TooAfraid,
    /// His conscience pricks him for a killing.
    Uneasy,
    /// He fails to set a trap.
    TrapBotched,
    /// On arriving, he senses where the level's gold lies.
    GoldSensed,
    /// A monster's wand takes half his hit points.
    Withered,
    /// The sun rises outdoors.
    Sunrise,
    /// The sun sets outdoors.
    Sunset,
    /// He stands on the entrance of a trading post.
    PostEntrance,
    /// He carries more than he can, and must drop something.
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
    /// Every room of the level is lit.
    LevelLit,
    /// The room goes dark.
    RoomDarkened,
    /// The monsters around him stop moving, if there are any.
    Stillness,
    /// The monsters around him fall asleep, if there are any.
    Lullaby,
    /// He shrugs off a drowsiness.
    StaysAwake,
    /// Everything in the pack is identified.
    PackIdentified,
    /// A malign aura settles on the pack.
    PackCursed,
    /// He is wrenched upward through the dungeon.
    Lifted,
    /// He is hurled to the bottom of the dungeon.
    Plunged,
    /// The ground that he stands on turns to rock around him.
    Entombed,
    /// He senses where the level's traps are.
    TrapsSensed,
    /// The runes of a scroll explode.
    RunesExplode,
    /// Something is used or zapped, and nothing seems to happen.
    NothingHappens,
    /// His eyes tingle, as he puts on a ring.
    EyesTingle,
    /// A necklace tightens round his throat.
    Strangled,
    /// The jug is empty.
    JugEmpty,
    /// A chime rings.
    Chime,
    /// Drums or a horn make a terrifying din.
    Din,
    /// A cloud of dust chokes him.
    DustCloud,
    /// A potion of poison is wasted on an empty hand or an artifact.
    PoisonWasted,
    /// An artifact fuses to his hand.
    FusesToHand,
    /// An artifact forces its way into his eye socket.
    EntersEye,
    /// An artifact pierces his nose.
    PiercesNose,
    /// An artifact racks him with pain.
    Agony,
    /// An artifact has eaten his last coin, and will now feed on him.
    LastCoin,
    /// An artifact has too few charges for what he chose.
    TooFewCharges,
    /// On arriving, he senses where the level's food lies.
    FoodSensed,
    /// He opens a door.
    DoorOpens,
    /// A door will not open this time.
    DoorSticks,
    /// A door proves to be locked.
    DoorLocked,
    /// He closes a door.
    DoorShuts,
    /// A door will not close this time.
    DoorResists,
    /// He unlocks a door.
    Unlocked,
    /// He locks a door.
    Locked,
    /// He gives up on a lock.
    LockDefeats,
    /// A kick breaks a door.
    DoorBreaks,
    /// A kick leaves nothing of a door.
    DoorSplinters,
    /// A door stands up to a kick.
    DoorHolds,
    /// He kicks something solid.
    KickHurts,
    /// He kicks the air.
    KickMisses,
    /// He finds a hidden corridor.
    PassageFound,
    /// A boulder fills a pit or a hole.
    GapFilled,
    /// A boulder sinks, and makes floor.
    BoulderSinks,
    /// He shatters a boulder.
    BoulderShatters,
    /// He squeezes in beside a boulder.
    Squeezed,
    /// Boulders drop around him.
    Earthfall,
    /// He digs through rock, a wall or a door.
    DugThrough,
    /// He digs through the floor.
    DugDown,
    /// He stops work, as a foe comes into view.
    WorkStopped,
    /// He is still climbing out of a pit.
    Climbing,
    /// His levitation ends over deep water, and he scrambles out.
    Ducked,
    /// He blows a whistle.
    Whistled,
    /// Teleportation fails on this level.
    Anchored,
    /// His luck rises.
    LuckRises,
    /// His luck falls.
    LuckFalls,
    /// The game begins under a full moon.
    FullMoon,
    /// The game begins on a Friday the 13th.
    Friday13,
    /// He arrives on the Rogue level.
    Ancient,
    /// He arrives on a level of Sokoban that is not solved.
    PuzzleBegins,
    /// The last gap is filled.
    PuzzleSolved,
    /// The puzzle is as it began.
    PuzzleRestarts,
    /// He eats a corpse.
    RawMeal,
    /// He eats what is meant for pets.
    FodderMeal,
    /// A bad corpse makes him ill.
    FoodPoisoning,
    /// A corpse in his pack rots away.
    CorpseRots,
    /// The Amulet has drawn monsters to this level.
    Hunted,
    /// A bolt or a gaze rebounds from him.
    Rebounds,
}
