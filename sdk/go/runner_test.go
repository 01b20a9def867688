package upcheck

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"upcheck.dev/sdk/internal/host"
)

// fake has the rules a and b, the skipped rule c, the required need pods and a forbidden optional
// need, hints.
type fake struct {
	host.Host
	pages    []string
	cursors  int
	findings []host.Finding
	missing  []string
}

func (*fake) Context() []byte {
	return []byte(`{"rules":["a","b"],"skippedRules":["c"],"current":null,"takenAt":null,
		"needs":{"pods":{"required":true},"hints":{"required":false}}}`)
}

func (f *fake) Open(need string) (host.Cursor, *host.ReadError) {
	if need != "pods" {
		return nil, &host.ReadError{Code: "forbidden"}
	}
	f.cursors++
	return &fakeCursor{f, f.pages}, nil
}

func (f *fake) Emit(finding host.Finding) { f.findings = append(f.findings, finding) }

func (f *fake) Missing(need, why string) { f.missing = append(f.missing, need+": "+why) }

type fakeCursor struct {
	host  *fake
	pages []string
}

func (c *fakeCursor) Next() (page []byte, err *host.ReadError) {
	if len(c.pages) > 0 {
		page, c.pages = []byte(c.pages[0]), c.pages[1:]
	}
	return page, nil
}

func (c *fakeCursor) Close() { c.host.cursors-- }

func pass(*Cluster, *Report) error { return nil }

func (f *fake) vote(t *testing.T, a, b Rule) host.Vote {
	t.Helper()
	vote, err := run(f, []namedRule{{"a", a}, {"b", b}, {"c", nil}})
	if err != nil || f.cursors != 0 {
		t.Fatalf("%d cursors are open, and the error is %v", f.cursors, err)
	}
	return vote
}

func TestVote(t *testing.T) {
	elsewhere := func(*Cluster, *Report) error { return NotApplicable("not here") }
	block := func(_ *Cluster, r *Report) error { r.General(Blocker, "no"); return nil }
	hint := func(c *Cluster, _ *Report) error {
		_, err := List[Object](c, "hints")
		return fmt.Errorf("wrapped: %w", err)
	}
	joined := func(c *Cluster, r *Report) error { return errors.Join(hint(c, r), errors.New("odd")) }
	doubts := func(c *Cluster, _ *Report) error {
		for _, reason := range strings.Fields("e d c b a a") {
			c.Doubt(reason)
		}
		return nil
	}
	for name, test := range map[string]struct {
		a, b    Rule
		verdict host.Verdict
		reason  string
	}{
		"no rule applies":        {elsewhere, elsewhere, host.NotApplicable, "not here"},
		"one rule applies":       {elsewhere, pass, host.Ready, ""},
		"a blocker":              {block, elsewhere, host.NotReady, ""},
		"doubts outrank it":      {block, doubts, host.Unknown, "a; b; c; and 2 more"},
		"an optional need":       {hint, elsewhere, host.Ready, ""},
		"excuses no other error": {joined, pass, host.Unknown, "odd"},
	} {
		got := new(fake).vote(t, test.a, test.b)
		if got.Verdict != test.verdict || !strings.HasSuffix(got.Reason, test.reason) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAMissingNeedIsReportedOnce(t *testing.T) {
	f := new(fake)
	missing := func(why string) Rule {
		return func(c *Cluster, _ *Report) error { return c.Missing("hints", why) }
	}
	got := f.vote(t, missing("first"), missing("second"))
	if got.Reason != "" || strings.Join(f.missing, "; ") != "hints: first" {
		t.Errorf("got %+v and %+v", got, f.missing)
	}
}

func TestARuleInOnlyOnePlaceIsADoubt(t *testing.T) {
	got, _ := run(new(fake), []namedRule{{"a", pass}, {"typo", pass}})
	want := "the manifest has no [rules.typo]; the manifest's rule b is not registered: call Register for it in init"
	if got.Verdict != host.Unknown || got.Reason != want {
		t.Errorf("got %+v", got)
	}
}

func TestAPanicStopsOnlyItsRule(t *testing.T) {
	f := &fake{pages: []string{`[{}]`}}
	got := f.vote(t, func(c *Cluster, r *Report) error {
		pods, _ := Read[Object](c, "pods")
		for pod := range pods.All() {
			r.Info(pod, "before")
			panic("a bug")
		}
		return nil
	}, func(_ *Cluster, r *Report) error { r.General(Info, "after"); return nil })
	if got.Verdict != host.Unknown || !strings.HasSuffix(got.Reason, ": a bug") || len(f.findings) != 2 {
		t.Errorf("got %+v and %+v", got, f.findings)
	}
}

func TestATypeErrorIsNamedAndNotQuoted(t *testing.T) {
	type pod struct {
		Object
		Count   int8
		Size    Quantity
		Release *Version
		Spec    struct{ Secret string }
		Meta    Meta
	}
	for field, want := range map[string]string{
		`"count":31337`:                          "int8",
		`"size":"hunter2"`:                       "a quantity",
		`"release":"hunter2"`:                    "a version",
		`"release":31337`:                        "a version",
		`"spec":"hunter2"`:                       "an object",
		`"meta":{"creationTimestamp":"hunter2"}`: "valid",
	} {
		f := &fake{pages: []string{`[{"kind":"Pod","metadata":{"name":"odd"},` + field + `}, {}]`, `[{}]`}}
		got := f.vote(t, pass, func(c *Cluster, _ *Report) error {
			if pods, complete := Known[pod](c, "pods"); len(pods) != 2 || complete {
				t.Errorf("%s: got %d pods, complete: %t", field, len(pods), complete)
			}
			return nil
		})
		if got.Reason != "Pod odd has a field that is not "+want {
			t.Errorf("%s: got %+v", field, got)
		}
	}
}

func TestAStreamStartsOverAndErrReadsToTheEnd(t *testing.T) {
	f := &fake{pages: []string{`[{"metadata":{"name":"a"}},{}]`, `[{"broken`}}
	got := f.vote(t, pass, func(c *Cluster, r *Report) error {
		pods, _ := Read[*struct{ Object }](c, "pods")
		for range 2 {
			for pod := range pods.All() {
				r.Info(pod, "first")
				break
			}
		}
		return pods.Err()
	})
	if got.Reason != "a page of pods is not valid" || len(f.findings) != 2 || f.findings[1].Subject.Name != "a" {
		t.Errorf("got %+v and %+v", got, f.findings)
	}
}
