use crate::bank::{Bank, Event};
use crate::dsp::{Bus, Noise, Voice};

struct Member {
    voice: Voice,
    patch: usize,
    layer: u64,
}

/// The tones that one effect or one track has sounding. Its room is allocated once.
pub struct Ensemble {
    members: Vec<Member>,
    seeds: Noise,
    rate: f32,
}

impl Ensemble {
    pub fn new(most_tones: usize, seed: u32, rate: f32) -> Self {
        Self { members: Vec::with_capacity(most_tones), seeds: Noise::new(seed), rate }
    }

    /// Starts a tone `seconds` into the next block. When there is no room, the quietest one goes.
    pub fn start(&mut self, bank: &Bank, event: &Event, seconds: f64) {
        let wait = (seconds * f64::from(self.rate)).round() as usize;
        let voice = Voice::new(&bank.patches[event.patch].tone, event.playing, wait, self.seeds.bits(), self.rate);
        let member = Member { voice, patch: event.patch, layer: event.layer };
        if self.members.len() < self.members.capacity() {
            self.members.push(member);
        } else if let Some(quietest) =
            self.members.iter_mut().min_by(|a, b| a.voice.level().total_cmp(&b.voice.level()))
        {
            *quietest = member;
        }
    }

    pub fn release_layers(&mut self, layers: u64) {
        self.members.iter_mut().filter(|member| member.layer & layers != 0).for_each(|member| member.voice.release());
    }

    pub fn clear(&mut self) {
        self.members.clear();
    }

    pub fn is_silent(&self) -> bool {
        self.members.is_empty()
    }

    pub fn render(&mut self, bank: &Bank) -> Bus {
        let mut bus = Bus::default();
        self.members.retain_mut(|member| {
            member.voice.add_to(&mut bus, &bank.patches[member.patch]);
            !member.voice.is_over()
        });
        bus
    }
}
