//! What a command is for, and why that is worth doing.

use strum::{Display, EnumIter, EnumMessage, IntoStaticStr};

/// What a command is for. It displays as a few words, such as `resting to heal`.
///
/// Each case's one line of documentation is also its [lesson](Self::lesson).
#[derive(Clone, Copy, Debug, Display, EnumIter, EnumMessage, IntoStaticStr, PartialEq, Eq)]
pub enum Intention {
    // The game's questions, and formalities.
    /// A fighter forgives the most mistakes.
    #[strum(to_string = "choosing a class")]
    ChoosingClass,
    /// Magic does the most good on what you use.
    #[strum(to_string = "choosing an item")]
    ChoosingItem,
    /// You cannot go on until your load is lighter.
    #[strum(to_string = "shedding weight")]
    SheddingWeight,
    /// Choose what would be likeliest to kill you on the deep levels.
    #[strum(to_string = "wiping out a species")]
    WipingOut,
    /// A ring of protection guards you whatever else you wear.
    #[strum(to_string = "wishing")]
    Wishing,
    /// Nothing on offer is worth its price.
    #[strum(to_string = "declining")]
    Declining,
    /// You suffocate if you are still inside when you turn solid.
    #[strum(to_string = "getting out of the rock")]
    LeavingRock,
    /// You need no stairs while you pass through rock, and to turn solid in it is death.
    #[strum(to_string = "phasing to another level")]
    PhasingOut,
    /// A corner that you cannot see may bar a diagonal step.
    #[strum(to_string = "feeling for a way round")]
    FeelingRound,
    /// Nothing else can be done now, and a turn may change that.
    #[strum(to_string = "waiting")]
    Waiting,

    // Blows and missiles.
    /// Trading blows is a better bet here than any way out.
    #[strum(to_string = "fighting")]
    Fighting,
    /// It is in your way, and you are well enough to fight it.
    #[strum(to_string = "attacking")]
    Attacking,
    /// A sleeper that you can beat is cheap experience, and you strike first.
    #[strum(to_string = "hunting")]
    Hunting,
    /// Whoever steps next to the other takes the first blow.
    #[strum(to_string = "waiting for the first strike")]
    AwaitingAttacker,
    /// Strike with the first of your two turns, and step back with the second.
    #[strum(to_string = "timing a blow")]
    TimingBlow,
    /// You are faster, so it spends its turns on catching up.
    #[strum(to_string = "striking and stepping back")]
    HitAndRun,
    /// Its attack is aimed at the cell where you stood, and is lost once you leave.
    #[strum(to_string = "stepping aside")]
    Sidestepping,
    /// In a corridor you have no room to step aside from its attacks.
    #[strum(to_string = "drawing it into a room")]
    SeekingElbowroom,
    /// It cannot follow, so there is no need to fight it hand to hand.
    #[strum(to_string = "keeping out of reach")]
    KeepingClear,
    /// It will not come while it has a shot. Keep off its line.
    #[strum(to_string = "closing with an archer")]
    ClosingIn,
    /// Each missile that flies before a monster arrives is a free blow.
    #[strum(to_string = "shooting")]
    Shooting,
    /// Arrows do far more harm from a bow than from your hand.
    #[strum(to_string = "readying a bow")]
    ReadyingBow,
    /// It bars your way, and is too dangerous to wake with a blow.
    #[strum(to_string = "sizing up a monster")]
    SizingUp,
    /// Wake it from afar, and it has to cross the room under fire.
    #[strum(to_string = "lining up a shot")]
    LiningUp,
    /// Missiles fly only along the eight lines of the compass.
    #[strum(to_string = "stepping into line")]
    SteppingIntoLine,
    /// As it comes for you it will step into line.
    #[strum(to_string = "waiting for a shot")]
    AwaitingShot,
    /// A blow spoils a spell, so cast before the monster arrives.
    #[strum(to_string = "casting a missile")]
    CastingMissile,
    /// A monster that cannot move gives you several blows for nothing.
    #[strum(to_string = "stunning a monster")]
    Stunning,
    /// It costs no points, but each monster can be tried only once.
    #[strum(to_string = "turning undead")]
    TurningUndead,

