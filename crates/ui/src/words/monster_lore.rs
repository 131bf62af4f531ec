//! What a player who has read the spoilers knows of a monster.

use yendor_engine::rules::{Ability, SpeciesId};

use super::Voice;
use super::grammar::listed;

impl Voice<'_> {
    /// Its habits, and the chances in a fight with it.
    pub(super) fn monster_lore(self, id: SpeciesId) -> Vec<String> {
        let abilities = self.view.rules().species(id).abilities;
        let mut habits: Vec<_> = abilities.iter().filter_map(habit).map(String::from).collect();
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
        Ability::Sedentary | Ability::Silent | Ability::Crushes => return None,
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
        Ability::DropsGold => "carries gold",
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
    })
}
