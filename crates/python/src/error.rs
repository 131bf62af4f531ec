/// Why a call did nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An option, an action or an array will not do.
    #[error("{0}")]
    Invalid(String),
    /// There is no episode to go on with.
    #[error("{0}")]
    ResetNeeded(String),
    /// The games would not fit in memory.
    #[error("there is not enough memory for {0} environments")]
    TooMany(usize),
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// The error of an option that is none of its `known` values.
    pub(crate) fn unknown<'a>(
        option: &str,
        given: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.into_iter().map(|name| format!("{name:?}")).collect();
        Self::Invalid(format!("{option} must be one of {}, not {given:?}", known.join(", ")))
    }
}
