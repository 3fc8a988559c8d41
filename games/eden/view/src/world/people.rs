//! People, asleep and awake, and the small light that is each one's own.

use eden_rules::boards::Pieces;
use eden_rules::content::{GARDENER, Phase, Role, Step, Task};
use eden_rules::story::{Look, Pose};
use eden_rules::{Dir, Story};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Atlas, Color, Layer, Quad, Sprite};

use super::art::{FACINGS, facing};
use super::table::Table;
use super::troupe::Member;
use super::{TILE, feet};
use crate::effects::colors::{AMBER, CLAY, CREAM, DAWN, GOLD, LAMPLIGHT, RAINBOW, SHADE, SILVER, SONG, STILL};
use crate::effects::{Sparks, chance};
use crate::pages::avatar;

// The frames of a cast sprite.
const BLINK: u32 = 1;
const WALK: [u32; 4] = [2, 0, 3, 0];
const SIT: u32 = 4;
const BOWED: u32 = 5;
const GESTURE: u32 = 6;
const SIT_BOWED: u32 = 8;
/// The ticks of the opening scene in which a shade lies on the gardener's chest.
const UNLIT_CHEST: std::ops::Range<u32> = 50..80;
/// The light of a pupil who has been sat by: a tone brighter, and not awake.
const WARMED: f32 = 0.8;

pub struct People<'a, 'table, 'brush> {
    pub table: &'a mut Table<'table, 'brush>,
    pub story: &'a Story,
    pub atlas: &'a Atlas,
    /// The player's own light: its reach in pixels.
    pub lantern: f32,
    /// How thick the crowd round the player is, from 0 to 1.
    pub press: f32,
}

fn own_phase(member: &Member) -> f32 {
    chance(member.id.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into())), 1)
}

