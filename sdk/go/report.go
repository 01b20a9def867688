package upcheck

import (
	"encoding/json"
	"fmt"

	"upcheck.dev/sdk/internal/host"
)

// Severity says how much a finding matters.
type Severity uint8

// The severities, in the WIT's order.
const (
	Info Severity = iota
	// Warning is a risk.
	Warning
	// Blocker means that the upgrade fails, hangs, causes an outage, or makes a Helm release unusable.
	Blocker
)

// Phase is the step of an upgrade that a finding must be fixed before.
type Phase string

// The phases, earliest first.
const (
	PhaseAddons       Phase = "addons"
	PhaseControlPlane Phase = "control-plane"
	PhaseNodes        Phase = "nodes"
)

// Report collects the findings of the rule that is running.
type Report struct {
	host     host.Host
	rule     string
	blockers int
	// The newest finding waits here while the rule adds to it.
	newest *Finding
}

// Blocker reports that the upgrade will fail, hang or cause an outage.
func (r *Report) Blocker(subject Subject, message string) *Finding {
	return r.Add(Blocker, subject, message)
}

// Warning reports a risk.
func (r *Report) Warning(subject Subject, message string) *Finding {
	return r.Add(Warning, subject, message)
}

// Info reports something that is good to know.
func (r *Report) Info(subject Subject, message string) *Finding {
	return r.Add(Info, subject, message)
}

// Add reports a finding whose severity the rule computes.
func (r *Report) Add(severity Severity, subject Subject, message string) *Finding {
	ref := subject.Ref()
	finding := r.General(severity, message)
	finding.record.Subject = hostRef(ref)
	return finding.At(ref)
}

// General reports a finding about the cluster as a whole.
func (r *Report) General(severity Severity, message string) *Finding {
	if severity > Blocker {
		panic(fmt.Sprintf("%d is not a severity", severity))
	}
	r.flush()
	if severity == Blocker {
		r.blockers++
	}
	r.newest = &Finding{record: host.Finding{Rule: r.rule, Severity: uint8(severity), Message: message}}
	return r.newest
}

// Unchecked names something that could matter on this cluster and could not be checked, in a few
// words such as "2 webhooks behind a URL". It is listed under the verdict, and changes no vote.
func (r *Report) Unchecked(what string) *Finding {
	finding := r.General(Info, what).Key(what)
	finding.extra.Unchecked = true
	return finding
}

// ManualStep is one line to carry out by hand on this hop, for what the API cannot show.
// `upcheck plan` lists it among its steps. It changes no vote.
func (r *Report) ManualStep(step string) *Finding {
	finding := r.General(Info, step).Key(step)
	finding.extra.Manual = true
	return finding
}

func (r *Report) flush() {
	if f := r.newest; f != nil {
		extra, _ := json.Marshal(f.extra) // Strings and numbers cannot fail.
		f.record.Extra = string(extra)
		r.host.Emit(f.record)
		f.sent, r.newest = true, nil
	}
}

// Finding is one finding. Its methods add to it in place, until the next finding starts; after that
// they panic.
type Finding struct {
	record host.Finding
	extra  struct {
		Phase     Phase    `json:"phase,omitzero"`
		Location  Location `json:"location,omitzero"`
		Unchecked bool     `json:"unchecked,omitzero"`
		Manual    bool     `json:"manual,omitzero"`
		Pending   bool     `json:"pending,omitzero"`
	}
	sent bool
}

// Key distinguishes several findings of one rule for the same subject. It is part of the finding's
// id, so it should stay the same from run to run.
func (f *Finding) Key(key string) *Finding {
	f.open().record.Key = key
	return f
}

// Related adds another object that is involved.
func (f *Finding) Related(object Subject) *Finding {
	f.open().record.Related = append(f.record.Related, *hostRef(object.Ref()))
	return f
}

// Evidence adds a fact that supports the finding.
func (f *Finding) Evidence(fact string) *Finding {
	f.open().record.Evidence = append(f.record.Evidence, fact)
	return f
}

// Remedy replaces the rule's general remedy with one for this subject.
func (f *Finding) Remedy(remedy string) *Finding {
	f.open().record.Remedy = remedy
	return f
}

// Phase moves the finding to an earlier phase than its rule's. The host ignores a later one.
func (f *Finding) Phase(phase Phase) *Finding {
	f.open().extra.Phase = phase
	return f
}

// Pending says, in the phase verify, that this is a part of the upgrade that is not over, and no
// regression. As a warning it changes no vote, but --wait goes on while it lasts.
func (f *Finding) Pending() *Finding {
	f.open().extra.Pending = true
	return f
}

// At points at a planned manifest other than the subject.
func (f *Finding) At(planned Subject) *Finding {
	f.open().extra.Location = planned.Ref().Location
	return f
}

func (f *Finding) open() *Finding {
	if f.sent {
		panic("a finding cannot be changed after the next one has started")
	}
	return f
}

func hostRef(r ObjectRef) *host.ObjectRef {
	return &host.ObjectRef{APIVersion: r.APIVersion, Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}
}

// Logf writes a line that `upcheck -v` shows.
func Logf(format string, args ...any) { host.Log(fmt.Sprintf(format, args...)) }
