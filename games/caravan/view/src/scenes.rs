//! The moments that `madang shot` draws. A bot plays its way into those that need it.

use madang_stage::{Scene, View};

use crate::Screens;

pub const SCENES: &[Scene<Screens>] = &[Scene {
    name: "title",
    setup: &[],
    bot: "expert",
    until: |_, _| true,
    then_ticks: 0,
    then_seconds: 0.0,
    paused: false,
    open: Screens::skip_title,
}];
