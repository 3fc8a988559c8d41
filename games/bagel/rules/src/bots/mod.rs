use madang_core::Bot;

use crate::Bagel;

pub(crate) const NAMES: &[&str] = &[];

pub(crate) fn named(_: &str, _: u64) -> Option<Box<dyn Bot<Bagel>>> {
    None
}
