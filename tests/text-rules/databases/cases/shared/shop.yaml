apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec: {template: {metadata: {labels: {app: db}}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: lab}
  spec: {template: {metadata: {labels: {app: db}}}}
