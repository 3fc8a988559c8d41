//! The tree as it is seen: dough spreading behind it, its lines, its nodes, and the bagel that it closes into.

use std::f32::consts::TAU;

use bagel_rules::content::{Skill, SkillId};
use bagel_rules::{Content, Standing};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{CANVAS, Canvas, Color, Figure, Layer, Paint, Quad, Sprite};

use super::{EDGE_PIXELS, Lens, shown};
use crate::Look;
use crate::palette::{COCOA, CREAM, GOLD, GREY, INK, PALE_GOLD, SPACE, of_branch};

pub const PULSE_SECONDS: f32 = 0.5;
/// From its outline to its lit top: colour, growth in edges, and shift in edges.
const DOUGH: [(Color, f32, Vec2); 4] = [
    (Color::hex(0x5a3c38), 0.035, vec2(0.0, 0.03)),
    (Color::hex(0xb08c68), 0.0, vec2(0.0, 0.03)),
    (Color::hex(0xdcc098), -0.05, vec2(-0.015, -0.02)),
    (Color::hex(0xe8d2ac), -0.16, vec2(-0.04, -0.06)),
];
/// The radius of the disc in the sprite `tree.node`.
const NODE_PIXELS: f32 = 15.66;

pub fn color(skill: &Skill) -> Color {
    skill.branch_index.map_or(CREAM, of_branch)
}

/// The bagel's outer radius, just past the finals.
pub fn rim(content: &Content) -> f32 {
    content.skills.iter().map(|skill| skill.at().length()).fold(0.0, f32::max) + 0.8
}

/// How large a node's sprite is drawn. Zoomed far out, nodes take up a little of the room between them.
pub fn node_scale(content: &Content, lens: &Lens, ui: &Ui<'_>) -> f32 {
    let fitted = content.tree.node_radius * EDGE_PIXELS / NODE_PIXELS;
    (lens.zoom * fitted).max(lens.zoom.min(0.5) * 0.4 + 0.3) * ui.world_rect().size.x / CANVAS.x
}

pub struct Picture<'a> {
    pub look: &'a Look<'a>,
    pub lens: &'a Lens,
    pub pulses: &'a [(SkillId, f32)],
    /// From 0 to 1: how much of the ring through the finals is drawn, and how far the bagel has baked.
    pub joined: f32,
    pub baked: f32,
}

