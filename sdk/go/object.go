package upcheck

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Subject is anything that a finding can point at: an [ObjectRef], or a type that embeds [Object].
type Subject interface{ Ref() ObjectRef }

// Object, embedded in a rule's own type, remembers which object a value was read from. The value
// can then be a finding's subject, whatever fields it has. Object holds the object's JSON, so leave
// it out of a type that you keep many values of and never report.
type Object struct{ json string }

// Ref returns the object's identity. It panics for a value that was not itself read from a need,
// such as a field of one, because a finding about it would name nothing.
func (o Object) Ref() ObjectRef {
	if o.json == "" {
		panic("this upcheck.Object was not read from a need, so it cannot be a subject")
	}
	return refOf([]byte(o.json))
}

func (o *Object) remember(raw []byte) { o.json = string(raw) }

// identify fills in the Object that T embeds, or that T points to.
func identify[T any](value *T, raw []byte) {
	type embedder interface{ remember([]byte) }
	if object, ok := any(value).(embedder); ok {
		object.remember(raw)
	} else if object, ok := any(*value).(embedder); ok {
		object.remember(raw)
	}
}

// Location is where a planned manifest starts.
type Location struct {
	File string `json:"file"`
	Line uint64 `json:"line"`
}

func (l Location) String() string { return fmt.Sprintf("%s:%d", l.File, l.Line) }

// ObjectRef is the identity of a Kubernetes object, which does not have to exist. It can be a map's key.
type ObjectRef struct {
	APIVersion string
	Kind       string
	// Namespace is empty for a cluster-scoped object.
	Namespace string
	Name      string
	// Location is set for planned manifests. A finding takes it from its subject.
	Location Location
}

// Ref makes an ObjectRef a [Subject].
func (r ObjectRef) Ref() ObjectRef { return r }

// Group returns the API group, which is empty for the core group.
func (r ObjectRef) Group() string {
	if group, _, ok := strings.Cut(r.APIVersion, "/"); ok {
		return group
	}
	return ""
}

// Version returns the API version without its group.
func (r ObjectRef) Version() string { return r.APIVersion[strings.LastIndex(r.APIVersion, "/")+1:] }

// IsSameObject reports whether both name the same object, at any API version. Use it to match a
// planned manifest with a live object.
func (r ObjectRef) IsSameObject(other ObjectRef) bool {
	return r.Group() == other.Group() && r.Kind == other.Kind &&
		r.Namespace == other.Namespace && r.Name == other.Name
}

// String returns "Deployment shop/web", or "Node node-a".
func (r ObjectRef) String() string {
	if r.Namespace == "" {
		return r.Kind + " " + r.Name
	}
	return r.Kind + " " + r.Namespace + "/" + r.Name
}

func refOf(raw []byte) ObjectRef {
	var header struct {
		APIVersion, Kind string
		Metadata         struct{ Namespace, Name string }
		Location         Location `json:"$location"`
	}
	// The host has checked the types of these fields. A fact may not have them.
	_ = json.Unmarshal(raw, &header)
	names := header.Metadata
	return ObjectRef{header.APIVersion, header.Kind, names.Namespace, names.Name, header.Location}
}
