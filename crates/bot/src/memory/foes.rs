//! The monsters of this level: where they are, whether they stir, and how hurt they must be.

use yendor_engine::rules::{Condition, Trait};
use yendor_engine::{
    Command, CreatureId, Dice, Event, Means, MonsterAction, MonsterView, Pos, Sense, View, Who,
};
use yendor_navigator::{is_in_flight, is_pet, is_statue};

use super::foe::{Foe, SETTLED, typical};
use super::tempo::attacks_met;
use super::unseen::{self, Whereabouts};
use super::{Pack, PackItem, Role, Step, can_strike, ray};

const USUAL_BOLT: Dice = Dice::new(6, 6);
/// A turn that it spends in flight counts as so many rests towards giving it up.
const HASTY: u32 = 6;
/// The wound that a missile is taken to make, and the furthest that one is followed.
const USUAL_MISSILE: f32 = 3.0;
const LONGEST_FLIGHT: usize = 25;

#[derive(Clone, Debug, Default)]
pub struct Foes {
    all: Vec<Foe>,
    unseen: Whereabouts,
    /// The monster that was beside him when he last zapped, until the next round has shown its pace.
    subject: Option<CreatureId>,
    /// What the last step has shown of the stick that he last zapped.
    pub verdict: Option<Role>,
}

impl Foes {
    pub fn present(&self) -> impl Iterator<Item = &Foe> + Clone {
        self.all.iter().filter(|foe| foe.present)
    }

    /// Those that were on the move when he lost sight of them.
    pub fn lost(&self) -> impl Iterator<Item = &Foe> {
        self.all.iter().filter(|foe| !foe.present && foe.awake)
    }

    /// Where levels last, a monster's wounds are still there when he comes back.
    pub fn leave_level(&mut self) {
        self.all.retain(|foe| foe.id.is_some() && foe.wounds > 0.0);
        for foe in &mut self.all {
            foe.present = false;
            foe.awake = false;
        }
    }

    /// Knows the monsters of an imagined game by their cells, as their ids are new.
    pub fn recognize(&mut self, view: View<'_>) {
        self.subject = None;
        self.all.retain_mut(|foe| {
            let twin = view.monster_at(foe.at).map(|it| it.id);
            let is_unseen = foe.id.is_none();
            if foe.visible {
                foe.id = twin;
            }
            is_unseen || foe.visible && twin.is_some()
        });
    }

    pub fn at(&self, at: Pos) -> Option<&Foe> {
        self.present().find(|foe| foe.at == at)
    }

    /// Whether he is waiting to see what his last zap did.
    pub fn is_judging_zap(&self) -> bool {
        self.subject.is_some()
    }

    /// Notes that a scroll has held whatever is near.
    fn hold_near(&mut self, at: Pos) {
        for foe in self.all.iter_mut().filter(|foe| foe.at.steps_to(at) <= 2) {
            foe.held = true;
            foe.still = SETTLED;
        }
    }

    pub fn observe(&mut self, step: &Step<'_>, pack: &Pack, used: Option<PackItem>) {
        let view = step.view;
        let target = self.count_blows(step, pack, used);
        let passed = u32::from(view.turn() != step.before.turn);
        for foe in &mut self.all {
            foe.visible = false;
            foe.unharmed &= !matches!(step.command, Command::Wield(_));
            foe.still = foe.still.saturating_add(passed);
        }
        for monster in view.monsters() {
            self.note(step, monster);
        }
        let was_read = matches!(step.command, Command::Read(_));
        if was_read && used.is_some_and(|scroll| scroll.role == Role::Hold) {
            self.hold_near(view.hero_at());
        }
        let volley = match *step.command {
            Command::Throw { direction, .. } => Some(direction),
            _ => None,
        };
        let jumped = !view.hero_at().touches(step.before.at);
        for foe in self.all.iter_mut().filter(|foe| foe.present && !foe.visible && foe.id.is_some())
        {
            // What he is shooting at in the dark comes straight down the line.
            let way = view.hero_at().line_to(foe.at).filter(|&way| Some(way) == volley);
            if let Some(next) = way.map(|way| foe.at.step(way.reversed()))
                && foe.awake
                && !foe.is_rooted()
                && !view.in_sight(next)
            {
                foe.at = next;
                foe.still = 0;
                continue;
            }
            let was_moving = foe.awake && foe.still <= SETTLED && !foe.is_rooted();
            foe.present = !(was_moving || view.in_sight(foe.at) || foe.at == view.hero_at());
        }
        let is_mourned = step.has(|event| matches!(event, Event::Monster(_, MonsterAction::Dies)));
        let is_gone = |foe: &Foe| {
            if foe.id.is_none() {
                jumped
            } else {
                is_mourned && !foe.visible && view.in_sight(foe.at)
            }
        };
        self.all.retain(|foe| !is_gone(foe));
        self.feel_for_unseen(step);
        self.verdict = self.judge_zap(step, target);
    }

