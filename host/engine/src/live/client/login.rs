//! Turns a kubeconfig's user into what is sent to the server, by kubectl's order of precedence.

use base64::Engine as _;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use http::{HeaderMap, HeaderName, HeaderValue, header};
use jiff::Timestamp;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use upcheck_core::limits::Timeout;
use upcheck_input::redact::MARKER;

use super::exec;
use crate::live::kubeconfig::ClientConfig;
use crate::live::kubeconfig::file::{self, AuthProvider, KubeconfigUser};
use crate::net::tls::ClientCertificate;
use crate::net::user_of;

/// If a text shares this many consecutive bytes with a secret, they count as a part of the secret.
const MIN_MATCH_BYTES: usize = 8;

#[derive(Default)]
pub(crate) struct Login {
    pub headers: HeaderMap,
    pub certificate: Option<ClientCertificate>,
    /// Whether logging in again can give another credential.
    pub is_renewable: bool,
    pub expires: Option<Timestamp>,
    secrets: Vec<String>,
}

impl Login {
    pub(crate) async fn new(config: &ClientConfig, timeout: Timeout) -> Result<Self, String> {
        let user = &config.user;
        let mut login = Self { certificate: client_certificate(user)?, ..Self::default() };
        let password = || Some((user.username.get()?.to_owned(), user.password.or_empty().into()));
        if let Some(token) = token(user)? {
            login.is_renewable = user.token_file.get().is_some();
            login.authorize("Bearer", &token)?;
        } else if let Some((name, password)) = password().or_else(|| user_of(&config.url)) {
            login.authorize("Basic", &BASE64_STANDARD.encode(format!("{name}:{password}")))?;
            login.secrets.push(password);
        } else if let Some(provider) = &user.auth_provider {
            login.authorize("Bearer", id_token(provider, &config.login_command)?)?;
        } else if let (Some(plugin), None) = (&user.exec, &login.certificate) {
            let credential = exec::run(plugin, config, timeout).await?;
            if let Some(token) = credential.token.get() {
                login.authorize("Bearer", token)?;
            }
            login.certificate = credential.certificate()?;
            login.expires = credential.expires().filter(|time| *time > Timestamp::now());
            login.is_renewable = true;
        }
        Ok(login)
    }

    fn authorize(&mut self, scheme: &str, secret: &str) -> Result<(), String> {
        let secret = secret.trim();
        let mut value = HeaderValue::try_from(format!("{scheme} {secret}"))
            .map_err(|_| "the user's token has a line break in it: put it on one line")?;
        value.set_sensitive(true);
        self.headers.insert(header::AUTHORIZATION, value);
        self.secrets.push(secret.to_owned());
        Ok(())
    }

    pub(crate) fn impersonate(&mut self, user: &KubeconfigUser) -> Option<()> {
        let mut all = vec![("user".to_owned(), &user.as_user), ("uid".to_owned(), &user.as_uid)];
        all.extend(user.as_groups.iter().map(|group| ("group".to_owned(), group)));
        for (key, values) in user.as_user_extra.iter().flatten() {
            let name =
                format!("extra-{}", utf8_percent_encode(&key.to_lowercase(), NON_ALPHANUMERIC));
            all.extend(values.iter().map(|value| (name.clone(), value)));
        }
        for (name, value) in all.iter().filter_map(|(name, value)| Some((name, value.get()?))) {
            let name = HeaderName::try_from(format!("impersonate-{name}")).ok()?;
            self.headers.append(name, value.try_into().ok()?);
        }
        Some(())
    }

