//! What he believes of one monster.

use yendor_engine::rules::{Species, SpeciesId, Trait};
use yendor_engine::{CreatureId, Pos, View};

use super::tempo::attacks_met;
use super::threats::Threat;

/// One that keeps still for so many rounds is held, stuck or asleep again.
pub const SETTLED: u32 = 3;
/// So many rests are time enough for a monster in sight to reach him.
const PATIENCE: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    /// None for an attacker that the hero cannot see, whose cell is a guess.
    pub id: Option<CreatureId>,
    pub at: Pos,
    pub species: SpeciesId,
    pub nature: &'static Species,
    /// Whether it is believed to be in that cell.
    pub present: bool,
    pub visible: bool,
    pub awake: bool,
    /// The rounds since it last moved or attacked.
    pub still: u32,
    /// The rests that he has spent on waiting for it, since it was last a danger to him.
    pub dawdled: u32,
    /// The damage that it has probably taken.
    pub wounds: f32,
    /// How often it has hit the hero.
    pub hits: u32,
    pub held: bool,
    pub slowed: bool,
    pub confused: bool,
    pub cancelled: bool,
    pub fleeing: bool,
    /// Whether what he has in hand has proved unable to harm it.
    pub unharmed: bool,
    /// The attacks of its that he must face for each of his own, if nothing hinders it.
    pub tempo: f32,
}

impl Foe {
    pub fn fresh(view: View<'_>, species: SpeciesId, at: Pos) -> Self {
        Self {
            id: None,
            at,
            species,
            nature: view.rules().species(species),
            present: true,
            visible: false,
            awake: false,
            still: 0,
            dawdled: 0,
            wounds: 0.0,
            hits: 0,
            held: false,
            slowed: view.rules().species(species).traits.contains(Trait::Slow),
            confused: false,
            cancelled: false,
            fleeing: false,
            unharmed: false,
            tempo: attacks_met(view, species),
        }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.nature.traits.contains(wanted)
    }

    /// The same, unless it has been cancelled or its species is only a guess.
    pub fn surely_has(&self, wanted: Trait) -> bool {
        self.id.is_some() && self.has(wanted) && !self.cancelled
    }

    pub fn poses(&self, threat: Threat) -> bool {
        threat.is_posed_by(self.nature)
    }

    pub fn is_rooted(&self) -> bool {
        self.has(Trait::Rooted) || self.has(Trait::Swims)
    }

    pub fn is_active(&self) -> bool {
        self.present && self.awake && self.still < SETTLED && !self.is_aloof()
    }

    /// Whether it moves without coming for him: it flees, or paces behind a wall.
    pub fn is_aloof(&self) -> bool {
        self.dawdled >= PATIENCE
    }
}

/// A stand-in for a monster that cannot be made out: the hardest hitter of this level.
pub fn typical(view: View<'_>) -> SpeciesId {
    let menace = |&species: &SpeciesId| {
        view.rules().species(species).swings.iter().map(|dice| dice.max()).sum::<i32>()
    };
    let natives = view.natives(view.danger()).into_iter().map(|it| it.0);
    let first = view.rules().monsters.all().take(1).map(|it| it.0);
    natives.chain(first).max_by_key(menace).expect("a rule set has monsters")
}
