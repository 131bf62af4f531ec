//! Format 1's levels, and the creatures and items on them.

use ciborium::Value;

use super::abilities::{Became, became};
use super::values::{
    at, case, each, each_at, field, members, record, rename, set, split_case, take,
};

/// Numbers the powers of each species as they are met, for the legend.
#[derive(Default)]
pub struct Powers {
    by_species: Vec<Vec<&'static str>>,
    /// Whether what rusted armor also corroded weapons.
    corrode_weapons: bool,
}

impl Powers {
    pub fn new(corrode_weapons: bool) -> Self {
        Self { corrode_weapons, by_species: Vec::new() }
    }

    fn place(&mut self, species: u8, power: &'static str) -> Option<u8> {
        let species = usize::from(species);
        self.by_species.resize(self.by_species.len().max(species + 1), Vec::new());
        let known = &mut self.by_species[species];
        if !known.contains(&power) {
            known.push(power);
        }
        known.iter().take(32).position(|&it| it == power)?.try_into().ok()
    }

    pub fn add_to_legend(mut self, stored: &mut Value) -> Option<()> {
        let legend = field(stored, "legend")?;
        self.by_species.resize(each_at(legend, &["species"]).count(), Vec::new());
        set(legend, "powers", Value::serialized(&self.by_species).ok()?)
    }

    pub fn level(&mut self, level: &mut Value) -> Option<()> {
        rename(level, &[("works", "features"), ("dealings", "tallies")]);
        for lying in each_at(level, &["items"]) {
            item(each(lying).nth(1)?);
        }
        each_at(level, &["monsters"]).try_for_each(|monster| self.creature(monster))
    }

    pub fn creature(&mut self, creature: &mut Value) -> Option<()> {
        let species: Option<u8> = field(creature, "species")?.deserialized().ok()?;
        let mut traits = Vec::new();
        let mut resists = Vec::new();
        let mut powers = 0_u32;
        for ability in take(creature, "abilities").into_array().ok()? {
            let ability = ability.as_text()?;
            match became(ability) {
                Became::Trait(name) => traits.push(Value::from(name)),
                Became::Resistance(element) => resists.push(Value::from(element)),
                Became::Power(name) => powers |= 1 << self.place(species?, name)?,
                Became::NeedsPlus(plus) => set(creature, "needs_plus", plus)?,
                Became::Nothing => {}
            }
            if ability == "Rusts" && self.corrode_weapons {
                traits.push("CorrodesWeapons".into());
            }
        }
        for carried in each_at(creature, &["pack"]) {
            item(carried);
        }
        let scores = attributes(take(creature, "strength"), take(creature, "faculties"))?;
        set(creature, "attributes", scores)?;
        if let Some(waited) = at(creature, &["temper", "waited"]).cloned() {
            if field(creature, "tactics").is_none() {
                set(creature, "tactics", record([]))?;
            }
            set(field(creature, "tactics")?, "waited", waited)?;
        }
        rename(creature, &[("temper", "pet_state")]);
        let is_merchant = traits.contains(&"Merchant".into());
        set(creature, "traits", traits)?;
        set(creature, "resists", resists)?;
        set(creature, "powers", powers)?;
        if let Some(plan) = at(creature, &["tactics", "plan"]).filter(|plan| !plan.is_null()) {
            *plan = self.plan(species?, is_merchant, plan.clone())?;
        }
        Some(())
    }

    fn plan(&mut self, species: u8, is_merchant: bool, plan: Value) -> Option<Value> {
        let (name, content) = split_case(plan)?;
        let (ability, aim) = match name.as_str() {
            "Summon" => ("Summons".into(), Value::Null),
            "CastSlow" => ("CastsSlow".into(), Value::Null),
            "CastMissile" => ("CastsMissile".into(), content),
            "Blast" => ("SonicBlast".into(), Value::Null),
            "Breathe" => members(content)?.into(),
            "Invoke" => return Some(case("Invoke", [("aim", content)])),
            "Offer" if is_merchant => return Some(record([("Attack", content)])),
            "Offer" => return Some("Wait".into()),
            "Zap" | "Shoot" => {
                let [serial, aim] = members(content)?;
                return Some(case(&name, [("serial", serial), ("aim", aim)]));
            }
            _ => return Some(record([(&name, content)])),
        };
        let Became::Power(power) = became(Value::as_text(&ability)?) else { return None };
        Some(case("Power", [("place", self.place(species, power)?.into()), ("aim", aim)]))
    }
}

/// Strength stood apart from the other five, which came in their order.
pub fn attributes(mut strength: Value, faculties: Value) -> Option<Value> {
    let mut scores = faculties.into_array().ok().filter(|scores| scores.len() == 5)?;
    scores.insert(1, take(&mut strength, "points"));
    Some(record([("scores", scores.into()), ("percentile", take(&mut strength, "percentile"))]))
}

fn item(item: &mut Value) {
    rename(item, &[("essence", "payload")]);
    for inner in each_at(item, &["contents"]) {
        self::item(inner);
    }
}
