//! The keys and symbols of the running game.

use yendor_engine::Direction::{self, *};
use yendor_engine::rules::{Fixture, Terrain, TrapKind, Wall};
use yendor_engine::{Drawn, Glimpse};
use yendor_variants::interface::Action;

use crate::guide::guide;
use crate::input::{Group, Keymap, describe};
use crate::settings::Setting;
use crate::style::{Ink, MapStyle, Row, Spot, Theme, pad, width};
use crate::words::{Voice, listed, with_article};

const COLUMN: usize = 26;

pub fn help(voice: Voice<'_>, keymap: &Keymap, theme: Theme, cells: usize) -> Vec<Row> {
    let keys = |heading, group| commands(voice, keymap, heading, group);
    let mut blocks = vec![
        moving(voice, keymap),
        keys("Acting", Group::Acting),
        keys("Items", Group::Items),
        keys("Powers", Group::Talents),
        keys("Trading", Group::Trade),
        keys("Looking", Group::Knowing),
        keys("The game", Group::Game),
    ];
    blocks.retain(|block| block.len() > 1);
    let mut rows = columns(&blocks, cells);
    let mut section = |heading: &str, entries: &[Row]| {
        rows.extend([Row::default(), Row::new(heading, Ink::Title)]);
        let height = entries.len().div_ceil((cells / COLUMN).max(1)).max(1);
        rows.extend(side_by_side(&entries.chunks(height).map(<[Row]>::to_vec).collect::<Vec<_>>()));
    };
    let entry = |(spot, words): (Spot, String)| {
        Row::new(theme.glyph(spot), spot.ink).and(format!(" {words}"), Ink::Text)
    };
    if voice.view.is_wizard() {
        section("Wizard", &keys("", Group::Wizard)[1..]);
    }
    section("Symbols", &symbols(voice).into_iter().map(entry).collect::<Vec<_>>());
    section("Monsters", &monsters(voice).into_iter().map(entry).collect::<Vec<_>>());
    rows.push(Row::default());
    rows.extend(guide(voice, keymap, cells));
    rows
}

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

fn moving(voice: Voice<'_>, keymap: &Keymap) -> Vec<Row> {
    let key = |way: Direction| {
        if voice.settings.on(Setting::NumberPad) {
            return "89632147"[way as usize..][..1].to_owned();
        }
        keymap.key(Action::Step(way)).map_or(" ".into(), |key| key.to_string())
    };
    let line = |keys: [String; 3], note: &str| {
        Row::new(pad(&keys.join(" "), 7), Ink::Key).and(note, Ink::Text)
    };
    let by_letter =
        |action: fn(Direction) -> Action| keymap.key(action(West)).map(|key| key.to_string());
    let careful = by_letter(Action::RunCarefully).unwrap_or("Shift-Left".into());
    let prefix = keymap.key(Action::Count).map_or("0".into(), |key| key.to_string());
    let count = if voice.settings.on(Setting::NumberPad) { prefix + "10" } else { "10".into() };
    let mut rows = vec![
        Row::new("Moving", Ink::Title),
        line([NorthWest, North, NorthEast].map(key), "or the arrows, the"),
        line([key(West), " ".into(), key(East)], "keypad or a click;"),
        line([SouthWest, South, SouthEast].map(key), "bump to attack"),
    ];
    let note = |key: String, words: &str| Row::new(key, Ink::Key).and(words, Ink::Text);
    rows.extend(by_letter(Action::Run).map(|key| note(key, " etc. run")));
    rows.push(note(careful, " etc. with care"));
    rows.extend(
        keymap.key(Action::Search).map(|key| note(format!("{count}{key}"), " etc. repeat")),
    );
    rows
}

fn commands(voice: Voice<'_>, keymap: &Keymap, heading: &str, group: Group) -> Vec<Row> {
    let listed =
        |action: &Action| *action != Action::Nothing && !voice.interface.unlisted.contains(action);
    let entries: Vec<_> = (keymap.offered().filter(listed))
        .filter_map(|action| Some((keymap.key(action)?.to_string(), describe(action))))
        .filter(|(_, description)| description.group == group)
        .collect();
    // The words line up, unless one long key would push them into the next column.
    let room = entries.iter().map(|it| (COLUMN - 2).saturating_sub(width(&it.1.words))).min();
    let keys = entries.iter().map(|(key, _)| width(key)).filter(|&it| Some(it) <= room).max();
    let rows = (entries.into_iter()).map(|(key, description)| {
        Row::new(pad(&key, keys.unwrap_or(0).max(width(&key)) + 1), Ink::Key)
            .and(description.words, Ink::Text)
    });
    [Row::new(heading, Ink::Title)].into_iter().chain(rows).collect()
}

fn symbols(voice: Voice<'_>) -> Vec<(Spot, String)> {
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

fn monsters(voice: Voice<'_>) -> Vec<(Spot, String)> {
    let species = voice.view.rules().monsters.species.iter();
    let mut all: Vec<_> =
        species.map(|it| (voice.spots().species(it), it.name.to_owned())).collect();
    all.sort_by_key(|(spot, _)| spot.glyph);
    all
}

/// Stacks whole blocks into as many columns as fit, each on the shortest so far.
fn columns(blocks: &[Vec<Row>], cells: usize) -> Vec<Row> {
    let mut columns = vec![Vec::new(); (cells / COLUMN).max(1)];
    for block in blocks {
        if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
            column.extend((!column.is_empty()).then(Row::default));
            column.extend_from_slice(block);
        }
    }
    side_by_side(&columns)
}

fn side_by_side(columns: &[Vec<Row>]) -> Vec<Row> {
    let join = |line: usize| {
        columns.iter().enumerate().fold(Row::default(), |row, (index, column)| {
            // A gap stays even where a long name of a key has overfilled the column before.
            let row = row.fitted((index * COLUMN).saturating_sub(1)).fitted(index * COLUMN);
            row.then(column.get(line).cloned().unwrap_or_default())
        })
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(join).collect()
}
