"""Why a rule stops early. The other rules still run."""


class Unknown(Exception):
    """The rule cannot decide. The vote becomes `unknown`, with this reason."""


class NotApplicable(Exception):
    """The rule has nothing to check here. If every rule says so, the vote is `not-applicable`."""


class Unread(Exception):
    """A need could not be read, or not all of it.

    Only the SDK creates this. upcheck decides whether the gap changes the vote.
    """
