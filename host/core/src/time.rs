//! Times as people type them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// A time with no offset is in UTC, and a date stands for its start.
pub fn parse(text: &str) -> Result<Timestamp, &'static str> {
    let in_utc = || {
        // A zone's name in brackets would be ignored.
        let civil = Some(text.strip_suffix(" UTC").unwrap_or(text)).filter(|it| !it.contains('['));
        Some(civil?.parse::<DateTime>().ok()?.to_zoned(TimeZone::UTC).ok()?.timestamp())
    };
    match text.parse().ok().or_else(in_utc) {
        Some(time) if time < Timestamp::UNIX_EPOCH => Err("it is before 1970: check the year"),
        Some(time) => Ok(time),
        None => Err("write it as 2026-03-31 or '2026-03-31 22:00' in UTC, or as \
                     2026-03-31T22:00+02:00"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_utc_unless_it_has_an_offset() {
        for (text, expected) in [
            ("2026-03-31", "2026-03-31T00:00:00Z"),
            ("2026-03-31 22:00", "2026-03-31T22:00:00Z"),
            ("2026-03-31 22:00 UTC", "2026-03-31T22:00:00Z"),
            ("2026-03-31T22:00:05Z", "2026-03-31T22:00:05Z"),
            ("2026-03-31T22:00+02:00", "2026-03-31T20:00:00Z"),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), expected);
        }
        let zoned = "2026-03-31T22:00[Europe/Berlin]";
        for bad in ["", "friday", "31/03/2026", "2026-02-30", "0026-03-31", "9999-12-31", zoned] {
            assert!(parse(bad).is_err(), "{bad}");
        }
    }
}
