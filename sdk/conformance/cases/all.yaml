name: nothing to find
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, spec: {nodeName: a, priority: 100}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare, namespace: shop}}
planned: [{apiVersion: example.com/v1, kind: Job, metadata: {name: other}, spec: 3}]
settings: {images: [a]}
lookups: {image: {a: {exists: true}}}
expect: {vote: ready}
near-miss: [crash, priority, node-gone, hinted, planned-job, image, hop]
---
name: every part of a finding, and text that is not ASCII
settings: {max-priority: 5}
cluster:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7d9c-é表
    namespace: shop
    labels: {pod-template-hash: 7d9c}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9c, controller: true}]
  spec: {priority: 6}
expect:
  vote: not-ready
  findings:
  - {rule: priority, severity: blocker, subject: Deployment/shop/web, phase: addons, message: 6 is over 5, evidence: web-7d9c-é表, remedy: Lower it.}
---
name: a partial need yields its objects
cluster: [{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, spec: {priority: 101}}]
partial: [pods]
expect: {vote: not-ready, reason: there may be more, findings: [{rule: priority, severity: blocker, subject: Pod/shop/web}]}
---
name: nothing follows from an absence in a partial need
cluster: [{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, spec: {nodeName: a}}]
partial: [nodes]
expect: {vote: unknown, reason: could not read nodes}
---
name: an absence in a complete need counts, but less for an object in flux
started: 2026-01-01T10:00:00Z
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: old, namespace: shop, creationTimestamp: "2026-01-01T10:00:00Z"}, spec: {nodeName: a}}
- {apiVersion: v1, kind: Pod, metadata: {name: new, namespace: shop, creationTimestamp: "2026-01-01T10:00:01Z"}, spec: {nodeName: b}}
expect:
  vote: not-ready
  findings:
  - {rule: node-gone, severity: blocker, subject: Node/a}
  - {rule: node-gone, severity: warning, subject: Node/b}
---
name: a forbidden need stops only its own rules
forbidden: [pods]
planned: [{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: shop}}]
expect: {vote: unknown, findings: [{rule: planned-job, severity: info, subject: Job/shop/migrate, message: it is in planned}]}
---
name: an optional need changes no vote
cluster: [{apiVersion: v1, kind: Event, metadata: {name: a, namespace: shop}}]
partial: [hints]
expect: {vote: ready, unchecked: [1 were read], findings: [{rule: hinted, severity: info, manual: true}]}
---
name: an optional need that is reported as missing makes the vote unknown
settings: {fault: missing}
forbidden: [hints]
expect: {vote: unknown, reason: "could not read hints: they may hide a blocker", unchecked: [more hints], findings: [{rule: hinted, severity: info, manual: true}]}
---
name: a need that is reported as missing must be declared
settings: {fault: missing-undeclared}
expect: {vote: unknown, reason: did you mean `hints`}
---
name: an object that does not fit the type is named, and the rest are read
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: odd, namespace: shop}, spec: {priority: high}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}, spec: {priority: 101}}
expect: {vote: not-ready, reason: Pod shop/odd has a field, findings: [{rule: priority, severity: blocker, subject: Pod/shop/web}]}
---
name: settings of the wrong type
settings: {max-priority: high}
expect: {vote: unknown, reason: its settings are not valid}
---
name: lookups that are answered or not allowed
settings: {images: [a, b]}
lookups: {image: {a: {exists: false}, b: null}}
expect:
  vote: ready
  findings:
  - {rule: image, severity: warning, message: "a: missing"}
  - {rule: image, severity: warning, message: "b: not allowed"}
---
name: a lookup that fails
settings: {images: [a]}
lookups: {image: {}}
expect: {vote: unknown, findings: [{rule: image, severity: warning, message: "a: failed"}]}
---
name: the context
current: v1.33.4-eks-1
now: 2026-01-01T00:00:00Z
settings: {hop: true}
expect: {vote: ready, findings: [{rule: hop, severity: info, message: "1.33.4 to 1.34 on eks at 1767225600, taken at 1767225600, clock at 1767225600"}]}
---
name: the time of the upgrade
current: 1.33.4
now: 2026-01-01T00:00:00Z
at: 2026-01-02
settings: {hop: true}
expect: {vote: ready, findings: [{rule: hop, severity: info, message: "at 1767312000, taken at 1767225600, clock at 1767312000"}]}
---
name: a version that is not known
settings: {hop: true}
expect: {vote: unknown, reason: the cluster's version is not known}
---
name: with no cluster, only the rules that need none run
no-cluster: true
target: "1.34"
expect: {vote: ready, unchecked: [0 were read], findings: [{rule: hinted, severity: info, manual: true}]}
---
name: every rule finds that it does not apply
settings: {elsewhere: true}
expect: {vote: not-applicable, reason: not here}
---
name: a rule cannot decide
settings: {fault: no idea}
expect: {vote: unknown, reason: no idea}
---
name: a doubt lets the rule go on
settings: {fault: doubt}
expect: {vote: unknown, reason: a planted doubt, findings: [{rule: crash, severity: info}]}
---
name: an undeclared need
settings: {fault: undeclared}
expect: {vote: unknown, reason: did you mean `pods`}
---
name: a panic shows its message
settings: {fault: panic}
expect: {vote: unknown, reason: a planted bug}
---
name: a rule of the phase verify reads the earlier snapshot
current: 1.35.0
before: {current: 1.34.3, cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}}]}
expect: {vote: not-ready, findings: [{rule: replaced, severity: blocker, pending: true, message: 1 ran 1.34.3}]}
---
name: and not the cluster as it is
current: 1.35.0
before: {current: 1.34.3}
cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}}]
expect: {vote: ready}
near-miss: [replaced]
