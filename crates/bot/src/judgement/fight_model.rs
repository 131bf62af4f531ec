//! A fight worked out blow by blow, backwards from its end, for every number of hit points. It
//! tells when to break off: a way out that will still be there is worth keeping in reserve.

use yendor_engine::View;
use yendor_engine::rules::{Condition, Trait};

use super::duel;
use crate::memory::{Foe, Pack, Threat};

/// The stages into which one monster's death is cut, at most.
const MOST_STAGES: f32 = 6.0;
/// A stage that so few monsters outlive is the last, and a hit in it kills at least so often.
const FEW: f32 = 0.04;
const LAST_KILL: f32 = 0.5;

/// A state of the monsters: so many are dead, and the next has taken so many hits.
struct FightStage {
    /// The place of the monster being fought.
    foe: usize,
    /// The chances that an attack kills it, and that it only leads to the next stage.
    kills: f32,
    wounds: f32,
}

/// The chance of death by stage, and by the hero's hit points. At 0 it is 1.
#[derive(Clone)]
pub struct Risks {
    rows: Vec<Vec<f32>>,
    /// In the first stage, if he strikes at least once more.
    pub striking: Vec<f32>,
    /// In the first stage, when it is the monsters' turn.
    struck: Vec<f32>,
}

impl Risks {
    pub fn at(&self, stage: usize, hp: i32) -> f32 {
        let row = &self.rows[stage];
        row[(hp.max(0) as usize).min(row.len() - 1)]
    }

    pub fn struck(&self, hp: i32) -> f32 {
        if hp > 0 { self.struck[(hp as usize).min(self.struck.len() - 1)] } else { 1.0 }
    }
}

pub struct FightModel {
    stages: Vec<FightStage>,
    /// While each monster is being fought: the chance of each amount of damage in a round.
    rounds: Vec<Vec<f32>>,
    abreast: usize,
    /// The chance of death once the fight is won.
    aftermath: Vec<f32>,
    /// The same, if he ends it with an item that he is keeping back.
    breaking_off: Vec<f32>,
}

/// The chances of each sum of two amounts.
fn add(first: &[f32], second: &[f32]) -> Vec<f32> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (amount, chance) in first.iter().enumerate() {
        for (sum, other) in sums[amount..].iter_mut().zip(second) {
            *sum += chance * other;
        }
    }
    sums
}

/// The same amounts, when they come only so often.
fn sometimes(mut amounts: Vec<f32>, chance: f32) -> Vec<f32> {
    for amount in &mut amounts {
        *amount *= chance;
    }
    amounts[0] += 1.0 - chance;
    amounts
}

fn exactly(amount: f32) -> Vec<f32> {
    let mut amounts = vec![0.0; amount as usize];
    amounts.push(1.0);
    amounts
}

/// The chance of each amount of damage from one monster's round.
fn round_of(view: View<'_>, pack: &Pack, foe: &Foe) -> Vec<f32> {
    if foe.has(Trait::Crushes) || foe.poses(Threat::Paralyzes) {
        let harm = duel::blow(view, foe);
        let most = harm.worst.max(harm.mean).max(1.0);
        return sometimes(exactly(most), harm.mean / most);
    }
    let lands = view.odds(foe.species).monster_hits as f32 / 100.0;
    let might = view.matchup(foe.species).damage_plus.max(0) as f32;
    let attack = foe.nature.swings.iter().fold(vec![1.0], |total, dice| {
        let sides = usize::from(dice.sides.max(1));
        let die: Vec<_> = (0..=sides).map(|face| f32::from(face > 0) / sides as f32).collect();
        let roll =
            (0..dice.count).fold(exactly(f32::from(dice.plus) + might), |sum, _| add(&sum, &die));
        add(&total, &sometimes(roll, lands))
    });
    let attacks = duel::attacks_per_round(foe)
        * if view.status().conditions.contains(Condition::Hasted) { 0.5 } else { 1.0 }
        * if duel::can_dodge(view, pack, foe) { duel::UNDODGED } else { 1.0 };
    if attacks > 1.0 {
        add(&attack, &sometimes(attack.clone(), (attacks - 1.0).min(1.0)))
    } else {
        sometimes(attack, attacks)
    }
}

