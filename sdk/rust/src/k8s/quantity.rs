use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;

/// A resource quantity such as `250m`, `1.5Gi` or `1e3`. Like the scheduler, it rounds up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quantity {
    milli: i128,
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Self> {
        Self::scaled(text, 3).map(|milli| Self { milli })
    }

    /// The quantity times ten to the power of `places`.
    #[doc(hidden)]
    pub fn scaled(text: &str, places: i64) -> Option<i128> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let end = unsigned.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, suffix) = unsigned.split_at(end.unwrap_or(unsigned.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits: u128 = format!("{whole}{fraction}").parse().ok()?;
        let (twos, tens) = match suffix {
            "n" => (0, -9),
            "u" => (0, -6),
            "m" => (0, -3),
            "" => (0, 0),
            _ => {
                let power =
                    |units: [&'static str; 6]| (1..).zip(units).find(|(_, unit)| *unit == suffix);
                if let Some((power, _)) = power(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]) {
                    (10 * power, 0)
                } else if let Some((power, _)) = power(["k", "M", "G", "T", "P", "E"]) {
                    (0, 3 * power)
                } else {
                    (0, i64::from(suffix.strip_prefix(['e', 'E'])?.parse::<i16>().ok()?))
                }
            }
        };
        let tens = tens + places - i64::try_from(fraction.len()).ok()?;
        let scale = 10u128.saturating_pow(tens.unsigned_abs().try_into().ok()?);
        let digits = digits.saturating_mul(1 << twos);
        let scaled = if tens < 0 { digits.div_ceil(scale) } else { digits.saturating_mul(scale) };
        let scaled = i128::try_from(scaled).unwrap_or(i128::MAX);
        Some(if text.starts_with('-') { -scaled } else { scaled })
    }

    /// In thousandths, as CPU is counted.
    pub fn milli(self) -> i64 {
        clamp(self.milli)
    }

    /// In whole units, as bytes and devices are counted.
    pub fn value(self) -> i64 {
        clamp(self.milli / 1000 + (self.milli % 1000).signum())
    }
}

fn clamp(number: i128) -> i64 {
    i64::try_from(number).unwrap_or(if number < 0 { i64::MIN } else { i64::MAX })
}

/// The API server writes a string. A manifest may hold a bare number.
impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parsed = match Value::deserialize(deserializer)? {
            Value::String(text) => Self::parse(text.trim()),
            Value::Number(number) => Self::parse(&number.to_string()),
            _ => None,
        };
        parsed.ok_or_else(|| D::Error::custom("invalid value, expected a quantity"))
    }
}
