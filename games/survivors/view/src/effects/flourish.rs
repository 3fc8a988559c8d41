//! Short animations that are a function of their age alone.

use std::f32::consts::{PI, TAU};

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out};
use madang_stage::{Canvas, Color, Dice, Figure, Layer, Paint, Quad, Sprite};
use survivors_rules::Shape;

use crate::palette::{CYAN, DANGER, HANJI, ORANGE};
use crate::world::{CHEST, figure_of};

#[derive(Clone, Copy)]
pub enum Look {
    /// A blade's sweep, which goes along with the player if it is theirs.
    Swing {
        blade: Option<Sprite>,
        direction: Vec2,
        arc: f32,
        reach: f32,
        colors: [Color; 2],
        backhand: bool,
    },
    /// A wave from the centre, with `count` things riding it.
    Pulse {
        radius: f32,
        colors: [Color; 2],
        rider: Sprite,
        count: u8,
    },
    Blast {
        radius: f32,
        color: Color,
    },
    Ripple {
        radius: f32,
        color: Color,
    },
    Burst {
        radius: f32,
        color: Color,
        taegeuk: bool,
    },
    /// A jagged line.
    Spark {
        to: Vec2,
        color: Color,
    },
    /// A sprite that lands large, stays and fades.
    Stamp(Sprite),
    /// A sprite that plays once as it arcs from here to there; `None` is to the player.
    Flight {
        sprite: Sprite,
        to: Option<Vec2>,
        height: f32,
    },
    /// A creature's last frames.
    Remains {
        sprite: Sprite,
        scale: f32,
        mirrored: bool,
    },
    /// A boss that shakes, whitens and thins away.
    Undoing(Sprite),
    /// A hazard's ground, lit as it lands.
    Impact {
        shape: Shape,
        color: Color,
    },
    Chain {
        to: Vec2,
        link: Sprite,
        hook: Sprite,
    },
    /// Which side a blow came from.
    Wound(Vec2),
    /// A shaft of light on the player.
    Column(Color),
}

pub struct Flourish {
    look: Look,
    at: Vec2,
    age: f32,
    seconds: f32,
}

impl Flourish {
    pub fn new(look: Look, at: Vec2, seconds: f32) -> Self {
        Self { look, at, age: 0.0, seconds }
    }

