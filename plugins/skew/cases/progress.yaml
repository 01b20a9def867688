name: the control plane and kube-proxy are on the target
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: kube-apiserver-a, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.35.0"}]}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: kube-system, name: kube-proxy}, spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.35.0"}]}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: p1, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, controller: true}]}, spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.35.0"}]}}
expect:
  vote: ready
  progress: ["control plane: 1 of 1", "add-ons kube-proxy: 1 of 1"]
near-miss: [control-plane-behind, kube-proxy-behind]
---
name: a provider's API server has not moved, so kube-proxy need not
current: 1.34.3
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: kube-system, name: kube-proxy}, spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.34.3"}]}}}}
expect:
  vote: not-ready
  findings:
    - {rule: control-plane-behind, severity: blocker, pending: true, message: "runs 1.34.3, not 1.35"}
near-miss: [kube-proxy-behind]
---
name: the API server that answers has moved, and a scheduler has not
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: kube-apiserver-a, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.35.0"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: kube-apiserver-b, ownerReferences: [{apiVersion: v1, kind: Node, name: b, controller: true}]}, spec: {nodeName: b, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.35.0"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: kube-scheduler-b, ownerReferences: [{apiVersion: v1, kind: Node, name: b, controller: true}]}, spec: {nodeName: b, containers: [{name: kube-scheduler, image: "registry.k8s.io/kube-scheduler:v1.34.3"}]}}
expect:
  vote: not-ready
  progress: ["control plane: 1 of 2"]
  findings:
    - {rule: control-plane-behind, severity: blocker, subject: Node/b, pending: true, evidence: "kube-scheduler runs 1.34.3"}
---
name: kube-proxy within its skew is only a warning
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: kube-system, name: kube-proxy}, spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.32.0"}]}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: p1, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, controller: true}]}, spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.32.0"}]}}
expect:
  vote: ready
  findings:
    - {rule: kube-proxy-behind, severity: warning, subject: DaemonSet/kube-system/kube-proxy, remedy: "kube-proxy:v1.35.0"}
---
name: one pod outside it keeps the upgrade open
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: kube-system, name: kube-proxy}, spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.35.0"}]}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: p1, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, controller: true}]}, spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.35.0"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: p2, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, controller: true}]}, spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.31.0"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: kube-proxy-behind, severity: blocker, subject: DaemonSet/kube-system/kube-proxy, pending: true, message: "from 1.32 to 1.35"}
