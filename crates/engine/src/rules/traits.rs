//! How a monster behaves, and what it is made of. What it does to others is a `Power`.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

/// A way that a creature is or behaves. Each creature has its own set.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Trait {
    /// May wake by itself when the hero is near.
    Mean,
    /// Always wakes, and goes to guard the room's gold; where there is none, it attacks.
    Greedy,
    /// Wakes only to go and sleep on the room's gold.
    GuardsGold,
    /// Never comes as a wanderer.
    Sedentary,
    /// Moves a second time unless it is beside the hero.
    Flies,
    /// Never steps.
    Rooted,
    /// Moves at random half the time.
    Flits,
    /// Moves at random one time in five.
    Drifts,
    /// Cannot be seen without help.
    Invisible,
    /// Is born looking like something else.
    Mimics,
    /// Its hits and misses are not reported.
    Silent,
    /// May gain a hit point after each of its attacks.
    Regenerates,
    /// Leaves gold when it is killed.
    DropsGold,
    /// Its swing deals the grip count, hit or miss.
    Crushes,
    /// Is never drawn by its place in the table.
    Unplaced,
    /// There is only one, and once killed it is gone.
    Unique,
    /// Is placed in groups, which wake when one of them dies.
    Swarms,
    /// Picks up every kind of item.
    Scavenges,
    /// Offers wares in place of an attack.
    Merchant,
    /// Moves through rock and walls.
    WalksThroughRock,
    /// Leaves a passage through the rock that it enters.
    Tunnels,
    /// May arrive as a wanderer in the hero's own room.
    TeleportsIn,
    /// Dodges half of the hero's attacks by jumping to another cell.
    Blinks,
    /// Lights the room that it is in.
    Glows,
    /// Sees what is invisible.
    SeesInvisible,
    /// Is invisible but for an occasional glimpse.
    Shadowy,
    /// Is not seen until it acts or is struck.
    Lurks,
    /// Detection shows neither it nor its pack.
    Undetectable,
    /// Is immune to cold, sleep, fear and charm.
    Undead,
    /// Can be turned by the devout, once.
    Turnable,
    /// Takes half damage from blows and missiles.
    HalvesBlows,
    /// Metal weapons pass through it, and it strikes through metal armor.
    IgnoresMetal,
    /// Cannot be backstabbed or assassinated.
    BackstabProof,
    /// A blow makes a copy of it instead of harming it.
    SplitsWhenStruck,
    /// Lightning makes a copy of it instead of harming it.
    SplitsOnLightning,
    /// Eats at a metal weapon that hits it.
    CorrodesWeapons,
    /// May have a launcher, and shoots or throws.
    Shoots,
    /// Its weapons hit more often and do multiplied damage.
    Backstabs,
    /// May start with daggers, and picks up the like.
    CarriesDaggers,
    /// Acts every second turn.
    Slow,
    /// Has an extra action every second turn.
    Quick,
    /// Opens a closed door that is not locked.
    OpensDoors,
    /// Passes any door, leaving it shut.
    Seeps,
    /// Never leaves deep water.
    Swims,
    /// Follows the hero along the stairs.
    Follows,
    /// Becomes a pet if it is thrown food.
    Tameable,
    /// Cannot be polymorphed.
    Immutable,
    /// Gets back those of its powers that renew.
    RenewsPowers,
    /// Can be consulted.
    Prophesies,
    /// Is the ghost of whoever it is named for.
    Ghost,
}
