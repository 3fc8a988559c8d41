//! `include_dir!` cannot tell Cargo about the files that it embeds.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=content");
    for game in std::fs::read_dir("../../games")? {
        println!("cargo::rerun-if-changed={}", game?.path().join("content").display());
    }
    Ok(())
}
