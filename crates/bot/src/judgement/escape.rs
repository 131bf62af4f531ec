//! Ways out of a fight. A monster that has to follow does not attack, and the hero heals as he
//! runs. The search plays out the chase by the monsters' own rule of steering.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use yendor_engine::rules::{Diagonals, Fixture, Terrain, Trait};
use yendor_engine::{CellSet, Direction, Pos, View};
use yendor_navigator::unseen_from;

use super::duel::{self, Harm};
use super::loops::loop_cells;
use crate::memory::{Foe, Foes, can_strike};

const MOST_CHASERS: usize = 3;
const MOST_BLOWS: u32 = 2;
/// The steps that it is worth running to be spared a blow.
const BLOW: u32 = 1000;
/// How much worse it is to lose a hit point on the run than it is good to heal one.
const DREAD: f32 = 1.3;
/// The steps that it is worth running not to brush past another monster.
const BERTH: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refuge {
    /// A scroll of scare monster on the floor.
    Ward,
    Loop,
    Stairs,
    /// Stairs to a level that he has cleared.
    WayBack,
    /// Where monsters can come only one at a time.
    Doorway,
    /// An unexplored passage, which may lead to the stairs.
    Passage,
    /// The unexplored part of a room.
    Darkness,
    /// The furthest that he can run, for what he heals on the way.
    Distance,
}

impl Refuge {
    pub const COUNT: usize = Self::Distance as usize + 1;

    /// A number that it shares with those that end in the same place.
    pub fn group(self) -> usize {
        (if matches!(self, Self::Passage | Self::Darkness) { Self::Stairs } else { self }) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub refuge: Refuge,
    /// None if he is there.
    pub next: Option<Pos>,
    pub steps: u32,
    pub blows: u32,
    pub harm: Harm,
}

#[derive(Clone, Copy)]
struct Node {
    at: Pos,
    chasers: [Pos; MOST_CHASERS],
    first: Option<Pos>,
    steps: u32,
    harm: Harm,
}

pub struct Chase<'a> {
    pub view: View<'a>,
    pub foes: &'a Foes,
    pub chasers: &'a [Foe],
    pub stairs: Option<Pos>,
    pub way_back: Option<Pos>,
    pub ward: Option<Pos>,
    /// Whether he lets the nearest close in before he starts.
    pub lingers: bool,
    /// The rounds in which the hero heals a hit point.
    pub slowness: f32,
}

