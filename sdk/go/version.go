package upcheck

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Version is a release of Kubernetes or of an add-on, such as 1.34 or v1.34.2-eks-a1b2c3.
//
// A suffix is dropped, because a vendor's build is not a pre-release. Versions have no total order:
// 1.34 is neither before nor after 1.34.2.
type Version struct {
	Major, Minor int
	// Patch counts only if HasPatch is set.
	Patch    int
	HasPatch bool
}

// ParseVersion reads a version that has at least a major and a minor number.
func ParseVersion(text string) (version Version, ok bool) {
	text = strings.TrimPrefix(strings.TrimSpace(text), "v")
	if suffix := strings.IndexAny(text, "-+_"); suffix >= 0 {
		text = text[:suffix]
	}
	parts := strings.Split(text, ".")
	if len(parts) < 2 {
		return Version{}, false
	}
	var numbers [3]int
	for i := range min(len(parts), len(numbers)) {
		number, err := strconv.ParseUint(parts[i], 10, 32)
		if err != nil {
			return Version{}, false
		}
		numbers[i] = int(number)
	}
	return Version{numbers[0], numbers[1], numbers[2], len(parts) > 2}, true
}

// WithoutPatch returns the major and minor alone, which == can compare.
func (v Version) WithoutPatch() Version { return Version{Major: v.Major, Minor: v.Minor} }

// IsBefore reports whether v is earlier than other. Patches are compared only if both have one.
func (v Version) IsBefore(other Version) bool {
	if order := cmp.Or(cmp.Compare(v.Major, other.Major), cmp.Compare(v.Minor, other.Minor)); order != 0 {
		return order < 0
	}
	return v.HasPatch && other.HasPatch && v.Patch < other.Patch
}

func (v Version) String() string {
	if v.HasPatch {
		return fmt.Sprintf("%d.%d.%d", v.Major, v.Minor, v.Patch)
	}
	return fmt.Sprintf("%d.%d", v.Major, v.Minor)
}

// UnmarshalText lets a field or a setting be a Version.
func (v *Version) UnmarshalText(text []byte) error {
	version, ok := ParseVersion(string(text))
	if !ok {
		return &json.UnmarshalTypeError{Value: "string", Type: reflect.TypeFor[Version]()}
	}
	*v = version
	return nil
}
