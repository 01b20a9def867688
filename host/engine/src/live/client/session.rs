//! The current login, shared by all requests, and its renewal. A credential can expire during a run.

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
const MAX_RELOGINS: u32 = 3;

pub(crate) struct Sessions {
    pub proxy: Option<Proxy>,
    config: ClientConfig,
    timeout: Timeout,
    /// The session, and the number of earlier logins that the server rejected.
    current: Mutex<(Arc<Session>, u32)>,
}

pub(crate) struct Session {
    pub login: Login,
    pub transport: Transport,
    /// Whether credentials would cross a network without TLS, and so are not sent.
    pub is_unencrypted: bool,
    /// A login is renewed only if the server has accepted it before, or if it has expired.
    was_accepted: AtomicBool,
    /// Each login is renewed at most once.
    was_renewed: AtomicBool,
}

impl Sessions {
    pub(crate) async fn start(config: ClientConfig, timeout: Timeout) -> Result<Self, String> {
        let proxy = transport::proxy_for(&config)?;
        let first = Session::new(&config, proxy.as_ref(), timeout).await?;
        Ok(Self { proxy, config, timeout, current: Mutex::new((first, 0)) })
    }

    pub(crate) async fn current(&self) -> Arc<Session> {
        let session = self.current.lock().await.0.clone();
        if session.has_expired() && self.renew(&session).await {
            return self.current.lock().await.0.clone();
        }
        session
    }

    /// Whether there is now a newer login than `old`.
    pub(crate) async fn renew(&self, old: &Arc<Session>) -> bool {
        let mut current = self.current.lock().await;
        let (session, rejections) = &mut *current;
        let has_expired = old.has_expired();
        if old.login.is_renewable
            && (has_expired
                || old.was_accepted.load(Ordering::Relaxed) && *rejections < MAX_RELOGINS)
            && !old.was_renewed.swap(true, Ordering::Relaxed)
            && let Ok(new) = Session::new(&self.config, self.proxy.as_ref(), self.timeout).await
        {
            *session = new;
            *rejections += u32::from(!has_expired);
        }
        !Arc::ptr_eq(session, old)
    }
}

impl Session {
    async fn new(
        config: &ClientConfig,
        proxy: Option<&Proxy>,
        timeout: Timeout,
    ) -> Result<Arc<Self>, String> {
        let is_local = proxy.is_none() && config.url.host_str().is_some_and(is_loopback);
        let is_unencrypted = config.url.scheme() != "https" && !is_local;
        let mut login =
            if is_unencrypted { Login::default() } else { Login::new(config, timeout).await? };
        login.impersonate(&config.user).ok_or("a name to impersonate has a line break in it")?;
        let transport = transport::new(config, proxy, login.certificate.clone())?;
        Ok(Arc::new(Self {
            login,
            transport,
            is_unencrypted,
            was_accepted: false.into(),
            was_renewed: false.into(),
        }))
    }

    pub(crate) fn note_accepted(&self) {
        self.was_accepted.store(true, Ordering::Relaxed);
    }

    fn has_expired(&self) -> bool {
        self.login.expires.is_some_and(|time| time <= Timestamp::now())
    }
}
