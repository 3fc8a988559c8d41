//! The picture behind the title: the village, under the first light.

use std::collections::BTreeSet;

use eden_rules::Content;
use eden_rules::map::Ground;
use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, CANVAS, Canvas, Color};

use super::plan::{Plan, feet_of};
use super::scenery::Mood;
use super::weather::Weather;
use super::{Moment, TILE, World, water};
use crate::effects::{Brush, Sky};

/// The act whose region is shown.
const VILLAGE: usize = 1;

impl World {
    pub fn paint_title(&mut self, canvas: &mut Canvas, content: &Content, atlas: &Atlas, moment: Moment) {
        let Some(map) = content.maps.get(VILLAGE) else { return canvas.begin(Vec2::ZERO, 1.0) };
        let ground = self.backdrop.take().unwrap_or_else(|| Ground::new(map, &BTreeSet::new()));
        self.advance(content, map.id, &ground, atlas, moment);
        let size = vec2(ground.width.into(), ground.height.into()) * TILE;
        let houses = || ground.props.iter().filter(|prop| prop.size[0] > 3 && prop.size[1] > 1).map(feet_of);
        let company = |house: &Vec2| {
            houses().filter(|other| (other.y - house.y).abs() < 50.0 && other.distance(*house) < 300.0).count()
        };
        let house = houses().max_by_key(company).unwrap_or(size / 2.0);
        let center = house + vec2((self.seconds * 0.04).sin() * 70.0, -120.0);
        canvas.begin(center.min(size - CANVAS / 2.0).max(vec2(CANVAS.x / 2.0, 0.0)), 1.0);
        if let Some(set) = &self.set {
            let mut brush = Brush::new(canvas, &self.art.shapes, &content.effects, self.seconds + 20.0);
            let weather = Weather { climate: &set.climate, dawn: 0.2, gust: 0.0 };
            weather.grade(&mut brush);
            set.land.draw(brush.canvas);
            water::draw(&mut brush, &Plan::of(&ground), &set.climate, weather.dawn, (center, 0.0));
            weather.veil(&mut brush);
            let mood = Mood { dawn: 1.0, gust: 0.0, cover: Color::CLEAR, watched: Vec::new(), kindled: Vec::new() };
            set.scenery.draw(&mut brush, &mood);
            Sky { colors: set.climate.sky, shown: 1.0, rim: 1.0, village: 0.55 }.draw(&mut brush);
            weather.drift(&mut brush);
            brush.finish();
        }
        self.backdrop = Some(ground);
    }
}
