//! The screens, effects and cues of Caravan.
