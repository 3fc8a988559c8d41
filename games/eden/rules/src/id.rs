//! Names of things. They are short, so they are kept inline and copied freely.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use madang_core::content::{LONGEST_ID as LONGEST, PLAIN_ID, is_plain_id};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    bytes: [u8; LONGEST],
    length: u8,
}

impl Id {
    /// A name that is too long is cut short; `parse` refuses one instead.
    pub fn new(name: &str) -> Self {
        let name = &name[..name.floor_char_boundary(LONGEST)];
        let mut bytes = [0; LONGEST];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Self { bytes, length: name.len() as u8 }
    }

    pub fn parse(name: &str) -> Result<Self, String> {
        if is_plain_id(name) {
            return Ok(Self::new(name));
        }
        Err(format!("`{name:.60}` is no id: use 1 to {LONGEST} ASCII letters, digits or `_`"))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

/// An id put together like a `format!` string.
macro_rules! id {
    ($($part:tt)*) => { $crate::Id::new(&format!($($part)*)) };
}
pub(crate) use id;

impl Default for Id {
    fn default() -> Self {
        Self::new("")
    }
}

impl From<&str> for Id {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<&Id> for Id {
    fn from(id: &Id) -> Self {
        *id
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, other: &&str) -> bool {
        &self.bytes[..self.length.into()] == other.as_bytes()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl JsonSchema for Id {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": PLAIN_ID })
    }
}
