//! The commands and flags. Their names are a promise: add to them, never rename.

mod lab;

use std::error::Error;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use madang_core::Setup;
use madang_core::content::{Overlay, Source};
use madang_core::text::Language;

pub use lab::{Arena, Balance, Compare, Merge, Outputs, Sim, Tune};

use crate::Done;

/// Games from Korean design documents, and the tools to tune them. With no command, opens the courtyard.
#[derive(Debug, Parser)]
#[command(name = "madang", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "For every command")]
pub struct Options {
    /// A folder of changed content, laid over the game's own
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Changes one value, as in weapons.talisman.damage=20
    #[arg(long, global = true, value_name = "PATH=VALUE", value_parser = pair)]
    pub set: Vec<(String, String)>,
    /// Changes how a game starts; `madang show GAME setup` lists the keys
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = pair)]
    pub setup: Vec<(String, String)>,
    /// The language, ko or en [default: the one in the settings]
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    /// Where saves and settings are kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// As it was typed, for a report to quote.
    #[arg(skip)]
    pub command_line: String,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Plays a game
    Play(Play),
    /// Writes a game's content into a folder, with schemas, for editing
    Export(Export),
    /// Validates content, text, sprites and music
    Check { game: Option<String> },
    /// Lists a game's tables, or prints one as loaded
    Show(Show),
    /// Lets a bot play whole games
    Sim(Sim),
    /// Plays the same seeds before and after a change, and says what it does
    Compare(Compare),
    /// Finds the value at which a metric meets a target
    Tune(Tune),
    /// Merges the results of several `sim --json`
    Report(Merge),
    /// Measures the bands of a game's targets.json; exits 1 on a miss
    Balance(Balance),
    /// Fights duels between any of caravan's units, by the game's own rules
    Arena(Arena),
    /// Watches a replay, or checks its hashes
    Replay {
        file: PathBuf,
        /// Checks it with no window
        #[arg(long)]
        verify: bool,
    },
    /// Lists, exports or imports progress
    #[command(subcommand)]
    Saves(Saves),
    /// Draws a real screen to a PNG file, with no display
    Shot(Shot),
    /// Prints completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Times the tick and the building of a frame
    Bench {
        game: String,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Debug, Subcommand)]
pub enum Saves {
    /// Names the save folder, and what each game has in it
    List,
    /// Writes every game's progress and the settings into one file
    Export { file: PathBuf },
    /// Takes the progress in such a file; the saves that it replaces are kept beside them
    Import { file: PathBuf },
}

#[derive(Debug, Args)]
pub struct Play {
    pub game: String,
    #[command(flatten)]
    pub how: How,
}

#[derive(Clone, Debug, Default, Args)]
pub struct How {
    /// Seeds the dice, unless a saved run is under way
    #[arg(long)]
    pub seed: Option<u64>,
    /// Lets a bot play
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// Writes a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Shows the bar for halting, stepping, speed, hitboxes and the bot, as --content does
    #[arg(long)]
    pub lab: bool,
    #[cfg(feature = "window")]
    #[arg(skip)]
    pub past_title: bool,
}

#[derive(Debug, Args)]
pub struct Export {
    pub game: String,
    pub dir: PathBuf,
    /// Overwrites files that differ from the built-in ones
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Show {
    pub game: String,
    pub table: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub struct Shot {
    pub game: String,
    /// Prints the scenes, a name a line
    #[arg(long, group = "subject")]
    pub list: bool,
    #[arg(long, group = "subject", value_name = "NAME", requires = "output")]
    pub scene: Option<String>,
    /// Draws a moment of this replay
    #[arg(long, group = "subject", value_name = "FILE", requires_all = ["output", "tick"])]
    pub replay: Option<PathBuf>,
    #[arg(long, requires = "replay")]
    pub tick: Option<u64>,
    #[arg(short, long, value_name = "FILE.png")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: [u32; 2],
}

impl Options {
    pub fn changes_content(&self) -> bool {
        self.content.is_some() || !self.set.is_empty()
    }

    pub fn setup(&self) -> Setup {
        Setup(self.setup.iter().cloned().collect())
    }

    /// `built_in` under `--content` and `--set`. Without `--content`, `otherwise` is the overlay to add to.
    pub fn source(&self, game: &str, built_in: Source, otherwise: Overlay) -> Done<Source> {
        let mut overlay = self.content.as_ref().map_or(Ok(otherwise), |folder| Overlay::read(game, folder))?;
        overlay.sets.extend(self.set.iter().map(|(path, value)| format!("{path}={value}")));
        Ok(built_in.with_overlay(overlay)?)
    }
}

/// An error that exits with 2, like clap's own.
pub fn misuse(cause: impl std::fmt::Display) -> Box<dyn Error> {
    Box::new(Cli::command().error(clap::error::ErrorKind::InvalidValue, cause))
}

fn pair(written: &str) -> Result<(String, String), &'static str> {
    let (key, value) = written.split_once('=').ok_or("expected a name, `=` and a value")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

fn size(written: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (160..=4096).contains(side));
    let sides = written.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected WIDTHxHEIGHT, each from 160 to 4096")
}
