use std::collections::BTreeMap;

use super::notation::Reader;
use super::note::Note;
use super::{Compiler, Effect, Event, sort_by_time};
use crate::dsp::{Mix, amplitude};
use crate::score::{Sound, Vibrato};

const LONGEST_RUN_SECONDS: f64 = 20.0;
/// The note on which a sound's own tones play, unless they give a `hold`.
const OWN_NOTE_SECONDS: f64 = 0.1;

impl<'a> Compiler<'a> {
    pub fn effect(&mut self, path: &str, sound: &'a Sound) -> Effect {
        if sound.tones.is_empty() && sound.runs.is_empty() {
            self.faults.add(path, format!("`{}` needs `tones` or `runs`", sound.id));
        }
        if let Some(index) = sound.tones.iter().position(|tone| !tone.on.is_empty()) {
            self.faults.add(format!("{path}.tones.{index}.on"), "only an instrument has strokes");
        }
        let mix = |db: f32| Mix { gain: amplitude(sound.db + db), pan: 0.0, room: sound.room };
        let own = self.kit(path, &sound.tones, Vibrato::default());
        let mut events: Vec<Event> = own.events(Note::PLAIN, 0.0, OWN_NOTE_SECONDS, mix(0.0)).collect();
        for (index, run) in sound.runs.iter().enumerate() {
            let path = format!("{path}.runs.{index}");
            let Some(kit) = self.find_kit(&path, &run.instrument).filter(|_| !self.budget.is_spent()) else { continue };
            match self.run(kit, &run.notes, run.pulse, mix(run.db)) {
                Ok(run) => events.extend(run),
                Err(cause) => self.faults.add(format!("{path}.notes"), cause),
            }
        }
        sort_by_time(&mut events);
        let Sound { priority, vary, gap, duck, .. } = *sound;
        Effect { id: sound.id.clone(), priority, vary, gap, duck, events }
    }

    fn run(&mut self, kit: usize, notes: &str, pulse: f64, mix: Mix) -> Result<Vec<Event>, String> {
        let kit = &self.kits[kit];
        let line = Reader { kit, phrases: &BTreeMap::new(), pulses_a_bar: 1, budget: &mut self.budget }.read(notes)?;
        if f64::from(line.pulses) * pulse > LONGEST_RUN_SECONDS {
            return Err(format!("a run lasts {LONGEST_RUN_SECONDS} seconds at most"));
        }
        let mut events = Vec::new();
        for timed in &line.notes {
            for event in kit.events(timed.note, timed.start * pulse, timed.length * pulse, mix) {
                self.budget.spend(1)?;
                events.push(event);
            }
        }
        Ok(events)
    }
}
