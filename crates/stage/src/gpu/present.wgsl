// Enlarges the canvas onto the window: exact at whole scales, and sharp-bilinear at any other.

@group(0) @binding(1) var canvas: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Fragment {
    let share = vec2f(f32(index & 1u), f32(index >> 1u));
    return Fragment(vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), view.shown_corner + share * view.shown_size);
}

@fragment
fn picture(in: Fragment) -> @location(0) vec4f {
    // Only the one window pixel that straddles two texels is blended.
    let seam = floor(in.texel + 0.5);
    let texel = seam + clamp((in.texel - seam) / fwidth(in.texel), vec2f(-0.5), vec2f(0.5));
    let color = textureSampleLevel(canvas, bilinear, texel / view.extent, 0.0).rgb;
    return vec4f(clamp(color, view.darkest, view.brightest), 1.0);
}
