package upcheck

import "slices"

// LabelSelector is a metav1.LabelSelector. The empty selector matches everything, and a nil one
// matches nothing, as in Kubernetes. Declare the field as a pointer to tell them apart.
type LabelSelector struct {
	MatchLabels      map[string]string `json:"matchLabels"`
	MatchExpressions []Requirement     `json:"matchExpressions"`
}

// IsEmpty reports whether the selector is present and has no requirements, so that it matches
// everything.
func (s *LabelSelector) IsEmpty() bool {
	return s != nil && len(s.MatchLabels)+len(s.MatchExpressions) == 0
}

// Matches reports whether the labels meet all requirements of the selector.
func (s *LabelSelector) Matches(labels map[string]string) bool {
	if s == nil {
		return false
	}
	for key, want := range s.MatchLabels {
		if value, ok := labels[key]; !ok || value != want {
			return false
		}
	}
	return !slices.ContainsFunc(s.MatchExpressions, func(r Requirement) bool { return !r.Matches(labels) })
}

// Requirement is an entry of matchExpressions.
type Requirement struct {
	Key      string   `json:"key"`
	Operator string   `json:"operator"`
	Values   []string `json:"values"`
}

// Matches reports whether the labels meet it. An operator that Kubernetes does not have matches
// nothing.
func (r Requirement) Matches(labels map[string]string) bool {
	value, exists := labels[r.Key]
	listed := exists && slices.Contains(r.Values, value)
	switch r.Operator {
	case "In":
		return listed
	case "NotIn":
		return !listed
	case "Exists":
		return exists
	case "DoesNotExist":
		return !exists
	}
	return false
}
