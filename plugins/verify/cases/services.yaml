name: a drain has removed its only pod, which had no controller
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: cache}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: cache-1, labels: {kubernetes.io/service-name: cache}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: cache}}]}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: cache-1, labels: {kubernetes.io/service-name: cache}, annotations: {endpoints.kubernetes.io/last-change-trigger-time: "2026-03-02T11:40:00Z"}}, endpoints: []}
expect:
  vote: not-ready
  findings:
    - {rule: service-down, severity: blocker, subject: Service/shop/cache, evidence: "before, Pod shop/cache served it"}
---
name: that was a moment ago
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: cache}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: cache-1, labels: {kubernetes.io/service-name: cache}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: cache}}]}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: cache-1, labels: {kubernetes.io/service-name: cache}, annotations: {endpoints.kubernetes.io/last-change-trigger-time: "2026-03-02T11:59:00Z"}}, endpoints: []}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: Service/shop/cache, pending: true}
near-miss: [service-down]
---
name: its pods are ready, and its endpoints are gone
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: []}
expect:
  vote: not-ready
  findings:
    - {rule: service-down, severity: blocker, subject: Service/shop/web}
---
name: it had none before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: idle}}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: idle}}
expect:
  vote: ready
near-miss: [service-down, already-broken]
---
name: a Job served it, and has ended
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: train}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: train-1, labels: {kubernetes.io/service-name: train}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: train-0}}]}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: train-0, labels: {app: train}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: train}}
expect:
  vote: ready
near-miss: [service-down]
---
name: its load balancer has lost its address
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: []}}}
expect:
  vote: not-ready
  findings:
    - {rule: service-down, severity: blocker, subject: Service/shop/web, message: "no address"}
---
name: it has only now become one
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: []}}}
expect:
  vote: ready
near-miss: [service-down, not-settled]
---
name: it has one
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}}
cluster:
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{hostname: lb.example}]}}}
expect:
  vote: ready
near-miss: [service-down]
---
name: a webhook's pods have crashed
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: [{conditions: {ready: false}, targetRef: {kind: Pod, name: web-1}}]}
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: web}}}]}
expect:
  vote: not-ready
  findings:
    - {rule: webhook-down, severity: blocker, subject: ValidatingWebhookConfiguration/guard, message: "Service shop/web has no ready endpoint"}
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
---
name: it may be ignored
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:30:00Z"}], containerStatuses: [{restartCount: 0, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: [{conditions: {ready: false}, targetRef: {kind: Pod, name: web-1}}]}
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Ignore, clientConfig: {service: {namespace: shop, name: web}}}]}
expect:
  vote: not-ready
  findings:
    - {rule: workload-regressed, severity: blocker, subject: Deployment/shop/web}
near-miss: [webhook-down]
---
name: its pods are moving
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2}, status: {readyReplicas: 0}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-2, labels: {app: web, pod-template-hash: r1}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-r1, controller: true}]}, spec: {nodeName: b}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}]}}
  - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: web-1, labels: {kubernetes.io/service-name: web}}, endpoints: [{conditions: {ready: false}, targetRef: {kind: Pod, name: web-1}}]}
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: web}}}]}
expect:
  vote: not-ready
  findings:
    - {rule: not-settled, severity: blocker, subject: ValidatingWebhookConfiguration/guard, pending: true}
    - {rule: not-settled, severity: blocker, subject: Deployment/shop/web, pending: true}
near-miss: [webhook-down]
---
name: its backend was removed, and it was not
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: cache}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}}
    - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {namespace: shop, name: cache-1, labels: {kubernetes.io/service-name: cache}}, endpoints: [{conditions: {ready: true}, targetRef: {kind: Pod, name: cache}}]}
cluster:
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: cache}}}]}
expect:
  vote: not-ready
  findings:
    - {rule: webhook-down, severity: blocker, subject: ValidatingWebhookConfiguration/guard, message: "does not exist"}
---
name: it was dead before
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: cache}}}]}
cluster:
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: cache}}}]}
expect:
  vote: ready
  findings:
    - {rule: already-broken, severity: info, subject: ValidatingWebhookConfiguration/guard}