    /// False when it is over.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < self.seconds
    }

    pub fn draw(&self, canvas: &mut Canvas, player: Vec2, ahead: f32, opacity: f32) {
        let (at, share) = (self.at, ((self.age + ahead) / self.seconds).min(1.0));
        let (grown, left) = (ease_out(share), 1.0 - share);
        // Whole for most of its life, then gone quickly.
        let lasting = (left * 3.0).min(1.0);
        let ring =
            |radius: f32, width: f32, color: Color| Quad::figure(Figure::ring(radius, width), at, Paint::Solid, color);
        match self.look {
            Look::Swing { blade, direction, arc, reach, colors, backhand } => {
                let center = if blade.is_some() { player + CHEST } else { at };
                let (swept, hand) = (arc * ease_out(share * 1.6), if backhand { -1.0 } else { 1.0 });
                let angle = |along: f32| direction.to_angle() + hand * (along - arc / 2.0);
                let trail =
                    Figure::Round { inner: reach * 0.42, outer: reach, half_arc: (swept / 2.0).clamp(0.05, PI - 0.01) };
                let quad = Quad::figure(trail, center, Paint::Swept, colors[0].faded(0.85 * lasting * opacity));
                let edge = colors[1].mix(Color::WHITE, 0.6).faded(lasting * opacity);
                canvas.add(Layer::Effects, quad.rimmed(edge, 4.0).turned(angle(swept / 2.0)).scaled(vec2(1.0, hand)));
                if let Some(blade) = blade {
                    let pointing = Vec2::from_angle(angle(swept));
                    let held =
                        Quad::sprite(blade, center + pointing * (reach - blade.size.x / 2.0).max(blade.size.x / 2.0));
                    canvas.add(Layer::Effects, held.facing(pointing).scaled(vec2(1.0, hand)).faded(lasting * opacity));
                    canvas.glow(center + pointing * reach * 0.8, 18.0, colors[0].faded(0.3 * left * opacity));
                }
            }
            Look::Pulse { radius, colors, rider, count } => {
                let front = radius * (0.2 + 0.8 * grown);
                let wave = Quad::figure(
                    Figure::ring(front, front * 0.45),
                    at,
                    Paint::Edged,
                    colors[0].faded(0.4 * left * opacity),
                );
                canvas.add(Layer::Floor, wave);
                canvas.add(Layer::Effects, ring(front, 1.0 + 1.5 * left, colors[0].faded(lasting * opacity * 0.9)));
                canvas.add(Layer::Effects, ring(front * 0.78, 1.0, colors[1].faded(left * opacity)));
                for index in 0..count {
                    let outward = Vec2::from_angle(TAU * f32::from(index) / f32::from(count) + share * 0.6 + at.x);
                    let quad = Quad::sprite(
                        rider.frame(u32::from(index) + (self.age * 12.0) as u32),
                        at + outward * front * 0.9,
                    );
                    canvas.add(Layer::Effects, quad.unlit().mirrored(outward.x < 0.0).faded(lasting * opacity));
                }
            }
            Look::Blast { radius, color } => {
                let flare = Quad::figure(
                    Figure::disc(radius * (0.5 + 0.5 * grown)),
                    at,
                    Paint::Edged,
                    color.faded(0.55 * left * opacity),
                );
                canvas.add(Layer::Effects, flare.rimmed(color.mix(Color::WHITE, 0.4).faded(left * opacity), 1.0));
                canvas.glow(at, radius * 1.3, color.faded(0.35 * left * opacity));
            }
            Look::Ripple { radius, color } => {
                canvas.add(Layer::Floor, ring(radius * grown, 1.5, color.faded(left)).scaled(vec2(1.0, 0.55)));
            }
            Look::Burst { radius, color, taegeuk } => draw_burst(canvas, at, radius, share, color, taegeuk),
            Look::Spark { to, color } => {
                let kink = |index: i32| {
                    let sway = (Dice::of_cell(at.x as i32, index, (self.age * 30.0) as u32) % 9) as f32 - 4.0;
                    at.lerp(to, index as f32 / 4.0)
                        + (to - at).normalize_or_zero().perp() * sway * f32::from(index % 4 != 0)
                };
                for index in 0..4 {
                    canvas.add(
                        Layer::Effects,
                        Quad::line(kink(index), kink(index + 1), 3.0, color.faded(0.6 * left * opacity)),
                    );
                    canvas.add(
                        Layer::Effects,
                        Quad::line(kink(index), kink(index + 1), 1.0, HANJI.faded(lasting * opacity)),
                    );
                }
            }
            Look::Stamp(sprite) => {
                let quad = Quad::sprite(sprite, at).scaled(Vec2::splat(1.0 + 0.3 * (1.0 - ease_out(share * 5.0))));
                canvas.add(if share < 0.4 { Layer::Effects } else { Layer::Floor }, quad.faded(lasting * opacity));
            }
            Look::Flight { sprite, to, height } => {
                let (to, flown) = (to.unwrap_or(player), (share * 1.5).min(1.0));
                let spot = at.lerp(to, flown) - Vec2::Y * arch(flown) * height;
                let quad = Quad::sprite(sprite.through(share * 1.2), spot).mirrored(to.x < at.x);
                canvas.add(Layer::Effects, quad.unlit().faded(lasting));
                canvas.light(spot, 50.0, Color::WHITE);
            }
            Look::Remains { sprite, scale, mirrored } => {
                let quad = Quad::sprite(sprite.through(share * 1.7), at).scaled(Vec2::splat(scale)).mirrored(mirrored);
                canvas.add(Layer::Floor, quad.faded(lasting));
            }
            Look::Undoing(sprite) => {
                let shudder = Vec2::X * (self.age * 60.0).sin() * 2.0;
                let thinning = ((share - 0.6) / 0.4).max(0.0);
                let quad = Quad::sprite(sprite, at + shudder).unlit().flashed(HANJI.faded(share * 1.4));
                canvas.add(Layer::Effects, quad.scaled(vec2(1.0 - thinning, 1.0 + thinning)).faded(lasting));
                canvas.glow(at - Vec2::Y * 40.0, 90.0, HANJI.faded(0.4 * arch(share)));
            }
            Look::Impact { shape, color } => {
                let paint = if matches!(shape, Shape::Circle { .. }) { Paint::Edged } else { Paint::Solid };
                let quad = figure_of(shape, paint, color.mix(Color::WHITE, left - 0.4).faded(0.75 * left));
                canvas.add(Layer::Danger, quad.rimmed(Color::WHITE.faded(left), 1.0));
            }
            Look::Chain { to, link, hook } => {
                let (direction, length) = ((to - at).normalize_or(Vec2::X), at.distance(to) * (left * 1.6).min(1.0));
                for index in 0..(length / link.size.x.max(1.0)) as u32 {
                    let spot = at + direction * (length - (index as f32 + 1.0) * link.size.x);
                    canvas.add(Layer::Danger, Quad::sprite(link, spot).facing(direction).unlit());
                }
                canvas.add(Layer::Danger, Quad::sprite(hook, at + direction * length).facing(direction).unlit());
            }
            Look::Wound(from) => {
                let gash = Figure::Round { inner: 21.0, outer: 25.0 + 3.0 * left, half_arc: 0.55 };
                canvas.add(
                    Layer::Danger,
                    Quad::figure(gash, player + CHEST, Paint::Solid, DANGER.faded(lasting)).facing(from),
                );
            }
            Look::Column(color) => {
                for (width, strength) in [(22.0, 0.2), (12.0, 0.3), (4.0, 0.6)] {
                    let size = vec2(width * left, 150.0 * grown);
                    canvas.add(
                        Layer::Effects,
                        Quad::rectangle(player + vec2(-size.x / 2.0, 6.0 - size.y), size, color.faded(strength)),
                    );
                }
                canvas.glow(player, 46.0, color.faded(0.4 * left));
            }
        }
    }
}

