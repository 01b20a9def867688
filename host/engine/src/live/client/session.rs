//! The current login, shared by all requests, and its renewal: a credential can expire in mid-run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use tokio::sync::Mutex;
use upcheck_core::hosts::is_loopback;
use upcheck_core::limits::Timeout;

use super::login::Login;
use super::transport::{self, Transport};
use crate::live::kubeconfig::ClientConfig;
use crate::net::Proxy;

/// How often one run logs in again because the server refuses a credential that has not expired.
const MOST_RELOGINS: u32 = 3;

pub struct Sessions {
    pub proxy: Option<Proxy>,
    config: ClientConfig,
    patience: Timeout,
    /// With how many logins were refused before it.
    current: Mutex<(Arc<Session>, u32)>,
}

pub struct Session {
    pub login: Login,
    pub transport: Transport,
    /// Whether credentials would cross a network without TLS, and so are not sent.
    pub is_exposed: bool,
    /// A login that the server never took is not tried again.
    was_accepted: AtomicBool,
    /// Nor is one tried again twice.
    was_renewed: AtomicBool,
}

impl Sessions {
    pub async fn start(config: ClientConfig, patience: Timeout) -> Result<Self, String> {
        let proxy = transport::proxy_for(&config)?;
        let first = Session::new(&config, proxy.as_ref(), patience).await?;
        Ok(Self { proxy, config, patience, current: Mutex::new((first, 0)) })
    }

    pub async fn current(&self) -> Arc<Session> {
        let session = self.current.lock().await.0.clone();
        if session.has_expired() && self.renew(&session).await {
            return self.current.lock().await.0.clone();
        }
        session
    }

    /// Whether there is now a newer login than `old`.
    pub async fn renew(&self, old: &Arc<Session>) -> bool {
        let mut current = self.current.lock().await;
        let (session, refusals) = &mut *current;
        let has_expired = old.has_expired();
        if old.login.is_renewable
            && (has_expired
                || old.was_accepted.load(Ordering::Relaxed) && *refusals < MOST_RELOGINS)
            && !old.was_renewed.swap(true, Ordering::Relaxed)
            && let Ok(new) = Session::new(&self.config, self.proxy.as_ref(), self.patience).await
        {
            *session = new;
            *refusals += u32::from(!has_expired);
        }
        !Arc::ptr_eq(session, old)
    }
}

impl Session {
    async fn new(
        config: &ClientConfig,
        proxy: Option<&Proxy>,
        patience: Timeout,
    ) -> Result<Arc<Self>, String> {
        let stays_here = proxy.is_none() && config.url.host_str().is_some_and(is_loopback);
        let is_exposed = config.url.scheme() != "https" && !stays_here;
        let mut login =
            if is_exposed { Login::default() } else { Login::new(config, patience).await? };
        login.impersonate(&config.user).ok_or("a name to impersonate has a line break in it")?;
        let transport = transport::new(config, proxy, login.identity.clone())?;
        Ok(Arc::new(Self {
            login,
            transport,
            is_exposed,
            was_accepted: false.into(),
            was_renewed: false.into(),
        }))
    }

    pub fn note_accepted(&self) {
        self.was_accepted.store(true, Ordering::Relaxed);
    }

    fn has_expired(&self) -> bool {
        self.login.expires.is_some_and(|time| time <= Timestamp::now())
    }
}
