//! The picture's way to a window or a file. Both go through egui and the same renderer.

mod offscreen;
mod renderer;

use std::sync::Arc;

use egui_wgpu::{CallbackResources, CallbackTrait, ScreenDescriptor, wgpu};

pub use offscreen::{Offscreen, Picture};
use renderer::Renderer;

use crate::atlas::Pixels;
use crate::canvas::Packed;
use crate::{Atlas, Canvas};

/// What a browser's WebGL2 offers, so that nothing works on the desktop alone.
pub fn device_descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    wgpu::DeviceDescriptor { label: Some("madang"), required_limits, ..Default::default() }
}

/// Readies an egui renderer to draw canvases.
pub fn install(renderer: &mut egui_wgpu::Renderer, device: &wgpu::Device, format: wgpu::TextureFormat) {
    renderer.callback_resources.insert(Renderer::new(device, format));
}

/// A shape that shows `canvas` in `rect`.
pub(crate) fn shape(canvas: &Canvas, atlas: &Atlas, rect: egui::Rect) -> egui::Shape {
    egui_wgpu::Callback::new_paint_callback(rect, World { canvas: canvas.pack(), atlas: atlas.pixels.clone() }).into()
}

struct World {
    canvas: Packed,
    atlas: Arc<Pixels>,
}

impl CallbackTrait for World {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        _: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if let Some(renderer) = resources.get_mut::<Renderer>() {
            renderer.draw(device, queue, encoder, &self.canvas, &self.atlas);
        }
        Vec::new()
    }

    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        if let Some(renderer) = resources.get::<Renderer>() {
            renderer.present(pass);
        }
    }
}
