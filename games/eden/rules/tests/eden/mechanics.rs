//! Each act's own mechanic, and the shape of its situations.

use eden_rules::boards::beams::Plant;
use eden_rules::boards::{Pieces, Plan, Status};
use eden_rules::content::Good;
use eden_rules::{Command, Event, Held, Id, Tile, Tool, tile};

use crate::{CONTENT, Run};

macro_rules! pieces {
    ($run:expr, $kind:ident) => {
        match &$run.story().board($run.story().step.unwrap()).unwrap().pieces {
            Pieces::$kind(pieces) => pieces,
            _ => unreachable!(),
        }
    };
}

fn place(run: &mut Run, tool: Tool, at: Tile) {
    run.play_until("story", 1, |story| story.active_board(&CONTENT).is_some());
    let pick = run.story().tray(&CONTENT).iter().position(|&item| item == tool).unwrap();
    run.command(Command::Pick(pick as u8)).unwrap();
    run.tap(at);
    run.read_on();
}

fn hum_at(run: &mut Run, at: Tile) {
    run.tap(at);
    run.wait(30);
    run.command(Command::Hum(0)).unwrap();
}

#[test]
fn every_situation_and_favour_is_there_and_starts_unsolved() {
    for (region, situations) in CONTENT.regions.iter().zip([5, 5, 6, 6, 6, 4, 5, 13]) {
        let (favours, story): (Vec<_>, Vec<_>) = CONTENT
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.region == region.id)
            .partition(|puzzle| puzzle.favour.is_some());
        let has_favours = !["edengo", "naru", "haneulmaeul"].contains(&region.id.as_str());
        assert_eq!((story.len(), favours.len()), (situations, if has_favours { 3 } else { 0 }), "{}", region.id);
    }
    let mut run = Run::title(1);
    let mut moves = 0;
    let mut open = std::collections::BTreeMap::new();
    run.watch("expert", 1, |run| {
        moves += u32::from(!run.events.is_empty());
        for board in run.story().boards.iter().filter(|board| !run.events.is_empty() && board.status == Status::Open) {
            open.entry(board.id).or_insert(moves);
        }
        run.story().step.is_none()
    });
    assert_eq!(open.len(), CONTENT.puzzles.len(), "a puzzle was solved as it opened");
}

#[test]
fn the_situations_have_the_spec_s_sizes() {
    let size = |id: &str| match &CONTENT.puzzle(id).unwrap().plan {
        Plan::Echo(plan) => [plan.solution.len(), plan.desks.len()],
        Plan::Beams(plan) => [plan.solution.len(), plan.targets.len()],
        Plan::Rhythm(plan) => [plan.steps.into(), plan.pegs.into()],
        Plan::Beacons(plan) => [plan.crew.len(), plan.goals.len()],
        Plan::Watch(plan) => [plan.points.len(), plan.crew.len() + 1],
        Plan::Boat(plan) => [plan.crew.len(), plan.benches()],
        Plan::Circle(plan) => [plan.crew.len(), plan.places.len()],
        _ => unreachable!(),
    };
    let ids = "a0_bend a1_bed a1_invite a2_span a2_stars a4_stream a4_fork a4_banks a4_ring a5_wall a5_gate a5_square a6_skiff a6_pier a6_ferry";
    let sizes = [
        [3, 7],
        [2, 1],
        [9, 5],
        [8, 2],
        [12, 2],
        [3, 1],
        [4, 1],
        [5, 2],
        [14, 14],
        [3, 2],
        [6, 4],
        [9, 6],
        [4, 2],
        [8, 4],
        [20, 10],
    ];
    assert_eq!(ids.split(' ').map(size).collect::<Vec<_>>(), sizes);
}

#[test]
fn a_wall_stops_a_hum_and_a_window_passes_it() {
    let mut run = Run::at("a0_rooms");
    hum_at(&mut run, tile(17, 10));
    assert!(pieces!(run, Echo).found.is_empty());
    hum_at(&mut run, tile(19, 10));
    assert_eq!(pieces!(run, Echo).found, [Id::new("pupil3")]);
}

#[test]
fn the_bend_s_haze_swallows_the_player_s_own_hum() {
    let mut run = Run::at("a0_bend");
    hum_at(&mut run, tile(39, 7));
    assert!(run.events.contains(&Event::Muffled) && pieces!(run, Echo).found.is_empty());
}

#[test]
fn haze_eats_a_beam_after_five_tiles_and_a_bellflower_renews_it() {
    let mut run = Run::at("a1_haze");
    let reach =
        |run: &Run| pieces!(run, Beams).rays.iter().filter(|ray| !ray.stopped).map(|ray| ray.from.x - 1).min().unwrap();
    let hazy = |run: &Run| (reach(run)..57).filter(|&x| run.story().ground.is_hazy(tile(x, 6))).count();
    assert_eq!(hazy(&run), 5);
    place(&mut run, Tool::Plant(Plant::Bellflower), tile(49, 6));
    assert_eq!(hazy(&run), 8);
    run.tap(tile(49, 6));
    assert_eq!(hazy(&run), 5, "a plant can be taken up again");
}

#[test]
fn on_shrinks_from_a_beam_until_it_ends_in_a_gourd() {
    let mut run = Run::at("a1_bench");
    assert!(pieces!(run, Beams).shrinking);
    place(&mut run, Tool::Plant(Plant::Gourd), tile(47, 24));
    assert!(!pieces!(run, Beams).shrinking && pieces!(run, Beams).lit.is_empty());
}

