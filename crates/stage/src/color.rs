/// RGBA as written in art files: gamma space, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same colour, `share` as opaque.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * share.clamp(0.0, 1.0)) as u8])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share).round() as u8
        }))
    }
}

impl From<Color> for egui::Color32 {
    fn from(Color([red, green, blue, alpha]): Color) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}
