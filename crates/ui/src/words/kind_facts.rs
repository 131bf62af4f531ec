//! What the book says of a kind of item, beyond what it does.

use yendor_engine::rules::{Effect, ItemClass, ItemKind, KindId, Reveal};

use super::Voice;
use super::effect_lore::effect_phrases;
use crate::grammar::listed;

impl Voice<'_> {
    /// A kind with no article and no appearance: `potion of healing`, `mace`.
    pub fn kind_title(self, id: KindId) -> String {
        let name = self.view.rules().kind(id).name;
        match id.class() {
            ItemClass::Stick => format!("wand of {name}"),
            class @ (ItemClass::Potion | ItemClass::Scroll | ItemClass::Ring) => {
                format!("{} of {name}", class.name())
            }
            _ => name.into(),
        }
    }

    /// A paragraph for each thing that is known of it, what it does first.
    pub fn kind_facts(self, id: KindId) -> Vec<String> {
        let kind = self.view.rules().kind(id);
        let example = self.example(id);
        let mut facts = vec![self.kind_lore(&example)];
        let forms = [("Blessed", kind.magic.if_blessed), ("Cursed", kind.magic.if_cursed)];
        for (fortune, effects) in forms {
            let Some(effects) = effects else { continue };
            let phrases = effect_phrases(effects);
            facts.push(if phrases == effect_phrases(kind.magic.effects) {
                format!("{fortune}, it does so more strongly.")
            } else {
                format!("{fortune}, it {}.", listed(&phrases))
            });
        }
        if let Some([Effect::Choose { spells, .. }]) = kind.magic.if_used {
            let names: Vec<_> = spells.iter().map(|spell| spell.name.to_owned()).collect();
            facts.push(format!("Its powers are {}.", listed(&names)));
        }
        if let Some(other) = kind.poses_as {
            facts.push(format!("It passes for the {other} until it is identified."));
        }
        facts.push(self.comparison(&example).sentences.join(" "));
        facts.push(self.as_found(id).join(" "));
        facts.push(self.how_known(id).join(" "));
        facts.retain(|fact| !fact.is_empty());
        facts
    }

    fn as_found(self, id: KindId) -> Vec<String> {
        let items = &self.view.rules().items;
        let kind = self.view.rules().kind(id);
        let mut sentences = Vec::new();
        let total: i32 = items.kinds(id.class()).iter().map(|kind| kind.odds).sum();
        if kind.odds > 0 && kind.odds < total {
            let percent = ((100 * kind.odds + total / 2) / total).max(1);
            let class = Self::all_of(id.class());
            sentences.push(format!("It makes up {percent}% of the {class} that you find."));
        }
        match items.percent_cursed(id) {
            0 => {}
            100 => sentences.push("It is always cursed.".into()),
            percent => sentences.push(format!("{percent}% are cursed.")),
        }
        sentences.extend(charges(kind));
        if kind.worth > 1 {
            sentences.push(format!("A plain one is worth {} gold.", kind.worth));
        }
        sentences
    }

    fn how_known(self, id: KindId) -> Vec<String> {
        let kind = self.view.rules().kind(id);
        if !id.class().is_disguised() || kind.familiar {
            return Vec::new();
        }
        let mut sentences = vec![
            match kind.magic.reveal {
                Reveal::Always | Reveal::EvenIfSpent => "Using it tells you its name.",
                Reveal::IfEvident => "Using it tells you its name, if it has anything to show.",
                Reveal::IfClearHeaded => "Using it tells you its name, unless you hallucinate.",
                Reveal::UnlessCursed => "Using it tells you its name, unless it is cursed.",
                Reveal::Never => "Using it does not tell you its name.",
            }
            .to_owned(),
        ];
        let known = self.view.discoveries(id.class()).into_iter().find(|it| it.kind == Some(id));
        if let Some(look) = kind.looks_like {
            sentences.push(format!("Until it is known, it goes by \"{look}\"."));
        } else if let Some(appearance) = known.and_then(|known| known.appearance) {
            sentences.push(format!("You have found that it is \"{}\".", appearance.words()));
        }
        sentences
    }
}

fn charges(kind: &ItemKind) -> Option<String> {
    let uses = kind.uses;
    let least = uses.charges.min() * uses.charge_step;
    let most = uses.staff_charges.unwrap_or(uses.charges).max() * uses.charge_step;
    (most > 1).then(|| format!("It has {least} to {most} charges."))
}
