name: a kubeadm cluster without its ConfigMap
current: "1.33.5"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, annotations: {kubeadm.alpha.kubernetes.io/cri-socket: "unix:///run/containerd/containerd.sock"}}}
expect:
  vote: not-ready
  findings:
    - {rule: config-missing, severity: blocker, subject: ConfigMap/kube-system/kubeadm-config}
---
name: a ConfigMap without the key
current: "1.33.5"
cluster:
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: kube-system, name: kubeadm-config}, data: {ClusterStatus: x}}
expect:
  vote: not-ready
  findings:
    - {rule: config-missing, severity: blocker, message: "no key"}
---
name: a ConfigMap that a collector stripped
current: "1.33.5"
cluster:
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: kube-system, name: kubeadm-config}}
expect:
  vote: unknown
  reason: "has no data"
---
name: a ConfigMap that cannot be read is not missing
current: "1.33.5"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, annotations: {kubeadm.alpha.kubernetes.io/cri-socket: "unix:///run/containerd/containerd.sock"}}}
forbidden: [kubeadm-config]
expect:
  vote: unknown
near-miss: [config-missing]
---
name: a configuration that is no YAML
current: "1.33.5"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta4
        kind: ClusterConfiguration
        a: [
expect:
  vote: unknown
  reason: "not valid YAML"
---
name: static pods alone do not mean kubeadm
current: "1.33.5"
cluster:
  - apiVersion: v1
    kind: Pod
    metadata: {namespace: kube-system, name: kube-apiserver-a, labels: {component: kube-apiserver}, annotations: {kubernetes.io/config.mirror: m}}
    spec: {nodeName: a, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.33.5", command: [kube-apiserver, "--encryption-provider-config=/e"]}]}
expect:
  vote: not-applicable
near-miss: [config-missing]
---
name: a managed cluster need grant nothing more than nodes
current: "1.33.5"
cluster:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {eks.amazonaws.com/nodegroup: g}}}
forbidden: [kubeadm-config, system-pods]
expect:
  vote: not-applicable
---
name: a kubeadm cluster whose pods cannot be read
current: "1.33.5"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta4
        kind: ClusterConfiguration
forbidden: [system-pods]
expect:
  vote: unknown
  reason: "pods of kube-system"
---
name: v1beta3 ends with 1.36
current: "1.36.2"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta3
        kind: ClusterConfiguration
expect:
  vote: not-ready
  findings:
    - {rule: config-unreadable, severity: blocker, subject: ConfigMap/kube-system/kubeadm-config, remedy: "With kubeadm 1.36"}
---
name: 1.36 still reads v1beta3
current: "1.35.2"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta3
        kind: ClusterConfiguration
expect:
  vote: ready
near-miss: [config-missing, config-unreadable]
---
name: a misspelt version
current: "1.33.5"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta
        kind: ClusterConfiguration
expect:
  vote: not-ready
  findings:
    - {rule: config-unreadable, severity: blocker, remedy: Correct}
---
name: a planned migration clears it
current: "1.36.2"
cluster:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta3
        kind: ClusterConfiguration
planned:
  - {apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration}
expect:
  vote: ready
---
name: a planned format that is too old, with no cluster
target: "1.27"
no-cluster: true
planned:
  - {apiVersion: kubeadm.k8s.io/v1beta2, kind: ClusterConfiguration}
expect:
  vote: not-ready
  findings:
    - {rule: config-unreadable, severity: blocker, subject: ClusterConfiguration/kubernetes}
---
name: a planned format that is too new
target: "1.30"
no-cluster: true
planned:
  - {apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration}
expect:
  vote: not-ready
  findings:
    - {rule: config-unreadable, severity: blocker}
---
name: no cluster and no configuration
target: "1.30"
no-cluster: true
expect:
  vote: not-applicable
---
name: a planned kubeadm-config is read like the bare document
no-cluster: true
target: "1.34"
planned:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: kube-system, name: kubeadm-config}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta2
        kind: ClusterConfiguration
expect:
  vote: not-ready
  findings: [{rule: config-unreadable, severity: blocker, subject: ConfigMap/kube-system/kubeadm-config}]
