//! The pictures beside the names of things.

use yendor_engine::rules::{Fixture, ItemClass, Species};
use yendor_engine::{Drawn, MonsterView};

use crate::panel::Icon;
use crate::words::Voice;

pub fn item_icon(voice: Voice<'_>, class: ItemClass) -> Icon {
    voice.spots().drawn(Drawn::Item(class)).into()
}

pub fn fixture_icon(voice: Voice<'_>, fixture: Fixture) -> Icon {
    voice.spots().drawn(Drawn::Fixture(fixture)).into()
}

pub fn species_icon(voice: Voice<'_>, species: &Species) -> Icon {
    Icon { spot: voice.spots().species(species), species: Some(species.name) }
}

pub fn monster_icon(voice: Voice<'_>, monster: MonsterView) -> Icon {
    let species = voice.view.rules().species(monster.species);
    Icon { spot: voice.spots().monster(monster), species: Some(species.name) }
}
