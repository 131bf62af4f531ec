//! What effects do, as the hero would be told of an item, a spell or a monster.

use yendor_engine::Amount;
use yendor_engine::rules::{
    Appears, Bolt, Check, Condition, Damage, Drain, Effect, Element, HelplessCause, HitPoints,
    Material, Purpose, Sought, Targets,
};

use super::Voice;
use crate::grammar::{counted, listed, third_person};

/// How an effect asks for the item that it is to work on.
pub fn item_question(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Identify => "Identify what?",
        Purpose::Enchant => "Enchant what?",
        Purpose::Uncurse => "Lift the curse from what?",
        Purpose::Protect => "Protect what?",
        Purpose::Charge => "Charge what?",
    }
}

/// What a spell, a prayer or a chant does, as a sentence.
pub fn power_lore(effects: &[Effect]) -> String {
    format!("It {}.", listed(&effect_phrases(effects)))
}

/// What some effects do to the hero, each as the rest of a sentence that starts with "it".
pub fn effect_phrases(effects: &[Effect]) -> Vec<String> {
    describe(effects, "you", false)
}

/// The same for what they do to a monster.
pub(super) fn phrases_for_foe(effects: &[Effect]) -> Vec<String> {
    describe(effects, "a monster", false)
}

fn describe(effects: &[Effect], whom: &str, mut unsure: bool) -> Vec<String> {
    let mut whom = whom.to_owned();
    let mut phrases = Vec::new();
    for effect in effects {
        let more = match *effect {
            Effect::Only(Check::IsA(species)) => {
                whom = whom.replace("monster", species);
                continue;
            }
            Effect::Only(check) | Effect::Unless(check) => {
                unsure |= is_luck(check);
                continue;
            }
            Effect::If { check, then, otherwise } => either(check, then, otherwise, &whom, unsure),
            Effect::OneOf(effects) => vec![describe(effects, &whom, unsure).join(", or ")],
            Effect::On(targets, effects) => describe(effects, named(targets), unsure),
            _ => match phrase(effect, &whom) {
                Some(phrase) if unsure => vec![format!("may {phrase}")],
                Some(phrase) => vec![third_person(&phrase)],
                None => continue,
            },
        };
        for phrase in more {
            if !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
    }
    phrases
}

fn named(targets: Targets) -> &'static str {
    match targets {
        Targets::Source => "itself",
        Targets::Ray => "a monster",
        Targets::Near(_) => "each monster near you",
        Targets::Level => "every monster on the level",
    }
}

fn either(
    check: Check,
    then: &[Effect],
    otherwise: &[Effect],
    whom: &str,
    unsure: bool,
) -> Vec<String> {
    if check == Check::IsHero || check == Check::MonsterAhead {
        let holds = check == Check::MonsterAhead || whom == "you";
        return describe(if holds { then } else { otherwise }, whom, unsure);
    }
    let first = describe(then, whom, unsure);
    let second = describe(otherwise, whom, unsure);
    if first == second {
        first
    } else if second.is_empty() {
        describe(then, whom, true)
    } else if first.is_empty() {
        // What is only spared to one who is proof against it counts as sure.
        describe(otherwise, whom, unsure || is_luck(check))
    } else {
        let first = listed(&first);
        let first = if unsure { first.trim_start_matches("may ") } else { &first };
        vec![format!("{} or {first}", listed(&second))]
    }
}

fn is_luck(check: Check) -> bool {
    match check {
        Check::Any(checks) => checks.iter().copied().any(is_luck),
        // A save that only a unique gets is not worth a word.
        Check::All(checks) => {
            checks.iter().copied().all(|it| is_luck(it) || matches!(it, Check::Within(_)))
        }
        other => matches!(
            other,
            Check::Chance(_)
                | Check::Rolls(_)
                | Check::Saves(_)
                | Check::Fails(_)
                | Check::Succumbs
        ),
    }
}

