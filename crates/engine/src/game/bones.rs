//! What a death leaves for a later game, and how that game takes it in.

use serde::{Deserialize, Serialize};

use super::legend::{Legend, Translator};
use super::{Game, invariants};
use crate::combat;
use crate::generate::{self, Spawner};
use crate::prelude::*;

const CURSED: Chance = Chance::new(4, 5);
const FOUND: Chance = Chance::one_in(3);

/// What bones hold. Corpses in it rot as if it were round 0.
#[derive(Serialize, Deserialize)]
struct Grave<S> {
    legend: Legend<S>,
    level: Level,
    /// The names that its monsters' numbers stand for.
    names: Vec<String>,
}

impl Game {
    /// The bones that the death of the hero, who had this name, leaves, if any.
    pub fn bones(&self, name: &str) -> Option<Bones> {
        let mut world = self.world.clone();
        let site = world.dungeon.atlas.here;
        let odds = 1 + world.level.depth / 4;
        let died = matches!(world.fate, Some(Fate::Died(_))) && !world.wizard.ever_used;
        if !(died && world.dungeon.atlas.takes_bones(site)) || world.rng.one_in(odds) {
            return None;
        }
        lay_to_rest(&mut world, name)?;
        forget_the_past(&mut world);
        let grave =
            Grave { legend: Legend::of(world.rules), level: world.level, names: world.lore.names };
        let mut sealed = Vec::new();
        ciborium::into_writer(&grave, &mut sealed).ok()?;
        Some(Bones { site, sealed })
    }

    /// The levels next to this one that would be made of bones, if the host has any to
    /// [hand over](crate::Command::LoadBones).
    pub fn bones_sought(&self) -> Vec<Site> {
        let world = &self.world;
        let atlas = &self.world.dungeon.atlas;
        let sought = |&site: &Site| {
            let level = generate::stream_key(site);
            atlas.exists(site)
                && atlas.takes_bones(site)
                && !atlas.is_known(site)
                && atlas.waiting_bones.iter().all(|&(waiting, _)| waiting != site)
                && Rng::new(world.seed, Stream::Bones { level }).chance(FOUND)
        };
        let open = atlas.keeps_bones && !world.wizard.ever_used && !world.is_over();
        let exits = if open { atlas.exits(atlas.here) } else { Vec::new() };
        exits.into_iter().map(|(_, site)| site).filter(sought).collect()
    }

    /// The sites at which the hero has come upon bones, which the host should then delete.
    pub fn bones_met(&self) -> &[Site] {
        &self.world.dungeon.atlas.bones_met
    }

    /// Whether these are bones that the game seeks, of a level that could be.
    pub fn accepts(&self, bones: &Bones) -> bool {
        self.with_bones(bones).is_some()
    }

    /// The world with these bones waiting in it.
    pub(super) fn with_bones(&self, bones: &Bones) -> Option<World> {
        let site = Some(bones.site).filter(|site| self.bones_sought().contains(site))?;
        // By way of a `Value`, as the site reads saves, so that it needs no second set of readers.
        let sealed: ciborium::Value = ciborium::from_reader(&bones.sealed[..]).ok()?;
        let Grave { legend, mut level, names } = sealed.deserialized().ok()?;
        Translator { rules: self.world.rules, legend: &legend }.level(&mut level).ok()?;
        let mut world = self.world.clone();
        let atlas = &world.dungeon.atlas;
        level.depth = atlas.depth_of(site);
        for (stairs, (_, to)) in level.features.stairs.iter_mut().zip(atlas.exits(site)) {
            stairs.to = to;
            stairs.used = false;
        }
        for monster in level.monsters_mut() {
            monster.id = CreatureId(world.dungeon.next_serial());
            let name = monster.name.and_then(|number| names.get(usize::from(number)));
            monster.name = name.and_then(|name| world.lore.number_name(&clean_text(name)));
        }
        each_item(&mut level, |item| {
            item.serial = world.dungeon.next_serial();
            item.due = item.due.map(|due| due.min(CORPSE_ROUNDS) + world.round);
        });
        level.reindex();
        let real = |item: &Item| item.kind == KindId::AMULET;
        let carried = level.monsters().iter().flat_map(|monster| monster.pack.items());
        let forged = carried.chain(level.items().iter().map(|(_, item)| item)).any(real);
        if forged || invariants::check_site(&world, site, &level).is_err() {
            return None;
        }
        world.dungeon.atlas.waiting_bones.push((site, level));
        Some(world)
    }
}

fn each_item(level: &mut Level, mut change: impl FnMut(&mut Item)) {
    for item in level.items_mut() {
        change(item);
    }
    for item in level.monsters_mut().iter_mut().flat_map(|monster| monster.pack.items_mut()) {
        change(item);
    }
}

/// Puts the hero's corpse, gold and possessions on the floor, under his ghost.
fn lay_to_rest(world: &mut World, name: &str) -> Option<()> {
    let hero = world.hero.body.clone();
    let depth = world.level.depth;
    let fit = world.level.suits(hero.at, Level::VACANT) && !world.level.cell(hero.at).is_gap();
    let at = if fit { hero.at } else { world.footing_near(hero.at)? };
    let mut goods: Vec<Item> = world.hero.body.pack.take_all().collect();
    for item in &mut goods {
        let matters = matches!(
            item.class(),
            ItemClass::Weapon
                | ItemClass::Armor
                | ItemClass::Ring
                | ItemClass::Tool
                | ItemClass::Gem
        );
        item.cursed |= matters && world.rng.chance(CURSED);
    }
    let gold = world.hero.gold;
    let mut spawner = Spawner::of(world);
    if gold > 0 {
        goods.push(spawner.gold(gold));
    }
    goods.extend(spawner.corpse(None, 0));
    let mut ghost = spawner.ghost(depth, at)?;
    ghost.level = hero.level;
    ghost.experience = 10 * hero.level;
    ghost.hp = hero.max_hp.max(1);
    ghost.max_hp = hero.max_hp.max(1);
    ghost.name = name_or_none(name).and_then(|it| world.lore.number_name(&it));
    world.level.add_monster(ghost);
    for item in goods {
        combat::land(world, item, at);
    }
    Some(())
}

/// Wipes all that belonged to the game that is over.
fn forget_the_past(world: &mut World) {
    let rules = world.rules;
    let round = world.round;
    let level = &mut world.level;
    let fake = rules.items.all(ItemClass::Amulet).find(|(_, kind)| kind.poses_as.is_some());
    each_item(level, |item| {
        if let Some((fake, _)) = fake
            && item.kind == KindId::AMULET
        {
            item.kind = fake;
            item.cursed = true;
        }
        if !item.is_corpse() {
            item.known = Default::default();
        }
        item.due = item.due.map(|due| due.saturating_sub(round));
    });
    for monster in level.monsters_mut() {
        monster.estrange();
        monster.target = Target::HERO;
        if !monster.has(Trait::Ghost) {
            monster.name = None;
        }
    }
    for at in Rect::MAP.cells() {
        if let Some(Fixture::Trap(kind)) = level.cell(at).fixture {
            level.set_trap(at, kind);
        }
    }
    level.features.hunted = false;
}
