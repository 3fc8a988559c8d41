//! Where everyone is in this frame, in pixels.

use eden_rules::boards::{Board, Pieces};
use eden_rules::content::{GARDENER, Phase};
use eden_rules::story::{Actor, Pose, Show, Size, Stage};
use eden_rules::{Content, Dir, Id, Story};
use madang_core::{Vec2, vec2};
use madang_stage::Color;

use super::art::Art;
use super::plan::feet_of;
use super::{crowd, standing};
use crate::effects::colors::{AMBER, CRYSTAL, DAWN, GOLD};
use crate::effects::{Bearing, Effects, Subject};

/// From a person's feet to the middle of the cell (7, 10), where the ember is.
const CHEST: Vec2 = vec2(-1.0, -10.0);
/// A leap longer than this, in tiles, is not smoothed over.
const LEAP: f32 = 1.5;
/// The rows by which a lion in its spectacle comes forward, so that no crowd hides it.
const IN_FRONT: f32 = 110.0;
/// Moves a small lion at someone's shoulder into the gap that a gathering leaves between two people.
const INTO_THE_GAP: Vec2 = vec2(9.0, 3.0);

#[derive(Clone, Copy)]
pub struct Member {
    pub id: Id,
    pub is_lion: bool,
    /// On the ground, under the body.
    pub feet: Vec2,
    /// The row by which the body is sorted.
    pub row: f32,
    pub facing: Dir,
    pub pose: Pose,
    pub awake: bool,
    pub is_friend: bool,
    /// May be drawn behind the player or a speaker, though it stands in front.
    pub gives_way: bool,
    pub light: Color,
    pub size: Size,
    pub bearing: Bearing,
}

impl Member {
    /// Where the sprite's origin goes.
    pub fn base(&self) -> Vec2 {
        (self.feet - vec2(0.0, self.bearing.lift) + 0.5).floor()
    }

    pub fn chest(&self) -> Vec2 {
        let seated = if self.pose == Pose::Sit { 3.0 } else { 0.0 };
        self.base()
            + if self.is_lion { vec2(0.0, -[11.0, 17.0, 30.0][self.size as usize]) } else { CHEST + vec2(0.0, seated) }
    }

    fn subject(&self) -> Subject {
        Subject { feet: self.feet, chest: self.chest(), light: self.light }
    }
}

pub fn phase_light(phase: Phase) -> Color {
    match phase {
        Phase::Ti => GOLD,
        Phase::Om => DAWN,
        Phase::Ta => CRYSTAL,
        Phase::Eum => AMBER.mix(DAWN, 0.3),
    }
}

/// Where the player and the actors stood at the last two ticks, in tiles.
#[derive(Default)]
pub struct Steps {
    before: Vec<(Id, Vec2)>,
    now: Vec<(Id, Vec2)>,
}

impl Steps {
    pub fn tick(&mut self, story: &Story) {
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        self.now.push((GARDENER.into(), story.player.at));
        self.now.extend(story.actors.iter().map(|actor| (actor.id, actor.at)));
    }

    /// `index` is 0 for the player, and counts the actors from 1.
    pub fn between(&self, index: usize, (id, at): (Id, Vec2), share: f32) -> Vec2 {
        let before = self.before.get(index).filter(|before| before.0 == id && before.1.distance(at) < LEAP);
        standing(before.map_or(at, |before| before.1.lerp(at, share)))
    }
}

/// The player comes first.
#[derive(Default)]
pub struct Troupe {
    pub members: Vec<Member>,
}

pub struct Roll<'a> {
    pub content: &'a Content,
    pub story: &'a Story,
    pub art: &'a Art,
    pub effects: &'a Effects,
    pub seconds: f32,
}

