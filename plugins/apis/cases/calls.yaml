name: the metric shows a call to a version that the upgrade removes
current: 1.31.4
facts:
  api-usage:
  - {group: flowcontrol.apiserver.k8s.io, version: v1beta3, resource: flowschemas, subresource: "", removedRelease: "1.32"}
  - {group: flowcontrol.apiserver.k8s.io, version: v1beta3, resource: flowschemas, subresource: status, removedRelease: "1.32"}
  - {group: example.com, version: v1beta1, resource: jars, subresource: "", removedRelease: "1.32"}
expect:
  vote: ready
  findings:
  - {rule: removed-api-called, severity: warning, message: "flowschemas, which 1.32 removes"}
  - {rule: removed-api-called, severity: warning, message: example.com/v1beta1 jars}
---
name: a removal that is later, not set, or was put off is no finding, nor is being served
current: 1.33.4
facts:
  api-usage:
  - {group: "", version: v1, resource: endpoints, subresource: "", removedRelease: ""}
  - {group: networking.k8s.io, version: v1beta1, resource: servicecidrs, subresource: "", removedRelease: "1.37"}
  - {group: resource.k8s.io, version: v1beta1, resource: deviceclasses, subresource: "", removedRelease: "1.34"}
  discovery:
  - {apiVersion: resource.k8s.io/v1alpha3, kind: DeviceClass, resource: deviceclasses, namespaced: false, preferred: false}
expect: {vote: ready}
near-miss: [removed-api-called]
---
name: the garbage collector calls a preferred version, but never a subresource
current: 1.21.2
facts:
  api-usage:
  - {group: extensions, version: v1beta1, resource: ingresses, subresource: "", removedRelease: "1.22"}
  - {group: example.com, version: v1beta1, resource: jars, subresource: "", removedRelease: "1.22"}
  - {group: example.com, version: v1beta1, resource: pots, subresource: status, removedRelease: "1.22"}
  discovery:
  - {apiVersion: example.com/v1beta1, kind: Jar, resource: jars, namespaced: true, preferred: true}
  - {apiVersion: example.com/v1beta1, kind: Pot, resource: pots, namespaced: true, preferred: true}
expect:
  vote: ready
  findings:
  - {rule: removed-api-called, severity: info, message: ingresses}
  - {rule: removed-api-called, severity: info, message: jars}
  - {rule: removed-api-called, severity: warning, message: pots}
---
name: an APIRequestCount names the callers
current: 1.24.3
cluster:
- apiVersion: apiserver.openshift.io/v1
  kind: APIRequestCount
  metadata: {name: cronjobs.v1beta1.batch}
  status:
    removedInRelease: "1.25"
    requestCount: 12
    last24h:
    - byNode: [{byUser: [{username: ci, userAgent: deployer/v2 (linux), requestCount: 4}]}]
    - byNode: [{byUser: [{username: ci, userAgent: deployer/v2 (linux), requestCount: 8}]}]
expect:
  vote: ready
  findings: [{rule: removed-api-called, severity: warning, subject: APIRequestCount/cronjobs.v1beta1.batch, evidence: 12 calls by ci deployer/v2}]
---
name: counts that are idle, or only of those that list everything, overrule the metric
current: 1.24.3
facts:
  api-usage: [{group: batch, version: v1beta1, resource: cronjobs, subresource: "", removedRelease: "1.25"}]
cluster:
- {apiVersion: apiserver.openshift.io/v1, kind: APIRequestCount, metadata: {name: cronjobs.v1beta1.batch}, status: {removedInRelease: "1.25", requestCount: 0}}
- apiVersion: apiserver.openshift.io/v1
  kind: APIRequestCount
  metadata: {name: podsecuritypolicies.v1beta1.policy}
  status:
    removedInRelease: "1.25"
    requestCount: 9
    last24h:
    - byNode:
      - byUser:
        - {username: "system:kube-controller-manager", requestCount: 4}
        - {username: "system:serviceaccount:kube-system:generic-garbage-collector", requestCount: 4}
        - {username: admin, userAgent: upcheck/0.1.0, requestCount: 1}
expect: {vote: ready}
near-miss: [removed-api-called]
