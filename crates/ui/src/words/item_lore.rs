//! What an item is known to do, worked out from the rules so that every variant has it.

use yendor_engine::ItemView;
use yendor_engine::rules::{Boon, Due, ItemClass, ItemKind, KindId, Tool, Upkeep};

use super::Voice;
use super::effect_lore;
use super::grammar::{listed, with_article};

impl Voice<'_> {
    pub fn item_lore(self, item: &ItemView) -> String {
        let lore = match item.kind.map(|kind| self.view.rules().kind(kind)) {
            None if matches!(item.class, ItemClass::Misc | ItemClass::Artifact) => {
                "You do not know what that does.".into()
            }
            None => format!("You do not know what this {} does.", self.noun(item)),
            Some(kind) => match item.class {
                ItemClass::Food
                    if self.view.character().is_some()
                        && kind.nourishment != self.view.rules().items.foods[0].nourishment =>
                {
                    "It is only a mouthful.".into()
                }
                ItemClass::Food if kind.corpse => {
                    "It is a light meal for you or a pet, while it is fresh.".into()
                }
                ItemClass::Food if kind.fodder => {
                    "Pets love it, and follow whoever carries it. It is poor food for you.".into()
                }
                ItemClass::Tool => kind.tool.map_or("", tool).into(),
                ItemClass::Food => "It keeps hunger away for a good while.".into(),
                ItemClass::Gold if self.view.quest().is_some() => {
                    "It buys things at trading posts.".into()
                }
                ItemClass::Gold => "Gold is your score.".into(),
                ItemClass::Amulet if item.kind == Some(KindId::AMULET) => {
                    "Carry it to the surface to win.".into()
                }
                ItemClass::Weapon => weapon(kind),
                ItemClass::Armor => self.armor(kind),
                ItemClass::Artifact if item.kind == self.view.quest() => {
                    format!("{} Carry it to the surface to win.", magic(kind))
                }
                _ => magic(kind),
            },
        };
        let lore = lore + self.class_lore(item).unwrap_or_default();
        if item.known_cursed { format!("{lore} You have found it cursed.") } else { lore }
    }

    /// What a buyer should be warned of.
    fn class_lore(self, item: &ItemView) -> Option<&'static str> {
        let (talents, kind) =
            (self.view.character()?.class.talents, self.view.rules().kind(item.kind?));
        let is_gear = matches!(item.class, ItemClass::Weapon | ItemClass::Armor);
        let barred = is_gear && !kind.needs.is_empty() && kind.needs.is_disjoint(talents);
        barred.then_some(" Your class cannot use it.")
    }

    fn armor(self, kind: &ItemKind) -> String {
        let rust = if kind.rustless { " It does not rust." } else { "" };
        format!("A plain suit is {} points better than none.{rust}", 10 - kind.armor)
    }
}

fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Opener { locks: true, .. } => "Applied to a shut door, it unlocks or locks it.",
        Tool::Opener { .. } => "Applied to a locked door, it unlocks it.",
        Tool::Digger => "Applied, it digs through rock, walls, doors, boulders or the floor.",
        Tool::Whistle => "Applied, it calls your pets, and wakes whatever is near.",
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
    if deeds.is_empty() || kind.serves_as.is_some() {
        deeds.extend(effect_lore::deeds(kind.effects));
    }
    for effects in [kind.if_used.unwrap_or_default(), kind.each_round, kind.if_taken] {
        deeds.extend(effect_lore::deeds(effects));
    }
    if let Some((_, Due::Conversion(class))) = kind.delay {
        deeds.push(format!("will make {} of you", with_article(class)));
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
        Upkeep::ByBonus => deeds.push("makes your food last longer, by its bonus".into()),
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

fn boon(boon: Boon) -> &'static str {
    match boon {
        Boon::Protection => "adds its bonus to your armor",
        Boon::Strength => "adds its bonus to your strength",
        Boon::Accuracy => "adds its bonus to your chance to hit",
        Boon::Damage => "adds its bonus to your damage",
        Boon::SustainAttributes => "guards you from poison and whatever else would weaken you",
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
        Boon::Luck => "brings luck while you carry it, or bad luck if it is cursed",
        Boon::Reflection => "throws back bolts, flames and gazes while you carry it",
        Boon::Unchokable => "keeps you from choking on dust",
    }
}
