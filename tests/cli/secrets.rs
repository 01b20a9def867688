//! A snapshot holds no text that the built-in plugins do not read, however harmless it looks.

use support::{Scratch, assert_no_secret};

/// No pattern takes `PLANTED` for a credential in any of these places.
const CLUSTER: &str = r#"
apiVersion: v1
kind: Node
metadata:
  name: a
  annotations:
    note: PLANTED
    k3s.io/node-args: '["server","--other","PLANTED","--kubelet-arg","feature-gates=Kept=true"]'
---
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, annotations: {note: PLANTED}}
spec: &pod
  nodeName: a
  containers:
  - name: web
    image: web:1
    command: [sh, -c, "login -p PLANTED; exec web --psk='PLANTED'"]
    args: [--url=slack://PLANTED, -a, PLANTED, -pPLANTED, --hook, "https://chat.example/PLANTED"]
    livenessProbe: {exec: {command: [check, PLANTED]}}
  volumes:
  - {name: code, gitRepo: {repository: "https://git.example/PLANTED"}}
  - {name: disk, csi: {driver: a, volumeAttributes: {a: PLANTED}}}
status: {phase: Running, containerStatuses: [{state: {terminated: {message: PLANTED}}}]}
"#;

const OTHERS: &str = r#"
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
status: {conditions: [{type: ReplicaFailure, status: "True", message: PLANTED is invalid}]}
---
apiVersion: v1
kind: Event
metadata: {name: e, namespace: shop}
reason: FailedCreate
message: 'admission webhook "kept.example" denied the request: PLANTED is too short'
---
apiVersion: v1
kind: ConfigMap
metadata: {name: kubelet-config, namespace: kube-system}
data: {kubelet: "kind: KubeletConfiguration\nstaticPodURL: PLANTED\n", other: PLANTED}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: kubeadm-config, namespace: kube-system}
data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta4", other: PLANTED}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: w}
webhooks: [{name: w.example, clientConfig: {url: "https://hook.example/PLANTED"}}]
---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {name: p, namespace: shop}
spec:
  policy-templates:
  - objectDefinition:
      spec:
        object-templates-raw: "- objectDefinition: {kind: 'Secret', data: {a: PLANTED}}"
        object-templates:
        - objectDefinition:
            kind: MachineConfig
            spec: {source: {a: PLANTED}, files: [{contents: "data:,PLANTED"}], b: "{{ PLANTED }}"}
"#;

#[test]
fn free_text_that_no_rule_reads_is_not_saved() {
    let pod = CLUSTER.split("---").last().unwrap();
    let spec = &pod[pod.find("spec: &pod").unwrap()..pod.find("status:").unwrap()];
    let workload = |kind: &str| {
        format!(
            "apiVersion: apps/v1\nkind: {kind}\nmetadata: {{name: b, namespace: kube-system}}\n\
             spec:\n  template:\n    metadata: {{annotations: {{note: PLANTED}}}}\n    {}\n",
            spec.replace('\n', "\n    ")
        )
    };
    let (in_system, scratch) = (pod.replace("shop", "kube-system"), Scratch::new());
    let all = [CLUSTER, OTHERS, &in_system, &workload("DaemonSet"), &workload("StatefulSet")];
    scratch.write("c.yaml", all.join("\n---\n"));
    let save = "snapshot --from c.yaml --assume-complete --current 1.33.1 --out s";

    scratch.run(save).expect(0);
    let text = scratch.read_snapshot("s");
    assert_no_secret(&text);
    assert!(text.contains("feature-gates=Kept=true") && text.contains("kept.example"));

    scratch.run(&format!("{save} --include pods")).expect(0);
    assert!(scratch.read_snapshot("s").contains("login -p PLANTED"));
}
