/// How one key of [`Cluster::lookup`](crate::Cluster::lookup) was answered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Lookup<T> {
    /// The answer, which may well be that the thing does not exist.
    Found(T),
    /// The user has not allowed it. The vote is unknown if the need is required.
    NotAllowed,
    /// It was refused, timed out or gave nonsense. The vote is unknown, whatever the rule does.
    Failed,
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(answer) => Some(answer),
            Self::NotAllowed | Self::Failed => None,
        }
    }
}
