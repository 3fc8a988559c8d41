//! The real window on a virtual X server, with real key presses, and with no sound device and no pad.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{madang, program};

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn saved_run(folder: &Path) -> Value {
    let save = std::fs::read(folder.join("survivors.save")).unwrap_or_default();
    serde_json::from_slice::<Value>(&save).unwrap_or_default()["state"]["run"].take()
}

/// Repeats `nudge` until `done`. The limit only keeps a broken build from hanging the tests.
pub fn until(what: &str, mut nudge: impl FnMut(), done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(180), "gave up waiting for {what}");
        nudge();
        std::thread::sleep(Duration::from_millis(400));
    }
}

#[test]
fn real_key_presses_play_autosave_and_verify() {
    let folder = tempfile::tempdir().unwrap();
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"])
        .stdout(Stdio::piped())
        .spawn();
    let mut server = Running(server.expect("scripts/test installs Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = format!(":{number}");
    let xdotool = |line: &str| {
        Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &display).output().unwrap().status.success()
    };

    let mut game = program(folder.path(), "play survivors --seed 3 --save-dir . --record run.replay");
    let game = Running(game.env("DISPLAY", &display).stderr(Stdio::null()).spawn().unwrap());
    until("the window", || {}, || xdotool("search --onlyvisible --name Madang windowfocus"));
    until("a run", || _ = xdotool("key Return"), || saved_run(folder.path()).is_object());
    let x = || saved_run(folder.path())["player"]["position"][0].as_f64();
    let start = x().unwrap();
    xdotool("keydown d");
    until("a walk to the right", || {}, || x().is_some_and(|x| x > start + 30.0));
    // Killed, so that only what it wrote along the way is there.
    drop(game);

    let replay = std::fs::read_to_string(folder.path().join("run.replay")).unwrap();
    assert!(replay.contains(r#"{"x":1,"y":0}"#));
    assert!(madang(folder.path(), "replay run.replay --verify").ok().starts_with("verified"));
}
