name: an add-on has followed
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: kube-system, name: cluster-autoscaler}, spec: {template: {spec: {containers: [{image: "registry.k8s.io/autoscaling/cluster-autoscaler:v1.35.0"}]}}}}
expect:
  vote: ready
  progress: ["add-ons Cluster Autoscaler: 1 of 1"]
near-miss: [addon-behind]
---
name: a release that is only recommended keeps nothing open
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: kube-system, name: cluster-autoscaler}, spec: {template: {spec: {containers: [{image: "registry.k8s.io/autoscaling/cluster-autoscaler:v1.33.0"}]}}}}
expect:
  vote: ready
  findings:
    - {rule: addon-behind, severity: warning}
---
name: a cloud controller manager may be one minor behind
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: kube-system, name: ccm}, spec: {template: {spec: {containers: [{image: "registry.k8s.io/provider-os/openstack-cloud-controller-manager:v1.34.0"}]}}}}
expect:
  vote: ready
  findings:
    - {rule: addon-behind, severity: warning}
---
name: but not two
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: kube-system, name: ccm}, spec: {template: {spec: {containers: [{image: "registry.k8s.io/provider-os/openstack-cloud-controller-manager:v1.33.0"}]}}}}
expect:
  vote: not-ready
  findings:
    - {rule: addon-behind, severity: blocker, pending: true, message: "skew policy"}
