//! Typed, streaming reads of the snapshot.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::marker::PhantomData;
use std::rc::Rc;

use jiff::Timestamp;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::bindings::upcheck::plugin::{report, snapshot};
use crate::context::{Before, Context};
use crate::openshift::OpenShiftVersion;
use crate::{Error, Lookup, Meta, Object, ObjectRef, Result, Version};

/// One cluster's snapshot, and the upgrade that is being judged.
pub struct Cluster {
    pub(crate) context: Context,
    /// Why the vote cannot be `ready`, whatever the rules do with their errors.
    pub(crate) doubts: RefCell<BTreeSet<String>>,
    /// The needs that were reported as missing. Each report counts against the output limit.
    missing: RefCell<BTreeSet<String>>,
    memos: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
}

/// The objects of a need that could be read, and whether those are all of them.
pub struct Known<T> {
    pub objects: Vec<Object<T>>,
    /// Conclude that something is absent only if this is true.
    pub complete: bool,
}

impl Cluster {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            context,
            doubts: RefCell::default(),
            missing: RefCell::default(),
            memos: RefCell::default(),
        }
    }

    /// Streams a need, sorted by `namespace/name`.
    ///
    /// A partial need yields the objects that are known and then makes the vote unknown, so this
    /// suits rules that judge each object by itself. To conclude from an absence, use
    /// [`list`](Self::list), or call [`Objects::finish`] after the loop.
    pub fn read<T: DeserializeOwned>(&self, need: &str) -> Result<Objects<'_, T>> {
        let cursor = snapshot::open(need).map_err(|error| Error::unread(need, error.message))?;
        Ok(Objects {
            cluster: self,
            need: need.to_owned(),
            only: None,
            cursor: Some(cursor),
            page: String::new(),
            position: 0,
            error: None,
            item: PhantomData,
        })
    }

    /// Every object of a need, or an error if there may be more.
    pub fn list<T: DeserializeOwned>(&self, need: &str) -> Result<Vec<Object<T>>> {
        let mut objects = self.read(need)?;
        let all = objects.by_ref().collect();
        objects.finish().map(|()| all)
    }

    /// Whatever can be read of a need, for rules that go on without it.
    pub fn known<T: DeserializeOwned>(&self, need: &str) -> Known<T> {
        let Ok(mut stream) = self.read(need) else {
            return Known { objects: Vec::new(), complete: false };
        };
        let objects = stream.by_ref().collect();
        Known { objects, complete: stream.finish().is_ok() }
    }

    /// Asks for facts from outside the snapshot's objects: one answer for each key, in order.
    pub fn lookup<T: DeserializeOwned>(&self, need: &str, keys: &[String]) -> Vec<Lookup<T>> {
        let parse = |answer: std::result::Result<String, snapshot::ReadError>| match answer {
            Ok(json) => serde_json::from_str(&json).map(Lookup::Found).unwrap_or_else(|_| {
                self.doubt(format!("an answer of {need} does not fit its type"));
                Lookup::Failed
            }),
            Err(error) if error.code == "not-granted" => Lookup::NotAllowed,
            Err(_) => Lookup::Failed,
        };
        snapshot::lookup(need, keys).into_iter().map(parse).collect()
    }

    /// Builds a `T` once and shares it among the rules that ask for that type.
    pub fn memo<T: 'static>(&self, build: impl FnOnce(&Self) -> T) -> Rc<T> {
        let known = self.memos.borrow().get(&TypeId::of::<T>()).cloned();
        if let Some(value) = known.and_then(|value| value.downcast().ok()) {
            return value;
        }
        let value = Rc::new(build(self));
        self.memos.borrow_mut().insert(TypeId::of::<T>(), value.clone());
        value
    }

    /// Like [`memo`](Self::memo), for a value that may fail to build. Every rule gets the same error.
    pub fn try_memo<T: 'static>(&self, build: impl FnOnce(&Self) -> Result<T>) -> Result<Rc<T>> {
        Result::clone(&self.memo(|cluster| build(cluster).map(Rc::new)))
    }

    /// The version that the API server runs.
    pub fn current(&self) -> Result<Version> {
        let missing = || Error::unknown("the cluster's version is not known");
        self.context.current.ok_or_else(missing)
    }

    /// The version to upgrade to. It has no patch unless the user gave one.
    pub fn target(&self) -> Result<Version> {
        let missing = || Error::unknown("the target version is not known");
        self.context.target.ok_or_else(missing)
    }

    /// The OpenShift version that [`target`](Self::target) follows from, if the user named one.
    pub fn openshift_target(&self) -> Option<&OpenShiftVersion> {
        self.context.openshift_target.as_ref()
    }

    /// In a later hop of `upcheck plan`, the version that the cluster really runs. The snapshot still
    /// shows that one, so assume that the hops from there to [`current`](Self::current) were done.
    pub fn plan_start(&self) -> Option<Version> {
        self.context.hop.as_ref().filter(|hop| hop.index > 0).map(|hop| hop.start)
    }

    /// In every hop of `upcheck plan`, the target of the last one.
    pub fn plan_end(&self) -> Option<Version> {
        self.context.hop.as_ref()?.end
    }

    /// In `upcheck verify --before`, the snapshot that the needs with `before = true` are read from.
    pub fn before(&self) -> Option<Before> {
        self.context.before
    }

    /// Whether the user has accepted that this need is not complete, and wants the rest judged.
    pub fn is_accepted(&self, need: &str) -> bool {
        self.context.needs.get(need).is_some_and(|need| need.accepted)
    }

    /// Whether any `image` or `url` lookup can be answered: the user allows some host, or the
    /// snapshot has recorded answers.
    pub fn allows_hosts(&self) -> bool {
        self.context.hosts_allowed
    }

    /// `eks`, `gke`, `k3s` or `rke2`, where the API server's version says so.
    pub fn distribution(&self) -> Option<&str> {
        self.context.distribution.as_deref()
    }

    /// The time of the upgrade: `--at`, or else [`taken_at`](Self::taken_at). Use it for expiries
    /// and freezes.
    pub fn now(&self) -> Option<Timestamp> {
        self.context.now
    }

    /// When the snapshot was taken. Use it to measure how long a state has lasted. A dump with no
    /// timestamp in it has no time.
    pub fn taken_at(&self) -> Option<Timestamp> {
        self.context.collected_at
    }

    /// Whether only planned manifests are being judged (`--no-cluster`).
    pub fn is_absent(&self) -> bool {
        self.context.no_cluster
    }

    /// Lists are not atomic: what an object refers to may be missing only because the object is
    /// being deleted, or was created while the snapshot was taken. Report that as a warning.
    pub fn is_in_flux(&self, referrer: &Meta) -> bool {
        let created_since = |start| referrer.creation_timestamp.is_some_and(|at| at > start);
        referrer.deletion_timestamp.is_some() || self.context.started_at.is_some_and(created_since)
    }

    /// This plugin's table under `[settings]` in `upcheck.toml`.
    pub fn settings<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_value(Value::Object(self.context.settings.clone()))
            .map_err(|error| Error::unknown(format!("its settings are not valid: {error}")))
    }

    /// Makes the vote unknown and lets the rule go on, as when one object cannot be judged.
    pub fn doubt(&self, reason: impl Into<String>) {
        self.doubts.borrow_mut().insert(reason.into());
    }

    /// Says why a blocker may rest on an optional need that is not complete, or on a lookup that
    /// is not allowed. The vote becomes unknown and the gap counts as required, unless the user has
    /// accepted it. Return the error to end the rule.
    pub fn missing(&self, need: &str, why: impl Into<String>) -> Error {
        let why = why.into();
        if self.missing.borrow_mut().insert(need.to_owned()) {
            report::missing(need, &why);
        }
        Error::unread(need, why)
    }
}

