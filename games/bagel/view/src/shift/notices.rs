//! What the oven says about itself: why it has stopped, and what the node under the pointer does.

use bagel_rules::content::Stat;
use bagel_rules::shop::{Node, NodeKind};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Ui};

use super::Scene;
use super::layout::CHAMBER;
use crate::palette::{BODY, CREAM, GOLD, INK, ROSE};
use crate::widgets::{on_screen, pointer};

/// From a node's centre, in canvas pixels.
const REACH: f32 = 13.0;
const WIDTH: f32 = 190.0;

pub fn write(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    stoppage(scene, ui);
    node(scene, ui);
}

fn stoppage(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let (shown, shop) = (scene.motions.stoppage(), &scene.look.state.shop);
    if shown <= 0.0 {
        return;
    }
    let (key, color) = if shop.dropper.shut { ("stopped-shut", GOLD) } else { ("stopped-full", ROSE) };
    ui.set_opacity(shown);
    // The top rows stay lit, since the next drop can be aimed meanwhile.
    let mut cold = on_screen(ui, CHAMBER);
    cold.cut_top(100.0);
    ui.gradient(cold.cut_top(24.0), [0.0, 0.0, 0.5, 0.5].map(|share| INK.faded(share)));
    ui.block(cold, INK.faded(0.5));
    let place = cold.cut_top(44.0).centered(vec2(WIDTH + 20.0, 44.0));
    ui.panel(place);
    let mut inside = place.padded(6.0, 6.0);
    let color = color.mix(CREAM, 0.4 * pulse(scene.seconds, 1.0));
    ui.text(inside.cut_top(17.0), &ui.say(key), Style::of(color).bold().centered());
    ui.text(inside, &ui.say(&format!("{key}-more")), BODY.small().centered());
    ui.set_opacity(1.0);
}

fn node(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let hand = scene.hand;
    let is_pointing = hand.by_mouse && !hand.is_dragging() && hand.by_touch == hand.is_aiming();
    let Some(at) = pointer(ui).filter(|_| is_pointing) else { return };
    let near = |node: &&Node| scene.layout.in_oven(node.at).distance(at) < REACH;
    let mut nodes = scene.look.state.shop.oven.nodes.iter().filter(near);
    let Some((node, text)) = nodes.find_map(|node| Some((node, about(scene, ui, node)?))) else { return };
    let marked = Rect::around(scene.layout.in_oven(node.at), Vec2::splat(2.0 * REACH));
    ui.nine_slice(ui.sprite("ui.cursor"), on_screen(ui, marked));
    let style = BODY.small().centered();
    let size = ui.measure(&text, style, WIDTH) + vec2(16.0, 12.0);
    // Low in the oven, clear of the rows that are aimed at.
    let place = on_screen(ui, CHAMBER.moved(0.0, 80.0)).centered(size);
    ui.panel(place);
    ui.text(place.padded(7.0, 4.0), &text, style);
}

fn about(scene: &Scene<'_>, ui: &Ui<'_>, node: &Node) -> Option<String> {
    let (seen, words) = (scene.look.seen, &scene.look.words);
    let amount = |stat: Stat| words.amount(seen.build().get(stat), stat.unit());
    Some(match node.kind {
        NodeKind::Normal if node.glow == 0 => return None,
        NodeKind::Normal => words.with_rules("explain-glow_nodes"),
        NodeKind::Flavour(flavour) => {
            let slots = [("name", words.flavour(Some(flavour)).into()), ("n", amount(Stat::FlavourBonus).into())];
            ui.fill("node-flavour", &slots)
        }
        NodeKind::Clone => words.counted("node-clone", amount(Stat::CloneChance)),
        NodeKind::Time => words.counted("node-time", amount(Stat::TimeGain)),
        NodeKind::Iced(_) => words.twist(seen.profile().planet),
    })
}
