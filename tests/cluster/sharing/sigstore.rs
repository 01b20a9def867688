//! A private Sigstore on loopback, for real cosign to sign with: a certificate authority (Fulcio)
//! and a transparency log (Rekor). One key serves both, and the certificate transparency log too.

use std::io::{BufRead as _, BufReader, Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::thread;

use base64::prelude::{BASE64_STANDARD as BASE64, BASE64_URL_SAFE_NO_PAD, Engine as _};
use jiff::{SignedDuration, Timestamp};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_ASN1_SIGNING as P256, EcdsaKeyPair, KeyPair as _};
use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{SubjectPublicKeyInfoDer, alg_id};
use serde_json::{Value, json};
use support::{assert_in_namespace, digest, text};

const SINCE: &str = "2020-01-01T00:00:00Z";

pub struct Sigstore {
    pub trusted_root: String,
    pub signing_config: String,
}

impl Sigstore {
    pub fn start() -> Self {
        assert_in_namespace();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let authority = Authority::new();
        let log = json!([{
            "baseUrl": url,
            "hashAlgorithm": "SHA2_256",
            "logId": {"keyId": BASE64.encode(sha256(&authority.public_key))},
            "publicKey": {
                "rawBytes": BASE64.encode(&authority.public_key),
                "keyDetails": "PKIX_ECDSA_P256_SHA_256",
                "validFor": {"start": SINCE},
            },
        }]);
        let trusted_root = json!({
            "mediaType": "application/vnd.dev.sigstore.trustedroot+json;version=0.1",
            "certificateAuthorities": [{
                "uri": url,
                "certChain": {"certificates": [{"rawBytes": BASE64.encode(authority.root())}]},
                "validFor": {"start": SINCE},
            }],
            "tlogs": log,
            "ctlogs": log,
        });
        let service = json!([{"url": url, "majorApiVersion": 1, "validFor": {"start": SINCE}, "operator": "a"}]);
        let signing_config = json!({
            "mediaType": "application/vnd.dev.sigstore.signingconfig.v0.2+json",
            "caUrls": service,
            "rekorTlogUrls": service,
            "rekorTlogConfig": {"selector": "ANY"},
        });
        thread::spawn(move || listener.incoming().flatten().for_each(|it| authority.serve(it)));
        Self {
            trusted_root: format!("{trusted_root:#}"),
            signing_config: signing_config.to_string(),
        }
    }
}

/// An OIDC token with no valid signature. This authority believes every token.
pub fn token(identity: &str, issuer: &str) -> String {
    let claims = json!({"sub": identity, "iss": issuer}).to_string();
    [r#"{"alg":"RS256"}"#, &claims, "none"]
        .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part))
        .join(".")
}

struct Authority {
    key: EcdsaKeyPair,
    /// As a SubjectPublicKeyInfo.
    public_key: Vec<u8>,
}

impl Authority {
    fn new() -> Self {
        let pkcs8 = EcdsaKeyPair::generate_pkcs8(&P256, &SystemRandom::new()).unwrap();
        let key = EcdsaKeyPair::from_pkcs8(&P256, pkcs8.as_ref(), &SystemRandom::new()).unwrap();
        let public_key =
            sequence(&[&sequence(&[&alg_id::ECDSA_P256]), &bits(key.public_key().as_ref())]);
        Self { key, public_key }
    }

    fn sign(&self, message: &[u8]) -> Vec<u8> {
        self.key.sign(&SystemRandom::new(), message).unwrap().as_ref().to_vec()
    }

    fn serve(&self, mut stream: TcpStream) {
        let mut reader = BufReader::new(&stream);
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
        let mut body = vec![0; header("Content-Length: ").parse().unwrap()];
        reader.read_exact(&mut body).unwrap();
        let body: Value = serde_json::from_slice(&body).unwrap();
        let (status, answer) = if head[0].contains("/signingCert") {
            (200, self.certify(header("Authorization: Bearer "), &body))
        } else {
            (201, json!({"entry": self.log(&body["spec"]["proposedContent"])}))
        };
        let head = "Content-Type: application/json\r\nETag: entry\r\nConnection: close";
        write!(stream, "HTTP/1.1 {status} X\r\n{head}\r\n\r\n{answer}").unwrap();
    }

    fn root(&self) -> Vec<u8> {
        let is_authority = extension(b"\x55\x1d\x13", true, &sequence(&[TRUE]));
        let signs_certificates = extension(KEY_USAGE, true, b"\x03\x02\x01\x06");
        let extensions = [is_authority, signs_certificates].concat();
        self.issue(&to_be_signed(
            &authority_name(),
            &self.public_key,
            Timestamp::now(),
            &extensions,
        ))
    }

    fn issue(&self, unsigned: &[u8]) -> Vec<u8> {
        sequence(&[unsigned, &sequence(&[&alg_id::ECDSA_SHA256]), &bits(&self.sign(unsigned))])
    }

