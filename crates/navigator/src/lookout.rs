//! Keeps track of the monsters that the hero has met on this level.

use yendor_engine::rules::{Condition, Trait};
use yendor_engine::{CreatureId, MonsterView, Pos, Sense, View};

/// A monster on the move is a threat within this many steps.
const NEAR: i32 = 6;
/// A monster that has kept still for this many rounds is taken to be held, stuck or asleep again.
const SETTLED: u64 = 3;

/// Whether it changes places with him.
pub fn is_pet(view: View<'_>, monster: MonsterView) -> bool {
    monster.is_friendly() && !is_statue(view, monster)
}

/// Whether it neither acts nor gives way: a real statue, or the Oracle at peace.
pub fn is_statue(view: View<'_>, monster: MonsterView) -> bool {
    let traits = view.rules().species(monster.species).traits;
    monster.conditions.contains(Condition::Petrified)
        || monster.conditions.contains(Condition::Peaceful) && traits.contains(Trait::Prophesies)
}

fn is_awake(monster: MonsterView) -> bool {
    monster.is_awake() && monster.conditions.is_disjoint(Condition::Petrified | Condition::Peaceful)
}

/// Whether it is running away.
pub fn is_in_flight(monster: MonsterView) -> bool {
    !monster.conditions.is_disjoint(Condition::Fleeing | Condition::Turned)
}

/// Whether a monster will stay where it is, and do no harm, if it is not touched.
pub fn is_best_left_alone(view: View<'_>, monster: MonsterView) -> bool {
    let traits = view.rules().species(monster.species).traits;
    let rooted = !traits.is_disjoint(Trait::Rooted | Trait::Swims) || is_statue(view, monster);
    !view.status().conditions.contains(Condition::Hallucinating)
        && (rooted || !is_awake(monster) && traits.is_disjoint(Trait::Mean | Trait::Greedy))
}

/// Whether it is safe to brush past a monster.
fn ignores_neighbours(view: View<'_>, monster: MonsterView) -> bool {
    let traits = view.rules().species(monster.species).traits;
    is_statue(view, monster) || is_best_left_alone(view, monster) && !traits.contains(Trait::Mean)
}

#[derive(Clone, Copy, Debug)]
struct Sighting {
    last_seen: MonsterView,
    in_view: bool,
    /// Whether it is still believed to be where it was last seen. A dark room hides a sleeper from
    /// two steps away, and a path that forgot it would lead straight back.
    stands: bool,
    needs_berth: bool,
    /// The round in which it was last seen to stir.
    stirred: Option<u64>,
    /// The round in which it was first seen.
    met: u64,
    announced: bool,
}

impl Sighting {
    fn is_astir(&self, view: View<'_>) -> bool {
        self.stirred.is_some_and(|round| view.turn() < round + SETTLED)
    }
}

/// The monsters that he has met on this level.
#[derive(Clone, Debug, Default)]
pub struct Lookout {
    sightings: Vec<Sighting>,
}

impl Lookout {
    /// Takes a look round.
    pub fn update(&mut self, view: View<'_>) {
        for sighting in &mut self.sightings {
            sighting.in_view = false;
        }
        for monster in view.monsters() {
            // A pet is neither a danger nor an obstacle: it changes places with him.
            if is_pet(view, monster) {
                self.sightings.retain(|seen| seen.last_seen.id != monster.id);
            } else if monster.sense == Sense::Seen || view.in_sight(monster.at) {
                self.note(view, monster);
            }
        }
        for sighting in self.sightings.iter_mut().filter(|seen| seen.stands && !seen.in_view) {
            let at = sighting.last_seen.at;
            sighting.stands =
                !(sighting.is_astir(view) || view.in_sight(at) || at == view.hero_at());
        }
    }

    fn note(&mut self, view: View<'_>, monster: MonsterView) {
        let known = self.sightings.iter_mut().find(|seen| seen.last_seen.id == monster.id);
        let before = known.as_deref().copied();
        let unchanged = before.filter(|before| {
            (before.last_seen.at, is_awake(before.last_seen)) == (monster.at, is_awake(monster))
        });
        let stirs = is_awake(monster) || before.is_some() && monster.asleep.is_none();
        let sighting = Sighting {
            last_seen: monster,
            in_view: true,
            stands: true,
            needs_berth: !ignores_neighbours(view, monster),
            stirred: unchanged.map_or(stirs.then(|| view.turn()), |before| before.stirred),
            met: before.map_or(view.turn(), |before| before.met),
            announced: before.is_some_and(|before| before.announced) || is_statue(view, monster),
        };
        match known {
            Some(known) => *known = sighting,
            None => self.sightings.push(sighting),
        }
    }

    /// The monsters in view, other than pets.
    pub fn in_view(&self) -> impl Iterator<Item = MonsterView> {
        self.sightings.iter().filter(|seen| seen.in_view).map(|seen| seen.last_seen)
    }

    /// Whether a monster has stirred of late, or has had no time yet to show that it sleeps.
    pub fn may_be_coming(&self, view: View<'_>, id: CreatureId) -> bool {
        let Some(seen) = self.sightings.iter().find(|seen| seen.last_seen.id == id) else {
            return false;
        };
        seen.is_astir(view) || seen.met == view.turn() && seen.last_seen.asleep.is_none()
    }

    /// The nearest monster that makes it unwise to go on.
    pub fn threat(&self, view: View<'_>) -> Option<MonsterView> {
        let steps = |seen: &&Sighting| seen.last_seen.at.steps_to(view.hero_at());
        let threatens = |seen: &&Sighting| {
            let at = seen.last_seen.at;
            // One that is stuck round a corner can no more strike than be struck.
            let way = if steps(seen) == 1 { view.hero_at().line_to(at) } else { None };
            let in_reach = way.is_some_and(|way| view.can_strike(view.hero_at(), way));
            is_awake(seen.last_seen) && in_reach || steps(seen) <= NEAR && seen.is_astir(view)
        };
        // One in flight may pace round a corner for good.
        let in_view =
            self.sightings.iter().filter(|seen| seen.in_view && !is_in_flight(seen.last_seen));
        in_view.filter(threatens).min_by_key(steps).map(|seen| seen.last_seen)
    }

    /// The most pressing of the monsters in view that have had no warning. It stands for them all.
    pub fn announce(&mut self, view: View<'_>) -> Option<MonsterView> {
        let fresh = self.sightings.iter_mut().filter(|seen| seen.in_view && !seen.announced);
        let monsters = fresh.map(|seen| {
            seen.announced = true;
            seen.last_seen
        });
        monsters.min_by_key(|&it| (is_best_left_alone(view, it), it.at.steps_to(view.hero_at())))
    }

    /// The monsters that were in view at the last update, and are no longer where they were.
    pub fn missing(&self, view: View<'_>) -> impl Iterator<Item = MonsterView> {
        self.in_view().filter(move |m| view.monster_at(m.at).is_none())
    }

    /// Where monsters are believed to stand, and whether to keep clear of the cells around each.
    pub fn standing(&self) -> impl Iterator<Item = (Pos, bool)> {
        let standing = self.sightings.iter().filter(|seen| seen.stands);
        standing.map(|seen| (seen.last_seen.at, seen.needs_berth))
    }

    /// The monster that is believed to stand in a cell.
    pub fn monster_at(&self, at: Pos) -> Option<MonsterView> {
        let standing = self.sightings.iter().filter(|seen| seen.stands);
        standing.map(|seen| seen.last_seen).find(|monster| monster.at == at)
    }
}
