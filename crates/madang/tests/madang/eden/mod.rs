//! 에덴고 through its real screens.

mod art;
mod journey;
mod pictures;
mod screens;
mod table;
mod wayfinding;

use madang_core::content::Source;

fn source() -> Source {
    Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/eden/content")).unwrap()
}
