//! Runs the commands of docs/designing.md, in order, in one folder.
#![cfg(unix)]

use std::process::Command;

const GUIDE: &str = include_str!("../../../../docs/designing.md");
/// With no display, a window's command passes if that is all that stops it.
const PRELUDE: &str = r#"set -euo pipefail
madang() {
    if [ "$1" = play ] || [ "$1" = replay ]; then { command madang "$@" 2>&1 || true; } | grep 'no display'
    else command madang "$@"; fi
}
"#;

#[test]
fn the_designers_guide_works_as_written() {
    let (folder, tools) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(crate::program(folder.path(), "").get_program(), tools.path().join("madang")).unwrap();
    let script: String = GUIDE.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap()).collect();
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("{PRELUDE}{script}")]).current_dir(folder.path());
    shell.env("PATH", format!("{}:{}", tools.path().display(), std::env::var("PATH").unwrap()));
    shell.env("HOME", folder.path()).env("XDG_DATA_HOME", folder.path());
    let output =
        shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
    let out = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{out}\n{}", String::from_utf8_lossy(&output.stderr));
    for promised in [
        "survived_s is lower",
        "Confirmed: horde.damage_growth=",
        "wrote mine/horde.json",
        "damage.hailstorm",
        "8 runs,",
    ] {
        assert!(out.contains(promised), "no `{promised}` in {out}");
    }
}
