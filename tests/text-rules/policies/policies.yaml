# The cluster tests give these policies and `cases/shared/objects.yaml` to a real API server too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replicas}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}
  paramKind: {apiVersion: v1, kind: ConfigMap}
  validations:
  - expression: object.spec.replicas <= int(params.data.most)
    messageExpression: "'it has %d replicas'.format([object.spec.replicas])"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replicas}
spec:
  policyName: replicas
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchLabels: {tier: prod}}}
  paramRef: {name: limits, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: small}
spec:
  policyName: replicas
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {size: small}}}
  paramRef: {name: small, namespace: lab, parameterNotFoundAction: Allow}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: memory}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: ['', apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods, deployments]}
    excludeResourceRules:
    - {apiGroups: [''], apiVersions: [v1], operations: ['*'], resources: [pods], resourceNames: [spared]}
  variables:
  - name: spec
    expression: "object.kind == 'Pod' ? object.spec : object.spec.template.spec"
  matchConditions:
  - {name: ours, expression: "request.namespace != 'lab' && oldObject == null"}
  validations:
  - expression: variables.spec.containers.all(c, quantity(c.resources.limits.memory).isLessThan(quantity('1Gi')))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: memory}
spec:
  policyName: memory
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchLabels: {tier: prod}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: owner}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [''], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services, namespaces]}
  failurePolicy: Ignore
  validations:
  - expression: >-
      object.metadata.labels.owner == (namespaceObject == null ? 'platform' : namespaceObject.metadata.name)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: owner}
spec:
  policyName: owner
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: notes}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [''], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [configmaps]}
  validations:
  - expression: "has(object.metadata.labels) && 'owner' in object.metadata.labels"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: notes}
spec:
  policyName: notes
  validationActions: [Warn]
  matchResources: {namespaceSelector: {matchLabels: {tier: prod}}}
