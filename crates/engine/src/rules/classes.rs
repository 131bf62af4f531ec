//! Character classes.

use enumset::EnumSet;

use super::{Attribute, ClassId, Healing, ItemClass, MagicSchool, SaveTable, Spell, Talent};

/// The classes.
#[derive(Clone, Copy, Debug)]
pub struct ClassRules {
    /// The classes, in the order of the menu.
    pub classes: &'static [Class],
    /// The points to share among the six attributes.
    pub points: u8,
    /// The class of those who break their code of conduct.
    pub fallen: &'static str,
    /// What a new wearer of light armor finds his heavy suit has become.
    pub light_armor: &'static str,
    /// The miscellaneous item that the armor of one who may wear none becomes. Without one it
    /// comes off.
    pub no_armor: Option<&'static str>,
    /// What a forbidden sword becomes.
    pub common_sword: &'static str,
    /// The entries of each [`MagicSchool`], in the order in which they are learnt.
    pub schools: [&'static [Spell]; 3],
}

/// One character class.
#[derive(Clone, Copy, Debug)]
pub struct Class {
    /// Its name, by which saves and commands also refer to it.
    pub name: &'static str,
    /// Another name that it answers to.
    pub alias: Option<&'static str>,
    /// One line on what sets it apart.
    pub summary: &'static str,
    /// The title of each level from 1. The last serves for all higher ones.
    pub titles: &'static [&'static str],
    /// The die of hit points gained with each level.
    pub hit_die: i32,
    /// The experience needed for level 2.
    pub base_xp: i32,
    /// The attributes that it is known for, in order. The first must be at least 11.
    pub priorities: [Attribute; 5],
    /// What is [suggested](ClassRules::suggest): each attribute in turn is raised to its score.
    pub advice: &'static [(Attribute, u8)],
    /// The gold that it starts with.
    pub gold: i32,
    /// The most hit points a level that constitution can add.
    pub constitution_cap: i32,
    pub skill: Skill,
    /// If it attacks ever faster, the levels that each further rate takes.
    pub rapid_attacks: Option<i32>,
    pub saves: SaveTable,
    pub healing: Healing,
    pub talents: EnumSet<Talent>,
    /// The schools that it commands in full.
    pub schools: EnumSet<MagicSchool>,
    /// The schools that it commands at a third of full power.
    pub lesser_schools: EnumSet<MagicSchool>,
    /// The item that it knows from the start, and finds in the starting post.
    pub specialty: Option<(ItemClass, &'static str)>,
    /// The ready-made kit: for each need, the wares that would meet it, best first.
    pub kit: &'static [&'static [(ItemClass, &'static str)]],
}

/// The roll needed to hit armor class 10 falls by 2 every `span` levels, until level `top`.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The roll needed at level 1.
    pub base: i32,
    /// The levels between improvements.
    pub span: i32,
    /// The last level that counts.
    pub top: i32,
}

const LEAST: u8 = 7;
const LEAST_PRIME: u8 = 11;
const MOST: u8 = 18;
/// The scores of a typical hero, in the order of his class's priorities.
const TYPICAL: [u8; 5] = [MOST, 16, 16, 8, LEAST];

impl ClassRules {
    /// Every class with its id.
    pub fn all(&self) -> impl Iterator<Item = (ClassId, &'static Class)> + Clone + use<> {
        self.classes.iter().enumerate().map(|(index, class)| (ClassId(index as u8), class))
    }

    /// The class of exactly this name.
    pub fn named(&self, name: &str) -> Option<ClassId> {
        self.all().find(|(_, class)| class.name == name).map(|(id, _)| id)
    }

    /// The first class whose name or alias begins with `text`, in any letter case.
    pub fn matching(&self, text: &str) -> Option<&'static Class> {
        let text = text.trim().to_lowercase();
        let begins = |name: &str| !text.is_empty() && name.starts_with(&text);
        self.classes.iter().find(|class| begins(class.name) || class.alias.is_some_and(begins))
    }

    /// The least and most that the next attribute may be, after those `chosen` in the order of
    /// [`Attribute::ALL`]. Charisma, the last, has no choice: it takes what is left.
    pub fn limits(&self, class: &Class, chosen: &[u8]) -> (u8, u8) {
        let least = |&attribute: &Attribute| class.least(attribute);
        let to_come = Attribute::ALL.get(chosen.len()..).unwrap_or_default();
        let reserved = to_come.iter().skip(1).map(least);
        let left = chosen.iter().copied().chain(reserved).fold(self.points, u8::saturating_sub);
        let most = left.min(MOST);
        if to_come.len() > 1 { (least(&to_come[0]), most) } else { (most, most) }
    }

    /// Whether these six scores, in the order of [`Attribute::ALL`], keep within the limits.
    pub fn allows(&self, class: &Class, scores: [u8; 6]) -> bool {
        (0..6).all(|next| {
            let (least, most) = self.limits(class, &scores[..next]);
            (least..=most).contains(&scores[next])
        })
    }

    /// A strong allocation: the class's advice, as far as the points go.
    pub fn suggest(&self, class: &Class) -> [u8; 6] {
        let mut scores = Attribute::ALL.map(|attribute| class.least(attribute));
        let mut spare = scores.into_iter().fold(self.points, u8::saturating_sub);
        for &(attribute, aim) in class.advice.iter().chain(&[(Attribute::Charisma, MOST)]) {
            let raise = aim.min(MOST).saturating_sub(scores[attribute as usize]).min(spare);
            scores[attribute as usize] += raise;
            spare -= raise;
        }
        scores
    }
}

impl Class {
    fn least(&self, attribute: Attribute) -> u8 {
        if attribute == self.priorities[0] { LEAST_PRIME } else { LEAST }
    }

    /// The scores of a hero who is typical of it, in the order of [`Attribute::ALL`]. Trials and
    /// scenarios use them, so that their figures do not move with the advice.
    pub fn typical_scores(&self) -> [u8; 6] {
        let mut scores = [LEAST; 6];
        for (attribute, score) in self.priorities.into_iter().zip(TYPICAL) {
            scores[attribute as usize] = score;
        }
        scores
    }

    /// The least and most that an attribute may start at, however many points there are.
    pub fn score_limits(&self, attribute: Attribute) -> (u8, u8) {
        (self.least(attribute), MOST)
    }

    /// Its title at an experience level.
    pub fn title(&self, level: i32) -> &'static str {
        let mut titles = self.titles.iter().take(level.max(1) as usize);
        titles.next_back().copied().unwrap_or(self.name)
    }

    /// The hit points a level that this constitution adds.
    pub fn constitution_bonus(&self, constitution: i32) -> i32 {
        match constitution {
            ..=3 => -2,
            4..=6 => -1,
            _ => (constitution - 14).clamp(0, self.constitution_cap),
        }
    }

    /// The experience needed for a level above the first. It doubles until level 16.
    pub fn experience_for(&self, level: i32) -> i64 {
        (i64::from(self.base_xp) << (level - 2).clamp(0, 14)) * i64::from((level - 15).max(1))
    }
}
