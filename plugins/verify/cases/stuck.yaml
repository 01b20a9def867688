name: a budget holds the node
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: web}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "False", lastTransitionTime: "2026-03-02T11:46:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, message: "stuck for 14m: it is held by PodDisruptionBudget shop/web", remedy: "Add a replica"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: because the pod that left fits nowhere
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: web}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "False", lastTransitionTime: "2026-03-02T11:46:00Z"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], creationTimestamp: "2026-03-02T11:40:00Z"}, spec: {}, status: {conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 1 node(s) had volume node affinity conflict."}], phase: Pending}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, evidence: "web-1: not scheduled: volume node affinity conflict", remedy: "Repair the pods"}
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: the drain has only begun
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:57:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: web}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "False", lastTransitionTime: "2026-03-02T11:46:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [drain-stuck]
---
name: the budget closed a moment ago
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: web}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [drain-stuck]
---
name: two budgets select one pod
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: web}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "True", lastTransitionTime: "2026-03-02T11:46:00Z"}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: all}, spec: {selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 2, conditions: [{type: DisruptionAllowed, status: "True", lastTransitionTime: "2026-03-02T11:46:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, evidence: "all and web all select it"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: a pod does not end
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-0, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], deletionTimestamp: "2026-03-02T11:48:00Z"}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:48:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, message: "Pod shop/web-0", remedy: finalizer}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: a pod has no controller
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: debug}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, evidence: "debug has no controller"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: a pod asks Karpenter to wait
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c, labels: {karpenter.sh/nodepool: general}, deletionTimestamp: "2026-03-02T10:45:00Z"}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-0, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], annotations: {karpenter.sh/do-not-disrupt: "true"}}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/c, pending: true, message: "stuck for 1h 15m", evidence: do-not-disrupt}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: a volume does not detach
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c, labels: {karpenter.sh/nodepool: general}, deletionTimestamp: "2026-03-02T10:45:00Z"}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-1}, spec: {nodeName: c, source: {persistentVolumeName: data}}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/c, pending: true, message: "PersistentVolume data"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: a pod is within its long grace period
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: c, labels: {karpenter.sh/nodepool: general}, deletionTimestamp: "2026-03-02T11:40:00Z"}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-0, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}], deletionTimestamp: "2026-03-02T12:40:00Z"}, spec: {nodeName: c}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [drain-stuck]
---
name: nothing holds it, and nothing moves
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: drain-stuck, severity: blocker, subject: Node/b, pending: true, message: "1 pod has not left"}
    - {rule: nodes-behind, severity: blocker, pending: true}
---
name: it waits for its turn in a pool that was cordoned at once
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: b}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: "2026-03-02T11:46:00Z"}]}, status: {nodeInfo: {kubeletVersion: v1.34.3}, conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T11:58:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: nodes-behind, severity: blocker, pending: true}
near-miss: [drain-stuck]
