//! The sound that answers each event, and its twin in the picture.

use eden_rules::boards::Pieces;
use eden_rules::boards::boat::Call;
use eden_rules::content::{GARDENER, Phase, Task};
use eden_rules::map::{Terrain, ThingKind};
use eden_rules::script::{Fx, Sound};
use eden_rules::story::{Pose, Size};
use eden_rules::{Content, Event, Id, NOTES, Story, Tile};
use madang_core::{TICKS_PER_SECOND, Vec2, vec2};
use madang_stage::{Color, Cue, Cues};

use super::colors::{self, AMBER, CLAY, CREAM, DAWN, GOLD, ROSE, SILVER, SONG, WATER};
use super::marks::{Anchor, Sign};
use super::{Effects, chance};
use crate::world::{Art, TILE, feet, standing};

/// The steps of the scale that a run of gains climbs.
const RUN: [f32; 6] = [0.0, 2.0, 5.0, 7.0, 9.0, 12.0];
/// A gain within this many ticks of the last one sounds a step higher.
const RUN_TICKS: u32 = 150;
const STEP_TICKS: u64 = 15;
/// How many friends pick up a hum.
const CHORUS: usize = 5;

/// One event's answers, which all come from one place.
struct Answer<'a> {
    effects: &'a mut Effects,
    story: &'a Story,
    cues: &'a mut Cues,
    anchor: Anchor,
    delay: u16,
}

impl Answer<'_> {
    fn at(&mut self, tile: Tile) -> &mut Self {
        self.anchor = Anchor::At(feet(tile));
        self
    }

    fn on(&mut self, who: Id) -> &mut Self {
        self.anchor = Anchor::Who(who);
        self
    }

    fn after(&mut self, ticks: u16) -> &mut Self {
        self.delay = ticks;
        self
    }

    fn show(&mut self, sign: Sign, color: Color) -> &mut Self {
        self.effects.mark(sign, self.anchor, color, self.delay);
        self
    }

    fn sound(&mut self, id: &str) -> &mut Self {
        self.play(id, 0.0, 1.0)
    }

    /// Each in quick succession sounds a step higher.
    fn climb(&mut self, id: &str) -> &mut Self {
        let (steps, since) = self.effects.streak;
        self.effects.streak = (if since < RUN_TICKS { (steps + 1) % RUN.len() } else { 0 }, 0);
        self.play(id, RUN[self.effects.streak.0], 1.0)
    }

    /// From the side that the anchor is on, and softer from afar.
    fn play(&mut self, id: &str, semitones: f32, gain: f32) -> &mut Self {
        let here = standing(self.story.player.at);
        let from = match self.anchor {
            Anchor::At(at) => at,
            Anchor::Who(who) => self.story.position(who).map_or(here, standing),
        } - here;
        let (gain, pan) = (gain * (1.1 - from.length() / 700.0).clamp(0.4, 1.0), (from.x / 300.0).clamp(-0.8, 0.8));
        match self.delay {
            0 => self.cues.play(id, semitones, gain, pan),
            ticks => self.effects.waiting.push((ticks, Cue::Sound { id: id.to_owned(), semitones, gain, pan })),
        }
        self
    }

    fn note(&mut self, voice: &str, note: u8) -> &mut Self {
        self.sound(&format!("{voice}.{}", note % NOTES))
            .show(Sign::Note(note), colors::NOTES[usize::from(note % NOTES)])
    }

    /// The player's note, and the friends who pick it up.
    fn hum(&mut self, content: &Content, art: &Art, note: u8) -> &mut Self {
        let (story, reach) = (self.story, content.feel.hum_reach);
        self.note("hum", note).show(
            hum_from(content, story, story.player.tile()),
            colors::NOTES[usize::from(note % NOTES)].mix(SONG, 0.5),
        );
        let near = story
            .actors
            .iter()
            .filter(|actor| story.party.contains(&actor.id) && actor.at.distance(story.player.at) <= reach);
        for (friend, turn) in near.take(CHORUS).zip(0..) {
            self.on(friend.id)
                .after(10 + turn * 7)
                .show(Sign::Note((note + 2 + turn as u8) % NOTES), art.light(friend.id));
            match turn {
                0 => self.sound(&format!("harmony.{note}")),
                _ => self.play(&format!("sing.{}", friend.id), 0.0, 0.4),
            };
        }
        self
    }

    fn beat(&mut self, pieces: Option<&Pieces>, art: &Art, workers: u8) -> &mut Self {
        let Some(Pieces::Rhythm(ring)) = pieces else { return self };
        for (_, worker) in ring.plan.workers.iter().enumerate().filter(|(index, _)| workers >> index & 1 == 1) {
            self.sound(&format!("anvil.{}", worker.who)).show(Sign::Burst(13.0), art.light(worker.who));
        }
        self
    }
}

