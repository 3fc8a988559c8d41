//! Placeholder bodies: the signatures are final.
#![allow(unused_variables, dead_code)]
use crate::content::*;
use crate::grid::*;
use crate::run::*;
use crate::*;

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub content: &'a Content,
    pub profile: &'a Profile,
    state: &'a State,
}
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub content: &'a Content,
    run: &'a Run,
}
impl<'a> Seen<'a> {
    pub fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, profile: &state.profile, state }
    }
    pub fn run(&self) -> Option<Sight<'a>> {
        self.state.run.as_ref().map(|run| Sight { content: self.content, run })
    }
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        todo!()
    }
}
impl<'a> Sight<'a> {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        todo!()
    }
    pub fn you(&self) -> &'a Actor {
        todo!()
    }
    pub fn employer(&self) -> &'a Employer {
        todo!()
    }
    pub fn depth(&self) -> i32 {
        todo!()
    }
    pub fn tile(&self, place: Pos) -> Option<Tile> {
        todo!()
    }
    pub fn is_visible(&self, place: Pos) -> bool {
        todo!()
    }
    pub fn actors(&self) -> impl Iterator<Item = &'a Actor> + Clone + use<'a> {
        self.run.floor.actors.iter()
    }
    pub fn actor(&self, id: ActorId) -> Option<&'a Actor> {
        todo!()
    }
    pub fn actor_at(&self, place: Pos) -> Option<&'a Actor> {
        todo!()
    }
    pub fn foes(&self) -> Vec<&'a Actor> {
        todo!()
    }
    pub fn who(&self, actor: &Actor) -> Who {
        todo!()
    }
    pub fn loot(&self) -> impl Iterator<Item = Loot> + Clone + use<'a> {
        self.run.floor.loot.iter().copied()
    }
    pub fn clouds(&self) -> impl Iterator<Item = &'a Cloud> + Clone + use<'a> {
        self.run.floor.clouds.iter()
    }
    pub fn marks(&self) -> Mask {
        todo!()
    }
    pub fn shop(&self) -> Option<&'a Shop> {
        todo!()
    }
    pub fn sheet(&self, actor: &Actor) -> Sheet {
        todo!()
    }
    pub fn odds(&self, by: &Actor, on: &Actor) -> Odds {
        todo!()
    }
    pub fn preview_gift(&self, item: &Item, to: &Actor) -> Result<Preview, Refusal> {
        todo!()
    }
    pub fn preview_equip(&self, item: &Item) -> Option<Preview> {
        todo!()
    }
    pub fn intent_area(&self, actor: &Actor) -> Vec<Pos> {
        todo!()
    }
    pub fn wants(&self, item: &Item) -> Option<Wants> {
        todo!()
    }
    pub fn targets(&self, item: &Item) -> Vec<Pos> {
        todo!()
    }
    pub fn item_targets(&self, item: &Item) -> Vec<(&'a Actor, &'a Item)> {
        todo!()
    }
    pub fn item_area(&self, item: &Item, aim: Pos) -> Vec<Pos> {
        todo!()
    }
    pub fn line_to(&self, aim: Pos) -> Vec<Pos> {
        todo!()
    }
    pub fn path_to(&self, to: Pos) -> Option<Vec<Pos>> {
        todo!()
    }
    pub fn price(&self, item: &Item) -> i32 {
        todo!()
    }
    pub fn sale_price(&self, item: &Item) -> i32 {
        todo!()
    }
    pub fn smith_price(&self, item: &Item) -> Option<i32> {
        todo!()
    }
    pub fn smithable(&self) -> Vec<(&'a Actor, &'a Item)> {
        todo!()
    }
    pub fn hire_price(&self, offer: &Actor) -> i32 {
        todo!()
    }
    pub fn trick_gold(&self, trick: Trick, on: Option<&Actor>) -> i32 {
        todo!()
    }
    pub fn orb_price(&self) -> i32 {
        todo!()
    }
    pub fn bid(&self, buyer: Buyer) -> i32 {
        todo!()
    }
}
impl Sheet {
    pub fn of(content: &Content, actor: &Actor) -> Self {
        todo!()
    }
}
impl Content {
    pub fn accepts(&self, form: KindId, item: ItemId) -> Result<(), Limit> {
        todo!()
    }
}
impl Run {
    pub fn map_text(&self) -> Vec<String> {
        todo!()
    }
}
