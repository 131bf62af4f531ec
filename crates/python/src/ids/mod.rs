//! The published numbers of species and kinds of item, which `published.toml` gives by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enumset::EnumSet;
use serde::Deserialize;
use yendor_engine::rules::{ItemClass, KindId, Ruleset, SpeciesId};
use yendor_variants::Variant;

/// One section of `published.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Published {
    species: Vec<String>,
    kinds: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    wishes: Vec<(String, usize, usize)>,
    /// Names that some variant spells otherwise, each with the spelling here.
    #[serde(default)]
    aliases: BTreeMap<String, String>,
}

impl Published {
    fn place(&self, names: &[String], name: &str) -> Option<usize> {
        let name = self.aliases.get(name).map_or(name, String::as_str);
        names.iter().position(|it| it == name)
    }
}

/// Whose numbers an observation has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The variant's own.
    Variant,
    /// Those that mean the same in every variant.
    Shared,
}

/// Something in a rule set that has no published number.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has no number: add it to crates/python/src/ids/published.toml")]
pub struct Unpublished(pub String);

/// The numbers of one rule set. A number whose owner has left the game stands for nothing.
#[derive(Debug)]
pub struct Ids {
    published: Published,
    /// By [`SpeciesId::index`].
    species_numbers: Vec<usize>,
    species: Vec<Option<SpeciesId>>,
    kind_numbers: BTreeMap<KindId, usize>,
    wishes: Vec<Option<KindId>>,
}

static SECTIONS: LazyLock<BTreeMap<String, Published>> = LazyLock::new(|| {
    toml::from_str(include_str!("published.toml")).expect("the file is well formed")
});

/// The name of each variant's rules, with its own numbers and its shared ones.
static VARIANTS: LazyLock<Vec<(&str, Ids, Ids)>> = LazyLock::new(|| {
    let look_up = |rules, how| Ids::new(rules, how).unwrap_or_else(|error| panic!("{error}"));
    let rule_sets = Variant::ALL.iter().map(|variant| variant.rules());
    rule_sets
        .map(|it| (it.name, look_up(it, Numbering::Variant), look_up(it, Numbering::Shared)))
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
    /// A variant's own numbers, which the entries of its menus always go by.
    pub fn of(rules: &Ruleset) -> &'static Self {
        Self::under(rules, Numbering::Variant)
    }

    /// The numbers of a variant's rules.
    ///
    /// # Panics
    /// If the rules are not a variant's.
    pub fn under(rules: &Ruleset, numbering: Numbering) -> &'static Self {
        let found = VARIANTS.iter().find(|(name, ..)| *name == rules.name);
        let (_, own, shared) = found.expect("an environment plays one of the variants");
        if numbering == Numbering::Shared { shared } else { own }
    }

    /// Looks up everything in a rule set among the names published for it.
    pub fn new(rules: &Ruleset, numbering: Numbering) -> Result<Self, Unpublished> {
        let section = if numbering == Numbering::Shared { "shared" } else { rules.name };
        let missing = |what: String| Unpublished(format!("{what} of {section}"));
        let published = SECTIONS.get(section).ok_or_else(|| missing("the content".into()))?;

        let mut species_numbers = Vec::new();
        let mut species = vec![None; published.species.len()];
        for (id, row) in rules.monsters.all() {
            let number = published.place(&published.species, row.name);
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
                let place = published.place(names, row.name);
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
        let wished_for = if numbering == Numbering::Shared { &[] } else { rules.items.class_odds };
        for &(class, _) in wished_for {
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
        Ok(Self { published: published.clone(), species_numbers, species, kind_numbers, wishes })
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

    /// The name of each species, by its number.
    pub fn species_names(&self) -> &[String] {
        &self.published.species
    }

    /// The name of each kind of a class, from number 1.
    pub fn kind_names(&self, class: ItemClass) -> &[String] {
        self.published.kinds.get(class_name(class)).map_or(&[], Vec::as_slice)
    }

    /// The menu of a wish, by entry.
    pub fn wishes(&self) -> &[Option<KindId>] {
        &self.wishes
    }
}
