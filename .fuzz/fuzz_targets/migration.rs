//! Every sort of file of the earlier formats, which is brought up to date as it is read.

#![no_main]

use std::sync::LazyLock;

use yendor_fuzz::{Readers, pick};
use yendor_record::FORMAT_VERSION;

static FORMATS: LazyLock<Vec<Readers>> =
    LazyLock::new(|| (1..FORMAT_VERSION).map(Readers::of_format).collect());

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&first, data)) = data.split_first() else { return };
    let readers = pick(&FORMATS, first / 8);
    match first % 8 {
        0 => readers.replay(data),
        1 => readers.folder(data),
        2 | 3 => readers.bones(data),
        _ => readers.save(data),
    }
});