/// The wording of one effect; none for those that only steer, tell or tidy up.
fn phrase(effect: &Effect, whom: &str) -> Option<String> {
    let whose = if whom == "you" { "your".into() } else { format!("{whom}'s") };
    let words = match *effect {
        Effect::Only(_) | Effect::Unless(_) | Effect::If { .. } | Effect::On(..) => return None,
        Effect::OneOf(_) | Effect::Feel(_) | Effect::Tell(_) | Effect::Announce(_) => return None,
        Effect::Spend | Effect::Tire(_) | Effect::StartDelay | Effect::SenseClutter => return None,
        Effect::Disrupt | Effect::Release | Effect::Wake => return None,
        Effect::Rouse if whom == "a monster" => return None,
        Effect::Rouse => format!("wake {whom}"),
        Effect::AnyStick(names) => format!("work as any one of {} wands", names.len()),
        Effect::Choose { spells, .. } => format!("offer {} powers to choose from", spells.len()),

        Effect::Harm(Damage { amount, .. }) => match amount {
            HitPoints::All => format!("kill {whom}"),
            HitPoints::Half => format!("halve {whose} health"),
            amount => format!("hurt {whom} for {}", hit_points(amount)),
        },
        Effect::Heal { amount, .. } => format!("heal {}", hit_points(amount)),
        Effect::ChangeMaxHp(points) => {
            format!("{} {whose} health for good", raise_or_drain(points))
        }
        Effect::Swell => format!("double {whose} health"),
        Effect::Slay => format!("drink all {whose} life"),
        Effect::Petrify => format!("turn {whom} to stone"),
        Effect::Apply { condition: Condition::Fleeing, .. } if whom == "itself" => "flee".into(),
        Effect::Apply { condition: Condition::Infested, .. } => format!("infest {whom}"),
        Effect::Apply { condition: Condition::Rotting, .. } => format!("rot {whose} flesh"),
        Effect::Apply { condition, rounds: Some(rounds), .. } if whom == "you" => {
            format!("make you {} for about {} turns", state(condition), mean(rounds))
        }
        Effect::Apply { condition, .. } => format!("make {whom} {}", state(condition)),
        Effect::Cure(Condition::Infested) => format!("rid {whom} of parasites"),
        Effect::Cure(Condition::Rotting) => format!("stop {whose} flesh rotting"),
        Effect::Cure(condition) => format!("stop {whom} being {}", state(condition)),
        Effect::Hasten(haste) => {
            format!("double your speed for about {} turns", mean(haste.rounds))
        }
        Effect::Paralyze { cause: Some(HelplessCause::Sleep), .. } => {
            format!("put {whom} to sleep")
        }
        Effect::Paralyze { .. } => format!("paralyze {whom}"),
        Effect::Grip => "hold you fast".into(),

        Effect::ChangeAttribute { attribute, points, lasting } => {
            let what =
                attribute.map_or("an attribute".into(), |it| format!("{whose} {}", it.name()));
            format!("{} {what}{}", raise_or_drain(points), if lasting { " for good" } else { "" })
        }
        Effect::Sap { .. } => "sap your strength for a time".into(),
        Effect::RestoreStrength => "restore lost strength".into(),
        Effect::RestoreAttributes { .. } => "give back some of each lost attribute".into(),
        Effect::GainLevel => "raise your experience level".into(),
        Effect::LoseLevels { levels: 1, .. } | Effect::SuspendLevel => "drain a level".into(),
        Effect::LoseLevels { levels, .. } => format!("drain {levels} levels"),
        Effect::LendLevels { levels: ..0, .. } => "take experience levels for a while".into(),
        Effect::LendLevels { .. } => "lend you experience levels for a while".into(),
        Effect::GrowExperience { .. } => "add a little to your experience".into(),
        Effect::Retrain => "give you its class, or a level if that is yours already".into(),
        Effect::Harden => format!("toughen {whose} skin"),
        Effect::Refresh { .. } => "return spent magic".into(),
        Effect::Famish { .. } => "empty your stomach".into(),

        Effect::Teleport => format!("move {whom} to somewhere on the level"),
        Effect::Fetch => format!("bring {whom} to you"),
        Effect::Cancel => format!("strip {whom} of its powers"),
        Effect::Polymorph { .. } => format!("turn {whom} into another"),
        Effect::Multiply => format!("surround {whom} with copies"),
        Effect::HoldMonsters { reach, .. } => format!("hold the monsters within {reach} steps"),
        Effect::Charm { .. } => "make a pet of a monster next to you".into(),
        Effect::CreateMonster(Appears::Hunting) => "bring a strong monster to your side".into(),
        Effect::CreateMonster(Appears::Beside { .. }) => "bring a monster to your side".into(),
        Effect::Summon { species, count } => format!("summon {}", counted(count, species)),
        Effect::Genocide { .. } => "wipe out one kind of monster".into(),

        Effect::Shoot(Bolt { element, .. }) => {
            format!("shoot {} that rebounds from walls", substance(element))
        }
        Effect::Breathe(&[Bolt { element, .. }]) => format!("breathe {}", substance(element)),
        Effect::Breathe(bolts) => format!("have any one of {} kinds of breath", bolts.len()),
        Effect::MagicMissile { damage, .. } => {
            format!("shoot a magic missile for {}", hit_points(damage))
        }
        Effect::Strike { .. } => "strike the monster next to you".into(),
        Effect::Blast { damage, .. } => format!("blast whatever is near for {damage}"),
        Effect::DrainLife(Drain::Adjacent) => {
            "spend half your health to hurt the monsters next to you".into()
        }
        Effect::DrainLife(Drain::Area | Drain::Room) => {
            "spend half your health to hurt the monsters around you".into()
        }

        Effect::Corrode(Material::Metal) => "rust your armor".into(),
        Effect::Corrode(Material::Soft) => "dissolve soft armor".into(),
        Effect::Corrode(Material::Any) => "eat at your armor".into(),
        Effect::StealGold { .. } => "steal gold".into(),
        Effect::StealItem { .. } => "steal a magic item".into(),
        Effect::Fumble(_) if whom == "you" => "make you drop your weapon".into(),
        Effect::Fumble(_) => format!("make {whom} drop things"),
        Effect::BurnScrolls(_) => "burn your scrolls".into(),
        Effect::EatGold => "eat your gold".into(),

        Effect::EnchantArmor(_) => "improve the armor that you wear, lifting any curse".into(),
        Effect::ProtectArmor => "make the armor that you wear rustproof".into(),
        Effect::EnchantWeapon { .. } => {
            "improve the weapon that you wield, lifting any curse".into()
        }
        Effect::Identify { classes, .. } if classes.len() < 4 => {
            let classes: Vec<_> = classes.iter().map(Voice::one_of).collect();
            format!("identify {}", classes.join(" or "))
        }
        Effect::Identify { .. } => "identify an item".into(),
        Effect::Alter { purpose, potency } => match purpose {
            Purpose::Identify => "identify an item",
            Purpose::Enchant if potency < 0 => "worsen an item",
            Purpose::Enchant => "improve an item",
            Purpose::Uncurse => "lift the curse from an item",
            Purpose::Protect if potency < 0 => "strip an item of its magic",
            Purpose::Protect => "make an item rustproof",
            Purpose::Charge => "charge a wand or staff",
        }
        .into(),
        Effect::IdentifyPack => "identify all that you carry".into(),
        Effect::RemoveCurse { whole_pack: true } => "uncurse all that you carry".into(),
        Effect::RemoveCurse { whole_pack: false } => "uncurse what you wear and wield".into(),
        Effect::CursePack => "curse all that you carry".into(),
        Effect::Wish => "make an item of your choice".into(),
        Effect::Write(name) => format!("write a scroll of {name}"),
        Effect::Coat => "let an assassin poison his weapon".into(),
        Effect::Open { class, capacity } => format!("hold {capacity} {}", Voice::all_of(class)),
        Effect::Pour => "hold a potion, which slowly comes back".into(),
        Effect::Recharge { .. } => "regain its charges".into(),
        Effect::Seize(_) => "fasten itself on you".into(),

        Effect::Detect(Sought::Monsters) | Effect::SenseMonsters { .. } => {
            "show the level's monsters".into()
        }
        Effect::Detect(Sought::Magic) => "show the level's magic items".into(),
        Effect::Detect(Sought::Food) => "show the level's food".into(),
        Effect::Detect(Sought::Gold) => "show the level's gold".into(),
        Effect::Map { .. } => "map the level".into(),
        Effect::FindTraps => "show the level's traps".into(),
        Effect::FindDoors => "find the secret doors of the room".into(),
        Effect::Light { whole_level: true } => "light every room of the level".into(),
        Effect::Light { whole_level: false } => "light the room".into(),
        Effect::Darken => "darken the room".into(),
        Effect::Entomb => "turn the ground under you to rock".into(),
        Effect::DropBoulders => "drop boulders around you".into(),
        Effect::Rise { .. } => "carry you up some levels".into(),
        Effect::Plunge => "hurl you to the bottom of the dungeon".into(),
    };
    Some(words)
}

