//! How long things have been as they are, and how long they may take.

use std::rc::Rc;

use upcheck_sdk::{Cluster, Deserialize, Error, Result, SignedDuration, Timestamp};

const SETTLING: SignedDuration = SignedDuration::from_mins(5);
/// How long a cordoned machine may be away for a new image and a reboot.
const MAINTENANCE: SignedDuration = SignedDuration::from_mins(60);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    settling_time: Option<String>,
}

/// Which snapshot is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Now,
    Before,
}

/// A type of its own, for [`Cluster::memo`].
struct OfBefore<T>(Rc<T>);

impl Side {
    /// Builds a `T` once for each side.
    pub fn memo<T: 'static>(
        self,
        cluster: &Cluster,
        read: fn(&Cluster, Self) -> Result<T>,
    ) -> Result<Rc<T>> {
        match self {
            Self::Now => cluster.try_memo(|it| read(it, self)),
            Self::Before => {
                Ok(cluster.try_memo(|it| Ok(OfBefore(Rc::new(read(it, self)?))))?.0.clone())
            }
        }
    }

    /// Each need of the cluster as it is has a twin with this suffix.
    pub fn need(self, name: &str) -> String {
        if self == Self::Before { format!("{name}-before") } else { name.to_owned() }
    }
}

#[derive(Clone, Copy)]
pub struct Clock {
    now: Option<Timestamp>,
    /// How long something may show an error.
    pub settling: SignedDuration,
}

impl Clock {
    pub fn of(cluster: &Cluster, side: Side) -> Result<Self> {
        let settling = match cluster.settings::<Settings>()?.settling_time {
            None => SETTLING,
            Some(text) => {
                text.parse().ok().filter(SignedDuration::is_positive).ok_or_else(|| {
                    Error::unknown(
                        "its setting `settling-time` is not a duration: write it as \"5m\"",
                    )
                })?
            }
        };
        let now = match side {
            Side::Now => cluster.taken_at(),
            Side::Before => cluster.before().and_then(|before| before.taken_at),
        };
        Ok(Self { now, settling })
    }

    /// How long something may take that shows no error, such as a pull or a new machine.
    pub fn patience(self) -> SignedDuration {
        self.settling.saturating_mul(2)
    }

    pub fn maintenance(self) -> SignedDuration {
        MAINTENANCE.max(self.patience())
    }

    pub fn age(self, since: Option<Timestamp>) -> Option<SignedDuration> {
        Some(self.now?.duration_since(since?))
    }

    /// False if either time is not known.
    pub fn is_within(self, since: Option<Timestamp>, span: SignedDuration) -> bool {
        self.age(since).is_some_and(|age| age < span)
    }
}

/// `40s`, `14m` or `2h 5m`.
pub fn span(age: SignedDuration) -> String {
    match (age.as_hours(), age.as_mins() % 60) {
        (0, 0) => format!("{}s", age.as_secs()),
        (0, minutes) => format!("{minutes}m"),
        (hours, minutes) => format!("{hours}h {minutes}m"),
    }
}
