//! What has just happened, for the view to show and play. A `delay` is the ticks until it should.

use madang_core::Vec2;

use crate::boards::boat::Call;
use crate::content::{Care, Good};
use crate::script::{Emote, Fx, Sound};
use crate::story::Show;
use crate::{Id, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A map was entered, or a story opened on it.
    Entered(Id),
    StepOpened(Id),
    StepDone(Id),
    SceneBegan {
        scene: Id,
        peak: bool,
    },
    SceneEnded(Id),
    /// A line is shown, in a scene or as an aside.
    Line(Id),
    ShowBegan(Show),
    Emote(Id, Emote),
    Fx(Fx, Vec<Id>),
    Sound(Sound),
    Night,

    Hum {
        at: Vec2,
        note: u8,
    },
    /// The haze swallowed a hum.
    Muffled,
    /// A desk or a stone sounds a note.
    Repeated {
        at: Tile,
        note: u8,
        delay: u16,
    },
    /// Someone hidden ripples back.
    Answered {
        at: Tile,
        delay: u16,
        found: bool,
    },
    /// A friend or a lion sings a note for the player to answer.
    Sang {
        who: Id,
        note: u8,
    },
    Dew(Tile),
    Bloomed {
        at: Tile,
        delay: u16,
    },
    Chimed {
        at: Tile,
        delay: u16,
    },
    /// Light, in thousandths, has run over from the lantern into the ground.
    Overflow(u32),
    /// The story has given this much soil.
    Soil(u32),
    Mam(u32),
    /// The fog has led the player back from here.
    Returned(Vec2),

    Placed(Tile),
    Lifted(Tile),
    Turned(Tile),
    Watered(Tile),
    /// A target, a beacon, a point, a buoy, a door or a lion's spot has what it wanted.
    Lit(Tile),
    Declined(Tile),
    /// A step of a ring of stones. `workers` has a bit for each who strikes.
    Beat {
        at: Tile,
        step: u8,
        workers: u8,
        peg: bool,
        note: Option<u8>,
        clash: bool,
    },
    Downbeat {
        hit: bool,
    },
    Handed {
        who: Id,
        good: Good,
        from: Tile,
        to: Tile,
    },
    Kindled {
        at: Tile,
        delay: u16,
    },
    Cooled,
    Rewarmed,
    /// The party's hum has become a wind from here.
    Gust(Tile),
    Stroke {
        call: Call,
        duets: u8,
    },
    Eddy,
    Solved(Id),
    /// One more companion or lion is added to the count on the pier, which now stands at `total`.
    Counted {
        who: Id,
        total: u32,
    },

    WispShown(Tile),
    /// `count` of that person's wisps are now gathered.
    WispTaken {
        who: Id,
        at: Tile,
        count: u8,
    },
    Joined(Id),
    /// A person or a lion.
    Woke(Id),
    Met(Id),
    Stirred(Id),
    Summoned(Id),
    Cared {
        who: Id,
        care: Care,
        points: u32,
    },
    LevelUp {
        who: Id,
        level: u32,
    },
    /// A catch, a find or a pattern in a game.
    Scored(Id),
    /// `who` gets `mam`; whoever invited them gets nothing.
    Welcomed {
        who: Id,
        mam: u32,
    },
    Got(Id),
    /// The help has reached this level: 1 the question, 2 the wind, 3 the offer.
    Help(u8),
}