fn stages_of(view: View<'_>, pack: &Pack, foe: &Foe, place: usize) -> Vec<FightStage> {
    let (life, variance) = duel::life(view, foe);
    // Where many hits are needed, several make one stage.
    let hits = ((life + variance.sqrt() - foe.wounds) / pack.damage / MOST_STAGES).max(1.0);
    let lands = duel::aim(view, pack, foe) / hits;
    let damage = pack.damage * hits;
    let outlives = |wounds: f32| duel::outlives(view, &Foe { wounds, ..*foe });
    let mut stages = Vec::new();
    let mut wounds = foe.wounds;
    loop {
        let survives = outlives(wounds + damage) / outlives(wounds).max(f32::EPSILON);
        let is_last = outlives(wounds + damage) < FEW * outlives(foe.wounds);
        if is_last || stages.len() as f32 >= MOST_STAGES {
            stages.push(FightStage {
                foe: place,
                kills: lands * (1.0 - survives).max(LAST_KILL),
                wounds: 0.0,
            });
            return stages;
        }
        stages.push(FightStage {
            foe: place,
            kills: lands * (1.0 - survives),
            wounds: lands * survives,
        });
        wounds += damage;
    }
}

impl FightModel {
    /// The monsters are killed in turn, and so many can attack at once. There must be one.
    pub fn new(
        view: View<'_>,
        pack: &Pack,
        foes: &[Foe],
        abreast: usize,
        aftermath: Vec<f32>,
        breaking_off: Vec<f32>,
    ) -> Self {
        let mut rounds: Vec<_> = foes.iter().map(|foe| round_of(view, pack, foe)).collect();
        for place in (1..abreast.min(foes.len())).rev() {
            rounds[place - 1] = add(&rounds[place - 1], &rounds[place]);
        }
        let stages =
            foes.iter().enumerate().flat_map(|(place, foe)| stages_of(view, pack, foe, place));
        Self { stages: stages.collect(), rounds, abreast, aftermath, breaking_off }
    }

    /// The risks of a hero who may take a way out at any moment. `way_out` is given the stage, and
    /// lowers each risk of its row that it can better; it is asked `passes` times, since a way out
    /// may lead back into the fight.
    pub fn solve(&self, passes: u32, way_out: impl Fn(usize, &mut [f32])) -> Risks {
        let size = self.aftermath.len();
        let mut risks = Risks { rows: Vec::new(), striking: vec![1.0; size], struck: Vec::new() };
        // The risks just after the hero's blow, if it has killed and if it has wounded.
        let mut killed = self.aftermath.clone();
        let mut wounded = vec![1.0; size];
        for (number, stage) in self.stages.iter().enumerate().rev() {
            let round = &self.rounds[stage.foe];
            let misses = 1.0 - stage.kills - stage.wounds;
            let mut row = self.breaking_off.clone();
            let mut struck = vec![0.0; size];
            for _ in 0..passes {
                way_out(number, &mut row);
                let mut fatal = 1.0 - round[0];
                struck.fill(0.0);
                for hp in 1..size {
                    struck[hp] += fatal.max(0.0);
                    fatal -= round.get(hp).unwrap_or(&0.0);
                    // A round in which both miss is simply played again.
                    let risk =
                        stage.kills * killed[hp] + stage.wounds * wounded[hp] + misses * struck[hp];
                    risks.striking[hp] = risk / (1.0 - misses * round[0]);
                    let best = row[hp].min(risks.striking[hp]);
                    row[hp] = best;
                    for (sum, chance) in struck[hp..].iter_mut().zip(round) {
                        *sum += chance * best;
                    }
                }
            }
            if number > 0 && self.stages[number - 1].foe != stage.foe {
                // One that has been waiting its turn must first step up.
                killed.clone_from(if stage.foe < self.abreast { &struck } else { &row });
            }
            wounded = struck;
            risks.rows.push(row);
        }
        risks.rows.reverse();
        risks.struck = wounded;
        risks
    }
}
