//! What effects do, as the hero would be told of an item or a spell.

use yendor_engine::rules::{Condition, Effect, Element, Missile, Purpose, Slumber, Sought, Zap};

use super::Voice;
use super::grammar::listed;

/// What a spell, a prayer or a chant does, as a sentence.
pub fn power_lore(effects: &[Effect]) -> String {
    format!("It {}.", listed(&deeds(effects)))
}

pub(super) fn deeds(effects: &[Effect]) -> Vec<String> {
    effects.iter().filter_map(|&it| effect(it)).collect()
}

fn state(condition: Condition) -> &'static str {
    match condition {
        Condition::Confused => "confuses you",
        Condition::Blind => "blinds you",
        Condition::Hallucinating => "makes you see things",
        Condition::Levitating => "floats you over traps, items and stairs",
        Condition::SeeingInvisible => "shows you invisible monsters",
        Condition::ClearHeaded => "keeps off confusion",
        Condition::Phasing => "lets you walk through rock",
        Condition::Invisible => "makes you invisible",
        Condition::Flying => "lets you fly",
        Condition::FireResistant => "keeps off fire",
        Condition::ColdResistant => "keeps off cold",
        Condition::ShockResistant => "keeps off lightning",
        _ => "changes you",
    }
}

fn effect(effect: Effect) -> Option<String> {
    let words = match effect {
        Effect::Inflict(condition, rounds, _) => {
            let state = state(condition);
            return Some(format!(
                "{state} for about {} turns",
                rounds.min().midpoint(rounds.max())
            ));
        }
        Effect::Impose(condition, ..) => return Some(format!("{} for a while", state(condition))),
        Effect::Choose(_, powers) => {
            return Some(format!("has {} powers to choose from", powers.len()));
        }
        Effect::Open(class, most) => return Some(format!("holds {most} {}", Voice::all_of(class))),
        Effect::Around(_, zaps) => {
            return Some(
                zaps.iter().find_map(|&it| zap(it))?.replace("a monster", "the monsters near you"),
            );
        }
        Effect::UnlessSaved(_, effects) | Effect::UnlessGranted(_, effects) => {
            return deeds(effects).pop();
        }
        Effect::Heal { die, .. } | Effect::Mend(die) => {
            return Some(format!("heals 1d{die} for each of your levels"));
        }
        Effect::Identify { classes, .. } if classes.len() < 4 => {
            let classes: Vec<_> = classes.iter().map(Voice::one_of).collect();
            return Some(format!("identifies {}", classes.join(" or ")));
        }
        Effect::Ray(zaps) => zaps.iter().find_map(|&it| zap(it))?,
        Effect::Identify { .. } => "identifies an item",
        Effect::Cure(Condition::Blind) => "cures blindness",
        Effect::Cure(Condition::Hallucinating) => "ends hallucination",
        Effect::GainStrength => "adds to your strength",
        Effect::RestoreStrength => "restores lost strength",
        Effect::Poison(_) => "saps your strength",
        Effect::RaiseLevel => "raises your experience level",
        Effect::Haste { .. } => "doubles your speed for a few turns",
        Effect::Disable(Slumber::Paralysis, _) => "paralyzes you briefly",
        Effect::Disable(..) => "puts you to sleep",
        Effect::SenseMonsters { .. } | Effect::Detect(Sought::Monsters) => {
            "shows the level's monsters"
        }
        Effect::Detect(Sought::Magic) => "shows the level's magic items",
        Effect::Detect(Sought::Food) => "shows the level's food",
        Effect::Detect(Sought::Gold) => "shows the level's gold",
        Effect::GlowHands => "makes your next hit confuse",
        Effect::MapLevel { .. } => "maps the level",
        Effect::HoldMonsters { .. } => "holds the monsters within two steps",
        Effect::EnchantArmor(_) => "improves and uncurses the armor that you wear",
        Effect::ProtectArmor => "makes the armor that you wear rustproof",
        Effect::EnchantWeapon { .. } => "improves and uncurses the weapon that you wield",
        Effect::Genocide { .. } => "wipes out one kind of monster",
        Effect::Teleport => "moves you to somewhere on the level",
        Effect::CreateMonster { .. } => "brings a monster to your side",
        Effect::RemoveCurse => "uncurses what you wear and wield",
        Effect::Aggravate => "wakes every monster on the level",
        Effect::Light => "lights the room",
        Effect::Bolt(Element::Fire) => "shoots a flame that rebounds from walls",
        Effect::Bolt(Element::Cold) => "shoots ice that rebounds from walls",
        Effect::Bolt(_) => "shoots lightning that rebounds from walls",
        Effect::MagicMissile(Missile::Small { .. }) => "shoots a small missile",
        Effect::MagicMissile(_) => "shoots a missile that hardly misses",
        Effect::DrainLife { .. } => "spends half your health to hurt the monsters around you",
        Effect::Strike { .. } => "strikes the monster next to you",
        Effect::Cure(Condition::Confused) => "ends confusion",
        Effect::Cure(Condition::Diseased) => "cures disease, parasites and rot",
        Effect::OneOf(_) | Effect::AnyStick(_) => "does something different each time",
        Effect::Quicken { .. } => "doubles your speed for a good while",
        Effect::Skill(..) => "lends you experience levels for a while",
        Effect::HealByClass(_) => "heals you by your class and level",
        Effect::Envenom => "poisons whoever drinks it",
        Effect::Coat => "lets an assassin poison his weapon",
        Effect::Maim(_) => "hurts you badly",
        Effect::Bleed => "drinks your blood",
        Effect::EatGold => "eats your gold",
        Effect::Strangle(_) => "strangles you",
        Effect::Choke => "may choke you to death",
        Effect::ShiftAttribute(..) => "raises an attribute",
        Effect::Sacrifice(_) => "costs you constitution for good",
        Effect::RestoreAttributes(_) => "gives back some of each lost attribute",
        Effect::Famish(_) => "empties your stomach",
        Effect::Retrain => "gives you its class, or a level if that is yours already",
        Effect::Alter(Purpose::Identify, _) => "identifies an item",
        Effect::Alter(Purpose::Enchant, _) => "improves an item",
        Effect::Alter(Purpose::Uncurse, _) => "lifts the curse from an item",
        Effect::Alter(Purpose::Protect, _) => "makes an item rustproof",
        Effect::Alter(Purpose::Charge, _) => "charges a wand or staff",
        Effect::Wish => "makes an item of your choice",
        Effect::Pour => "holds a potion, and slowly refills",
        Effect::Seize(_) => "will not leave your body",
        Effect::Fumble(_) => "makes you drop your weapon",
        Effect::ChartLevel => "maps the level",
        Effect::FindTraps => "shows the level's traps",
        Effect::OpenDoors => "finds the secret doors of the room",
        Effect::LightLevel => "lights every room of the level",
        Effect::Entomb => "turns the ground under you to rock",
        Effect::Conjure => "brings a strong monster to your side",
        Effect::Exterminate => "wipes out one kind of monster",
        Effect::Explode => "explodes in your hands",
        Effect::Charm { .. } => "makes a pet of a monster next to you",
        Effect::Leech => "spends half your health to hurt the monsters next to you",
        Effect::Smite(..) => "strikes the monster next to you",
        _ => return None,
    };
    Some(words.into())
}

fn zap(zap: Zap) -> Option<&'static str> {
    Some(match zap {
        Zap::Conceal => "turns a monster invisible",
        Zap::Polymorph { .. } => "turns a monster into another",
        Zap::Haste => "speeds a monster up",
        Zap::Slow => "slows a monster down",
        Zap::SendAway(_) => "sends a monster elsewhere",
        Zap::Fetch => "brings a monster to you",
        Zap::Confuse => "confuses a monster",
        Zap::Paralyze => "paralyzes a monster",
        Zap::Degenerate => "halves a monster's health",
        Zap::Frighten => "puts a monster to flight",
        Zap::Hold => "holds a monster",
        Zap::Stun(_) => "stuns a monster",
        Zap::Disintegrate => "destroys a monster",
        Zap::Petrify => "turns a monster to stone",
        Zap::Rout => "puts a monster to flight",
        Zap::Cancel => "strips a monster of its powers",
        _ => return None,
    })
}
