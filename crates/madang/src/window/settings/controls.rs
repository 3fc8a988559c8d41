//! The table of actions, each with its key and its pad button.

use madang_core::{Settings, vec2};
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Control, Key, MENU_CONTROLS, Remap, Switch};

use super::Subject;

const COLUMNS: usize = 2;
const ROWS: usize = 9;
const ROW: f32 = 22.0;
/// The host's own.
const RESERVED: [Key; 8] = [Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10, Key::F11];

#[derive(Default)]
pub struct Table {
    page: usize,
    /// The action that the next press is for.
    waiting: Option<Control>,
}

fn remap(settings: &Settings, subject: Subject) -> Remap {
    settings.remaps.get(subject.id).map(Remap::of).unwrap_or_default()
}

impl Table {
    /// Takes the press that is waited for before any widget sees it. A click gives up.
    pub fn listen(&mut self, ui: &mut Ui<'_>, settings: &mut Settings, subject: Subject) {
        let Some(control) = self.waiting.take_if(|_| ui.input.any_pressed()) else { return };
        let meant = match ui.input.physical {
            Some(Switch::Key(key)) if !RESERVED.contains(&key) => {
                control.binding.keys.first().copied().map(Switch::Key)
            }
            Some(Switch::Pad(_)) => control.binding.pad.map(Switch::Pad),
            _ => None,
        };
        if let Some((meant, pressed)) = meant.zip(ui.input.physical) {
            let mut remap = remap(settings, subject);
            remap.assign(meant, pressed);
            settings.remaps.insert(subject.id.to_owned(), remap.stored());
        }
        ui.input.swallow();
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, mut page: Rect, settings: &mut Settings, subject: Subject) {
        let controls: Vec<Control> = MENU_CONTROLS.iter().chain(subject.controls).copied().collect();
        let pages = controls.len().div_ceil(COLUMNS * ROWS);
        let mut head = page.cut_top(24.0).padded(0.0, 1.0);
        if ui.button(head.cut_right(80.0), "controls-reset") {
            settings.remaps.remove(subject.id);
        }
        head.cut_right(4.0);
        if pages > 1 && ui.labelled_button("page", head.cut_right(64.0), &format!("{}/{pages} ▶", self.page + 1), true)
        {
            self.page = (self.page + 1) % pages;
        }
        match self.waiting {
            Some(control) => {
                let words = ui.fill("controls-press", &[("action", ui.say(control.word).as_str().into())]);
                ui.text(head, &words, Style::of(ui.theme.accent))
            }
            None => ui.text(head, &ui.say("controls-about"), Style::of(ui.theme.text)),
        };
        page.cut_top(6.0);

        let remap = remap(settings, subject);
        let shown = controls.chunks(COLUMNS * ROWS).nth(self.page).unwrap_or_default();
        for (mut column, controls) in page.columns(COLUMNS, 6.0).zip(shown.chunks(ROWS)) {
            for &control in controls {
                let place = column.cut_top(ROW + 2.0).centered(vec2(column.size.x, ROW));
                if ui.button_face(control.word, place, true).activated {
                    self.waiting = Some(control);
                }
                let mut inside = place.padded(6.0, 0.0);
                let switches =
                    [control.binding.pad.map(Switch::Pad), control.binding.keys.first().copied().map(Switch::Key)];
                for (switch, width) in switches.into_iter().zip([44.0, 64.0]) {
                    let label = switch.map_or("", |switch| remap.place_of(switch).label());
                    ui.text(inside.cut_right(width), label, Style::of(ui.theme.text).small().centered());
                }
                ui.text(inside, &ui.say(control.word), Style::of(ui.theme.text));
            }
        }
    }
}