    /// A certificate for signing code, with the promise of RFC 6962 that it is logged.
    fn certify(&self, token: &str, request: &Value) -> Value {
        let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1).unwrap()).unwrap();
        let claims: Value = serde_json::from_slice(&claims).unwrap();
        let key = text(&request["publicKeyRequest"]["publicKey"]["content"]);
        let key = SubjectPublicKeyInfoDer::from_pem_slice(key.as_bytes()).unwrap();
        let url = der(0x86, text(&claims["sub"]).as_bytes());
        let issuer = der(0x0c, text(&claims["iss"]).as_bytes());
        let code_signing = der(6, b"\x2b\x06\x01\x05\x05\x07\x03\x03");
        let mut extensions = [
            extension(KEY_USAGE, true, b"\x03\x02\x07\x80"),
            extension(b"\x55\x1d\x25", false, &sequence(&[&code_signing])),
            extension(b"\x55\x1d\x11", true, &sequence(&[&url])),
            extension(b"\x2b\x06\x01\x04\x01\x83\xbf\x30\x01\x08", false, &issuer),
        ]
        .concat();
        let now = Timestamp::now();
        let unsigned = |extensions: &[u8]| to_be_signed(&sequence(&[]), &key, now, extensions);

        let (time, log_id) = (now.as_millisecond().to_be_bytes(), sha256(&self.public_key));
        let entry = sized(3, &unsigned(&extensions));
        let promised = self.sign(&[&[0, 0][..], &time, &[0, 1], &log_id, &entry, &[0, 0]].concat());
        let promise = [&[0][..], &log_id, &time, &[0, 0, 4, 3], &sized(2, &promised)].concat();
        let promises = der(4, &sized(2, &sized(2, &promise)));
        extensions.extend(extension(b"\x2b\x06\x01\x04\x01\xd6\x79\x02\x04\x02", false, &promises));

        let certificate = BASE64.encode(self.issue(&unsigned(&extensions)));
        let pem =
            format!("-----BEGIN CERTIFICATE-----\n{certificate}\n-----END CERTIFICATE-----\n");
        json!({"signedCertificateEmbeddedSct": {"chain": {"certificates": [pem]}}})
    }

    /// The entry of a DSSE envelope, as the only leaf of a new tree.
    fn log(&self, proposed: &Value) -> Value {
        let hex = |bytes: &[u8]| digest(bytes).replace("sha256:", "");
        let hash = |bytes: &[u8]| json!({"algorithm": "sha256", "value": hex(bytes)});
        let written = text(&proposed["envelope"]);
        let envelope: Value = serde_json::from_str(&written).unwrap();
        let spec = json!({
            "envelopeHash": hash(written.as_bytes()),
            "payloadHash": hash(&BASE64.decode(text(&envelope["payload"])).unwrap()),
            "signatures":
                [{"signature": envelope["signatures"][0]["sig"], "verifier": proposed["verifiers"][0]}],
        });
        let body = json!({"apiVersion": "0.0.1", "kind": "dsse", "spec": spec}).to_string();
        let leaf = [&[0], body.as_bytes()].concat();
        let note = format!("log - 1\n1\n{}\n", BASE64.encode(sha256(&leaf)));
        let signature = [&sha256(&self.public_key)[..4], &self.sign(note.as_bytes())].concat();
        let mut entry = json!({
            "body": BASE64.encode(&body),
            "integratedTime": Timestamp::now().as_second(),
            "logID": hex(&self.public_key),
            "logIndex": 0,
        });
        entry["verification"] = json!({
            "signedEntryTimestamp": BASE64.encode(self.sign(entry.to_string().as_bytes())),
            "inclusionProof": {
                "checkpoint": format!("{note}\n\u{2014} log {}\n", BASE64.encode(signature)),
                "hashes": [],
                "logIndex": 0,
                "rootHash": hex(&leaf),
                "treeSize": 1,
            },
        });
        entry
    }
}

const TRUE: &[u8] = b"\x01\x01\xff";
const KEY_USAGE: &[u8] = b"\x55\x1d\x0f";

fn authority_name() -> Vec<u8> {
    sequence(&[&der(0x31, &sequence(&[&der(6, b"\x55\x04\x03"), &der(0x0c, b"authority")]))])
}

/// The body of a certificate that is valid for an hour before and after `now`.
fn to_be_signed(subject: &[u8], key: &[u8], now: Timestamp, extensions: &[u8]) -> Vec<u8> {
    let [from, until] = [-1, 1].map(|hours| {
        let time = (now + SignedDuration::from_hours(hours)).strftime("%y%m%d%H%M%SZ");
        der(0x17, time.to_string().as_bytes())
    });
    let (version, serial) = (der(0xa0, &der(2, &[2])), der(2, &[1]));
    sequence(&[
        &version,
        &serial,
        &sequence(&[&alg_id::ECDSA_SHA256]),
        &authority_name(),
        &sequence(&[&from, &until]),
        subject,
        key,
        &der(0xa3, &sequence(&[extensions])),
    ])
}

fn extension(oid: &[u8], is_critical: bool, value: &[u8]) -> Vec<u8> {
    sequence(&[&der(6, oid), if is_critical { TRUE } else { &[] }, &der(4, value)])
}

fn bits(bytes: &[u8]) -> Vec<u8> {
    der(3, &[&[0], bytes].concat())
}

fn sequence(parts: &[&[u8]]) -> Vec<u8> {
    der(0x30, &parts.concat())
}

fn der(tag: u8, content: &[u8]) -> Vec<u8> {
    match content.len() {
        0..128 => [vec![tag], sized(1, content)],
        128..256 => [vec![tag, 0x81], sized(1, content)],
        _ => [vec![tag, 0x82], sized(2, content)],
    }
    .concat()
}

/// The content after its length, which takes `width` bytes.
fn sized(width: usize, content: &[u8]) -> Vec<u8> {
    [&(content.len() as u64).to_be_bytes()[8 - width..], content].concat()
}

fn sha256(bytes: &[u8]) -> Vec<u8> {
    ring::digest::digest(&ring::digest::SHA256, bytes).as_ref().to_vec()
}
