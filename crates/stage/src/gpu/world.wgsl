// Draws `Quad`s (canvas.rs) at one texel a canvas pixel. Colours leave premultiplied, in gamma space.

@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var light_map: texture_2d<f32>;
@group(0) @binding(3) var glow_map: texture_2d<f32>;
@group(0) @binding(4) var ring_map: texture_2d<f32>;

const SPRITE = 0u;
const ROUND = 1u;
const GLOW_MAP = 3u;
const HATCHED = 1u;
const SOFT = 2u;
const EDGED = 3u;
const SWEPT = 4u;
const LIT = 32u;
const PARTED = 64u;
const REVEALED = 128u;
const TAU = 6.2831853;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat, either) bounds: vec4f,
    @location(2) @interpolate(flat, either) data: vec4f,
    @location(3) @interpolate(flat, either) color: vec4f,
    @location(4) @interpolate(flat, either) accent: vec4f,
    @location(5) @interpolate(flat, either) mode: u32,
}

@vertex
fn place(
    @builtin(vertex_index) index: u32,
    @location(0) at: vec2f,
    @location(1) bounds: vec4f,
    @location(2) transform: vec4f,
    @location(3) data: vec4f,
    @location(4) color: vec4f,
    @location(5) accent: vec4f,
    @location(6) mode: u32,
) -> Fragment {
    let local = mix(bounds.xy, bounds.zw, vec2f(f32(index & 1u), f32(index >> 1u)));
    let scaled = local * transform.zw;
    let turned = scaled.x * transform.xy + scaled.y * vec2f(-transform.y, transform.x);
    let share = (at - view.corner + turned) / view.extent;
    return Fragment(vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), local, bounds, data, color, accent, mode);
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn strongest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

fn falloff(distance: f32) -> f32 {
    return 1.0 - smoothstep(0.0, 1.0, distance);
}

// Rounds a share to `steps` levels through a 2×2 ordered dither that is fixed to the world.
fn dithered(share: f32, steps: f32, world: vec2i) -> f32 {
    let cell = world & vec2i(1);
    return floor(share * steps + (f32((cell.x ^ cell.y) * 2 + cell.y) + 0.5) / 4.0) / steps;
}

fn sprite(in: Fragment) -> vec4f {
    let inside = clamp(in.local - in.bounds.xy, vec2f(0.0), in.bounds.zw - in.bounds.xy - 0.5);
    var texel = textureLoad(atlas, vec2i(in.data.xy + inside), 0);
    // An alpha of 254 marks a pixel that glows.
    if abs(texel.a * 255.0 - 254.0) < 0.5 {
        texel.a = 1.0;
    } else if (in.mode & LIT) != 0u {
        let light = textureLoad(light_map, vec2i(in.position.xy), 0);
        let grey = vec3f(dot(texel.rgb, vec3f(0.3, 0.59, 0.11)));
        texel = vec4f(mix(grey, texel.rgb, light.a) * light.rgb, texel.a);
    }
    return premultiplied(vec4f(mix(texel.rgb * in.color.rgb, in.accent.rgb, in.accent.a), texel.a * in.color.a));
}

fn figure(in: Fragment) -> vec4f {
    let half = (in.bounds.zw - in.bounds.xy) * 0.5;
    let point = in.local - in.bounds.xy - half;
    // Pixels inside the edge; 0 to 1 outward; 0 to 1 as a warning fills; -1 to 1 around an arc.
    var depth: f32;
    var outward: f32;
    var filled: f32;
    var around = 0.0;
    if (in.mode & 3u) == ROUND {
        let radius = length(point);
        depth = half.x - radius;
        if in.data.x > 0.0 {
            depth = min(depth, radius - in.data.x);
        }
        if in.data.y < 3.14 {
            let aim = f32(in.mode >> 16u) / 65536.0;
            let angle = (fract(atan2(point.y, point.x) / TAU - aim + 0.5) - 0.5) * TAU;
            depth = min(depth, radius * sin(clamp(in.data.y - abs(angle), -1.57, 1.57)));
            around = angle / in.data.y;
        }
        outward = (radius - in.data.x) / (half.x - in.data.x);
        filled = outward;
    } else {
        let gap = half - abs(point);
        depth = min(gap.x, gap.y) + 0.001;
        outward = smoothstep(0.62, 1.42, length(point / half));
        filled = point.x / half.x * 0.5 + 0.5;
    }
    if depth < 0.0 {
        return vec4f(0.0);
    }

    let world = vec2i(floor(in.position.xy + view.corner));
    let paint = (in.mode >> 2u) & 7u;
    var color = in.color;
    if paint == SWEPT {
        let lead = around * 0.5 + 0.5;
        color = select(color, in.accent, (1.0 - outward) * (half.x - in.data.x) < in.data.w * lead);
        color.a *= dithered(lead, 4.0, world) * step(1.0 - outward, lead);
    } else if depth < in.data.w {
        color = in.accent;
    } else if paint == HATCHED {
        let stripe = ((world.x + world.y) & 7) < 2;
        color.a *= select(0.1, 0.7, stripe) + select(0.0, 0.25, filled < in.data.z);
    } else if paint == SOFT {
        color.a *= falloff(outward);
    } else if paint == EDGED {
        color.a *= dithered(outward * outward, 6.0, world);
    }
    return premultiplied(color);
}

// How much of a quad the lights leave, or bring out.
fn presence(in: Fragment) -> f32 {
    if (in.mode & (PARTED | REVEALED)) == 0u {
        return 1.0;
    }
    let reach = smoothstep(min(view.kept_color, 0.89), 0.9, textureLoad(light_map, vec2i(in.position.xy), 0).a);
    return select(reach, 1.0 - reach, (in.mode & PARTED) != 0u);
}

@fragment
fn picture(in: Fragment) -> @location(0) vec4f {
    let kind = in.mode & 3u;
    if kind == SPRITE {
        return sprite(in) * presence(in);
    }
    if kind == GLOW_MAP {
        let rings = textureLoad(ring_map, vec2i(in.position.xy), 0);
        let clamped = rings.rgb * min(1.0, (rings.a + view.ring_overlap) / max(strongest(rings.rgb), 0.001));
        let halo = textureLoad(glow_map, vec2i(in.position.xy), 0).rgb;
        let glow = halo + clamped * (1.0 - halo);
        // Part of what lies beneath is kept back, so that a bright glow on a bright thing stays coloured.
        return vec4f(glow, strongest(glow) * 0.5);
    }
    return figure(in) * presence(in);
}

// Lights and glows, which are blended by their maximum.
@fragment
fn lamp(in: Fragment) -> @location(0) vec4f {
    return premultiplied(vec4f(in.color.rgb, in.color.a * falloff(length(in.local) / in.bounds.z)));
}

// A light's middle is flat, since only what is brighter than the ambient light shows.
@fragment
fn light(in: Fragment) -> @location(0) vec4f {
    let distance = length(in.local) / in.bounds.z;
    return vec4f(in.color.rgb, 1.0) * in.color.a * (1.0 - distance * distance * distance);
}

// Rings add their colours, while the alpha keeps the brightest of them for the clamp.
@fragment
fn ring(in: Fragment) -> @location(0) vec4f {
    let outward = (length(in.local) - in.data.x) / (in.bounds.z - in.data.x);
    let color = in.color.rgb * in.color.a * select(0.0, outward * outward, outward > 0.0 && outward <= 1.0);
    return vec4f(color, strongest(color));
}