/// Where walls decide whom a hum reaches, it is seen to stop at them.
fn hum_from(content: &Content, story: &Story, from: Tile) -> Sign {
    let seeks = story.active_board(content).is_some_and(|board| matches!(board.pieces, Pieces::Echo(_)));
    let reach = content.feel.hum_reach;
    if seeks && story.ground.terrain(from) == Terrain::Floor {
        Sign::Echo(from, reach)
    } else {
        Sign::Hum(reach * TILE)
    }
}

/// The note that belongs to a place.
fn note_of(tile: Tile) -> u8 {
    (tile.x + 2 * tile.y).rem_euclid(NOTES.into()) as u8
}

/// The sounds of setting down, of lifting and of success, by the kind of puzzle in play.
fn voice(pieces: Option<&Pieces>) -> [&'static str; 3] {
    match pieces {
        Some(Pieces::Beams(_)) => ["plant", "lift", "beam.on"],
        Some(Pieces::Rhythm(_)) => ["stone", "lift", "plank"],
        Some(Pieces::Gifts(_)) => ["gift.give", "gift.take", "lantern"],
        Some(Pieces::Mural(_)) => ["paint", "lift", "bloom"],
        Some(Pieces::Beacons(_)) => ["beacon.post", "recall", "beacon.link"],
        Some(Pieces::Watch(_)) => ["beacon.post", "recall", "watch.seen"],
        Some(Pieces::Boat(_)) => ["seat", "recall", "lantern"],
        Some(Pieces::Circle(_)) => ["beacon.post", "wisp", "halo"],
        Some(Pieces::Homes(_)) => ["plant", "lift", "door"],
        Some(Pieces::Echo(_)) | None => ["plant", "lift", "bloom"],
    }
}

