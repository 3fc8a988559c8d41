//! Leaves a report and a replay when a game panics. A hook writes them, since a browser cannot unwind.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

use madang_core::platform;
use madang_core::replay::Trail;

struct Watch {
    trail: Trail,
    folder: PathBuf,
    report: Option<PathBuf>,
}

thread_local!(static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) });

/// Fails if `work` panics: with the report's path, if one could be written.
pub fn guard<T>(trail: Trail, save_folder: &Path, work: impl FnOnce() -> T) -> Result<T, Option<PathBuf>> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            earlier(panic);
            WATCH.with_borrow_mut(|watch| watch.iter_mut().for_each(|watch| watch.tell(&panic.to_string())));
        }));
    });
    WATCH.set(Some(Watch { trail, folder: save_folder.join("reports"), report: None }));
    let done = panic::catch_unwind(AssertUnwindSafe(work));
    let report = WATCH.take().and_then(|watch| watch.report);
    done.map_err(|_| report)
}

impl Watch {
    fn tell(&mut self, fault: &str) {
        let name = format!("fault-{}", platform::fresh_seed());
        let mut text = format!(
            "Madang {} on {} {}\n{fault}\n",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::OS,
            std::env::consts::ARCH
        );
        if let Some(replay) = self.trail.ending_in(fault).and_then(|replay| serde_json::to_vec(&replay).ok())
            && platform::leave(&self.folder.join(format!("{name}.replay")), &replay).is_ok()
        {
            text += &format!("\nTo see what led to it: madang replay {name}.replay\n");
        }
        let path = self.folder.join(format!("{name}.txt"));
        match platform::leave(&path, text.as_bytes()) {
            Ok(()) => eprintln!("error: the game stopped; a report is in {}", self.report.insert(path).display()),
            Err(cause) => eprintln!("error: the game stopped, and {} cannot be written: {cause}", path.display()),
        }
    }
}
