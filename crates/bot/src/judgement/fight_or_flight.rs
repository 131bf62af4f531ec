//! Fight or flight. Each way out is priced as a chance of death, and so is striking once more.

use std::cell::OnceCell;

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
const LULL: f32 = 220.0;
const CLEAR_RUN: f32 = 220.0;
/// The chance that something is awake where the stairs set him down.
const RECEPTION: f32 = 0.3;
/// What it costs to start running, and to run one step, in food and time.
const FUSS: f32 = 0.002;
const FATIGUE: f32 = 0.000_03;

/// The chances that an unexplored passage leads to safety: if the stairs are known, and if not. A
/// crowd gets in its own way, and most of it is lost at the first doors.
const HOPE_OF_LOOP: f32 = 0.1;
const HOPE_OF_STAIRS: f32 = 0.27;
const HOPE_FROM_CROWD: f32 = 0.5;
/// The share of the risk of recovering that is left to one who can do it on the stairs.
const BY_THE_STAIRS: f32 = 0.7;
/// The shares of a whole fight's harm that it may take to get past a newcomer, equally likely.
const PINCER: [f32; 3] = [0.3, 1.2, 3.0];
/// The share of the usual newcomers that he meets on a level that he has cleared.
const CLEARED: f32 = 0.3;
/// For an unexplored passage and a dark room: the steps that he can hope to run on, and the
/// sleepers there, as so many steps more.
const PASSAGE_AHEAD: (f32, f32) = (25.0, 25.0);
const DARKNESS_AHEAD: (f32, f32) = (5.0, 5.0);
/// The share of a passage's hope that lies in the rest of a dark room.
const DARK_HOPE: f32 = 0.4;
/// How often a fight is worked through again, when a lap leads back into it.
const LAPS: u32 = 3;

/// What he has to fear once a fight is over, whoever it was with.
pub struct Stakes {
    max_hp: i32,
    /// The rounds in which he heals a hit point.
    slowness: f32,
    /// The mean harm of a fight with a newcomer.
    newcomer: f32,
    knows_stairs: bool,
    /// What he would lose by leaving the level.
    forfeit: f32,
    /// By hit points: the risk until he has healed, on this level and somewhere new.
    recovering: Vec<f32>,
    elsewhere: Vec<f32>,
    /// The price of an item that would end the fight.
    reserve: Option<f32>,
}

impl Stakes {
    /// `forfeit` and `reserve` are chances of death.
    pub fn new(
        view: View<'_>,
        pack: &Pack,
        forfeit: f32,
        reserve: Option<f32>,
        knows_stairs: bool,
    ) -> Self {
        let max_hp = view.status().max_hp.max(view.status().hp);
        let slowness = duel::rounds_to_heal(view, pack);
        let fights = Encounters::new(view, pack);
        let menace = |hp| fights.average(|fight| fight.risk(hp));

        // Until he has healed, each newcomer finds him weaker than he should be.
        let mut elsewhere = vec![1.0; max_hp as usize + 1];
        let mut recovering = vec![1.0; max_hp as usize + 1];
        let usual = menace(max_hp);
        let mut risk = 0.0;
        for hp in (1..=max_hp).rev() {
            let weakness = menace(hp) - usual;
            risk += (1.0 - risk) * weakness * slowness / LULL;
            elsewhere[hp as usize] = risk + RECEPTION * weakness;
            recovering[hp as usize] = if knows_stairs { risk * BY_THE_STAIRS } else { risk };
        }
        let newcomer = fights.average(|fight| fight.mean);
        Self { max_hp, slowness, newcomer, knows_stairs, forfeit, recovering, elsewhere, reserve }
    }

    pub fn recovering(&self, hp: i32) -> f32 {
        self.recovering[hp.clamp(0, self.max_hp) as usize]
    }

    pub fn elsewhere(&self, hp: i32) -> f32 {
        self.elsewhere[hp.clamp(0, self.max_hp) as usize]
    }

    fn leaving(&self, hp: i32) -> f32 {
        if hp > 0 { self.forfeit + self.elsewhere(hp) } else { 1.0 }
    }
}

pub struct FightOrFlight<'a> {
    stakes: &'a Stakes,
    here: FightModel,
    /// If he fights to the end where he is; and, if that is in the open, in a doorway.
    standing: Risks,
    in_file: Option<Risks>,
    /// The chance that an unexplored passage leads to safety.
    hope: f32,
    /// By [`Refuge::group`], once it is asked for: the risks there, if they are not those of
    /// standing.
    refuges: [OnceCell<Option<Risks>>; Refuge::COUNT],
}

