package upcheck

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ErrNotAllowed marks a key that the user has not allowed the plugin to look up. The vote is
// unknown if the need is required. Otherwise no vote changes, even if the rule returns it.
var ErrNotAllowed error = unread{"a lookup", "it is not allowed"}

// Answer is the result for one key of a [Lookup].
type Answer[T any] struct {
	Key string
	// Value is the answer, which may say that the image or URL does not exist. Check Err first.
	Value T
	// Err is nil, or [ErrNotAllowed], or says that the lookup was refused, timed out or had
	// an answer that is not valid. In that last case the vote is unknown, whatever the rule does.
	Err error
}

// Lookup asks for facts from outside the snapshot's objects: one answer for each key, in order.
func Lookup[T any](c *Cluster, need string, keys ...string) []Answer[T] {
	answers := make([]Answer[T], len(keys))
	for i, raw := range c.host.Lookup(need, keys) {
		answer := &answers[i]
		answer.Key = keys[i]
		switch {
		case raw.Err != nil && raw.Err.Code == "not-granted":
			answer.Err = ErrNotAllowed
		case raw.Err != nil:
			answer.Err = unread{need, raw.Err.Message}
		case json.Unmarshal(raw.JSON, &answer.Value) != nil:
			reason := fmt.Sprintf("an answer of %s does not fit its type", need)
			c.Doubt(reason)
			answer.Err = errors.New(reason)
		}
	}
	return answers
}
