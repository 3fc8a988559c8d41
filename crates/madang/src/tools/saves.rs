use std::io::Write;

use madang_core::platform;

use super::write_file;
use crate::cli::Saves;
use crate::{Done, Entry, Options, saves};

pub fn saves(games: &[Entry], asked: &Saves, options: &Options, out: &mut dyn Write) -> Done {
    let folder = saves::folder(options)?;
    match asked {
        Saves::List => {
            writeln!(out, "{}", folder.display())?;
            for game in games {
                let state = match saves::read(game, &folder) {
                    Some(Ok(bytes)) => format!("saved, {} kB", bytes.len().div_ceil(1000)),
                    Some(Err(cause)) => cause,
                    None => "no save".to_owned(),
                };
                writeln!(out, "{:<12}{state}", game.id)?;
            }
        }
        Saves::Export { file } => {
            write_file(file, &saves::export(games, &folder)?)?;
            writeln!(out, "wrote {}", file.display())?;
        }
        Saves::Import { file } => {
            let bytes = platform::read(file, saves::LARGEST_FILE).map_err(Box::from);
            let imported = bytes.and_then(|bytes| saves::import(games, &folder, &bytes));
            let imported = imported.map_err(|cause| format!("{}: {cause}", file.display()))?;
            writeln!(out, "imported the settings{}", imported.iter().map(|id| format!(", {id}")).collect::<String>())?;
        }
    }
    Ok(())
}
