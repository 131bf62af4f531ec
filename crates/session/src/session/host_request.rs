//! What a session cannot do for itself.

/// Something that each host does in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostRequest {
    /// The player is done with this game for now, or it is over. Either nothing would be lost, or
    /// he has been warned.
    Leave,
    /// Give him the [export](super::Session::export) under this name, and tell him how that went.
    Export(String),
    /// Put these lines where he can copy or paste them.
    Share(Vec<String>),
    /// Run a shell.
    Shell,
    /// Clear the screen and draw it afresh.
    Redraw,
    /// Drop the input that is waiting to be read.
    DiscardTypeAhead,
}
