package upcheck

import (
	"fmt"
	"slices"
)

// NotApplicable returns the error of a rule that has nothing to check here. If every rule says so,
// the vote is not-applicable.
func NotApplicable(reason string) error { return notApplicable(reason) }

type notApplicable string

func (reason notApplicable) Error() string { return string(reason) }

// unread says that a need is not complete. The host decides whether that changes the vote.
type unread struct{ need, message string }

func (e unread) Error() string { return fmt.Sprintf("could not read %s: %s", e.need, e.message) }

// isOnly is like errors.As, but if several errors are joined, all of them must be an E.
func isOnly[E error](err error) bool {
	switch err := err.(type) {
	case E:
		return true
	case interface{ Unwrap() error }:
		return isOnly[E](err.Unwrap())
	case interface{ Unwrap() []error }:
		return !slices.ContainsFunc(err.Unwrap(), func(part error) bool { return !isOnly[E](part) })
	}
	return false
}