impl Chase<'_> {
    /// The least harmful route to each sort of refuge.
    pub fn routes(&self) -> Vec<Route> {
        let view = self.view;
        let here = self.view.hero_at();
        let chasers = &self.chasers[..self.chasers.len().min(MOST_CHASERS)];
        let blows: Vec<_> = chasers.iter().map(|foe| duel::blow(view, foe)).collect();
        let loops = loop_cells(view, self.foes);
        let is_bystander = |foe: &&Foe| chasers.iter().all(|chaser| chaser.at != foe.at);
        let bystanders: CellSet =
            self.foes.present().filter(is_bystander).map(|foe| foe.at).collect();

        let mut start = Node {
            at: here,
            chasers: [Pos::default(); MOST_CHASERS],
            first: None,
            steps: 0,
            harm: Harm::default(),
        };
        for (at, foe) in start.chasers.iter_mut().zip(chasers) {
            *at = foe.at;
        }
        for _ in 0..if self.lingers { chasers[0].at.steps_to(here) + 1 } else { 0 } {
            if can_strike(view, start.chasers[0], here) {
                break;
            }
            for place in 0..chasers.len() {
                start.chasers[place] = pursue(view, start.chasers[place], &start, &bystanders);
            }
        }
        let mut nodes = vec![start];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        let mut settled = CellSet::default();
        let mut routes = Vec::<Route>::new();
        let mut furthest = (start, 0);
        while let Some(Reverse((cost, place))) =
            queue.pop().filter(|it| it.0.0 < (MOST_BLOWS + 1) * BLOW)
        {
            let mut node = nodes[place];
            if !settled.insert(node.at) {
                continue;
            }
            let is_frontier = node.steps > 0 && unseen_from(view, node.at).next().is_some();
            let is_indoors = view.tile(node.at).terrain == Terrain::Floor;
            let reached = [
                (Refuge::Ward, Some(node.at) == self.ward),
                (Refuge::Doorway, chasers.len() > 1 && is_bottleneck(view, node.at)),
                (Refuge::WayBack, Some(node.at) == self.way_back),
                (Refuge::Stairs, Some(node.at) == self.stairs),
                (Refuge::Loop, node.steps > 0 && loops.contains(&node.at)),
                (Refuge::Passage, is_frontier && !is_indoors),
                (Refuge::Darkness, is_frontier && is_indoors),
            ];
            for (refuge, _) in reached.into_iter().filter(|it| it.1) {
                if routes.iter().all(|route| route.refuge != refuge) {
                    routes.push(Route {
                        refuge,
                        next: node.first,
                        steps: node.steps,
                        blows: cost / BLOW,
                        harm: node.harm,
                    });
                }
            }
            let has = |refuge| routes.iter().any(|route| route.refuge == refuge);
            if has(Refuge::Loop)
                && (has(Refuge::Stairs) || self.stairs.is_none())
                && (has(Refuge::WayBack) || self.way_back.is_none())
                && (has(Refuge::Ward) || self.ward.is_none())
            {
                break;
            }
            let gain = |node: &Node| node.steps as f32 / self.slowness - node.harm.mean * DREAD;
            if gain(&node) > gain(&furthest.0) {
                furthest = (node, cost / BLOW);
            }
            node.steps += 1;
            for way in [0, 2, 4, 6, 1, 3, 5, 7].map(|place| Direction::ALL[place]) {
                let to = node.at.step(way);
                let taken = || node.chasers.contains(&to) || bystanders.contains(to);
                if settled.contains(to) || !view.can_step(node.at, way) || taken() {
                    continue;
                }
                let mut next = Node { at: to, first: node.first.or(Some(to)), ..node };
                let mut cost = cost + 1 + if bystanders.any_near(to) { BERTH } else { 0 };
                if let Some(Fixture::Trap(_)) = view.tile(to).fixture {
                    cost += BLOW;
                    next.harm = blows.iter().fold(next.harm, |harm, &blow| harm + blow);
                }
                for (place, foe) in chasers.iter().enumerate() {
                    if Some(to) == self.ward {
                        break;
                    }
                    if foe.has(Trait::Quick) && node.steps % 2 == 0 {
                        next.chasers[place] = pursue(view, next.chasers[place], &next, &bystanders);
                    }
                    if can_strike(view, next.chasers[place], to) {
                        cost += BLOW;
                        next.harm = next.harm + blows[place];
                    } else if !foe.is_rooted() {
                        let moves = if foe.slowed {
                            node.steps % 2
                        } else {
                            1 + u32::from(foe.has(Trait::Flies))
                        };
                        for _ in 0..moves {
                            next.chasers[place] =
                                pursue(view, next.chasers[place], &next, &bystanders);
                        }
                    }
                }
                queue.push(Reverse((cost, nodes.len())));
                nodes.push(next);
            }
        }
        let (Node { first, steps, harm, .. }, blows) = furthest;
        routes.extend(first.map(|_| Route {
            refuge: Refuge::Distance,
            next: first,
            steps,
            blows,
            harm,
        }));
        routes
    }
}

/// Whether monsters can come at a cell only one at a time.
fn is_bottleneck(view: View<'_>, at: Pos) -> bool {
    if view.rules().combat.diagonals == Diagonals::NotByDoors {
        // Blows go round a door's frame, so only a passage will do.
        at.neighbours().filter(|&it| view.tile(it).terrain.is_passable()).count() <= 2
    } else {
        view.tile(at).terrain != Terrain::Floor
    }
}

/// The cell to which a monster steps.
fn pursue(view: View<'_>, from: Pos, node: &Node, bystanders: &CellSet) -> Pos {
    if from.touches(node.at) && can_strike(view, from, node.at) {
        return from;
    }
    // Mostly it is just behind him.
    if from.squared_distance(node.at) == 4
        && let Some(way) = node.at.heading_to(from)
        && let to = node.at.step(way)
        && view.tile(to).terrain.is_passable()
        && !node.chasers.contains(&to)
        && !bystanders.contains(to)
    {
        return to;
    }
    Direction::ALL.into_iter().fold(from, |best, way| {
        let to = from.step(way);
        let nearer = to.squared_distance(node.at) < best.squared_distance(node.at);
        let is_free =
            || !node.chasers.contains(&to) && !bystanders.contains(to) && view.can_step(from, way);
        if nearer && is_free() { to } else { best }
    })
}
