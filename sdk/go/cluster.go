package upcheck

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"upcheck.dev/sdk/internal/host"
)

// Cluster is one cluster's snapshot, and the upgrade that is being checked. Read it with [Read],
// [List], [Known] and [Lookup].
type Cluster struct {
	host    host.Host
	context context
	// doubts say why the vote cannot be ready, whatever the rules do with their errors.
	doubts map[string]bool
	// missing has the needs that were reported. Each report counts against the output limit.
	missing map[string]bool
}

// context follows wit/schemas/context.json.
type context struct {
	Current, Target     *Version
	OpenShiftTarget     string
	Hop                 *hop
	Before              *Before
	Distribution        string
	StartedAt, TakenAt  time.Time
	CollectedAt         time.Time
	NoCluster           bool
	Rules, SkippedRules []string
	Needs               map[string]struct{ Accepted bool }
	Settings            json.RawMessage
}

// Before describes the snapshot from before the upgrade. What it does not say is nil or zero.
type Before struct {
	Version *Version
	TakenAt time.Time
}

type hop struct {
	Index int
	Start Version
}

// Current returns the version that the API server runs.
func (c *Cluster) Current() (Version, error) {
	if c.context.Current == nil {
		return Version{}, errors.New("the cluster's version is not known")
	}
	return *c.context.Current, nil
}

// Target returns the version to upgrade to. It has no patch unless the user gave one.
func (c *Cluster) Target() (Version, error) {
	if c.context.Target == nil {
		return Version{}, errors.New("the target version is not known")
	}
	return *c.context.Target, nil
}

// OpenShiftTarget returns the OpenShift version that the target follows from, or "".
func (c *Cluster) OpenShiftTarget() string { return c.context.OpenShiftTarget }

// PlanStart returns, in a later hop of `upcheck plan`, the version that the cluster really runs. The
// snapshot still shows that one, so assume that the hops from there to [Cluster.Current] were done.
func (c *Cluster) PlanStart() (start Version, ok bool) {
	if hop := c.context.Hop; hop != nil && hop.Index > 0 {
		return hop.Start, true
	}
	return Version{}, false
}

// Before returns, in `upcheck verify --before`, the snapshot that the needs with `before = true`
// are read from. Otherwise it returns nil.
func (c *Cluster) Before() *Before { return c.context.Before }

// IsAccepted reports whether the user has accepted that this need is not complete, and wants
// the rule to continue without the data.
func (c *Cluster) IsAccepted(need string) bool { return c.context.Needs[need].Accepted }

// Distribution returns eks, gke, k3s or rke2 where the API server's version says so, or else "".
func (c *Cluster) Distribution() string { return c.context.Distribution }

// Now returns the time of the upgrade: --at, or else [Cluster.TakenAt]. Use it for expiries and
// freezes.
func (c *Cluster) Now() (now time.Time, ok bool) {
	return c.context.TakenAt, !c.context.TakenAt.IsZero()
}

// TakenAt returns when the snapshot was taken. Use it to measure how long a state has lasted. A dump
// with no timestamp in it has no time.
func (c *Cluster) TakenAt() (at time.Time, ok bool) {
	return c.context.CollectedAt, !c.context.CollectedAt.IsZero()
}

// IsAbsent reports whether only planned manifests are being checked (--no-cluster).
func (c *Cluster) IsAbsent() bool { return c.context.NoCluster }

// IsInFlux reports whether an object is being deleted, or was created while the snapshot was taken.
// A snapshot is not atomic, so an object that it refers to may be missing only for that reason.
// Report that as a warning.
func (c *Cluster) IsInFlux(referrer Meta) bool {
	start := c.context.StartedAt
	return !referrer.DeletionTimestamp.IsZero() ||
		!start.IsZero() && referrer.CreationTimestamp.After(start)
}

// Settings decodes this plugin's table under [settings] in upcheck.toml, as [json.Unmarshal] does.
// A field that the table does not set keeps its value, so set the defaults first.
func (c *Cluster) Settings(into any) error {
	if err := json.Unmarshal(c.context.Settings, into); err != nil {
		return fmt.Errorf("its settings are not valid: %w", err)
	}
	return nil
}

// Doubt makes the vote unknown and lets the rule continue, as when one object cannot be checked.
func (c *Cluster) Doubt(reason string) { c.doubts[reason] = true }

// Missing says why a blocker may depend on an optional need that is not complete, or on a lookup
// that is not allowed. Unless the user has accepted the gap, the vote becomes unknown and the gap
// counts as required. Return the error to end the rule, or ignore it to continue.
func (c *Cluster) Missing(need, why string) error {
	if !c.missing[need] {
		c.missing[need] = true
		c.host.Missing(need, why)
	}
	return unread{need, why}
}
