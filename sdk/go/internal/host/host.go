// Package host is wit/plugin.wit in Go.
package host

// Host is what a plugin imports.
type Host interface {
	Context() []byte
	Open(need string) (Cursor, *ReadError)
	Lookup(need string, keys []string) []Answer
	Emit(Finding)
	Missing(need, why string)
}

// Cursor reads the pages of a need.
type Cursor interface {
	// Next returns a JSON array, or nil at the end.
	Next() ([]byte, *ReadError)
	Close()
}

// ReadError says why a need or a key was not read.
type ReadError struct{ Code, Message string }

// Answer holds either JSON or an error.
type Answer struct {
	JSON []byte
	Err  *ReadError
}

// ObjectRef names an object. An empty Namespace is none.
type ObjectRef struct{ APIVersion, Kind, Namespace, Name string }

// Finding is one result. An empty Key, Remedy or Extra is none.
type Finding struct {
	Rule     string
	Severity uint8
	Message  string
	Subject  *ObjectRef
	Key      string
	Related  []ObjectRef
	Evidence []string
	Remedy   string
	Extra    string
}

// Verdict has the WIT's order.
type Verdict uint8

// The verdicts.
const (
	Ready Verdict = iota
	NotReady
	Unknown
	NotApplicable
)

// Vote is a plugin's conclusion.
type Vote struct {
	Verdict Verdict
	Reason  string
}

// Run is what the plugin exports.
var Run func(Host) (Vote, error)
