use std::sync::Arc;

use bagel_rules::content::{Id, RegularId};
use bagel_rules::{Bagel, Content};
use madang_core::content::Faults;
use madang_core::{Action, Game, Hash, save};

use crate::{Bakery, CONTENT, changed};

fn reloaded(bakery: &Bakery, content: &Arc<Content>) -> Result<Bakery, String> {
    let state = save::decode::<Bagel>(content, save::encode::<Bagel>(&bakery.state).as_bytes());
    Ok(Bakery { content: content.clone(), state: state.map_err(|error| error.to_string())?, events: Vec::new() })
}

#[test]
fn saving_and_loading_mid_shift_changes_nothing() {
    for planet in 1..=6 {
        let mut straight = Bakery::new(&format!("planet={planet} skills=midway"));
        let (mut interrupted, mut expert) = (straight.clone(), Bagel::bot("expert", 1).unwrap());
        for step in 0..9000 {
            match expert.act(&straight.seen()) {
                Action::Command(command) => assert_eq!(straight.command(command.clone()), interrupted.command(command)),
                Action::Hold(held) => {
                    [&mut straight, &mut interrupted].into_iter().for_each(|bakery| bakery.tick(held))
                }
            }
            if step % 701 == 0 {
                interrupted = reloaded(&interrupted, &CONTENT).unwrap();
            }
        }
        assert_eq!(Hash::of(&straight.state), Hash::of(&interrupted.state), "planet {planet}");
    }
}

#[test]
fn a_seed_decides_the_game() {
    let hash = |seed| {
        let mut bakery = Bakery::with(&CONTENT, "shifts=3", seed);
        bakery.play("expert");
        Hash::of(&bakery.state)
    };
    assert!(hash(1) == hash(1) && hash(1) != hash(2));
}

#[test]
fn coins_are_saved_as_a_string() {
    let text = save::encode::<Bagel>(&Bakery::new("coins=18446744073709551615").state);
    assert!(text.contains(r#""coins":"18446744073709551615""#));
}

#[test]
fn a_save_survives_reordered_tables() {
    let mut bakery = Bakery::new("planet=3 phase=shift rack=2:salt");
    bakery.state.profile.bonds[CONTENT.require::<RegularId>("crab").unwrap().index()] = 77.0;
    bakery.wait(5.0);
    let mut content = (**CONTENT).clone();
    content.skills.reverse();
    content.flavours.reverse();
    content.regulars.reverse();
    Bagel::prepare(&mut content, &mut Faults::default());
    let content = Arc::new(content);
    let mut loaded = reloaded(&bakery, &content).unwrap();
    assert_eq!(loaded.bagel(0).flavour.unwrap().name(&content), "salt");
    assert_eq!(loaded.state.profile.bond(content.require("crab").unwrap()), 77.0);
    let [old, new] = [&bakery, &loaded].map(|bakery| bakery.seen().courier_quote(0).unwrap().coins);
    assert!(old.abs_diff(new) <= 1);
}

#[test]
fn a_save_fits_a_smaller_oven_and_rack_and_refuses_a_skill_that_is_gone() {
    let mut bakery = Bakery::new("phase=shift skills=dough_value1");
    bakery.wait(20.0);
    let bagels = |bakery: &Bakery| bakery.tiers().len() + bakery.state.shop.rack.chute.len();
    let mut smaller =
        reloaded(&bakery, &changed(&["oven.columns=4", "oven.rows=3", "oven.width=8", "stats.rack_slots.base=4"]))
            .unwrap();
    assert_eq!((smaller.tiers().len(), bagels(&smaller)), (4, bagels(&bakery)));
    smaller.finish_shift();

    bakery.state.profile.skills.insert("dough_gone".to_owned(), 1);
    assert!(reloaded(&bakery, &CONTENT).map(drop).unwrap_err().contains("dough_gone"));
}
