//! What happened, for the eye and the ear. `at` is a place in the world, and a direction has length 1.

use madang_core::Vec2;

use crate::content::{
    Band, BossId, Creature, Drum, Formation, HazardLook, ItemId, ShotLook, SoulId, SpeciesId, Stamp, WeaponId,
};
use crate::run::{Card, Cause, Lesson, Source};
use crate::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitStyle {
    Normal,
    Crit,
    Dot,
    Soul,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    // The flow.
    Began,
    /// A purchase, a sale, a refund or the forge.
    Traded,
    Lesson(Lesson),
    Dawn,
    /// The run is won; the coda begins.
    Cockcrow,
    /// An enemy or a boss is burnt away in the coda.
    BurntAway {
        who: Creature,
        at: Vec2,
    },
    Died {
        cause: Cause,
        at: Vec2,
    },
    Revived {
        at: Vec2,
    },
    Settled,

    // The player's attacks.
    /// A volley of shots, lobs, stamps, rockets, a jar or a vortex has been let go.
    Fired {
        source: Source,
        at: Vec2,
        direction: Vec2,
    },
    /// `arc` is the whole angle in radians.
    Swing {
        source: Source,
        at: Vec2,
        direction: Vec2,
        arc: f32,
        reach: f32,
    },
    Pulse {
        source: Source,
        at: Vec2,
        radius: f32,
    },
    /// A shot has jumped between two enemies.
    Leap {
        source: Source,
        from: Vec2,
        to: Vec2,
    },
    /// A lob has landed, a bolt or a jar has burst, or a vortex has flung its load.
    Blast {
        source: Source,
        at: Vec2,
        radius: f32,
    },
    /// `index` counts from 0 within its volley.
    Stamp {
        source: Source,
        at: Vec2,
        radius: f32,
        index: u8,
        stamp: Stamp,
    },
    Hit {
        uid: u32,
        at: Vec2,
        amount: f32,
        style: HitStyle,
        source: Source,
    },
    /// A captured enemy has a `Captured` after this.
    Killed {
        uid: u32,
        species: SpeciesId,
        at: Vec2,
        facing: Vec2,
        scale: f32,
        elite: bool,
    },
    Captured {
        who: Creature,
        at: Vec2,
    },
    CaptureFailed {
        boss: BossId,
        at: Vec2,
    },
    /// A hostile shot is eaten or blown away.
    ShotErased {
        at: Vec2,
    },

    // The player.
    /// `from` points from the player to what hurt them; it is zero for a drain, which is reported twice a second.
    Hurt {
        amount: f32,
        at: Vec2,
        from: Vec2,
        cause: Cause,
    },
    /// Slow healing is reported in whole points.
    Healed {
        amount: f32,
        at: Vec2,
    },
    StanceChanged {
        still: bool,
    },
    BandChanged {
        from: Band,
        to: Band,
    },
    Armed,
    Burst {
        at: Vec2,
        radius: f32,
        taegeuk: bool,
        victims: u32,
    },
    SoulCast {
        soul: SoulId,
        at: Vec2,
        direction: Vec2,
    },
    /// A pounce, or the blow that ends a dance.
    SoulStrike {
        soul: SoulId,
        at: Vec2,
    },
    AllyArrived {
        who: Creature,
        at: Vec2,
    },
    AllyLeft {
        who: Creature,
        at: Vec2,
    },

    // Rewards.
    OrbTaken {
        xp: f32,
        at: Vec2,
    },
    CoinsTaken {
        coins: u32,
        at: Vec2,
    },
    ItemTaken {
        item: ItemId,
        at: Vec2,
    },
    GearTaken {
        at: Vec2,
    },
    LanternAppeared {
        at: Vec2,
    },
    LanternBroken {
        at: Vec2,
    },
    PostLit {
        at: Vec2,
    },
    LevelUp {
        level: u32,
    },
    /// New cards lie in `Run::offer`, after a level or a reroll.
    Offered,
    Picked(Card),
    Skipped,
    ChestDropped {
        at: Vec2,
    },
    /// Its prizes lie in `Run::chest`.
    ChestOpened {
        at: Vec2,
    },
    /// Comes as the chest is closed, with its hit-stop.
    Evolved {
        from: WeaponId,
        to: WeaponId,
    },

    // The horde.
    EliteArrived {
        species: SpeciesId,
        at: Vec2,
    },
    /// `direction` points to where a wall or a jaw comes from, or to a ring's gap.
    FormationAnnounced {
        formation: Formation,
        direction: Vec2,
    },
    /// An enemy has dashed, shot, surfaced or blinked.
    EnemyStruck {
        species: SpeciesId,
        at: Vec2,
    },
    EnemyRose {
        species: SpeciesId,
        at: Vec2,
    },
    ShotLaunched {
        look: ShotLook,
        at: Vec2,
    },

    // Bosses.
    BossArrived {
        boss: BossId,
        at: Vec2,
    },
    /// `phase` counts from 0.
    BossPhase {
        boss: BossId,
        phase: u8,
        at: Vec2,
    },
    AttackAnnounced {
        boss: BossId,
        drum: Drum,
        at: Vec2,
    },
    /// Once for each beat on which something of a boss's lands.
    BossStruck {
        boss: BossId,
        drum: Drum,
        at: Vec2,
    },
    /// Once for each hazard, as its warning ends.
    HazardLanded {
        look: HazardLook,
        shape: Shape,
    },
    BossHealed {
        uid: u32,
        amount: f32,
        at: Vec2,
    },
    CloneVanished {
        boss: BossId,
        at: Vec2,
    },
    BossDied {
        boss: BossId,
        phase: u8,
        at: Vec2,
    },
    QuizAsked,
    /// `correct` is `None` if the player stood in no circle.
    QuizJudged {
        correct: Option<bool>,
    },
}