#[test]
fn strikes_on_one_step_clash_and_only_a_clean_loop_lays_planks() {
    let mut run = Run::at("a2_span");
    let stones = pieces!(run, Rhythm).stones.clone();
    run.tap(stones[4]);
    run.tap(stones[2]);
    run.wait(400);
    assert!(pieces!(run, Rhythm).sounds(4) == 2 && !run.story().ground.is_open(tile(51, 19)));
    run.tap(stones[4]);
    run.tap(stones[6]);
    run.wait(8 * 24 + 1);
    assert!(run.story().is_done("a2_span") && run.story().ground.is_open(tile(51, 19)));
}

#[test]
fn the_downbeat_widens_with_each_miss_and_can_be_sat_through() {
    let mut run = Run::at("a2_downbeat");
    while pieces!(run, Rhythm).clock != 13 {
        run.wait(1);
    }
    run.command(Command::Hum(0)).unwrap();
    assert_eq!(pieces!(run, Rhythm).calls, 0);
    run.wait(12 * 24);
    run.command(Command::Hum(0)).unwrap();
    assert_eq!(pieces!(run, Rhythm).calls, 1);
    run.command(Command::Sit).unwrap();
    run.wait(2 * 12 * 24);
    assert!(run.story().is_awake("igisul".into()));
}

#[test]
fn a_wrong_gift_stays_yours_and_tea_cools_in_15_s_and_rewarms() {
    let mut run = Run::at("a3_tea");
    let door = |who: &str| CONTENT.person(who).unwrap().door.as_ref().unwrap().at;
    run.tap(door("choeseongchal"));
    run.wait(898);
    assert!(!pieces!(run, Gifts).is_cold());
    run.wait(2);
    assert!(pieces!(run, Gifts).is_cold());
    run.tap(door("knitter"));
    assert!(run.events.contains(&Event::Declined(door("knitter"))));
    assert_eq!(pieces!(run, Gifts).carried, Some(Good::Tea));
    run.tap(tile(9, 29));
    run.tap(door("gimdolbom"));
    assert!(run.story().is_done("a3_tea") && !run.story().lanterns.is_empty());
}

#[test]
fn unlit_fog_leads_the_player_back_and_a_beacon_opens_it() {
    let mut run = Run::at("a4_stream");
    run.tap(tile(14, 46));
    let farthest = |run: &mut Run| {
        let mut farthest = 0;
        while !run.events.iter().any(|event| matches!(event, Event::Returned(_))) {
            farthest = run.story().player.tile().x;
            run.tick(Held { x: 100, y: 0, run: false });
        }
        farthest
    };
    assert_eq!((farthest(&mut run), run.story().player.tile()), (17, tile(11, 47)));
    place(&mut run, Tool::Friend("on".into()), tile(16, 45));
    // The six tiles of a link, and one to stand on beside the next stump.
    assert_eq!((farthest(&mut run), run.story().player.tile()), (16 + 6 + 1, tile(16, 45)));
}

#[test]
fn a_guard_wakes_after_8_s_of_standing_beside_him() {
    let mut run = Run::at("a5_wake_jeongjilseo");
    run.play_until("story", 1, |story| story.count > 0);
    // 8 s give the last 20 of his light. What he had from earlier company is kept.
    let lacking = 100.0 - run.story().sleeper_light(&CONTENT, "jeongjilseo".into());
    assert!((10.0..=20.0).contains(&lacking));
    run.wait((lacking / 20.0 * 480.0) as u32 - 5);
    assert!(!run.story().is_awake("jeongjilseo".into()));
    run.wait(10);
    assert!(run.story().is_awake("jeongjilseo".into()));
}

#[test]
fn an_uneven_crew_curves_the_boat_and_an_eddy_brings_it_back() {
    let mut run = Run::at("a6_skiff");
    let plan = pieces!(run, Boat).plan.clone();
    run.tap(plan.mooring());
    for (seat, who) in ["dodum", "yeomyeong", "deulkkot", "jeongwonjigi"].into_iter().enumerate() {
        place(&mut run, Tool::Friend(who.into()), plan.seat(seat));
    }
    let (boat, start) = (pieces!(run, Boat), pieces!(run, Boat).bow);
    assert!(boat.lean(&CONTENT) == 2 && boat.wake(&CONTENT).nth(3).unwrap().y > start.y + 1.0);
    run.tap(plan.mooring());
    while !run.events.contains(&Event::Eddy) {
        run.tick(Held { x: 100, y: 0, run: false });
    }
    run.wait(200);
    assert_eq!(pieces!(run, Boat).bow, start);
    run.command(Command::Turn).unwrap();
    assert!(run.story().boat().is_none());
}

#[test]
fn help_comes_after_60_120_and_180_s() {
    let mut run = Run::at("a1_bed");
    let mut times = Vec::new();
    while run.story().help.level < 3 {
        assert!(run.command(Command::Help).is_err());
        run.wait(1);
        times.extend(
            run.events.iter().any(|event| matches!(event, Event::Help(_))).then_some(run.story().help.idle / 60),
        );
    }
    assert_eq!((times, run.story().help.spot), (vec![60, 120, 180], Some(tile(14, 36))));
    run.command(Command::Help).unwrap();
    run.wait(600);
    assert_eq!(pieces!(run, Beams).plants.len(), 1);
}
