//! The browser's side of `native.rs`. Files are entries of local storage, deflated, and there is one thread.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use web_sys::js_sys::{Array, Math, Uint8Array};
use web_sys::wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, FileReader, HtmlAnchorElement, HtmlInputElement, Storage, Url};

thread_local! {
    /// What this tab last wrote into each lock.
    static LOCKS: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn failed(cause: JsValue) -> io::Error {
    io::Error::other(format!("{cause:?}"))
}

fn storage() -> io::Result<Storage> {
    let window = web_sys::window().ok_or(io::ErrorKind::Unsupported)?;
    Ok(window.local_storage().map_err(failed)?.ok_or(io::ErrorKind::Unsupported)?)
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn entry(path: &Path) -> io::Result<String> {
    Ok(storage()?.get_item(&key(path)).map_err(failed)?.ok_or(io::ErrorKind::NotFound)?)
}

pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (stored, mut bytes) = (entry(path)?, Vec::new());
    let packed = BASE64_STANDARD.decode(&stored).unwrap_or_default();
    let unpacked = DeflateDecoder::new(&packed[..]).take(limit).read_to_end(&mut bytes);
    // An entry that is not ours is a damaged file, which its reader knows how to set aside.
    Ok(if unpacked.is_ok() { bytes } else { stored.into_bytes() })
}

pub fn exists(path: &Path) -> bool {
    entry(path).is_ok()
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    storage()?.set_item(&key(path), &BASE64_STANDARD.encode(encoder.finish()?)).map_err(failed)
}

/// An entry changes whole or not at all.
pub fn replace(path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
    let lock = path.with_extension("lock");
    if LOCKS.with_borrow(|held| held.get(&key(&lock)).is_some_and(|own| entry(&lock).is_ok_and(|now| now != *own))) {
        return Err(io::Error::new(io::ErrorKind::WouldBlock, "another tab has opened this game"));
    }
    let earlier = entry(path).ok();
    write(path, bytes)?;
    if let (Some(backup), Some(earlier)) = (backup, earlier) {
        // With storage nearly full, the save matters more than its backup.
        storage()?.set_item(&key(backup), &earlier).ok();
    }
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    storage()?.set_item(&key(to), &entry(from)?).map_err(failed)?;
    storage()?.remove_item(&key(from)).map_err(failed)
}

pub fn files_under(_: &Path, _: usize) -> io::Result<Vec<String>> {
    Err(io::ErrorKind::Unsupported.into())
}

#[derive(Debug, Default, PartialEq)]
pub struct Stamp;

pub fn stamp(_: &Path, _: usize) -> Stamp {
    Stamp
}

#[derive(Debug)]
pub struct Lock;

/// A closed tab cannot be told from an open one, so the newest takes the lock, and the others' writes fail.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let token = Math::random().to_string();
    storage()?.set_item(&key(path), &token).map_err(failed)?;
    LOCKS.with_borrow_mut(|held| held.insert(key(path), token));
    Ok(Lock)
}

pub fn data_folder() -> Option<PathBuf> {
    Some(PathBuf::from("madang"))
}

/// Does its work at once.
#[derive(Debug)]
pub struct Background<T>(T);

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(work())
    }

    pub fn is_done(&self) -> bool {
        true
    }

    pub fn wait(self) -> T {
        self.0
    }
}

fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

pub fn hand_over(name: &str, bytes: &[u8]) -> io::Result<()> {
    let download = || {
        let link: HtmlAnchorElement = element("a")?;
        let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        link.set_href(&Url::create_object_url_with_blob(&file)?);
        link.set_download(name);
        link.click();
        Ok(())
    };
    download().map_err(failed)
}

/// Opens the browser's file chooser. If the player closes it, nothing ever comes.
pub fn ask_for(_: &str, limit: u64) -> Asked {
    let answer: Rc<RefCell<Option<io::Result<Vec<u8>>>>> = Rc::default();
    let open = || {
        let (input, reader): (HtmlInputElement, _) = (element("input")?, FileReader::new()?);
        let (chooser, filled, answer) = (input.clone(), reader.clone(), answer.clone());
        let on_read = move || {
            let bytes = filled.result().map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(failed);
            answer.replace(Some(bytes));
        };
        reader.set_onloadend(Some(Closure::once_into_js(on_read).unchecked_ref()));
        let on_chosen = move || {
            let file = chooser.files().and_then(|files| files.get(0));
            let start = file.and_then(|file| file.slice_with_f64_and_f64(0.0, limit as f64).ok());
            start.map(|start| reader.read_as_array_buffer(&start));
        };
        input.set_type("file");
        input.set_onchange(Some(Closure::once_into_js(on_chosen).unchecked_ref()));
        input.click();
        Ok(())
    };
    if let Err(cause) = open() {
        answer.replace(Some(Err(failed(cause))));
    }
    Asked(answer)
}

#[derive(Debug)]
pub struct Asked(Rc<RefCell<Option<io::Result<Vec<u8>>>>>);

impl Asked {
    pub fn poll(&mut self) -> Option<io::Result<Vec<u8>>> {
        self.0.take()
    }
}

pub fn cores() -> usize {
    1
}
