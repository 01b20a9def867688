name: a claim has lost its volume
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: data}, status: {phase: Bound}}
cluster:
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: data}, status: {phase: Lost}}
expect:
  vote: not-ready
  findings:
    - {rule: volume-lost, severity: blocker, subject: PersistentVolumeClaim/shop/data}
---
name: it was made again, and waits for its pod
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before:
  current: 1.34.3
  now: "2026-03-02T09:00:00Z"
  cluster:
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: data}, status: {phase: Bound}}
cluster:
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: data}, status: {phase: Pending}}
expect:
  vote: ready
near-miss: [volume-lost]
---
name: a volume does not attach
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-1, creationTimestamp: "2026-03-02T11:51:00Z"}, spec: {nodeName: a, source: {persistentVolumeName: data}}, status: {attached: false, attachError: {time: "2026-03-02T12:00:00Z"}}}
expect:
  vote: ready
  findings:
    - {rule: volume-lost, severity: warning, subject: PersistentVolume/data, message: "does not attach to a"}
---
name: its first attempt has failed
from: [fixtures/shop.yaml]
current: 1.35.0
now: "2026-03-02T12:00:00Z"
before: {current: 1.34.3, now: "2026-03-02T09:00:00Z"}
cluster:
  - {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-1, creationTimestamp: "2026-03-02T11:59:00Z"}, spec: {nodeName: a, source: {persistentVolumeName: data}}, status: {attached: false, attachError: {time: "2026-03-02T12:00:00Z"}}}
expect:
  vote: ready
near-miss: [volume-lost]
