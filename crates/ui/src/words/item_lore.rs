//! What an item is known to do, worked out from the rules so that every variant has it.

use yendor_engine::ItemView;
use yendor_engine::rules::{Class, Due, ItemClass, ItemKind, ItemProperty, KindId, Tool, Upkeep};

use super::Voice;
use super::effect_lore;
use crate::grammar::{listed, with_article};
use crate::style::{Ink, Row};

impl Voice<'_> {
    /// What it does or may be, and how it compares with what is in use.
    pub fn item_lore(self, item: &ItemView) -> String {
        let mut sentences =
            if item.kind.is_some() { vec![self.kind_lore(item)] } else { self.guesswork(item) };
        if item.known_cursed {
            sentences.push("You have found it cursed.".into());
        }
        sentences.extend(self.comparison(item).sentences);
        sentences.join(" ")
    }

    /// The most useful of that in a word or two, to stand beside its name.
    pub fn item_remark(self, item: &ItemView) -> Row {
        match self.guess_in_brief(item) {
            Some(guess) => Row::new(guess, Ink::Faint),
            None => self.comparison(item).brief,
        }
    }

    /// What any item of its kind does.
    pub(super) fn kind_lore(self, item: &ItemView) -> String {
        let Some(kind) = item.kind.map(|kind| self.view.rules().kind(kind)) else {
            return String::new();
        };
        let lore = match item.class {
            ItemClass::Food if kind.food.corpse => {
                "It is a light meal for you or a pet, while it is fresh.".into()
            }
            ItemClass::Food if kind.food.fodder => {
                "Pets love it, and follow whoever carries it. It is poor food for you.".into()
            }
            ItemClass::Tool => kind.tool.map_or("", tool).into(),
            ItemClass::Food
                if kind.food.nourishment < self.view.rules().items.foods[0].food.nourishment =>
            {
                match kind.magic.effects {
                    [] => "It is only a mouthful.".into(),
                    _ => format!("It is only a mouthful. {}", magic(kind)),
                }
            }
            ItemClass::Food => "It keeps hunger away for a good while.".into(),
            ItemClass::Gold if self.view.rules().levels.posts().is_some() => {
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
        };
        lore + self.class_lore(item).unwrap_or_default()
    }

    /// What a buyer should be warned of.
    pub(super) fn class_lore(self, item: &ItemView) -> Option<&'static str> {
        let barred = !self.may_use(self.view.character()?.class, item);
        barred.then_some(" Your class cannot use it.")
    }

    /// Anyone may drink a potion, whatever else a talent would let him do with it.
    pub fn may_use(self, class: &Class, item: &ItemView) -> bool {
        let needs = item.kind.map(|kind| self.view.rules().kind(kind).needs).unwrap_or_default();
        let is_gear = matches!(item.class, ItemClass::Weapon | ItemClass::Armor);
        !is_gear || needs.is_empty() || !needs.is_disjoint(class.talents)
    }

    fn armor(self, kind: &ItemKind) -> String {
        let rust = if kind.armor.rustless { " It does not rust." } else { "" };
        format!("A plain suit gives {} points of armor.{rust}", 10 - kind.armor.armor_class)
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
    if kind.weapon.melee.is_some_and(|dice| dice.max() == 0) {
        return "It deals nothing by itself.".into();
    }
    let melee = kind.weapon.melee.map(|dice| format!("{dice} in the hand"));
    let thrown = kind.weapon.thrown.map(|dice| format!("{dice} thrown"));
    let shot = kind.weapon.launcher.map(|launcher| {
        format!("{} with {} wielded", kind.weapon.launched, with_article(launcher))
    });
    format!(
        "It deals {}.",
        listed(&[melee, thrown, shot].into_iter().flatten().collect::<Vec<_>>())
    )
}

fn magic(kind: &ItemKind) -> String {
    match &item_phrases(kind)[..] {
        [] => "It does nothing of use.".into(),
        phrases => format!("It {}.", listed(phrases)),
    }
}

