//! Fight or flight. Each way out is priced as a chance of death, and so is striking once more.

use yendor_engine::View;
use yendor_engine::rules::Terrain;

use super::duel;
use super::escape::{Refuge, Route};
use super::fight_model::{FightModel, Risks};
use super::outlook::Encounters;
use crate::memory::{Foe, Pack, can_strike};

/// The monsters whose deaths are worked out blow by blow.
const MOST_FOES: usize = 3;
/// The rounds between new monsters, for a hero at rest and for one on the run.
const LULL: f32 = 170.0;
const CLEAR_RUN: f32 = 220.0;
/// The chance that something is awake where the stairs set him down.
const RECEPTION: f32 = 0.3;
/// What it costs to start running, and to run one step, in food and time.
const FUSS: f32 = 0.002;
const FATIGUE: f32 = 0.000_03;

pub struct FightOrFlight {
    max_hp: i32,
    /// The rounds in which he heals a hit point.
    slowness: f32,
    /// The mean harm of a fight with a newcomer.
    newcomer: f32,
    here: FightModel,
    /// If he fights to the end where he is; and, if that is in the open, in a doorway.
    standing: Risks,
    in_file: Option<Risks>,
    /// By hit points: the risk of taking the stairs now.
    leaving: Vec<f32>,
    /// The chance that an unexplored passage leads to safety.
    hope: f32,
}

impl FightOrFlight {
    /// `forfeit` is what he would lose by leaving the level, as a chance of death.
    pub fn new(
        view: View<'_>,
        pack: &Pack,
        foes: &[Foe],
        forfeit: f32,
        knows_stairs: bool,
    ) -> Self {
        let here = view.hero_at();
        let max_hp = view.status().max_hp.max(view.status().hp);
        let slowness = duel::rounds_to_heal(view, pack);
        let fights = Encounters::new(view, pack);
        let menace = |hp| fights.average(|fight| fight.risk(hp));
        let (foes, others) = foes.split_at(foes.len().min(MOST_FOES));
        let is_crowd = !others.is_empty();
        let others = duel::fight(view, pack, others, 0);

        // Until he has healed, each newcomer finds him weaker than he should be.
        let mut leaving = vec![1.0; max_hp as usize + 1];
        let mut aftermath = vec![1.0; max_hp as usize + 1];
        let usual = menace(max_hp);
        let mut convalescence = 0.0;
        for hp in (1..=max_hp).rev() {
            let weakness = menace(hp) - usual;
            convalescence += (1.0 - convalescence) * weakness * slowness / LULL;
            leaving[hp as usize] = forfeit + convalescence + RECEPTION * weakness;
            let resting = if knows_stairs { convalescence * 0.7 } else { convalescence };
            aftermath[hp as usize] = resting + (1.0 - resting) * others.risk(hp);
        }

        let in_the_open = view.tile(here).terrain == Terrain::Floor;
        let in_reach = |foe: &&Foe| {
            if in_the_open { foe.present } else { foe.present && can_strike(view, foe.at, here) }
        };
        let abreast = foes.iter().filter(in_reach).count();
        let fight_model = |abreast| FightModel::new(view, pack, foes, abreast, aftermath.clone());
        let here = fight_model(abreast);
        Self {
            max_hp,
            slowness,
            newcomer: fights.average(|fight| fight.mean),
            standing: here.solve(1, |_, _| {}),
            in_file: (in_the_open && abreast > 1).then(|| fight_model(1).solve(1, |_, _| {})),
            here,
            leaving,
            hope: if is_crowd {
                // A crowd gets in its own way, and most of it is lost at the first doors.

                0.5
            } else if knows_stairs {
                0.1
            } else {
                0.2
            },
        }
    }

    /// The risk when a newcomer bars his way.
    fn pincer(&self, stage: usize, hp: i32) -> f32 {
        let after = |share: f32| self.standing.at(stage, hp - (share * self.newcomer) as i32);
        (after(0.3) + after(1.2) + after(3.0)) / 3.0
    }