/// As a round figure, unless it is small.
fn mean(amount: Amount) -> i32 {
    let mean = amount.min().midpoint(amount.max());
    if mean < 15 { mean } else { (mean + 2) / 5 * 5 }
}

fn raise_or_drain(points: Amount) -> &'static str {
    if points.max() > 0 { "raise" } else { "drain" }
}

fn hit_points(amount: HitPoints) -> String {
    match amount {
        HitPoints::Roll(dice) if dice.count == 0 => dice.plus.to_string(),
        HitPoints::Roll(dice) => dice.to_string(),
        HitPoints::ByForm { wand, staff } => format!("{wand}, or {staff} from a staff"),
        HitPoints::PerLevel { sides } => format!("1d{sides} a level"),
        HitPoints::HitDice { .. } => "an amount set by your class and level".into(),
        HitPoints::OfSource => "as much health as it has".into(),
        HitPoints::Quarter => "a quarter of your health".into(),
        HitPoints::Half => "half of your health".into(),
        HitPoints::All => "all of your health".into(),
    }
}

pub(super) fn substance(element: Element) -> &'static str {
    match element {
        Element::Lightning => "lightning",
        Element::Fire => "fire",
        Element::Cold => "ice",
        Element::Acid => "acid",
        Element::Chlorine => "chlorine",
        Element::NerveGas => "nerve gas",
        Element::SleepGas => "sleeping gas",
        Element::SlowGas => "slowing gas",
        Element::ConfusionGas => "confusing gas",
        Element::FearGas => "gas of terror",
    }
}