impl Effects {
    pub fn react(&mut self, content: &Content, story: &Story, art: &Art, event: &Event, cues: &mut Cues) {
        match event {
            Event::Fx(fx, on) => self.play(story, *fx, on),
            Event::Entered(_) => self.fade_in(0.7),
            Event::Night => self.fade_in(2.5),
            _ => {}
        }
        let pieces = story.active_board(content).map(|board| &board.pieces);
        let [placed, lifted, lit] = voice(pieces);
        let answer = &mut Answer { effects: self, story, cues, anchor: Anchor::Who(GARDENER.into()), delay: 0 };
        match *event {
            Event::Hum { note, .. } => answer.hum(content, art, note),
            Event::Muffled => {
                answer.sound("fog").show(Sign::Ripple(20.0), SILVER).show(Sign::Emote(art.emotes[6]), SILVER)
            }
            Event::Repeated { at, note, delay } if matches!(pieces, Some(Pieces::Rhythm(_))) => {
                answer.at(at).after(delay).note("chime", note)
            }
            Event::Repeated { at, note, delay } => {
                answer.at(at).after(delay).note("answer", note).show(hum_from(content, story, at), ROSE.mix(SONG, 0.4))
            }
            Event::Answered { at, delay, found: true } => answer
                .at(at)
                .after(delay)
                .note("answer", note_of(at))
                .show(Sign::Halo(40.0), AMBER.mix(DAWN, 0.5))
                .show(Sign::Answer, DAWN),
            Event::Answered { at, delay, found: false } => answer
                .at(at)
                .after(delay)
                .play(&format!("answer.{}", note_of(at)), 0.0, 0.6)
                .show(Sign::Answer, AMBER.mix(DAWN, 0.4)),
            Event::Sang { who, note } => answer.on(who).note("answer", note).show(Sign::Ripple(46.0), SONG),
            Event::Dew(at) => {
                answer.climb("dew").show(Sign::Arrival(feet(at)), WATER).at(at).show(Sign::Burst(12.0), WATER)
            }
            Event::Bloomed { at, delay } => answer
                .after(delay)
                .show(Sign::Arrival(feet(at)), GOLD)
                .at(at)
                .note("chime", note_of(at))
                .show(Sign::Burst(18.0), ROSE),
            Event::Chimed { at, delay } => {
                answer.at(at).after(delay).note("chime", note_of(at)).show(Sign::Ripple(26.0), SONG)
            }
            Event::Overflow(_) => answer.after(40).play("soil", 0.0, 0.7).show(Sign::Overflow, GOLD),
            Event::Soil(_) => answer.sound("soil").show(Sign::Overflow, GOLD).show(Sign::Ripple(90.0), GOLD),
            Event::Returned(from) => {
                answer.effects.mark(Sign::Dusk(0.6), answer.anchor, Color::hex(0x34486c).faded(0.9), 0);
                answer.sound("fog").show(Sign::Arrival(standing(from)), SILVER)
            }
            Event::Placed(at) => answer.at(at).sound(placed).show(Sign::Dust, CREAM),
            Event::Lifted(at) => answer.at(at).sound(lifted).show(Sign::Ripple(16.0), CREAM),
            Event::Turned(at) => answer.at(at).sound("turn").show(Sign::Burst(9.0), SILVER),
            Event::Watered(at) => answer
                .at(at)
                .sound("water")
                .show(Sign::Rain, WATER)
                .after(24)
                .sound("bloom")
                .show(Sign::Burst(24.0), ROSE),
            Event::Lit(at) => answer.at(at).climb(lit).show(Sign::Burst(22.0), GOLD).show(Sign::Ripple(40.0), GOLD),
            Event::Declined(at) => answer.at(at).sound("gift.wrong").show(Sign::Emote(art.emotes[1]), CREAM),
            Event::Beat { at, clash: true, .. } => {
                answer.at(at).sound("ring.clash").show(Sign::Dust, AMBER).show(Sign::Ripple(30.0), AMBER)
            }
            Event::Beat { at, workers, peg, note, .. } => {
                answer.at(at).beat(pieces, art, workers).sound(if peg { "peg" } else { "ring.tick" });
                match note {
                    Some(note) => answer.note("chime", note),
                    None => answer.show(Sign::Ripple(if peg || workers > 0 { 24.0 } else { 12.0 }), CREAM),
                }
            }
            Event::Downbeat { hit: true } => {
                answer.climb("downbeat").show(Sign::Choir, SONG).show(Sign::Burst(40.0), GOLD)
            }
            Event::Downbeat { hit: false } => answer.show(Sign::Emote(art.emotes[6]), CREAM),
            Event::Handed { to, from, .. } => {
                answer.at(to).climb("gift.give").show(Sign::Hearts, ROSE).show(Sign::Arrival(feet(from)), CLAY)
            }
            Event::Kindled { at, delay } => answer.at(at).after(delay).climb("lantern").show(Sign::Halo(26.0), CLAY),
            Event::Cooled => answer.sound("gift.cool").show(Sign::Burst(16.0), SILVER),
            Event::Rewarmed => answer.sound("gift.warm").show(Sign::Sparks(6), AMBER),
            Event::Gust(at) => answer.at(at).sound("wind").show(Sign::Gust, SONG),
            Event::Stroke { call, duets } => {
                answer.sound(match call {
                    Call::Left => "oar.left",
                    Call::Both => "oar.both",
                    Call::Right => "oar.right",
                });
                answer.show(Sign::Note(call as u8), SONG);
                if duets > 0 {
                    answer.after(12).play("oar.duet", 0.0, (0.4 + 0.12 * f32::from(duets)).min(1.0))
                } else {
                    answer
                }
            }
            Event::Eddy => {
                answer.sound("boat.nudge").show(Sign::Ripple(110.0), WATER).after(14).show(Sign::Ripple(80.0), WATER)
            }
            Event::Solved(_) => {
                answer.after(12).sound("solved").show(Sign::Sparks(30), GOLD).show(Sign::Halo(90.0), DAWN)
            }
            Event::Counted { who, total } => {
                let from = standing(story.position(who).unwrap_or(story.player.at - vec2(9.0, 3.0)));
                answer
                    .on("geusaram".into())
                    .note("pluck", (total % u32::from(NOTES)) as u8)
                    .show(Sign::Arrival(from), art.light(who))
            }
            Event::WispShown(at) => answer.at(at).after(20).play("wisp", -5.0, 0.5).show(Sign::Halo(30.0), DAWN),
            Event::WispTaken { who, at, count } => {
                answer
                    .at(at)
                    .play("wisp", RUN[usize::from(count) % RUN.len()], 1.0)
                    .show(Sign::Burst(26.0), art.light(who));
                answer.on(who).show(Sign::Arrival(feet(at)), art.light(who))
            }
            Event::Joined(who) if content.person(who).is_some_and(|person| person.wisps.is_empty()) => {
                answer.on(who).sound("join").show(Sign::Sparks(10), art.light(who))
            }
            Event::Met(lion) => answer.on(lion).sound("lion.meet").show(Sign::Halo(30.0), DAWN),
            Event::Stirred(lion) => answer.on(lion).sound("lion.stir").show(Sign::Sparks(8), AMBER),
            Event::Summoned(lion) => {
                answer.on(lion).sound("summon.form").show(Sign::Burst(36.0), GOLD).show(Sign::Sparks(14), GOLD)
            }
            Event::Cared { who, .. } => answer
                .on(who)
                .sound(if story.lion(who).is_some() { "lion.purr" } else { "bond" })
                .show(Sign::Hearts, ROSE),
            Event::LevelUp { who, .. } => answer.on(who).sound("level").show(Sign::Sparks(7), art.light(who)),
            Event::Scored(who) => {
                answer.climb("bloom").show(Sign::Burst(22.0), ROSE).on(who).show(Sign::Emote(art.emotes[3]), CREAM)
            }
            Event::Emote(who, emote) => answer.on(who).show(Sign::Emote(art.emotes[emote as usize]), CREAM),
            Event::Help(2) | Event::Sound(Sound::Wind) => answer.sound("wind").show(Sign::Gust, SONG),
            Event::Sound(Sound::Heartbeat) => answer.sound("heartbeat").show(Sign::Heartbeat, AMBER),
            Event::Sound(Sound::Bell) => {
                answer.sound(if story.is_peak() { "bell" } else { "bell.far" }).show(Sign::Bell, SONG)
            }
            Event::Sound(Sound::Choir) => {
                let is_sky = content.region(story.region).is_some_and(|region| region.phase == Phase::Ti)
                    && usize::from(story.act) + 1 == content.regions.len();
                answer.sound(if is_sky { "choir.full" } else { "choir" }).show(Sign::Choir, SONG)
            }
            Event::Night => answer.sound("rest"),
            Event::StepDone(done) => {
                match content.story.iter().find(|step| step.id == done).and_then(|step| step.task.as_ref()) {
                    Some(&Task::Sit { who, .. }) => answer
                        .on(who)
                        .note("answer", 0)
                        .show(Sign::Halo(70.0), AMBER.mix(DAWN, 0.5))
                        .show(Sign::Sparks(10), AMBER)
                        .after(20)
                        .note("answer", 3),
                    _ => answer,
                }
            }
            Event::StepOpened(step) if step.ends_with("_road") => answer.sound("road").show(Sign::Sparks(24), GOLD),
            Event::Fx(Fx::Vista, _) if story.act > 0 => answer.sound("peak"),
            Event::Fx(Fx::R4 | Fx::Pillar, _) => answer.after(50).sound("pillar"),
            Event::Fx(Fx::R1 | Fx::Ascend, _) => answer.sound("ascend"),
            Event::Fx(Fx::HaloPulse | Fx::Bloom, _) => answer.sound("halo"),
            Event::Fx(Fx::R6 | Fx::Flow, _) => answer.sound("stars"),
            Event::Fx(Fx::FlameTex, _) => answer.sound("torch"),
            _ => answer,
        };
    }