    /// Removes this login's secrets from a server's message, which may repeat all or a part of one.
    pub(crate) fn redact(&self, text: &str) -> String {
        let mut is_secret = vec![false; text.len()];
        let is_word_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphanumeric);
        for secret in self.secrets.iter().filter(|secret| !secret.is_empty()) {
            for part in secret.as_bytes().windows(secret.len().min(MIN_MATCH_BYTES)) {
                for start in memchr::memmem::find_iter(text.as_bytes(), part) {
                    let end = start + part.len();
                    let is_in_word = is_word_at(start.wrapping_sub(1)) || is_word_at(end);
                    if part.len() == MIN_MATCH_BYTES || !is_in_word {
                        is_secret[start..end].fill(true);
                    }
                }
            }
        }
        let (mut shown, mut was_secret) = (String::new(), false);
        for (at, character) in text.char_indices() {
            match is_secret[at] {
                true if was_secret => {}
                true => shown.push_str(MARKER),
                false => shown.push(character),
            }
            was_secret = is_secret[at];
        }
        shown
    }
}

fn client_certificate(user: &KubeconfigUser) -> Result<Option<ClientCertificate>, String> {
    let content = |field, data, path| file::content(field, data, path, &user.folder);
    let Some(certificate) =
        content("client-certificate", &user.client_certificate_data, &user.client_certificate)?
    else {
        return Ok(None);
    };
    let key = content("client-key", &user.client_key_data, &user.client_key)?
        .ok_or("the user has a client certificate and no `client-key`: add it")?;
    Ok(Some(ClientCertificate::from_pem(&certificate, &key)?))
}

/// `tokenFile` takes precedence over `token` if the file holds a token.
fn token(user: &KubeconfigUser) -> Result<Option<String>, String> {
    let own = user.token.get().map(str::to_owned);
    let Some(path) = user.token_file.get() else { return Ok(own) };
    let read = file::read("tokenFile", path, &user.folder).and_then(|bytes| {
        let text = String::from_utf8(bytes).ok().filter(|text| !text.trim().is_empty());
        text.ok_or("the user's `tokenFile` holds no token in UTF-8: write it again".to_owned())
    });
    read.or_else(|error| own.ok_or(error)).map(Some)
}

/// The refresh token is never used. Many providers accept it only once, and the new one would have
/// to be written to the kubeconfig, or kubectl would be logged out.
fn id_token<'a>(provider: &'a AuthProvider, login_command: &str) -> Result<&'a str, String> {
    let replacement = match provider.name.or_empty() {
        "oidc" => None,
        "gcp" => Some("gke-gcloud-auth-plugin"),
        "azure" => Some("kubelogin"),
        _ => Some("your provider's"),
    };
    if let Some(plugin) = replacement {
        return Err(format!(
            "kubectl and upcheck support only oidc as an `auth-provider`: use a credential plugin under \
             `exec`, such as {plugin}"
        ));
    }
    let setting = |key: &str| provider.config.as_ref()?.get(key)?.get();
    let is_current = |token: &&str| expiry(token).is_none_or(|time| time > Timestamp::now());
    setting("id-token").filter(is_current).ok_or_else(|| {
        let fix = match setting("refresh-token") {
            Some(_) => format!("run {login_command} to renew it, then try again"),
            None => "log in again with your identity provider".to_owned(),
        };
        format!("the user's OIDC id-token is missing or has expired: {fix}")
    })
}

fn expiry(jwt: &str) -> Option<Timestamp> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(jwt.split('.').nth(1)?).ok()?;
    let seconds = serde_json::from_slice::<Value>(&claims).ok()?["exp"].as_f64()?;
    Timestamp::from_second(seconds as i64).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_redacted_whole_or_in_part_and_other_words_stay() {
        for (secret, said, shown) in [
            ("k3Jx9QpL2mZv", "bad k3Jx9QpL2mZv!", "bad <redacted>!"),
            ("k3Jx9QpL2mZv", "é got=k3Jx9QpL2...", "é got=<redacted>..."),
            ("dev", "no dev for devices", "no <redacted> for devices"),
            ("", "as it is", "as it is"),
        ] {
            let login = Login { secrets: vec![secret.to_owned()], ..Login::default() };
            assert_eq!(login.redact(said), shown);
        }
    }
}
