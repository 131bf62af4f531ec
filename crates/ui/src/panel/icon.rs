use crate::style::Spot;

/// How a thing looks on the map, for a host that puts a picture beside its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon {
    pub spot: Spot,
    /// The name of its species or its kind, if that is known.
    pub name: Option<&'static str>,
}

impl From<Spot> for Icon {
    fn from(spot: Spot) -> Self {
        Self { spot, name: None }
    }
}
