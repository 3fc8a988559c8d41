// The start of both shaders.

struct View {
    // The world position of the target's first texel, and the target's size.
    corner: vec2f,
    extent: vec2f,
    // The part of the target that the window shows.
    shown_corner: vec2f,
    shown_size: vec2f,
    darkest: vec3f,
    // The ambient light's opacity.
    kept_color: f32,
    brightest: vec3f,
    ring_overlap: f32,
}

@group(0) @binding(0) var<uniform> view: View;
