//! The words in which a [`Start`] names items, monsters and traps.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use crate::generate::Spawner;
use crate::prelude::*;

const MOST_PHRASE_BYTES: usize = 100;
const MOST_PIECES: i32 = 999;
const MOST_GOLD: i32 = 1_000_000;
const MOST_PLUS: i32 = 99;

/// What a symbol of a map stands for.
#[derive(Clone, Copy)]
pub enum Thing {
    Monster { species: SpeciesId, awake: bool },
    Item(Wanted),
    Trap(TrapKind),
}

/// An item that is asked for, as `2 cursed unknown +1,+2 daggers (in use)`.
#[derive(Clone, Copy)]
pub struct Wanted {
    kind: KindId,
    count: i32,
    quality: Quality,
    /// Whether the hero knows what it is, if the phrase says.
    known: Option<bool>,
    /// Its bonus, or a weapon's pluses to hit and to damage.
    pluses: Option<(i32, i32)>,
    pub slot: Option<Slot>,
}

impl Thing {
    pub fn read(rules: &Ruleset, phrase: &str) -> Result<Self, String> {
        let phrase = trimmed(phrase)?;
        let awake = phrase.strip_prefix("awake ");
        if let Some(species) = rules.monsters.named(awake.unwrap_or(phrase)) {
            return Ok(Self::Monster { species, awake: awake.is_some() });
        }
        let grid_traps = rules.geography().map_or(&[][..], |geography| geography.grid_traps);
        let mut traps = rules.levels.traps.kinds.iter().chain(grid_traps);
        if let Some(&kind) = traps.find(|kind| kind.name() == phrase) {
            return Ok(Self::Trap(kind));
        }
        match Wanted::read_if_named(rules, phrase)? {
            Some(Wanted { slot: Some(_), .. }) => Err("what is on the floor is not in use".into()),
            Some(wanted) => Ok(Self::Item(wanted)),
            None => Err(format!("these rules have no monster, item or trap {}", quoted(phrase))),
        }
    }
}

impl Wanted {
    pub fn read(rules: &Ruleset, phrase: &str) -> Result<Self, String> {
        let wanted = Self::read_if_named(rules, trimmed(phrase)?)?;
        wanted.ok_or_else(|| format!("these rules have no item {}", quoted(phrase)))
    }

    /// None if the phrase names no kind of item.
    fn read_if_named(rules: &Ruleset, phrase: &str) -> Result<Option<Self>, String> {
        let in_use = phrase.strip_suffix("(in use)");
        let mut words = in_use.unwrap_or(phrase).split_whitespace().peekable();
        let mut count = 1;
        let mut quality = Quality::Plain;
        let mut known = None;
        let mut pluses = None;
        while let Some(&word) = words.peek() {
            match word {
                "cursed" => quality = Quality::Cursed,
                "blessed" => quality = Quality::Blessed,
                "known" => known = Some(true),
                "unknown" => known = Some(false),
                _ if word.starts_with(['+', '-']) => pluses = Some(read_pluses(word)?),
                // A number too long to read is refused below, with the limit.
                _ if word.bytes().all(|it| it.is_ascii_digit()) => {
                    count = word.parse().unwrap_or(i32::MAX);
                }
                _ => break,
            }
            words.next();
        }
        let name = words.collect::<Vec<_>>().join(" ");
        let Some(kind) = find_kind(rules, &name)? else { return Ok(None) };
        let slot = match (in_use, kind.class()) {
            (None, _) => None,
            (Some(_), ItemClass::Weapon) => Some(Slot::Hand),
            (Some(_), ItemClass::Armor) => Some(Slot::Body),
            (Some(_), _) => return Err("only a weapon or armor can begin in use".into()),
        };
        let wanted = Self { kind, count, quality, known, pluses, slot };
        wanted.check(rules)?;
        Ok(Some(wanted))
    }

