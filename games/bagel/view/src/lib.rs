//! The screens, effects and cues of the Cosmic Bagel Shop.
