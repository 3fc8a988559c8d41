//! Five draws a frame: the maps of lights, glows and rings, the canvas, and the canvas onto the window.

use std::ops::Range;
use std::sync::Arc;

use egui_wgpu::wgpu::util::{DeviceExt, TextureDataOrder};
use egui_wgpu::wgpu::{self, BindingResource, BlendComponent, BlendFactor, BlendOperation, BlendState, TextureUsages};

use crate::atlas::Pixels;
use crate::canvas::{CANVAS, Packed, WIDEST_ZOOM};
use crate::{Color, Quad};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Room for the widest zoom, and a texel around it for the blend at its edge.
const EXTENT: [u32; 2] = [(CANVAS.x * WIDEST_ZOOM) as u32 + 4, (CANVAS.y * WIDEST_ZOOM) as u32 + 4];

/// A texture, and the pipeline that fills it.
struct Pass {
    target: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
}

pub struct Renderer {
    view: wgpu::Buffer,
    quads: wgpu::Buffer,
    light: (Pass, wgpu::BindGroup),
    glow: (Pass, wgpu::BindGroup),
    ring: (Pass, wgpu::BindGroup),
    canvas: Pass,
    /// The atlas now on the GPU.
    atlas: Option<(Arc<Pixels>, wgpu::BindGroup)>,
    present: (wgpu::RenderPipeline, wgpu::BindGroup),
}

impl Renderer {
    pub fn new(device: &wgpu::Device, window_format: wgpu::TextureFormat) -> Self {
        let view = buffer(device, size_of::<[f32; 16]>(), wgpu::BufferUsages::UNIFORM);
        let world = compile(device, include_str!("world.wgsl"));
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint32
            ],
        };
        let pass = |entry, blend| Pass {
            target: device
                .create_texture(&texture(EXTENT, TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING))
                .create_view(&Default::default()),
            pipeline: pipeline(device, &world, entry, &[Some(instances.clone())], FORMAT, Some(blend)),
        };
        let brightest = BlendComponent {
            src_factor: BlendFactor::One,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Max,
        };
        let lamps = |entry, operation| {
            let pass = pass(entry, BlendState { color: BlendComponent { operation, ..brightest }, alpha: brightest });
            let bindings = bind(device, &pass.pipeline, [view.as_entire_binding()]);
            (pass, bindings)
        };
        let canvas = pass("picture", BlendState::PREMULTIPLIED_ALPHA_BLENDING);

        let shader = compile(device, include_str!("present.wgsl"));
        let present = pipeline(device, &shader, "picture", &[], window_format, None);
        let linear = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let shown = [
            view.as_entire_binding(),
            BindingResource::TextureView(&canvas.target),
            BindingResource::Sampler(&sampler),
        ];
        let bindings = bind(device, &present, shown);
        Self {
            quads: buffer(device, 4096 * size_of::<Quad>(), wgpu::BufferUsages::VERTEX),
            light: lamps("light", BlendOperation::Max),
            glow: lamps("lamp", BlendOperation::Max),
            ring: lamps("ring", BlendOperation::Add),
            canvas,
            atlas: None,
            present: (present, bindings),
            view,
        }
    }

    pub fn draw(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        canvas: &Packed,
        atlas: &Arc<Pixels>,
    ) {
        let bindings = match &self.atlas {
            Some((held, bindings)) if Arc::ptr_eq(held, atlas) => bindings.clone(),
            _ => self.upload(device, queue, atlas),
        };
        let bytes: &[u8] = bytemuck::cast_slice(&canvas.quads);
        if bytes.len() as u64 > self.quads.size() {
            self.quads = buffer(device, bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.quads, 0, bytes);
        let first_texel = canvas.corner.floor() - 1.0;
        let [darkest, brightest] = canvas.range.map(|color| color.0.map(|channel| f32::from(channel) / 255.0));
        let view = [
            first_texel.into(),
            EXTENT.map(|side| side as f32),
            (canvas.corner - first_texel).into(),
            canvas.size.into(),
            [darkest[0], darkest[1]],
            [darkest[2], f32::from(canvas.ambient.0[3]) / 255.0],
            [brightest[0], brightest[1]],
            [brightest[2], canvas.ring_overlap],
        ];
        queue.write_buffer(&self.view, 0, bytemuck::cast_slice(&view));

        let mut run = |pass: &Pass, bindings: &wgpu::BindGroup, clear: Color, quads: Range<u32>| {
            let mut running = begin_pass(encoder, &pass.target, clear);
            if quads.is_empty() {
                return;
            }
            running.set_scissor_rect(0, 0, canvas.size.x as u32 + 4, canvas.size.y as u32 + 4);
            running.set_pipeline(&pass.pipeline);
            running.set_bind_group(0, bindings, &[]);
            // WebGL2 has no first instance, so the buffer is sliced instead.
            running.set_vertex_buffer(0, self.quads.slice(u64::from(quads.start) * size_of::<Quad>() as u64..));
            running.draw(0..4, 0..quads.len() as u32);
        };
        let lamps = canvas.lights + canvas.glows;
        run(&self.light.0, &self.light.1, canvas.ambient, 0..canvas.lights);
        run(&self.glow.0, &self.glow.1, Color::CLEAR, canvas.lights..lamps);
        run(&self.ring.0, &self.ring.1, Color::CLEAR, lamps..lamps + canvas.rings);
        run(&self.canvas, &bindings, canvas.backdrop, lamps + canvas.rings..canvas.quads.len() as u32);
    }

    fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, atlas: &Arc<Pixels>) -> wgpu::BindGroup {
        let descriptor = texture(atlas.size.map(|side| side as u32), TextureUsages::TEXTURE_BINDING);
        let uploaded =
            device.create_texture_with_data(queue, &descriptor, TextureDataOrder::default(), atlas.rgba.as_flattened());
        let resources = [
            self.view.as_entire_binding(),
            BindingResource::TextureView(&uploaded.create_view(&Default::default())),
            BindingResource::TextureView(&self.light.0.target),
            BindingResource::TextureView(&self.glow.0.target),
            BindingResource::TextureView(&self.ring.0.target),
        ];
        let bindings = bind(device, &self.canvas.pipeline, resources);
        self.atlas = Some((atlas.clone(), bindings.clone()));
        bindings
    }

    pub fn present(&self, pass: &mut wgpu::RenderPass<'static>) {
        pass.set_pipeline(&self.present.0);
        pass.set_bind_group(0, &self.present.1, &[]);
        pass.draw(0..4, 0..1);
    }
}

pub fn texture([width, height]: [u32; 2], usage: TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage,
        view_formats: &[],
    }
}

pub fn buffer(device: &wgpu::Device, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
}

pub fn begin_pass(
    encoder: &mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: Color,
) -> wgpu::RenderPass<'static> {
    let [r, g, b, a] = clear.0.map(|channel| f64::from(channel) / 255.0);
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }), store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() }).forget_lifetime()
}

fn bind<const N: usize>(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    resources: [BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        resources.into_iter().zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource }).collect();
    let layout = pipeline.get_bind_group_layout(0);
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries })
}

fn pipeline(
    device: &wgpu::Device,
    module: &wgpu::ShaderModule,
    fragment: &str,
    buffers: &[Option<wgpu::VertexBufferLayout<'_>>],
    format: wgpu::TextureFormat,
    blend: Option<BlendState>,
) -> wgpu::RenderPipeline {
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("place"),
            compilation_options: Default::default(),
            buffers,
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
        }),
        multiview_mask: None,
        cache: None,
    })
}

fn compile(device: &wgpu::Device, shader: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl([include_str!("view.wgsl"), shader].concat().into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}
