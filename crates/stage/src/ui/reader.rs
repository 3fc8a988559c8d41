//! Tells a screen reader what is on the screen, and which widget has the focus.

use egui::accesskit::{Action, Live, Node, NodeId, Rect, Role};
use egui::{Context, FullOutput, Plugin};

use super::Ui;

/// Puts our widgets in place of egui's, of which there are none.
#[derive(Default)]
pub(super) struct Reader {
    nodes: Vec<(NodeId, Node)>,
    focus: Option<NodeId>,
}

impl Plugin for Reader {
    fn debug_name(&self) -> &'static str {
        "reader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        let root = egui::accesskit_root_id().accesskit_id();
        update.nodes.retain(|node| node.0 == root);
        let children: Vec<NodeId> = self.nodes.iter().map(|node| node.0).collect();
        for (_, window) in &mut update.nodes {
            window.set_label("Madang");
            window.set_children(children.clone());
        }
        update.nodes.append(&mut self.nodes);
        update.focus = self.focus.take().unwrap_or(root);
    }
}

impl Ui<'_> {
    /// A widget is named by the texts on it. Any other text is a label; those of a page that just opened are spoken.
    pub(super) fn tell_reader(&mut self, widgets: &[(u64, super::Rect)], focused: Option<u64>) {
        let context = self.painter.ctx();
        if !context.has_accesskit_node(egui::accesskit_root_id()) {
            return;
        }
        let node = |role, place: egui::Rect| {
            let mut node = Node::new(role);
            node.set_bounds(Rect::new(place.min.x.into(), place.min.y.into(), place.max.x.into(), place.max.y.into()));
            node
        };
        let labels = &self.memory.labels[self.memory.covered_labels..];
        let mut nodes: Vec<(NodeId, Node)> = Vec::new();
        for &(id, place) in widgets {
            let place = self.points(place);
            let words: Vec<&str> =
                labels.iter().filter(|it| place.contains(it.1.center())).map(|it| it.0.as_str()).collect();
            let mut button = node(Role::Button, place);
            button.set_label(
                words.iter().filter(|word| !["◀", "▶"].contains(word)).copied().collect::<Vec<_>>().join(", "),
            );
            button.add_action(Action::Click);
            button.add_action(Action::Focus);
            nodes.push((NodeId(id), button));
        }
        for (words, place) in labels {
            if !widgets.iter().any(|widget| self.points(widget.1).contains(place.center())) {
                let mut label = node(Role::Label, *place);
                label.set_value(words.as_str());
                // With no widget, this is a game in play, whose figures would be read out without end.
                label.set_live(if widgets.is_empty() || self.steering { Live::Off } else { Live::Polite });
                nodes.push((egui::Id::unique(words).accesskit_id(), label));
            }
        }
        let mut seen = std::collections::BTreeSet::new();
        nodes.retain(|node| seen.insert(node.0.0));
        let focus = focused.filter(|id| seen.contains(id)).map(NodeId);
        *context.plugin_or_default::<Reader>().lock() = Reader { nodes, focus };
    }
}
