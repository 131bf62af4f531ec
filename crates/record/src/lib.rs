//! Yendor's stored formats: saves, journals, replays and scores.
