//! This game's own keys and buttons.

use madang_stage::ui::Ui;
use madang_stage::{Binding, Button, Control, Key, PadButton};

const fn bind(keys: &'static [Key], pad: PadButton) -> Binding {
    Binding { keys, pad: Some(pad) }
}

pub const AIM_LEFT: Binding = bind(&[Key::A], PadButton::LeftTrigger2);
pub const AIM_RIGHT: Binding = bind(&[Key::D], PadButton::RightTrigger2);
pub const PICK: Binding = bind(&[Key::Enter], PadButton::South);
pub const QUICK_MERGE: Binding = bind(&[Key::Space], PadButton::West);
pub const SHUT: Binding = bind(&[Key::S], PadButton::RightTrigger);
pub const ROBOTS: Binding = bind(&[Key::R], PadButton::North);
pub const COURIER: Binding = bind(&[Key::C], PadButton::LeftTrigger);

pub const OPEN_SHOP: Binding = ROBOTS;
pub const NEXT_AFFORDABLE: Binding = bind(&[Key::Tab, Key::N], PadButton::West);
pub const BUY_MOST: Binding = bind(&[Key::M], PadButton::RightThumb);
pub const FIT: Binding = bind(&[Key::F], PadButton::Select);
pub const ZOOM_OUT: Binding = bind(&[Key::Z, Key::Minus], PadButton::LeftTrigger2);
pub const ZOOM_IN: Binding = bind(&[Key::X, Key::Equals, Key::Plus], PadButton::RightTrigger2);

const fn control(word: &'static str, binding: Binding) -> Control {
    Control { word, binding }
}

pub const CONTROLS: &[Control] = &[
    control("control-aim-left", AIM_LEFT),
    control("control-aim-right", AIM_RIGHT),
    control("control-quick", QUICK_MERGE),
    control("control-courier", COURIER),
    control("control-shut", SHUT),
    control("control-robots", ROBOTS),
    control("control-next", NEXT_AFFORDABLE),
    control("control-buy-most", BUY_MOST),
    control("control-fit", FIT),
    control("control-zoom-out", ZOOM_OUT),
    control("control-zoom-in", ZOOM_IN),
    control("control-page-back", Button::PreviousPage.binding()),
    control("control-page-on", Button::NextPage.binding()),
];

/// It was pressed, and nothing covers the screen that asks.
pub fn hit(ui: &Ui<'_>, binding: Binding) -> bool {
    ui.enabled && ui.input.hit(binding)
}
