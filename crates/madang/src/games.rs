//! The list of games: the only place where the program names one, caravan's `arena` command aside.

use include_dir::{Dir, include_dir};

use crate::Entry;

/// An [`Entry`] from a game's rules, its view and its content folder.
macro_rules! entry {
    ($rules:ty, $view:ty, $folder:tt) => {{
        static FILES: Dir<'_> = include_dir!($folder);
        #[cfg(feature = "window")]
        let entry = Entry::new::<$view>(&FILES);
        #[cfg(not(feature = "window"))]
        let entry = Entry::new::<$rules>(&FILES);
        entry
    }};
}

pub fn games() -> Vec<Entry> {
    vec![
        entry!(
            survivors_rules::Survivors,
            survivors_view::Screens,
            "$CARGO_MANIFEST_DIR/../../games/survivors/content"
        ),
        entry!(eden_rules::Eden, eden_view::Screens, "$CARGO_MANIFEST_DIR/../../games/eden/content"),
        entry!(caravan_rules::Caravan, caravan_view::Screens, "$CARGO_MANIFEST_DIR/../../games/caravan/content"),
        entry!(bagel_rules::Bagel, bagel_view::Screens, "$CARGO_MANIFEST_DIR/../../games/bagel/content"),
    ]
}
