package upcheck

import (
	"encoding/json"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"upcheck.dev/sdk/internal/host"
)

// Rule checks a cluster. An error or a panic makes the vote unknown, with its text as the reason,
// and the other rules still run. There are two exceptions: [NotApplicable], and the error of a need
// that is not complete. That makes the vote unknown only if the need is required.
type Rule func(cluster *Cluster, report *Report) error

// Register names the function that implements [rules.NAME] of plugin.toml. Call it from init: a
// plugin's main never runs. Rules run in the order of these calls.
//
// A rule that is only in the code, or only in the manifest, makes the vote unknown. This way, no
// check is skipped without notice.
func Register(name string, rule Rule) { registered = append(registered, namedRule{name, rule}) }

type namedRule struct {
	name string
	rule Rule
}

var registered []namedRule

func init() {
	host.Run = func(h host.Host) (host.Vote, error) { return run(h, registered) }
}

// A reason is one line of the report, so it shows only this many doubts.
const doubtsShown = 3

func run(h host.Host, rules []namedRule) (host.Vote, error) {
	cluster := &Cluster{host: h, doubts: map[string]bool{}, missing: map[string]bool{}}
	if err := json.Unmarshal(h.Context(), &cluster.context); err != nil {
		return host.Vote{}, fmt.Errorf("the host's context is not valid: %w", err)
	}
	for _, name := range cluster.context.Rules {
		if !slices.ContainsFunc(rules, func(r namedRule) bool { return r.name == name }) {
			cluster.Doubt("the manifest's rule " + name + " is not registered: call Register for it in init")
		}
	}

	report := &Report{host: h}
	var applied bool
	var notApplicableErr error
	for _, r := range rules {
		if !slices.Contains(cluster.context.Rules, r.name) {
			if !slices.Contains(cluster.context.SkippedRules, r.name) {
				cluster.Doubt("the manifest has no [rules." + r.name + "]")
			}
			continue
		}
		report.rule = r.name
		err := r.call(cluster, report)
		report.flush()
		switch {
		case err == nil, isOnly[unread](err):
			applied = true
		case !isOnly[notApplicable](err):
			cluster.Doubt(err.Error())
		case notApplicableErr == nil:
			notApplicableErr = err
		}
	}

	switch doubts := slices.Sorted(maps.Keys(cluster.doubts)); {
	case len(doubts) > 0:
		if more := len(doubts) - doubtsShown; more > 0 {
			doubts = append(doubts[:doubtsShown], fmt.Sprintf("and %d more", more))
		}
		return host.Vote{Verdict: host.Unknown, Reason: strings.Join(doubts, "; ")}, nil
	case report.blockers > 0:
		return host.Vote{Verdict: host.NotReady}, nil
	case notApplicableErr != nil && !applied:
		return host.Vote{Verdict: host.NotApplicable, Reason: notApplicableErr.Error()}, nil
	}
	return host.Vote{Verdict: host.Ready}, nil
}

func (r namedRule) call(cluster *Cluster, report *Report) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			for line := range strings.Lines(string(debug.Stack())) {
				host.Log(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    "))
			}
			err = fmt.Errorf("%s panicked%s: %v", r.name, panicLocation(), cause)
		}
	}()
	return r.rule(cluster, report)
}

// panicLocation returns " at FILE:LINE" for the innermost call in the plugin's own module, which is more
// useful to its author than a line of the standard library or of this package.
func panicLocation() string {
	module := "main"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path != "" {
		module = info.Main.Path
	}
	callers := make([]uintptr, 128)
	// Skips Callers, panicLocation and the deferred function.
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		// The build's -trimpath starts each file with its module's path.
		file, own := strings.CutPrefix(frame.File, module+"/")
		if own || strings.HasPrefix(frame.Function, "main.") {
			return fmt.Sprintf(" at %s:%d", file, frame.Line)
		}
	}
	return ""
}
