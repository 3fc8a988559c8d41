use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use madang_core::sprites::{Drawing, GLOW_ALPHA};
use madang_core::{Problems, Vec2, vec2};

/// The side that every WebGL2 device allows.
const SIDE: usize = 2048;
/// Keeps a turned or scaled frame from showing its neighbour.
const GAP: usize = 1;

/// Where a sprite's frames lie in the atlas, and which of them to show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sprite {
    corner: Vec2,
    pub size: Vec2,
    pub origin: Vec2,
    pub frames: u16,
    /// Some of its pixels glow.
    pub glows: bool,
    columns: u16,
    frame: u16,
    frame_seconds: f32,
}

impl Sprite {
    /// Frame `index`, counted round and round.
    pub fn frame(self, index: u32) -> Self {
        Self { frame: (index % u32::from(self.frames.max(1))) as u16, ..self }
    }

    /// The frame that a loop shows at this time.
    pub fn looped(self, seconds: f32) -> Self {
        self.frame((seconds / self.frame_seconds) as u32)
    }

    /// The frame of a single showing that is `share` of the way through.
    pub fn through(self, share: f32) -> Self {
        self.frame(((share * f32::from(self.frames)) as u32).min(u32::from(self.frames.max(1)) - 1))
    }

    /// Frame `index` as a sprite that has no other.
    pub fn still(self, index: u32) -> Self {
        Self { origin: self.origin, ..self.frame(index).part(Vec2::ZERO, self.size) }
    }

    pub fn centered(self) -> Self {
        Self { origin: (self.size / 2.0).floor(), ..self }
    }

    /// A part of the current frame, with its origin at its corner.
    pub fn part(self, corner: Vec2, size: Vec2) -> Self {
        Self { corner: self.texel() + corner, size, origin: Vec2::ZERO, frames: 1, frame: 0, ..self }
    }

    /// The current frame's top left corner in the atlas.
    pub(crate) fn texel(self) -> Vec2 {
        let columns = self.columns.max(1);
        self.corner + vec2((self.frame % columns).into(), (self.frame / columns).into()) * (self.size + GAP as f32)
    }
}

#[derive(Debug)]
pub struct Pixels {
    pub size: [usize; 2],
    /// RGBA, not premultiplied.
    pub rgba: Vec<[u8; 4]>,
}

/// All of a game's sprites in one picture, so that a frame takes few draws.
#[derive(Debug)]
pub struct Atlas {
    pub(crate) pixels: Arc<Pixels>,
    sprites: HashMap<String, Sprite>,
    missing: RefCell<BTreeSet<String>>,
}

impl Atlas {
    pub fn pack(drawings: &BTreeMap<String, Drawing>) -> Result<Self, Problems> {
        let columns = |drawing: &Drawing| drawing.frames.len().min(SIDE / (drawing.size[0] + GAP));
        let block = |drawing: &Drawing| {
            let rows = drawing.frames.len().div_ceil(columns(drawing));
            [columns(drawing) * (drawing.size[0] + GAP), rows * (drawing.size[1] + GAP)]
        };
        let mut tallest_first: Vec<_> = drawings.iter().collect();
        tallest_first.sort_by_key(|(_, drawing)| std::cmp::Reverse(block(drawing)[1]));

        let mut rgba = Vec::new();
        let mut sprites = HashMap::new();
        let (mut x, mut shelf, mut height) = (0, 0, 1);
        for (name, drawing) in tallest_first {
            let [block_width, block_height] = block(drawing);
            if x + block_width > SIDE {
                (x, shelf) = (0, height);
            }
            height = height.max(shelf + block_height);
            if height > SIDE {
                let cause = format!("`{name}` does not fit: all sprites together must fit {SIDE}×{SIDE} pixels");
                return Err(Problems::one(drawing.place.clone(), cause));
            }
            rgba.resize(SIDE * height, [0; 4]);
            let size = vec2(drawing.size[0] as f32, drawing.size[1] as f32);
            let sprite = Sprite {
                corner: vec2(x as f32, shelf as f32),
                size,
                origin: drawing.origin.map_or((size / 2.0).floor(), |[x, y]| vec2(x.into(), y.into())),
                frames: drawing.frames.len().min(u16::MAX.into()) as u16,
                glows: drawing.frames.iter().flatten().any(|pixel| pixel[3] == GLOW_ALPHA),
                columns: columns(drawing) as u16,
                frame: 0,
                frame_seconds: f32::from(drawing.frame_ms) / 1000.0,
            };
            for (frame, index) in drawing.frames.iter().zip(0..) {
                let corner = sprite.frame(index).texel();
                for (row, y) in frame.chunks(drawing.size[0]).zip(corner.y as usize..) {
                    rgba[y * SIDE + corner.x as usize..][..row.len()].copy_from_slice(row);
                }
            }
            sprites.insert(name.clone(), sprite);
            x += block_width;
        }
        rgba.resize(SIDE * height, [0; 4]);
        Ok(Self { pixels: Arc::new(Pixels { size: [SIDE, height], rgba }), sprites, missing: RefCell::default() })
    }

    pub fn find(&self, name: &str) -> Option<Sprite> {
        self.sprites.get(name).copied()
    }

    /// A sprite that is missing draws nothing, and is kept in `missing`.
    pub fn get(&self, name: &str) -> Sprite {
        self.find(name).unwrap_or_else(|| {
            self.missing.borrow_mut().insert(name.to_owned());
            Sprite::default()
        })
    }

    /// The names asked for in vain so far.
    pub fn missing(&self) -> Vec<String> {
        self.missing.borrow().iter().cloned().collect()
    }
}
