//! An arrow a little ahead of the player, along the way to the story's next place while that is out of plain sight.

use eden_rules::content::Task;
use eden_rules::{Eden, Tile};
use madang_core::{Game, Vec2, vec2};
use madang_stage::motion::pulse;

use crate::pages::desk::Desk;
use crate::world::Lens;

/// Finding the way is not cheap, and it seldom changes.
const SECONDS: f32 = 0.3;
/// The arrow points at the tile this many steps along the way.
const AHEAD: usize = 5;
/// From the player to the arrow, in tiles.
const REACH: f32 = 2.2;
/// What lies in this margin of the screen is easily missed, or under the HUD.
const MARGIN: Vec2 = vec2(60.0, 64.0);

/// Where the story goes on, and whether from beside that tile. Inside a puzzle it would give the answer away.
pub fn destination(desk: &Desk<'_, '_>) -> Option<(Tile, bool)> {
    let (content, story) = (desk.content, desk.story);
    let is_solving = story.task(content) == Some(&Task::Puzzle) && story.active_board(content).is_some();
    let is_wanted = story.step.is_some() && story.game.is_none() && !is_solving;
    Eden::see(content, desk.state).screen().filter(|_| is_wanted)?.story_move().place()
}

#[derive(Default)]
pub struct Guide {
    /// The place, and the tile to make for first.
    way: Option<[Tile; 2]>,
    /// Where the arrow points while it shows.
    heading: Option<Vec2>,
    wait: f32,
}

impl Guide {
    /// True if it shows.
    pub fn draw(&mut self, desk: &mut Desk<'_, '_>, lens: &Lens) -> bool {
        let (player, ground) = (desk.story.player, &desk.story.ground);
        self.wait -= desk.seconds;
        if self.wait <= 0.0 {
            self.wait = SECONDS;
            self.way = destination(desk).map(|(place, beside)| {
                let path = ground.path(player.tile(), place, beside, false).unwrap_or_default();
                [place, path.get(AHEAD).copied().unwrap_or(place)]
            });
        }
        let ui = &*desk.ui;
        let is_plain = |place: Tile| {
            place.centre().distance(player.at) < REACH + 1.5
                || ui.screen.padded(MARGIN.x, MARGIN.y).contains(lens.to_ui(place.centre(), ui))
        };
        let Some([_, next]) = self.way.filter(|&[place, _]| !is_plain(place)) else {
            self.heading = None;
            return false;
        };
        let aim = (next.centre() - player.at).normalize_or(Vec2::X);
        let heading = self.heading.map_or(aim, |heading| heading.rotate_towards(aim, desk.seconds * 5.0));
        self.heading = Some(heading);
        let at = player.at - vec2(0.0, 0.3) + heading * (REACH + 0.15 * pulse(ui.seconds(), 0.9));
        ui.image_turned(ui.sprite("ui.arrow"), lens.to_ui(at, ui), heading.to_angle());
        true
    }
}
