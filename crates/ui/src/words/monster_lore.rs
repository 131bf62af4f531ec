//! What a player who has read the spoilers knows of a monster.

use yendor_engine::rules::{Ability, SpeciesId};

use super::Voice;
use super::grammar::listed;

impl Voice<'_> {
    /// Its habits, and the chances in a fight with it.
    pub(super) fn monster_lore(self, id: SpeciesId) -> Vec<String> {
        let abilities = self.view.rules().species(id).abilities;
        let mut habits: Vec<_> = abilities.iter().filter_map(habit).map(String::from).collect();
        habits.dedup();
        if abilities.is_disjoint(Ability::Mean | Ability::Greedy | Ability::GuardsGold) {
            habits.insert(0, "sleeps until disturbed".into());
        }
        let (odds, hp) = (self.view.odds(id), self.view.status().hp);
        let worst = match odds.worst_blow {
            0 if abilities.contains(Ability::Crushes) => {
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
}

fn habit(ability: Ability) -> Option<&'static str> {
    Some(match ability {
        Ability::Sedentary
        | Ability::Silent
        | Ability::Crushes
        | Ability::Unplaced
        | Ability::RenewsGaze
        | Ability::Haunts
        | Ability::CarriesFood
        | Ability::CarriesScroll
        | Ability::CarriesPotion
        | Ability::CarriesRing
        | Ability::CarriesMisc => return None,
        Ability::CarriesWeapon | Ability::CarriesDaggers => "may be armed",
        Ability::Mean => "attacks unprovoked",
        Ability::Greedy => "runs to guard gold",
        Ability::GuardsGold => "sleeps on gold",
        Ability::Flies => "flies faster than you walk",
        Ability::Rooted => "cannot move",
        Ability::Flits => "flits about at random",
        Ability::Drifts => "sometimes drifts astray",
        Ability::Invisible => "is invisible",
        Ability::Mimics => "poses as treasure",
        Ability::Regenerates => "heals as it fights",
        Ability::Fireproof => "is proof against flame",
        Ability::DropsGold | Ability::CarriesGold => "carries gold",
        Ability::BreathesFire => "breathes fire",
        Ability::ConfusingGaze => "confuses with its gaze",
        Ability::Grips => "holds its prey",
        Ability::Rusts => "rusts armor",
        Ability::Freezes => "freezes its prey",
        Ability::Transfixes => "paralyzes with its stare",
        Ability::VenomousBite => "has a weakening bite",
        Ability::VenomousSting => "has a weakening sting",
        Ability::DrainsLife => "drains life for good",
        Ability::DrainsLevel => "drains experience",
        Ability::StealsGold => "steals gold",
        Ability::StealsMagic => "steals magic items",
        Ability::Unique => "is one of a kind",
        Ability::Swarms => "comes in swarms",
        Ability::Scavenges => "picks things up",
        Ability::Merchant => "sells his wares to those who let him be",
        Ability::WalksThroughRock => "walks through rock",
        Ability::Tunnels => "digs tunnels",
        Ability::TeleportsIn => "arrives out of the air",
        Ability::Blinks => "blinks away from blows",
        Ability::Glows => "glows",
        Ability::SeesInvisible => "sees the invisible",
        Ability::Shadowy => "is seldom visible",
        Ability::Lurks => "lurks unseen",
        Ability::Undetectable => "escapes detection",
        Ability::Undead => "is undead",
        Ability::Turnable => "can be turned",
        Ability::NeedsPlus1 => "is hurt only by a +1 weapon",
        Ability::NeedsPlus2 => "is hurt only by a +2 weapon",
        Ability::NeedsPlus3 => "is hurt only by a +3 weapon",
        Ability::HalvesBlows => "takes half damage from blows",
        Ability::IgnoresMetal => "is not hurt by metal",
        Ability::BackstabProof => "cannot be backstabbed",
        Ability::SplitsWhenStruck => "splits when struck",
        Ability::SplitsOnLightning => "splits under lightning",
        Ability::Explodes => "bursts when hit",
        Ability::Shrieks => "shrieks when hit",
        Ability::Coldproof => "is proof against cold",
        Ability::Shockproof => "is proof against lightning",
        Ability::Acidproof => "is proof against acid",
        Ability::Chlorineproof => "is proof against chlorine",
        Ability::Sleepless => "resists sleep",
        Ability::Unslowable => "cannot be slowed",
        Ability::Fearless => "knows no fear",
        Ability::Unparalysable => "cannot be paralyzed",
        Ability::Unconfusable => "cannot be confused",
        Ability::Shoots => "shoots",
        Ability::CastsMissile => "casts a magic missile",
        Ability::CastsSlow => "casts a slowing spell",
        Ability::Summons => "calls for help",
        Ability::SonicBlast => "has a shattering cry",
        Ability::BreathesRandom => "may breathe anything",
        Ability::BreathesAcid => "breathes acid",
        Ability::BreathesLightning => "breathes lightning",
        Ability::BreathesChlorine => "breathes chlorine",
        Ability::BreathesIce => "breathes ice",
        Ability::BreathesNerveGas => "breathes nerve gas",
        Ability::BreathesSleepGas => "breathes sleeping gas",
        Ability::BreathesSlowGas => "breathes slowing gas",
        Ability::BreathesConfusionGas => "breathes confusing gas",
        Ability::BreathesFearGas => "breathes terror",
        Ability::SleepGaze => "lulls with its gaze",
        Ability::FrighteningSight => "is terrifying to see",
        Ability::BlindingGaze => "blinds with its gaze",
        Ability::AgeingSight => "ages those who see it",
        Ability::PetrifyingGaze => "petrifies with its gaze",
        Ability::HalvesLife => "may halve your health",
        Ability::Hugs => "hugs",
        Ability::PetrifyingTouch => "petrifies with its touch",
        Ability::DrainsTwoLevels => "drains two levels at once",
        Ability::ParalysingTouch => "paralyzes with its touch",
        Ability::PainfulWound => "makes you faint with pain",
        Ability::SickeningStench => "has a sickening stench",
        Ability::ChillingTouch => "chills away strength",
        Ability::DrainsDexterity => "drains dexterity",
        Ability::Diseases => "carries disease",
        Ability::DissolvesLeather => "dissolves leather",
        Ability::Infests => "carries parasites",
        Ability::DrainsWisdom => "drains wisdom",
        Ability::DrainsIntelligence => "drains intelligence",
        Ability::FrighteningTouch => "terrifies with its touch",
        Ability::ForcesDance => "makes you dance",
        Ability::Suffocates => "smothers its prey",
        Ability::SucksBlood => "sucks blood",
        Ability::WeakeningOdor => "has a weakening odor",
        Ability::SlowingTouch => "slows with its touch",
        Ability::RotsFlesh => "rots flesh",
        Ability::Backstabs => "backstabs",
        Ability::Slow => "moves at half your speed",
        Ability::Quick => "is half as fast again as you",
        Ability::OpensDoors => "opens doors",
        Ability::Seeps => "passes through doors",
        Ability::Swims => "never leaves deep water",
        Ability::Follows => "follows you along stairs",
        Ability::Tameable => "can be tamed with food",
        Ability::Immutable => "cannot be polymorphed",
        Ability::Prophesies => "sells advice",
        Ability::CarriesStick => "may carry a wand",
    })
}
