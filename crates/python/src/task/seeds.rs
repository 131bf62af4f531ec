//! Which games an environment plays.

/// The seed of the episode after this one: a step of SplitMix64, so no two seeds have the same.
pub fn successor(seed: u64) -> u64 {
    let n = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ (n >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ (n >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ (n >> 31)
}

/// A pool of seeds, which is never empty.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
pub enum Seeds {
    /// From the first to the last.
    Span(u64, u64),
    /// These, in rising order.
    Listed(Vec<u64>),
}

impl Seeds {
    /// The seed itself if it is in the pool, and otherwise one that is.
    pub fn pick(&self, seed: u64) -> u64 {
        match *self {
            Self::Span(first, last) if (first..=last).contains(&seed) => seed,
            Self::Span(first, last) => first + seed % (last - first + 1),
            Self::Listed(ref seeds) if seeds.binary_search(&seed).is_ok() => seed,
            Self::Listed(ref seeds) => seeds[(seed % seeds.len() as u64) as usize],
        }
    }
}
