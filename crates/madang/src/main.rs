#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    madang::run(&madang::games(), std::env::args_os(), &mut std::io::stdout().lock())
}

/// The page starts the program, once it has a canvas.
#[cfg(target_family = "wasm")]
fn main() {
    std::hint::black_box(madang::games);
}
