name: nothing has changed
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
expect:
  vote: ready
  progress: ["nodes workers: 2 of 2 | 1.35.0"]
near-miss: [pods-vanished, canary-fails, workload-regressed, node-regressed, service-down, webhook-down, nodes-behind, left-cordoned, drain-stuck, not-settled, new-and-broken, already-broken]
---
name: every pod has crashed for longer than the settling time
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:54:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:54:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: [{conditions: {ready: false}, targetRef: {kind: Pod, name: web-1}}]}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web, message: "0 of 2 pods are ready; before, 2 of 2", evidence: "Service shop/web has no ready endpoint", remedy: "repair it or go back"}
near-miss: [service-down]
---
name: a fresh error keeps the upgrade open, and is no regression
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:58:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: ImagePullBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true, evidence: ImagePullBackOff}
near-miss: [workload-regressed]
---
name: a shorter settling time makes it one
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
settings: {settling-time: "1m"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:58:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: ImagePullBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
---
name: a settling time that is no duration
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
settings: {settling-time: "5"}
expect:
  vote: unknown
  reason: "write it as"
---
name: five crashes count at once, although each has reset the time
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T12:00:00Z"}], containerStatuses: [{restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
---
name: crashes from before the upgrade are not among the five
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], uid: u}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}], containerStatuses: [{restartCount: 20}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], uid: u}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T12:00:00Z"}], containerStatuses: [{restartCount: 22, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true}
---
name: a pod that only starts does not count
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:51:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: not-settled, severity: warning, subject: Deployment/shop/web, pending: true}
near-miss: [workload-regressed]
---
name: one that never gets ready does
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:49:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web, evidence: "web-1 on a: not ready"}
---
name: unless its probe allows it longer
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a, containers: [{startupProbe: {periodSeconds: 10, failureThreshold: 120}}]}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:49:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: not-settled, severity: warning, subject: Deployment/shop/web, pending: true}
---
name: a pod gets its time anew when its node comes back
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:35:00Z"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: not-settled, severity: warning, subject: Deployment/shop/web, pending: true}
---
name: a pod that fits nowhere
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], creationTimestamp: "2026-03-02T11:40:00Z"}, spec: {}, status: {conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 1 node(s) had volume node affinity conflict."}], phase: Pending}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web, evidence: "not scheduled: volume node affinity conflict"}
---
name: but its volume may be on the machine that is being upgraded
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], creationTimestamp: "2026-03-02T11:40:00Z"}, spec: {}, status: {conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 1 node(s) had volume node affinity conflict."}], phase: Pending}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:40:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:45:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true}
    - {rule: left-cordoned, severity: blocker, subject: Node/a, pending: true}
    - {rule: not-settled, severity: warning, subject: Node/a, pending: true}
near-miss: [workload-regressed, node-regressed]
---
name: its team has scaled it to zero
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 0}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], deletionTimestamp: "2026-03-02T12:00:00Z"}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], deletionTimestamp: "2026-03-02T12:00:00Z"}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: []}
expect:
  vote: ready
near-miss: [workload-regressed, service-down, not-settled]
---
name: its team has removed it, and left its Service
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: blog-1, labels: {app: blog, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: blog-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: blog}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: blog-1, labels: {kubernetes.io/service-name: blog}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: blog-1}}]}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: blog}}
expect:
  vote: ready
