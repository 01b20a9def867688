id: test/subjects
version: 1.0.0
params: {registry: old.example}
rules:
- name: templates
  for: workloads
  variables:
  - {name: images, expression: "template.spec.containers.map(c, image(c.image))"}
  require: variables.images.all(it, it.registry() != params.registry)
  messageExpression: "'it runs ' + variables.images[0].name()"
  phase: nodes
  summary: A workload uses the old registry
- name: stray
  for: poddisruptionbudgets.policy
  with:
    all: {resource: workloads, sameNamespace: true}
  require: all.exists(it, selects(object.spec.selector, it.template.?metadata.?labels))
  phase: nodes
  summary: A budget selects no workload
- name: freeze
  for: cluster
  when: distribution == 'eks'
  with:
    freezes: {fact: acme/freezes}
  require: freezes.all(it, now < timestamp(it.start) || now > timestamp(it.end))
  message: changes are frozen
  phase: control-plane
  summary: The upgrade falls in a freeze
- name: replicas
  for: {resource: deployments.apps, planned: true, labels: tier=prod}
  require: object.spec.?replicas.orValue(1) > 1
  phase: nodes
  summary: A planned Deployment has one replica
- name: settings
  for: {resource: configmaps, namespace: shop, names: [settings]}
  require: object.?data.?mode.orValue('') != 'old' && namespaceObject.metadata.name == 'shop'
  phase: nodes
  summary: The shop is in its old mode
