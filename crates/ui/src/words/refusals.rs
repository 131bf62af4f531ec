//! Why a command was not carried out.

use yendor_engine::Refusal;
use yendor_engine::rules::ItemClass;

use super::Voice;

impl Voice<'_> {
    pub fn refusal(self, refusal: Refusal) -> Option<String> {
        let text = match refusal {
            Refusal::Blocked => return None,
            Refusal::NoSuchItem(letter) => return Some(format!("You have no item {letter}.")),
            Refusal::Needs(ItemClass::Potion) => "You cannot drink that.",
            Refusal::Needs(ItemClass::Scroll) => "There is nothing to read on that.",
            Refusal::Needs(ItemClass::Food) => "You cannot eat that.",
            Refusal::Needs(class) => return Some(format!("That is not {}.", Self::one_of(class))),
            Refusal::NoSuchCommand => "This game has no such command.",
            Refusal::CannotWield => "Armor is for wearing, not wielding.",
            Refusal::InUse => "You are using that already.",
            Refusal::Cursed => {
                self.or_terse("It will not leave you: it is cursed.", "It is cursed.")
            }
            Refusal::ArmorOn => "Take off your armor first.",
            Refusal::NoArmor => "You have no armor on.",
            Refusal::FingersFull => "Remove a ring first.",
            Refusal::NoRing => "You have no ring on.",
            Refusal::NoRoom => "There is no room to drop anything here.",
            Refusal::NothingHere => "Nothing lies here.",
            Refusal::Levitating => "You are floating too high to reach.",
            Refusal::WayBarred => "Magic bars the way up without the Amulet.",
            Refusal::NoStairs => "You find no such stairs here.",
            Refusal::NoTarget => "You see nothing to fight there.",
            Refusal::TooWeak => "You have too little life to spare.",
            Refusal::AlreadyKnown => "You know what that is already.",
            Refusal::CannotName => "That cannot be given a name.",
            Refusal::BadAnswer => "That will not do.",
            Refusal::NothingAsked => "Nothing was asked.",
            Refusal::NotWizard => "Only a wizard can do that.",
            Refusal::Impossible => "Not even a wizard can do that.",
        };
        Some(text.into())
    }
}
