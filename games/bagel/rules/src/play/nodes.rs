//! Which node is which: special nodes, ice and the wandering glow.

use std::iter::repeat_n;

use madang_core::Rng;

use super::{Air, Play};
use crate::Event;
use crate::content::Stat;
use crate::shop::{Node, NodeKind};

impl Play<'_> {
    /// Deals the nodes afresh.
    pub fn set_nodes(&mut self) {
        let planet = self.planet();
        let plain = planet.board.places.iter().map(|place| Node { at: place.home, kind: NodeKind::Normal, glow: 0 });
        self.state.shop.oven.nodes = plain.collect();
        Air::new(self.content, planet, self.state.shop.clock.ticks).slide_nodes(&mut self.state.shop.oven.nodes);

        // One roll a deal, so that owning more nodes changes no later deal.
        let mut dice = Rng::stream(self.state.dice.nodes.next_u64(), "deal");
        let count = |stat| self.state.build.count(stat) as usize;
        let flavours =
            (0..count(Stat::FlavourNodes)).flat_map(|_| &planet.menu).map(|&flavour| NodeKind::Flavour(flavour));
        let specials: Vec<NodeKind> = flavours
            .chain(repeat_n(NodeKind::Clone, count(Stat::CloneNodes)))
            .chain(repeat_n(NodeKind::Time, count(Stat::TimeNodes)))
            .collect();
        let glows = count(Stat::GlowNodes);
        for kind in specials {
            if let Some(node) = self.free_node(&mut dice) {
                self.state.shop.oven.nodes[node].kind = kind;
            }
        }
        for _ in 0..glows {
            if let Some(node) = self.free_node(&mut dice) {
                self.state.shop.oven.nodes[node].glow = self.content.oven.glow_hits;
            }
        }
        for _ in 0..planet.twist.ice.map_or(0, |ice| ice.nodes) {
            let is_low = |&node: &usize| planet.board.places[node].row >= self.content.oven.special_rows;
            let low: Vec<usize> = self.free_nodes().filter(is_low).collect();
            if let Some(&node) = dice.pick(&low) {
                self.state.shop.oven.nodes[node].kind = NodeKind::Iced(0);
            }
        }
    }

    /// Normal nodes with no glow, from the top row down, leaving out those in the walls.
    fn free_nodes(&self) -> impl Iterator<Item = usize> + Clone {
        let (nodes, places) = (&self.state.shop.oven.nodes, &self.planet().board.places);
        (0..nodes.len()).filter(|&at| nodes[at].kind == NodeKind::Normal && nodes[at].glow == 0 && !places[at].in_wall)
    }

    /// One in the special rows, or failing that in the highest row that has any.
    fn free_node(&self, dice: &mut Rng) -> Option<usize> {
        let row = |node: usize| self.planet().board.places[node].row;
        let lowest = row(self.free_nodes().next()?).max(self.content.oven.special_rows - 1);
        let mut choices = self.free_nodes().take_while(|&node| row(node) <= lowest);
        let count = choices.clone().count();
        choices.nth(dice.below(count as u32) as usize)
    }

    /// Counts a hit against the node's glow, and says whether it had one.
    pub(super) fn dim_glow(&mut self, node: u16) -> bool {
        let glow = self.state.shop.oven.nodes[usize::from(node)].glow;
        if glow == 1 {
            let mut dice = self.state.dice.dough.clone();
            let next = self.free_node(&mut dice).unwrap_or(node.into());
            self.state.dice.dough = dice;
            let nodes = &mut self.state.shop.oven.nodes;
            nodes[usize::from(node)].glow = 0;
            nodes[next].glow = self.content.oven.glow_hits;
            self.events.push(Event::GlowMoved { from: node, to: next as u16 });
        } else if glow > 1 {
            self.state.shop.oven.nodes[usize::from(node)].glow -= 1;
        }
        glow > 0
    }

    /// Counts a hit on an iced node, and gives what `gain` becomes.
    pub(super) fn chip_ice(&mut self, node: u16, taken: u8, gain: f64) -> f64 {
        let Some(ice) = self.planet().twist.ice else { return gain };
        let cracks = taken >= ice.hits - 1;
        self.state.shop.oven.nodes[usize::from(node)].kind = NodeKind::Iced(if cracks { 0 } else { taken + 1 });
        if !cracks {
            return gain;
        }
        self.events.push(Event::IceCracked { node, gain: gain * ice.gain });
        gain * ice.gain
    }
}
