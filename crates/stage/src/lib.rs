//! What views draw and play with: sprites, light, particles, UI, input and sound.

mod assets;
mod atlas;
mod camera;
mod canvas;
mod color;
pub mod gpu;
mod input;
pub mod motion;
mod particles;
mod speaker;
pub mod ui;
mod view;

pub use assets::Assets;
pub use atlas::{Atlas, Sprite};
pub use camera::Camera;
pub use canvas::{CANVAS, Canvas, Figure, Layer, Paint, Quad};
pub use color::Color;
pub use egui::Key;
pub use input::{Binding, Button, Control, Device, Gamepads, Input, MENU_CONTROLS, PadButton, PadState, Remap, Switch};
pub use madang_synth::Cue;
pub use particles::{Dice, Particle, Particles};
pub use speaker::{Cues, Speaker};
pub use view::{Choice, Frame, News, Request, Scene, View, Wishes};
