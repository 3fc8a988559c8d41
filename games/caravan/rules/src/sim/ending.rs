//! The end of a run, and its score.

use super::World;
use crate::Event;
use crate::run::{Ending, Fate};

impl World<'_> {
    pub(super) fn end(&mut self, fate: Fate) {
        if self.run.ending.is_some() {
            return;
        }
        let living: Vec<_> = self.run.mercenaries().map(|(_, ally)| (ally.id, ally.kind, ally.hd, ally.gear)).collect();
        for &(id, kind, hd, gear) in &living {
            let companions = self.run.record.companions.iter_mut();
            companions.filter(|it| it.id == id).for_each(|it| (it.kind, it.hd, it.gear) = (kind, hd, gear));
        }
        let economy = &self.content.economy;
        let (gold, debt) = (self.run.employer.gold, self.run.employer.debt);
        let sale = if let Fate::Sold(buyer) = fate { self.scene().bid(buyer) } else { 0 };
        let depth_bonus = economy.score_a_floor * self.run.record.deepest;
        let party_bonus = economy.score_a_hd * living.iter().map(|&(_, _, hd, _)| hd).sum::<i32>();
        let score = gold + sale - debt + depth_bonus + party_bonus;
        self.run.ending = Some(Ending { fate, gold, sale, debt, depth_bonus, party_bonus, score, place: None });
        self.run.activity = None;
        self.emit(Event::Ended);
    }
}