    /// Lets a row of risks be bettered by running until he has healed.
    fn heal(&self, stage: usize, row: &mut [f32], exposure: f32) {
        let ambush = (exposure * self.slowness / CLEAR_RUN).min(1.0);
        for hp in (1..row.len() - 1).rev() {
            let risk = ambush * self.pincer(stage, hp as i32) + (1.0 - ambush) * row[hp + 1];
            row[hp] = row[hp].min(risk + FATIGUE * self.slowness);
        }
    }

    /// The risks for a hero who has reached a refuge, if they are better than standing.
    fn at_refuge(&self, refuge: Refuge) -> Option<Risks> {
        match refuge {
            Refuge::Stairs | Refuge::Passage | Refuge::Darkness => {
                Some(self.here.solve(1, |_, row| row.copy_from_slice(&self.leaving)))
            }
            Refuge::Loop => Some(self.here.solve(3, |stage, row| self.heal(stage, row, 1.0))),
            Refuge::WayBack => Some(self.here.solve(3, |stage, row| self.heal(stage, row, 0.3))),
            Refuge::Doorway => self.in_file.clone(),
            Refuge::Ward | Refuge::Distance => None,
        }
    }

    /// The risk of setting out on a route now.
    fn by_route(&self, route: &Route, refuge: &Risks, stage: usize, hp: i32) -> f32 {
        let fatal = route.harm.risk(hp);
        let hp = (hp - (route.harm.mean + 0.5) as i32).max(1);
        let needed = (self.max_hp - hp) as f32 * self.slowness;
        // The steps run; the sleepers ahead, as so many steps more; and the chance of safety.
        let (steps, unknown, hope) = match route.refuge {
            Refuge::Passage => (route.steps as f32 + 25.0, 50.0, self.hope),
            Refuge::Darkness => (route.steps as f32 + 5.0, 5.0, self.hope / 4.0),
            Refuge::Distance => (needed.min(route.steps as f32), 0.0, 1.0),
            _ => (route.steps as f32, 0.0, 1.0),
        };
        let healed = hp + (steps / self.slowness) as i32;
        let there = match route.refuge {
            Refuge::Ward => 0.0,
            _ => hope * refuge.at(stage, healed) + (1.0 - hope) * self.standing.at(stage, healed),
        };
        let ambush = (steps + unknown) / (steps + unknown + CLEAR_RUN);
        let on_the_way = ambush * self.pincer(stage, (hp + healed) / 2) + (1.0 - ambush) * there;
        fatal + (1.0 - fatal) * on_the_way + FUSS + FATIGUE * steps
    }

    /// The route to take now, if one is better than fighting on; and the chance of death.
    /// `later` are the routes that will be left once the monsters have closed in.
    pub fn choose(&self, hp: i32, now: &[Route], later: &[Route]) -> (Option<Route>, f32) {
        let mut refuges: [Option<Option<Risks>>; Refuge::COUNT] = Default::default();
        for route in now.iter().chain(later) {
            refuges[route.refuge.group()].get_or_insert_with(|| self.at_refuge(route.refuge));
        }
        let refuge = |route: &Route| {
            refuges[route.refuge.group()]
                .as_ref()
                .and_then(Option::as_ref)
                .unwrap_or(&self.standing)
        };
        let price = |route: &Route, stage, hp: i32| match (route.refuge, route.next) {
            (Refuge::Stairs, None) => self.leaving[hp as usize],
            // Only a hero who has something to heal gains by a lap.
            (Refuge::Loop | Refuge::WayBack, _) if hp >= self.max_hp && route.steps < 2 => 1.0,
            (Refuge::WayBack, None) => refuge(route).at(stage, hp + 1) + FUSS,
            _ => self.by_route(route, refuge(route), stage, hp),
        };
        let fighting = self.here.solve(1, |stage, row| {
            for (hp, risk) in (0..).zip(row).skip(1) {
                *risk = later.iter().map(|route| price(route, stage, hp)).fold(1.0, f32::min);
            }
        });
        let options = now.iter().map(|route| (Some(*route), price(route, 0, hp)));
        options.fold(
            (None, fighting.striking[hp as usize]),
            |best, it| if it.1 < best.1 { it } else { best },
        )
    }
}
