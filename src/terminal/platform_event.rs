//! What each platform's source of events hands to the terminal.

use yendor_ui::Input;

/// What the platform reports.
pub enum PlatformEvent {
    Input(Input),
    Resized,
    /// Someone asks us to stop for now, as Ctrl-Z does.
    #[cfg(unix)]
    Suspend,
    /// We have been stopped and continued, and the shell may have reset the terminal.
    #[cfg(unix)]
    Continued,
    Gone,
}
