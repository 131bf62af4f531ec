use yendor_engine::{Event, Fate, Who};

/// Something that a host may make a sound for. The later, the more it matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// A blow missed.
    Miss,
    /// Something flew.
    Throw,
    /// An item was picked up.
    Item,
    /// Gold was picked up.
    Gold,
    /// A blow landed on a monster.
    Hit,
    /// A bolt flew, or a spell took hold.
    Magic,
    /// A blow landed on the hero.
    Hurt,
    /// A monster died.
    Kill,
    /// A trap went off, or hunger grew.
    Alarm,
    /// The hero is on another level.
    Stairs,
    /// The hero gained a level.
    Growth,
    /// The hero died.
    Death,
    /// The hero won.
    Victory,
}

impl Cue {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Blow { hit: false, .. } => Self::Miss,
            Event::Blow { defender: Who::Hero, .. } | Event::Touched { .. } => Self::Hurt,
            Event::Blow { .. } => Self::Hit,
            Event::Flew { .. } => Self::Throw,
            Event::PickedUp(_) => Self::Item,
            Event::FoundGold(_) | Event::Paid(_) | Event::Sold(..) => Self::Gold,
            Event::Bolt { .. } | Event::Began(_) | Event::Invoked(..) => Self::Magic,
            Event::Killed(_) => Self::Kill,
            Event::TrapSprung { .. } | Event::Hungrier(_) => Self::Alarm,
            Event::Arrived { .. } => Self::Stairs,
            Event::LevelGained(_) => Self::Growth,
            Event::Ended(Fate::Died(_)) => Self::Death,
            Event::Ended(Fate::Won) => Self::Victory,
            _ => return None,
        })
    }
}
