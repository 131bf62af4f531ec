//! Yendor's interface: keys and clicks to commands, and the game to cells.
