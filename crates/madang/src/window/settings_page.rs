use madang_core::text::Language;
use madang_core::{Settings, vec2};
use madang_stage::Choice;
use madang_stage::ui::{Rect, Style, Ui};

const ROW: f32 = 24.0;
const SHARED_ROWS: usize = 6;

/// False once the player leaves it.
pub fn draw(
    ui: &mut Ui<'_>,
    settings: &mut Settings,
    language: &mut Language,
    (game, choices): (&str, &[Choice]),
) -> bool {
    ui.veil(0.7);
    let height = (SHARED_ROWS + choices.len()) as f32 * ROW + 74.0;
    let mut page = ui.panel(ui.screen.centered(vec2(360.0, height)));
    ui.text(page.cut_top(24.0), &ui.say("menu-settings"), Style::of(ui.theme.accent).bold().centered());
    let mut row = || page.cut_top(ROW).padded(0.0, 1.0);

    let current = Language::ALL.iter().position(|other| other == language).unwrap_or(0);
    let names = Language::ALL.map(|language| format!("language-{}", language.code()));
    if let Some(index) = choose(ui, row(), "setting-language", &names, current) {
        *language = Language::ALL[index];
        settings.language = Some(*language);
    }
    level(ui, row(), "setting-music", &mut settings.music);
    level(ui, row(), "setting-effects", &mut settings.effects);
    level(ui, row(), "setting-shake", &mut settings.shake);
    level(ui, row(), "setting-flash", &mut settings.flash);
    let switch = ["value-off", "value-on"].map(str::to_owned);
    settings.fullscreen ^= choose(ui, row(), "setting-fullscreen", &switch, settings.fullscreen.into()).is_some();
    for choice in choices {
        let key = format!("option-{}", choice.id);
        let names: Vec<String> = choice.values.iter().map(|value| format!("{key}-{value}")).collect();
        if let Some(index) = choose(ui, row(), &key, &names, choice.index(game, settings).into()) {
            settings.options.insert(choice.key(game), index as u8);
        }
    }
    !ui.back_button(page.cut_bottom(22.0).centered(vec2(110.0, 22.0)))
}

/// The new index, if the player stepped.
fn choose(ui: &mut Ui<'_>, place: Rect, key: &str, names: &[String], current: usize) -> Option<usize> {
    let (step, _, value) = ui.stepper(key, place, &ui.say(key));
    ui.text(value, &ui.say(&names[current]), Style::of(ui.theme.text).centered());
    (step != 0).then(|| (current as i32 + step).rem_euclid(names.len() as i32) as usize)
}

fn level(ui: &mut Ui<'_>, place: Rect, key: &str, level: &mut u8) {
    let (step, _, mut value) = ui.stepper(key, place, &ui.say(key));
    *level = level.saturating_add_signed(step as i8).min(Settings::FULL);
    ui.text(value.cut_right(20.0), &level.to_string(), Style::of(ui.theme.text).right());
    ui.meter(value.padded(2.0, 6.0), Settings::share(*level), ui.theme.accent);
}
