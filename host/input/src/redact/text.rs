//! Credentials inside strings: URLs, flags, assignments, bearer tokens and private keys.

use std::ops::Range;

use upcheck_core::filter::MARKER;

use super::blocks;
use super::names::{ends_as_credential, mentions_credential};

/// The text with its credentials replaced, or `None` if it has none.
pub fn scrub(text: &str) -> Option<String> {
    const MOST_PASSES: usize = 8;
    // Taking one credential out can bring the parts of another together.
    let mut scrubbed = pass(text)?;
    for _ in 1..MOST_PASSES {
        match pass(&scrubbed) {
            Some(next) if next != scrubbed => scrubbed = next,
            _ => return Some(scrubbed),
        }
    }
    Some(MARKER.to_owned())
}

fn pass(text: &str) -> Option<String> {
    let mut spans = if text.contains('\n') { blocks::secrets(text) } else { Vec::new() };
    // A probe's path.
    let query = text.starts_with('/').then(|| text.find('?')).flatten();
    spans.extend(
        query.filter(|_| !text.contains(char::is_whitespace)).map(|mark| mark + 1..text.len()),
    );
    // Each search ends in a span, an empty one if it finds nothing, so this bounds the work. Only
    // a text that was made to be slow is searched that many times.
    let mut budget = text.len().saturating_mul(16).saturating_add(1 << 20);
    for (at, byte) in
        text.bytes().enumerate().filter(|(_, it)| matches!(it, b'=' | b':' | b' ' | b'\t'))
    {
        let (before, after, known) = (&text[..at], &text[at + 1..], spans.len());
        let span = match byte {
            b':' if after.starts_with("//") => {
                spans.extend(url_secrets(text, at + 3));
                None
            }
            b':' => after_colon(before, after).or_else(|| dsn_password(after)),
            b'=' => after_equals(before, after),
            _ => after_space(before, after),
        };
        spans.extend(span.map(|span| at + 1 + span.start..at + 1 + span.end));
        let searched = spans[known..].iter().map(|span| span.end - at).max().unwrap_or(0);
        let Some(left) = budget.checked_sub(searched) else { return Some(MARKER.to_owned()) };
        budget = left;
    }
    spans.retain(|span| !span.is_empty());
    if spans.is_empty() {
        return None;
    }
    spans.sort_by_key(|span| span.start);
    let (mut out, mut done) = (String::new(), 0);
    for span in spans {
        if span.start > done || out.is_empty() {
            out.extend([&text[done..span.start], MARKER]);
        }
        done = done.max(span.end);
    }
    Some(out + &text[done..])
}

/// Whether this argument is a flag whose value, the next argument, is a credential.
pub fn is_credential_flag(argument: &str) -> bool {
    argument.starts_with('-')
        && trailing_name(argument) == argument
        && mentions_credential(argument)
}

/// Whether this flag's value is `name:secret`, as a header or a login is for curl and wget.
pub fn is_pair_flag(flag: &str) -> bool {
    matches!(flag, "-H" | "--header" | "-u" | "--user" | "--proxy-user")
}

/// What follows the colon of a pair.
pub fn second_of_pair(text: &str, pair: Range<usize>) -> Option<Range<usize>> {
    let (_, second) =
        text[pair.clone()].split_once(':').filter(|(_, rest)| !rest.starts_with("//"))?;
    Some(pair.end - second.trim_start().len()..pair.end)
}

fn pair_secret(text: &str, pair: Range<usize>) -> Range<usize> {
    second_of_pair(text, pair.clone()).unwrap_or(pair.end..pair.end)
}

fn trailing_name(text: &str) -> &str {
    let part_of_name = |b: &u8| b.is_ascii_alphanumeric() || b"-_.".contains(b);
    &text[text.len() - text.bytes().rev().take_while(part_of_name).count()..]
}

/// `--password=x` and `DB_PASSWORD=x`.
fn after_equals(before: &str, after: &str) -> Option<Range<usize>> {
    let name = trailing_name(before.trim_end_matches(' '));
    // A whole argument's value may hold spaces.
    let span =
        || if name == before && !after.contains('\n') { 0..after.len() } else { value(after) };
    if is_pair_flag(name) {
        return Some(pair_secret(after, span()));
    }
    let is_flag = name.starts_with('-');
    let credential = if is_flag { mentions_credential(name) } else { ends_as_credential(name) };
    // Base64 padding is not an assignment, and a switch or a feature gate is not a secret.
    let switch = || {
        let rest = after.strip_prefix("true").or(after.strip_prefix("false"));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ' ', '\n']))
    };
    (credential && !switch() && !after.bytes().all(|b| b == b'=')).then(span)
}

