//! Changing an option never harms `config.toml`.

use yendor_variants::Variant;

use crate::support::{Call, Machine};

/// Turns `terse` on.
const CHANGE: &str = "ot<Esc>";

#[test]
fn a_file_in_another_encoding_is_used_as_far_as_it_can_be_read_and_never_rewritten() {
    let cp1251 = b"jump = true # \xef\xf0\xfb\xe6\xee\xea\r\nname = \"\xc8\xe2\xe0\xed\"\r\n";
    for machine in Machine::each() {
        machine.write("config.toml", cp1251);
        let mut player = machine.start();
        player.was_told("config.toml line 1 is not UTF-8").was_told("line 2: the value of name");
        player.keys(CHANGE).was_told("The change lasts only for this game: config.toml line 1");
        let config = player.session.app().settings().to_config();
        assert!(config.contains("jump = true") && config.contains("terse = true"));
        assert_eq!(machine.file("config.toml", "").1, cp1251);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_never_rewritten() {
    let utf16_without_mark = "jump = true".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, calls) in [(b"jump = true".to_vec(), &[Call::Read][..]), (utf16_without_mark, &[])]
    {
        for machine in Machine::each() {
            machine.write("config.toml", &bytes);
            machine.store.fail(calls, "config.toml");
            machine.start().keys(CHANGE).was_told("The change lasts only");
            assert_eq!(machine.file("config.toml", "").1, bytes);
        }
    }
}

#[test]
fn a_file_as_windows_saves_it_loses_nothing_to_a_change() {
    let text = "\u{feff}# моё\r\nname = \"Иван\"\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let machine = Machine::disk();
        machine.write("config.toml", &bytes);
        machine.start().keys(CHANGE);
        let (settings, warnings) = machine.library().settings(Variant::default());
        assert_eq!((settings.name(), warnings), ("Иван", vec![]));
        let kept = String::from_utf8(machine.file("config.toml", "").1).unwrap();
        assert_eq!(kept, format!("{text}terse = true\r\n"));
    }
}
