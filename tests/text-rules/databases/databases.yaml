id: acme/databases
version: 1.0.0
description: Databases survive a drain
rules:
- name: single-instance
  for: clusters.postgresql.cnpg.io
  require: object.spec.instances >= 2
  phase: nodes
  summary: A Postgres cluster has one instance
  remedy: Set spec.instances to 2 or more.
- name: no-budget
  for: statefulsets.apps
  namespaceSelector: tier=prod
  when: target.minor >= 34
  with:
    budgets: {resource: poddisruptionbudgets.policy, sameNamespace: true}
  require: budgets.exists(b, selects(b.spec.?selector, object.spec.template.metadata.labels))
  severity: warning
  phase: nodes
  summary: A production StatefulSet has no disruption budget
  remedy: Add a PodDisruptionBudget that selects its pods.