impl People<'_, '_, '_> {
    pub fn draw(&mut self, member: &Member) {
        if !self.table.brush.canvas.shows(member.base(), 60.0) || member.bearing.opacity <= 0.0 {
            return;
        }
        self.table.brush.shadow(member.feet, 8.0, member.bearing.opacity - member.bearing.lift / 60.0);
        if member.id == GARDENER {
            return self.gardener(member);
        }
        let quiet =
            member.id == "deulkkot" && self.story.step.is_some_and(|step| step == "a3_quiet") && self.story.opened;
        let woken = if member.awake && !quiet { member.bearing.woken } else { 0.0 };
        let sprites =
            if self.is_torch_out(member) { self.table.art.torchless } else { self.table.art.person(member.id) };
        let sprite = sprites[facing(member.facing)].frame(self.frame(member, woken));
        let numbers = self.table.brush.numbers;
        let light = self.story.sleeper_light(self.table.content, member.id) / 100.0;
        // An 음 lion's company eases those who have no memory to find.
        let eased = self.story.lion_phase(self.table.content) == Some(Phase::Eum) && light == 0.0;
        let light = if eased { 0.6 } else { light }.max(WARMED * self.company(member));
        let [faint, clear] = numbers.sleeper_alpha;
        let faint = if member.id == "oneul" { numbers.ghost_alpha } else { faint };
        let asleep = faint + (clear - faint) * light;
        let veiled = member.id == "meari" && !self.story.is_done("a4_confess");
        let opacity = if veiled { 0.55 } else { asleep + (1.0 - asleep) * woken };
        let tint = Color::WHITE.mix(Color::hex(0x000030), numbers.dim_shade * (1.0 - woken));
        self.body(member, sprite, tint.faded(opacity));
        if woken < 1.0 {
            self.sleeper(member, light, 1.0 - woken);
        }
        if woken > 0.0 {
            self.aura(member, woken * member.bearing.opacity);
        }
    }

    /// How much of the sitting that the story asks for someone has had.
    fn company(&self, member: &Member) -> f32 {
        let share = |step: &Step| match step.task {
            Some(Task::Sit { who, .. }) if who == member.id && self.story.is_done(step.id) => 1.0,
            Some(Task::Sit { who, ticks }) if who == member.id && self.story.step == Some(step.id) => {
                self.story.count as f32 / ticks.max(1) as f32
            }
            _ => 0.0,
        };
        if member.awake { 0.0 } else { self.table.content.story.iter().map(share).fold(0.0, f32::max) }
    }

    fn is_torch_out(&self, member: &Member) -> bool {
        let relighting = self.story.cursor().is_some_and(|cursor| cursor.root == "a4_relight" && cursor.age > 210);
        member.id == "dodum" && self.story.is_done("a4_run") && !self.story.is_done("a4_relight") && !relighting
    }

    fn frame(&self, member: &Member, woken: f32) -> u32 {
        let seconds = self.table.brush.seconds + own_phase(member) * 9.0;
        let gesture = GESTURE + (seconds / 0.4) as u32 % 2;
        // Each memory that comes back leaves a sleeper less bent over their one gesture.
        let busy = seconds % 6.0 < 4.0 - self.story.wisps_of(member.id) as f32;
        let works = self.table.content.person(member.id).is_some_and(|person| person.role == Role::Woken);
        match member.pose {
            Pose::Walk => WALK[(seconds / 0.12) as usize % WALK.len()],
            Pose::Sit => {
                if woken < 0.5 {
                    SIT_BOWED
                } else {
                    SIT
                }
            }
            Pose::Stand if member.bearing.singing => gesture,
            Pose::Stand if woken < 0.5 => {
                if works && busy && !member.bearing.quickened {
                    gesture
                } else {
                    BOWED
                }
            }
            Pose::Stand if member.id != GARDENER && seconds % 13.0 < 1.6 => gesture,
            Pose::Stand => {
                if seconds % 3.1 < 0.3 {
                    BLINK
                } else {
                    0
                }
            }
        }
    }

    fn body(&mut self, member: &Member, sprite: Sprite, tint: Color) {
        let (bearing, canvas) = (member.bearing, &mut *self.table.brush.canvas);
        let quad =
            |at| Quad::sprite(sprite, at).scaled(Vec2::splat(bearing.scale)).mirrored(member.facing == Dir::West);
        for echo in (1..4).filter(|_| bearing.trail > 0.0) {
            let behind = member.base() + vec2(0.0, echo as f32 * (3.0 + bearing.trail * 26.0));
            canvas.stand(quad(behind).flashed(member.light).faded(0.3 / echo as f32), member.row - 1.0);
        }
        let quad = quad(member.base()).tinted(tint.faded(bearing.opacity)).flashed(bearing.shine);
        if bearing.lift > 50.0 {
            canvas.add(Layer::Effects, quad.unlit())
        } else {
            canvas.stand(quad, member.row)
        }
        if bearing.tear && member.facing != Dir::North {
            canvas.add(Layer::Effects, Quad::rectangle(member.chest() + vec2(4.0, -6.0), Vec2::splat(2.0), SONG));
        }
    }

    fn avatar(&mut self, member: &Member, look: Look, frame: u32) {
        for (sprite, tint) in
            avatar::layers(self.atlas, [look.hair, look.clothes, look.accessory], FACINGS[facing(member.facing)])
        {
            self.body(member, sprite.frame(frame), tint);
        }
    }

    /// A line of lamplight round the gardener.
    fn rim(&mut self, member: &Member) {
        let (Look { hair, clothes, accessory }, frame) = (self.story.look, self.frame(member, 1.0));
        for (sprite, _) in avatar::layers(self.atlas, [hair, clothes, accessory], FACINGS[facing(member.facing)]) {
            for side in Dir::ALL {
                let quad = Quad::sprite(sprite.frame(frame), member.base() + side.vector())
                    .mirrored(member.facing == Dir::West);
                self.table.brush.canvas.stand(quad.flashed(CREAM).faded(self.press).unlit(), member.row);
            }
        }
    }

    fn gardener(&mut self, member: &Member) {
        let story = self.story;
        if self.press > 0.0 && !story.is_peak() {
            self.rim(member);
        }
        self.avatar(member, story.look, self.frame(member, 1.0));
        let side = if matches!(member.facing, Dir::North | Dir::West) { -8.0 } else { 8.0 };
        let (flame, brush) = (member.base() + vec2(side, -7.0), &mut *self.table.brush);
        let fullness = story.light as f32 / 1000.0 / f32::from(self.table.content.economy.lantern).max(1.0);
        brush.light(member.chest(), self.lantern + (brush.seconds * 2.3).sin(), LAMPLIGHT);
        brush.light(member.chest(), self.lantern * 1.45, LAMPLIGHT.faded(0.58));
        brush.glow(flame, 20.0 + 12.0 * fullness, Color::hex(0xffc060).faded(0.26 + 0.1 * fullness));
        let chest = |color| Quad::rectangle(member.chest() - 1.0, Vec2::splat(2.0), color);
        if story.has_seen_photo() && member.facing != Dir::North {
            brush.canvas.stand(chest(GOLD), member.row);
        } else if story.cursor().is_some_and(|cursor| cursor.root == "a0_open" && UNLIT_CHEST.contains(&cursor.age)) {
            brush.canvas.stand(chest(SHADE), member.row);
        }
        self.star(member, 1.0);
    }

    /// Guests from other saves, who stand about the village.
    pub fn visitors(&mut self, like: &Member) {
        for (look, tile) in self.story.visitors_here(self.table.content) {
            let at = feet(tile);
            let guest = Member { feet: at, row: at.y, facing: Dir::South, bearing: Default::default(), ..*like };
            self.table.brush.shadow(at, 8.0, 1.0);
            self.table.brush.light(at, 40.0, LAMPLIGHT);
            self.avatar(&guest, look, u32::from((self.table.brush.seconds + at.x) % 3.0 < 0.3));
        }
    }

    fn sleeper(&mut self, member: &Member, light: f32, strength: f32) {
        let (story, content, chest) = (self.story, self.table.content, member.chest());
        let brush = &mut *self.table.brush;
        // In the fields the embers breathe apart, and fall into step as the downbeats are called.
        let calls = story.active_board(content).map_or(0.0, |board| match &board.pieces {
            Pieces::Rhythm(ring) if ring.plan.calls > 0 => f32::from(ring.calls + 1) / f32::from(ring.plan.calls),
            _ => 0.0,
        });
        let breaths = match member.bearing.quickened {
            true => brush.seconds * brush.numbers.waking_hertz,
            false => brush.seconds * brush.numbers.ember_hertz + own_phase(member) * (1.0 - calls).max(0.0),
        };
        let breath = brush.ember(chest - 1.0, breaths, strength);
        brush.glow(chest, 7.0 + 12.0 * light, AMBER.faded(breath * (0.25 + 0.2 * light)));
        brush.light(chest, 36.0 + 22.0 * light, SONG.mix(LAMPLIGHT, 0.4 + 0.6 * light).faded(0.95));
        for wisp in (0..story.wisps_of(member.id)).filter(|_| member.bearing.woken >= 1.0 && !member.awake) {
            let orbit = Vec2::from_angle(brush.seconds * 0.9 + wisp as f32 * 2.09) * vec2(17.0, 6.0);
            brush.shine(
                Layer::Effects,
                brush.shapes.wisp.looped(brush.seconds),
                chest + orbit - vec2(0.0, 8.0),
                member.light.faded(0.8),
            );
        }
        let wanted = story.awaited(content) == Some(member.id);
        let near = member.feet.distance(self.table.player) <= content.feel.beside * TILE;
        if near && story.is_free() && (story.player.sitting || wanted && story.count > 0 && !story.player.moving) {
            brush.stream(self.table.player - vec2(0.0, 8.0), chest, 4, CLAY.mix(GOLD, 0.5));
            brush.long_glow(
                chest.midpoint(self.table.player),
                vec2(40.0, 26.0),
                CLAY.faded(brush.numbers.afterglow * 2.0),
            );
        }
        if wanted && story.is_free() {
            let share = match story.task(content) {
                Some(&Task::Sit { ticks, .. }) => story.count as f32 / ticks.max(1) as f32,
                Some(Task::Count { .. }) => {
                    story.counted(content).map_or(0.0, |count| count.0 as f32 / content.gates.ferry as f32)
                }
                _ => light,
            };
            let (middle, radius) = (member.feet - vec2(0.0, 4.0), content.feel.beside * TILE);
            self.table.dial(middle, radius, share);
            let brush = &mut *self.table.brush;
            let call = if near { 0.3 } else { 0.6 + 0.4 * pulse(brush.seconds, 0.7) };
            brush.circle(Layer::Floor, middle, Vec2::splat(radius), 2.0, CREAM.faded(call));
            brush.light(middle, radius * (1.6 + 2.4 * share.min(1.0)), LAMPLIGHT);
        }
    }

    /// One glow for each, and for the Eden people the motion that is theirs alone.
    fn aura(&mut self, member: &Member, strength: f32) {
        let (chest, out) = (member.chest(), self.is_torch_out(member));
        let line = self.story.said().and_then(|said| self.table.content.script.lines.get(&said.line));
        let asks = line.is_some_and(|line| line.speaker == Some(member.id) && line.korean.contains('?'));
        let brush = &mut *self.table.brush;
        let (seconds, dim) = (brush.seconds + own_phase(member) * 9.0, member.id == "pum" && self.story.is_pum_dim());
        let tone = if dim || out { 0.5 } else { 1.0 } * strength;
        brush.light(chest, 38.0, LAMPLIGHT.mix(member.light, 0.2).faded(0.55 + 0.4 * tone));
        brush.glow(chest, 20.0, member.light.faded(brush.numbers.afterglow * tone));
        match member.id.as_str() {
            "yeomyeong" => {
                let share = (seconds * 0.3).fract();
                brush.speck(member.base() + vec2(-11.0, -28.0 * share), 2.0, DAWN.faded(arch(share)));
                if asks {
                    brush.wind_streak(chest, seconds * 0.5 % 1.3, SONG.faded(0.6));
                }
            }
            "deulkkot" => brush.gold_rise(
                chest - vec2(0.0, 14.0),
                seconds,
                f32::MAX,
                Sparks { count: 8, spread: 18.0, colors: &RAINBOW },
            ),
            "meari" => brush.wind_streak(chest, seconds * 0.5 % 4.0, SONG.faded(0.6)),
            "jeomul" => brush.dust_fall(chest + vec2(9.0, 0.0), 3, 4.0, SILVER),
            "dodum" if out => _ = brush.ember(chest + vec2(10.0, -12.0), seconds * brush.numbers.ember_hertz, 1.0),
            "dodum" => brush.gold_rise(
                chest + vec2(11.0, -16.0),
                seconds,
                f32::MAX,
                Sparks { count: 2, spread: 3.0, colors: &[GOLD] },
            ),
            "pum" if member.facing != Dir::North => {
                let heart =
                    Quad::rectangle(chest - 1.0, Vec2::splat(2.0), if dim { CLAY.mix(SHADE, 0.25) } else { CREAM });
                brush.canvas.stand(heart, member.row);
            }
            "godeum" => brush.circle(Layer::Floor, member.feet, vec2(13.0, 6.0), 1.0, STILL.faded(0.5)),
            _ => {}
        }
        self.star(member, strength);
        if member.is_friend && self.story.is_free() && self.story.bond_scene(self.table.content, member.id).is_some() {
            let (at, brush) = (chest - vec2(11.0, 24.0 + self.table.bob(chest)), &mut *self.table.brush);
            brush.shine(Layer::Effects, brush.shapes.wisp.looped(seconds), at, member.light.faded(0.7));
        }
    }

    /// The mark of one who has graduated: a star that circles low over the head.
    fn star(&mut self, member: &Member, strength: f32) {
        if self.story.has_star(self.table.content, member.id) {
            let seconds = self.table.brush.seconds + own_phase(member) * 9.0;
            let at = member.chest() + vec2(0.0, -26.0) + Vec2::from_angle(seconds * 1.3) * vec2(6.0, 2.0);
            let color = CREAM.faded(strength * (0.7 + 0.3 * pulse(seconds, 0.5)));
            self.table.brush.canvas.add(Layer::Effects, Quad::rectangle(at, Vec2::splat(2.0), color));
        }
    }
}
