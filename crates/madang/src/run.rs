//! From a command line to the tool or the window that serves it.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use madang_core::replay::Replay;
use madang_lab::report::command_line;

use crate::cli::{self, Cli, Command};
#[cfg(feature = "window")]
use crate::window;
use crate::{Done, Entry, registry, tools};

/// Runs a command line. Results go to `out`; progress and errors go to standard error.
pub fn run(games: &[Entry], arguments: impl IntoIterator<Item: Into<OsString>>, out: &mut dyn Write) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let done = Cli::try_parse_from(&arguments).map_err(Box::from).and_then(|mut cli| {
        let words: Vec<String> = arguments.iter().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
        cli.options.command_line = format!("madang {}", command_line(&words));
        dispatch(games, cli, out)
    });
    let Err(error) = done else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.print().ok();
        return ExitCode::from(usage.exit_code() as u8);
    }
    // A reader that has had enough, as in `madang show survivors weapons | head`.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    error.to_string().lines().for_each(|line| eprintln!("error: {line}"));
    ExitCode::FAILURE
}

fn dispatch(games: &[Entry], Cli { command, options }: Cli, out: &mut dyn Write) -> Done {
    let find = |id: &str| registry::find(games, id);
    let named = |id: &str| find(id).map_err(cli::misuse);
    match command {
        Some(Command::Export(export)) => named(&export.game)?.tools.export(&export, out),
        Some(Command::Check { game: Some(game) }) => named(&game)?.check(&options, out),
        Some(Command::Check { game: None }) if options.changes_content() && games.len() > 1 => {
            Err(cli::misuse("--content and --set need the name of their game"))
        }
        Some(Command::Check { game: None }) => games.iter().try_for_each(|game| game.check(&options, out)),
        Some(Command::Show(show)) => named(&show.game)?.tools.show(&show, &options, out),
        Some(Command::Sim(sim)) => named(&sim.game)?.tools.sim(&sim, &options, out),
        Some(Command::Compare(compare)) => named(&compare.game)?.tools.compare(&compare, &options, out),
        Some(Command::Tune(tune)) => named(&tune.game)?.tools.tune(&tune, &options, out),
        Some(Command::Report(merge)) => {
            let report = tools::merge(&merge.files)?;
            find(&report.game)?.tools.publish(&report, &merge.outputs, &options, out)
        }
        Some(Command::Balance(balance)) => named(&balance.game)?.tools.balance(&balance, &options, out),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "madang", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(Command::Arena(arena)) if !arena.watch => {
            tools::arena(&find("caravan")?.files.source(&options)?, &arena, out)
        }
        #[cfg(feature = "window")]
        Some(Command::Arena(arena)) => {
            let how = window::How { seed: Some(arena.seed), past_title: true, ..Default::default() };
            let options = crate::Options { setup: arena.setup(), ..options };
            window::open(games, &options, Some((find("caravan")?, window::Start::Play(how))))
        }
        Some(Command::Saves(asked)) => tools::saves(games, &asked, &options, out),
        Some(Command::Bench { game, json }) => tools::print_cases(&named(&game)?.bench(&options)?, json, out),
        Some(Command::Replay { file, verify: true }) => {
            let replay = Replay::read(&file)?;
            let verified = find(&replay.game).map_err(Box::from).and_then(|game| game.verify(replay, &options));
            Ok(writeln!(out, "{}", verified.map_err(|cause| format!("{}: {cause}", file.display()))?)?)
        }
        #[cfg(feature = "window")]
        Some(Command::Replay { file, verify: false }) => {
            let replay = Replay::read(&file)?;
            window::open(games, &options, Some((find(&replay.game)?, window::Start::Replay(replay))))
        }
        #[cfg(feature = "window")]
        Some(Command::Play(play)) => {
            window::open(games, &options, Some((named(&play.game)?, window::Start::Play(play.how))))
        }
        #[cfg(feature = "window")]
        Some(Command::Shot(shot)) => named(&shot.game)?.screens.shot(&shot, &options, out),
        #[cfg(feature = "window")]
        None => window::open(games, &options, None),
        #[cfg(not(feature = "window"))]
        _ => Err("this build has no window; build it with the default features".into()),
    }
}
