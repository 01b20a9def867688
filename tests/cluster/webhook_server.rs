//! A real admission webhook over TLS, which borrows the API server's certificate for 127.0.0.1.

use std::io::{BufRead as _, BufReader, Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rustls::pki_types::pem::PemObject as _;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};
use support::Scratch;

pub struct WebhookServer {
    pub url: String,
    stopped: Arc<AtomicBool>,
}

impl WebhookServer {
    /// Denies pods with the label `deny`, quoting their containers, and admits the rest.
    pub fn start(scratch: &Scratch) -> Self {
        let chain = CertificateDer::pem_file_iter(scratch.path("certs/apiserver.crt"))
            .unwrap()
            .flatten()
            .collect();
        let key = PrivateKeyDer::from_pem_file(scratch.path("certs/apiserver.key")).unwrap();
        #[allow(deprecated)]
        let builder = ServerConfig::builder().with_no_client_auth();
        let config = Arc::new(builder.with_single_cert(chain, key).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("https://{}", listener.local_addr().unwrap()),
            stopped: Arc::default(),
        };
        let stopped = server.stopped.clone();
        thread::spawn(move || {
            for stream in
                listener.incoming().flatten().take_while(|_| !stopped.load(Ordering::SeqCst))
            {
                review(StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream));
            }
        });
        server
    }

    /// The next call is cut off, and those after it are refused.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::SeqCst);
    }
}

fn review(stream: StreamOwned<ServerConnection, TcpStream>) -> Option<()> {
    let mut stream = BufReader::new(stream);
    let head: Vec<String> =
        stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let mut body =
        vec![0; head.iter().find_map(|line| line.strip_prefix("Content-Length: "))?.parse().ok()?];
    stream.read_exact(&mut body).ok()?;
    let mut review: Value = serde_json::from_slice(&body).ok()?;
    let request = review["request"].take();
    review["response"] = json!({
        "uid": request["uid"],
        "allowed": request["object"]["metadata"]["labels"]["deny"].is_null(),
        "status": {"message": format!("not these: {}", request["object"]["spec"]["containers"][0])},
    });
    let body = review.to_string();
    let head = format!(
        "Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
        body.len()
    );
    write!(stream.get_mut(), "HTTP/1.1 200 OK\r\n{head}\r\n\r\n{body}").ok()
}