    // Leaving a fight.
    /// What has to follow you cannot strike, and only you heal.
    #[strum(to_string = "running round a loop to heal")]
    RunningLoop,
    /// What has to follow you cannot strike, and you heal as you run.
    #[strum(to_string = "running to heal")]
    RunningToHeal,
    /// The stairs may lie that way, and standing is worse.
    #[strum(to_string = "running into the unknown")]
    RunningBlind,
    /// On the stairs you can leave a fight when it turns bad.
    #[strum(to_string = "retreating to the stairs")]
    RetreatingToStairs,
    /// There they can come at you only one at a time.
    #[strum(to_string = "retreating to a doorway")]
    RetreatingToDoorway,
    /// Nothing can strike you while you stand on it.
    #[strum(to_string = "retreating to a scroll of scare monster")]
    RetreatingToWard,
    /// A new level is a smaller risk than one more blow.
    #[strum(to_string = "escaping by the stairs")]
    EscapingByStairs,
    /// It will wait with its wounds, while yours close.
    #[strum(to_string = "going back a level to heal")]
    GoingBack,
    /// Your armor is worth more than what is left on this level.
    #[strum(to_string = "slipping away")]
    SlippingAway,
    /// Your blows cannot kill it, but in the open you can walk round it.
    #[strum(to_string = "drawing a monster out of the way")]
    Luring,
    /// Your blows cannot kill it, and there is no room to walk round it.
    #[strum(to_string = "clearing the way by magic")]
    ZappingBlowproof,
    /// Your blows cannot clear a way, but while you pass through rock you need no stairs.
    #[strum(to_string = "drinking to pass through rock")]
    PhasingPast,
    /// Your fists are the better weapon here, and they cannot rust.
    #[strum(to_string = "putting a weapon away")]
    BaringHands,

    // Spending an item to live.
    /// Nothing can strike you while you stand on it.
    #[strum(to_string = "standing on a scroll of scare monster")]
    LayingWard,
    /// One charge ends a fight that you would lose.
    #[strum(to_string = "sending a monster away")]
    SendingAway,
    /// They stay still until you strike them, so you can walk away.
    #[strum(to_string = "holding monsters")]
    Holding,
    /// Anywhere else is safer than here.
    #[strum(to_string = "teleporting away")]
    Teleporting,
    /// It gives back more than this round's blows will take.
    #[strum(to_string = "drinking to heal")]
    DrinkingToHeal,
    /// A slowed monster strikes half as often, and cannot catch you.
    #[strum(to_string = "slowing a monster")]
    Slowing,
    /// It does more harm than a blow, but it can bounce back off a wall.
    #[strum(to_string = "firing a bolt")]
    FiringBolt,
    /// Most monsters are weaker than this one.
    #[strum(to_string = "changing a monster")]
    Polymorphing,
    /// Its power is all that makes it dangerous.
    #[strum(to_string = "cancelling a monster")]
    Cancelling,
    /// It does little harm, but it does not miss as a blow would.
    #[strum(to_string = "firing a magic missile")]
    FiringMissile,
    /// For a few rounds you act twice for each of its blows.
    #[strum(to_string = "speeding up")]
    SpeedingUp,
    /// Your next hit confuses it, and then most of its moves go astray.
    #[strum(to_string = "readying a confusing touch")]
    ReadyingTouch,
    /// Half of your hit points is less than this fight would cost.
    #[strum(to_string = "draining life")]
    Draining,
    /// More sticks hinder a monster than help it.
    #[strum(to_string = "trying a stick in need")]
    TryingStickInNeed,
    /// What you do not know may save you, and is no use to you dead.
    #[strum(to_string = "trying anything")]
    TryingAnything,

    // Getting well.
    /// Hit points come back with time, and the next fight may need them all.
    #[strum(to_string = "resting to heal")]
    Resting,
    /// It bars your way, and it will still be there when you are well.
    #[strum(to_string = "resting before a fight")]
    RestingBeforeFight,
    /// Nothing can strike you here, so heal before you go on.
    #[strum(to_string = "resting on a scroll of scare monster")]
    RestingOnWard,
    /// Walking heals as well as waiting does, so be near a way out.
    #[strum(to_string = "going somewhere safe to rest")]
    SeekingRefuge,
    /// Magic comes back with time too, so unspent points are wasted.
    #[strum(to_string = "healing by magic")]
    HealingByMagic,
    /// Blindness lasts for hundreds of turns, and healing ends it.
    #[strum(to_string = "curing blindness")]
    CuringBlindness,
    /// Parasites and rot do not pass, and disease stops you healing.
    #[strum(to_string = "curing an ailment")]
    CuringAilment,
    /// This will kill you, and something that you carry may be the cure.
    #[strum(to_string = "looking for a cure")]
    SeekingCure,
    /// It will pass, and until then you are safer keeping still.
    #[strum(to_string = "waiting for it to wear off")]
    WaitingOut,
    /// A blow that goes astray would take you off the scroll that guards you.
    #[strum(to_string = "keeping to a scroll of scare monster")]
    KeepingToWard,
    /// A meal is wasted on a full stomach, but a faint in a fight is worse.
    #[strum(to_string = "eating")]
    Eating,
    /// Fruit takes a slot of its own, and some of it does lasting good.
    #[strum(to_string = "eating fruit")]
    Snacking,
    /// A fresh corpse saves a ration, unless its kind is poisonous.
    #[strum(to_string = "eating a corpse")]
    EatingCorpse,
    /// A fresh corpse saves a ration, but it does not stay fresh.
    #[strum(to_string = "going to eat a corpse")]
    FetchingCorpse,