/// A stream of one need's objects. See [`Cluster::read`].
pub struct Objects<'a, T> {
    cluster: &'a Cluster,
    need: String,
    only: Option<(&'a str, &'a str)>,
    cursor: Option<snapshot::Cursor>,
    page: String,
    position: usize,
    error: Option<Error>,
    item: PhantomData<T>,
}

impl<'a, T: DeserializeOwned> Objects<'a, T> {
    /// Keeps one kind of a need that holds many, such as the planned manifests.
    pub fn of_kind(mut self, group: &'a str, kind: &'a str) -> Self {
        self.only = Some((group, kind));
        self
    }

    /// Reads to the end. `Ok` means that the need has no object that this stream did not see.
    pub fn finish(mut self) -> Result<()> {
        self.by_ref().for_each(drop);
        self.error.map_or(Ok(()), Err)
    }

    /// Moves to the start of the next object, across pages; false at the end.
    fn advance(&mut self) -> bool {
        loop {
            let rest = self.page[self.position..].trim_start_matches(['[', ',', ']', ' ', '\n']);
            self.position = self.page.len() - rest.len();
            if !rest.is_empty() {
                return true;
            }
            match self.cursor.as_ref().map_or(Ok(None), snapshot::Cursor::next) {
                Ok(Some(page)) => (self.page, self.position) = (page, 0),
                end => {
                    if let Err(error) = end {
                        self.error = Some(Error::unread(&self.need, error.message));
                    }
                    self.cursor = None;
                    return false;
                }
            }
        }
    }
}

