//! The tables in the plugins' `data/` folders.
//!
//! Cells are separated by tabs and never quoted. A line that starts with `#` is a comment, and `-`
//! is an empty cell.

use csv::{ReaderBuilder, StringRecord};
use serde::de::DeserializeOwned;
use upcheck_sdk::{Error, Result};

/// Every row of a table. The fields of `T` take the first columns, in order, and an `Option` takes
/// an empty cell as `None`.
///
/// A row that does not fit `T`, or differs from the others in length, makes the vote unknown. So no
/// row is left out by mistake.
pub fn rows<T: DeserializeOwned>(table: &str) -> Result<Vec<T>> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(b'\t').comment(Some(b'#')).has_headers(false).quoting(false);
    let parse = |record: csv::Result<StringRecord>| {
        let record = record?;
        let mut cells: StringRecord =
            record.iter().map(|cell| if cell == "-" { "" } else { cell }).collect();
        cells.set_position(record.position().cloned());
        cells.deserialize(None)
    };
    let rows = reader.from_reader(table.as_bytes()).into_records().map(parse);
    rows.collect::<csv::Result<_>>()
        .map_err(|error| Error::unknown(format!("a built-in table is not valid: {error}")))
}

/// The first row that passes the test. It is an error if there is none.
pub fn row<T: DeserializeOwned>(table: &str, test: impl Fn(&T) -> bool) -> Result<T> {
    let found = rows(table)?.into_iter().find(test);
    found.ok_or_else(|| Error::unknown("a built-in table lacks a row that the plugin needs"))
}

#[cfg(test)]
mod tests {
    use super::*;

    type Row = (String, Option<u32>);

    #[test]
    fn a_dash_is_empty_and_later_columns_are_ignored() {
        let read = rows::<Row>("# name\tsize\tsource\n\"a\t1\tx\nb\t-\tx\n").unwrap();
        assert_eq!(read, [("\"a".to_owned(), Some(1)), ("b".to_owned(), None)]);
    }

    #[test]
    fn a_bad_or_missing_row_is_an_error() {
        assert!(rows::<Row>("a\tone\tx").is_err());
        assert!(rows::<Row>("a\t1\tx\nb\t2").is_err());
        assert!(row::<Row>("a\t1\tx", |row| row.0 == "b").is_err());
    }
}