/// `password: x`, `"token":"x"` and `Authorization: Basic x`.
fn after_colon(before: &str, after: &str) -> Option<Range<usize>> {
    let unquoted = before.trim_end_matches(['"', '\'', '\\']);
    let name = trailing_name(unquoted);
    let is_header =
        ["authorization", "cookie"].iter().any(|header| name.eq_ignore_ascii_case(header));
    if !(is_header || after.starts_with([' ', '"']) && ends_as_credential(name))
        || after.trim_start_matches(' ').starts_with(['\r', '\n'])
    {
        return None;
    }
    if value_onwards(after).starts_with(['"', '\'']) {
        return Some(value(after));
    } else if after.trim_start().starts_with(['{', '[']) {
        return None;
    }
    // A bare value runs to the end of its line, or of the quotes that the whole pair is in.
    let opening = unquoted[..unquoted.len() - name.len()].chars().next_back();
    let end =
        after.find(|c| c == '\n' || "\"'".contains(c) && Some(c) == opening).unwrap_or(after.len());
    let word = value(&after[..end]);
    Some(if matches!(&after[word.clone()], "true" | "false") { end..end } else { word.start..end })
}

/// `--password x`, `Bearer x` and PEM private keys.
fn after_space(before: &str, after: &str) -> Option<Range<usize>> {
    let name = trailing_name(before);
    if name.ends_with("PRIVATE") && after.starts_with("KEY-----") {
        let body = "KEY-----".len();
        let opens = before.rsplit("-----").next().is_some_and(|label| label.starts_with("BEGIN"));
        return opens.then(|| body..after.find("-----END").unwrap_or(after.len()).max(body));
    }
    let flag = is_credential_flag(name) && !after.trim_start().starts_with('-');
    if is_pair_flag(name) {
        return Some(pair_secret(after, value(after)));
    }
    (flag || matches!(name, "Bearer" | "Basic")).then(|| value(after))
}

/// The Go MySQL form `user:password@tcp(host)`.
fn dsn_password(after: &str) -> Option<Range<usize>> {
    const LONGEST_PASSWORD: usize = 256;
    let near = &after[..after.floor_char_boundary(LONGEST_PASSWORD)];
    let mut ats = near.match_indices('@').map(|(at, _)| at);
    let end = ats.find(|at| near[*at..].starts_with("@tcp("));
    let end = end.filter(|end| !near[..*end].contains(char::is_whitespace))?;
    Some(0..end)
}

fn value_onwards(text: &str) -> &str {
    // A shell's line may be continued.
    let mut rest = text.trim_start_matches([' ', '\t']);
    while let Some(next) =
        rest.strip_prefix("\\\n").or(rest.strip_prefix("\\\r\n")).or(rest.strip_prefix('\\'))
    {
        rest = next.trim_start_matches([' ', '\t']);
    }
    rest
}

/// The first word of `text`, or what its first quotes enclose.
fn value(text: &str) -> Range<usize> {
    let rest = value_onwards(text);
    let start = text.len() - rest.len();
    match rest.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut escaped = false;
            let length = rest[1..].find(|c| {
                let closes = c == quote && !escaped;
                escaped = c == '\\' && !escaped;
                closes
            });
            start + 1..length.map_or(text.len(), |length| start + 1 + length)
        }
        _ => {
            let word = rest.split(char::is_whitespace).next().unwrap_or_default();
            start..start + word.trim_end_matches(['"', '\'', ';']).len()
        }
    }
}

