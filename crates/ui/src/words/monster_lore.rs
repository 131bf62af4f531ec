//! What a player who has read the spoilers knows of a monster.

use yendor_engine::Dice;
use yendor_engine::rules::{Element, Ruleset, Species, SpeciesId, Trait, Trigger};
use yendor_variants::interface::Stat;

use super::Voice;
use super::effect_lore::{effect_phrases, substance};
use crate::grammar::{counted, listed, with_article};

impl Voice<'_> {
    /// Its habits, and the chances in a fight with it.
    pub fn monster_lore(self, id: SpeciesId) -> Vec<String> {
        let species = self.view.rules().species(id);
        let traits = species.traits;
        let mut habits = habits(species);
        if traits.is_disjoint(Trait::Mean | Trait::Greedy | Trait::GuardsGold) {
            habits.insert(0, "sleeps until disturbed".into());
        }
        let odds = self.view.odds(id);
        let hp = self.view.status().hp;
        let worst = match odds.worst_blow {
            0 if traits.contains(Trait::Crushes) => {
                "Its blows grow worse the longer it holds you.".into()
            }
            0 => "Its blows do no damage.".into(),
            worst if worst >= hp => format!("Its worst blow is {worst}, enough to kill you."),
            worst => format!("Its worst blow is {worst}."),
        };
        vec![
            format!("It {}.", listed(&habits)),
            format!(
                "You hit it {}% of the time; it hits you {}%.",
                odds.hero_hits, odds.monster_hits
            ),
            worst,
        ]
    }

    /// Its row of the table, with armor as the status line counts it.
    pub fn monster_figures(self, id: SpeciesId) -> String {
        let species = self.view.rules().species(id);
        let armor = match self.interface.wording.armor_figure {
            Some((_, Stat::Protection)) => format!("armor {}", 10 - species.armor),
            _ => format!("armor class {}", species.armor),
        };
        let dice = species.hit_points();
        let least = (i32::from(dice.count) + i32::from(dice.plus)).max(1);
        let harmful = species.swings.iter().filter(|dice| dice.max() > 0);
        let blows = match &harmful.map(Dice::to_string).collect::<Vec<_>>()[..] {
            [] => String::new(),
            swings => format!(" It strikes for {}.", listed(swings)),
        };
        let most = dice.max();
        let hp = if least < most {
            format!("{least} to {most} hit points")
        } else {
            counted(most, "hit point")
        };
        format!("Level {}, {armor}, {hp}.{blows}", species.level)
    }

    /// Where it is met, and what may come of it.
    pub fn monster_origins(self, id: SpeciesId) -> Vec<String> {
        let species = self.view.rules().species(id);
        let mut sentences = vec![match depths(self.view.rules(), id) {
            Some((first, Some(last))) => format!("It belongs to levels {first} to {last}."),
            Some((first, None)) => format!("It belongs to level {first} and below."),
            None => "It is met only in places of its own.".into(),
        }];
        if species.xp > 0 {
            sentences.push(format!("Killing it earns at least {} experience.", species.xp));
        }
        sentences.extend(species.artifact.map(|name| format!("It owns the {name}.")));
        sentences
            .extend(species.grows_into.map(|it| format!("It may become {}.", with_article(it))));
        sentences
    }
}

/// The first depth at which a species is drawn, and the last if there is one.
pub fn depths(rules: &Ruleset, id: SpeciesId) -> Option<(i32, Option<i32>)> {
    let species = rules.species(id);
    if species.traits.contains(Trait::Unplaced) {
        return species.depths.map(|(first, last)| (first, Some(last)));
    }
    let roster = rules.monsters.roster;
    let rank = id.index() as i32;
    let is_drawn = |&depth: &i32| {
        let window = roster.window(depth);
        window.contains(&rank) || window.start < 0 && rank < roster.first_few
    };
    let mut depths = (1..=rank + roster.behind).filter(is_drawn);
    let first = depths.next()?;
    let lingers = rank + roster.last_few >= rules.monsters.ordinary().len() as i32;
    Some((first, if lingers { None } else { depths.next_back().or(Some(first)) }))
}

