apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod, owner: platform}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: blog, labels: {tier: prod, owner: blog}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: shop}, data: {most: '3'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: small, namespace: lab}, data: {most: '1'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: fine, namespace: shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 512Mi}}}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: many, namespace: shop}
  spec:
    replicas: 4
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 512Mi}}}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: large, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 2Gi}}}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: no-limits, namespace: blog}
  spec:
    replicas: 1
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 512Mi}}}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: free, namespace: lab}
  spec:
    replicas: 9
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 2Gi}}}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: small, namespace: lab, labels: {size: small}}
  spec:
    replicas: 2
    selector: {matchLabels: {app: a}}
    template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 512Mi}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: fine, namespace: shop}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 1G}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unlimited, namespace: shop}, spec: {containers: [{name: c, image: a, resources: {}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: spared, namespace: shop}, spec: {containers: [{name: c, image: a, resources: {limits: {memory: 2Gi}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: ours, namespace: shop, labels: {owner: shop}}, spec: {ports: [{port: 80}]}}
- {apiVersion: v1, kind: Service, metadata: {name: theirs, namespace: shop, labels: {owner: blog}}, spec: {ports: [{port: 80}]}}
- {apiVersion: v1, kind: Service, metadata: {name: unlabelled, namespace: shop}, spec: {ports: [{port: 80}]}}
