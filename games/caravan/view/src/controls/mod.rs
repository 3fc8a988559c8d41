//! Which key or button means what. Keys go by their place on the board.

mod walking;

use madang_stage::ui::Ui;
use madang_stage::{Binding, Button, Control, Key, PadButton};

pub use self::walking::{Step, Walker, steer_menus, stick_way};

/// What a player can ask for while exploring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    Interact,
    Wait,
    Rest,
    Explore,
    Fight,
    Fire,
    Get,
    Drink,
    Read,
    Pack,
    Gift,
    Orders,
    Pipe,
    Tools,
    Tricks,
    Sheets,
    Look,
    Map,
    Travel,
    Ascend,
    Descend,
    Log,
    Codex,
    Help,
    Menu,
}

pub struct Shortcut {
    pub act: Act,
    /// Its words are `act-ID`.
    pub id: &'static str,
    pub icon: &'static str,
    control: Control,
    shift: bool,
}

macro_rules! plain {
    ($act:expr, $id:literal, $icon:literal, $key:expr) => {
        Shortcut {
            act: $act,
            id: $id,
            icon: $icon,
            control: Control { word: concat!("act-", $id), binding: Binding { keys: &[$key], pad: None } },
            shift: false,
        }
    };
}

impl Shortcut {
    const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    const fn or(mut self, button: PadButton) -> Self {
        self.control.binding.pad = Some(button);
        self
    }
}

pub const SHORTCUTS: [Shortcut; 25] = [
    plain!(Act::Explore, "explore", "icon.explore", Key::O).or(PadButton::West),
    plain!(Act::Fight, "fight", "icon.fight", Key::Tab),
    plain!(Act::Rest, "rest", "icon.rest", Key::Num5),
    plain!(Act::Orders, "orders", "icon.orders", Key::T).or(PadButton::LeftTrigger),
    plain!(Act::Gift, "gift", "icon.gift", Key::E),
    plain!(Act::Tools, "tools", "item.healing_flask", Key::V).or(PadButton::RightTrigger),
    plain!(Act::Pipe, "pipe", "item.pipe", Key::P),
    plain!(Act::Tricks, "tricks", "icon.tricks", Key::A),
    plain!(Act::Pack, "pack", "icon.pack", Key::I).or(PadButton::North),
    plain!(Act::Sheets, "sheets", "icon.sheets", Key::C),
    plain!(Act::Wait, "wait", "icon.wait", Key::Period).or(PadButton::East),
    plain!(Act::Look, "look", "icon.look", Key::X).or(PadButton::RightTrigger2),
    plain!(Act::Map, "map", "icon.map", Key::X).shifted().or(PadButton::Select),
    plain!(Act::Fire, "fire", "icon.fire", Key::F),
    plain!(Act::Get, "get", "icon.get", Key::G),
    plain!(Act::Drink, "drink", "item.potion_of_healing", Key::Q),
    plain!(Act::Read, "read", "item.scroll_of_mapping", Key::R),
    plain!(Act::Descend, "descend", "icon.descend", Key::Period).shifted(),
    plain!(Act::Ascend, "ascend", "icon.ascend", Key::Comma).shifted(),
    plain!(Act::Travel, "travel", "icon.move", Key::G).shifted(),
    plain!(Act::Log, "log", "icon.sheets", Key::M),
    plain!(Act::Codex, "codex", "icon.codex", Key::C).shifted(),
    plain!(Act::Help, "help", "icon.help", Key::Slash).shifted(),
    plain!(Act::Interact, "interact", "icon.check", Key::Enter).or(PadButton::South),
    plain!(Act::Menu, "menu", "icon.menu", Key::Escape).or(PadButton::Start),
];

