//! Which names of flags, fields and variables suggest a credential.

/// Words that mean a credential, alone or as the end of a longer word (`PGPASSWORD`).
const CREDENTIALS: [&str; 11] = [
    "password",
    "passwords",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "credential",
    "credentials",
    "apikey",
    "authorization",
    "requirepass",
];

/// Words that mean a credential only as a whole word. `bypass` does not.
const SHORT_CREDENTIALS: [&str; 6] = ["pass", "pwd", "pw", "dsn", "jwt", "creds"];

/// Words before `key` that make it a credential.
const KEY_KINDS: [&str; 13] = [
    "access",
    "account",
    "api",
    "app",
    "auth",
    "certificate",
    "encryption",
    "license",
    "master",
    "private",
    "secret",
    "shared",
    "signing",
];

/// Last words that make a name point at a credential, or describe one, and not hold it.
const POINTERS: [&str; 22] = [
    "config",
    "dir",
    "duration",
    "enabled",
    "endpoint",
    "expiration",
    "expiry",
    "file",
    "format",
    "issuer",
    "mode",
    "name",
    "namespace",
    "path",
    "provider",
    "ref",
    "seconds",
    "ttl",
    "type",
    "uri",
    "url",
    "version",
];

const LONGEST_NAME: usize = 128;

/// For a field or a word in free text: `clientSecret` and `DB_PASSWORD`, but not `secretName`.
pub fn ends_as_credential(name: &str) -> bool {
    let mut words =
        words_backwards(name).skip_while(|word| word.bytes().all(|b| b.is_ascii_digit()));
    words.next().is_some_and(|last| {
        is_credential(last)
            || is_among(last, &["key"])
                && words.next().is_some_and(|word| is_among(word, &KEY_KINDS))
    })
}

/// For a flag or an annotation, where a wrong guess costs less: also `--key` and `--token-value`.
pub fn mentions_credential(name: &str) -> bool {
    words_backwards(name).next().is_some_and(|last| {
        ["key", "keys", "auth", "pass", "tokens", "secrets"]
            .iter()
            .any(|ending| ends_with_ignoring_case(last, ending))
            && !is_among(last, &["bypass"])
            || !is_among(last, &POINTERS) && words_backwards(name).any(is_credential)
    })
}

fn is_credential(word: &str) -> bool {
    is_among(word, &SHORT_CREDENTIALS)
        || CREDENTIALS.iter().any(|ending| ends_with_ignoring_case(word, ending))
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn ends_with_ignoring_case(word: &str, ending: &str) -> bool {
    let start = word.len().checked_sub(ending.len());
    start.is_some_and(|start| word.as_bytes()[start..].eq_ignore_ascii_case(ending.as_bytes()))
}

/// Whether one of the words of a name is in the list: `extraEnvVars` has `env`.
pub fn has_word(name: &str, list: &[&str]) -> bool {
    words_backwards(name).any(|word| is_among(word, list))
}

/// Splits kebab, snake and camel case.
fn words_backwards(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = if name.len() <= LONGEST_NAME { name } else { "" };
    std::iter::from_fn(move || {
        let bytes = &rest.as_bytes()[..=rest.bytes().rposition(|it| it.is_ascii_alphanumeric())?];
        let starts_word = |&at: &usize| {
            !bytes[at - 1].is_ascii_alphanumeric()
                || bytes[at].is_ascii_uppercase() && !bytes[at - 1].is_ascii_uppercase()
                || bytes[at].is_ascii_digit() != bytes[at - 1].is_ascii_digit()
        };
        // Most letters of a name are in lower case, and so start no word.
        let mut start = bytes.len() - 1;
        while start > 0
            && (bytes[start - 1].is_ascii_lowercase() && bytes[start].is_ascii_lowercase()
                || !starts_word(&start))
        {
            start -= 1;
        }
        let word = &rest[start..bytes.len()];
        rest = &rest[..start];
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_hold_a_credential_differ_from_those_that_point_at_one() {
        for name in ["password", "clientSecret", "PGPASSWORD", "AWS_SECRET_ACCESS_KEY", "db.pass2"]
        {
            assert!(ends_as_credential(name) && mentions_credential(name), "{name}");
        }
        for name in ["key", "token-value", "basic-auth", "accesskey", "api-keys"] {
            assert!(!ends_as_credential(name) && mentions_credential(name), "{name}");
        }
        for name in ["secretName", "token-auth-file", "authorization-mode", "bypass", "é", ""] {
            assert!(!ends_as_credential(name) && !mentions_credential(name), "{name}");
        }
        assert!(!ends_as_credential("topologyKey"));
    }
}
