use madang_core::{Vec2, vec2};

/// A place in UI pixels. Layout is done by cutting strips off one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Vec2,
    pub size: Vec2,
}

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { corner: vec2(x, y), size: vec2(width, height) }
}

impl Rect {
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { corner: (center - size / 2.0).floor(), size }
    }

    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// The bottom right corner.
    pub fn end(self) -> Vec2 {
        self.corner + self.size
    }

    pub fn centered(self, size: Vec2) -> Self {
        Self::around(self.center(), size)
    }

    pub fn inset(self, margin: f32) -> Self {
        self.padded(margin, margin)
    }

    pub fn padded(self, x: f32, y: f32) -> Self {
        Self { corner: self.corner + vec2(x, y), size: self.size - 2.0 * vec2(x, y) }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { corner: self.corner + vec2(x, y).round(), ..self }
    }

    pub fn contains(self, at: Vec2) -> bool {
        at.cmpge(self.corner).all() && at.cmplt(self.end()).all()
    }

    /// The area that the two share.
    pub fn overlap(self, other: Self) -> f32 {
        (self.end().min(other.end()) - self.corner.max(other.corner)).max(Vec2::ZERO).element_product()
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { size: self.size.with_y(height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { size: self.size.with_x(width), ..*self };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        rect(self.corner.x, self.end().y, self.size.x, height)
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        rect(self.end().x, self.corner.y, width, self.size.y)
    }

    /// `count` equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let width = ((self.size.x + gap) / count as f32).floor() - gap;
        let left = self.corner.x + ((self.size.x + gap - count as f32 * (width + gap)) / 2.0).floor();
        (0..count).map(move |index| rect(left + index as f32 * (width + gap), self.corner.y, width, self.size.y))
    }

    /// Cells of one size in reading order, without end.
    pub fn grid(self, cell: Vec2, gap: f32) -> impl Iterator<Item = Self> {
        let across = (((self.size.x + gap) / (cell.x + gap)) as usize).max(1);
        (0..).map(move |index: usize| Self {
            corner: self.corner + vec2((index % across) as f32, (index / across) as f32) * (cell + gap),
            size: cell,
        })
    }
}