/// The user information and the query of the URL whose authority begins at `start`.
fn url_secrets(text: &str, start: usize) -> impl Iterator<Item = Range<usize>> {
    let rest = &text[start..];
    let url =
        &rest[..rest.find(|c: char| c.is_whitespace() || "\"'".contains(c)).unwrap_or(rest.len())];
    let authority = &url[..url.find(['/', '?', '#']).unwrap_or(url.len())];
    // A password that is not escaped may hold any of `/?#@`; `host:5000/image@sha256:…` has none.
    let last = url.split("@sha256:").next().and_then(|url| url.rfind('@'));
    let password = last.and_then(|at| Some(url[..at].find(':')? + 1..at));
    // A user with no password is often a token.
    let user = password.or(authority.rfind('@').map(|at| 0..at));
    let query = url.find('?').map_or(url.len(), |mark| mark + 1)..url.len();
    user.into_iter().chain([query]).map(move |span| start + span.start..start + span.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_go_and_their_surroundings_stay() {
        for (text, expected) in [
            ("--password=two words", "--password=#"),
            ("run --db-password=S --v=2", "run --db-password=# --v=2"),
            ("run --token 'S S' --v 2", "run --token '#' --v 2"),
            ("java -Dssl.keyStorePassword=S -jar a", "java -Dssl.keyStorePassword=# -jar a"),
            ("export PGPASSWORD=\"S\"; psql", "export PGPASSWORD=\"#\"; psql"),
            ("postgres://app:S@db:5432/shop?sslkey=S", "postgres://app:#@db:5432/shop?#"),
            ("amqp://app:1/S@S#S@queue/", "amqp://app:#@queue/"),
            ("/healthz?key=S", "/healthz?#"),
            ("run --secretkey \\\n  S --dbpass\tS", "run --secretkey \\\n  # --dbpass\t#"),
            ("curl -u admin:S -H \"X-Id:S S\" x", "curl -u admin:# -H \"X-Id:#\" x"),
            ("--header=X-Id: S", "--header=X-Id: #"),
            ("password: |\n  S\n  S\nnext: 1", "password: #\nnext: 1"),
            (
                "a:\n- name: oidc-client-secret\n  value: S\n- name: v\n  value: 2",
                "a:\n- name: oidc-client-secret\n  value: #\n- name: v\n  value: 2",
            ),
            (
                "extraEnvs:\n- name: A\n  value: S\nb:\n  value: 2",
                "extraEnvs:\n- name: A\n  value: #\nb:\n  value: 2",
            ),
            (
                "data:\n  a: S\nkind: Secret\nvalues:\n  b: S",
                "data:\n  #\nkind: Secret\nvalues:\n  #",
            ),
            ("clone https://S@git.example/a.git now", "clone https://#@git.example/a.git now"),
            ("app:S@tcp(db:3306)/shop", "app:#@tcp(db:3306)/shop"),
            ("curl -H 'Authorization: Basic S' x", "curl -H 'Authorization: #' x"),
            ("set Bearer S", "set Bearer #"),
            ("a: 1\ntoken: S S\nb: 2", "a: 1\ntoken: #\nb: 2"),
            (r#"{"apiKey":"S\"S","a":1}"#, r##"{"apiKey":"#","a":1}"##),
            (
                "-----BEGIN EC PRIVATE KEY-----\nS\n-----END EC PRIVATE KEY-----\nz",
                "-----BEGIN EC PRIVATE KEY-----#-----END EC PRIVATE KEY-----\nz",
            ),
        ] {
            let once = scrub(text).unwrap();
            assert_eq!(once.replace(MARKER, "#"), expected);
            assert_eq!(scrub(&once).unwrap_or(once.clone()), once, "not idempotent");
        }
    }

    #[test]
    fn what_checks_read_is_left_alone() {
        for text in [
            "--token-auth-file=/etc/tokens.csv",
            "--authorization-mode=Node,RBAC",
            "--enable-bootstrap-token-auth=true",
            "--feature-gates=BoundToken=true,Other=false",
            "--etcd-servers=https://10.0.0.1:2379,https://[::1]:2379",
            "oci://mirror.example:5000/app@sha256:ab",
            "registry.example/token:v1@sha256:ab",
            "system:serviceaccount:a:secret",
            "LS0tQ0VSVA+Pass==",
            "authorization:\n  mode: Webhook\nvalues:\n- a\ndata:\n  b: c",
        ] {
            assert_eq!(scrub(text), None, "{text}");
        }
    }

    #[test]
    fn no_text_makes_it_panic() {
        let pieces = [
            "--token",
            "password",
            "=",
            ":",
            " ",
            "\"",
            "'",
            "\\",
            "://",
            "@",
            "?",
            "é",
            "\n",
            "PRIVATE KEY-----",
            "-----BEGIN ",
            "-----END",
            "@tcp(",
            "Bearer",
            "-H",
            "values:",
            "\n ",
        ];
        let mut rng = fastrand::Rng::with_seed(7);
        for _ in 0..20_000 {
            let text: String =
                (0..rng.usize(..9)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            assert!(scrub(&text).is_none_or(|scrubbed| scrubbed.contains(MARKER)), "{text}");
        }
    }

    #[test]
    fn what_one_pass_uncovers_goes_too() {
        let text = "app:LEAK,\"token\":\"two words\"@tcp(db)";
        assert!(pass(text).unwrap().contains("LEAK"));
        assert_eq!(scrub(text).unwrap().replace(MARKER, "#"), "app:#@tcp(db)");
    }

    /// Each of these would take minutes if every search ran to the end of the text.
    #[test]
    fn repetition_cannot_stall_it() {
        let repeated = |piece: &str| piece.repeat((1 << 18) / piece.len());
        for piece in ["://", "token: ", "token: true ", "token=", "token=\\\"", "cookie:", "-u="] {
            assert_eq!(scrub(&repeated(piece)).as_deref(), Some(MARKER), "{piece}");
        }
        for piece in ["token: 'a' ", " token='a'", "'cookie:a", "https://a/?b "] {
            assert!(scrub(&repeated(piece)).unwrap().len() > 1 << 18, "{piece}");
        }
        assert_eq!(scrub(&repeated("cookie:{")), None);
        assert_eq!(scrub(&(repeated("a") + ":" + &repeated("\n value: a"))), None);
    }
}