    /// Most rays say nothing, but their target's absence or idleness gives them away.
    fn judge_zap(&mut self, step: &Step<'_>, target: Option<CreatureId>) -> Option<Role> {
        let view = step.view;
        let here = step.view.hero_at();
        let subject = std::mem::replace(&mut self.subject, target);
        let foe =
            self.all.iter_mut().find(|foe| foe.id.is_some() && foe.id == target.or(subject))?;
        if target.is_some() {
            // What vanished and then struck has only been made invisible.
            let lurks = step.has(|it| matches!(it, Event::Blow { attacker: Who::Unseen, .. }));
            return (!foe.visible).then_some(if lurks { Role::Junk } else { Role::SendAway });
        }
        let is_steady = !foe.confused
            && !foe.slowed
            && foe.nature.traits.is_disjoint(Trait::Flits | Trait::Drifts);
        let had_its_chance = view.turn() == step.before.turn + 1
            && !super::actions_take_time(view)
            && here == step.before.at
            && foe.visible
            && can_strike(view, foe.at, here);
        if !is_steady || !had_its_chance {
            return None;
        }
        let role = [Role::Junk, Role::Slow].get(foe.still as usize)?;
        foe.slowed = *role == Role::Slow;
        Some(*role)
    }

    /// Credits the hero's attack to its target, and gives that if it was adjacent and zapped.
    fn count_blows(
        &mut self,
        step: &Step<'_>,
        pack: &Pack,
        used: Option<PackItem>,
    ) -> Option<CreatureId> {
        let (direction, reach) = match *step.command {
            Command::Move(direction) | Command::Fight { direction, .. } => (direction, 1),
            Command::Throw { direction, .. }
            | Command::Zap { direction: Some(direction), .. }
            | Command::Invoke { direction: Some(direction), .. } => (direction, LONGEST_FLIGHT),
            _ => return None,
        };
        let occupant = |at| self.all.iter().position(|foe| foe.present && foe.at == at);
        let unseen = || self.all.iter().position(|foe| foe.id.is_none());
        let place =
            ray(step.before.at, direction).take(reach).find_map(occupant).or_else(unseen)?;
        let foe = &mut self.all[place];
        for event in step.events {
            match event {
                Event::Blow { attacker: Who::Hero, means, hit, .. } => {
                    foe.awake = true;
                    foe.held = false;
                    foe.still = 0;
                    let damage = match means {
                        Means::Melee => pack.damage,
                        Means::Bolt(_) => super::mean(USUAL_BOLT),
                        _ => USUAL_MISSILE,
                    };
                    foe.wounds += if *hit { damage } else { 0.0 };
                    // It may have saved against the stick, which only its endurance shows.
                    foe.cancelled &= foe.wounds <= step.view.hit_dice(foe.species).max() as f32;
                }
                Event::Monster(who, MonsterAction::Unharmed) if reach == 1 => {
                    foe.unharmed |= *who == Who::Monster(foe.species);
                }
                Event::Monster(_, MonsterAction::Splits) => foe.cancelled = false,
                Event::Confounded(_) => foe.confused = true,
                Event::Killed(_) => {
                    self.all.remove(place);
                    return None;
                }
                _ => {}
            }
        }
        if !matches!(step.command, Command::Zap { .. }) {
            return None;
        }
        let stick = used?;
        foe.slowed |= stick.role == Role::Slow;
        foe.cancelled |= stick.role == Role::Cancel;
        if let Role::Drain { blunt } = stick.role {
            foe.wounds += step.view.status().hp as f32 * if blunt { 2.0 } else { 1.0 };
        }
        let is_untested = matches!(stick.role, Role::Unknown | Role::Ray);
        if is_untested && foe.at.touches(step.before.at) { foe.id } else { None }
    }

