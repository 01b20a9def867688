id: local/pod-check
version: 0.1.0
description: Every pod has started
rules:
- name: pod-pending
  for: pods
  # CEL, as in a ValidatingAdmissionPolicy. `.?` reads a field that may be absent.
  require: object.?status.?phase.orValue('') != 'Pending'
  severity: warning
  phase: nodes
  summary: A pod is Pending
  message: it has not started, and neither may the pods that a drain evicts
  remedy: See why with `kubectl describe pod`.
  remedyExpression: >-
    'See why with ' +
    command('kubectl -n {} describe pod {}', [object.metadata.namespace, object.metadata.name]) + '.'
