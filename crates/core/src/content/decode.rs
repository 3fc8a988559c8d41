use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// Text as editors save it (UTF-8, UTF-16 or CP949; any line ending; decomposed Hangul), as NFC with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let text = Written::read(bytes)?.text;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}

/// A file's text exactly as it is written, with what is needed to write it back.
pub(super) struct Written<'a> {
    pub text: String,
    mark: &'a [u8],
    encoding: &'static Encoding,
}

impl<'a> Written<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, &'static str> {
        let strictly = |encoding: &'static Encoding, mark: usize| {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
            Some(Self { text: text.into_owned(), mark: &bytes[..mark], encoding })
        };
        let written = match (Encoding::for_bom(bytes), bytes) {
            (Some((encoding, mark)), _) => strictly(encoding, mark),
            // Our files start with ASCII, so a zero byte gives UTF-16 away.
            (None, [_, 0, ..]) => strictly(UTF_16LE, 0),
            (None, [0, _, ..]) => strictly(UTF_16BE, 0),
            (None, _) => strictly(UTF_8, 0).or_else(|| strictly(EUC_KR, 0)),
        };
        written.ok_or("the file is not UTF-8, UTF-16 or CP949 text")
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.mark.to_vec();
        match self.encoding {
            encoding if encoding == UTF_16LE => bytes.extend(self.text.encode_utf16().flat_map(u16::to_le_bytes)),
            encoding if encoding == UTF_16BE => bytes.extend(self.text.encode_utf16().flat_map(u16::to_be_bytes)),
            encoding => bytes.extend(encoding.encode(&self.text).0.iter()),
        }
        bytes
    }
}