impl Picture<'_> {
    fn at(&self, skill: SkillId) -> Vec2 {
        self.lens.project(self.look.seen.content[skill].at())
    }

    /// From 0 as it is bought to 1.
    fn settled(&self, skill: SkillId) -> f32 {
        self.pulses.iter().rfind(|pulse| pulse.0 == skill).map_or(1.0, |pulse| pulse.1 / PULSE_SECONDS)
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui<'_>, jolt: Vec2) {
        canvas.begin(CANVAS / 2.0 + jolt, 1.0);
        canvas.backdrop = SPACE;
        canvas.add(Layer::Ground, Quad::sprite(ui.sprite("scene.space"), Vec2::ZERO));
        if self.baked < 1.0 {
            self.dough(canvas);
        }
        if self.baked > 0.0 {
            let (sprite, reach) = (ui.sprite("scene.bagel"), rim(self.look.seen.content) * self.lens.pixels());
            let scale = 2.0 * reach / sprite.size.x.max(1.0) * (0.94 + 0.06 * overshoot(self.baked));
            let quad = Quad::sprite(sprite, self.lens.project(Vec2::ZERO)).scaled(Vec2::splat(scale));
            let raw = DOUGH[3].0.faded(2.0 - 2.0 * self.baked);
            canvas.add(Layer::Ground, quad.flashed(raw).faded(self.baked * 3.0));
        }
        self.lines(canvas);
        self.ring(canvas);
        for skill in self.look.seen.affordable() {
            let glow = color(&self.look.seen.content[skill]).faded(0.3 + 0.35 * pulse(ui.seconds(), 1.0));
            canvas.glow(self.at(skill), 0.62 * self.lens.pixels(), glow);
            // Pale dough would wash its colour out.
            let plate = Figure::disc(21.0 * node_scale(self.look.seen.content, self.lens, ui));
            canvas.add(Layer::Danger, Quad::figure(plate, self.at(skill), Paint::Solid, INK));
        }
        self.pulses.iter().for_each(|&(skill, age)| self.light(canvas, skill, age / PULSE_SECONDS));
    }

    fn dough(&self, canvas: &mut Canvas) {
        let (seen, pixels) = (self.look.seen, self.lens.pixels());
        let radius = |skill: SkillId| {
            let entry = &seen.content[skill];
            let of = |level: u32| {
                if level == 0 {
                    0.0
                } else {
                    0.44 + 0.03 * entry.depth as f32 + 0.2 * level as f32 / entry.max_level as f32
                }
            };
            let (before, now) = (of(seen.level(skill).saturating_sub(1)), of(seen.level(skill)));
            // It draws back from the hole as the bagel bakes.
            (before + (now - before) * overshoot(self.settled(skill))) * (1.0 - self.baked)
        };
        for (color, growth, shift) in DOUGH {
            let mut blob = |at: Vec2, radius: f32| {
                let (at, radius) = (at + shift * pixels, (radius + growth) * pixels);
                if radius > 0.0 && canvas.shows(at, radius) {
                    canvas.add(Layer::Ground, Quad::figure(Figure::disc(radius), at, Paint::Solid, color));
                }
            };
            seen.content
                .ids()
                .filter(|&skill| seen.level(skill) > 0)
                .for_each(|skill| blob(self.at(skill), radius(skill)));
            for (from, to) in seen.content.edges().filter(|&(from, to)| seen.level(from).min(seen.level(to)) > 0) {
                blob(self.at(from).midpoint(self.at(to)), 0.88 * radius(from).min(radius(to)));
            }
        }
    }

    fn lines(&self, canvas: &mut Canvas) {
        let (seen, width) = (self.look.seen, (3.0 * self.lens.zoom).max(1.0).round());
        let is_shown = |skill| seen.standing(skill) != Standing::Hidden;
        for (from, to) in seen.content.edges().filter(|&(from, to)| is_shown(from) && is_shown(to)) {
            let (branch, ends) = (color(&seen.content[to]), [self.at(from), self.at(to)]);
            let (edge, core) = match seen.standing(to) {
                _ if seen.level(to) > 0 => (COCOA, branch),
                Standing::Locked(_) => (INK, if seen.level(from) > 0 { GREY } else { GREY.mix(INK, 0.5) }),
                _ => (INK, branch.mix(INK, 0.4)),
            };
            canvas.add(Layer::Floor, Quad::line(ends[0], ends[1], width + 2.0, edge));
            canvas.add(Layer::Floor, Quad::line(ends[0], ends[1], width, core));
        }
    }

    fn ring(&self, canvas: &mut Canvas) {
        let (content, finals) = (self.look.seen.content, self.look.seen.content.finals());
        for (index, &skill) in finals.iter().enumerate() {
            let share = (self.joined * finals.len() as f32 - index as f32).min(1.0);
            if share <= 0.0 {
                break;
            }
            let (from, to) = (content[skill].at(), content[finals[(index + 1) % finals.len()]].at());
            let half_arc = (to.to_angle() - from.to_angle()).rem_euclid(TAU) * ease_out(share) / 2.0;
            let radius = from.length().midpoint(to.length()) * self.lens.pixels();
            for (width, color) in [(1.0, COCOA), (0.0, PALE_GOLD)] {
                let reach = width + (3.0 * self.lens.zoom).max(1.5);
                let arc = Figure::Round { inner: radius - reach, outer: radius + reach, half_arc };
                let quad = Quad::figure(arc, self.lens.project(Vec2::ZERO), Paint::Solid, color);
                canvas.add(Layer::Floor, quad.aimed(from.to_angle() + half_arc));
            }
            if share < 1.0 {
                canvas.glow(self.lens.project(Vec2::from_angle(2.0 * half_arc).rotate(from)), 30.0, GOLD);
            }
        }
    }

    /// Light runs out from the centre along every line that leads to `skill`.
    fn light(&self, canvas: &mut Canvas, skill: SkillId, share: f32) {
        let content = self.look.seen.content;
        let front = share * 1.6 * content[skill].depth as f32;
        let mut path = vec![skill];
        for index in 0.. {
            let Some(&to) = path.get(index) else { break };
            for &from in &content[to].parents {
                let along = front - content[from].depth as f32;
                if along > 0.0 {
                    let head = self.at(from).lerp(self.at(to), along.min(1.0));
                    canvas.add(
                        Layer::Effects,
                        Quad::line(
                            self.at(from),
                            head,
                            2.0 + 3.0 * self.lens.zoom,
                            Color::WHITE.faded(2.0 - 2.0 * share),
                        ),
                    );
                    canvas.glow(head, 0.7 * self.lens.pixels(), PALE_GOLD.faded(2.0 - along));
                }
                path.extend(Some(from).filter(|from| !path.contains(from)));
            }
        }
    }

    /// Drawn over the canvas at the screen's own resolution, so that icons stay sharp when zoomed out.
    pub fn nodes(&self, canvas: &Canvas, ui: &Ui<'_>, chosen: Option<SkillId>) {
        let (seen, world) = (self.look.seen, ui.world_rect());
        let scale = node_scale(seen.content, self.lens, ui);
        let (disc, lock) = (ui.sprite("tree.node"), ui.sprite("ui.lock"));
        for skill in shown(seen) {
            let at = ui.from_world(canvas, self.at(skill));
            if !world.contains(at) {
                continue;
            }
            let (entry, level, standing) = (&seen.content[skill], seen.level(skill), seen.standing(skill));
            let (branch, beat) = (color(entry), pulse(ui.seconds(), 1.0));
            let scale = scale * (1.0 + 0.3 * arch(self.settled(skill) * 2.0));
            let show = |sprite: Sprite, offset: Vec2, scale: f32, tint| {
                let size = sprite.size * scale;
                ui.stretch(sprite, Rect { corner: at + offset - size / 2.0, size }, tint);
            };
            if standing == Standing::Affordable {
                show(ui.sprite("tree.ring"), Vec2::ZERO, scale * (0.92 + 0.12 * beat), branch.mix(Color::WHITE, beat));
            }
            let (frame, tint, icon) = match standing {
                Standing::Maxed => (3, Color::WHITE, Color::WHITE),
                Standing::Hidden | Standing::Locked(_) => (0, Color::WHITE, GREY),
                Standing::Affordable => (4, branch, Color::WHITE),
                Standing::TooDear if level > 0 => (2, branch, Color::WHITE),
                Standing::TooDear => (1, branch, Color::hex(0xb0a8b8)),
            };
            show(disc.frame(frame), Vec2::ZERO, scale, tint);
            show(self.look.art.skill(skill), Vec2::ZERO, scale, icon);
            match standing {
                Standing::Locked(_) => show(lock, Vec2::splat(11.0 * scale), scale, Color::WHITE),
                Standing::Affordable => {
                    show(ui.sprite("tree.up"), vec2(13.0, -12.0 - 2.0 * beat) * scale, scale, Color::WHITE)
                }
                _ => {}
            }
            if level > 0 && standing != Standing::Maxed {
                pips(ui, at + vec2(0.0, 18.0 * scale), scale, level, entry.max_level);
            }
            if chosen == Some(skill) {
                ui.nine_slice(
                    ui.sprite("ui.cursor"),
                    Rect::around(at, Vec2::splat((40.0 * scale + 2.0 * beat).round())),
                );
            }
        }
    }
}

fn pips(ui: &Ui<'_>, center: Vec2, scale: f32, level: u32, most: u32) {
    let pitch = if most > 5 { 3.0 } else { 5.0 };
    let size = vec2(pitch * most as f32 + 1.0, 5.0) * scale;
    let corner = center - size / 2.0;
    ui.block(Rect { corner, size }, INK);
    for index in 0..most {
        let pip = Rect {
            corner: corner + vec2(1.0 + pitch * index as f32, 1.0) * scale,
            size: vec2(pitch - 1.0, 3.0) * scale,
        };
        ui.block(pip, if index < level { PALE_GOLD } else { GREY.mix(INK, 0.3) });
    }
}
