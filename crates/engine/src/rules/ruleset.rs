//! A whole rule set.

use super::{
    ClassRules, CombatRules, Geography, HealingRules, HeroRules, HungerRules, ItemKind, ItemRules,
    KindId, LevelRules, MonsterRules, PetRules, SearchRules, SightRules, Species, SpeciesId,
    Stocking, TimeRules, WizardRules,
};

/// Everything that makes one game of the family differ from another.
#[derive(Clone, Copy, Debug)]
pub struct Ruleset {
    /// The stable name by which saves refer to these rules.
    pub name: &'static str,
    pub hero: HeroRules,
    /// The character classes, if there are any. The game then opens by asking for one.
    pub classes: Option<ClassRules>,
    pub time: TimeRules,
    pub hunger: HungerRules,
    pub healing: HealingRules,
    pub levels: LevelRules,
    pub sight: SightRules,
    pub search: SearchRules,
    pub combat: CombatRules,
    pub monsters: MonsterRules,
    /// Pets, if the hero starts with one.
    pub pets: Option<PetRules>,
    pub items: ItemRules,
    pub wizard: WizardRules,
}

impl Ruleset {
    /// The lie of the dungeon, if its levels last and branch.
    pub const fn geography(&self) -> Option<&'static Geography> {
        match self.levels.stocking {
            Stocking::BySite(geography) => Some(geography),
            _ => None,
        }
    }

    /// The table entry of a species.
    pub fn species(&self, id: SpeciesId) -> &'static Species {
        &self.monsters.species[id.index()]
    }

    /// The table entry of a kind of item.
    pub fn kind(&self, id: KindId) -> &'static ItemKind {
        &self.items.kinds(id.class())[id.index()]
    }
}