/// All that sets a species apart, each as the rest of a sentence that starts with "it".
pub fn habits(species: &Species) -> Vec<String> {
    let mut habits: Vec<String> =
        species.traits.iter().filter_map(habit).map(String::from).collect();
    if species.needs_plus > 0 {
        habits.push(format!("is hurt only by a +{} weapon", species.needs_plus));
    }
    let resisted: Vec<_> = species.resists.iter().map(|it| resisted(it).to_owned()).collect();
    if !resisted.is_empty() {
        habits.push(format!("resists {}", listed(&resisted)));
    }
    let carried: Vec<_> = species.carries.iter().map(|it| Voice::all_of(it).to_string()).collect();
    if !carried.is_empty() {
        habits.push(format!("may carry {}", listed(&carried)));
    }
    for power in species.powers.iter().filter(|power| !power.latent) {
        let means = match power.trigger {
            Trigger::Hit => " when it hits",
            Trigger::Gaze => " when you see it",
            Trigger::Struck => " when it is hit",
            Trigger::Ranged(_) => "",
        };
        habits.push(listed(&effect_phrases(power.effects)) + means);
    }
    habits
}

fn resisted(element: Element) -> &'static str {
    match element {
        Element::Cold => "cold",
        Element::NerveGas => "paralysis",
        Element::SleepGas => "sleep",
        Element::SlowGas => "slowness",
        Element::ConfusionGas => "confusion",
        Element::FearGas => "fear",
        Element::Lightning | Element::Fire | Element::Acid | Element::Chlorine => {
            substance(element)
        }
    }
}

fn habit(nature: Trait) -> Option<&'static str> {
    Some(match nature {
        Trait::Unplaced => return None,
        Trait::RenewsPowers => "gets its spent powers back",
        Trait::Mean => "attacks unprovoked",
        Trait::Greedy => "runs to guard gold",
        Trait::GuardsGold => "sleeps on gold",
        Trait::Sedentary => "never comes as a wanderer",
        Trait::Flies => "flies faster than you walk",
        Trait::Rooted => "cannot move",
        Trait::Flits => "flits about at random",
        Trait::Drifts => "sometimes drifts astray",
        Trait::Invisible => "is invisible",
        Trait::Mimics => "poses as treasure",
        Trait::Silent => "strikes without a sound",
        Trait::Regenerates => "heals as it fights",
        Trait::DropsGold => "carries gold",
        Trait::Crushes => "crushes what it holds",
        Trait::Unique => "is one of a kind",
        Trait::Swarms => "comes in swarms",
        Trait::Scavenges => "picks things up",
        Trait::Merchant => "sells his wares to those who let him be",
        Trait::WalksThroughRock => "walks through rock",
        Trait::Tunnels => "digs tunnels",
        Trait::TeleportsIn => "arrives out of the air",
        Trait::Blinks => "blinks away from blows",
        Trait::Glows => "glows",
        Trait::SeesInvisible => "sees the invisible",
        Trait::Shadowy => "is seldom visible",
        Trait::Lurks => "lurks unseen",
        Trait::Undetectable => "escapes detection",
        Trait::Undead => "is undead",
        Trait::Turnable => "can be turned",
        Trait::HalvesBlows => "takes half damage from blows",
        Trait::IgnoresMetal => "is not hurt by metal",
        Trait::BackstabProof => "cannot be backstabbed",
        Trait::SplitsWhenStruck => "splits when struck",
        Trait::SplitsOnLightning => "splits under lightning",
        Trait::CorrodesWeapons => "corrodes metal weapons",
        Trait::Shoots => "shoots",
        Trait::Backstabs => "backstabs",
        Trait::CarriesDaggers => "may throw daggers",
        Trait::Slow => "moves at half your speed",
        Trait::Quick => "is half as fast again as you",
        Trait::OpensDoors => "opens doors",
        Trait::Seeps => "passes through doors",
        Trait::Swims => "never leaves deep water",
        Trait::Follows => "follows you along stairs",
        Trait::Tameable => "can be tamed with food",
        Trait::Immutable => "cannot be polymorphed",
        Trait::Prophesies => "sells advice",
        Trait::Ghost => "haunts the place of its death",
    })
}
