//! Why a command was not carried out.

use yendor_engine::rules::{Fixture, ItemClass, MagicSchool, Talent};
use yendor_engine::{Refusal, Risk, Slot};

use super::Voice;
use super::tasks::school_noun;
use crate::grammar::{capitalized, with_article};

impl Voice<'_> {
    pub fn refusal(self, refusal: Refusal) -> Option<String> {
        let text = match refusal {
            Refusal::Blocked | Refusal::Unconfirmed(_) | Refusal::BadBones => return None,
            Refusal::NoSuchItem(letter) => return Some(format!("You have no item {letter}.")),
            Refusal::Needs(ItemClass::Potion) => "You cannot drink that.",
            Refusal::Needs(ItemClass::Scroll) => "There is nothing to read on that.",
            Refusal::Needs(ItemClass::Food) => "You cannot eat that.",
            Refusal::Needs(class) => return Some(format!("That is not {}.", Self::one_of(class))),
            Refusal::NoSuchCommand => "This game has no such command.",
            Refusal::CannotWield
                if !self.view.rules().items.wieldable.contains(ItemClass::Food) =>
            {
                "That cannot be wielded."
            }
            Refusal::CannotWield => "Armor is for wearing, not wielding.",
            Refusal::InUse => "You are using that already.",
            Refusal::Cursed => {
                self.or_terse("It will not leave you: it is cursed.", "It is cursed.")
            }
            Refusal::ArmorOn => "Take off your armor first.",
            Refusal::NoArmor => "You have no armor on.",
            Refusal::FingersFull => "Remove a ring first.",
            Refusal::NoRing => "You have no ring on.",
            // It may have been a trap that he meant to set.
            Refusal::NoRoom if self.view.rules().wizard.sets_traps => {
                "There is no room for that here."
            }
            Refusal::NoRoom => "There is no room to drop anything here.",
            Refusal::NothingHere => "Nothing lies here.",
            Refusal::Levitating => "You are floating too high to reach.",
            Refusal::WayBarred => "Magic bars the way up without the Amulet.",
            Refusal::NoStairs if !self.knows_stairs(Fixture::StairsDown) => {
                "You have not found the stairs yet."
            }
            Refusal::NoStairs => "You find no such stairs here.",
            Refusal::NoTarget => "You find no monster there.",
            Refusal::TooWeak => "You have too little life to spare.",
            Refusal::AlreadyKnown => "You know what that is already.",
            Refusal::CannotName => "That cannot be given a name.",
            Refusal::BadAnswer => "That will not do.",
            Refusal::NothingAsked => "Nothing was asked.",
            Refusal::NotWizard => "Only a wizard can do that.",
            Refusal::Impossible => "Not even a wizard can do that.",
            Refusal::CannotWear => "That is not for wearing.",
            Refusal::NotWorn => "You are not wearing that.",
            Refusal::TooHeavy => "That is more than you can carry.",
            Refusal::AtBottom => "The dungeon goes no deeper.",
            Refusal::NotInPost => "There is nobody here to trade with.",
            Refusal::NoDealsLeft => "The trader will deal no more.",
            Refusal::TooDear => "You cannot afford it.",
            Refusal::Unwanted => "The trader will not take that.",
            Refusal::Afraid => "You dare not aim that way.",
            Refusal::MustBuy => "That has to be paid for.",
            Refusal::NoSlot => "Your pack has no room for it.",
            Refusal::NotYet => "You are not yet ready for that.",
            Refusal::Blind => "You would have to see for that.",
            Refusal::Powerless => "Something that you wear smothers your magic.",
            Refusal::NoSuchEntry => "You do not know that one.",
            Refusal::InRock => "You cannot read inside rock.",
            Refusal::CannotUse => "You can find no way to use that.",
            Refusal::NoPool => "There is no fresh pool here.",
            Refusal::ContainerFull => "It will hold no more.",
            Refusal::Clings => "The artifact clings to you, and it is angry.",
            Refusal::NoDoor => "There is no door there.",
            Refusal::AlreadyOpen => "That door is open.",
            Refusal::AlreadyShut => "That door is shut.",
            Refusal::Locked => "It is locked. Kick it, or apply a tool.",
            Refusal::DoorFixed => "That door will never shut.",
            Refusal::DoorBlocked => "Something is in the doorway.",
            Refusal::CannotLock => "That only opens locks, and this one is not locked.",
            Refusal::Narrow => "A door has to be passed straight on.",
            Refusal::TightSqueeze => "Not on the diagonal, until the puzzle is solved.",
            Refusal::Immovable => "The boulder will not move.",
            Refusal::DeepWater => "The water is too deep.",
            Refusal::Trapped => "You have to get free first.",
            Refusal::OneWayOut => "You can climb out only the way you came.",
            Refusal::NothingToDig => "There is nothing there to dig.",
            Refusal::OnlyWay => "A hole here would cut off your way back.",
            Refusal::TooHard => "Your pick makes no mark on that.",
            Refusal::Inedible => "You will not eat that.",
            Refusal::NoPuzzle => "There is no puzzle to restart.",
            Refusal::Shunned => "The Oracle has nothing to say to you.",
            Refusal::Clashes(slot) => return Some(format!("Take off {} first.", worn_in(slot))),
            Refusal::Lacks(talent) => return Some(self.class_cannot(phrase(talent))),
            Refusal::NoSchool(MagicSchool::Spell) => return Some(self.class_cannot("cast spells")),
            Refusal::NoSchool(MagicSchool::Prayer) => return Some(self.class_cannot("pray")),
            Refusal::NoSchool(MagicSchool::Chant) => return Some(self.class_cannot("chant")),
            Refusal::Unschooled(school) => {
                return Some(format!("You know no {}s yet.", school_noun(school)));
            }
            Refusal::NoEnergy(school) => {
                return Some(format!(
                    "You have too few points, and the {} fails.",
                    school_noun(school)
                ));
            }
        };
        Some(text.into())
    }

    /// What to ask before a command is insisted on.
    pub fn risk(self, risk: Risk) -> String {
        match risk {
            Risk::Squeeze(0) => "The boulder will not move. Squeeze in, taking 5 turns?".into(),
            Risk::Squeeze(luck) => {
                format!("The boulder will not move. Squeeze in, for {luck} luck?")
            }
            Risk::Allowance(luck) => format!("That will cost {luck} luck. Go on?"),
            Risk::Gap(kind) => format!("Step into the {}?", kind.name()),
            Risk::Friend(who) => format!("Attack {}?", self.who(who)),
            Risk::Tainted => "It has gone off. Eat it all the same?".into(),
            Risk::Leaving => "Leave without the Amulet, and end the game?".into(),
        }
    }

    fn class_cannot(self, phrase: &str) -> String {
        let class = self.view.character().map(|it| capitalized(&with_article(it.class.name)));
        format!("{} cannot {phrase}.", class.as_deref().unwrap_or("You"))
    }
}

fn phrase(talent: Talent) -> &'static str {
    match talent {
        Talent::LightArmor | Talent::AnyArmor => "wear such armor",
        Talent::TwoHandedSword | Talent::BastardSword => "wield such a sword",
        Talent::TurnsUndead | Talent::TurnsUndeadLate => "turn undead",
        Talent::Poisons => "poison a weapon",
        Talent::Steals => "steal",
        Talent::SetsTraps => "set traps",
        Talent::SensesGold => "sense gold",
        _ => "do that",
    }
}

fn worn_in(slot: Slot) -> &'static str {
    match slot {
        Slot::Hand => "your weapon",
        Slot::Body => "your armor",
        Slot::Finger(_) => "a ring",
        Slot::Shoulders => "your cloak",
        Slot::Arms => "your bracers",
        Slot::Gloves => "your gauntlets",
        Slot::Feet => "your boots",
        Slot::Neck => "your necklace",
        Slot::Chest => "your amulet",
    }
}
