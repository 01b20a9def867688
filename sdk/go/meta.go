package upcheck

import (
	"strings"
	"time"
)

// Meta is an object's metadata. Only Name, Namespace and UID are present without being listed in the
// need's fields. A time that is absent is zero.
type Meta struct {
	Name string `json:"name"`
	// Namespace is empty for a cluster-scoped object.
	Namespace         string            `json:"namespace"`
	UID               string            `json:"uid"`
	Labels            map[string]string `json:"labels"`
	Annotations       map[string]string `json:"annotations"`
	OwnerReferences   []OwnerRef        `json:"ownerReferences"`
	CreationTimestamp time.Time         `json:"creationTimestamp"`
	DeletionTimestamp time.Time         `json:"deletionTimestamp"`
}

// OwnerRef is an entry of metadata.ownerReferences.
type OwnerRef struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	UID        string `json:"uid"`
	Controller bool   `json:"controller"`
}

// Controller returns the owner that manages this object.
func (m Meta) Controller() (owner OwnerRef, ok bool) {
	for _, owner := range m.OwnerReferences {
		if owner.Controller {
			return owner, true
		}
	}
	return OwnerRef{}, false
}

// Workload returns the pod's Deployment, or else its controller. Use it as a subject, so that a
// finding stays the same after restarts and rollouts. It needs the pod's ownerReferences and its
// label pod-template-hash, which the Deployment controller appends to ReplicaSet names.
func (m Meta) Workload() (workload ObjectRef, ok bool) {
	owner, ok := m.Controller()
	if !ok || owner.Kind == "Node" {
		return ObjectRef{}, false
	}
	if hash, ok := m.Labels["pod-template-hash"]; ok && owner.Kind == "ReplicaSet" {
		if name, ok := strings.CutSuffix(owner.Name, "-"+hash); ok {
			owner = OwnerRef{APIVersion: "apps/v1", Kind: "Deployment", Name: name}
		}
	}
	return ObjectRef{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: m.Namespace, Name: owner.Name}, true
}

// Condition is an entry of status.conditions.
type Condition struct {
	Type               string    `json:"type"`
	Status             string    `json:"status"`
	Reason             string    `json:"reason"`
	Message            string    `json:"message"`
	LastTransitionTime time.Time `json:"lastTransitionTime"`
}

// IsTrue reports whether the status is True.
func (c Condition) IsTrue() bool { return c.Status == "True" }

// Conditions is an object's status.conditions.
type Conditions []Condition

// Find returns the condition of a type, such as Ready.
func (all Conditions) Find(conditionType string) (condition Condition, ok bool) {
	for _, condition := range all {
		if condition.Type == conditionType {
			return condition, true
		}
	}
	return Condition{}, false
}

// IsTrue reports whether there is a condition of that type, and its status is True.
func (all Conditions) IsTrue(conditionType string) bool {
	condition, _ := all.Find(conditionType)
	return condition.IsTrue()
}