/// All that an item does by magic, each as the rest of a sentence that starts with "it".
pub fn item_phrases(kind: &ItemKind) -> Vec<String> {
    let mut phrases: Vec<String> =
        kind.worn.properties.iter().map(|it| property(it).into()).collect();
    if phrases.is_empty() || kind.magic.serves_as.is_some() {
        phrases.extend(effect_lore::effect_phrases(kind.magic.effects));
    }
    for (effects, when) in [
        (kind.magic.if_used.unwrap_or_default(), ""),
        (kind.magic.each_round, " as the turns pass"),
        (kind.magic.if_taken, " when you take it"),
    ] {
        phrases
            .extend(effect_lore::effect_phrases(effects).into_iter().map(|phrase| phrase + when));
    }
    if let Some(relic) = kind.weapon.relic {
        let on_hit = relic.on_hit.iter().map(|&(_, effects)| (effects, " when it hits"));
        for (effects, when) in on_hit.chain([(relic.gaze, " at a glance")]) {
            phrases.extend(effect_lore::phrases_for_foe(effects).into_iter().map(|it| it + when));
        }
    }
    if let Some((_, Due::Conversion(class))) = kind.magic.delay {
        phrases.push(format!("will make {} of you", with_article(class)));
    }
    if kind.wards {
        phrases.push(
            "keeps monsters off the spot where it lies, but crumbles if taken up again".into(),
        );
    }
    match kind.worn.upkeep {
        Upkeep::Always(..=-1) | Upkeep::Sometimes(..=-1, _) => {
            phrases.push("makes your food last longer".into())
        }
        Upkeep::ByBonus => phrases.push("makes your food last longer, by its bonus".into()),
        Upkeep::Always(1..) | Upkeep::Sometimes(1.., _) => {
            phrases.push("makes you hungry sooner".into())
        }
        _ => {}
    }
    phrases
}

fn property(property: ItemProperty) -> &'static str {
    match property {
        ItemProperty::Protection => "adds its bonus to your armor",
        ItemProperty::Strength => "adds its bonus to your strength",
        ItemProperty::Accuracy => "adds its bonus to your chance to hit",
        ItemProperty::Damage => "adds its bonus to your damage",
        ItemProperty::SustainAttributes => {
            "guards you from poison and whatever else would weaken you"
        }
        ItemProperty::Searching => "searches for you every turn",
        ItemProperty::SeeInvisible => "shows you invisible monsters",
        ItemProperty::Aggravation => "wakes every monster",
        ItemProperty::Regeneration => "heals you every turn",
        ItemProperty::Teleportitis => "teleports you now and then",
        ItemProperty::Stealth => "lets you pass sleeping monsters",
        ItemProperty::MaintainArmor => "keeps your armor from rusting",
        ItemProperty::Intelligence => "adds its bonus to your intelligence",
        ItemProperty::Wisdom => "adds its bonus to your wisdom",
        ItemProperty::Dexterity => "adds its bonus to your dexterity",
        ItemProperty::FixedStrength => "makes your strength 18, or 3 if it is cursed",
        ItemProperty::FixedDexterity => "makes your dexterity 18, or 3 if it is cursed",
        ItemProperty::Armoring => "improves your armor",
        ItemProperty::Displacement => "makes most monsters miss their first attack",
        ItemProperty::Alertness => "keeps you awake and shows you lurkers",
        ItemProperty::SustainHealth => "keeps off disease, parasites and rot",
        ItemProperty::Carrying => "lightens your load, or adds to it if it is cursed",
        ItemProperty::Illumination => "lights every room that you enter",
        ItemProperty::Delusion => "sends some of your steps astray",
        ItemProperty::Heroism => "keeps off fear",
        ItemProperty::FireResistance => "keeps off fire",
        ItemProperty::ColdResistance => "keeps off cold",
        ItemProperty::Vampirism => "heals you by half the damage that you deal",
        ItemProperty::FreeAction => "keeps you from being slowed, held or smothered",
        ItemProperty::TeleportControl => "lets you choose where you teleport",
        ItemProperty::LightFoot => "keeps you from setting off traps",
        ItemProperty::Dancing => "makes you dance",
        ItemProperty::Powerless => "smothers your spells, prayers and chants",
        ItemProperty::Adaptation => "lets you breathe chlorine",
        ItemProperty::BoltProof => "keeps off bolts and breath",
        ItemProperty::AbsorbsMissiles => "absorbs magic missiles",
        ItemProperty::PerfectBlows => "makes every blow your best",
        ItemProperty::Piety => "lets you pray and turn undead",
        ItemProperty::SensesFood => "shows you the food on each new level",
        ItemProperty::Luck => "brings luck while you carry it, or bad luck if it is cursed",
        ItemProperty::Reflection => "throws back bolts, flames and gazes while you carry it",
        ItemProperty::Unchokable => "keeps you from choking on dust",
    }
}
