name: a node's agent may crash until the network is up
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 1, desiredNumberScheduled: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: it crashes on the one upgraded node
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web, message: "1 of 1 pod fails on upgraded nodes: CrashLoopBackOff; 1 of 1 are ready on the others", remedy: "To pause (kubectl): do not start on the next node"}
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [workload-regressed]
---
name: that takes no earlier snapshot
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
verify: true
target: "1.35"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: so a check blocks on it too
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: roll-failing, severity: blocker, subject: Deployment/shop/web, phase: control-plane}
---
name: a pod that runs and is not ready may be a standby
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: ready
  findings:
    - {rule: roll-failing, severity: warning, subject: Deployment/shop/web}
---
name: unless it was ready before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: an agent that works only in another pool may need its hardware
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {cloud.google.com/gke-nodepool: cpu}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {cloud.google.com/gke-nodepool: gpu}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 1, desiredNumberScheduled: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
    - {rule: roll-failing, severity: warning, subject: DaemonSet/shop/agent}
---
name: in the same pool it does not
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {cloud.google.com/gke-nodepool: cpu}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {cloud.google.com/gke-nodepool: cpu}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: agent}, status: {numberReady: 1, desiredNumberScheduled: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-a, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: agent-b, labels: {app: agent}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: roll-failing, severity: blocker, subject: DaemonSet/shop/agent, remedy: "gcloud container node-pools rollback cpu"}
---
name: restarts from before a reboot are no crash loop
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], creationTimestamp: "2026-03-02T02:00:00Z"}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: Unknown}}}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: two crashes are not enough
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}], containerStatuses: [{restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: with nodes of one version, a check has nothing to compare
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-applicable
---
name: one pod on a newer patch release may fail by chance
from: [fixtures/shop.yaml]
current: 1.34.4
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.34.4}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
  findings:
    - {rule: roll-failing, severity: warning, subject: Deployment/shop/web}
---
name: it fails on the other nodes too
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 3}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-3, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: it works on another upgraded node
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 3}, status: {readyReplicas: 2}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-3, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: another revision fails
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r2, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: the upgraded node has another architecture
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/arch: amd64}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: one upgraded machine has gone silent
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}]}}
expect:
  vote: ready
near-miss: [roll-failing]
---
name: the pod was broken before it moved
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
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T07:00:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: already-broken, severity: info, subject: Deployment/shop/web}
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [canary-fails]
---
name: the upgraded node does not get Ready
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:48:00Z"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Node/c, message: "1 of 1 upgraded node does not work"}
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [node-regressed]
---
name: Karpenter on EKS is paused by a budget, and the control plane can go back
from: [fixtures/shop.yaml]
current: v1.35.1-eks-1
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {karpenter.sh/nodepool: general}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {karpenter.sh/nodepool: general}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web, remedy: "kubectl patch nodepool general"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: for 7 days from the earlier snapshot
from: [fixtures/shop.yaml]
current: v1.35.1-eks-1
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {karpenter.sh/nodepool: general}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {karpenter.sh/nodepool: general}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web, remedy: "until at least 2026-03-09 09:00 UTC"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: the control plane of AKS cannot
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.azure.com/agentpool: apps}}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.azure.com/agentpool: apps}}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
expect:
  vote: not-ready
  findings:
    - {rule: canary-fails, severity: blocker, subject: Deployment/shop/web, remedy: "--name apps`.\nWay back for the control plane: none."}
    - {rule: nodes-behind, severity: blocker, pending: true}
