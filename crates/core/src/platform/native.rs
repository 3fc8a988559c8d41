use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Refuses a file of more than `limit` bytes without reading it all.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("the file is over {} MB", limit >> 20)));
    }
    Ok(bytes)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Writes a file, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_in_folder(path)?.write_all(bytes)
}

/// Leaves the old file or the new one, whenever the program dies. The old one moves to `backup`, if given.
/// Only the holder of the file's lock may give one.
pub fn replace(path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
    // Under a lock one name will do, so what a killed program left is written over and never piles up.
    let ending = if backup.is_some() { "tmp".to_owned() } else { format!("{}.tmp", std::process::id()) };
    let temporary = path.with_added_extension(ending);
    let written =
        create_in_folder(&temporary).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    if let Err(cause) = written {
        // The write's error is the one worth telling.
        fs::remove_file(&temporary).ok();
        return Err(cause);
    }
    if let Some(backup) = backup.filter(|_| path.exists()) {
        fs::rename(path, backup)?;
    }
    fs::rename(&temporary, path)?;
    // For the new name to outlast a power cut. Windows cannot open a folder, and has no need to.
    path.parent().and_then(|folder| File::open(folder).ok()?.sync_all().ok());
    Ok(())
}

fn create_in_folder(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The paths below `folder`, sorted, with forward slashes. Hidden files and folders are passed over.
pub fn files_under(folder: &Path, most: usize) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    let mut pending = vec![String::new()];
    let mut visited = 0;
    while let Some(prefix) = pending.pop() {
        for entry in fs::read_dir(folder.join(&prefix))? {
            let entry = entry?;
            visited += 1;
            if visited > most {
                return Err(io::Error::other(format!("the folder holds more than {most} files")));
            }
            match entry.file_name().to_string_lossy() {
                name if name.starts_with('.') => {}
                name if entry.path().is_dir() => pending.push(format!("{prefix}{name}/")),
                name => files.push(format!("{prefix}{name}")),
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Differs once a file below `folder` is written, added or removed.
#[derive(Debug, Default, PartialEq)]
pub struct Stamp(Vec<(String, u64, Option<SystemTime>)>);

pub fn stamp(folder: &Path, most: usize) -> Stamp {
    let of_file = |name: String| {
        let about = fs::metadata(folder.join(&name)).ok()?;
        Some((name, about.len(), about.modified().ok()))
    };
    Stamp(files_under(folder, most).unwrap_or_default().into_iter().filter_map(of_file).collect())
}

/// Held for as long as it lives; the system frees it if the program dies.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

/// Fails with `WouldBlock` if another program holds the lock.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let file = create_in_folder(path)?;
    file.try_lock()?;
    Ok(Lock { _file: file })
}

/// The system's own folder for saves and settings.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "madang").map(|folders| folders.data_dir().to_owned())
}

/// False where opening a window is sure to fail.
pub fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(set)
}

/// Work that goes on beside the frame loop.
#[derive(Debug)]
pub struct Background<T>(std::thread::JoinHandle<T>);

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(std::thread::spawn(work))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) -> T {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Gives the player a file: in their downloads, as a browser would.
pub fn hand_over(name: &str, bytes: &[u8]) -> io::Result<()> {
    replace(&downloads()?.join(name), bytes, None)
}

/// Asks the player for a file, which is the one of this name in their downloads.
pub fn ask_for(name: &str, limit: u64) -> Asked {
    Asked(Some(downloads().and_then(|folder| read(&folder.join(name), limit))))
}

#[derive(Debug)]
pub struct Asked(Option<io::Result<Vec<u8>>>);

impl Asked {
    /// The file, once, when it has come.
    pub fn poll(&mut self) -> Option<io::Result<Vec<u8>>> {
        self.0.take()
    }
}

fn downloads() -> io::Result<PathBuf> {
    let folders = directories::UserDirs::new().ok_or(io::ErrorKind::NotFound)?;
    Ok(folders.download_dir().map_or_else(|| folders.home_dir().join("Downloads"), Path::to_owned))
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
