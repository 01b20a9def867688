name: an aggregated API has stopped answering
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "True"}]}}
cluster:
  - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T11:54:00Z", reason: MissingEndpoints}]}}
expect:
  vote: not-ready
  findings:
    - {rule: api-service-unavailable, severity: blocker, subject: APIService/v1beta1.metrics.k8s.io, message: MissingEndpoints}
near-miss: [api-gone]
---
name: a moment ago
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "True"}]}}
cluster:
  - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z", reason: MissingEndpoints}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: APIService/v1beta1.metrics.k8s.io, pending: true}
near-miss: [api-service-unavailable]
---
name: long ago
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T02:00:00Z", reason: MissingEndpoints}]}}
cluster:
  - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T02:00:00Z", reason: MissingEndpoints}]}}
expect:
  vote: ready
  findings:
    - {rule: already-broken, severity: info, subject: APIService/v1beta1.metrics.k8s.io}
---
name: it is gone
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}, spec: {service: {name: metrics-server}}, status: {conditions: [{type: Available, status: "True"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: api-gone, severity: blocker, subject: APIService/v1beta1.metrics.k8s.io}
---
name: a CRD is gone, and one of the platform's
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}}
    - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: updateinfos.nodemanagement.gke.io}}
expect:
  vote: not-ready
  findings:
    - {rule: api-gone, severity: blocker, subject: CustomResourceDefinition/widgets.example.com}
    - {rule: api-gone, severity: warning, subject: CustomResourceDefinition/updateinfos.nodemanagement.gke.io}
---
name: a team has removed an operator with its CRD
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: backups.velero.io}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: velero}, spec: {replicas: 1}, status: {readyReplicas: 1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: velero-1, labels: {app: velero, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: velero-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
    - {rule: api-gone, severity: warning}