    fn note(&mut self, step: &Step<'_>, monster: MonsterView) {
        let view = step.view;
        let trades = view.rules().species(monster.species).traits.contains(Trait::Merchant);
        if is_pet(view, monster) || trades {
            return self.all.retain(|foe| foe.id != Some(monster.id));
        }
        if monster.sense == Sense::Detected && !monster.at.touches(view.hero_at()) {
            return;
        }
        let hallucinating = view.status().conditions.contains(Condition::Hallucinating);
        let place =
            self.all.iter().position(|foe| foe.id == Some(monster.id)).unwrap_or_else(|| {
                let species = if hallucinating { typical(view) } else { monster.species };
                self.all
                    .push(Foe { id: Some(monster.id), ..Foe::fresh(view, species, monster.at) });
                self.all.len() - 1
            });
        let foe = &mut self.all[place];
        if !hallucinating && foe.species != monster.species {
            *foe = Foe { id: foe.id, ..Foe::fresh(view, monster.species, monster.at) };
        }
        let moved = foe.at != monster.at || !foe.present;
        let attacked = monster.at.touches(view.hero_at())
            && step.has(|event| match event {
                Event::Blow {
                    attacker: Who::Monster(species) | Who::Named(_, species),
                    defender: Who::Hero,
                    ..
                } => hallucinating || *species == monster.species,
                _ => false,
            });
        let hit = |event: &Event| matches!(event, Event::Blow { attacker: Who::Monster(species), hit: true, .. } if *species == monster.species);
        foe.hits += u32::from(attacked && step.has(hit));
        let awake =
            monster.asleep.map_or(foe.awake || monster.seen_awake || moved, |asleep| !asleep);
        // Where actions take time, a monster that is plainly awake may be in the middle of one.
        let busy = monster.asleep == Some(false) && can_strike(view, monster.at, view.hero_at());
        if moved || attacked || busy || awake && !foe.awake {
            foe.still = 0;
        }
        foe.held |= is_statue(view, monster);
        foe.awake = awake && !is_statue(view, monster);
        foe.fleeing = is_in_flight(monster);
        if attacked || busy && !foe.fleeing || step.archer().is_some() {
            foe.dawdled = 0;
        } else if foe.fleeing {
            foe.dawdled += HASTY;
        } else if *step.command == Command::Rest && monster.asleep == Some(false) {
            foe.dawdled += 1;
        }
        if foe.is_active() {
            foe.tempo = attacks_met(view, foe.species);
        }
        foe.at = monster.at;
        foe.present = true;
        foe.visible = true;
    }

    /// Keeps one foe for whatever attacks him unseen.
    fn feel_for_unseen(&mut self, step: &Step<'_>) {
        let old =
            self.all.iter().position(|foe| foe.id.is_none()).map(|place| self.all.remove(place));
        let attacker = unseen::attacker(step, &self.all);
        if old.is_none() {
            self.unseen = Whereabouts::default();
        }
        let foe =
            old.or(attacker.map(|species| Foe::fresh(step.view, species, step.view.hero_at())));
        if let Some(foe) = foe
            && let Some(at) = self.unseen.follow(step, attacker.is_some())
        {
            self.all.push(Foe { at, awake: true, still: 0, ..foe });
        }
    }
}
