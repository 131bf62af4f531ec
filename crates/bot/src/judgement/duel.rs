//! How a fight would go.

use yendor_engine::rules::{Condition, ItemClass, ItemProperty, Stumble, Terrain, Trait};
use yendor_engine::{Dice, Slot, View};

use crate::memory::{Foe, Pack, PackItem, Threat, actions_take_time, mean};

/// The variance in each point of the damage that he believes he has done.
const WOUND_DOUBT: f32 = 0.5;

/// The rounds by which a grip has tightened to its average, and the variance of a round in it.
const HALF_A_LONG_FIGHT: f32 = 5.5;
const GRIP_VARIANCE: f32 = 12.0;
/// Floors that keep the arithmetic sound when a harm is next to nothing.
const LEAST_MEAN: f32 = 0.1;
const LEAST_SPREAD: f32 = 0.05;
/// The lives that a hit which leaves him helpless may cost, as one leads to the next.
const HELPLESS_LIVES: f32 = 2.0;
/// The standard deviations that the worst case allows for: in one round, and in the length of a
/// fight.
const WORST_ROUND: f32 = 2.0;
const LONGEST_FIGHT: f32 = 4.0;
/// The attacks in a round of a monster that is confused, slowed or quick.
const CONFUSED_ATTACKS: f32 = 0.35;
const SLOWED_ATTACKS: f32 = 0.5;
const QUICK_ATTACKS: f32 = 1.5;
/// The least chance to hit that is reckoned with, so that no fight is endless; and that with a
/// weapon which can do no harm.
const LEAST_AIM: f32 = 0.03;
const USELESS_AIM: f32 = 0.01;
/// The shares of his blows that go the right way: confused between walls, confused in the open, and
/// at what he cannot see.
const HEMMED_IN: f32 = 0.65;
const REELING: f32 = 0.25;
const GROPING: f32 = 0.75;
/// How far a wounded monster's life is pushed up by the news that it still stands, in variances.
const STILL_STANDING: f32 = 2.5;
/// The share of the last hit that is wasted, and the variance that each further hit adds.
const OVERKILL: f32 = 0.45;
const HIT_VARIANCE: f32 = 0.1;
/// The rounds of blows from a monster that has had to wait its turn, before he can answer.
const HEAD_START: f32 = 0.5;
/// The share of its blows that reach a hero who strikes and steps back, allowing for tight corners.
pub const UNDODGED: f32 = 0.25;
/// The share of one fight for which the next monster is already in reach.
const OVERLAP: f32 = 0.7;

/// Damage to the hero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Harm {
    pub mean: f32,
    variance: f32,
    /// What is all but never exceeded.
    pub worst: f32,
}

impl std::ops::Add for Harm {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let mean = self.mean + other.mean;
        let variance = self.variance + other.variance;
        Self { mean, variance, worst: self.worst + other.worst }
    }
}

impl Harm {
    /// The chance that it is fatal.
    pub fn risk(self, hp: i32) -> f32 {
        let hp = hp as f32 - 0.5;
        if self.worst < hp {
            return 0.0;
        }
        // Damage is skewed to the right, and its square root is nearer to normal.
        let spread = (self.variance / (4.0 * self.mean.max(LEAST_MEAN))).sqrt().max(LEAST_SPREAD);
        let middle = (self.mean - spread * spread).max(0.0).sqrt();
        tail((hp.max(0.0).sqrt() - middle) / spread)
    }
}

/// The share of a normal distribution that lies beyond so many standard deviations.
pub fn tail(z: f32) -> f32 {
    let root = 1.0 + z.abs() * (0.196_854 + z.abs() * (0.115_194 + z.abs() * z.abs() * 0.019_527));
    let beyond = 0.5 / (root * root * root * root);
    if z > 0.0 { beyond } else { 1.0 - beyond }
}

/// One round of a monster's attacks.
pub fn blow(view: View<'_>, foe: &Foe) -> Harm {
    let lands = view.odds(foe.species).monster_hits as f32 / 100.0;
    if foe.has(Trait::Crushes) {
        // Each hit tightens the grip, which hurts every round.
        let grip = foe.hits as f32;
        let share = attacks_per_round(foe);
        let mean = share * (grip + share * lands * HALF_A_LONG_FIGHT);
        return Harm { mean, variance: GRIP_VARIANCE, worst: grip + 1.0 };
    }
    if (foe.poses(Threat::Paralyzes)) && !foe.cancelled {
        // One hit tends to lead to the next.
        let doom = view.status().max_hp as f32
            * if foe.poses(Threat::Freezes) { HELPLESS_LIVES } else { HELPLESS_LIVES * lands };
        return Harm {
            mean: lands * doom,
            variance: lands * (1.0 - lands) * doom * doom,
            worst: doom,
        };
    }
    let mut harm = Harm::default();
    let mut spread = 0.0;
    let mut most = 0.0;
    let might = view.matchup(foe.species).damage_plus.max(0) as f32;
    for &dice in foe.nature.swings {
        let size = mean(dice) + might;
        let variance = variance(dice);
        harm = harm
            + Harm {
                mean: lands * size,
                variance: lands * (variance + (1.0 - lands) * size * size),
                worst: size,
            };
        spread += variance;
        most += dice.max() as f32 + might;
    }
    harm.worst = (harm.worst + WORST_ROUND * spread.sqrt()).min(most);
    let share = attacks_per_round(foe);
    Harm { mean: harm.mean * share, variance: harm.variance * share, ..harm }
}

