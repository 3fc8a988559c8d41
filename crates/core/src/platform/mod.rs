//! Files, clocks and threads. Nothing else in Madang touches them, so a port replaces this module alone.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod native;

use std::io;
use std::path::Path;

pub use native::*;
pub use web_time::Instant;

/// There a file reaches the player only as a download.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// A seed for a game that was given none.
pub fn fresh_seed() -> u64 {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

/// Writes a file for the player to keep. A browser downloads it under its name.
pub fn leave(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.file_name() {
        Some(name) if IN_BROWSER => hand_over(&name.to_string_lossy(), bytes),
        _ => write(path, bytes),
    }
}
