use super::{Ability, Placement, Save};

/// What a ray does to the monster that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zap {
    /// If it is of the gripping sort, the hero is let go.
    LoosenGrip,
    /// Its hold on the hero ends, as do its suffocation of him and his fear of it.
    FreeHero,
    /// It turns invisible.
    Conceal,
    /// It is replaced by a new monster of any species.
    Polymorph {
        /// Whether the new one has the old one's loot.
        keeps_loot: bool,
        /// Whether any change of species is evident, rather than any visible result.
        evident_unseen: bool,
    },
    /// It stops being slow, or else is hasted.
    Haste,
    /// It stops being hasted, or else is slowed.
    Slow,
    /// It is moved to any such place on the level.
    SendAway(Placement),
    /// It is moved next to the hero.
    Fetch,
    /// It loses its powers.
    Cancel,
    /// It wakes and targets the hero, but stays held if it was.
    Wake,
    /// It wakes, is released and chooses a target.
    Rouse,
    /// It is confused for good, unless it is immune or saves.
    Confuse,
    /// It is frozen, unless it is immune or saves.
    Paralyze,
    /// Its hit points are halved.
    Degenerate,
    /// It flees for good, unless it is immune or saves.
    Frighten,
    /// The saves of the zaps after this are harder by so much.
    Harder(i32),
    /// Nothing more happens if it makes this saving throw.
    Unless(Save),
    /// Nothing more happens if it has this ability.
    Spares(Ability),
    /// Nothing more happens unless it is of this species.
    Only(&'static str),
    /// It is held.
    Hold,
    /// It is frozen for so many paces.
    Stun(i32),
    /// It forgets what it was doing, and chooses afresh after so many segments.
    Delay(i32),
    /// It is killed.
    Destroy,
    /// It is killed, unless it is a unique that saves and so loses only half its hit points.
    Disintegrate,
    /// Its hit points are doubled.
    Swell,
    /// Copies of it fill the cells around it.
    Multiply,
    /// It becomes a statue.
    Petrify,
    /// Unless it has been turned before, it flees for good, and may drop something.
    Rout,
}
