//! Cuts JSON down to some fields. Every object passes here once for each need that reads it.

use serde::de::Error as _;

use super::scanner::Scanner;
use super::{Children, Fields};

/// Fields pass through arrays, so only this bounds the recursion.
const DEEPEST: usize = 128;

impl Fields {
    /// Appends these fields of `json` to `out`. What is left out is skipped without being checked,
    /// so `json` must have been through a parser.
    pub fn project(&self, json: &str, out: &mut Vec<u8>) -> serde_json::Result<()> {
        let Self::Only(children) = self else {
            out.extend_from_slice(json.as_bytes());
            return Ok(());
        };
        let mut projection = Projection { scanner: Scanner::new(json), out };
        projection.part(children, 0).ok_or_else(|| serde_json::Error::custom("not valid JSON"))
    }
}

struct Projection<'a> {
    scanner: Scanner<'a>,
    out: &'a mut Vec<u8>,
}

impl Projection<'_> {
    fn whole(&mut self) -> Option<()> {
        self.out.extend_from_slice(self.scanner.value()?);
        Some(())
    }

    fn part(&mut self, children: &Children, depth: usize) -> Option<()> {
        let (opening, closing) = match self.scanner.peek().filter(|_| depth < DEEPEST)? {
            b'{' => (b'{', b'}'),
            b'[' => (b'[', b']'),
            // A scalar where the path expects more stays, so that the plugin sees the mismatch.
            _ => return self.whole(),
        };
        self.scanner.take(opening);
        self.out.push(opening);
        while !self.scanner.take(closing) {
            match opening {
                b'{' => self.member(children, depth + 1)?,
                _ => self.part(children, depth + 1).map(|()| self.out.push(b','))?,
            }
            if !self.scanner.take(b',') && self.scanner.peek()? != closing {
                return None;
            }
        }
        self.out.pop_if(|last| *last == b',');
        self.out.push(closing);
        Some(())
    }

    fn member(&mut self, children: &Children, depth: usize) -> Option<()> {
        let (key, has_escapes) = self.scanner.string()?;
        self.scanner.take(b':').then_some(())?;
        let plain: Option<String> =
            if has_escapes { Some(serde_json::from_slice(key).ok()?) } else { None };
        let name = plain.as_ref().map_or(&key[1..key.len() - 1], String::as_bytes);
        let Some(fields) = children.get(name) else { return self.scanner.value().map(drop) };
        match &plain {
            Some(plain) => serde_json::to_writer(&mut *self.out, plain).ok()?,
            None => self.out.extend_from_slice(key),
        }
        self.out.push(b':');
        match fields {
            Fields::All => self.whole()?,
            Fields::Only(children) => self.part(children, depth)?,
        }
        self.out.push(b',');
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::Value;

    use super::*;

    const KEYS: [&str; 5] = ["a", "b", "", "q\"\\", "é{"];

    fn random(rng: &mut Rng, depth: usize) -> Value {
        let pieces = ["\"", "\\", "{", "}", "[", "]", ",", "é", "\n", "some plain text"];
        match rng.usize(..if depth == 0 { 4 } else { 8 }) {
            0 => [Value::Null, true.into(), (-12).into(), 0.5.into()][rng.usize(..4)].clone(),
            1..4 => {
                String::from_iter((0..rng.usize(..9)).filter_map(|_| rng.choice(pieces))).into()
            }
            4 => (0..rng.usize(..4)).map(|_| random(rng, depth - 1)).collect(),
            _ => (0..rng.usize(..5))
                .map(|_| (KEYS[rng.usize(..5)], random(rng, depth - 1)))
                .collect(),
        }
    }

    fn expected(fields: &Fields, value: &Value) -> Value {
        match (fields, value) {
            (Fields::Only(_), Value::Object(map)) => (map.iter())
                .filter_map(|(key, value)| Some((key, expected(fields.at(&[key])?, value))))
                .collect(),
            (Fields::Only(_), Value::Array(items)) => {
                items.iter().map(|item| expected(fields, item)).collect()
            }
            _ => value.clone(),
        }
    }

    #[test]
    fn it_keeps_what_a_walk_of_the_parsed_value_keeps() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..3000 {
            let (value, mut fields) = (random(&mut rng, 4), Fields::none());
            for _ in 0..rng.usize(..5) {
                fields.add(&Vec::from_iter((0..rng.usize(1..4)).map(|_| KEYS[rng.usize(..5)])));
            }
            let escaped = value.to_string().replace("\"a\":", r#""\u0061" :"#);
            for json in [format!("{value:#}\r\n"), value.to_string(), escaped] {
                let mut out = Vec::new();
                fields.project(&json, &mut out).unwrap();
                let kept: Value = serde_json::from_slice(&out).unwrap();
                assert_eq!(kept, expected(&fields, &value), "{json}");
                let cut = &json[..json.floor_char_boundary(rng.usize(..json.trim_end().len()))];
                assert!(!value.is_object() || fields.project(cut, &mut out).is_err(), "{cut}");
            }
        }
    }

    #[test]
    fn arrays_cannot_nest_without_end() {
        let json = "[".repeat(100_000) + &"]".repeat(100_000);
        assert!(Fields::identity().project(&json, &mut Vec::new()).is_err());
    }
}
