//! The page as a session's [`Host`].

use jiff::Timestamp;
use jiff::tz::Offset;
use yendor_session::Host;
use yendor_ui::{Device, HostContext, Settings};
use yendor_variants::Variant;

/// What only the browser knows.
#[derive(Clone, Debug)]
pub struct Browser {
    /// The page's address, without its query.
    pub address: String,
    /// The time.
    pub now: fn() -> Timestamp,
    /// A random number.
    pub random_u64: fn() -> u64,
    /// How far the player's clock is from UTC.
    pub utc_offset: Offset,
    /// What the player is taken to have in hand, until he uses something else.
    pub device: Device,
    /// Whether his system asks for as little motion as can be.
    pub reduced_motion: bool,
}

impl Host for Browser {
    fn now(&self) -> Timestamp {
        (self.now)()
    }

    fn utc_offset(&self, _: Timestamp) -> Offset {
        self.utc_offset
    }

    fn random_u64(&self) -> u64 {
        (self.random_u64)()
    }

    fn context(&self) -> HostContext {
        let Self { device, reduced_motion, .. } = *self;
        HostContext { device, reduced_motion, reflows: true, ..HostContext::default() }
    }

    /// A page may be reloaded or discarded at any moment.
    fn keeps_ending(&self) -> bool {
        true
    }

    fn address(&self) -> Option<&str> {
        Some(&self.address)
    }

    /// Only the game writes them, so an entry that is skipped is another release's, and no fault.
    fn settings(&self, variant: Variant, config: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::for_browser(variant);
        settings.read_config(config);
        (settings, Vec::new())
    }
}
