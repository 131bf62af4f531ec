//! Whatever a score file holds, it can be shown, and a new score can be entered.

#![no_main]

use std::sync::LazyLock;

use yendor_fuzz::read_sample;
use yendor_record::{FORMAT_VERSION, GameId, ScoreList};
use yendor_session::score_boards;

static SAMPLE: LazyLock<Vec<u8>> = LazyLock::new(|| read_sample(FORMAT_VERSION, "scores.jsonl"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Each line of the input replaces a stretch of a real line, which is then sealed again.
    let fields = &SAMPLE[..SAMPLE.windows(6).position(|key| key == br#","crc""#).unwrap()];
    let mut file = Vec::new();
    for edit in data.split(|&byte| byte == b'\n') {
        let &[at, length, ref text @ ..] = edit else { continue };
        let (before, rest) = fields.split_at(usize::from(at).min(fields.len()));
        let line = [before, text, rest.get(usize::from(length)..).unwrap_or_default()].concat();
        let seal = format!(",\"crc\":\"{:08x}\"}}\n", crc32fast::hash(&line));
        file.extend(line.into_iter().chain(seal.bytes()));
    }
    file.extend(data);

    let list = ScoreList::read(&file);
    for line in score_boards(&list).iter().flat_map(|board| board.lines()) {
        assert!(!line.contains(char::is_control));
    }
    let mut score = ScoreList::read(&SAMPLE).scores.remove(0);
    score.id = GameId(u64::MAX / 3);
    file.extend(ScoreList::entry(&file, &score).unwrap_or_default());
    assert!(ScoreList::read(&file).find(score.id).is_some());
});
