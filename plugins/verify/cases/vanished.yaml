name: a static pod is gone from a node that works
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-a, labels: {app: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-b, labels: {app: b}, ownerReferences: [{apiVersion: v1, kind: Node, name: b, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-a, labels: {app: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: pods-vanished, severity: blocker, subject: Pod/shop/etcd, message: "gone from b"}
---
name: its manifest is being replaced
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-a, labels: {app: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-b, labels: {app: b}, ownerReferences: [{apiVersion: v1, kind: Node, name: b, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-a, labels: {app: a}, ownerReferences: [{apiVersion: v1, kind: Node, name: a, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Pod/shop/etcd, pending: true}
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [pods-vanished]
---
name: a DaemonSet selects none of the new nodes
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 2, desiredNumberScheduled: 2}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 0, desiredNumberScheduled: 0}}
expect:
  vote: not-ready
  findings:
    - {rule: pods-vanished, severity: blocker, subject: DaemonSet/shop/agent, message: "0 of 2"}
---
name: its team has changed its selector
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 2, desiredNumberScheduled: 2}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 2}, status: {numberReady: 0, desiredNumberScheduled: 0}}
expect:
  vote: ready
near-miss: [pods-vanished]
---
name: the cluster has grown by nodes that it was never meant for
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 2, desiredNumberScheduled: 2}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 2, desiredNumberScheduled: 2}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: d}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: e}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pods-vanished]
---
name: it ran only on a pool that is now empty
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 1, desiredNumberScheduled: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent, generation: 1}, status: {numberReady: 0, desiredNumberScheduled: 0}}
expect:
  vote: ready
near-miss: [pods-vanished]
---
name: an operator's pods are gone
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: pg-1, labels: {app: pg}, ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: pg, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
    - {rule: pods-vanished, severity: warning, subject: Cluster/shop/pg}
---
name: DNS is gone from kube-system, and its Service is left
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: kube-system, name: dns}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: dns-1, labels: {app: dns, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dns-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: kube-system, name: dns}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: kube-system, name: dns-1, labels: {kubernetes.io/service-name: dns}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: dns-1}}]}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: kube-system, name: dns}}
expect:
  vote: not-ready
  findings:
    - {rule: pods-vanished, severity: warning, subject: Deployment/kube-system/dns}
    - {rule: service-down, severity: blocker, subject: Service/kube-system/dns}
