use madang_core::Metrics;

use crate::{Content, State};

pub(crate) fn metrics(_: &Content, state: &State) -> Metrics {
    state.record.total.named().map(|(name, count)| (name.to_owned(), count as f64)).collect()
}
