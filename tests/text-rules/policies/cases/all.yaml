name: bindings, parameters, exclusions and failure policies
from: [shared/objects.yaml]
expect:
  vote: not-ready
  findings:
  - {rule: replicas, severity: blocker, subject: Deployment/shop/many, message: it has 4 replicas}
  - {rule: replicas, severity: blocker, subject: Deployment/lab/small}
  - {rule: replicas, severity: blocker, subject: Deployment/blog/no-limits, message: do not exist}
  - {rule: memory, severity: blocker, subject: Deployment/shop/large}
  - {rule: memory, severity: blocker, subject: Pod/shop/unlimited, message: "no field 'limits'"}
  - {rule: owner, severity: blocker, subject: Namespace/blog}
  - {rule: owner, severity: blocker, subject: Service/shop/theirs}
  - {rule: notes, severity: warning, subject: ConfigMap/shop/limits}
---
name: objects that every policy admits
cluster:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: shop, labels: {owner: a}}, data: {most: "3"}}
expect: {vote: ready}
near-miss: [replicas, memory, owner, notes]
