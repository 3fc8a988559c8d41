//! `sim`, `compare`, `tune` and `report`, on the quick game `pebbles`.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;

use crate::madang;
use crate::player::pebbles;

/// `@` in the line stands for the folder.
fn lab(folder: &Path, line: &str) -> (bool, String) {
    let line = format!("madang {line} --save-dir @").replace('@', folder.to_str().unwrap());
    let mut out = Vec::new();
    let code = madang::run(&pebbles(), line.split(' '), &mut out);
    (code == ExitCode::SUCCESS, String::from_utf8(out).unwrap())
}

fn json(folder: &Path, line: &str) -> (bool, Value) {
    let (ok, out) = lab(folder, &format!("{line} --json"));
    (ok, serde_json::from_str(&out).unwrap())
}

fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

#[test]
fn games_that_panic_hang_or_never_end_leave_a_seed_and_a_replay_and_the_others_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let (ok, crashed) = json(folder.path(), "sim pebbles --bot faulty --runs 7 --jobs 1 --patience 2");
    assert!(!ok);
    assert_eq!(column(&crashed["runs"], "seed"), [1, 2, 4, 6, 7]);
    assert_eq!(column(&crashed["failures"], "seed"), [3, 5]);
    assert_eq!(column(&crashed["failures"], "kind"), ["panic", "hang"]);
    assert_eq!(crashed["failures"][0]["cause"], "dropped the pebbles");
    let (ok, endless) = json(folder.path(), "sim pebbles --bot random --runs 1 --setup heap=large");
    assert!(ok && endless["failures"][0]["kind"] == "timeout");
    for path in [&crashed, &endless].into_iter().flat_map(|report| column(&report["failures"], "replay")) {
        assert!(fs::read_to_string(path.as_str().unwrap()).unwrap().contains("\"take\""));
        assert!(lab(folder.path(), &format!("replay {} --verify", path.as_str().unwrap())).0);
    }
}

#[test]
fn strict_fails_on_a_missed_band() {
    let folder = tempfile::tempdir().unwrap();
    let (ok, out) = lab(folder.path(), "sim pebbles --set heaps.small.pebbles=4");
    assert!(ok && out.contains("MISSED expert_wins"));
    assert!(!lab(folder.path(), "sim pebbles --set heaps.small.pebbles=4 --strict").0);
    assert!(lab(folder.path(), "sim pebbles --strict").0);
}

#[test]
fn parts_merge_into_the_report_of_one_run_and_strangers_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let part = |name: &str, more: &str| {
        let line = format!("sim pebbles --json --set targets.expert_wins.bot=random --bot random {more}");
        fs::write(folder.path().join(name), lab(folder.path(), &line).1).unwrap();
    };
    part("a", "--seed 1 --runs 10");
    part("b", "--seed 11 --runs 25");
    part("whole", "--seed 1 --runs 35");
    assert_eq!(lab(folder.path(), "report @/b @/a --json").1, fs::read_to_string(folder.path().join("whole")).unwrap());

    part("edited", "--seed 50 --set heaps.small.pebbles=22");
    part("set_up", "--seed 50 --setup heap=small");
    fs::write(folder.path().join("cut"), "{\"game\": \"peb").unwrap();
    for (other, cause) in [
        ("edited", "edited: its content is"),
        ("set_up", "set_up: its set-up is `heap=small`"),
        ("whole", "whole: seed 1 is in a too"),
        ("cut", "cut: this is not the whole output"),
    ] {
        let ran = madang(folder.path(), &format!("report a {other}"));
        assert!(ran.code == 1 && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn compare_gives_a_plain_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let verdict = |more: &str| json(folder.path(), &format!("compare pebbles {more}")).1["verdict"].to_string();
    lab(folder.path(), "export pebbles @/d");
    assert!(verdict("--bot random --content @/d").contains("No difference: all 50 games"));
    assert!(verdict("--bot random --after-seed 100").contains("No clear difference in won or turns"));
    // The rival takes the last of 4 pebbles whatever is done.
    assert!(verdict("--set heaps.small.pebbles=4").contains("won is lower by 1"));
}

#[test]
fn tune_confirms_a_value_and_writes_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("heaps.json");
    let text = |count| format!("// 너무 짧다\n[ {{\"id\":\"small\",\n   \"pebbles\" : {count}, }} ]");
    fs::write(&file, text(21)).unwrap();
    let tune = |turns| {
        let line = format!("tune pebbles --bot novice --vary heaps.small.pebbles=5..200 --target turns={turns}");
        json(folder.path(), &format!("{line} --content @ --write"))
    };
    let (ok, beyond) = tune(90);
    assert!(!ok && beyond["verdict"] == "out_of_range");
    assert_eq!(fs::read_to_string(&file).unwrap(), text(21));
    // The novice takes 3 and its rival 2 on average, so 20 turns need about 100 pebbles.
    let (ok, found) = tune(20);
    let value = found["value"].as_f64().unwrap() as u32;
    assert!(ok && found["verdict"] == "confirmed" && (95..=103).contains(&value), "{found}");
    assert_eq!(fs::read_to_string(&file).unwrap(), text(value));
}

/// Also the only test of the page in a browser.
#[test]
fn content_names_stay_text_in_the_page_and_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<script>document.title='=1+1'</script>";
    fs::create_dir(folder.path().join("d")).unwrap();
    fs::write(folder.path().join("d/heaps.json"), format!(r#"[{{"id": "{name}", "pebbles": 9, "handful": 3}}]"#))
        .unwrap();
    let line =
        format!("sim pebbles --bot random --content @/d --setup heap={name} --html @/page.html --csv @/runs.csv");
    assert!(lab(folder.path(), &line).0);
    let table = fs::read_to_string(folder.path().join("runs.csv")).unwrap();
    assert!(table.starts_with(&format!("seed,outcome,ticks,hash,heap.{name},turns,won\n1,")), "{table}");
    assert_eq!(table.lines().count(), 11);

    let browser = Command::new("chromium")
        .args(crate::chromium_flags())
        .args(["--disable-gpu", "--dump-dom"])
        .arg(format!("--user-data-dir={}/profile", folder.path().display()))
        .arg(format!("file://{}/page.html", folder.path().display()))
        .output();
    let page = String::from_utf8(browser.expect("scripts/test installs Chromium").stdout).unwrap();
    assert!(page.contains("<title>Madang: pebbles, random heap=&lt;script&gt;"), "{page}");
    assert!(!page.contains("<script") && !page.contains(" src=") && !page.contains(" href="));
    assert_eq!(page.matches("<svg").count(), 2);
    assert!(
        page.contains("madang sim pebbles --bot random")
            && page.matches("madang play pebbles --bot random --seed").count() == 3
    );

    // A metric's name can itself start a formula.
    let mut report = json(folder.path(), "sim pebbles --runs 1").1;
    report["runs"][0]["metrics"]["=1+1"] = (-2).into();
    fs::write(folder.path().join("part"), report.to_string()).unwrap();
    lab(folder.path(), "report @/part --csv @/runs.csv");
    let table = fs::read_to_string(folder.path().join("runs.csv")).unwrap();
    assert!(table.contains("hash,'=1+1,") && table.contains(",-2,"), "{table}");
}

/// Ctrl-C comes once the program has shown that it listens for it.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_finished_runs() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = crate::program(folder.path(), "sim survivors --bot idle --runs 1000000 --jobs 1 --json");
    let child = program.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    // The main thread, the signal's and a player.
    while fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 3 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["interrupted"]), (Some(1), &true.into()));
    assert_eq!(report["summary"]["runs"], report["runs"].as_array().unwrap().len());
}
