//! Why an errand ends.

use yendor_engine::rules::{ItemClass, TrapKind};
use yendor_engine::{Hunger, MonsterView, Pos, Refusal};

/// Why an errand ended, or could not begin. Stopping takes no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The hero is at the cell or the stairs that he was bound for.
    Arrived,
    /// He is in full health and full of magic, and neither confused nor afloat.
    Rested,
    /// Everything in reach has been seen. Exploring again searches the likeliest places, on the
    /// sort of level that can have secrets.
    OnlySecrets {
        /// Whether he knows a way to the stairs.
        stairs_known: bool,
    },
    /// A batch of searches found nothing. Exploring again searches on.
    SearchedInVain,

    /// A monster is in view for the first time.
    Sighted(MonsterView),
    /// A sleeper that is best left alone is in view for the first time. The next errand goes
    /// around it.
    Sleeper(MonsterView),
    /// A monster is awake and near. Nothing but a single step of travel is done while it is.
    Threat(MonsterView),
    /// The hero has come upon something.
    Found(Find),
    /// The only way on is through this.
    InTheWay(Obstacle),

    /// He is too hurt to fight on unasked. Starting the errand again fights on.
    LowHealth,
    /// No monster is in view to be fought.
    NoFoe,
    /// The only monster to be fought is peaceful, or best left alone.
    LeftAlone(MonsterView),
    /// The only monster to be fought is running away.
    Fleeing(MonsterView),
    /// He knows no way to a foe, and it is not coming.
    OutOfReach(MonsterView),
    /// What is attacking him cannot be seen.
    UnseenFoe,

    /// He lost hit points.
    Hurt,
    /// He was attacked, or walked into a monster that he could not see.
    Attacked,
    /// He has grown hungrier, or fainted.
    Hungry(Hunger),
    /// He is weak with hunger, and has food. He neither explores nor rests until he has eaten.
    MustEat,
    /// He set off a trap.
    Trapped(TrapKind),
    /// He is suddenly somewhere else, on this level or another.
    Displaced,

    /// He is confused, or dancing.
    Confused,
    /// He is blind.
    Blind,
    /// A monster has him in its grip.
    Gripped,
    /// He cannot act, or has just been unable to.
    Helpless,
    /// Only loot is left, and he is floating out of its reach.
    Levitating,
    /// Only loot is left, and he has no room or strength for it. Exploring again leaves it.
    PackFull,
    /// Only loot is left, and this monster was lying on it when last seen. Exploring again leaves it.
    Guarded(MonsterView),
    /// He knows of no stairs.
    NoStairs,
    /// He knows no way there.
    NoWay,
    /// The game refused a command.
    Refused(Refusal),
    /// The errand has gone on and on without getting anywhere. Starting it again tries afresh.
    Stuck,
    /// No errand is under way, a question is open, or the game is over.
    Idle,
}

/// Something worth stopping for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    /// The stairs have come into view.
    Stairs(Pos),
    /// A search has turned up a trap.
    Trap(TrapKind),
    /// The hero has picked up an item of a kind that he was not carrying. This is its letter.
    Item(char),
    /// An artifact, which the hero now stands beside. Taking one up can be fatal, so that is left
    /// to the player.
    Artifact(Pos),
}

/// Something that the pilot does not walk into unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A known trap. Starting the errand again steps on it.
    Trap(Pos, TrapKind),
    /// An item that the hero dropped and that may not survive being picked up, under rules with no
    /// way to step over it. Starting the errand again steps on it.
    Dropped(Pos, ItemClass),
    /// An artifact, which a step would pick up. Starting the errand again steps on it.
    Artifact(Pos),
    /// A monster, which the hero now stands beside. A walk never attacks, but a fight now would.
    Monster(MonsterView),
    /// A locked door, which the hero now stands beside.
    LockedDoor(Pos),
    /// A boulder, which the hero now stands beside. The pilot never pushes one.
    Boulder(Pos),
}
