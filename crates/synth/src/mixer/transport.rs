//! A track's place in time, and how it keeps to a game's beat clock.

use crate::bank::{Event, Piece};

const TOLERATED_DRIFT_SECONDS: f64 = 0.04;
/// Readings come with the jitter of frames and device buffers, so those this near the estimate are averaged.
const JITTER_SECONDS: f64 = 0.05;
const AVERAGING: f64 = 0.1;
/// A track this young jumps to its first reading at once.
const YOUNG_SECONDS: f64 = 0.25;
/// A young track still plays what it has missed by this many beats, or waits this long for its first bar.
const NEAR_BEATS: f64 = 0.2;
/// Music further ahead than this many beats repeats the end of its bar, since waiting would leave a hole.
const LONGEST_WAIT_BEATS: f64 = 0.5;

/// The beats that one block covers.
#[derive(Clone, Copy)]
pub struct Span {
    from: f64,
    to: f64,
}

impl Span {
    pub fn holds_bar_line(self, piece: &Piece) -> bool {
        (self.from / piece.beats_a_bar).ceil() * piece.beats_a_bar < self.to
    }
}

#[derive(Default)]
pub struct Transport {
    /// Both of these count on through the laps.
    beat: f64,
    next_event: usize,
    seconds_played: f64,
    /// Beats by which the game's bar lines come before ours; none until the first reading.
    drift: Option<f64>,
}

impl Transport {
    pub fn has_started(&self) -> bool {
        self.seconds_played > 0.0
    }

    pub fn sync(&mut self, piece: &Piece, beat: f64) {
        let bar = piece.beats_a_bar;
        let reading = (beat - self.beat + bar / 2.0).rem_euclid(bar) - bar / 2.0;
        self.drift = Some(match self.drift {
            None if self.seconds_played < YOUNG_SECONDS => {
                self.beat += if self.beat + reading < -NEAR_BEATS { reading + bar } else { reading };
                self.next_event = self.next_event.max(first_event_from(piece, self.beat - NEAR_BEATS));
                0.0
            }
            Some(drift) if (reading - drift).abs() < JITTER_SECONDS * piece.beats_a_second => {
                drift + AVERAGING * (reading - drift)
            }
            _ => reading,
        });
    }

    pub fn advance(&mut self, piece: &Piece, seconds: f64) -> Span {
        let beats = seconds * piece.beats_a_second;
        if let Some(drift) = self.drift.filter(|drift| drift.abs() > TOLERATED_DRIFT_SECONDS * piece.beats_a_second) {
            self.rejoin(piece, drift, beats);
        }
        let from = self.beat;
        self.beat += beats;
        self.seconds_played += seconds;
        Span { from, to: self.beat }
    }

    /// The next event that is due in `span`, and its seconds from the span's start.
    pub fn next_event<'a>(&mut self, piece: &'a Piece, span: Span) -> Option<(&'a Event, f64)> {
        let lap = self.next_event.checked_div(piece.events.len())?;
        let event = &piece.events[self.next_event % piece.events.len()];
        let beat = lap as f64 * piece.beats_a_lap + event.time;
        (beat < span.to).then(|| {
            self.next_event += 1;
            (event, (beat - span.from).max(0.0) / piece.beats_a_second)
        })
    }

    /// Acts at the earlier of the two bar lines, shortening or stretching this bar so that the next one starts
    /// with the game's. Only the sequence jumps; notes ring on, so nothing clicks.
    fn rejoin(&mut self, piece: &Piece, drift: f64, block_beats: f64) {
        let from = self.beat + drift.max(0.0);
        if (Span { from, to: from + block_beats }).holds_bar_line(piece) {
            self.beat += drift;
            self.drift = Some(0.0);
            if !(-LONGEST_WAIT_BEATS..0.0).contains(&drift) {
                self.next_event = first_event_from(piece, self.beat);
            }
        }
    }
}

fn first_event_from(piece: &Piece, beat: f64) -> usize {
    let lap = (beat.max(0.0) / piece.beats_a_lap) as usize;
    let into_lap = beat - lap as f64 * piece.beats_a_lap;
    lap.saturating_mul(piece.events.len()) + piece.events.partition_point(|event| event.time < into_lap)
}