impl<'a> FightOrFlight<'a> {
    pub fn new(view: View<'_>, pack: &Pack, stakes: &'a Stakes, foes: &[Foe]) -> Self {
        let here = view.hero_at();
        let (foes, others) = foes.split_at(foes.len().min(MOST_FOES));
        let hope = if !others.is_empty() {
            HOPE_FROM_CROWD
        } else if stakes.knows_stairs {
            HOPE_OF_LOOP
        } else {
            HOPE_OF_STAIRS
        };
        let others = duel::fight(view, pack, others, 0);
        let by_hp = |risk: &dyn Fn(i32) -> f32| (0..=stakes.max_hp).map(risk).collect::<Vec<_>>();
        let after_others = |hp| (1.0 - stakes.recovering(hp)) * others.risk(hp);
        let aftermath = by_hp(&|hp| stakes.recovering(hp) + after_others(hp));
        let breaking_off = by_hp(&|hp| {
            stakes.reserve.map_or(1.0, |price| (price + stakes.elsewhere(hp)).min(1.0))
        });

        let in_the_open = view.tile(here).terrain == Terrain::Floor;
        let in_reach = |foe: &&Foe| {
            if in_the_open { foe.present } else { foe.present && can_strike(view, foe.at, here) }
        };
        let abreast = foes.iter().filter(in_reach).count();
        let fight_model = |abreast| {
            FightModel::new(view, pack, foes, abreast, aftermath.clone(), breaking_off.clone())
        };
        let here = fight_model(abreast);
        Self {
            stakes,
            standing: here.solve(1, |_, _| {}),
            in_file: (in_the_open && abreast > 1).then(|| fight_model(1).solve(1, |_, _| {})),
            here,
            hope,
            refuges: Default::default(),
        }
    }

    /// The risk when a newcomer bars his way.
    fn pincer(&self, stage: usize, hp: i32) -> f32 {
        let after =
            |share: f32| self.standing.at(stage, hp - (share * self.stakes.newcomer) as i32);
        PINCER.into_iter().map(after).sum::<f32>() / PINCER.len() as f32
    }

    /// Lets a row of risks be bettered by running until he has healed.
    fn heal(&self, stage: usize, row: &mut [f32], exposure: f32) {
        let ambush = (exposure * self.stakes.slowness / CLEAR_RUN).min(1.0);
        for hp in (1..row.len() - 1).rev() {
            let risk = ambush * self.pincer(stage, hp as i32) + (1.0 - ambush) * row[hp + 1];
            row[hp] = row[hp].min(risk + FATIGUE * self.stakes.slowness);
        }
    }

    /// The risks for a hero who has reached a refuge.
    fn at_refuge(&self, refuge: Refuge) -> &Risks {
        let lapping =
            |exposure| self.here.solve(LAPS, |stage, row| self.heal(stage, row, exposure));
        let risks = self.refuges[refuge.group()].get_or_init(|| match refuge {
            Refuge::Stairs | Refuge::Passage | Refuge::Darkness => {
                Some(self.here.solve(1, |_, row| better(row, |hp| self.stakes.leaving(hp))))
            }
            Refuge::Loop => Some(lapping(1.0)),
            Refuge::WayBack => Some(lapping(CLEARED)),
            Refuge::Doorway => self.in_file.clone(),
            Refuge::Ward | Refuge::Distance => None,
        });
        risks.as_ref().unwrap_or(&self.standing)
    }

    /// The risk of setting out on a route now.
    fn by_route(&self, route: &Route, stage: usize, hp: i32) -> f32 {
        let fatal = route.harm.risk(hp);
        let hp = (hp - (route.harm.mean + 0.5) as i32).max(1);
        let needed = (self.stakes.max_hp - hp) as f32 * self.stakes.slowness;
        let run = route.steps as f32;
        let refuge = self.at_refuge(route.refuge);
        // The steps run; the sleepers ahead, as so many steps more; and the chance of safety.
        let (steps, unknown, hope) = match route.refuge {
            Refuge::Passage => (run + PASSAGE_AHEAD.0, PASSAGE_AHEAD.1, self.hope),
            Refuge::Darkness => (run + DARKNESS_AHEAD.0, DARKNESS_AHEAD.1, self.hope * DARK_HOPE),
            Refuge::Distance => (needed.min(run), 0.0, 1.0),
            _ => (run, 0.0, 1.0),
        };
        let healed = hp + (steps / self.stakes.slowness) as i32;
        let there = match route.refuge {
            Refuge::Ward => 0.0,
            _ => hope * refuge.at(stage, healed) + (1.0 - hope) * self.standing.at(stage, healed),
        };
        let ambush = (steps + unknown) / (steps + unknown + CLEAR_RUN);
        let on_the_way = ambush * self.pincer(stage, (hp + healed) / 2) + (1.0 - ambush) * there;
        fatal + (1.0 - fatal) * on_the_way + FUSS + FATIGUE * steps
    }

    fn price(&self, route: &Route, stage: usize, hp: i32) -> f32 {
        match (route.refuge, route.next) {
            (Refuge::Stairs, None) => self.stakes.leaving(hp),
            // Only a hero who has something to heal gains by a lap.
            (Refuge::Loop | Refuge::WayBack, _) if hp >= self.stakes.max_hp && route.steps < 2 => {
                1.0
            }
            (Refuge::WayBack, None) => self.at_refuge(route.refuge).at(stage, hp + 1) + FUSS,
            _ => self.by_route(route, stage, hp),
        }
    }

    /// The risks of a hero who can take any of these routes at any moment.
    pub fn prospects(&self, routes: &[Route]) -> Risks {
        self.here.solve(1, |stage, row| {
            for route in routes {
                better(row, |hp| self.price(route, stage, hp));
            }
        })
    }

    /// The best of these routes to take now, with its chance of death.
    pub fn best_route(&self, hp: i32, routes: &[Route]) -> Option<(Route, f32)> {
        let priced = routes.iter().map(|route| (*route, self.price(route, 0, hp)));
        priced.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Lowers each risk of a row, by hit points, that a way out betters.
fn better(row: &mut [f32], way_out: impl Fn(i32) -> f32) {
    for (hp, risk) in (0..).zip(row).skip(1) {
        *risk = risk.min(way_out(hp));
    }
}