fn draw_burst(canvas: &mut Canvas, at: Vec2, radius: f32, share: f32, color: Color, taegeuk: bool) {
    const RAYS: u8 = 16;
    let (front, left) = (radius * ease_out(share * 1.5), 1.0 - share);
    let wave = Quad::figure(Figure::ring(front, front * 0.6), at, Paint::Edged, color.faded(0.7 * left));
    canvas.add(Layer::Effects, wave);
    canvas.add(
        Layer::Effects,
        Quad::figure(Figure::ring(front, 1.0 + 5.0 * left), at, Paint::Solid, HANJI.faded(left * 2.0)),
    );
    for ray in (0..RAYS).map(|index| Vec2::from_angle(TAU * f32::from(index) / f32::from(RAYS))) {
        canvas.add(
            Layer::Effects,
            Quad::line(at + ray * front * (1.0 - 0.5 * left), at + ray * front * 0.95, 2.0, HANJI.faded(left)),
        );
    }
    // The two halves of the taegeuk wheel outward, broadly in a Taegeuk burst.
    for (half, side) in [(0.0, ORANGE), (PI, CYAN)] {
        let outer = front * 0.8;
        let arm = Figure::Round { inner: outer * if taegeuk { 0.35 } else { 0.8 }, outer, half_arc: PI / 2.0 };
        canvas.add(
            Layer::Effects,
            Quad::figure(arm, at, Paint::Swept, side.faded(left * 1.2)).turned(half + share * 5.0),
        );
    }
    canvas.light(at, radius * 1.6 * (left * 3.0).min(1.0), Color::WHITE);
}
