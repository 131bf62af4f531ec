//! Plays Yendor from what the hero knows: paths, explore, travel and rest.
