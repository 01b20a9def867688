name: an Application is degraded
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}}}
cluster:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Degraded, lastTransitionTime: "2026-03-02T11:40:00Z"}}}
expect:
  vote: not-ready
  findings:
    - {rule: delivery-failing, severity: blocker, subject: Application/argocd/shop}
---
name: it can no longer be compared
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}}}
cluster:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}, conditions: [{type: ComparisonError, lastTransitionTime: "2026-03-02T11:40:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: delivery-failing, severity: blocker, subject: Application/argocd/shop, message: ComparisonError}
---
name: its sync has failed
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}}}
cluster:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}, operationState: {phase: Failed, finishedAt: "2026-03-02T11:40:00Z"}}}
expect:
  vote: not-ready
  findings:
    - {rule: delivery-failing, severity: blocker, subject: Application/argocd/shop, message: sync}
---
name: it is progressing
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}}}
cluster:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Progressing, lastTransitionTime: "2026-03-02T11:40:00Z"}}}
expect:
  vote: ready
near-miss: [delivery-failing]
---
name: it deploys to another cluster
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://kubernetes.default.svc"}}, status: {health: {status: Healthy}}}
cluster:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: argocd, name: shop}, spec: {destination: {server: "https://other.example"}}, status: {health: {status: Degraded, lastTransitionTime: "2026-03-02T11:40:00Z"}}}
expect:
  vote: ready
near-miss: [delivery-failing]
---
name: a Kustomization still retries after the nodes have come to rest
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z", reason: ReconciliationFailed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
expect:
  vote: not-ready
  findings:
    - {rule: delivery-failing, severity: blocker, subject: Kustomization/flux-system/apps, message: ReconciliationFailed}
---
name: it retries while they move
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z", reason: ReconciliationFailed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
  - {apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.35.0}, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Kustomization/flux-system/apps, pending: true}
near-miss: [delivery-failing]
---
name: it has been reconciling for an hour
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T10:59:00Z"}]}}
expect:
  vote: not-ready
  findings:
    - {rule: delivery-failing, severity: blocker, subject: Kustomization/flux-system/apps}
---
name: it has just begun to
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
expect:
  vote: ready
near-miss: [delivery-failing, not-settled]
---
name: it is suspended
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: apps}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z", reason: ReconciliationFailed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}, spec: {suspend: true}}
expect:
  vote: ready
near-miss: [delivery-failing]
