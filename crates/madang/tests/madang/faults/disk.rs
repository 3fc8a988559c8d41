use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use madang_core::save::{self, Slot};
use madang_core::{Game, Hash, Rng, Setup};
use madang_stage::View;

use super::{content, forged, played, watch};

const WRITER: &str = "MADANG_TEST_WRITER";
const KILLS: u32 = 250;

/// The test starts itself again as the program that is killed.
fn a_kill_during_a_save_leaves_the_old_one_or_the_new<V: View>() {
    if let Some(folder) = env::var_os(WRITER) {
        save_until_killed::<V::Game>(Path::new(&folder));
    }
    let (content, folder, id) = (content::<V>(), tempfile::tempdir().unwrap(), V::Game::ID);
    let sessions = [40, 400].map(|steps| played::<V>(&content, &Setup::default(), steps));
    fs::write(folder.path().join("states"), serde_json::to_vec(&sessions.each_ref().map(|it| it.state())).unwrap())
        .unwrap();
    let (mut dice, mut met, mut mid_write) = (Rng::stream(1, id), [0; 2], 0);
    for _ in 0..KILLS {
        let mut writer = Command::new(env::current_exe().unwrap());
        writer.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(WRITER, folder.path());
        let mut writer = writer.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(writer.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap(), "saving");
        thread::sleep(Duration::from_micros(dice.below(8000).into()));
        writer.kill().unwrap();
        writer.wait().unwrap();

        mid_write += u32::from(folder.path().join(format!("{id}.save.tmp")).exists());
        let loaded = Slot::open(folder.path(), id).load::<V::Game>(&content).unwrap();
        assert_eq!(loaded.set_aside.len(), 0);
        let hash = Hash::of(&loaded.state.unwrap());
        met[sessions.iter().position(|session| session.hash() == hash).unwrap()] += 1;
    }
    assert!(met[0] > 0 && met[1] > 0 && mid_write > 0, "the kills missed: {met:?}, {mid_write}");
    // The states, the lock, the save, its backup and one unfinished file.
    assert!(fs::read_dir(folder.path()).unwrap().count() <= 5);
}
for_each_game!(a_kill_during_a_save_leaves_the_old_one_or_the_new);

fn save_until_killed<G: Game>(folder: &Path) -> ! {
    let states: [G::State; 2] = serde_json::from_slice(&fs::read(folder.join("states")).unwrap()).unwrap();
    let mut slot = Slot::open(folder, G::ID);
    let first = std::process::id() as usize;
    // It ends by itself if the test is gone.
    for count in 0..100_000 {
        slot.write::<G>(&states[(first + count) % 2]);
        slot.finish().unwrap().unwrap();
        if count == 0 {
            eprintln!("saving");
        }
    }
    std::process::exit(1)
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_or_unwritable_disk_is_told_and_the_old_save_stays_until_there_is_room() {
    // Permissions would not stop root, so the file that a save is first written to is what refuses.
    let troubles: [fn(&Path) -> std::io::Result<()>; 2] =
        [|path| std::os::unix::fs::symlink("/dev/full", path), |path| fs::create_dir(path)];
    let games = madang::games();
    for (game, trouble) in games.iter().flat_map(|game| troubles.map(|trouble| (game, trouble))) {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("내 저장 폴더");
        watch(&games, game, &folder).quit();
        let path = Slot::path(&folder, game.id);
        let (old, unfinished) = (fs::read(&path).unwrap(), path.with_added_extension("tmp"));
        trouble(&unfinished).unwrap();

        let mut player = watch(&games, game, &folder);
        // No time passes while the write is awaited, so the warning comes before the next try.
        player.frames(6);
        player.0.seconds = 0.0;
        for _ in 0..10_000 {
            if !player.sees("could not be saved") {
                player.frames(1);
                thread::sleep(Duration::from_millis(2));
            }
        }
        player.expect("could not be saved");
        assert_eq!(fs::read(&path).unwrap(), old, "{}", game.id);

        fs::remove_dir(&unfinished).ok();
        player.0.seconds = 0.2;
        player.frames(20);
        player.quit();
        assert_ne!(fs::read(&path).unwrap(), old, "{} did not go on", game.id);
    }
}

fn a_bad_save_is_named_and_nothing_of_it_is_lost<V: View>() {
    let (games, content, id) = (madang::games(), content::<V>(), V::Game::ID);
    let game = games.iter().find(|game| game.id == id).unwrap();
    let [earlier, last] =
        [40, 400].map(|steps| save::encode::<V::Game>(played::<V>(&content, &Setup::default(), steps).state()));
    let open = |bad: &str, told: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = Slot::path(folder.path(), id);
        fs::write(&path, bad).unwrap();
        fs::write(path.with_added_extension("bak"), &earlier).unwrap();
        let how = madang::window::Start::Play(Default::default());
        let app = madang::window::App::new(&games, &super::options(folder.path()), Some((game, how)));
        let player = super::Player::of(app.unwrap());
        player.expect(told);
        player.quit();
        [path.clone(), path.with_added_extension("damaged-1")].map(|path| fs::read_to_string(path).ok())
    };

    // Opening a save may itself change it: Caravan stops exploring.
    let [resumed, _] = open(&earlier, "");
    let altered = last.replacen("\"state\":{", "\"state\":{ ", 1);
    for damaged in [String::new(), last[..last.len() / 2].to_owned(), altered] {
        assert_eq!(open(&damaged, "set aside"), [resumed.clone(), Some(damaged)]);
    }
    let newer = last.replacen("\"version\":", "\"version\":9", 1);
    assert_eq!(open(&newer, "newer Madang"), [Some(newer), None]);

    // As if a designer had renamed something that the game has in play.
    let in_play = match id {
        "survivors" => "village",
        "eden" => "edengo",
        "caravan" => "pipe",
        _ => "wheatfield",
    };
    let edited = forged(&last, |state| {
        *state = state.to_string().replace(&format!("\"{in_play}\""), "\"my_own\"").parse().unwrap();
    });
    assert_eq!(open(&edited, "my_own"), [Some(edited), None]);
}
for_each_game!(a_bad_save_is_named_and_nothing_of_it_is_lost);

#[test]
fn a_second_copy_of_any_game_writes_nothing() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    for game in &games {
        let (first, mut second) = (watch(&games, game, folder.path()), watch(&games, game, folder.path()));
        second.expect("open in another window");
        first.quit();
        let saved = fs::read(Slot::path(folder.path(), game.id)).unwrap();
        second.frames(40);
        second.quit();
        assert_eq!(fs::read(Slot::path(folder.path(), game.id)).unwrap(), saved);
    }
}
