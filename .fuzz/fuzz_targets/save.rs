//! Exported games.

#![no_main]

use std::sync::LazyLock;

use yendor_fuzz::Readers;
use yendor_record::FORMAT_VERSION;

static READERS: LazyLock<Readers> = LazyLock::new(|| Readers::of_format(FORMAT_VERSION));

libfuzzer_sys::fuzz_target!(|data: &[u8]| READERS.save(data));
