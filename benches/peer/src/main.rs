//! Times the survivors' whole tick beside rapier2d's step, on the same 10,000 circles, and measures their overlap.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::{Session, Setup, TICKS_PER_SECOND, Vec2};
use madang_lab::bench::{Case, microseconds};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};
use survivors_rules::{Content, Held, Run, Survivors};

const CROWD: u32 = 10_000;
/// Long enough for the crowd to press in as far as it will.
const PRESSING_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// About an enemy's diameter.
const LENGTH_UNIT: f32 = 20.0;

/// The run's enemies as rapier's balls.
struct Peer {
    world: PhysicsWorld,
    bodies: HashMap<u32, RigidBodyHandle>,
}

fn vector(vec: Vec2) -> Vector {
    Vector::new(vec.x, vec.y)
}

impl Peer {
    fn new() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        world.integration_parameters.length_unit = LENGTH_UNIT;
        world.integration_parameters.dt = 1.0 / TICKS_PER_SECOND as f32;
        Self { world, bodies: HashMap::new() }
    }

    /// Adds and removes balls as enemies come and go, and sends each after the player. Not timed.
    fn follow(&mut self, content: &Content, run: &Run) {
        let mut gone = std::mem::take(&mut self.bodies);
        for enemy in &run.enemies {
            let handle = gone.remove(&enemy.body.uid).unwrap_or_else(|| {
                let body = RigidBodyBuilder::dynamic().translation(vector(enemy.body.position)).lock_rotations();
                self.world.insert(body, ColliderBuilder::ball(enemy.body.radius)).0
            });
            let body = &mut self.world.bodies[handle];
            let toward = (vector(run.player.position) - body.translation()).normalize_or_zero();
            body.set_linvel(toward * content[enemy.species].speed, true);
            self.bodies.insert(enemy.body.uid, handle);
        }
        for handle in gone.into_values() {
            self.world.remove_body(handle);
        }
    }
}

/// The mean, over enemies, of the deepest overlap with another as a share of its own diameter.
fn overlap(run: &Run) -> f32 {
    let deepest = run.enemies.iter().map(|one| {
        let others = run.enemies.iter().filter(|other| other.body.uid != one.body.uid);
        let depth =
            others.map(|other| one.body.radius + other.body.radius - one.body.position.distance(other.body.position));
        depth.fold(0.0, f32::max) / (2.0 * one.body.radius)
    });
    deepest.sum::<f32>() / run.enemies.len() as f32
}

fn main() -> Result<(), Box<dyn Error>> {
    let source = Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/survivors/content"))?;
    let content = Arc::new(source.load::<Survivors>()?);
    let setup = Setup::of(&[("horde", &CROWD.to_string())]);
    let start = || Session::<Survivors>::start(content.clone(), Default::default(), &setup, 1);
    // The twin plays the same game, and tells the peer who comes and goes.
    let (mut session, mut twin, mut peer) = (start()?, start()?, Peer::new());
    let mut step_peer = || {
        twin.tick(Held::NONE);
        twin.events.clear();
        twin.state().run.iter().for_each(|run| peer.follow(&content, run));
        microseconds(|| peer.world.step())
    };

    println!("{:<12}{:>12}{:>14}{:>8}{:>10}", "crowd", "madang µs", "rapier2d µs", "ratio", "overlap");
    for (name, wait) in [("closing in", 0), ("pressed", PRESSING_TICKS)] {
        let mut tick = || {
            session.events.clear();
            microseconds(|| session.tick(Held::NONE))
        };
        for _ in 0..wait {
            tick();
            step_peer();
        }
        let ours = Case::measure("madang", CROWD, tick).median_us;
        let theirs = Case::measure("rapier2d", CROWD, &mut step_peer).median_us;
        let overlap = 100.0 * session.state().run.as_ref().map(overlap).ok_or("the set-up began no run")?;
        println!("{name:<12}{ours:>12.0}{theirs:>14.0}{:>8.1}{overlap:>9.1}%", theirs / ours);
    }
    Ok(())
}
