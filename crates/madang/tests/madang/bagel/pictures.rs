//! What the tree looks like, read from its pixels.

use bagel_rules::Standing;
use bagel_rules::content::SkillId;
use egui::Pos2;
use madang::Options;
use madang_core::Vec2;
use madang_stage::gpu::Picture;

use super::rig::Rig;

/// The tree of this set-up with no tooltip, and a rig that knows where its nodes are.
fn tree(setup: &str) -> (Picture, Rig) {
    let pairs = setup.split_whitespace().filter_map(|pair| pair.split_once('='));
    let options =
        Options { setup: pairs.map(|(key, value)| (key.into(), value.into())).collect(), ..Options::default() };
    let games = madang::games();
    let game = games.iter().find(|game| game.id == "bagel").unwrap();
    let mut screen = game.scene("tree-new", &options, [1280, 720]).unwrap();
    for x in [1270.0, 1271.0] {
        screen.events.push(egui::Event::PointerMoved(egui::pos2(x, 4.0)));
        screen.frame();
    }
    (screen.picture().unwrap(), Rig::new(setup))
}

fn node(rig: &Rig, skill: SkillId) -> Pos2 {
    rig.point(rig.view.place_of(&rig.session.content()[skill]))
}

/// The share of a circle's pixels that are of some colour.
fn around(picture: &Picture, center: Pos2, radius: f32, is: impl Fn([u8; 4]) -> bool) -> f32 {
    let on_it = (0..360).map(|degree| Vec2::from_angle((degree as f32).to_radians()) * radius);
    let pixel = |way: Vec2| picture.rgba[(center.y + way.y) as usize * 1280 + (center.x + way.x) as usize];
    on_it.filter(|&way| is(pixel(way))).count() as f32 / 360.0
}

fn is_lit([red, green, ..]: [u8; 4]) -> bool {
    red > 70 || green > 70
}

#[test]
fn a_new_tree_shows_only_the_centre() {
    let ((new, rig), (begun, later)) = (tree(""), tree("skills=start coins=99999"));
    let content = rig.session.content();
    assert!(around(&new, node(&rig, content.centre()), 20.0, is_lit) > 0.5);
    let entries: Vec<SkillId> = content.ids().filter(|&skill: &SkillId| content[skill].depth == 1).collect();
    assert_eq!(entries.len(), 6);
    // The prompt to begin lies where the lowest would be.
    for entry in entries.into_iter().filter(|&entry| content[entry].y < 0.8) {
        assert!(around(&new, node(&rig, entry), 20.0, is_lit) < 0.1, "{}", content[entry].id);
        assert!(around(&begun, node(&later, entry), 20.0, is_lit) > 0.5, "{}", content[entry].id);
    }
}

#[test]
fn all_nodes_are_one_size_and_the_ring_and_bagel_come_only_after_the_last_planet() {
    let is_crust = |[red, green, blue, _]: [u8; 4]| red > 120 && green < red && blue < 130;
    let is_ring = |[red, green, blue, _]: [u8; 4]| [red, green, blue] == [0xff, 0xf2, 0xa8];
    for (setup, is_closed) in [("planet=6 skills=all goals=met", false), ("phase=free", true)] {
        let (picture, rig) = tree(setup);
        let content = rig.session.content();
        let centre = node(&rig, content.centre());
        let reach = centre.distance(node(&rig, content.finals()[0]));
        let ring = (-6..=6).map(|off| around(&picture, centre, reach + off as f32, is_ring)).fold(0.0, f32::max);
        assert_eq!(ring > 0.2, is_closed, "{ring}");
        assert_eq!(around(&picture, centre, reach * 0.6, is_crust) > 0.7, is_closed);
        if is_closed {
            continue;
        }
        let is_gold = |[red, green, blue, _]: [u8; 4]| [red, green, blue] == [0xf8, 0xcc, 0x48];
        let rim = |skill: SkillId| {
            assert_eq!(rig.seen().standing(skill), Standing::Maxed);
            (8..20).rev().find(|&radius| around(&picture, node(&rig, skill), radius as f32, is_gold) > 0.3).unwrap()
        };
        let rims: Vec<u32> = content.ids().map(rim).collect();
        assert!(rims.iter().max().unwrap() - rims.iter().min().unwrap() <= 1, "{rims:?}");
    }
}
