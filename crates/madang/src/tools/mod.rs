//! The commands that need no display.

mod arena;
mod balance;
mod compare;
mod export;
mod report;
mod saves;
mod show;
mod sim;
mod tune;

use std::io::Write;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use madang_core::text::{Language, Text};
use madang_core::{Game, Problems, Session, platform, sprites};
use madang_lab::bench::{self, Case};
use madang_lab::page::charts::Charts;
use madang_lab::report::Report;
use madang_lab::targets::Targets;
use madang_synth::Score;
use serde::Serialize;

pub use arena::arena;
pub use report::merge;
pub use saves::saves;

use crate::registry::Files;
use crate::{Done, Options, cli};

pub trait Tools {
    fn export(&self, export: &cli::Export, out: &mut dyn Write) -> Done;
    fn check(&self, options: &Options) -> Done;
    fn show(&self, show: &cli::Show, options: &Options, out: &mut dyn Write) -> Done;
    fn sim(&self, sim: &cli::Sim, options: &Options, out: &mut dyn Write) -> Done;
    fn compare(&self, compare: &cli::Compare, options: &Options, out: &mut dyn Write) -> Done;
    fn tune(&self, tune: &cli::Tune, options: &Options, out: &mut dyn Write) -> Done;
    fn publish(&self, report: &Report, outputs: &cli::Outputs, options: &Options, out: &mut dyn Write) -> Done;
    fn balance(&self, balance: &cli::Balance, options: &Options, out: &mut dyn Write) -> Done;
    fn bench(&self, options: &Options) -> Done<Vec<Case>>;
}

pub struct GameTools<G> {
    files: Files,
    game: PhantomData<G>,
}

impl<G> GameTools<G> {
    pub fn new(files: Files) -> Self {
        Self { files, game: PhantomData }
    }
}

impl<G: Game> Tools for GameTools<G> {
    fn export(&self, export: &cli::Export, out: &mut dyn Write) -> Done {
        export::export::<G>(&self.files.built_in(), export, out)
    }

    fn check(&self, options: &Options) -> Done {
        let source = self.files.source(options)?;
        let mut problems = Problems::default();
        let content = problems.keep(source.load::<G>()).map(Arc::new);
        if let Some(content) = &content {
            problems.keep(Targets::check::<G>(&source, content));
        }
        problems.keep(Charts::load(&source));
        problems.keep(sprites::load(&[&source]));
        if source.has_folder("music/") {
            problems.keep(Score::load(&source));
        }
        if let [Some(korean), Some(english)] =
            Language::ALL.map(|language| problems.keep(Text::load(language, &[&source])))
        {
            korean.compare(&english, &mut problems);
            english.compare(&korean, &mut problems);
        }
        if let Some(content) = problems.or(content)? {
            Session::<G>::start(content, G::Profile::default(), &options.setup(), 0)?;
        }
        Ok(())
    }

    fn show(&self, show: &cli::Show, options: &Options, out: &mut dyn Write) -> Done {
        show::show::<G>(&self.files.source(options)?, show, out)
    }

    fn sim(&self, sim: &cli::Sim, options: &Options, out: &mut dyn Write) -> Done {
        sim::sim::<G>(&self.files.source(options)?, sim, options, out)
    }

    fn compare(&self, compare: &cli::Compare, options: &Options, out: &mut dyn Write) -> Done {
        compare::compare::<G>(self.files, compare, options, out)
    }

    fn tune(&self, tune: &cli::Tune, options: &Options, out: &mut dyn Write) -> Done {
        tune::tune::<G>(&self.files.source(options)?, tune, options, out)
    }

    fn publish(&self, report: &Report, outputs: &cli::Outputs, options: &Options, out: &mut dyn Write) -> Done {
        let source = self.files.source(options)?;
        report::publish(report, (&Charts::load(&source)?, &Targets::load::<G>(&source)?), outputs, options, out)
    }

    fn balance(&self, balance: &cli::Balance, options: &Options, out: &mut dyn Write) -> Done {
        if !options.setup.is_empty() {
            return Err(cli::misuse("each band has its own set-up, so `balance` takes no --setup"));
        }
        balance::balance::<G>(&self.files.source(options)?, balance, out)
    }

    fn bench(&self, options: &Options) -> Done<Vec<Case>> {
        Ok(bench::ticks::<G>(&Arc::new(self.files.source(options)?.load::<G>()?))?)
    }
}

pub fn print_cases(cases: &[Case], json: bool, out: &mut dyn Write) -> Done {
    if json {
        return print_json(&serde_json::json!({ "cases": cases }), out);
    }
    writeln!(out, "{:<16}{:>8}{:>12}{:>12}{:>12}", "case", "size", "median µs", "p99 µs", "worst µs")?;
    for Case { name, size, median_us, p99_us, worst_us } in cases {
        writeln!(out, "{name:<16}{size:>8}{median_us:>12.1}{p99_us:>12.1}{worst_us:>12.1}")?;
    }
    Ok(())
}

fn write_file(path: &Path, bytes: &[u8]) -> Done {
    Ok(platform::replace(path, bytes, None).map_err(|cause| format!("{}: {cause}", path.display()))?)
}

fn print_json(value: &impl Serialize, out: &mut dyn Write) -> Done {
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(value)?)?)
}