impl Roll<'_> {
    pub fn call(&self, steps: &Steps, between_ticks: f32) -> Troupe {
        let (story, player) = (self.story, self.story.player);
        let seated = player.sitting || story.boat().is_some() || story.is_mounted();
        let pose = if seated {
            Pose::Sit
        } else if player.moving {
            Pose::Walk
        } else {
            Pose::Stand
        };
        let feet = steps.between(0, (GARDENER.into(), player.at), between_ticks);
        let beside = story.awaited(self.content).filter(|&who| player.sitting && story.is_beside(self.content, who));
        let facing = beside.and_then(|who| story.position(who)).map_or(player.facing, |at| Dir::of(at - player.at));
        let mut members = vec![self.member(GARDENER.into(), feet, facing, pose)];
        if story.is_mounted() {
            members[0].bearing.lift += 38.0 + self.float(0.0);
            members[0].feet.x -= if player.facing == Dir::West { -14.0 } else { 14.0 };
        } else if player.riding.is_some() {
            members[0].bearing.lift += 6.0 + self.float(0.0);
        }
        for (actor, index) in story.actors.iter().zip(1..).filter(|(actor, _)| !actor.hidden) {
            let feet = steps.between(index, (actor.id, actor.at), between_ticks);
            let member = self.member(actor.id, feet, actor.facing, actor.pose);
            let mut member = if actor.is_lion { self.lion(member, actor, index) } else { member };
            member.bearing.opacity *= self.courtesy(&member, actor, members[0].feet);
            member.gives_way = (member.is_friend || actor.is_lion && !actor.is_posted())
                && !matches!(story.stage, Stage::Show { .. })
                && story.boat().is_none();
            members.push(member);
        }
        crowd::make_way(self.content, story, &mut members);
        Troupe { members }
    }

    /// Followers thin out where they would hide the player, and shoulder lions where they would hide a puzzle.
    fn courtesy(&self, member: &Member, actor: &Actor, player: Vec2) -> f32 {
        let story = self.story;
        if actor.is_posted() || !story.is_free() || story.active_lion == Some(actor.id) || story.boat().is_some() {
            return 1.0;
        }
        let is_in_play = |board: &Board| !matches!(board.pieces, Pieces::Homes(_) | Pieces::Gifts(_));
        let crowds = actor.is_lion && story.active_board(self.content).is_some_and(is_in_play);
        let clearance = ((member.base() - player).length() - 14.0) / 14.0;
        if crowds { 0.3 } else { clearance.clamp(0.3, 1.0) }
    }

    fn float(&self, phase: f32) -> f32 {
        (self.seconds * 2.2 + phase).sin() * 2.0
    }

    fn member(&self, id: Id, feet: Vec2, facing: Dir, pose: Pose) -> Member {
        let mut bearing = self.effects.bearing(self.content, self.story, id);
        let under = |prop: &&eden_rules::map::Placed| prop.area().contains(eden_rules::Tile::of(feet / super::TILE));
        let bench = self.story.ground.props.iter().filter(|prop| pose == Pose::Sit && prop.id == "bench").find(under);
        bearing.lift += if bench.is_some() { 4.0 } else { 0.0 };
        Member {
            id,
            is_lion: false,
            feet,
            row: bench.map_or(feet.y, |bench| feet_of(bench).y + 1.0),
            facing,
            pose,
            awake: self.story.is_awake(id),
            is_friend: self.story.party.contains(&id),
            gives_way: false,
            light: self.art.light(id),
            size: Size::Small,
            bearing,
        }
    }

    fn lion(&self, mut member: Member, actor: &Actor, index: usize) -> Member {
        let (content, story, id) = (self.content, self.story, actor.id);
        let lion = content.lion(id);
        let follows = lion.is_some_and(|lion| lion.trigger == eden_rules::content::Trigger::Follow);
        let plays = story.game.as_ref().is_some_and(|game| game.who == id);
        let is_away = lion.is_some_and(|lion| lion.region != story.region);
        member.is_lion = true;
        member.size = story.lion(id).map_or(Size::Small, |lion| lion.size);
        member.light = lion.map_or(GOLD, |lion| phase_light(lion.phase));
        // A lion that has risen with its person is up and about, though the player cannot summon it yet.
        member.awake |= content.person_of(id).is_some() || follows || plays || is_away || actor.pose == Pose::Walk;
        if member.awake {
            let eager = if id == "sallangi" { 2.0 } else { 1.0 };
            member.bearing.lift += [15.0, 9.0, 5.0][member.size as usize] + self.float(index as f32 * 1.7) * eager;
        }
        let at_shoulder =
            !actor.is_posted() && story.active_lion != Some(id) && member.size == Size::Small && story.boat().is_none();
        if at_shoulder {
            member.feet += INTO_THE_GAP;
            member.bearing.lift -= 6.0;
        }
        let tile = eden_rules::Tile::of(actor.at);
        let roof =
            story.ground.props.iter().find(|prop| actor.is_posted() && prop.size[1] > 1 && prop.area().contains(tile));
        let behind = if at_shoulder { 30.0 } else { [1.0, 30.0, 44.0][member.size as usize] };
        member.row = roof.map_or(member.feet.y - behind, |roof| feet_of(roof).y + 1.0);
        if matches!(story.stage, Stage::Show { show: Show::Rising { lion, .. } | Show::Growth { lion, .. }, .. } if lion == id)
        {
            member.row += IN_FRONT;
        }
        member.bearing.lift += roof.map_or(0.0, |roof| (member.feet.y - feet_of(roof).y + 44.0).max(0.0));
        member
    }
}

impl Troupe {
    pub fn find(&self, who: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == who)
    }

    pub fn subject(&self, who: &str) -> Option<Subject> {
        self.find(who).map(Member::subject)
    }

    pub fn player(&self) -> Option<Subject> {
        self.members.first().map(Member::subject)
    }

    /// The player and the companions.
    pub fn friends(&self) -> impl Iterator<Item = Subject> {
        self.members.iter().filter(|member| member.is_friend || member.id == GARDENER).map(Member::subject)
    }

    pub fn sleepers(&self) -> impl Iterator<Item = Subject> {
        self.members.iter().filter(|member| !member.awake).map(Member::subject)
    }
}
