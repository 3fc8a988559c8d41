//! The tree's shape, against the design.

use bagel_rules::content::{Skill, SkillId};
use bagel_rules::tree::{axis, crosses, distance_to_line};
use bagel_rules::{Command, Lock, Refusal, Standing};

use crate::{Bakery, CONTENT, changed, skill};

const BRANCHES: [&str; 6] = ["dough", "oven", "merge", "rack", "guest", "robot"];

fn branch(name: &str) -> impl Iterator<Item = &'static Skill> {
    CONTENT.skills.iter().filter(move |skill| skill.branch.as_deref() == Some(name))
}

#[test]
fn there_are_103_nodes_in_six_like_branches() {
    assert_eq!((CONTENT.skills.len(), CONTENT.edges().count()), (103, 120));
    for name in BRANCHES {
        let opened: Vec<usize> =
            (1..=6).map(|planet| branch(name).filter(|skill| skill.planet == planet).count()).collect();
        assert_eq!(opened, [3, 3, 3, 3, 3, 2], "{name}");
        // An entry, a hexagon that ends in the join, three chains of three, and the final.
        let widths: Vec<usize> =
            (1..=9).map(|depth| branch(name).filter(|skill| skill.depth == depth).count()).collect();
        assert_eq!(widths, [1, 1, 2, 2, 1, 3, 3, 3, 1], "{name}");
        let joins: Vec<_> = branch(name).filter(|skill| skill.requires.len() > 1).collect();
        let joins: Vec<_> = joins.iter().map(|skill| (skill.requires.len(), skill.max_level, skill.is_final)).collect();
        assert_eq!(joins, [(2, 1, false), (3, 1, true)], "{name}");
    }
}

#[test]
fn most_skills_are_long_and_their_sequels_are_two_planets_apart() {
    assert!(CONTENT.skills.iter().all(|skill| [1, 3, 5, 10].contains(&skill.max_level)));
    assert!(CONTENT.skills.iter().filter(|skill| skill.max_level >= 5).count() > 103 / 2);
    for (name, levels) in [("dough_value1", 10), ("dough_speed1", 10), ("dough_multi", 1), ("dough_gold", 3)] {
        assert_eq!(CONTENT[skill(name)].max_level, levels, "{name}");
    }
    let mut sequels = 0;
    for (this, last) in [('2', '1'), ('3', '2')] {
        for sequel in &CONTENT.skills {
            let Some(stem) = sequel.id.strip_suffix(this) else { continue };
            assert!(sequel.planet >= CONTENT[skill(&format!("{stem}{last}"))].planet + 2, "{}", sequel.id);
            sequels += 1;
        }
    }
    assert!(sequels > 25);
}

#[test]
fn the_layout_is_even_radial_and_untangled() {
    let at = |skill: SkillId| CONTENT[skill].at();
    let edges: Vec<_> = CONTENT.edges().collect();
    let unit = edges.iter().map(|&(from, to)| at(from).distance(at(to))).sum::<f32>() / edges.len() as f32;
    for &(from, to) in &edges {
        let (line, name) = ([at(from), at(to)], &CONTENT[to].id);
        assert!((0.85..=1.15).contains(&(at(from).distance(at(to)) / unit)), "{name}");
        assert!(at(to).length() > at(from).length(), "{name}");
        assert!(edges.iter().all(|&(a, b)| !crosses(line, [at(a), at(b)])), "{name}");
        let mut others = CONTENT.ids().filter(|&other| other != from && other != to);
        assert!(others.all(|other| distance_to_line(at(other), line) >= 0.6 * unit), "{name}");
    }
    for (index, skill) in CONTENT.skills.iter().enumerate() {
        assert!(
            CONTENT.skills[..index].iter().all(|other| other.at().distance(skill.at()) >= 0.8 * unit),
            "{}",
            skill.id
        );
        if let Some(branch) = skill.branch_index {
            assert!(skill.at().angle_to(axis(&CONTENT, branch)).abs().to_degrees() <= 19.0, "{}", skill.id);
        }
    }
    for branch in 0..6 {
        let turn = axis(&CONTENT, branch).angle_to(axis(&CONTENT, (branch + 1) % 6)).to_degrees();
        assert!((turn - 60.0).abs() < 0.1);
    }
    let radii =
        |finals| CONTENT.skills.iter().filter(move |skill| skill.is_final == finals).map(|skill| skill.at().length());
    let nearest_final = radii(true).fold(f32::MAX, f32::min);
    assert!(radii(false).all(|radius| radius < nearest_final));
    assert!(radii(true).all(|radius| radius <= nearest_final * 1.03));
}