    // Gear.
    /// Have your best weapon in hand before you need it.
    #[strum(to_string = "changing weapons")]
    ChangingWeapons,
    /// You carry a better suit, and nothing is near to catch you without one.
    #[strum(to_string = "changing armor")]
    ChangingArmor,
    /// Each point of armor spares you one blow in twenty.
    #[strum(to_string = "putting on armor")]
    PuttingOnArmor,
    /// This monster harms only armor, so fight it without any.
    #[strum(to_string = "saving armor from rust")]
    SavingArmor,
    /// It is worth the food that it costs to wear.
    #[strum(to_string = "putting on a ring")]
    PuttingOnRing,
    /// Most rings make you hungrier, and this one is not earning its keep.
    #[strum(to_string = "removing a ring")]
    RemovingRing,
    /// A cloak, boots and the like help only while you wear them.
    #[strum(to_string = "putting on an accessory")]
    PuttingOnAccessory,
    /// It does more harm than good, or something better can take its place.
    #[strum(to_string = "removing an accessory")]
    RemovingAccessory,
    /// It goes on before the monster's next blow, and takes the sting out of it.
    #[strum(to_string = "guarding with a ring")]
    GuardingWithRing,
    /// Most bad rings are cursed, and you have a scroll that lifts a curse.
    #[strum(to_string = "testing a ring")]
    TestingRing,
    /// Until it is lifted you cannot change to something better.
    #[strum(to_string = "lifting a curse")]
    LiftingCurse,
    /// Drop what you need least, so that you can take the next find.
    #[strum(to_string = "making room")]
    MakingRoom,
    /// Picking up takes time in a fight, and no artifact can be put down again.
    #[strum(to_string = "turning off automatic pickup")]
    ChoosingByHand,
    /// It is worth its weight. Leave the rest, as a load makes you hungry.
    #[strum(to_string = "taking what is useful")]
    Gathering,
    /// Armor and a weapon with a plus come first, then food, rings and a cure.
    #[strum(to_string = "buying")]
    Buying,
    /// It is no use to you, and gold weighs nothing.
    #[strum(to_string = "selling")]
    Selling,
    /// Gold is of no other use, and the stairs of a post lead down too.
    #[strum(to_string = "entering a trading post")]
    EnteringPost,
    /// Its good lasts, and there is no more to gain by keeping it.
    #[strum(to_string = "growing stronger")]
    GrowingStronger,

    // Finding out what things are.
    /// Rings and sticks are the hardest things to tell by trying them.
    #[strum(to_string = "identifying")]
    Identifying,
    /// Learn what it is now, while you are well and nothing is near.
    #[strum(to_string = "trying an unknown item")]
    TryingUnknown,
    /// Try things where you can leave at once, in case they wake the whole level.
    #[strum(to_string = "going to try things on the stairs")]
    GoingToExperiment,
    /// Some sticks show what they are with no target. Leave a bolt room.
    #[strum(to_string = "trying an unknown stick")]
    TryingStick,

