//! What a player can do, and what the rules answer.

use serde::{Deserialize, Serialize};

use crate::boards::beams::Plant;
use crate::boards::boat::Call;
use crate::story::{Card, Look};
use crate::{Dir, Id, Tile};

/// The notes of a hum: D E G A B.
pub const NOTES: u8 = 5;

/// The stick, from -100 to 100 each way with y to the south. Afloat, north, east and south call a stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub x: i8,
    pub y: i8,
    pub run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Starts a story in an empty slot, and opens it.
    New {
        slot: u8,
        look: Look,
    },
    /// Opens the story in a slot.
    Continue(u8),
    Erase(u8),
    /// Closes the open story.
    Title,

    /// Acts on `Story::focus`.
    Act,
    /// Walks to a tile, and acts on what is there. Afloat, calls a stroke towards it.
    Tap(Tile),
    /// A note below `NOTES`.
    Hum(u8),
    /// Sits down or stands up.
    Sit,
    /// Turns the piece in front, or takes a step back in a chain, a line of beacons or a voyage, or else turns round.
    Turn,
    /// Picks an item of `Story::tray`.
    Pick(u8),
    /// Picks the next item.
    Cycle,
    /// Takes the friend's offer to make the next move.
    Help,

    /// Past the line that is shown, or past the credits.
    Advance,
    Choose(u8),
    /// Past every line up to the next choice or the scene's end.
    Skip,

    /// Opens the care menu of a companion or a woken lion, wherever they are.
    Greet(Id),
    /// In the care menu.
    Talk,
    /// In the care menu.
    Play,
    /// In the care menu: a gift from the bag.
    Give(Id),
    /// In the camp's menu: starts a new day.
    Rest,
    /// In the camp's menu.
    Buy(Id),
    /// In the camp's menu.
    Dress(Look),
    /// In a signpost's menu: to a region that has been visited.
    Travel(Id),
    /// Closes the menu.
    Close,

    /// Hums to a stirring lion from its card.
    HumTo(Id),
    /// Makes a woken lion the active one, or dismisses it.
    Summon(Option<Id>),
    /// Brings a companion into the four who walk close.
    WalkWith(Id),
    /// Enters another save's card.
    Invite(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done now")]
    NotNow,
    #[error("there is no such thing here")]
    Nothing,
    #[error("that slot is in use")]
    SlotTaken,
    #[error("there is no way there")]
    NoWay,
    #[error("there is not enough 맘")]
    TooDear,
    #[error("that lion is asleep")]
    Asleep,
    #[error("the card is mistyped")]
    Mistyped,
    #[error("the card is this save's own")]
    OwnCard,
    #[error("that guest has come already")]
    AlreadyCame,
}

/// What `Command::Act` would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Greet,
    Ask,
    Look,
    Take,
    Give,
    GiveBack,
    Water,
    Plant,
    Turn,
    Lift,
    Place,
    Peg,
    Note,
    Paint,
    Show,
    Post,
    Recall,
    Seat,
    Launch,
    Call,
    Bring,
    Light,
    Camp,
    Travel,
}

/// An item of the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    /// Nothing, so that a tap on the ground walks there.
    Hand,
    Plant(Plant),
    Friend(Id),
    Pigment(u8),
    /// A flower or an ornament, by its id in gifts.json.
    Garden(Id),
}

/// One move of the story as the help would make it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Walk(Tile),
    /// From beside the tile, perhaps with something from the tray.
    Act {
        at: Tile,
        tool: Option<Tool>,
    },
    /// `Command::Turn`, from beside the tile.
    Undo(Tile),
    /// Standing on the tile.
    Hum {
        at: Tile,
        note: u8,
    },
    /// Sitting on the tile.
    Stay {
        at: Tile,
        facing: Option<Dir>,
    },
    /// A hum at once, in answer to something.
    Answer(u8),
    Call(Call),
    Wait,
}

impl Move {
    pub(crate) fn act(at: Tile) -> Self {
        Self::Act { at, tool: None }
    }

    pub(crate) fn with(tool: Tool, at: Tile) -> Self {
        Self::Act { at, tool: Some(tool) }
    }

    pub(crate) fn hum(at: Tile) -> Self {
        Self::Hum { at, note: 0 }
    }

    pub(crate) fn stay(at: Tile) -> Self {
        Self::Stay { at, facing: None }
    }

    /// The tile that it is about, and whether it is made from beside that tile.
    pub fn place(self) -> Option<(Tile, bool)> {
        match self {
            Self::Act { at, .. } | Self::Undo(at) => Some((at, true)),
            Self::Walk(at) | Self::Hum { at, .. } | Self::Stay { at, .. } => Some((at, false)),
            Self::Answer(_) | Self::Call(_) | Self::Wait => None,
        }
    }
}
