//! The settings, over the courtyard or a game.

mod controls;

use madang_core::text::Language;
use madang_core::{Settings, UiSize, platform, vec2};
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Choice, Control};

const PANEL: [f32; 2] = [560.0, 330.0];
const ROW: f32 = 26.0;
const ROW_WIDTH: f32 = 380.0;
const SPEEDS: [u8; 6] = [50, 60, 75, 90, 100, 125];
const SIZES: [(UiSize, &str); 3] = [(UiSize::Small, "small"), (UiSize::Normal, "normal"), (UiSize::Large, "large")];

#[derive(Clone, Copy, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    General,
    Comfort,
    Game,
    Controls,
    Saves,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::General, "settings-tab-general"),
    (Tab::Comfort, "settings-tab-comfort"),
    (Tab::Game, "settings-tab-game"),
    (Tab::Controls, "settings-tab-controls"),
    (Tab::Saves, "settings-tab-saves"),
];

/// What the page lies over.
#[derive(Clone, Copy)]
pub struct Subject {
    pub id: &'static str,
    pub choices: &'static [Choice],
    pub controls: &'static [Control],
}

pub enum Asked {
    Close,
    Export,
    Import,
}

#[derive(Default)]
pub struct Page {
    tab: Tab,
    controls: controls::Table,
    /// Import was pressed once.
    warned: bool,
}

impl Page {
    pub fn draw(
        &mut self,
        ui: &mut Ui<'_>,
        settings: &mut Settings,
        language: &mut Language,
        subject: Subject,
    ) -> Option<Asked> {
        self.controls.listen(ui, settings, subject);
        ui.cover();
        ui.veil(0.7);
        let mut page = ui.panel(ui.screen.centered(PANEL.into()));
        let (bar, foot) = (page.cut_top(24.0), page.cut_bottom(24.0));
        self.tabs(ui, bar, subject);
        page = page.padded(0.0, 8.0);
        let mut column = page.centered(vec2(ROW_WIDTH, page.size.y));
        let mut asked = None;
        match self.tab {
            Tab::General => general(ui, &mut column, settings, language),
            Tab::Comfort => comfort(ui, &mut column, settings),
            Tab::Game => game(ui, &mut column, settings, subject),
            Tab::Controls => self.controls.draw(ui, page, settings, subject),
            Tab::Saves => asked = self.saves(ui, column),
        }
        asked.or(ui.back_button(foot.centered(vec2(110.0, 24.0))).then_some(Asked::Close))
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, bar: Rect, subject: Subject) {
        let tabs: Vec<_> = TABS.into_iter().filter(|tab| tab.0 != Tab::Game || !subject.choices.is_empty()).collect();
        let current = tabs.iter().position(|tab| tab.0 == self.tab).unwrap_or(0);
        let step = usize::from(ui.pressed(Button::NextPage))
            + (tabs.len() - 1) * usize::from(ui.pressed(Button::PreviousPage));
        self.tab = tabs[(current + step) % tabs.len()].0;
        for (mut place, &(tab, key)) in bar.columns(tabs.len(), 3.0).zip(&tabs) {
            if ui.labelled_button(tab, place, &ui.say(key), true) {
                (self.tab, self.warned) = (tab, false);
            }
            if tab == self.tab {
                ui.block(place.cut_bottom(2.0).moved(0.0, 3.0), ui.theme.accent);
            }
        }
    }

    fn saves(&mut self, ui: &mut Ui<'_>, mut column: Rect) -> Option<Asked> {
        let about: &[&str] = if platform::IN_BROWSER { &["saves-about"] } else { &["saves-about", "saves-about-file"] };
        for key in about {
            ui.paragraph(&mut column, &ui.say(key), Style::of(ui.theme.text));
            column.cut_top(8.0);
        }
        let export = ui.button(row(&mut column), "saves-export");
        let label = ui.say(if self.warned { "saves-import-sure" } else { "saves-import" });
        let pressed = ui.labelled_button("import", row(&mut column), &label, true);
        self.warned ^= pressed;
        export.then_some(Asked::Export).or((pressed && !self.warned).then_some(Asked::Import))
    }
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(ROW).padded(0.0, 1.0)
}

fn general(ui: &mut Ui<'_>, column: &mut Rect, settings: &mut Settings, language: &mut Language) {
    let names = Language::ALL.map(|language| (language, ui.say(&format!("language-{}", language.code()))));
    if choose(ui, row(column), "setting-language", &names, language) {
        settings.language = Some(*language);
    }
    ui.prefer_last();
    level(ui, row(column), "setting-music", &mut settings.music);
    level(ui, row(column), "setting-effects", &mut settings.effects);
    let switch = [(false, ui.say("value-off")), (true, ui.say("value-on"))];
    choose(ui, row(column), "setting-fullscreen", &switch, &mut settings.fullscreen);
    let sizes = SIZES.map(|(size, word)| (size, ui.say(&format!("setting-ui-size-{word}"))));
    choose(ui, row(column), "setting-ui-size", &sizes, &mut settings.ui_size);
}

fn comfort(ui: &mut Ui<'_>, column: &mut Rect, settings: &mut Settings) {
    level(ui, row(column), "setting-shake", &mut settings.shake);
    level(ui, row(column), "setting-flash", &mut settings.flash);
    choose(ui, row(column), "setting-speed", &SPEEDS.map(|speed| (speed, format!("{speed}%"))), &mut settings.speed);
    let ways = [(false, ui.say("setting-toggles-hold")), (true, ui.say("setting-toggles-toggle"))];
    choose(ui, row(column), "setting-toggles", &ways, &mut settings.toggles);
}

fn game(ui: &mut Ui<'_>, column: &mut Rect, settings: &mut Settings, subject: Subject) {
    for choice in subject.choices {
        let (key, mut index) = (format!("option-{}", choice.id), choice.index(subject.id, settings));
        let names: Vec<_> = (0..).zip(choice.values.iter().map(|value| ui.say(&format!("{key}-{value}")))).collect();
        if choose(ui, row(column), &key, &names, &mut index) {
            settings.options.insert(choice.key(subject.id), index);
        }
    }
}

/// True if the player stepped.
fn choose<T: Copy + PartialEq>(ui: &mut Ui<'_>, place: Rect, key: &str, values: &[(T, String)], value: &mut T) -> bool {
    let current = values.iter().position(|named| named.0 == *value).unwrap_or(0);
    let (step, _, room) = ui.stepper(key, place, &ui.say(key));
    ui.text(room, &values[current].1, Style::of(ui.theme.text).centered());
    if step != 0 {
        *value = values[(current as i32 + step).rem_euclid(values.len() as i32) as usize].0;
    }
    step != 0
}

fn level(ui: &mut Ui<'_>, place: Rect, key: &str, level: &mut u8) {
    let (step, _, mut value) = ui.stepper(key, place, &ui.say(key));
    *level = level.saturating_add_signed(step as i8).min(Settings::FULL);
    ui.text(value.cut_right(20.0), &level.to_string(), Style::of(ui.theme.text).right());
    ui.meter(value.padded(2.0, 6.0), Settings::share(*level), ui.theme.accent);
}
