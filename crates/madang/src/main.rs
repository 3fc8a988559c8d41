use std::process::ExitCode;

fn main() -> ExitCode {
    madang::run(&madang::games(), std::env::args_os(), &mut std::io::stdout().lock())
}
