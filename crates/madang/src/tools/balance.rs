use std::io::Write;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::{Game, unknown};
use madang_lab::balance::Balance;
use madang_lab::targets::Targets;

use super::write_file;
use crate::{Done, cli};

pub fn balance<G: Game>(source: &Source, asked: &cli::Balance, out: &mut dyn Write) -> Done {
    let all = Targets::load::<G>(source)?;
    let prefix = asked.band.as_deref().unwrap_or_default();
    let bands: Vec<_> = all.iter().filter(|band| band.id.starts_with(prefix)).cloned().collect();
    if bands.is_empty() {
        return Err(unknown("band", prefix, all.iter().map(|band| &band.id)).into());
    }
    let content = Arc::new(source.load::<G>()?);
    let mut balance = Balance::<G>::new(content, asked.batch.seed, asked.batch.jobs, asked.cache.clone());
    let mut figures = Vec::new();
    for mut band in bands {
        band.seeds = band.seeds.min(asked.runs.unwrap_or(u32::MAX));
        let figure = balance.measure(&band).map_err(|cause| format!("{}: {cause}", band.id))?;
        writeln!(out, "{}", figure.verdict)?;
        figures.push(figure);
    }
    let (count, missed) = (figures.len(), figures.iter().filter(|figure| !figure.verdict.ok).count());
    if let Some(path) = &asked.output {
        let text = serde_json::to_string_pretty(&balance.figures(figures))? + "\n";
        write_file(path, text.as_bytes())?;
    }
    if missed > 0 { Err(format!("{missed} of {count} bands missed").into()) } else { Ok(()) }
}
