name: each pool has its row
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {cloud.google.com/gke-nodepool: blue}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {cloud.google.com/gke-nodepool: blue}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: c, labels: {cloud.google.com/gke-nodepool: green}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: v, labels: {type: virtual-kubelet}}, status: {nodeInfo: {kubeletVersion: v1.19.10-vk}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  progress: ["nodes blue: 1 of 2 | 1.34.3 (1) and 1.35.0 (1)", "nodes green: 1 of 1"]
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true, message: "blue: 1 of 2"}
---
name: a target with a patch release
from: [fixtures/shop.yaml]
current: 1.35.2
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
target: "1.35.2"
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: which does not count on EKS
from: [fixtures/shop.yaml]
current: v1.35.2-eks-1
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
target: "1.35.2"
expect:
  vote: ready
near-miss: [nodes-behind]
---
name: a rollback is done when the nodes are back
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.35.0, now: "2026-03-02T09:00:00Z"}
target: "1.34"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true, message: "1 of 2"}
---
name: so is one to the patch release of the snapshot
from: [fixtures/shop.yaml]
current: 1.34.3
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
target: "1.34.3"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.34.5}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true, message: "1 of 2"}
---
name: a node that was dead before holds nothing up
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T02:00:00Z"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T02:00:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: already-broken, severity: info, subject: Node/c}
near-miss: [nodes-behind, node-regressed]
---
name: a node has stopped
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:49:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: node-regressed, severity: blocker, subject: Node/c, message: "is not Ready"}
---
name: a new one is joining
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:58:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: not-settled, severity: warning, subject: Node/c, pending: true}
near-miss: [node-regressed]
---
name: a machine has not come back from its reboot
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T10:45:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T10:50:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: node-regressed, severity: blocker, subject: Node/c}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: an upgraded node is left cordoned
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:30:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: left-cordoned, severity: blocker, subject: Node/c, pending: true, remedy: "kubectl uncordon c"}
---
name: it was cordoned before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: c}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T02:00:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T02:00:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [left-cordoned, drain-stuck]
---
name: a node has just gone silent
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:58:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Node/c, pending: true}
near-miss: [node-regressed]
---
name: a new node is short of disk
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True", lastTransitionTime: "2026-03-02T11:20:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: node-regressed, severity: blocker, subject: Node/c, message: DiskPressure}
---
name: as the one that it replaces was
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: d}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True", lastTransitionTime: "2026-03-02T11:20:00Z"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True", lastTransitionTime: "2026-03-02T11:20:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: already-broken, severity: info, subject: Node/c}
---
name: the cloud controller has not initialized a node
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c, creationTimestamp: "2026-03-02T11:00:00Z"}, spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized}]}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: node-regressed, severity: blocker, subject: Node/c, message: uninitialized}
---
name: nodes that are past the target are not on it
from: [fixtures/shop.yaml]
current: 1.36.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.36.0}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
