//! The program as its users meet it. `pebbles` keeps the host honest about a game that never ticks.
#![cfg(feature = "window")]

mod bagel;
mod browser;
mod caravan;
mod commands;
mod designing;
mod eden;
mod faults;
mod host;
mod lab;
mod live;
mod player;
mod real_window;
mod saves;
mod settings;
mod sizes;
mod stored;
mod survivors;

use std::path::Path;
use std::process::Command;

struct Ran {
    code: i32,
    out: String,
    errors: String,
}

/// The real binary, with no display and with its data folder inside `folder`.
fn program(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
    command.args(arguments.split_whitespace()).current_dir(folder).env("XDG_DATA_HOME", folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn madang(folder: &Path, arguments: &str) -> Ran {
    let output = program(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

/// For a Chromium that opens only our own page, and calls nobody else.
fn chromium_flags() -> Vec<&'static str> {
    let quiet = "--headless --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    // It refuses to start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    quiet.split(' ').chain(is_root.then_some("--no-sandbox")).collect()
}

impl Ran {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.errors);
        self.out
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }
}
