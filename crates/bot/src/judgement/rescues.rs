//! What each item would do for a hero in danger, as a chance of death.

use yendor_engine::rules::{Condition, Effect, HitPoints, ItemKind, Save, Trait};
use yendor_engine::{Dice, View};

use super::duel;
use super::escape::Route;
use super::fight_model::Risks;
use super::fight_or_flight::{FightOrFlight, Stakes};
use crate::memory::{Foe, Pack, Role, Threat, can_strike, mean};

/// The share of its menace that a monster keeps once it is far away, as it may come back.
const RETURNS: f32 = 0.2;
/// The chance that what is aimed at an unseen monster goes the right way.
const GUESSED_RIGHT: f32 = 0.6;
/// The share of its menace that a mean monster has while it is still asleep.
const DROWSY: f32 = 0.6;
/// The blows that a potion of haste lets him strike unanswered.
const HASTY_BLOWS: f32 = 3.5;
/// An item that backfires is as bad as having the fight so many times over.
const BACKFIRE: i32 = 3;

/// A fight, as it would be after one thing or another.
pub struct Predicament<'a> {
    pub view: View<'a>,
    pub pack: &'a Pack,
    pub stakes: &'a Stakes,
    pub foes: &'a [Foe],
    /// The place among them of the one that he would aim at.
    pub target: usize,
    /// Whether a bolt has room not to come back.
    pub has_room: bool,
    /// The routes that will be left once the monsters have closed in.
    pub routes: &'a [Route],
    /// The risks as things stand.
    pub risks: Risks,
}

/// The dice of a stick's bolt or missile.
fn damage_of(kind: &ItemKind) -> Option<Dice> {
    kind.magic.effects.iter().find_map(|effect| {
        let damage = match *effect {
            Effect::Shoot(bolt) => bolt.damage?,
            Effect::MagicMissile { damage, .. } => damage,
            _ => return None,
        };
        match damage {
            HitPoints::Roll(dice) | HitPoints::ByForm { wand: dice, .. } => Some(dice),
            _ => None,
        }
    })
}

/// Whether using it in a fight makes matters worse.
fn backfires(kind: &ItemKind) -> bool {
    let hindrances =
        Condition::Confused | Condition::Blind | Condition::Hasted | Condition::Invisible;
    let is_bad = |effect: &Effect| match *effect {
        Effect::Apply { condition, .. } => hindrances.contains(condition),
        Effect::Paralyze { .. } | Effect::CreateMonster(_) => true,
        _ => false,
    };
    kind.magic.effects.iter().any(|effect| effect.any(&is_bad))
}

