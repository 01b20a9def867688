name: a percentage rounds up to every replica
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: "66%"}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, subject: PodDisruptionBudget/shop/web, message: "a and b will not drain: the drain hangs", remedy: scale statefulset web --replicas 3}
---
name: maxUnavailable rounds up to one
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: "34%"}}
expect:
  vote: ready
near-miss: [eviction-refused, eviction-delayed, budgets-overlap, budget-lifted, replacement-holds-budget]
---
name: the finding says what EKS does
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: EKS fails the upgrade after 15 minutes, phase: nodes}
---
name: the finding says what GKE does
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, cloud.google.com/gke-nodepool: main}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: "GKE waits 60 minutes, then deletes", phase: control-plane}
---
name: a surge pod does not hide a budget that keeps the only replica
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-1, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {replicas: 1}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: old, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-1, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: new, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-2, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, subject: PodDisruptionBudget/shop/web}
---
name: a rollout holds the drain only for now
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-1, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {replicas: 2}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-2, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: old, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-1, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: new, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-2, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning, subject: PodDisruptionBudget/shop/web, message: it needs 1 and has 1}
near-miss: [eviction-refused]
---
name: a pod that has long been unready holds the healthy one
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T08:00:00Z"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, subject: PodDisruptionBudget/shop/web, message: web-1 is not recovering. a will not}
---
name: settle-minutes gives a slow pod longer
current: v1.33.4
target: "1.34"
settings: {settle-minutes: 300}
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T08:00:00Z"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
---
name: crashing pods are guarded too
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, remedy: AlwaysAllow}
---
name: AlwaysAllow lets them go
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}], containerStatuses: [{restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}}
expect:
  vote: ready
near-miss: [eviction-refused]
---
name: a pod that waits for a cordoned node is not broken
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}, spec: {unschedulable: true}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, creationTimestamp: "2026-01-01T08:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: Ready, status: "False"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
near-miss: [eviction-refused]
---
name: but it is if that node was parked long ago
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}, spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2025-11-01T00:00:00Z"}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, creationTimestamp: "2026-01-01T08:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: Ready, status: "False"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker}
---
name: a replica that has long been missing
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-01-01T08:00:00Z"}]}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: missing}
---
name: a replica that was evicted a moment ago
at: 2026-02-01 # Ages are measured from the snapshot, whenever the upgrade is.
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-01-01T11:58:00Z"}]}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
near-miss: [eviction-refused]
---
name: a guard pod that is away with its node
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Pod, metadata: {name: guard-a, namespace: openshift-etcd, labels: {app: guard}}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: guard-b, namespace: openshift-etcd, labels: {app: guard}}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: openshift-etcd}, spec: {selector: {matchLabels: {app: guard}}, minAvailable: 2}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
near-miss: [eviction-refused, unmanaged-pod]
---
name: a finished Job pod keeps the controller from counting
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: migrate, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate, controller: true}]}, spec: {nodeName: a}, status: {phase: Succeeded, conditions: [{type: Ready, status: "False"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: Job shop/migrate has no scale, remedy: "\"minAvailable\":1"}
---
name: a budget over a running Job clears by itself
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: run, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, controller: true}]}, spec: {nodeName: a, restartPolicy: Never}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 0}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning, message: until these pods finish}
---
name: finished, Pending, mirror and DaemonSet pods are never refused
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent, namespace: shop}}
- {apiVersion: v1, kind: Pod, metadata: {name: agent, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: done, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Failed, conditions: [{type: Ready, status: "False"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: static, namespace: shop, labels: {app: web}, annotations: {kubernetes.io/config.mirror: x}}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Pending, conditions: [{type: Ready, status: "False"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 5}}
expect:
  vote: ready
near-miss: [eviction-refused, unmanaged-pod]
---
name: a custom owner with no scale
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: db-a, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-b, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusters.example.com}, spec: {group: example.com, names: {kind: Cluster}, versions: [{name: v1}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: has no scale}
---
name: a custom owner with a scale
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: db-a, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-b, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusters.example.com}, spec: {group: example.com, names: {kind: Cluster}, versions: [{name: v1, subresources: {scale: {specReplicasPath: ".spec.size"}}}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {expectedPods: 2}}
expect:
  vote: ready
near-miss: [eviction-refused]
---
name: a custom owner that is being scaled to zero
current: v1.33.4
target: "1.34"
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: db-a, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-b, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-01-01T11:58:00Z"}]}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
near-miss: [eviction-refused]
---
name: without CRDs the status tells
current: v1.33.4
target: "1.34"
forbidden: [crds]
now: "2026-01-01T12:00:00Z"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: db-a, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-b, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Cluster, name: db, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed, lastTransitionTime: "2026-01-01T08:00:00Z", message: no scale subresource}]}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, message: no scale subresource}
---
name: an empty selector guards every pod from 1.27
current: v1.26.9
target: "1.27"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {}, minAvailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker}
---
name: and none before
current: v1.25.9
target: "1.26"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {}, minAvailable: 1}}
expect:
  vote: ready
near-miss: [eviction-refused]
---
name: a planned replica frees the budget
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
planned:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
expect:
  vote: ready
near-miss: [eviction-refused, eviction-delayed]
---
name: a planned budget replaces the live one
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
planned:
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 2}}
expect:
  vote: not-ready
  findings:
  - {rule: eviction-refused, severity: blocker, subject: PodDisruptionBudget/shop/web}
---
name: two budgets over one pod
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: budgets-overlap, severity: blocker, subject: PodDisruptionBudget/shop/all, message: same pods as web}
---
name: a planned budget may be the live one renamed
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
planned:
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: next, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: budgets-overlap, severity: warning}
---
name: a workload that is planned away holds nothing
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
planned:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 0}}
expect:
  vote: ready
near-miss: [eviction-refused]
---
name: pods that wait for the garbage collector
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: old, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gone, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning}
near-miss: [eviction-refused]
---
name: a chart's hook runs during a rollout
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hook, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: hook, controller: true}]}, spec: {nodeName: a, restartPolicy: Never}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: eviction-delayed, severity: warning, message: has no scale}
near-miss: [eviction-refused]
---
name: nothing is counted from some of the pods
current: v1.33.4
target: "1.34"
partial: [pods]
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: "100%"}}
expect:
  vote: unknown
---
name: an owner that cannot be read
current: v1.33.4
target: "1.34"
forbidden: [replicationcontrollers]
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: v1, kind: ReplicationController, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: unknown
  reason: owners
---
name: single-node OpenShift is not drained
current: v1.33.4
target: "1.34"
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, node.openshift.io/os_id: rhcos}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: not-applicable
---
name: a Fargate pod is not drained
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/compute-type: fargate}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}}
expect:
  vote: ready
near-miss: [eviction-refused]
