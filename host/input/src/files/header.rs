//! Reads the type of a JSON object without parsing all of it.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Whether this text, which may be cut off, starts with a JSON object or list that has a type.
pub fn starts_as_object(text: &str) -> bool {
    let header = Header::of(text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()));
    header.api_version.is_some() && header.kind.map_or(header.has_items, |kind| kind != "Config")
}

#[derive(Default)]
pub struct Header {
    /// Whether it is a list in the internal format of an old kubectl.
    pub is_internal_list: bool,
    pub api_version: Option<String>,
    pub kind: Option<String>,
    pub has_metadata: bool,
    pub has_items: bool,
}

impl Header {
    /// Stops as soon as it has the type, which usually comes first.
    pub fn of(json: &str) -> Self {
        let mut header = Self::default();
        // Stopping early causes an error, and so does JSON that is not an object. Neither matters.
        let _ = de::Deserializer::deserialize_map(
            &mut serde_json::Deserializer::from_str(json),
            &mut header,
        );
        header
    }

    pub fn type_meta(&self) -> Option<(&str, &str)> {
        self.api_version.as_deref().zip(self.kind.as_deref())
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut has_link = false;
        while self.type_meta().is_none() {
            let Some(key) = map.next_key::<Cow<str>>()? else { break };
            let slot = match &*key {
                "apiVersion" => &mut self.api_version,
                "kind" => &mut self.kind,
                other => {
                    self.has_metadata |= other == "metadata";
                    self.has_items |= other == "items";
                    has_link |= other == "selfLink";
                    self.is_internal_list |= has_link && other == "Items";
                    map.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            let text = serde_json::from_str::<String>(map.next_value::<&RawValue>()?.get());
            *slot = text.ok().filter(|text| !text.is_empty());
        }
        Ok(())
    }
}