impl Predicament<'_> {
    /// The chance of death after using an item that has this role, and may be of a known kind.
    pub fn after(&self, role: Role, kind: Option<&ItemKind>) -> f32 {
        let hp = self.hp();
        let foe = &self.foes[self.target];
        let aimed = |risk: f32| match foe.id {
            Some(_) => risk,
            None => GUESSED_RIGHT * risk + (1.0 - GUESSED_RIGHT) * self.wasted(),
        };
        let damage = kind.and_then(damage_of);
        match role {
            Role::Ward | Role::Hold => self.stakes.recovering(hp),
            Role::Teleport => self.stakes.elsewhere(hp) + RETURNS * self.risks.at(0, i32::MAX),
            Role::SendAway => aimed(self.without_target(hp) + RETURNS * self.risks.at(0, i32::MAX)),
            Role::Heal { die } => {
                let gain = self.view.status().level * (die + 1) / 2;
                self.next_round(&self.risks, self.foes, hp + gain)
            }
            Role::Slow if !foe.slowed => aimed(self.against(Foe { slowed: true, ..*foe }, hp)),
            Role::Confuse if !foe.confused => self.after_confusing(foe),
            Role::Haste { .. } if !self.is(Condition::Hasted) => {
                let wounds = HASTY_BLOWS * duel::aim(self.view, self.pack, foe) * self.pack.damage;
                self.after_wounding(wounds, hp)
            }
            Role::Bolt | Role::Missile => match damage {
                Some(dice) => aimed(self.after_shot(dice, role == Role::Bolt)),
                None => self.wasted(),
            },
            Role::Drain { blunt } if hp > 1 => {
                let drained = if blunt { hp } else { hp / 2 };
                self.after_wounding(drained as f32 / self.foes.len() as f32, hp / 2)
            }
            Role::Cancel if foe.has(Trait::Crushes) || foe.poses(Threat::Paralyzes) => {
                if foe.cancelled { self.wasted() } else { self.without_target(hp) }
            }
            Role::Polymorph => aimed(self.after_polymorph()),
            _ if kind.is_some_and(backfires) => {
                1.0 - (0..BACKFIRE).map(|_| 1.0 - self.wasted()).product::<f32>()
            }
            _ => self.wasted(),
        }
    }

    fn hp(&self) -> i32 {
        self.view.status().hp
    }

    fn is(&self, condition: Condition) -> bool {
        self.view.status().conditions.contains(condition)
    }

    /// After a turn in which he does nothing.
    fn wasted(&self) -> f32 {
        self.next_round(&self.risks, self.foes, self.hp())
    }

    /// Once the monsters have had their turn.
    fn next_round(&self, risks: &Risks, foes: &[Foe], hp: i32) -> f32 {
        let is_attacked = foes.iter().any(|foe| can_strike(self.view, foe.at, self.view.hero_at()));
        if is_attacked { risks.struck(hp) } else { risks.at(0, hp) }
    }

    fn among(&self, foes: &[Foe], hp: i32) -> f32 {
        if foes.is_empty() {
            return self.stakes.recovering(hp);
        }
        let fight = FightOrFlight::new(self.view, self.pack, self.stakes, foes);
        self.next_round(&fight.prospects(self.routes), foes, hp)
    }

    /// If the target were like this.
    fn against(&self, target: Foe, hp: i32) -> f32 {
        let mut foes = self.foes.to_vec();
        foes[self.target] = target;
        self.among(&foes, hp)
    }

    fn without_target(&self, hp: i32) -> f32 {
        let mut foes = self.foes.to_vec();
        foes.remove(self.target);
        self.among(&foes, hp)
    }

    fn after_wounding(&self, damage: f32, hp: i32) -> f32 {
        let foe = &self.foes[self.target];
        let wounded = Foe { wounds: foe.wounds + damage, ..*foe };
        let survives =
            duel::outlives(self.view, &wounded) / duel::outlives(self.view, foe).max(f32::EPSILON);
        survives * self.against(wounded, hp) + (1.0 - survives) * self.without_target(hp)
    }

    /// The scroll takes a turn, and does nothing until he has landed a blow.
    fn after_confusing(&self, foe: &Foe) -> f32 {
        let rounds = 1.0 / duel::aim(self.view, self.pack, foe);
        let meanwhile = rounds * duel::blow(self.view, foe).mean;
        let confused = Foe { confused: true, wounds: foe.wounds + self.pack.damage, ..*foe };
        self.against(confused, self.hp() - meanwhile as i32).max(self.wasted() / rounds / 2.0)
    }

    fn after_shot(&self, dice: Dice, can_bounce: bool) -> f32 {
        let saves = &self.view.rules().combat.saves;
        let fails = |level| (saves.needed(Save::Magic, level) - 1).clamp(0, 20) as f32 / 20.0;
        let lands = fails(self.foes[self.target].nature.level);
        let mut missed = self.wasted();
        if can_bounce && !self.has_room {
            let burnt = self.next_round(&self.risks, self.foes, self.hp() - mean(dice) as i32);
            missed += fails(self.view.status().level) * (burnt - missed);
        }
        lands * self.after_wounding(mean(dice), self.hp()) + (1.0 - lands) * missed
    }

    /// It becomes any species, asleep.
    fn after_polymorph(&self) -> f32 {
        let forms = self.view.rules().monsters.ordinary();
        let menace = |&species| {
            let foe = Foe::fresh(self.view, species, self.foes[self.target].at);
            let risk = duel::fight(self.view, self.pack, [&foe], 1).risk(self.hp());
            if foe.has(Trait::Mean) { DROWSY * risk } else { 0.0 }
        };
        let risk = forms.iter().map(menace).sum::<f32>() / forms.len() as f32;
        risk + (1.0 - risk) * self.without_target(self.hp())
    }
}
