//! Caravan's duels.

use std::io::Write;

use caravan_rules::Caravan;
use caravan_rules::arena::{self, Report};
use madang_core::content::Source;

use super::print_json;
use crate::{Done, cli};

pub fn arena(source: &Source, asked: &cli::Arena, out: &mut dyn Write) -> Done {
    let (content, terrain) = (source.load::<Caravan>()?, asked.terrain.parse().map_err(cli::misuse)?);
    let report = arena::arena(&content, [&asked.one, &asked.other], terrain, asked.seed, asked.runs)?;
    if asked.json {
        return print_json(&report, out);
    }
    let Report { runs, draws, turns, sides, .. } = &report;
    writeln!(out, "{runs} fights, {turns:.1} turns on average, {draws} drawn")?;
    for side in sides {
        let fights = f64::from(*runs);
        writeln!(out, "\n{}: won {} ({:.1}%)", side.side, side.wins, f64::from(side.wins) / fights * 100.0)?;
        writeln!(out, "  deals {:.1} a fight; wins with {:.1} of {} HP left", side.damage, side.hp_left, side.hp)?;
        for (spell, used) in &side.spells {
            let [casts, damage] = [used.casts, used.damage].map(|total| total as f64 / fights);
            writeln!(out, "  {spell:<24}{casts:>7.2} casts{damage:>8.1} damage")?;
        }
    }
    Ok(())
}

impl cli::Arena {
    /// The `--setup` that starts this duel in the game itself.
    #[cfg(feature = "window")]
    pub fn setup(&self) -> Vec<(String, String)> {
        let pairs = [("arena", &self.one), ("versus", &self.other), ("terrain", &self.terrain)];
        pairs.map(|(key, value)| (key.to_owned(), value.clone())).to_vec()
    }
}
