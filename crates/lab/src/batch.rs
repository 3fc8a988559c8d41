//! Many games on many threads. One that panics or hangs is noted, and the others go on.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use madang_core::platform::{self, Background, Instant};
use madang_core::{Game, Outcome};

use crate::sim::{Failure, Mishap, Run, Seeds, Trial, guarded};

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// How games are played. Their results do not depend on it.
pub struct Batch<'a> {
    /// Threads; `None` is one a core.
    pub jobs: Option<usize>,
    /// A game hangs when one action takes longer than this.
    pub patience: Duration,
    /// Once set, the games that have ended are all that is returned.
    pub stop: Arc<AtomicBool>,
    /// Called as each game ends.
    pub done: &'a dyn Fn(),
}

impl Default for Batch<'_> {
    fn default() -> Self {
        Self { jobs: None, patience: Duration::from_secs(60), stop: Arc::default(), done: &|| {} }
    }
}

/// Both lists are in the order of their seeds.
#[derive(Debug, Default)]
pub struct Played {
    pub runs: Vec<Run>,
    pub failures: Vec<Failure>,
    pub interrupted: bool,
}

/// What a thread is at. The alignment keeps two threads' counters out of one cache line.
#[derive(Default)]
#[repr(align(128))]
struct Desk {
    seed: AtomicU64,
    steps: AtomicU64,
    closed: AtomicBool,
}

struct Watch {
    desk: Arc<Desk>,
    seen: (u64, u64),
    since: Instant,
}

enum Ending {
    Run(Run),
    Failure(Failure),
    Refused(String),
}

impl Batch<'_> {
    pub fn play<G: Game>(&self, trial: &Trial, content: &Arc<G::Content>, seeds: Seeds) -> Result<Played, String> {
        let (sender, endings) = mpsc::channel();
        let next = Arc::new(AtomicU64::new(0));
        let hire = || {
            let desk = Arc::new(Desk::default());
            let (own, next, sender) = (desk.clone(), next.clone(), sender.clone());
            let (trial, content) = (trial.clone(), content.clone());
            Background::start(move || work::<G>(&trial, &content, seeds, &next, &own, &sender));
            Watch { desk, seen: (0, 0), since: Instant::now() }
        };
        let threads = (self.jobs.unwrap_or_else(platform::cores) as u64).min(seeds.count);
        let mut watches: Vec<Watch> = (0..threads).map(|_| hire()).collect();

        let (mut played, mut ended) = (Played::default(), 0);
        while ended < seeds.count && !self.stop.load(Relaxed) {
            let ending = endings.recv_timeout(LOOK_EVERY).ok().or_else(|| {
                let (failure, watch) =
                    watches.iter_mut().find_map(|watch| Some((watch.hang(self.patience)?, watch)))?;
                // A thread cannot be stopped from outside, so it is left behind.
                *watch = hire();
                Some(Ending::Failure(failure))
            });
            match ending {
                Some(Ending::Run(run)) => played.add(run, G::STEP_CAP),
                Some(Ending::Failure(failure)) => played.failures.push(failure),
                Some(Ending::Refused(cause)) => return Err(cause),
                None => continue,
            }
            ended += 1;
            (self.done)();
        }
        played.interrupted = ended < seeds.count;
        played.runs.sort_by_key(|run| run.seed.wrapping_sub(seeds.first));
        played.failures.sort_by_key(|failure| failure.seed.wrapping_sub(seeds.first));
        Ok(played)
    }

    /// For a figure that would be false without every run.
    pub fn play_all<G: Game>(
        &self,
        trial: &Trial,
        content: &Arc<G::Content>,
        seeds: Seeds,
    ) -> Result<Vec<Run>, String> {
        let played = self.play::<G>(trial, content, seeds)?;
        match played.failures.iter().find(|failure| failure.kind != Mishap::Timeout) {
            Some(failure) => Err(format!("{failure}; `madang sim --seed {} --runs 1` writes its replay", failure.seed)),
            None if played.interrupted => Err("interrupted".to_owned()),
            None => Ok(played.runs),
        }
    }
}

fn work<G: Game>(
    trial: &Trial,
    content: &Arc<G::Content>,
    seeds: Seeds,
    next: &AtomicU64,
    desk: &Desk,
    endings: &mpsc::Sender<Ending>,
) {
    loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= seeds.count {
            return desk.closed.store(true, Relaxed);
        }
        let seed = seeds.first.wrapping_add(index);
        desk.seed.store(seed, Relaxed);
        desk.steps.store(0, Relaxed);
        let ending = match guarded(|| trial.play::<G>(content, seed, &desk.steps)) {
            Ok(played) => played.map_or_else(Ending::Refused, Ending::Run),
            Err(cause) => Ending::Failure(desk.failure(Mishap::Panic, cause)),
        };
        if desk.closed.load(Relaxed) || endings.send(ending).is_err() {
            return;
        }
    }
}

impl Desk {
    fn failure(&self, kind: Mishap, cause: String) -> Failure {
        Failure { seed: self.seed.load(Relaxed), kind, cause, steps: self.steps.load(Relaxed), replay: None }
    }
}

impl Watch {
    fn hang(&mut self, patience: Duration) -> Option<Failure> {
        let now = (self.desk.seed.load(Relaxed), self.desk.steps.load(Relaxed));
        if std::mem::replace(&mut self.seen, now) != now {
            self.since = Instant::now();
        }
        let hangs = self.since.elapsed() > patience && !self.desk.closed.swap(true, Relaxed);
        hangs.then(|| self.desk.failure(Mishap::Hang, format!("one action took over {} s", patience.as_secs_f32())))
    }
}

impl Played {
    fn add(&mut self, run: Run, step_cap: u64) {
        if run.outcome == Outcome::Timeout {
            let cause = "the game did not end".to_owned();
            self.failures.push(Failure { seed: run.seed, kind: Mishap::Timeout, cause, steps: step_cap, replay: None });
        }
        self.runs.push(run);
    }
}
