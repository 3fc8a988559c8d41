/// Everything a game can ask of the [`Mixer`](crate::Mixer). Unknown ids are ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// `gain` is a factor, 1 as scored; `pan` runs from -1 (left) to 1 (right).
    Sound { id: String, semitones: f32, gain: f32, pan: f32 },
    /// Crossfades to a track, or to silence. Naming the playing track changes nothing.
    Music(Option<String>),
    /// Lets the parts of a layer in or out on the next bar line. Remembered across tracks.
    Layer { name: String, on: bool },
    /// Where the game's beat clock is now. Music that has drifted from it rejoins on a bar line.
    Sync { beat: f64 },
    /// Ducks the music and the sounds already playing.
    Hush { seconds: f32 },
    /// Slider positions from 0 to 1.
    Volumes { music: f32, effects: f32 },
}

impl Cue {
    /// A sound as scored, in the centre.
    pub fn sound(id: &str) -> Self {
        Self::Sound { id: id.to_owned(), semitones: 0.0, gain: 1.0, pan: 0.0 }
    }

    pub fn music(id: &str) -> Self {
        Self::Music(Some(id.to_owned()))
    }
}
