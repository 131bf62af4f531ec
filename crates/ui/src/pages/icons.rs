//! The pictures beside the names of things.

use yendor_engine::rules::{Fixture, ItemClass, KindId, Species};
use yendor_engine::{Drawn, ItemView, MonsterView};

use crate::panel::Icon;
use crate::words::Voice;

pub fn class_icon(voice: Voice<'_>, class: ItemClass) -> Icon {
    voice.spots().drawn(Drawn::Item(class)).into()
}

pub fn kind_icon(voice: Voice<'_>, kind: KindId) -> Icon {
    Icon { name: Some(voice.view.rules().kind(kind).name), ..class_icon(voice, kind.class()) }
}

pub fn item_icon(voice: Voice<'_>, item: &ItemView) -> Icon {
    item.kind.map_or_else(|| class_icon(voice, item.class), |kind| kind_icon(voice, kind))
}

pub fn fixture_icon(voice: Voice<'_>, fixture: Fixture) -> Icon {
    voice.spots().drawn(Drawn::Fixture(fixture)).into()
}

pub fn species_icon(voice: Voice<'_>, species: &Species) -> Icon {
    Icon { spot: voice.spots().species(species), name: Some(species.name) }
}

pub fn monster_icon(voice: Voice<'_>, monster: MonsterView) -> Icon {
    let species = voice.view.rules().species(monster.species);
    Icon { spot: voice.spots().monster(monster), name: Some(species.name) }
}