    fn check(self, rules: &Ruleset) -> Result<(), String> {
        let class = self.kind.class();
        let kind = rules.kind(self.kind);
        if class == ItemClass::Artifact || kind.food.corpse {
            return Err("an artifact or a corpse must come from a monster".into());
        }
        let most = if class == ItemClass::Gold {
            MOST_GOLD
        } else if kind.bundle.is_some() || rules.items.stacked.contains(class) {
            MOST_PIECES
        } else {
            1
        };
        if !(1..=most).contains(&self.count) {
            return Err(match most {
                1 => "these come one at a time; name each by itself".into(),
                _ => format!("the count must be from 1 to {most}"),
            });
        }
        let is_gear = matches!(class, ItemClass::Weapon | ItemClass::Armor);
        match self.pluses {
            Some(_) if !is_gear && !kind.quality.graded && kind.quality.grades.is_none() => {
                Err("that takes no bonus".into())
            }
            Some((_, damage)) if damage != 0 && class != ItemClass::Weapon => {
                Err("only a weapon has a second plus".into())
            }
            _ if self.quality == Quality::Blessed && !rules.items.fortunes => {
                Err("these rules have no blessed items".into())
            }
            _ => Ok(()),
        }
    }

    /// Unless the phrase says, the hero knows what he carries, and not what he finds.
    pub fn make(self, world: &mut World, is_carried: bool) -> Item {
        let mut item = Spawner::of(world).plain_item(self.kind);
        item.count = self.count;
        item.cursed = self.quality == Quality::Cursed;
        item.blessed = self.quality == Quality::Blessed;
        if let Some((plus, damage_plus)) = self.pluses {
            item.set_enchantment(plus);
            item.damage_plus = damage_plus;
        }
        if self.known.unwrap_or(is_carried) {
            item.known.details = true;
            world.lore.learn(self.kind);
        }
        item
    }
}

/// As `+1`, or `+1,-2`.
fn read_pluses(word: &str) -> Result<(i32, i32), String> {
    let (first, second) = word.split_once(',').unwrap_or((word, "0"));
    let plus = |text: &str| text.parse().ok().filter(|n| (-MOST_PLUS..=MOST_PLUS).contains(n));
    let fault = || format!("{} is not a plus from -{MOST_PLUS} to +{MOST_PLUS}", quoted(word));
    plus(first).zip(plus(second)).ok_or_else(fault)
}

/// The kind with this name, which may be plural, and may follow its class as in `potion of healing`.
fn find_kind(rules: &Ruleset, name: &str) -> Result<Option<KindId>, String> {
    let classes = EnumSet::<ItemClass>::all();
    let in_class = |class, name| {
        let mut kinds = rules.items.all(class);
        kinds.find(|(_, kind)| is_named(name, kind.name)).map(|(id, _)| id)
    };
    if let Some((noun, rest)) = name.split_once(" of ") {
        let noun = if is_named(noun, "wand") || is_named(noun, "staff") { "stick" } else { noun };
        let class = classes.iter().find(|class| is_named(noun, class.name()));
        if let Some(kind) = class.and_then(|class| in_class(class, rest)) {
            return Ok(Some(kind));
        }
    }
    match classes.iter().filter_map(|class| in_class(class, name)).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [kind] => Ok(Some(kind)),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|kind| kind.class().name());
            Err(format!("say which is meant: \"{first} of {name}\" or \"{second} of {name}\""))
        }
    }
}

fn is_named(written: &str, name: &str) -> bool {
    let singular = written.strip_suffix('s').unwrap_or(written);
    written.eq_ignore_ascii_case(name) || singular.eq_ignore_ascii_case(name)
}

fn trimmed(phrase: &str) -> Result<&str, String> {
    if phrase.len() > MOST_PHRASE_BYTES {
        return Err(format!("it is longer than {MOST_PHRASE_BYTES} bytes"));
    }
    Ok(phrase.trim())
}

/// A start may come from anyone's file, so what is repeated of it is cleaned.
pub fn quoted(text: &str) -> String {
    format!("{:?}", clean_text(text))
}

pub fn in_range(
    field: &'static str,
    figure: i32,
    range: RangeInclusive<i32>,
) -> Result<(), StartError> {
    if range.contains(&figure) {
        return Ok(());
    }
    let fault = format!("{figure} is not from {} to {}", range.start(), range.end());
    Err(StartPart::Field(field).fault(fault))
}
