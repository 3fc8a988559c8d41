//! The JSON that Madang stores.

use serde::Serialize;
use serde_json::value::RawValue;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have string keys")
}

pub(crate) fn to_raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("stored types have string keys")
}

/// Refuses JSON of more than about `most` values before it is parsed: two bytes of it can take a hundred in memory.
pub fn at_most_values(most: usize, json: &[u8]) -> Result<(), String> {
    let (mut values, mut in_string, mut escaped) = (0, false, false);
    for &byte in json {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => values += 1,
            _ => {}
        }
    }
    if values > most { Err(format!("it holds more than {most} values")) } else { Ok(()) }
}