/// What a creature in a condition is.
pub(super) fn state(condition: Condition) -> &'static str {
    match condition {
        Condition::Confused => "confused",
        Condition::Blind => "blind",
        Condition::Hallucinating => "delirious",
        Condition::Levitating => "light enough to float over traps, items and stairs",
        Condition::Hasted => "faster",
        Condition::Slowed => "slower",
        Condition::Held => "motionless until roused",
        Condition::SeeingInvisible => "able to see invisible monsters",
        Condition::DetectingMonsters => "aware of every monster",
        Condition::HandsGlowing => "ready to confuse with your next hit",
        Condition::Frozen => "paralyzed",
        Condition::Dancing => "unable to stop dancing",
        Condition::Suffocating => "unable to breathe",
        Condition::Diseased => "diseased",
        Condition::Infested => "host to parasites",
        Condition::Rotting => "rotten",
        Condition::Sickened => "too sick to aim well",
        Condition::Sapped => "weak",
        Condition::Flying => "able to fly",
        Condition::Phasing => "able to walk through rock",
        Condition::Invisible => "invisible",
        Condition::ClearHeaded => "proof against confusion",
        Condition::FireResistant => "proof against fire",
        Condition::ColdResistant => "proof against cold",
        Condition::ShockResistant => "proof against lightning",
        Condition::Skilled => "skilled",
        Condition::Afraid => "afraid",
        Condition::Charmed => "charmed",
        Condition::Fleeing | Condition::Turned => "flee",
        Condition::Petrified => "a statue",
        Condition::Tame => "tame",
        Condition::Peaceful => "peaceful",
    }
}