/// The first JSON value of `text`, and its length.
fn first<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let value = stream.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, stream.byte_offset()))
}

impl<T: DeserializeOwned> Iterator for Objects<'_, T> {
    type Item = Object<T>;

    fn next(&mut self) -> Option<Object<T>> {
        while self.advance() {
            let rest = &self.page[self.position..];
            let whole = || &rest[..first::<IgnoredAny>(rest).map_or(rest.len(), |(_, len)| len)];
            if let Some(only) = self.only {
                let json = whole();
                let reference = ObjectRef::of_json(json);
                if (reference.group(), reference.kind.as_str()) != only {
                    self.position += json.len();
                    continue;
                }
            }
            match first::<T>(rest) {
                Ok((value, len)) => {
                    self.position += len;
                    return Some(Object::new(value, &rest[..len]));
                }
                Err(error) => {
                    let json = whole();
                    self.position += json.len();
                    if self.error.is_none() {
                        let reason = describe_type_error(&ObjectRef::of_json(json), &error);
                        self.cluster.doubt(&reason);
                        self.error = Some(Error::unknown(reason));
                    }
                }
            }
        }
        None
    }
}

/// Says that an object does not fit the rule's type. serde quotes the value; this does not.
fn describe_type_error(object: &ObjectRef, error: &serde_json::Error) -> String {
    let text = error.to_string();
    let text = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("{object} has a field that is not {expected}"),
        None if text.starts_with("missing field") => format!("{object} has a {text}"),
        None => format!("{object} has a field that is not valid"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_error_names_the_object_and_not_its_content() {
        let error = serde_json::from_str::<u32>(r#""hunter2""#).unwrap_err();
        let reason = describe_type_error(&ObjectRef::new("v1", "Pod", Some("shop"), "web"), &error);
        assert_eq!(reason, "Pod shop/web has a field that is not u32");
    }

    #[test]
    fn only_objects_made_or_deleted_during_collection_are_in_flux() {
        let start = "2026-01-01T10:00:00Z".parse().ok();
        let cluster = Cluster::new(Context { started_at: start, ..Context::default() });
        let created = |at: &str| Meta { creation_timestamp: at.parse().ok(), ..Meta::default() };
        assert!(cluster.is_in_flux(&created("2026-01-01T10:00:01Z")));
        assert!(!cluster.is_in_flux(&created("2026-01-01T10:00:00Z")));
        assert!(cluster.is_in_flux(&Meta { deletion_timestamp: start, ..Meta::default() }));
    }
}