near-miss: [workload-regressed, service-down]
---
name: its team has scaled it beyond what fits
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 3}, status: {readyReplicas: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-3, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], creationTimestamp: "2026-03-02T11:40:00Z"}, spec: {}, status: {conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 1 node(s) had volume node affinity conflict."}], phase: Pending}}
expect:
  vote: ready
  findings:
    - {rule: new-and-broken, severity: warning, subject: Deployment/shop/web}
near-miss: [workload-regressed]
---
name: its team's new release fails, and the old pods still serve
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-3, labels: {app: web, pod-template-hash: r2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r2, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
  findings:
    - {rule: new-and-broken, severity: warning, subject: Deployment/shop/web, evidence: web-3}
near-miss: [workload-regressed]
---
name: it is as broken as before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
  findings:
    - {rule: already-broken, severity: info, subject: Deployment/shop/web, message: "1 of 2"}
near-miss: [workload-regressed]
---
name: it is more broken than before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web, message: "before, 1 of 2"}
---
name: a pod that was only starting before was not broken
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T08:59:00Z"}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
---
name: a new workload that fails
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: blog-1, labels: {app: blog, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: blog-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
  findings:
    - {rule: new-and-broken, severity: warning, subject: Deployment/shop/blog}
---
name: its pods are refused
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: blog-1, labels: {app: blog, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: blog-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 0, conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: "2026-03-02T11:52:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/blog, evidence: "the API server refuses them"}
---
name: a pod is not created, and no node has moved for a while
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: db}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: db-0, labels: {app: db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: db}, spec: {replicas: 1}, status: {readyReplicas: 0}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: StatefulSet/shop/db, evidence: "not being created"}
---
name: a pod is not created while nodes move
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: db}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: db-0, labels: {app: db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: db}, spec: {replicas: 1}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: StatefulSet/shop/db, pending: true}
---
name: a status that lags behind its pods
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
expect:
  vote: ready
  findings:
    - {rule: not-settled, severity: warning, subject: Deployment/shop/web, pending: true}
---
name: a status that stands still while a pod fails
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
---
name: a DaemonSet fails on a node that was added
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 2, desiredNumberScheduled: 2}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 2, desiredNumberScheduled: 3}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-c, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: DaemonSet/shop/agent}
---
name: its pods on nodes that are leaving do not count
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 2, desiredNumberScheduled: 2}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 2, desiredNumberScheduled: 4}}
  - {apiVersion: v1, kind: Node, metadata: {name: c, deletionTimestamp: "2026-03-02T11:59:00Z"}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: d}, spec: {taints: [{key: ToBeDeletedByClusterAutoscaler}]}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-d, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: d}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: ready
near-miss: [workload-regressed, node-regressed]
---
name: an operator's pod
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: pg-1, labels: {app: pg}, ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: pg, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: pg-1, labels: {app: pg}, ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: pg, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Cluster/shop/pg}
---
name: a static pod, also on a node with a new name
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Node, metadata: {name: d}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-d, labels: {app: d}, ownerReferences: [{apiVersion: v1, kind: Node, name: d, controller: true}]}, spec: {nodeName: d}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: etcd-c, labels: {app: c}, ownerReferences: [{apiVersion: v1, kind: Node, name: c, controller: true}]}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Pod/shop/etcd}
---
name: pods that run to completion are left out
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: job-1, labels: {app: job}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: job, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: Error}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: task}, spec: {nodeName: a, restartPolicy: Never}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: ready
near-miss: [workload-regressed, new-and-broken]
---
name: with no earlier snapshot, a failure cannot be told from an old one
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
verify: true
target: "1.35"
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: unknown
  findings:
    - {rule: new-and-broken, severity: warning, subject: Deployment/shop/web, evidence: "nothing shows how it was before"}
---
name: without the nodes, a pod that is down may be on one that reboots
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
forbidden: [nodes]
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: unknown
  findings:
    - {rule: not-settled, severity: warning, subject: Deployment/shop/web, pending: true}
---
name: and a healthy cluster needs none
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
verify: true
target: "1.35"
expect:
  vote: ready
---
name: no pod of several is ready, which is more than moving
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true}
near-miss: [workload-regressed]
---
name: its pods are new, but it has been down for an hour
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: blog-1, labels: {app: blog, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: blog-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: blog}, spec: {replicas: 1}, status: {readyReplicas: 0, conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T11:00:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: blog-9, labels: {app: blog, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: blog-r1, controller: true}], creationTimestamp: "2026-03-02T11:59:00Z"}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/blog}
---
name: it is caught between two crashes
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], uid: u}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T12:00:00Z"}], containerStatuses: [{restartCount: 27}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true, evidence: "keeps restarting"}
---
name: its restarts are old, and its node has just come back
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], uid: u}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T02:00:00Z"}], containerStatuses: [{restartCount: 26}]}}
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], uid: u}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T12:00:00Z"}], containerStatuses: [{restartCount: 27}]}}
expect:
  vote: ready
near-miss: [not-settled]
