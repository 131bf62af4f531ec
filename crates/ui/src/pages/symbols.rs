//! What the symbols on the map stand for.

use yendor_engine::rules::{Fixture, Terrain, TrapKind, Wall};
use yendor_engine::{Drawn, Glimpse};

use crate::grammar::{listed, with_article};
use crate::style::{Ink, MapStyle, Spot, Theme};
use crate::words::Voice;

/// What a character on the map stands for, in this theme or in ASCII.
pub fn explain_glyph(voice: Voice<'_>, theme: Theme, glyph: char) -> Option<String> {
    let rock = (Spot::BLANK, "rock, or the unknown".to_owned());
    let all = symbols(voice).into_iter().chain([rock]);
    let drawn_so = all.filter(|(spot, _)| spot.glyph == glyph || theme.glyph(*spot) == glyph);
    let mut meanings: Vec<_> = drawn_so.map(|(_, words)| words).collect();
    meanings.dedup();
    meanings.extend(explain_letter(voice, glyph));
    let capital = || explain_letter(voice, glyph.to_ascii_uppercase());
    if meanings.is_empty() { capital() } else { Some(meanings.join(", or ")) }
}

/// Where species share a letter: those on the map, or else the one likeliest at this depth.
fn explain_letter(voice: Voice<'_>, letter: char) -> Option<String> {
    let view = voice.view;
    let all: Vec<_> = view.rules().monsters.all().filter(|(_, it)| it.letter == letter).collect();
    let shown = all.iter().filter(|(id, _)| view.monsters().any(|monster| monster.species == *id));
    let shown: Vec<_> = shown.map(|(_, species)| with_article(species.name)).collect();
    if !shown.is_empty() {
        return Some(listed(&shown));
    }
    let met = all.iter().rfind(|(id, _)| (id.index() as i64) < 3 * i64::from(view.danger()));
    met.or(all.first()).map(|(_, species)| with_article(species.name))
}

pub fn symbols(voice: Voice<'_>) -> Vec<(Spot, String)> {
    let spots = voice.spots();
    let glyphs = voice.spots().glyphs;
    let ground = |terrain| spots.drawn(Drawn::Terrain(terrain));
    let fixture = |fixture| spots.drawn(Drawn::Fixture(fixture));
    let ground_is_modern = spots.map_style == MapStyle::Hack;
    let mut scenery = vec![
        (spots.hero(), "you"),
        (ground(Terrain::Floor), "floor"),
        (ground(Terrain::Wall(Wall::Horizontal)), "a wall"),
        (ground(Terrain::Wall(Wall::Vertical)), "a wall"),
        (ground(Terrain::Door), if ground_is_modern { "a shut door" } else { "a doorway" }),
        (ground(Terrain::Corridor), "a corridor"),
    ];
    if ground_is_modern {
        scenery.extend([
            (ground(Terrain::OpenDoor), "an open door"),
            (fixture(Fixture::StairsUp), "stairs up"),
            (fixture(Fixture::StairsDown), "stairs down"),
            (spots.drawn(Drawn::Boulder), "a boulder"),
            (ground(Terrain::DeepWater), "deep water"),
            (ground(Terrain::Ford), "a ford"),
        ]);
    } else {
        scenery.push((fixture(Fixture::Stairs), "the stairs"));
    }
    if glyphs.traps.is_empty() {
        scenery.push((fixture(Fixture::Trap(TrapKind::Bear)), "a trap"));
    }
    scenery.push((spots.glimpse(Glimpse::Magic), "detected magic"));
    if voice.view.rules().levels.posts().is_some() {
        scenery.extend([
            (spots.glimpse(Glimpse::GoodMagic), "detected good magic"),
            (spots.glimpse(Glimpse::BadMagic), "detected bad magic"),
            (Spot::new(glyphs.unseen_hero, Ink::Hero), "you, invisible"),
            (fixture(Fixture::PostEntrance), "a trading post"),
            (ground(Terrain::Forest), "forest"),
            (ground(Terrain::Lake), "a lake"),
        ]);
    }
    let traps = glyphs
        .traps
        .iter()
        .map(|&(kind, _)| (fixture(Fixture::Trap(kind)), with_article(kind.name())));
    let items = glyphs
        .items
        .iter()
        .map(|&(class, _)| (spots.drawn(Drawn::Item(class)), Voice::one_of(class)));
    scenery
        .into_iter()
        .map(|(spot, words)| (spot, words.to_owned()))
        .chain(traps)
        .chain(items)
        .collect()
}

pub fn monsters(voice: Voice<'_>) -> Vec<(Spot, String)> {
    let species = voice.view.rules().monsters.species.iter();
    let mut all: Vec<_> =
        species.map(|it| (voice.spots().species(it), it.name.to_owned())).collect();
    all.sort_by_key(|(spot, _)| spot.glyph);
    all
}
