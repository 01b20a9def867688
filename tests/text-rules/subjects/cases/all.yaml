name: each template is judged once, whatever its owner
current: 1.33.1
cluster:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: &old {spec: &spec {containers: [{name: c, image: old.example/web}]}}}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-1, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, controller: true}]}
  spec: {replicas: 1, template: *old}
- apiVersion: v1
  kind: Pod
  metadata: {name: web-1-a, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
  spec: *spec
- {apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly, namespace: shop}, spec: {jobTemplate: {spec: {template: *old}}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: kafka-0, namespace: shop, ownerReferences: [{apiVersion: a.example/v1, kind: StatefulSet, controller: true}]}
  spec: *spec
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: spent, namespace: shop, ownerReferences: [{apiVersion: a.example/v1, kind: Rollout, controller: true}]}
  spec: {replicas: 0, template: *old}
- {apiVersion: v1, kind: Pod, metadata: {name: done, namespace: shop}, spec: *spec, status: {phase: Succeeded}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: done, namespace: shop}
  spec: {template: *old}
  status: {conditions: [{type: Complete, status: "True"}]}
expect:
  vote: not-ready
  findings:
  - {rule: templates, severity: blocker, subject: Deployment/shop/web, message: it runs web}
  - {rule: templates, severity: blocker, subject: CronJob/shop/nightly}
  - {rule: templates, severity: blocker, subject: Pod/shop/kafka-0}
---
name: settings replace a parameter, and a freeze that is over does not block
current: v1.33.1-eks-1
now: 2027-02-01T00:00:00Z
settings: {registry: other.example}
facts: {acme/freezes: [{start: "2026-12-20T00:00:00Z", end: "2027-01-04T00:00:00Z"}]}
cluster:
- {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop}, spec: {containers: [{name: c, image: old.example/web}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
expect: {vote: ready}
near-miss: [stray, templates, freeze, replicas, settings]
---
name: a rule about the cluster has no subject, and a named ConfigMap has its data
current: v1.33.1-eks-1
now: 2026-12-24T00:00:00Z
facts: {acme/freezes: [{start: "2026-12-20T00:00:00Z", end: "2027-01-04T00:00:00Z"}]}
cluster:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {mode: old}}
expect:
  vote: not-ready
  findings:
  - {rule: freeze, severity: blocker, message: changes are frozen}
  - {rule: settings, severity: blocker}
---
name: planned manifests are picked by kind and by label
no-cluster: true
target: "1.34"
facts: {acme/freezes: []}
planned:
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: a, namespace: shop, labels: {tier: prod}}, spec: {}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: b, namespace: shop}, spec: {}}
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: c, namespace: shop, labels: {tier: prod}}, spec: {}}
expect:
  vote: not-ready
  findings: [{rule: replicas, severity: blocker, subject: Deployment/shop/a}]
---
name: each workload in a list has its template
current: 1.33.1
facts: {acme/freezes: []}
cluster:
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: a, namespace: shop}
  spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: a}}, spec: {containers: []}}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: b, namespace: shop, labels: {app: b}}, spec: {containers: []}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, namespace: shop}, spec: {selector: {matchLabels: {app: a}}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: b, namespace: shop}, spec: {selector: {matchLabels: {app: b}}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: c, namespace: shop}, spec: {selector: {matchLabels: {app: c}}}}
expect:
  vote: not-ready
  findings: [{rule: stray, severity: blocker, subject: PodDisruptionBudget/shop/c}]
