//! One whole game, played by a bot.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use madang_core::content::Overlay;
use madang_core::replay::Replay;
use madang_core::{Bot, Game, Hash, Metrics, Outcome, Session, Setup, unknown};
use serde::{Deserialize, Serialize};

/// Who plays, and from what start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trial {
    pub bot: String,
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u64,
    pub hash: Hash,
    pub metrics: Metrics,
}

/// A game that did not end as games do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub seed: u64,
    pub kind: Mishap,
    pub cause: String,
    /// The bot's actions that went well.
    pub steps: u64,
    pub replay: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    Panic,
    /// One action never returned.
    Hang,
    /// The game's cap on actions was reached. Such a game is among the runs too.
    Timeout,
}

/// Run `i` of `count` uses seed `first + i`.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub first: u64,
    pub count: u64,
}

pub fn bot<G: Game>(name: &str, seed: u64) -> Result<Box<dyn Bot<G>>, String> {
    G::bot(name, seed).ok_or_else(|| unknown("bot", name, G::BOTS))
}

/// Each run's figure, where it has one.
pub fn values(runs: &[Run], metric: &str) -> Vec<f64> {
    runs.iter().filter_map(|run| run.metrics.get(metric).copied()).collect()
}

type Started<G> = (Session<G>, Box<dyn Bot<G>>);

impl Trial {
    fn start<G: Game>(&self, content: &Arc<G::Content>, seed: u64) -> Result<Started<G>, String> {
        Ok((Session::start(content.clone(), G::Profile::default(), &self.setup, seed)?, bot(&self.bot, seed)?))
    }

    /// Plays one game, counting its actions in `steps` for whoever watches over it.
    pub fn play<G: Game>(&self, content: &Arc<G::Content>, seed: u64, steps: &AtomicU64) -> Result<Run, String> {
        let (mut session, mut bot) = self.start::<G>(content, seed)?;
        act(&mut session, bot.as_mut(), G::STEP_CAP, steps);
        let outcome = G::outcome(session.state()).unwrap_or(Outcome::Timeout);
        let mut metrics = G::metrics(content, session.state());
        // JSON has no place for a figure that is not a number.
        metrics.retain(|_, value| value.is_finite());
        metrics.insert("won".to_owned(), f64::from(outcome == Outcome::Won));
        Ok(Run { seed, outcome, ticks: session.ticks(), hash: session.hash(), metrics })
    }

    /// The replay of a game's first `steps` actions. `overlay` is what the content was loaded with.
    pub fn replay<G: Game>(
        &self,
        content: &Arc<G::Content>,
        overlay: &Overlay,
        seed: u64,
        steps: u64,
    ) -> Result<Replay, String> {
        let record = || {
            let (mut session, mut bot) = self.start::<G>(content, seed)?;
            session.record(overlay);
            act(&mut session, bot.as_mut(), steps, &AtomicU64::new(0));
            session.replay().ok_or_else(|| "nothing was recorded".to_owned())
        };
        guarded(record)?
    }
}

fn act<G: Game>(session: &mut Session<G>, bot: &mut dyn Bot<G>, most: u64, steps: &AtomicU64) {
    for step in 1..=most {
        if G::outcome(session.state()).is_some() {
            return;
        }
        session.step(bot);
        session.events.clear();
        steps.store(step, Relaxed);
    }
}

/// The result of `work`, or the message of its panic.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        message.unwrap_or("no message").to_owned()
    })
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let verb = match self.kind {
            Mishap::Panic => "panicked",
            Mishap::Hang => "hung",
            Mishap::Timeout => "timed out",
        };
        write!(f, "seed {} {verb} after {} actions: {}", self.seed, self.steps, self.cause)?;
        self.replay.iter().try_for_each(|path| write!(f, "; replay: {path}"))
    }
}
