name: an expired CA blocks
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/ca-until-2025.yaml]
now: 2026-01-01T00:00:00Z
expect:
  vote: not-ready
  findings:
    - {rule: webhook-down, severity: blocker, subject: ValidatingWebhookConfiguration/guard, message: "expired at 2025-01-01T00:00:00Z"}
---
name: a CA is judged at the time of the snapshot
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/ca-until-2025.yaml]
now: 2024-12-31T00:00:00Z
expect: {vote: ready}
near-miss: [webhook-down]
---
name: a CA that expires before the planned upgrade blocks
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/ca-until-2025.yaml]
now: 2024-12-01T00:00:00Z
at: 2025-01-01 00:01
expect:
  vote: not-ready
  findings:
    - {rule: webhook-down, severity: blocker, message: "expires at 2025-01-01T00:00:00Z, before the upgrade"}
---
name: one that cert-manager keeps up to date only warns
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/injected-ca-until-2025.yaml]
now: 2024-11-15T00:00:00Z
at: 2025-01-10
expect:
  vote: ready
  findings: [{rule: webhook-down, severity: warning, message: unless its injector replaces it first}]
---
name: once it has expired, its injector has failed
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/injected-ca-until-2025.yaml]
now: 2025-01-02T00:00:00Z
at: 2025-01-10
expect:
  vote: not-ready
  findings: [{rule: webhook-down, severity: blocker, message: expired at}]
---
name: a CA that outlasts the planned upgrade is safe
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/ca-until-2025.yaml]
now: 2024-12-01T00:00:00Z
at: 2024-12-31 23:59
expect: {vote: ready}
near-miss: [webhook-down]
---
name: with no time a CA cannot be judged
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml, fixtures/ca-until-2025.yaml]
expect: {vote: unknown}
---
name: an expired CA beside one that never expires is safe
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml]
now: 2026-01-01T00:00:00Z
cluster:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: policy, name: guard}, caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEZNSG1nQXdJQkFnSUJBVEFGQmdNclpYQXdEVEVMTUFrR0ExVUVBeE1DWTJFd0hoY05NakF3TVRBeE1EQXcKTURBd1doY05NalV3TVRBeE1EQXdNREF3V2pBTk1Rc3dDUVlEVlFRREV3SmpZVEFxTUFVR0F5dGxjQU1oQUFuRgpwdDVYU1lTcE5tdGNJYjRjRm5Od1ZjdGRmYVY1QTUzSHlpUVVNa0U2TUFVR0F5dGxjQU5CQU9iTXJUZFl6UExyCmQzUlZjbk9nc0QxTGtjUWRSYm5LQURUNmh2WHZUUGh6bEQ2bXdrSUNKY3lSZ3F2ZGFiV0l5YTJjdFJoK2lGbHUKMzdhT2JYOEVrZ1k9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEhNSHVnQXdJQkFnSUJBVEFGQmdNclpYQXdEVEVMTUFrR0ExVUVBeE1DWTJFd0lCY05NakF3TVRBeE1EQXcKTURBd1doZ1BPVGs1T1RFeU16RXlNelU1TlRsYU1BMHhDekFKQmdOVkJBTVRBbU5oTUNvd0JRWURLMlZ3QXlFQQpJeHZWWHBEa1lOU0UxQXRZakFGSHVZSlZwYnpUSXY4OURtWkhsVHNEOE5Nd0JRWURLMlZ3QTBFQTRqZy9FOUI4CmhFT2V3b2lpTnNvSkgxL0NmcTAydlFRYmNLZnNwY1lDbU40WmtVSHRpRS80Rm03dCtQQlczOXZVNHV0NWpLelAKcU9QK2s2TlNVQ21nQVE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
        rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
        namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [policy]}]}
expect: {vote: ready}
near-miss: [webhook-down]
---
name: a placeholder that was never injected blocks
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml]
cluster:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: policy, name: guard}, caBundle: Cg==}
        rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
        namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [policy]}]}
expect:
  vote: not-ready
  findings:
    - {rule: webhook-down, severity: blocker, subject: ValidatingWebhookConfiguration/guard, message: "no PEM certificate"}
---
name: a masked bundle is unknown, not broken
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml]
cluster:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: policy, name: guard}, caBundle: eHh4eHh4}
        rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
        namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [policy]}]}
expect: {vote: unknown}
---
name: a masked bundle does not matter where the upgrade needs no call
current: 1.33.5
from: [fixtures/shop.yaml, fixtures/guard.yaml]
cluster:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: policy, name: guard}, caBundle: eHh4eHh4}
        rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]
expect: {vote: ready}
near-miss: [webhook-down]