/// The attacks that it makes in a round.
pub fn attacks_per_round(foe: &Foe) -> f32 {
    let hindrance = match foe {
        Foe { confused: true, .. } => CONFUSED_ATTACKS,
        Foe { slowed: true, .. } => SLOWED_ATTACKS,
        _ if foe.has(Trait::Quick) => QUICK_ATTACKS,
        _ => 1.0,
    };
    hindrance * foe.tempo
}

/// The mean and the variance of its hit points when unhurt.
pub fn life(view: View<'_>, foe: &Foe) -> (f32, f32) {
    let dice = view.hit_dice(foe.species);
    (mean(dice), variance(dice))
}

/// The chance that a monster of its kind would still stand after its wounds.
pub fn outlives(view: View<'_>, foe: &Foe) -> f32 {
    if foe.wounds == 0.0 {
        return 1.0;
    }
    let (life, variance) = life(view, foe);
    tail((foe.wounds + 0.5 - life) / (variance + WOUND_DOUBT * foe.wounds).sqrt())
}

fn variance(dice: Dice) -> f32 {
    let sides = f32::from(dice.sides);
    f32::from(dice.count) * (sides * sides - 1.0).max(0.0) / 12.0
}

/// Whether nothing that he could safely fight with would hurt it.
pub fn is_proof(view: View<'_>, pack: &Pack, foe: &Foe) -> bool {
    if foe.cancelled || foe.nature.needs_plus == 0 && !foe.has(Trait::IgnoresMetal) {
        return false;
    }
    let may_harm = |it: &PackItem| match (it.slot, it.appraised) {
        // Only a blow will tell whether it has a plus.
        (Some(Slot::Hand), false) if foe.nature.needs_plus > 0 => true,
        (Some(Slot::Hand), _) | (None, true) => {
            view.can_harm(foe.species, view.item(it.letter).as_ref())
        }
        _ => false,
    };
    let mut weapons =
        pack.things().filter(|it| it.class == ItemClass::Weapon || it.slot == Some(Slot::Hand));
    !view.can_harm(foe.species, None) && !weapons.any(may_harm)
}

/// The chance that an attack of the hero's hits.
pub fn aim(view: View<'_>, pack: &Pack, foe: &Foe) -> f32 {
    let mut lands = (view.odds(foe.species).hero_hits as f32 / 100.0).max(LEAST_AIM);
    if view.status().conditions.contains(Condition::Confused) {
        lands *= if stumbles_freely(view) { HEMMED_IN } else { REELING };
    }
    if is_proof(view, pack, foe) {
        lands = USELESS_AIM;
    }
    // A monster that cannot be seen is not always where he thinks.
    if foe.id.is_none() { lands * GROPING } else { lands }
}

/// Whether he is twice as fast as it is, and so can step back after each blow.
pub fn can_dodge(view: View<'_>, pack: &Pack, foe: &Foe) -> bool {
    (pack.quickened || foe.slowed && !actions_take_time(view))
        && foe.id.is_some()
        && !foe.is_rooted()
        && !view.status().conditions.contains(Condition::Confused)
}

/// The mean and the variance of the number of the hero's attacks that would kill it.
pub fn attacks_needed(view: View<'_>, pack: &Pack, foe: &Foe) -> (f32, f32) {
    let (life, spread) = life(view, foe);
    // That it still stands shows that it had more life than its wounds.
    let left = life - foe.wounds;
    let left = if foe.wounds > 0.0 {
        (left + (left * left + STILL_STANDING * spread).sqrt()) / 2.0
    } else {
        left
    };
    let hits = (left / pack.damage + OVERKILL).max(1.0);
    let hits_variance =
        (spread.min(left * left) / (pack.damage * pack.damage)) + HIT_VARIANCE * (hits - 1.0);

    let lands = aim(view, pack, foe);
    let rate = if view.status().conditions.contains(Condition::Hasted) { 2.0 } else { 1.0 };
    (hits / lands / rate, (hits * (1.0 - lands) + hits_variance) / (lands * lands * rate * rate))
}

/// The harm of killing these monsters in turn, the hero striking first. So many can attack at once.
pub fn fight<'a>(
    view: View<'_>,
    pack: &Pack,
    foes: impl IntoIterator<Item = &'a Foe>,
    abreast: usize,
) -> Harm {
    let mut total = Harm::default();
    let mut elapsed = 0.0;
    for (place, foe) in foes.into_iter().enumerate() {
        let round = blow(view, foe);
        let (attacks, variance) = attacks_needed(view, pack, foe);
        let suffered =
            (attacks - 1.0).max(0.0) + if place < abreast { elapsed } else { HEAD_START };
        let (suffered, variance) = if place == 0 && can_dodge(view, pack, foe) {
            (suffered * UNDODGED, variance * UNDODGED * UNDODGED)
        } else {
            (suffered, variance)
        };
        total = total
            + Harm {
                mean: suffered * round.mean,
                variance: suffered * round.variance + variance * round.mean * round.mean,
                worst: (suffered + LONGEST_FIGHT * variance.sqrt() + 1.0)
                    * round.worst.max(round.mean),
            };
        elapsed += attacks * OVERLAP;
    }
    total
}

/// The rounds in which the hero heals one hit point.
pub fn rounds_to_heal(view: View<'_>, pack: &Pack) -> f32 {
    let recovery = view.recovery();
    let natural = (1 + recovery.most) as f32 / 2.0 / recovery.rounds as f32;
    1.0 / (natural + f32::from(pack.wears(ItemProperty::Regeneration)))
}

/// Whether a confused step can hardly go astray: into the walls of a corridor it takes no time.
pub fn stumbles_freely(view: View<'_>) -> bool {
    view.rules().combat.stumble == Stumble::AnyOffset
        && view.tile(view.hero_at()).terrain != Terrain::Floor
}
