package upcheck

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
)

// Read streams a need, sorted by namespace/name, decoding each object as [json.Unmarshal] does.
//
// A partial need yields the objects that are known and makes the vote unknown. Use Read for a rule
// that checks each object separately. To conclude that an object does not exist, use [List], or
// check [Objects.Err] after the loop.
func Read[T any](c *Cluster, need string) (*Objects[T], error) {
	cursor, err := c.host.Open(need)
	if err != nil {
		return nil, unread{need, err.Message}
	}
	// Each loop has a cursor of its own, so that there is nothing for a rule to close.
	cursor.Close()
	return &Objects[T]{cluster: c, need: need}, nil
}

// List returns every object of a need, or an error if there may be more.
func List[T any](c *Cluster, need string) ([]T, error) {
	objects, err := Read[T](c, need)
	if err != nil {
		return nil, err
	}
	all := slices.Collect(objects.All())
	if err := objects.Err(); err != nil {
		return nil, err
	}
	return all, nil
}

// Known returns whatever can be read of a need, for rules that continue without it. Conclude that
// something is absent only if complete is true.
func Known[T any](c *Cluster, need string) (known []T, complete bool) {
	objects, err := Read[T](c, need)
	if err != nil {
		return nil, false
	}
	known = slices.Collect(objects.All())
	return known, objects.Err() == nil
}

// Objects is a stream of one need's objects. See [Read].
type Objects[T any] struct {
	cluster     *Cluster
	need        string
	group, kind string
	ended       bool
	err         error
}

// OfKind returns a stream of one kind from a need that holds many, such as the planned manifests.
// The core group is "".
func (o *Objects[T]) OfKind(group, kind string) *Objects[T] {
	return &Objects[T]{cluster: o.cluster, need: o.need, group: group, kind: kind}
}

// All yields the objects, and holds one page of them in memory. Each loop starts at the first object.
// An object that does not fit T is skipped and makes the vote unknown.
func (o *Objects[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		cursor, err := o.cluster.host.Open(o.need)
		if err == nil {
			defer cursor.Close()
		}
		for err == nil {
			var page []byte
			if page, err = cursor.Next(); page == nil {
				break
			}
			if !o.decode(page, yield) {
				return
			}
		}
		o.ended = true
		if err != nil {
			o.err = unread{o.need, err.Message}
		}
	}
}

// Err returns nil if All yields every object of the need. If no loop has reached the end, Err reads
// to the end first.
func (o *Objects[T]) Err() error {
	if !o.ended {
		for range o.All() {
		}
	}
	return o.err
}

// decode yields the objects of a page, and reports whether the loop wants more.
func (o *Objects[T]) decode(page []byte, yield func(T) bool) bool {
	decoder := json.NewDecoder(bytes.NewReader(page))
	_, _ = decoder.Token() // A page that is not an array fails below.
	for decoder.More() {
		var value T
		var into any = &value
		if o.kind != "" {
			into = new(json.RawMessage)
		}
		start := decoder.InputOffset()
		err := decoder.Decode(into)
		raw := bytes.TrimLeft(page[start:decoder.InputOffset()], ", \t\r\n")
		if len(raw) == 0 {
			o.fail(fmt.Sprintf("a page of %s is not valid", o.need))
			break
		}
		if o.kind != "" {
			if ref := refOf(raw); ref.Group() != o.group || ref.Kind != o.kind {
				continue
			}
			err = json.Unmarshal(raw, &value)
		}
		if err != nil {
			o.fail(fmt.Sprintf("%s has a field that is not %s", refOf(raw), expected(err)))
			continue
		}
		identify(&value, raw)
		if !yield(value) {
			return false
		}
	}
	return true
}

func (o *Objects[T]) fail(reason string) {
	if o.err == nil {
		o.cluster.Doubt(reason)
		o.err = errors.New(reason)
	}
}

// expected says what a field should have been. The error's own text may quote the value.
func expected(err error) string {
	var typeError *json.UnmarshalTypeError
	if !errors.As(err, &typeError) || typeError.Type == nil {
		return "valid"
	}
	want := typeError.Type
	if want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	switch kind := want.Kind(); {
	case want == reflect.TypeFor[Quantity]():
		return "a quantity"
	case want == reflect.TypeFor[Version]():
		return "a version"
	case kind == reflect.Struct, kind == reflect.Map:
		return "an object"
	case kind == reflect.Slice, kind == reflect.Array:
		return "a list"
	case kind == reflect.String:
		return "a string"
	default:
		return kind.String()
	}
}
