//! The interface and the recorder together, in every variant.

use proptest::prelude::*;
use proptest::sample::select;
use yendor_engine::Setup;
use yendor_record::{Digest, Replay, Save};
use yendor_variants::Variant;

use crate::support::Table;

fn assert_replays(table: &mut Table) {
    let replayed = Replay::read(&table.export()).unwrap().verify(|_| ()).unwrap();
    assert_eq!(Digest::of(&replayed), Digest::of(table.app.game()));
}

fn keys() -> impl Strategy<Value = String> {
    let key = prop_oneof![
        6 => "[hjklyubnsxx>]",
        4 => "[ -;=-PR-~]",
        2 => select(vec!["<Esc>", "<Enter>", "<C-d>", "<Tab>", "<Click:30,9>"]).prop_map(String::from),
    ];
    prop::collection::vec(key, 0..60).prop_map(|keys| keys.concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    /// Random keys stop in the middle of prompts and menus as often as not.
    #[test]
    fn a_kill_or_an_export_after_any_key_changes_nothing(
        variant in select(Variant::ALL),
        seed: u64,
        sittings in prop::collection::vec(keys(), 1..5),
    ) {
        let mut table = Table::new(variant, Setup::new(seed).wizard(true));
if variant.rules().classes.is_some() && seed % 4 != 0 { table = table.play(&format!("{}<Enter>R>", 1 + seed % 9)); }
        for keys in sittings {
            table = table.play(&keys);
            let state = Digest::of(table.app.game());
            prop_assert_eq!(Digest::of(&Save::read(&table.export()).unwrap().game), state);
            table = table.after_a_kill();
            prop_assert_eq!(Digest::of(table.app.game()), state);
        }
        assert_replays(&mut table);
    }
}

#[test]
fn a_game_in_which_every_prompt_was_opened_and_cancelled_replays() {
    let printable = (' '..='~').map(|key| key.to_string().replace('<', "<lt>"));
    let controls = ('a'..='z').map(|key| format!("<C-{key}>"));
    let keys: String = printable.chain(controls).map(|key| key + "<Esc><Esc>").collect();
    for &variant in Variant::ALL {
        let opening = if variant.rules().classes.is_some() { "6<Enter>R>" } else { "" };
        let play =
            |seed| Table::new(variant, Setup::new(seed).wizard(true)).play(opening).play(&keys);
        let is_alive = |table: &Table| table.app.game().view().ending().is_none();
        let mut table = (0..50).map(play).find(is_alive).expect("some hero outlives the keys");
        assert!(table.replay().frames() > 30);
        assert_replays(&mut table);
    }
}

#[test]
fn the_messages_since_the_last_snapshot_outlive_a_kill() {
    let mut table = Table::new(Variant::default(), Setup::new(3)).play("TdaWb");
    let told: Vec<_> = table.app.history().messages().map(str::to_owned).collect();
    assert!(told.len() >= 4);
    let resumed = table.after_a_kill();
    assert!(resumed.app.history().messages().take(told.len()).eq(&told));
}
