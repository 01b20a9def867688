name: the update is complete
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: "4.22.1"}]}}
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}, status: {machineCount: 2, updatedMachineCount: 2}}
  - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
expect:
  vote: ready
  progress: ["OpenShift: 1 of 1 | 4.22.1", "machine configs worker: 2 of 2", nodes]
near-miss: [openshift-behind, operator-degraded]
---
name: it is under way, and a pool is paused
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: "4.22.1"}]}}
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}, status: {machineCount: 2, updatedMachineCount: 0}, spec: {paused: true}}
expect:
  vote: not-ready
  findings:
    - {rule: openshift-behind, severity: blocker, subject: ClusterVersion/version, pending: true}
    - {rule: openshift-behind, severity: blocker, subject: MachineConfigPool/worker, pending: true, message: paused}
---
name: an update within one minor has not begun
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.35.0, now: "2026-03-02T09:00:00Z"}
target: "4.22.5"
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: "4.22.1"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: openshift-behind, severity: blocker, pending: true, message: "4.22.5 has not begun"}
---
name: the ClusterVersion has no history
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: []}}
expect:
  vote: unknown
  reason: "which version of OpenShift"
---
name: its last update has no version
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: ""}]}}
expect:
  vote: unknown
  reason: "which version of OpenShift"
---
name: an operator stays degraded
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", lastTransitionTime: "2026-03-02T11:40:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: operator-degraded, severity: blocker, subject: ClusterOperator/etcd}
---
name: it is while a node reboots
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", lastTransitionTime: "2026-03-02T11:40:00Z"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:35:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:40:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: ClusterOperator/etcd, pending: true}
    - {rule: not-settled, severity: warning, subject: Node/c, pending: true}
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [operator-degraded]
---
name: the ClusterVersion is failing
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: "4.21.9"}]}}
cluster:
  - {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: "4.22.1"}], conditions: [{type: Failing, status: "True", lastTransitionTime: "2026-03-02T11:00:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: operator-degraded, severity: blocker, subject: ClusterVersion/version}
