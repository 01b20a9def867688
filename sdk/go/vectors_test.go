package upcheck

import (
	"encoding/json"
	"os"
	"testing"
)

// vectors reads a file of sdk/vectors, which keep the SDKs alike. A null leaves a field zero.
func vectors[Row any](t *testing.T, name string) (rows []Row) {
	t.Helper()
	text, err := os.ReadFile("../vectors/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &rows)
	}
	if err != nil || len(rows) == 0 {
		t.Fatalf("%s has %d rows: %v", name, len(rows), err)
	}
	return rows
}

func TestQuantities(t *testing.T) {
	for _, row := range vectors[struct {
		Text         string
		Milli, Value *int64
	}](t, "quantities") {
		got, ok := ParseQuantity(row.Text)
		if ok != (row.Milli != nil) || ok && (got.Milli() != *row.Milli || got.Value() != *row.Value) {
			t.Errorf("%q: got %+v, %t", row.Text, got, ok)
		}
	}
	var bare Quantity
	if err := json.Unmarshal([]byte("0.5"), &bare); err != nil || bare.Milli() != 500 {
		t.Errorf("a bare number: got %+v, %v", bare, err)
	}
}

func TestVersions(t *testing.T) {
	for _, row := range vectors[struct{ Text, Parsed string }](t, "versions") {
		if got, ok := ParseVersion(row.Text); ok != (row.Parsed != "") || ok && got.String() != row.Parsed {
			t.Errorf("%+v: got %s, %t", row, got, ok)
		}
	}
	for _, row := range vectors[struct {
		A, B   Version
		Before bool
	}](t, "version-order") {
		if row.A.IsBefore(row.B) != row.Before {
			t.Errorf("%+v", row)
		}
	}
}

func TestSelectors(t *testing.T) {
	for _, row := range vectors[struct {
		Selector LabelSelector
		Labels   map[string]string
		Matches  bool
	}](t, "selectors") {
		if row.Selector.Matches(row.Labels) != row.Matches {
			t.Errorf("%+v", row)
		}
	}
}

func TestOnlyAnEmptySelectorMatchesEverything(t *testing.T) {
	var absent *LabelSelector
	if absent.Matches(nil) || absent.IsEmpty() {
		t.Error("a nil selector selects something")
	}
	if empty := new(LabelSelector); !empty.Matches(nil) || !empty.IsEmpty() {
		t.Error("an empty selector leaves something out")
	}
}

func TestOwners(t *testing.T) {
	for _, row := range vectors[struct {
		Metadata Meta
		Workload string
	}](t, "owners") {
		var got string
		if workload, ok := row.Metadata.Workload(); ok {
			got = workload.APIVersion + " " + workload.String()
		}
		if got != row.Workload {
			t.Errorf("%+v: got %q", row, got)
		}
	}
}

func TestCommands(t *testing.T) {
	for _, row := range vectors[struct {
		Template, Command string
		Values            []any
	}](t, "commands") {
		var got string
		func() {
			defer func() { _ = recover() }()
			got = Command(row.Template, row.Values...)
		}()
		if got != row.Command {
			t.Errorf("%+v: got %s", row, got)
		}
	}
}
