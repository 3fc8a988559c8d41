use madang_core::Vec2;

/// Whether two segments pass through each other.
pub fn crosses([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let parts =
        |from: Vec2, to: Vec2, p: Vec2, q: Vec2| (to - from).perp_dot(p - from) * (to - from).perp_dot(q - from) < 0.0;
    parts(a, b, c, d) && parts(c, d, a, b)
}

/// From a point to the nearest point of a segment.
pub fn distance_to_line(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    point.distance(from + (to - from) * along.clamp(0.0, 1.0))
}
