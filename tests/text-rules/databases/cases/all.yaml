name: one instance blocks, and two do not
current: 1.33.1
cluster:
- {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, namespace: shop}, spec: {instances: 1}}
- {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: b, namespace: shop}, spec: {instances: 2}}
expect:
  vote: not-ready
  findings: [{rule: single-instance, severity: blocker, subject: Cluster/shop/a, message: instances >= 2}]
---
name: an absent field is unknown
current: 1.33.1
cluster:
- {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, namespace: shop}, spec: {}}
expect: {vote: unknown, reason: "cannot judge Cluster shop/a: it has no field 'instances'"}
---
name: a budget in another namespace, or with no selector, does not count
current: 1.33.1
from: [shared/shop.yaml]
cluster:
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, namespace: lab}, spec: {selector: {}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, namespace: shop}, spec: {}}
expect:
  vote: ready
  findings: [{rule: no-budget, severity: warning, subject: StatefulSet/shop/db}]
---
name: its own budget does
current: 1.33.1
from: [shared/shop.yaml]
cluster:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: a, namespace: shop}
  spec: {selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}}
expect: {vote: ready}
near-miss: [no-budget, single-instance]
---
name: an earlier target is not concerned
current: 1.32.1
from: [shared/shop.yaml]
expect: {vote: ready}
---
name: budgets that were read in part prove no absence
current: 1.33.1
from: [shared/shop.yaml]
partial: [poddisruptionbudgets]
expect: {vote: unknown, reason: could not read poddisruptionbudgets}
---
name: an object whose namespace is missing is neither passed nor reported
current: 1.33.1
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}}
expect: {vote: unknown, reason: its namespace is not in the snapshot}