/// Second keys, for habits from other roguelikes and for a hand on the numpad.
const ALIASES: [(Key, Act); 9] = [
    (Key::S, Act::Wait),
    (Key::Comma, Act::Get),
    (Key::Space, Act::Interact),
    (Key::Num0, Act::Menu),
    (Key::F1, Act::Help),
    (Key::Questionmark, Act::Help),
    (Key::D, Act::Pack),
    (Key::W, Act::Pack),
    (Key::Z, Act::Tricks),
];

impl Act {
    pub fn shortcut(self) -> &'static Shortcut {
        SHORTCUTS.iter().find(|shortcut| shortcut.act == self).expect("every act has a shortcut")
    }

    /// What to press for it on the device in hand. On a pad, the menu lists whatever has no button.
    pub fn label(self, ui: &Ui<'_>) -> String {
        let Shortcut { control, shift, .. } = self.shortcut();
        if ui.by_pad() && control.binding.pad.is_none() {
            let stand_in = match self {
                Self::Fight => Self::Explore,
                Self::Gift => Self::Pack,
                Self::Pipe => Self::Tools,
                Self::Descend | Self::Ascend | Self::Get => Self::Interact,
                _ => Self::Menu,
            };
            return stand_in.label(ui);
        }
        match label(ui, control.binding).as_str() {
            plain if !shift || ui.by_pad() || plain.is_empty() => plain.to_owned(),
            "." => ">".to_owned(),
            "," => "<".to_owned(),
            "/" => "?".to_owned(),
            letter if letter.len() == 1 && letter != letter.to_uppercase() => letter.to_uppercase(),
            other => format!("Shift+{other}"),
        }
    }

    pub fn held(self, ui: &Ui<'_>) -> bool {
        self.shortcut().control.binding.keys.iter().any(|&key| ui.input.key_held(key))
    }

    pub fn pressed(ui: &Ui<'_>) -> Option<Self> {
        let input = &*ui.input;
        let hit = |shortcut: &&Shortcut| {
            input.hit(shortcut.control.binding) && (ui.by_pad() || input.shifted() == shortcut.shift)
        };
        let alias = || ALIASES.iter().find(|(key, _)| input.key_pressed(*key)).map(|&(_, act)| act);
        let left_trigger = input.pad_pressed(PadButton::LeftTrigger2).then_some(Self::Look);
        SHORTCUTS.iter().find(hit).map(|shortcut| shortcut.act).or_else(alias).or(left_trigger).filter(|_| ui.enabled)
    }
}

pub fn backed(ui: &Ui<'_>) -> bool {
    ui.pressed(Button::Back) || (ui.enabled && ui.input.key_pressed(Key::Num0)) || ui.right_click().is_some()
}

/// What is printed on a key or button after remapping, with letters in lower case. A finger has none.
pub fn label(ui: &Ui<'_>, binding: Binding) -> String {
    match ui.input.label(binding) {
        _ if ui.input.by_touch() => String::new(),
        letter if letter.len() == 1 && !ui.by_pad() => letter.to_lowercase(),
        name => name.to_owned(),
    }
}

const STEP_WORDS: [&str; 8] = [
    "step-west",
    "step-east",
    "step-north",
    "step-south",
    "step-north-west",
    "step-north-east",
    "step-south-west",
    "step-south-east",
];
/// The last shortcuts are the host's own confirm and back.
const OWN_SHORTCUTS: usize = SHORTCUTS.len() - 2;

/// What the settings offer to remap.
pub const CONTROLS: [Control; STEP_WORDS.len() + OWN_SHORTCUTS] = {
    let mut controls = [SHORTCUTS[0].control; STEP_WORDS.len() + OWN_SHORTCUTS];
    let mut index = 0;
    while index < controls.len() {
        controls[index] = match index.checked_sub(OWN_SHORTCUTS) {
            None => SHORTCUTS[index].control,
            Some(nth) => {
                Control { word: STEP_WORDS[nth], binding: Binding { keys: walking::STEP_KEYS[nth].1, pad: None } }
            }
        };
        index += 1;
    }
    controls
};
