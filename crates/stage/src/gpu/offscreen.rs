//! Draws egui's output with no display.

use std::error::Error;

use egui_wgpu::wgpu::{self, TextureUsages};

use super::renderer::{FORMAT, begin_pass, buffer, texture};
use crate::Color;

#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: [u32; 2],
    pub rgba: Vec<[u8; 4]>,
}

impl Picture {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        let rgb: Vec<u8> = self.rgba.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        encoder.write_header()?.write_image_data(&rgb)?;
        Ok(bytes)
    }
}

pub struct Offscreen {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: egui_wgpu::Renderer,
}

impl Offscreen {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .map_err(|_| "no graphics driver was found; a software one will do (Debian: mesa-vulkan-drivers)")?;
        let (device, queue) = pollster::block_on(adapter.request_device(&super::device_descriptor(&adapter)))?;
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        let mut renderer = egui_wgpu::Renderer::new(&device, FORMAT, options);
        super::install(&mut renderer, &device, FORMAT);
        Ok(Self { device, queue, renderer })
    }

    /// `textures` holds every change since the last call, and is emptied.
    pub fn draw(
        &mut self,
        textures: &mut egui::TexturesDelta,
        primitives: &[egui::ClippedPrimitive],
        size: [u32; 2],
    ) -> Result<Picture, Box<dyn Error>> {
        let Self { device, queue, renderer } = self;
        for (id, changes) in textures.set.drain() {
            changes.iter().for_each(|change| renderer.update_texture(device, queue, id, change));
        }
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels: size, pixels_per_point: 1.0 };
        let mut encoder = device.create_command_encoder(&Default::default());
        let prepared = renderer.update_buffers(device, queue, &mut encoder, primitives, &screen);
        let target = device.create_texture(&texture(size, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC));
        let view = target.create_view(&Default::default());
        renderer.render(&mut begin_pass(&mut encoder, &view, Color::hex(0)), primitives, &screen);

        let row = (size[0] * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let copy = buffer(device, (row * size[1]) as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &copy, layout },
            target.size(),
        );
        queue.submit(prepared.into_iter().chain([encoder.finish()]));
        textures.free.drain().for_each(|id| renderer.free_texture(&id));

        // A failed mapping shows in `get_mapped_range`.
        copy.slice(..).map_async(wgpu::MapMode::Read, drop);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        let bytes = copy.slice(..).get_mapped_range()?;
        let rows = bytes.chunks(row as usize).map(|row| &row.as_chunks::<4>().0[..size[0] as usize]);
        Ok(Picture { size, rgba: rows.flatten().copied().collect() })
    }
}
