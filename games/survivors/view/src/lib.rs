//! The screens, effects and cues of Till Cockcrow.
