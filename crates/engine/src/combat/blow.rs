//! The figures of an attack, and the rolling of it, whoever makes it.

use crate::prelude::*;
use crate::{sight, vitals};

/// The figures of one attack, before its maker's own bonuses.
#[derive(Clone, Copy)]
pub struct Blow {
    /// The damage of its only swing, unless it has `swings`.
    pub dice: Dice,
    pub swings: &'static [Dice],
    /// The swings that apply effects in place of their damage.
    pub on_hit: &'static [(usize, &'static [Effect])],
    /// None if it cannot miss.
    pub to_hit: Option<i32>,
    pub damage: i32,
    pub multiplier: i32,
    /// The plus that it counts as, against a monster that only magic harms.
    pub potency: i32,
    pub metal: bool,
}

impl Blow {
    /// The damage of each swing, however few there are.
    pub fn all_swings(&self) -> &[Dice] {
        if self.swings.is_empty() { std::slice::from_ref(&self.dice) } else { self.swings }
    }

    /// One made with empty hands.
    pub fn bare(dice: Dice) -> Self {
        Self {
            dice,
            swings: &[],
            on_hit: &[],
            to_hit: Some(0),
            damage: 0,
            multiplier: 1,
            potency: 0,
            metal: false,
        }
    }

    /// One of pure magic, which cannot miss.
    pub fn sure(dice: Dice, damage: i32) -> Self {
        Self { to_hit: None, damage, potency: i32::MAX, ..Self::bare(dice) }
    }

    /// One made with an item, whose pluses count.
    pub fn with(item: &Item, dice: Dice) -> Self {
        let potency = item.hit_plus.max(item.damage_plus);
        Self { potency, ..Self::bare(dice) }.plus(item.hit_plus, item.damage_plus)
    }

    pub fn plus(self, to_hit: i32, damage: i32) -> Self {
        Self { to_hit: self.to_hit.map(|own| own + to_hit), damage: self.damage + damage, ..self }
    }

    /// One made hand to hand with anything at all.
    pub fn wielding(world: &World, wielder: CreatureId, item: &Item) -> Self {
        if let Some(relic) = world.relic_of(item).filter(|relic| !relic.swings.is_empty()) {
            return Self::of_relic(world, wielder, relic, relic.swings);
        }
        let kind = world.kind_of(item);
        let form = if kind.weapon.melee.is_none() && item.dice.is_none() {
            world.form_of(item)
        } else {
            None
        };
        let dice = item.dice.or(kind.weapon.melee).or(form.map(|form| form.melee));
        let blow =
            Self { metal: kind.weapon.metal, ..Self::with(item, dice.unwrap_or(Dice::NONE)) };
        blow.plus(form.map_or(0, |form| form.to_hit), 0)
    }

    /// One made by throwing an item, perhaps with the launcher in hand.
    pub fn throwing(
        world: &World,
        thrower: CreatureId,
        item: &Item,
        launcher: Option<&Item>,
    ) -> Self {
        if let Some((relic, swings)) =
            world.relic_of(item).and_then(|relic| Some((relic, relic.thrown?)))
        {
            return Self::of_relic(world, thrower, relic, swings);
        }
        let kind = world.kind_of(item);
        let blow = match launcher {
            Some(held) => {
                Self::with(item, kind.weapon.launched).plus(held.hit_plus, held.damage_plus)
            }
            None => {
                let dice = kind.weapon.thrown.or(world.form_of(item).map(|form| form.thrown));
                Self::with(item, dice.unwrap_or(Dice::NONE))
            }
        };
        Self { metal: kind.weapon.metal, ..blow }
    }

    fn of_relic(world: &World, id: CreatureId, relic: &Relic, swings: &'static [Dice]) -> Self {
        let blow =
            Self { swings, on_hit: relic.on_hit, potency: i32::MAX, ..Self::bare(Dice::NONE) };
        let gifted = [Attribute::Strength, Attribute::Dexterity].map(|a| world.score(id, a) > 15);
        let blow = match (relic.needs_finesse, id != HERO || gifted == [true; 2]) {
            (false, _) => blow,
            (true, false) => return blow.plus(-3, -3),
            (true, true) => {
                let deft = world.dexterity_to_hit(id);
                blow.plus(deft + world.strength_to_hit(id), deft + world.strength_damage(id))
            }
        };
        blow.plus(relic.plus, relic.plus)
    }

