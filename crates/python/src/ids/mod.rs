//! The published numbers of species and kinds of item, which `published.toml` gives by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enumset::EnumSet;
use serde::Deserialize;
use yendor_engine::rules::{ItemClass, KindId, Ruleset, SpeciesId};
use yendor_variants::Variant;

/// One variant's section of `published.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Published {
    species: Vec<String>,
    kinds: BTreeMap<String, Vec<String>>,
    wishes: Vec<(String, usize, usize)>,
}

/// Something in a rule set that has no published number.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has no number: add it to crates/python/src/ids/published.toml")]
pub struct Unpublished(pub String);

/// The numbers of one rule set. A number whose owner has left the game stands for nothing.
#[derive(Debug)]
pub struct Ids {
    /// By [`SpeciesId::index`].
    species_numbers: Vec<usize>,
    species: Vec<Option<SpeciesId>>,
    kind_numbers: BTreeMap<KindId, usize>,
    wishes: Vec<Option<KindId>>,
}

static VARIANTS: LazyLock<Vec<(&str, Ids)>> = LazyLock::new(|| {
    let rule_sets = Variant::ALL.iter().map(|variant| variant.rules());
    rule_sets
        .map(|rules| (rules.name, Ids::new(rules).unwrap_or_else(|error| panic!("{error}"))))
        .collect()
});

/// The published name of a class, which is that of its glyph.
pub const fn class_name(class: ItemClass) -> &'static str {
    match class {
        ItemClass::Potion => "potion",
        ItemClass::Scroll => "scroll",
        ItemClass::Food => "food",
        ItemClass::Weapon => "weapon",
        ItemClass::Armor => "armor",
        ItemClass::Ring => "ring",
        ItemClass::Stick => "stick",
        ItemClass::Amulet => "amulet",
        ItemClass::Gold => "gold",
        ItemClass::Misc => "misc",
        ItemClass::Artifact => "artifact",
        ItemClass::Tool => "tool",
        ItemClass::Gem => "gem",
    }
}

impl Ids {
    /// The numbers of a variant's rules.
    ///
    /// # Panics
    /// If the rules are not a variant's.
    pub fn of(rules: &Ruleset) -> &'static Self {
        let found = VARIANTS.iter().find(|(name, _)| *name == rules.name);
        &found.expect("an environment plays one of the variants").1
    }

    /// Looks up everything in a rule set among the names published for it.
    pub fn new(rules: &Ruleset) -> Result<Self, Unpublished> {
        let missing = |what: String| Unpublished(format!("{what} of {}", rules.name));
        let mut sections: BTreeMap<String, Published> =
            toml::from_str(include_str!("published.toml")).expect("the file is well formed");
        let published = sections.remove(rules.name).ok_or_else(|| missing("the content".into()))?;

        let mut species_numbers = Vec::new();
        let mut species = vec![None; published.species.len()];
        for (id, row) in rules.monsters.all() {
            let number = published.species.iter().position(|name| name == row.name);
            // Of two rows with one name, the second has no number.
            let number = number.filter(|&number| species[number].is_none());
            let number = number.ok_or_else(|| missing(format!("the species {:?}", row.name)))?;
            species_numbers.push(number);
            species[number] = Some(id);
        }

        let mut kinds = BTreeMap::new();
        for class in EnumSet::<ItemClass>::all() {
            let names = published.kinds.get(class_name(class)).map_or(&[][..], Vec::as_slice);
            for (id, row) in rules.items.all(class) {
                let place = names.iter().position(|name| name == row.name);
                let key = place.map(|place| (class_name(class), place + 1));
                let key = key.filter(|key| !kinds.contains_key(key));
                let key = key
                    .ok_or_else(|| missing(format!("the {} {:?}", class_name(class), row.name)))?;
                kinds.insert(key, id);
            }
        }

        let mut wishes = Vec::new();
        for (class, first, last) in &published.wishes {
            wishes.extend((*first..=*last).map(|number| kinds.get(&(class, number)).copied()));
        }
        for &(class, _) in rules.items.class_odds {
            if let Some((_, row)) = rules.items.all(class).find(|it| !wishes.contains(&Some(it.0)))
            {
                return Err(missing(format!(
                    "a wish for the {} {:?}",
                    class_name(class),
                    row.name
                )));
            }
        }

        let kind_numbers = kinds.into_iter().map(|((_, number), id)| (id, number)).collect();
        Ok(Self { species_numbers, species, kind_numbers, wishes })
    }

    /// The number of a species, from 0.
    pub fn species_number(&self, species: SpeciesId) -> usize {
        self.species_numbers[species.index()]
    }

    /// The species that has a number.
    pub fn species(&self, number: usize) -> Option<SpeciesId> {
        *self.species.get(number)?
    }

    /// The number of a kind within its class, from 1.
    pub fn kind_number(&self, kind: KindId) -> usize {
        self.kind_numbers[&kind]
    }

    /// The menu of a wish, by entry.
    pub fn wishes(&self) -> &[Option<KindId>] {
        &self.wishes
    }
}
