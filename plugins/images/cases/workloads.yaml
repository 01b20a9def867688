name: a planned image that does not exist
no-cluster: true
target: "1.34"
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "nginx:9"}]}}}}
lookups:
  image:
    "docker.io/library/nginx:9": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker, subject: Deployment/shop/web, message: "docker.io/library/nginx:9 does not exist"}
---
name: in a CronJob's init container and a bare pod
no-cluster: true
target: "1.34"
planned:
  - {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: job}, spec: {jobTemplate: {spec: {template: {spec: {initContainers: [{image: "r.example/a:2"}]}}}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: a}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
lookups:
  image:
    "r.example/a:2": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker, subject: CronJob/shop/job}
    - {rule: planned-image-missing, severity: blocker, subject: Pod/shop/a}
---
name: images that are never pulled
no-cluster: true
target: "1.34"
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2", imagePullPolicy: Never}]}}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: gateway}, spec: {containers: [{image: auto}]}, status: {phase: Running}}
lookups:
  image:
    "*": {exists: false}
expect:
  vote: not-applicable
near-miss: [planned-image-missing]
---
name: a DaemonSet runs on every architecture
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}}
planned:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}]}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker, message: linux/arm64, evidence: "has it for linux/amd64"}
---
name: a Deployment only may
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}}
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}]}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
  findings:
    - {rule: planned-image-missing, severity: warning}
---
name: unless it selects that one
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}}
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}], nodeSelector: {kubernetes.io/arch: arm64}}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker}
---
name: affinity keeps it away
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}}
planned:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]}]}}}}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
near-miss: [planned-image-missing]
---
name: a taint keeps it away
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}, spec: {taints: [{key: arm, effect: NoSchedule}]}}
planned:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}]}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
---
name: a toleration lets it on
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: arm, labels: {kubernetes.io/arch: arm64}}, status: {nodeInfo: {operatingSystem: linux, architecture: arm64}}, spec: {taints: [{key: arm, effect: NoSchedule}]}}
planned:
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}], tolerations: [{operator: Exists}]}}}}
lookups:
  image:
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker}
---
name: every node has it cached
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: worker, labels: {kubernetes.io/arch: amd64}}, status: {nodeInfo: {operatingSystem: linux, architecture: amd64}, images: [{names: ["r.example/a:2"]}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: windows, labels: {kubernetes.io/arch: amd64}}, status: {nodeInfo: {operatingSystem: linux, architecture: amd64}}, spec: {taints: [{key: arm, effect: NoSchedule}]}}
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2"}]}}}}
lookups:
  image:
    "r.example/a:2": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
  findings:
    - {rule: planned-image-missing, severity: warning, evidence: cached}
---
name: which does not help a pod that always pulls
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: worker, labels: {kubernetes.io/arch: amd64}}, status: {nodeInfo: {operatingSystem: linux, architecture: amd64}, images: [{names: ["r.example/a:2"]}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: windows, labels: {kubernetes.io/arch: amd64}}, status: {nodeInfo: {operatingSystem: linux, architecture: amd64}}, spec: {taints: [{key: arm, effect: NoSchedule}]}}
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:2", imagePullPolicy: Always}]}}}}
lookups:
  image:
    "r.example/a:2": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: not-ready
  findings:
    - {rule: planned-image-missing, severity: blocker}
---
name: a running image that is gone is named once
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: a, labels: {pod-template-hash: h}, ownerReferences: [{kind: ReplicaSet, name: api-h, controller: true}]}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: b, labels: {pod-template-hash: h}, ownerReferences: [{kind: ReplicaSet, name: api-h, controller: true}]}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: c, labels: {pod-template-hash: h}, ownerReferences: [{kind: ReplicaSet, name: web-h, controller: true}]}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
lookups:
  image:
    "r.example/a:2#exists": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
  findings:
    - {rule: running-image-gone, severity: warning, subject: Deployment/shop/api, evidence: "run it: 2"}
---
name: pods that will not pull it again
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: done}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Succeeded}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: static, annotations: {kubernetes.io/config.mirror: m}}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: loaded}, spec: {containers: [{image: "r.example/a:2", imagePullPolicy: Never}]}, status: {phase: Running}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: replaced, labels: {pod-template-hash: h}, ownerReferences: [{kind: ReplicaSet, name: web-h, controller: true}]}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
planned:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {template: {spec: {containers: [{image: "r.example/a:3"}]}}}}
lookups:
  image:
    "r.example/a:2#exists": {exists: false}
    "*": {exists: true, platforms: [{os: linux, architecture: amd64}]}
expect:
  vote: ready
near-miss: [running-image-gone]
---
name: a refusal is not an absence
current: "1.33.5"
target: "1.34.3"
from: [fixtures/nodes.yaml]
cluster:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: a}, spec: {containers: [{image: "r.example/a:2"}]}, status: {phase: Running}}
lookups:
  image:
    "other.example/b#exists": {exists: false}
expect:
  vote: unknown
near-miss: [running-image-gone]
