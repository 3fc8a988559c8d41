use madang_core::Settings;
use survivors_rules::content::STEP;
use survivors_rules::{Content, Run};

use crate::Frame;
use crate::art::Art;
use crate::effects::{Context, Effects};
use crate::options::Options;
use crate::world::{Ground, Picture, draw_hitboxes, px};

/// All that the picture of one run remembers.
pub struct Field {
    pub effects: Effects,
    ground: Option<Ground>,
}

impl Field {
    pub fn new(content: &Content, run: &Run) -> Self {
        Self { effects: Effects::new(content, run), ground: None }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, run: &Run, art: &Art, options: Options) {
        let (content, canvas) = (frame.content, &mut *frame.canvas);
        let context = Context { content, run, art };
        let (shake, flash) = (Settings::share(frame.settings.shake), Settings::share(frame.settings.flash));
        let blend = run.blend(content, frame.between_ticks);
        let player = px(run.player.previous.lerp(run.player.position, blend));

        canvas.begin(self.effects.camera.center(player, shake), self.effects.camera.zoom);

        let ground = self.ground.get_or_insert_with(|| Ground::new(content, run.stage, &frame.ui.assets.atlas));
        Picture { content, run, art, canvas, blend, opacity: options.opacity, flash }.draw(ground);
        let ahead = frame.between_ticks * STEP * Effects::speed(context);
        // Under a page the effects stand still, and a flash would stay for as long as it is open.
        let covered = frame.paused || run.chest.is_some() || frame.state.settlement.is_some();
        self.effects.draw(canvas, player, ahead, options.opacity, if covered { 0.0 } else { flash });
        if frame.hitboxes {
            draw_hitboxes(content, run, canvas);
        }
        frame.ui.world(canvas);
        // Nothing may hide the way out of an instant kill.
        if !covered && !run.doom_impends() {
            self.effects.numbers.draw(frame.ui, canvas, options.numbers, shake);
        }
    }
}
