//! What a bot may know: the screen, and the walkthrough that the help also reads from.

use crate::content::{Care, GiftKind, Task, Trigger};
use crate::map::{Entry, Ground, ThingKind};
use crate::story::{Help, LionStage, Menu, Offer, Player, Said, Stage};
use crate::{Command, Content, Id, Move, State, Story, Tile, Tool};

pub struct Seen<'a> {
    content: &'a Content,
    state: &'a State,
}

/// The screen of an open story.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub content: &'a Content,
    story: &'a Story,
}

impl<'a> Seen<'a> {
    pub(crate) fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, state }
    }

    /// `None` on the title.
    pub fn screen(&self) -> Option<Screen<'a>> {
        self.state.story().map(|story| Screen { content: self.content, story })
    }

    /// The first slot with a story in it.
    pub fn saved_slot(&self) -> Option<u8> {
        self.state.slots.iter().position(Option::is_some).map(|slot| slot as u8)
    }
}

impl<'a> Screen<'a> {
    pub fn player(&self) -> Player {
        self.story.player
    }

    pub fn ground(&self) -> &'a Ground {
        &self.story.ground
    }

    pub fn region(&self) -> Id {
        self.story.region
    }

    /// The goal line's step.
    pub fn step(&self) -> Option<Id> {
        self.story.step
    }

    pub fn stage(&self) -> &'a Stage {
        &self.story.stage
    }

    pub fn said(&self) -> Option<Said> {
        self.story.said()
    }

    pub fn choices(&self) -> usize {
        self.story.choices(self.content).len()
    }

    pub fn menu(&self) -> Option<Menu> {
        self.story.menu
    }

    pub fn help(&self) -> Help {
        self.story.help
    }

    pub fn is_afloat(&self) -> bool {
        self.story.boat().is_some()
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.story.boat().is_some_and(|boat| boat.stroke.is_some())
    }

    pub fn is_on_errand(&self) -> bool {
        self.story.is_on_errand()
    }

    pub fn is_in_puzzle(&self) -> bool {
        self.story.active_board(self.content).is_some()
    }

    pub fn focus(&self) -> Option<Offer> {
        self.story.focus(self.content)
    }

    pub fn offer_at(&self, at: Tile) -> Option<Offer> {
        self.story.offer_at(self.content, at)
    }

    pub fn tray(&self) -> Vec<Tool> {
        self.story.tray(self.content)
    }

    pub fn tool(&self) -> Tool {
        self.story.tool(self.content)
    }

    /// The walkthrough's next move of the story.
    pub fn story_move(&self) -> Move {
        self.story.reachable(self.content, self.story.advise(self.content))
    }

    /// What the story wants of the open menu.
    pub fn menu_answer(&self) -> Option<Command> {
        self.story.menu_answer(self.content)
    }

    /// Whether an act is about to close, which is when a thorough player turns to all that is left.
    pub fn is_between_acts(&self) -> bool {
        let story = self.story;
        let next = self.content.story.iter().skip_while(|step| Some(step.id) != story.step).nth(1);
        let is_last_errand = story.act == 7 && matches!(story.task(self.content), Some(Task::Reach { .. }));
        story.task(self.content) == Some(&Task::Road) || is_last_errand || next.is_none()
    }

    /// A lion whose card glows, waiting for a hum.
    pub fn stirring_lion(&self) -> Option<Id> {
        self.story
            .lions
            .iter()
            .find(|lion| lion.stage == LionStage::Stirring && self.story.game.is_none())
            .map(|lion| lion.id)
    }

    /// The walkthrough's next move of a favour, a lion or a nook that is open and not done, on this map if it can be.
    pub fn side_move(&self) -> Option<Move> {
        let (content, story) = (self.content, self.story);
        let is_open =
            |region: Id| content.regions.iter().take(usize::from(story.act) + 1).any(|open| open.id == region);
        let favours = story.favours(content).map(|puzzle| (puzzle.region, Side::Favour(puzzle.id)));
        let lions = content.lions.iter().zip(&story.lions).filter(|(lion, state)| match state.stage {
            LionStage::Unmet => content.person_of(lion.id).is_none(),
            LionStage::Met => !matches!(lion.trigger, Trigger::Soil { .. }),
            _ => false,
        });
        let nooks = content.maps.iter().filter(|_| story.ground.ridden && story.act == 7).flat_map(|map| {
            map.entries.iter().filter_map(|(entry, _)| match entry {
                Entry::Thing(nook) if nook.kind == ThingKind::Nook && !story.has_found(map.id, nook.at) => {
                    Some((map.id, Side::Nook(nook.at)))
                }
                _ => None,
            })
        });
        let sides = favours.chain(lions.map(|(lion, _)| (lion.region, Side::Lion(lion.id)))).chain(nooks);
        let (region, side) =
            sides.filter(|&(region, _)| is_open(region)).min_by_key(|&(region, _)| region != story.region)?;
        let next = match side {
            Side::Favour(id) => story.advise_favour(content, id),
            Side::Lion(id) => story.advise_lion(content, id),
            Side::Nook(at) => story.advise_visit(content, region, at),
        };
        Some(story.reachable(content, next))
    }

    /// A companion who shows a wisp, or else a lion that has never had a talk or a game, with the care to give.
    pub fn wants_care(&self) -> Option<(Id, Care)> {
        let story = self.story;
        let friend = story
            .party
            .iter()
            .find(|&&who| story.bond_scene(self.content, who).is_some())
            .map(|&who| (who, Care::Talk));
        let awake = story.lions.iter().filter(|lion| lion.stage == LionStage::Awake);
        let has_gift = story.held(self.content, GiftKind::Gift).next().is_some();
        let cares =
            [Care::Talk, Care::Play, Care::Gift].into_iter().filter(move |&care| care != Care::Gift || has_gift);
        let mut lions =
            awake.flat_map(|lion| cares.clone().filter(|&care| !lion.bond.has_had(care)).map(|care| (lion.id, care)));
        friend.or_else(|| lions.next()).filter(|_| story.game.is_none())
    }

    /// The first gift in the bag.
    pub fn gift(&self) -> Option<Id> {
        self.story.held(self.content, GiftKind::Gift).next().map(|(gift, _)| gift.id)
    }

    /// A gift to buy and the camp to buy it at, while the bag holds fewer than there are lions that have had none.
    pub fn shopping(&self) -> Option<(Id, Tile)> {
        let story = self.story;
        let owed =
            story.lions.iter().filter(|lion| lion.stage == LionStage::Awake && !lion.bond.has_had(Care::Gift)).count();
        let held: u32 = story.held(self.content, GiftKind::Gift).map(|(_, count)| count).sum();
        let gift = self.content.gifts.iter().find(|gift| gift.kind == GiftKind::Gift && gift.price <= story.mam)?;
        let camp = story.ground.things.iter().find(|thing| thing.kind == ThingKind::Camp)?;
        (owed > held as usize && story.game.is_none()).then_some((gift.id, camp.at))
    }

    pub fn is_in_game(&self) -> bool {
        self.story.game.is_some()
    }
}

#[derive(Clone, Copy)]
enum Side {
    Favour(Id),
    Lion(Id),
    Nook(Tile),
}
