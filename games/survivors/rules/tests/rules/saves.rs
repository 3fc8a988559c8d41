use madang_core::{Game, Hash, Outcome, Session, save};
use proptest::prelude::*;
use survivors_rules::content::{Id, Slot};
use survivors_rules::{Command, Content, Held, State, Survivors};

use crate::night::*;

fn reloaded(content: &Content, state: &State) -> Result<State, save::SaveError> {
    save::decode::<Survivors>(content, save::encode::<Survivors>(state).as_bytes())
}

#[test]
fn a_run_that_is_saved_and_loaded_goes_on_to_the_same_hash() {
    let setups = [
        ("", 58_000),
        (
            "stage=river minute=13.9 curses=all summon=dokkaebi soul=cheoyong build=typhoon,poison_jar,wisp_dance,four_idioms boss=yeomra",
            6000,
        ),
        (
            "stage=palace minute=9.9 soul=janggun build=singijeon,wildfire,moon_glaive,sling:8,pouch:3 boss=dragon phase=4",
            6000,
        ),
        ("horde=2500", 200),
    ];
    for (pairs, actions) in setups {
        let play = |reload_every: u32| {
            let mut night = Night::start(&SHIPPED, Default::default(), &format!("invincible=true {pairs}"), 3);
            let mut bot = Survivors::bot("average", 3).unwrap();
            for action in 1..=actions {
                night.act(&mut *bot);
                night.events.clear();
                if action % reload_every == 0 {
                    night.state = reloaded(&SHIPPED, &night.state).unwrap();
                }
            }
            Hash::of(&night.state)
        };
        assert_eq!(play(u32::MAX), play(actions / 60 + 1), "{pairs}");
    }
}

#[test]
fn a_save_follows_its_ids_into_other_content() {
    let night = Night::new("build=sling:3,mirror:2 enemies=fox");
    let content = load(&["passives.mirror.id=spare", "passives.tonic.id=mirror", "passives.spare.id=tonic"]);
    let run = reloaded(&content, &night.state).unwrap().run.unwrap();
    assert_eq!((run.build.passives[0].id.name(&content), run.stats().max_hp), ("mirror", 116.0));
    let refusal = reloaded(&load(&["passives.mirror.id=glass"]), &night.state).unwrap_err();
    assert!(refusal.to_string().contains("mirror"), "{refusal}");
    assert!(reloaded(&load(&["weapons.sling.levels=[]"]), &night.state).is_err());
}

#[test]
fn a_save_with_a_position_past_its_table_is_refused() {
    let mut json = serde_json::to_value(&Night::new("enemies=fox").state).unwrap();
    json["run"]["enemies"][0]["species"] = 999.into();
    assert!(Survivors::restore(&SHIPPED, &mut serde_json::from_str(&json.to_string()).unwrap()).is_err());
}

#[test]
fn experts_win_and_those_who_do_not_look_lose() {
    let wins = |bot: &str| {
        let won = |&seed: &u64| {
            let mut session =
                Session::<Survivors>::start(SHIPPED.clone(), Default::default(), &setup(""), seed).unwrap();
            session.play_out(&mut *Survivors::bot(bot, seed).unwrap()) == Outcome::Won
        };
        (0..6).filter(won).count()
    };
    assert_eq!((wins("idle"), wins("random")), (0, 0));
    assert!(wins("expert") >= 3);
}

fn any_command() -> impl Strategy<Value = Command> {
    let ids =
        ["shaman", "dancer", "bari", "river", "tutorial", "parade", "blood_moon", "might", "japgwi", "dragon", ""];
    (0..25usize, 0..6u8, prop::sample::select(ids.to_vec()), any::<bool>()).prop_map(|(kind, number, id, on)| {
        use Command::*;
        let (id, gear) = (|| id.to_owned(), number.into());
        let all = [
            PauseOnOffer(on),
            ChooseCharacter(id()),
            ChooseSoul(id()),
            ChooseStage(id()),
            SetCurse { curse: id(), on },
            ChooseSummon(on.then(id)),
            Wear(gear),
            TakeOff(Slot::Hat),
            Lock { gear, locked: on },
            Sell(gear),
            Forge(gear),
            RerollAffixes(gear),
            BuyShrine(id()),
            RefundShrine,
            BuySoul(id()),
            BuyRevival,
            Begin,
            Pick(number),
            Swap { card: number / 2, slot: number },
            Skip,
            Reroll,
            CloseChest,
            Retreat,
            Leave,
            Retry,
        ];
        all[kind].clone()
    })
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 32,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_input_is_safe_and_a_refusal_changes_nothing(
        inputs in prop::collection::vec((any_command(), any::<(i8, i8)>(), 0..40u32), 150),
    ) {
        let mut night = Night::new("unlocked=true coins=500 spirit=900 ilv=2 offers=9 build=club,horn,wisp,sling");
        for (command, (x, y), ticks) in inputs {
            let (before, verdict) = (Hash::of(&night.state), night.state.check(&SHIPPED, &command));
            prop_assert_eq!(night.command(command), verdict);
            prop_assert!(verdict.is_ok() || Hash::of(&night.state) == before);
            night.hold(Held { x, y }, ticks);
        }
        prop_assert!(reloaded(&SHIPPED, &night.state).is_ok());
    }
}