    /// The same blow, struck at a helpless back by one of this level.
    pub fn backstab(self, world: &World, level: i32, weapon: Option<&Item>) -> Self {
        let relic = weapon.and_then(|weapon| world.relic_of(weapon));
        let finesse = i32::from(relic.is_some_and(|relic| relic.needs_finesse));
        Self { multiplier: (2 + (level - 1) / 4).min(5) + finesse, ..self.plus(4, 0) }
    }

    /// Whether it is good enough to touch a creature at all.
    pub fn can_harm(&self, world: &World, id: CreatureId) -> bool {
        self.potency.max(0) >= world[id].needs_plus.into()
    }
}

/// What the swings of an attack came to.
#[derive(Clone, Copy, Default)]
pub struct Landed {
    pub swings: i32,
    pub damage: i32,
    /// A bit for each swing that landed.
    which: u32,
}

impl Landed {
    pub fn hit(self) -> bool {
        self.swings > 0
    }
}

/// One creature's attack on another.
pub struct Attack {
    pub attacker: CreatureId,
    pub defender: CreatureId,
    pub blow: Blow,
    pub means: Means,
}

impl Attack {
    /// Rolls every swing. Nothing is changed but the dice.
    pub fn roll(&self, world: &mut World) -> Landed {
        let Self { attacker, defender, blow, .. } = *self;
        let (own_to_hit, own_damage) = vitals::attack_bonus(world, attacker);
        let mut landed = Landed::default();
        for (place, &dice) in blow.all_swings().iter().enumerate() {
            let to_hit = blow.to_hit.map(|bonus| bonus + own_to_hit);
            if to_hit.is_some_and(|bonus| !vitals::swing_lands(world, attacker, defender, bonus)) {
                continue;
            }
            landed.swings += 1;
            landed.which |= 1_u32.unbounded_shl(place as u32);
            if blow.on_hit.iter().any(|&(swing, _)| swing == place) {
                continue;
            }
            let perfect = attacker == HERO && world.hero.has(ItemProperty::PerfectBlows);
            let rolled = if perfect { dice.max() } else { world.rng.roll(dice) };
            let halving = 1 + i32::from(world[defender].has(Trait::HalvesBlows));
            landed.damage +=
                ((rolled + blow.damage + own_damage) / halving * blow.multiplier).max(0);
        }
        if self.is_absorbed(world) {
            landed.damage = 0;
        }
        landed
    }

    /// Whether a hit does no damage whatever its dice.
    pub fn is_absorbed(&self, world: &World) -> bool {
        let defender = &world[self.defender];
        defender.has(Trait::SplitsWhenStruck)
            || self.blow.metal && defender.has(Trait::IgnoresMetal)
            || self.means == Means::MagicMissile
                && defender.pack.grants(ItemProperty::AbsorbsMissiles)
    }

    /// Lets the hero remember a hit that he has seen a monster live through.
    pub fn note_wound(&self, world: &mut World) {
        let is_seen = |id| world.level.monster(id).is_some_and(|it| sight::is_shown(world, it));
        if !is_seen(self.defender) || self.attacker != HERO && !is_seen(self.attacker) {
            return;
        }
        let dice = self.blow.swings.first().unwrap_or(&self.blow.dice);
        let wounds = match self.means {
            Means::Melee if self.attacker == HERO => Wounds { blows: 1, other_damage: 0 },
            Means::Backstab => Wounds { blows: self.blow.multiplier as u8, other_damage: 0 },
            _ => Wounds { blows: 0, other_damage: dice.mean().try_into().unwrap_or(0) },
        };
        world.memory.note_wounds(self.defender, wounds);
    }

    /// Applies the effects of the swings that landed. Returns the damage that they add; none if
    /// either fighter is gone.
    pub fn apply_on_hit(&self, world: &mut World, landed: Landed) -> Option<i32> {
        let mut cast = Cast { blow_damage: Some(0), ..Cast::new(self.attacker, self.defender) };
        for &(swing, effects) in self.blow.on_hit {
            if landed.which.unbounded_shr(swing as u32) & 1 == 1 {
                world.apply(effects, &mut cast);
            }
        }
        if world.is_present(self.attacker) && world.is_present(self.defender) {
            cast.blow_damage
        } else {
            None
        }
    }
}
