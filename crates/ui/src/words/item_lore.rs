//! What an item is known to do, worked out from the rules so that every variant has it.

use yendor_engine::ItemView;
use yendor_engine::rules::{
    Boon, Condition, Effect, Element, ItemClass, ItemKind, Slumber, Sought, Upkeep, Zap,
};

use super::Voice;
use super::grammar::{listed, with_article};

impl Voice<'_> {
    pub fn item_lore(self, item: &ItemView) -> String {
        let lore = match item.kind.map(|kind| self.view.rules().kind(kind)) {
            None => format!("You do not know what this {} does.", self.noun(item)),
            Some(kind) => match item.class {
                ItemClass::Food => "It keeps hunger away for a good while.".into(),
                ItemClass::Gold if self.view.quest().is_some() => {
                    "It buys things at trading posts.".into()
                }
                ItemClass::Gold => "Gold is your score.".into(),
                ItemClass::Amulet => "It opens the way up. Carry it to the surface to win.".into(),
                ItemClass::Weapon => weapon(kind),
                ItemClass::Armor => self.armor(kind),
                _ => magic(kind),
            },
        };
        if item.known_cursed { format!("{lore} You have found it cursed.") } else { lore }
    }

    fn armor(self, kind: &ItemKind) -> String {
        let rust = if kind.rustless { " It does not rust." } else { "" };
        format!("A plain suit is {} points better than none.{rust}", 10 - kind.armor)
    }
}

fn weapon(kind: &ItemKind) -> String {
    let melee = kind.melee.map(|dice| format!("{dice} in the hand"));
    let thrown = kind.thrown.map(|dice| format!("{dice} thrown"));
    let shot = kind
        .launcher
        .map(|(launcher, dice)| format!("{dice} with {} wielded", with_article(launcher)));
    format!(
        "It deals {}.",
        listed(&[melee, thrown, shot].into_iter().flatten().collect::<Vec<_>>())
    )
}

fn magic(kind: &ItemKind) -> String {
    let mut deeds: Vec<String> = kind.boons.iter().map(|it| boon(it).into()).collect();
    if deeds.is_empty() {
        deeds.extend(kind.effects.iter().filter_map(|&it| effect(it)));
    }
    if kind.wards {
        deeds.push(
            "keeps monsters off the spot where it lies, but crumbles if taken up again".into(),
        );
    }
    match kind.upkeep {
        Upkeep::Always(..=-1) | Upkeep::Sometimes(..=-1, _) => {
            deeds.push("makes your food last longer".into())
        }
        Upkeep::Always(1..) | Upkeep::Sometimes(1.., _) => {
            deeds.push("makes you hungry sooner".into())
        }
        _ => {}
    }
    if deeds.is_empty() {
        "It does nothing of use.".into()
    } else {
        format!("It {}.", listed(&deeds))
    }
}

fn effect(effect: Effect) -> Option<String> {
    let words = match effect {
        Effect::Inflict(condition, rounds, _) => {
            let state = match condition {
                Condition::Confused => "confuses you",
                Condition::Blind => "blinds you",
                Condition::Hallucinating => "makes you see things",
                Condition::Levitating => "floats you over traps, items and stairs",
                Condition::SeeingInvisible => "shows you invisible monsters",
                _ => "changes you",
            };
            return Some(format!(
                "{state} for about {} turns",
                rounds.min().midpoint(rounds.max())
            ));
        }
        Effect::Heal { die, .. } => return Some(format!("heals 1d{die} for each of your levels")),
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
        Effect::MagicMissile { .. } => "shoots a small missile",
        Effect::DrainLife { .. } => "spends half your health to hurt the monsters around you",
        Effect::Strike { .. } => "strikes the monster next to you",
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
        Zap::Cancel => "strips a monster of its powers",
        _ => return None,
    })
}

fn boon(boon: Boon) -> &'static str {
    match boon {
        Boon::Protection => "adds its bonus to your armor",
        Boon::Strength => "adds its bonus to your strength",
        Boon::Accuracy => "adds its bonus to your chance to hit",
        Boon::Damage => "adds its bonus to your damage",
        Boon::SustainStrength => "guards your strength from poison",
        Boon::Searching => "searches for you every turn",
        Boon::SeeInvisible => "shows you invisible monsters",
        Boon::Aggravation => "wakes every monster",
        Boon::Regeneration => "heals you every turn",
        Boon::Teleportitis => "teleports you now and then",
        Boon::Stealth => "lets you pass sleeping monsters",
        Boon::MaintainArmor => "keeps your armor from rusting",
        Boon::Intelligence => "adds its bonus to your intelligence",
        Boon::Wisdom => "adds its bonus to your wisdom",
        Boon::Dexterity => "adds its bonus to your dexterity",
        Boon::FixedStrength => "makes your strength 18, or 3 if it is cursed",
        Boon::FixedDexterity => "makes your dexterity 18, or 3 if it is cursed",
        Boon::Armoring => "improves your armor",
        Boon::Displacement => "makes most monsters miss their first attack",
        Boon::Alertness => "keeps you awake and shows you lurkers",
        Boon::SustainHealth => "keeps off disease, parasites and rot",
        Boon::Carrying => "lightens your load, or adds to it if it is cursed",
        Boon::Illumination => "lights every room that you enter",
        Boon::Delusion => "sends some of your steps astray",
        Boon::Heroism => "keeps off fear",
        Boon::FireResistance => "keeps off fire",
        Boon::ColdResistance => "keeps off cold",
        Boon::Vampirism => "heals you by half the damage that you deal",
        Boon::FreeAction => "keeps you from being slowed, held or smothered",
        Boon::TeleportControl => "lets you choose where you teleport",
        Boon::LightFoot => "keeps you from setting off traps",
        Boon::Dancing => "makes you dance",
        Boon::Powerless => "smothers your spells, prayers and chants",
        Boon::Adaptation => "lets you breathe chlorine",
        Boon::BoltProof => "keeps off bolts and breath",
        Boon::AbsorbsMissiles => "absorbs magic missiles",
        Boon::PerfectBlows => "makes every blow your best",
        Boon::Piety => "lets you pray and turn undead",
        Boon::SensesFood => "shows you the food on each new level",
        Boon::Unchokable => "keeps you from choking on dust",
    }
}