#[test]
fn the_branches_are_not_copies_of_one_another() {
    let sideways = |name| -> Vec<f32> {
        branch(name).map(|skill| skill.at().perp_dot(axis(&CONTENT, skill.branch_index.unwrap()))).collect()
    };
    for pair in BRANCHES.windows(2) {
        assert!(sideways(pair[0]).iter().zip(sideways(pair[1])).any(|(a, b)| (a - b).abs() > 0.05), "{pair:?}");
    }
}

#[test]
fn costs_follow_the_curves_to_two_digits() {
    let content = changed(&["planets.wheatfield.cost_base=150", "planets.great_hole.cost_base=5e12"]);
    let costs = |name| &content[skill(name)].costs[..];
    assert_eq!(costs("start"), [0]);
    assert_eq!(costs("dough_value1")[..4], [150, 320, 660, 1400]);
    assert_eq!(costs("dough_start1"), [230, 450, 900, 1800, 3600]);
    assert_eq!(costs("dough_chewy"), [300, 750, 1900]);
    assert_eq!(costs("oven_flavour"), [600]);
    assert_eq!(costs("dough_cosmic"), [100_000_000_000_000]);
}

#[test]
fn a_new_tree_shows_only_the_centre_and_grows_with_purchases() {
    let mut bakery = Bakery::new("coins=1000");
    let shown =
        |bakery: &Bakery| CONTENT.ids().filter(|&skill| bakery.seen().standing(skill) != Standing::Hidden).count();
    assert_eq!(shown(&bakery), 1);
    assert_eq!(bakery.command(Command::Open), Err(Refusal::NotBegun));
    assert_eq!(bakery.buy("dough_value1"), Err(Refusal::Locked));
    bakery.buy("start").unwrap();
    assert_eq!((shown(&bakery), bakery.state.profile.coins), (7, 1000));
    assert_eq!(bakery.buy("start"), Err(Refusal::Maxed));
    bakery.buy("dough_value1").unwrap();
    assert_eq!((shown(&bakery), bakery.state.profile.coins), (8, 1000 - CONTENT[skill("dough_value1")].costs[0]));
    assert_eq!(bakery.buy("robot_merger"), Err(Refusal::TooDear));
    assert_eq!(bakery.buy("nothing"), Err(Refusal::Unknown));
    bakery.command(Command::Open).unwrap();
    assert_eq!(bakery.buy("guest_tip1"), Err(Refusal::NotNow));
}

#[test]
fn a_join_needs_every_parent() {
    assert_eq!(CONTENT[skill("dough_multi")].requires, ["dough_hits1", "dough_speed1"]);
    for join in CONTENT.skills.iter().filter(|skill| skill.requires.len() > 1) {
        let pairs = format!("planet=6 coins=9000000000000000000 skills=all,{}:0", join.id);
        for parent in &join.requires {
            let mut bakery = Bakery::new(&format!("{pairs},{parent}:0"));
            assert_eq!(bakery.seen().standing(skill(&join.id)), Standing::Locked(Lock::Needs(skill(parent))));
            assert_eq!(bakery.buy(&join.id), Err(Refusal::Locked));
        }
        Bakery::new(&pairs).buy(&join.id).unwrap();
    }
}

#[test]
fn a_planets_skills_open_on_arrival() {
    let mut bakery = Bakery::new("skills=all goals=met coins=9000000");
    assert!(
        matches!(bakery.seen().standing(skill("dough_hits1")), Standing::Locked(Lock::Planet(on)) if on.number() == 2)
    );
    bakery.command(Command::Travel("salt_moon".to_owned())).unwrap();
    bakery.buy("dough_hits1").unwrap();
}

#[test]
fn the_first_scope_has_43_nodes_and_can_be_finished() {
    let full = Bakery::new("tree=43 planet=6 skills=all");
    assert_eq!(CONTENT.ids().filter(|&skill| full.seen().standing(skill) != Standing::Hidden).count(), 43);
    let metrics = Bakery::new("tree=43").play("expert");
    assert_eq!((metrics["skills_owned"], metrics["planet"]), (43.0, 3.0));
}
