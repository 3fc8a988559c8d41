use super::notation::Reader;
use super::{Compiler, Event, MOST_LAYERS, Piece, sort_by_time};
use crate::dsp::{Mix, amplitude};
use crate::score::{Section, Track};

/// A part with its references looked up.
struct Player {
    kit: usize,
    /// What each bar needs, in turn; never empty.
    layers: Vec<u64>,
    mix: Mix,
}

impl Compiler<'_> {
    pub fn piece(&mut self, at: &str, track: &Track) -> Piece {
        self.refuse_repeats(&format!("{at}.parts"), track.parts.iter().map(|part| &part.id).collect());
        self.refuse_repeats(&format!("{at}.sections"), track.sections.iter().map(|section| &section.id).collect());
        let players = self.players(at, track);
        let mut sections = Vec::new();
        for section in &track.sections {
            sections.push(self.section(&format!("{at}.sections.{}", section.id), track, section, &players));
        }

        let beats_a_bar = f64::from(track.beats);
        let (mut events, mut start) = (Vec::new(), 0.0);
        for (step, id) in track.form.iter().enumerate() {
            let at = format!("{at}.form.{step}");
            let known = track.sections.iter().map(|section| section.id.as_str());
            let Some(index) = self.faults.find(&at, "section", id, known) else { continue };
            if self.budget.is_spent() {
                break;
            }
            match self.budget.spend(sections[index].len()) {
                Ok(()) => {
                    events.extend(sections[index].iter().map(|event| Event { time: start + event.time, ..*event }))
                }
                Err(cause) => self.faults.add(at, cause),
            }
            start += f64::from(track.sections[index].bars) * beats_a_bar;
        }
        sort_by_time(&mut events);
        let id = track.id.clone();
        Piece { id, beats_a_second: track.bpm / 60.0, beats_a_bar, beats_a_lap: start, synced: track.synced, events }
    }

    fn refuse_repeats(&mut self, at: &str, ids: Vec<&String>) {
        for (index, id) in ids.iter().enumerate().filter(|&(index, id)| ids[..index].contains(id)) {
            self.faults.add(format!("{at}.{index}.id"), format!("the id `{id}` is given twice"));
        }
    }

    fn players(&mut self, at: &str, track: &Track) -> Vec<Option<Player>> {
        let mut players = Vec::new();
        for part in &track.parts {
            let at = format!("{at}.parts.{}", part.id);
            let layer = part.layer.as_ref().map_or(0, |name| self.layer(&at, name));
            let by_bar = part.bar_layers.iter().map(|name| layer | self.layer(&at, name)).collect();
            let layers = if part.bar_layers.is_empty() { vec![layer] } else { by_bar };
            let mix = Mix { gain: amplitude(track.db + part.db), pan: part.pan, room: part.room };
            players.push(self.find_kit(&at, &part.instrument).map(|kit| Player { kit, layers, mix }));
        }
        players
    }

    fn layer(&mut self, at: &str, name: &str) -> u64 {
        if self.bank.layer_bit(name) == 0 {
            if self.bank.layers.len() < MOST_LAYERS {
                self.bank.layers.push(name.to_owned());
            } else {
                self.faults.add(format!("{at}.layer"), format!("a score holds {MOST_LAYERS} layers at most"));
            }
        }
        self.bank.layer_bit(name)
    }

    fn section(&mut self, at: &str, track: &Track, section: &Section, players: &[Option<Player>]) -> Vec<Event> {
        let mut events = Vec::new();
        for (part, notes) in &section.notes {
            let at = format!("{at}.notes.{part}");
            let known = track.parts.iter().map(|part| part.id.as_str());
            let player = self.faults.find(&at, "part", part, known).and_then(|index| players[index].as_ref());
            let Some(player) = player.filter(|_| !self.budget.is_spent()) else { continue };
            match self.line(track, section, player, notes) {
                Ok(line) => events.extend(line),
                Err(cause) => self.faults.add(at, cause),
            }
        }
        events
    }

    /// One part's events, repeated to fill the section.
    fn line(&mut self, track: &Track, section: &Section, player: &Player, notes: &str) -> Result<Vec<Event>, String> {
        let pulses_a_beat = section.pulses.unwrap_or(track.pulses);
        let pulses_a_bar = pulses_a_beat.saturating_mul(track.beats).max(1);
        let kit = &self.kits[player.kit];
        let line = Reader { kit, phrases: &track.phrases, pulses_a_bar, budget: &mut self.budget }.read(notes)?;
        let (written, whole) = (line.pulses, pulses_a_bar.saturating_mul(section.bars));
        if written == 0 || !whole.is_multiple_of(written) {
            return Err(format!("{written} pulses do not divide the section's {whole} ({pulses_a_bar} a bar)"));
        }

        let beats = |pulses: f64| pulses / f64::from(pulses_a_beat);
        let mix = Mix { gain: player.mix.gain * amplitude(section.db), ..player.mix };
        let mut events = Vec::new();
        for repeat in (0..whole).step_by(written as usize) {
            for timed in &line.notes {
                let (time, seconds) = (beats(f64::from(repeat) + timed.start), beats(timed.length) * 60.0 / track.bpm);
                let bar = ((f64::from(repeat) + timed.start) / f64::from(pulses_a_bar)) as usize;
                for event in kit.events(timed.note, time, seconds, mix) {
                    self.budget.spend(1)?;
                    events.push(Event { layer: player.layers[bar % player.layers.len()], ..event });
                }
            }
        }
        Ok(events)
    }
}
