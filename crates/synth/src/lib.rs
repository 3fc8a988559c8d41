//! Synthesised effects and sequenced music, with no sound device.
