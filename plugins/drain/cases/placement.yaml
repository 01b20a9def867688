name: no other node has the CPU
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, containers: [{resources: {requests: {cpu: "2100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, containers: [{resources: {requests: {cpu: "2100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, subject: StatefulSet/shop/web, evidence: "2 with insufficient cpu"}
---
name: a little less fits
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere, no-room, last-place-lost]
---
name: an init container counts beside the sidecars before it
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, initContainers: [{restartPolicy: Always, resources: {requests: {cpu: "1"}}}, {resources: {requests: {cpu: "1100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, initContainers: [{restartPolicy: Always, resources: {requests: {cpu: "1"}}}, {resources: {requests: {cpu: "1100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, initContainers: [{restartPolicy: Always, resources: {requests: {cpu: "1"}}}, {resources: {requests: {cpu: "1100m"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning}
---
name: a surge node takes it
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: unless the settings say that there is none
current: v1.33.4
target: "1.34"
settings: {surge: false}
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning}
---
name: a pod of lower priority gives way
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, priority: 10, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: fill-b, namespace: shop, labels: {}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fill, controller: true}]}, spec: {nodeName: b, restartPolicy: Never, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: fill-c, namespace: shop, labels: {}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fill, controller: true}]}, spec: {nodeName: c, restartPolicy: Never, containers: [{resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: anti-affinity fills every node
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, evidence: anti-affinity}
---
name: of two apps that avoid all others, only the one with a second node can move
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}, spec: {nodeName: c, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [db]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, subject: StatefulSet/shop/db, evidence: anti-affinity}
---
name: an app with no term of its own is kept out as well
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}, spec: {nodeName: c}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, subject: StatefulSet/shop/db, evidence: anti-affinity}
---
name: an app that avoids all others may share a node with itself
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [web]}]}, namespaceSelector: {}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: one node is left
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: two nodes at once take that one too
current: v1.33.4
target: "1.34"
settings: {nodes-at-once: 2}
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning}
---
name: a host port is taken everywhere
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, containers: [{ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, containers: [{ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, evidence: host port}
---
name: a cordoned node still counts for topology spread
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, evidence: topology spread}
---
name: unless the constraint honours taints
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: a group that spans zones does not promise the volume's
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z2}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: pv}}
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [z2]}]}]}}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: data}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, evidence: "unable to attach its volume"}
---
name: a group in one zone does
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: pv}}
- {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [z1]}]}]}}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: data}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere, local-data]
---
name: workloads that only one node admits are one finding
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: api-0, namespace: shop, labels: {}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, controller: true}]}, spec: {nodeName: a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, subject: Node/a}
---
name: each fits alone, but not both
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: "1", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, status: {allocatable: {cpu: "3", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: api-0, namespace: shop, labels: {}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: no-room, severity: warning, message: all the pods of a}
---
name: the first replacement stays Pending, so the second pod is never evicted
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: "1", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, status: {allocatable: {cpu: "1", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: not-ready
  findings:
  - {rule: replacement-holds-budget, severity: blocker, subject: PodDisruptionBudget/shop/web, remedy: "\"maxUnavailable\":2"}
  - {rule: pod-fits-nowhere, severity: warning}
---
name: room for one is enough
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: "1", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, status: {allocatable: {cpu: "2", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning}
near-miss: [replacement-holds-budget]
---
name: a cordoned node may come back
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: {allocatable: {cpu: "1", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "2"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}
expect:
  vote: ready
  findings:
  - {rule: replacement-holds-budget, severity: warning}
  - {rule: pod-fits-nowhere, severity: warning}
---
name: kubeadm 1.24 adds a taint
current: v1.23.17
target: "1.24"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, nodeSelector: {node-role.kubernetes.io/control-plane: ""}, tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
  - {rule: last-place-lost, severity: blocker, subject: StatefulSet/shop/web, phase: control-plane}
---
name: and removes a label
current: v1.23.17
target: "1.24"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, nodeSelector: {node-role.kubernetes.io/master: ""}, tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}, {key: node-role.kubernetes.io/control-plane, operator: Exists}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
  - {rule: last-place-lost, severity: blocker, subject: StatefulSet/shop/web}
---
name: a pod that is ready for both
current: v1.23.17
target: "1.24"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, nodeSelector: {node-role.kubernetes.io/control-plane: ""}, tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}, {key: node-role.kubernetes.io/control-plane, operator: Exists}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [last-place-lost]
---
name: another installer does neither
current: v1.23.17
target: "1.24"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, nodeSelector: {node-role.kubernetes.io/control-plane: ""}, tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [last-place-lost]
---
name: a node that is selected by name is replaced
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c, eks.amazonaws.com/nodegroup: main, topology.kubernetes.io/zone: z1}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, nodeSelector: {kubernetes.io/hostname: a}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: not-ready
  findings:
  - {rule: last-place-lost, severity: blocker, subject: StatefulSet/shop/web, message: by name}
---
name: a role is not a name
current: v1.33.4
target: "1.34"
from: [common/nodes.yaml]
cluster:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a, eks.amazonaws.com/nodegroup: main, node-role.kubernetes.io/node: "yes"}}, status: {allocatable: {cpu: "4", pods: "110"}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: node-role.kubernetes.io/node, operator: In, values: ["yes"]}]}]}}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [last-place-lost]
---
name: the only node of a hosted control plane
current: v1.33.4
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {vke.vultr.com/node-pool: main}}, status: {allocatable: {cpu: 940m, pods: "110"}}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, priority: 0, containers: [{resources: {requests: {cpu: 10m}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
    - {rule: pod-fits-nowhere, severity: warning, subject: Node/a}
---
name: a cluster on one machine is meant to stop
current: v1.33.4
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}, status: {allocatable: {cpu: 940m, pods: "110"}}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 1}}
  - {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, priority: 0, containers: [{resources: {requests: {cpu: 10m}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
    - {rule: pod-fits-nowhere, severity: info, subject: Node/a}
---
name: from 1.38 an empty selector spreads all pods of the namespace
current: v1.37.3
target: "1.38"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
  findings:
  - {rule: pod-fits-nowhere, severity: warning, evidence: topology spread}
---
name: in 1.37 it counts none
current: v1.36.3
target: "1.37"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
---
name: nor does a missing selector in 1.38
current: v1.37.3
target: "1.38"
from: [common/nodes.yaml]
cluster:
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web, namespace: shop}, spec: {replicas: 3}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: a, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: b, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]}, spec: {nodeName: c, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
expect:
  vote: ready
near-miss: [pod-fits-nowhere]
