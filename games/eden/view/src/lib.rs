//! The screens, effects and cues of Edengo.
