//! A drawn map, its legend and a kit are refused with a reason, or give a game that can be played.

#![no_main]

use yendor_engine::{Game, Setup, Start};
use yendor_fuzz::{pick, play_briefly};
use yendor_variants::Variant;

/// Few maps from nowhere would be sound, so most inputs redraw some cells of this one.
const MAP: [&str; 11] = [
    "--------     -------    ",
    "|@.a...+#####+..b.%|    ",
    "|......|  #  |..*..|    ",
    "---+----  #  ---+---    ",
    "   ########     #       ",
    "          #  ---+----   ",
    "          ###+...c..|   ",
    "             --------   ",
    "                        ",
    "                        ",
    "                        ",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[variant, depth, switches, count, ref rest @ ..] = data else { return };
    let Some((edits, text)) = rest.split_at_checked(2 * usize::from(count % 32)) else { return };
    let mut map = MAP.join("\n").into_bytes();
    for &[at, symbol] in edits.as_chunks().0 {
        map[usize::from(at)] = symbol;
    }
    let text = String::from_utf8_lossy(text);
    let is_on = |bit: u8| switches >> bit & 1 == 1;
    let mut start =
        Start::drawn(&if is_on(0) { text.clone() } else { String::from_utf8_lossy(&map) });

    // The lines of the text are the meanings of the legend's symbols, and then the kit.
    let mut phrases = text.lines().take(if is_on(0) { 0 } else { usize::MAX });
    for symbol in ['a', 'b', 'c'] {
        start = start.symbol(symbol, phrases.next().unwrap_or("9 gold"));
    }
    start.kit = is_on(1).then(|| phrases.map(String::from).collect());
    start.dark = is_on(2);
    start.depth = is_on(3).then_some(depth.into());

    let rules = pick(Variant::ALL, variant).rules();
    match Game::try_new(rules, Setup::new(variant.into()).start(start)) {
        Ok(mut game) => play_briefly(&mut game),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
