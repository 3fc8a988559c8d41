//! Times a game's worst cases.

use std::sync::Arc;

use madang_core::platform::Instant;
use madang_core::{Bench, Game, Session, Setup};
use serde::Serialize;

use crate::stats::{quantile, sorted};

/// Untimed ticks, in which crowds settle and buffers reach their size.
const WARM_UP: u32 = 120;
const SAMPLES: u32 = 300;

#[derive(Debug, Serialize)]
pub struct Case {
    pub name: &'static str,
    pub size: u32,
    pub median_us: f64,
    pub p99_us: f64,
    pub worst_us: f64,
}

impl Case {
    /// `sample` does one round and returns the microseconds of the part that counts.
    pub fn measure(name: &'static str, size: u32, mut sample: impl FnMut() -> f64) -> Self {
        for _ in 0..WARM_UP {
            sample();
        }
        let times = sorted((0..SAMPLES).map(|_| sample()));
        let at = |share| (quantile(&times, share) * 10.0).round() / 10.0;
        Self { name, size, median_us: at(0.5), p99_us: at(0.99), worst_us: at(1.0) }
    }
}

pub fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

pub fn start<G: Game>(content: &Arc<G::Content>, bench: &Bench) -> Result<Session<G>, String> {
    Session::start(content.clone(), G::Profile::default(), &Setup::of(bench.setup), 1)
}

/// The case `tick`, at each of the game's sizes.
pub fn ticks<G: Game>(content: &Arc<G::Content>) -> Result<Vec<Case>, String> {
    let time = |bench: &Bench| {
        let mut session = start::<G>(content, bench)?;
        Ok(Case::measure("tick", bench.size, || {
            session.events.clear();
            microseconds(|| session.tick(G::Held::default()))
        }))
    };
    G::BENCHES.iter().map(time).collect()
}
