use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// Text as editors save it (UTF-8, UTF-16 or CP949; any line ending; decomposed Hangul), as NFC with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let strictly =
        |encoding: &'static Encoding, bytes| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => strictly(encoding, &bytes[mark..]),
        // Our files start with ASCII, so a zero byte gives UTF-16 away.
        (None, [_, 0, ..]) => strictly(UTF_16LE, bytes),
        (None, [0, _, ..]) => strictly(UTF_16BE, bytes),
        (None, _) => strictly(UTF_8, bytes).or_else(|| strictly(EUC_KR, bytes)),
    };
    let text = text.ok_or("the file is not UTF-8, UTF-16 or CP949 text")?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}
