//! The built site in a real Chromium. `scripts/test --full` builds it and runs this.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::madang;
use crate::real_window::{Running, until};

const LARGEST_SITE: u64 = 8_000_000;
/// Each game's door, and the keys that take a new player from its title into play.
const GAMES: [(&str, &str, usize); 4] =
    [("survivors", "Till Cockcrow", 2), ("eden", "Edengo", 4), ("caravan", "Caravan", 3), ("bagel", "Bagel", 3)];
const ENTER: &str = "\u{e006}";

/// Starts a server on a free port of this machine, which it names in the first line that has `before` in it.
fn serve(command: &mut Command, before: &str) -> (Running, u16) {
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let line = lines.filter_map(|line| Some(line.split_once(before)?.1.to_owned())).next().unwrap();
    let port = line.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap();
    (server, port)
}

struct Browser {
    session: String,
    site: String,
    agent: ureq::Agent,
    _servers: [Running; 2],
}

fn site() -> PathBuf {
    std::env::var_os("MADANG_SITE").expect("scripts/test --full sets MADANG_SITE").into()
}

impl Browser {
    fn open(downloads: &Path, emulation: Option<Value>) -> Self {
        let mut files = Command::new("python3");
        let (files, site_port) =
            serve(files.args(["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]).current_dir(site()), " port ");
        let (driver, port) = serve(Command::new("chromedriver").arg("--port=0"), "successfully on port ");
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let (session, site) = (format!("http://127.0.0.1:{port}/session"), format!("http://127.0.0.1:{site_port}/"));
        let mut browser = Self { session, site, agent, _servers: [files, driver] };
        let flags = "--no-proxy-server --use-angle=swiftshader --enable-unsafe-swiftshader --window-size=800,600 --accept-lang=en";
        let mut chrome = json!({
            "args": flags.split(' ').chain(crate::chromium_flags()).collect::<Vec<_>>(),
            "prefs": {"download.default_directory": downloads},
        });
        emulation.into_iter().for_each(|device| chrome["mobileEmulation"] = json!({ "deviceMetrics": device }));
        let wanted = json!({"goog:chromeOptions": chrome, "goog:loggingPrefs": {"browser": "ALL"}, "timeouts": {"script": 600_000}});
        let started = browser.post("", &json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser.reload();
        browser
    }

    #[track_caller]
    fn post(&self, path: &str, body: &Value) -> Value {
        let mut answer = self.agent.post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let mut value: Value = serde_json::from_str(&answer.body_mut().read_to_string().unwrap()).unwrap();
        assert!(answer.status().is_success(), "{path}: {}", value["value"]["message"]);
        value["value"].take()
    }

    fn run(&self, script: &str, argument: &str) -> Value {
        self.post("/execute/sync", &json!({"script": script, "args": [argument]}))
    }

    fn devtools(&self, command: &str, parameters: &Value) -> Value {
        self.post("/goog/cdp/execute", &json!({"cmd": command, "params": parameters}))
    }

    fn reload(&self) {
        self.post("/url", &json!({"url": self.site}));
        self.wait_for("Bagel");
    }

    fn labels(&self) -> Vec<(String, f64, f64)> {
        serde_json::from_str(self.run("return window.madang?.labels() ?? '[]'", "").as_str().unwrap()).unwrap()
    }

    fn wait_for(&self, text: &str) -> (f64, f64) {
        let find = || self.labels().into_iter().rev().find(|label| label.0.contains(text));
        until(text, || self.assert_no_errors(), || find().is_some());
        find().map_or_else(|| self.wait_for(text), |(_, x, y)| (x, y))
    }

    /// `with` is `mouse` or `touch`.
    fn press(&self, text: &str, with: &str) {
        let (x, y) = self.wait_for(text);
        let to = json!({"type": "pointerMove", "x": x as i32, "y": y as i32});
        let actions = json!([to, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]);
        self.post("/actions", &json!({"actions": [{"type": "pointer", "id": with, "parameters": {"pointerType": with}, "actions": actions}]}));
    }

    fn key(&self, key: &str) {
        let actions = json!([{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]);
        self.post("/actions", &json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}));
    }

    fn picture(&self) -> Value {
        self.devtools("Page.captureScreenshot", &json!({}))
    }

    /// What is written on the stone before a door, if the game has been begun.
    fn progress(&self, title: &str) -> Option<String> {
        let (door, _) = self.wait_for(title);
        let before_it: Vec<String> =
            self.labels().into_iter().filter(|it| (it.1 - door).abs() < 2.0).map(|it| it.0).collect();
        before_it.iter().any(|text| text == "Continue").then(|| before_it.join(", "))
    }

    fn assert_no_errors(&self) {
        let log = self.post("/se/log", &json!({"type": "browser"}));
        let errors: Vec<_> = log.as_array().unwrap().iter().filter(|entry| entry["level"] == "SEVERE").collect();
        assert!(errors.is_empty(), "{errors:?}");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.agent.delete(&self.session).call().ok();
    }
}

#[test]
#[ignore = "needs the built site"]
fn each_game_starts_by_clicks_and_keys_and_goes_on_after_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let browser = Browser::open(folder.path(), None);
    for (id, title, presses) in GAMES {
        assert_eq!(browser.progress(title), None);
        browser.press(title, "mouse");
        until(id, || {}, || !browser.labels().iter().any(|label| label.0 == "Madang"));
        let at_the_title = browser.picture();
        for _ in 0..presses {
            browser.key(ENTER);
            std::thread::sleep(Duration::from_secs(2));
        }
        assert_ne!(browser.picture(), at_the_title, "{id}");
        browser.reload();
        assert!(browser.progress(title).is_some(), "{id}: {:?}", browser.labels());
        browser.press(title, "mouse");
        until(id, || {}, || !browser.labels().iter().any(|label| label.0 == "Madang"));
        browser.press("Continue", "mouse");
        until(id, || {}, || !browser.labels().iter().any(|label| label.0.starts_with("Continue")));
        browser.reload();
    }

    // The export goes into the desktop's saves.
    for text in ["Settings", "Saves", "Export"] {
        browser.press(text, "mouse");
    }
    until("the download", || {}, || folder.path().join("madang-saves.json").exists());
    let imported = madang(folder.path(), "saves import madang-saves.json --save-dir desktop").ok();
    assert!(GAMES.iter().all(|game| imported.contains(game.0)), "{imported}");

    // And back, into an empty browser, by the file chooser's own input.
    browser.run("localStorage.clear()", "");
    browser.reload();
    browser.run("HTMLInputElement.prototype.click = function () { document.body.append(this) }", "");
    for text in ["Settings", "Saves", "Import", "Press again"] {
        browser.press(text, "mouse");
    }
    until("the file chooser", || {}, || browser.run("return !!document.querySelector('input[type=file]')", "") == true);
    let chooser = browser.post("/element", &json!({"using": "css selector", "value": "input[type=file]"}));
    let chooser = chooser.as_object().unwrap().values().next().unwrap().as_str().unwrap();
    browser.post(&format!("/element/{chooser}/value"), &json!({"text": folder.path().join("madang-saves.json")}));
    browser.wait_for("were imported");
    assert!(GAMES.iter().all(|game| browser.progress(game.1).is_some()));
    browser.assert_no_errors();
}

#[test]
#[ignore = "needs the built site"]
fn a_phone_starts_a_run_by_touch() {
    let folder = tempfile::tempdir().unwrap();
    let browser =
        Browser::open(folder.path(), Some(json!({"width": 844, "height": 390, "pixelRatio": 1, "touch": true})));
    for text in ["Till Cockcrow", "Learn"] {
        browser.press(text, "touch");
    }
    browser.wait_for("Drag anywhere to move");
    browser.assert_no_errors();
}

#[test]
#[ignore = "needs the built site"]
fn a_native_replay_of_each_game_gives_the_same_hashes() {
    let folder = tempfile::tempdir().unwrap();
    let browser = Browser::open(folder.path(), None);
    for (id, ..) in GAMES {
        madang(folder.path(), &format!("sim {id} --runs 1 --record game.replay")).ok();
        let replay = std::fs::read_to_string(folder.path().join("game.replay")).unwrap();
        let native = madang(folder.path(), "replay game.replay --verify").ok();
        assert_eq!(browser.run("return window.madang.verify(arguments[0])", &replay), native.trim());
    }
}

#[test]
#[ignore = "needs the built site"]
fn the_site_is_at_most_8_mb() {
    let sizes = site().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    assert!((1_000_000..=LARGEST_SITE).contains(&sizes.sum()));
}