    // Getting on.
    /// This level's loot is worth more than its fights will cost.
    #[strum(to_string = "exploring")]
    Exploring,
    /// Missiles that have missed can be used again.
    #[strum(to_string = "picking things up")]
    FetchingLoot,
    /// On a level this hard, the shortest way to the stairs saves your life.
    #[strum(to_string = "mapping the level")]
    Mapping,
    /// Light spares you a walk, and shows monsters while you can still shoot.
    #[strum(to_string = "lighting the room")]
    Lighting,
    /// A corridor seldom leads nowhere, so a door is likely hidden here.
    #[strum(to_string = "searching a dead end")]
    SearchingDeadEnd,
    /// The way on is hidden, likeliest in a wall that faces a blank.
    #[strum(to_string = "searching for secret doors")]
    SearchingForSecrets,
    /// A maze hides no doors, so one of its unwalked ways leads to the stairs.
    #[strum(to_string = "threading the maze")]
    ThreadingMaze,
    /// There are no stairs here, and each border leads to new country.
    #[strum(to_string = "crossing the country")]
    CrossingCountry,
    /// Monsters hit you more often until you first wake, as from a faint.
    #[strum(to_string = "waiting by the stairs to get on guard")]
    GettingOnGuard,
    /// There you can leave any fight that turns bad.
    #[strum(to_string = "going to wait on the stairs")]
    GoingToWaitOnStairs,
    /// From there you can shoot what comes, with the stairs at hand.
    #[strum(to_string = "going to wait by the stairs")]
    GoingToWaitByStairs,
    /// Here you can leave any fight, so wanderers are free experience.
    #[strum(to_string = "waiting on the stairs for experience")]
    AwaitingExperience,
    /// You have food to spare, and these wanderers are easier than what lies below.
    #[strum(to_string = "patrolling for experience")]
    Patrolling,
    /// There is more to lose than to gain by staying on this level.
    #[strum(to_string = "going down")]
    GoingDown,
    /// The way on is up, and there is nothing to stay for.
    #[strum(to_string = "climbing out")]
    ClimbingOut,

    // A quest for an artifact.
    /// Each level is made afresh, and the owner is likelier above than below.
    #[strum(to_string = "going up to find the artifact's owner")]
    SeekingOwner,
    /// It carries what you came for, and will not give it up alive.
    #[strum(to_string = "attacking the artifact's owner")]
    ChallengingOwner,
    /// A dead owner never returns, so what you leave here is lost for good.
    #[strum(to_string = "looking for the artifact")]
    SeekingArtifact,
    /// It forces out what you have there, and kills you if that is cursed.
    #[strum(to_string = "making way for the artifact")]
    MakingWayForArtifact,
    /// It wounds whoever takes it up.
    #[strum(to_string = "resting before taking the artifact")]
    BracingForArtifact,
    /// Carry it up and out, and you win.
    #[strum(to_string = "taking the artifact")]
    TakingArtifact,

    // Branches, tools and pets.
    /// A boulder cannot be pulled back, so plan for every gap before you push.
    #[strum(to_string = "pushing a boulder")]
    PushingBoulder,
    /// A boulder rolls only straight away from you.
    #[strum(to_string = "getting behind a boulder")]
    GettingBehindBoulder,
    /// A monster is behind the boulder, and what you throw flies over it.
    #[strum(to_string = "clearing a boulder's way")]
    ClearingLane,
    /// Only a boulder gets you across, so go back to them.
    #[strum(to_string = "climbing out of a pit")]
    LeavingPit,
    /// It costs luck, but no push can get you any further.
    #[strum(to_string = "restarting a puzzle")]
    RestartingPuzzle,
    /// Her major consultation identifies your whole pack.
    #[strum(to_string = "consulting the Oracle")]
    ConsultingOracle,
    /// Here gold is worth a walk, since it pays for the Oracle.
    #[strum(to_string = "saving up for the Oracle")]
    SavingUp,
    /// The prize is in a closet, and in a doorway its guards come one at a time.
    #[strum(to_string = "looking for the prize")]
    SeekingPrize,
    /// On a level this hard, a hole is safer than a search for the stairs.
    #[strum(to_string = "digging down")]
    DiggingDown,
    /// Throw food to a wild dog or cat, and it fights for you instead.
    #[strum(to_string = "taming an animal")]
    Taming,
    /// A hungry pet grows weak and confused, and then starves.
    #[strum(to_string = "feeding a pet")]
    FeedingPet,
    /// A pet takes the stairs with you only if it is beside you.
    #[strum(to_string = "waiting for a pet")]
    AwaitingPet,
    /// A whistle brings every pet on the level to your side.
    #[strum(to_string = "calling a pet")]
    CallingPet,
    /// A pet will not willingly step on anything cursed.
    #[strum(to_string = "testing for a curse")]
    TestingForCurse,
}

impl Intention {
    /// The few words that it displays as.
    pub fn words(self) -> &'static str {
        self.into()
    }

    /// Why a player would do it, in a sentence or two.
    pub fn lesson(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
