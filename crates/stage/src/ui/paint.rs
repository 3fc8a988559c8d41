use madang_core::{Vec2, vec2};

use super::{Rect, Ui};
use crate::{Color, Sprite};

impl Ui<'_> {
    pub fn block(&self, place: Rect, color: Color) {
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(self.points(place), color.into());
        self.painter.add(mesh);
    }

    /// A blend between the corners' colours: top left, top right, bottom left, bottom right.
    pub fn gradient(&self, place: Rect, colors: [Color; 4]) {
        let (points, mut mesh) = (self.points(place), egui::Mesh::default());
        let corners = [points.left_top(), points.right_top(), points.left_bottom(), points.right_bottom()];
        corners.into_iter().zip(colors).for_each(|(corner, color)| mesh.colored_vertex(corner, color.into()));
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(1, 2, 3);
        self.painter.add(mesh);
    }

    /// Whatever is drawn from now on is only this opaque.
    pub fn set_opacity(&mut self, share: f32) {
        self.painter.set_opacity(share.clamp(0.0, 1.0));
    }

    /// A frame one pixel thick, inside `place`.
    pub fn border(&self, mut place: Rect, color: Color) {
        for side in [place.cut_top(1.0), place.cut_bottom(1.0), place.cut_left(1.0), place.cut_right(1.0)] {
            self.block(side, color);
        }
    }

    /// Dims everything drawn so far.
    pub fn veil(&self, share: f32) {
        self.block(self.screen.inset(-1.0), self.theme.ink.faded(share));
    }

    /// A sprite with its origin at `at`.
    pub fn image(&self, sprite: Sprite, at: Vec2) {
        self.image_scaled(sprite, at, 1.0, Color::WHITE);
    }

    pub fn image_scaled(&self, sprite: Sprite, at: Vec2, scale: f32, tint: Color) {
        self.stretch(sprite, Rect { corner: (at - sprite.origin * scale).floor(), size: sprite.size * scale }, tint);
    }

    pub fn image_turned(&self, sprite: Sprite, at: Vec2, angle: f32) {
        let mut mesh = egui::Mesh::with_texture(self.texture);
        self.add_sprite(
            &mut mesh,
            sprite,
            Rect { corner: at.floor() - sprite.origin, size: sprite.size },
            Color::WHITE,
        );
        mesh.rotate(egui::emath::Rot2::from_angle(angle), self.points(Rect::around(at, Vec2::ZERO)).min);
        self.painter.add(mesh);
    }

    pub fn stretch(&self, sprite: Sprite, place: Rect, tint: Color) {
        let mut mesh = egui::Mesh::with_texture(self.texture);
        self.add_sprite(&mut mesh, sprite, place, tint);
        self.painter.add(mesh);
    }

    /// Stretches the middle third of a sprite each way, and keeps its corners.
    pub fn nine_slice(&self, sprite: Sprite, place: Rect) {
        let corner = (sprite.size / 3.0).floor();
        let shown = corner.min((place.size / 2.0).floor());
        let from = [Vec2::ZERO, shown, corner, sprite.size - corner, sprite.size - shown, sprite.size];
        let to = [Vec2::ZERO, shown, place.size - shown, place.size];
        let mut mesh = egui::Mesh::with_texture(self.texture);
        for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
            let cell = |edges: &[Vec2], x: usize, y: usize| {
                let corner = vec2(edges[x].x, edges[y].y);
                (corner, vec2(edges[x + 1].x, edges[y + 1].y) - corner)
            };
            let ((texel, texels), (offset, size)) = (cell(&from, column * 2, row * 2), cell(&to, column, row));
            self.add_sprite(
                &mut mesh,
                sprite.part(texel, texels),
                Rect { corner: place.corner + offset, size },
                Color::WHITE,
            );
        }
        self.painter.add(mesh);
    }

    fn add_sprite(&self, mesh: &mut egui::Mesh, sprite: Sprite, place: Rect, tint: Color) {
        let [width, height] = self.assets.atlas.pixels.size;
        let share = |texel: Vec2| egui::pos2(texel.x / width as f32, texel.y / height as f32);
        // Drawn in a hair, so that no pixel centre falls on the frame's very edge.
        let texels = egui::Rect::from_min_max(share(sprite.texel() + 0.01), share(sprite.texel() + sprite.size - 0.01));
        mesh.add_rect_with_uv(self.points(place), texels, tint.into());
    }
}