    /// A runner's heels. `stride` is how far the player has just moved, in pixels.
    pub fn kick_up_dust(&mut self, content: &Content, story: &Story, stride: Vec2) {
        let runs = stride.length() * TICKS_PER_SECOND as f32 > (content.feel.walk + 0.5) * TILE;
        let is_on_foot = story.player.moving && story.player.riding.is_none() && !story.is_mounted();
        if runs && is_on_foot && story.record.ticks.is_multiple_of(STEP_TICKS / 2) {
            self.mark(Sign::Dust, Anchor::At(standing(story.player.at) - stride * 2.0), CREAM.faded(0.6), 0);
        }
    }

    /// Footfalls, the flowers that open under them on woken ground, and a fire's crackle.
    pub(super) fn follow_feet(&mut self, content: &Content, story: &Story, dawn: f32, cues: &mut Cues) {
        let (ticks, player) = (story.record.ticks, story.player);
        if !ticks.is_multiple_of(STEP_TICKS) {
            return;
        }
        let fires = story.ground.things.iter().filter(|thing| thing.kind == ThingKind::Camp);
        if ticks.is_multiple_of(STEP_TICKS * 11) && fires.into_iter().any(|fire| fire.at.distance(player.tile()) < 5.0)
        {
            cues.play("fire", 0.0, 0.7, 0.0);
        }
        let great = story.active_lion.filter(|&lion| story.lion(lion).is_some_and(|lion| lion.size == Size::Great));
        if ticks.is_multiple_of(STEP_TICKS * 3)
            && great.and_then(|lion| story.actor(lion)).is_some_and(|lion| lion.pose == Pose::Walk)
        {
            cues.play("step.air", 0.0, 0.6, 0.0);
        }
        if player.riding.is_some() && ticks.is_multiple_of(STEP_TICKS * 4) {
            cues.play("wind", 0.0, 0.6, 0.0);
        }
        if !player.moving || player.riding.is_some() || story.is_mounted() {
            return;
        }
        let terrain = story.ground.terrain(player.tile());
        cues.play(
            if matches!(terrain, Terrain::Planks | Terrain::Floor) { "step.wood" } else { "step" },
            0.0,
            0.8,
            0.0,
        );
        let flowers = 1 + u32::from(story.lion_phase(content) == Some(Phase::Ti));
        for flower in
            (0..flowers).filter(|_| dawn > 0.2 && matches!(terrain, Terrain::Grass | Terrain::Meadow | Terrain::Soil))
        {
            let seed = ticks as u32 + flower;
            let at = standing(player.at) + vec2(chance(seed, 94) * 16.0 - 8.0, chance(seed, 95) * 8.0 - 3.0);
            self.mark(Sign::Footprint((chance(seed, 96) * 12.0) as u32), Anchor::At(at), Color::WHITE, 6);
        }
    }
}
