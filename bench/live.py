"""A real API server with 2,001 nodes, 14,000 pods and 1,000 Helm releases."""

import base64
import json
import os
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from measure import UPCHECK, Command, cluster, median, once, row

ETCD = "http://127.0.0.1:2379"
SERVER = "https://127.0.0.1:6443"
# Each kind's folder in etcd, and its list.
KINDS = {
    "Namespace": ("namespaces", "api/v1/namespaces"),
    "Node": ("minions", "api/v1/nodes"),
    "Pod": ("pods", "api/v1/pods"),
    "Secret": ("secrets", "api/v1/secrets"),
    "Service": ("services/specs", "api/v1/services"),
    "ServiceAccount": ("serviceaccounts", "api/v1/serviceaccounts"),
    "Deployment": ("deployments", "apis/apps/v1/deployments"),
    "ReplicaSet": ("replicasets", "apis/apps/v1/replicasets"),
    "EndpointSlice": ("endpointslices", "apis/discovery.k8s.io/v1/endpointslices"),
    "PodDisruptionBudget": ("poddisruptionbudgets", "apis/policy/v1/poddisruptionbudgets"),
}
API_SERVER = f"""kube-apiserver --etcd-servers {ETCD} --cert-dir certs --secure-port 6443
    --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --endpoint-reconciler-type none
    --service-account-key-file certs/apiserver.key --service-cluster-ip-range 10.96.0.0/16
    --service-account-signing-key-file certs/apiserver.key --token-auth-file tokens.csv
    --service-account-issuer https://kubernetes.default.svc --authorization-mode RBAC"""
KUBECONFIG = f"""current-context: bench
clusters: [{{name: a, cluster: {{server: '{SERVER}', certificate-authority: certs/apiserver.crt}}}}]
contexts: [{{name: bench, context: {{cluster: a, user: a}}}}]
users: [{{name: a, user: {{token: admin}}}}]
"""


@contextmanager
def running(command: str, folder: Path, probe: Command) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command.split(), cwd=folder, stdout=quiet, stderr=quiet) as process:
        try:
            while subprocess.run(probe, stdout=quiet, stderr=quiet, check=False).returncode:
                if process.poll() is not None:
                    raise RuntimeError(f"{command.split()[0]} has ended")
                time.sleep(1)
            yield
        finally:
            process.kill()


def store(dump: Path) -> None:
    """Writes to etcd itself, which is quick and keeps each status and managedFields."""
    puts = []
    for item in json.loads(dump.read_bytes())["items"]:
        place = [item["metadata"].get("namespace"), item["metadata"]["name"]]
        key = "/".join(["/registry", KINDS[item["kind"]][0], *filter(None, place)])
        key, value = (base64.b64encode(text.encode()).decode() for text in (key, json.dumps(item)))
        puts.append({"requestPut": {"key": key, "value": value}})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for start in range(0, len(puts), 50):
        batch = json.dumps({"success": puts[start : start + 50]})
        direct.open(f"{ETCD}/v3/kv/txn", batch.encode()).close()


@contextmanager
def server(flags: str = "", files: dict[str, str] | None = None) -> Iterator[Path]:
    """Yields the folder of its `kubeconfig` and `certs`. The flags may name the files."""
    if not os.environ.get("UPCHECK_TEST_ISOLATED"):
        raise RuntimeError("an API server dials what it finds in objects: run scripts/bench")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "tokens.csv").write_text("admin,admin,admin,system:masters\n")
        (folder / "kubeconfig").write_text(KUBECONFIG)
        for name, text in (files or {}).items():
            (folder / name).write_text(text)
        healthy = ["curl", "--fail", "--noproxy", "*", f"{ETCD}/health"]
        stack.enter_context(running("etcd --unsafe-no-fsync", folder, healthy))
        store(cluster("json", 14_000, 2001, 1000))
        ready: Command = ["kubectl", "--kubeconfig", folder / "kubeconfig", "get", "--raw=/readyz"]
        stack.enter_context(running(f"{API_SERVER} {flags}", folder, ready))
        yield folder


def run() -> None:
    with server() as folder:
        config: Command = ["--kubeconfig", folder / "kubeconfig"]
        curl: Command = ["curl", "--fail", "--silent", "--noproxy", "*", "-A", "bench"]
        login: Command = ["--cacert", folder / "certs/apiserver.crt", "--oauth2-bearer", "admin"]
        lists = [path for _, path in KINDS.values()]
        work = "Live, 2,001 nodes, 14,000 pods, 1,000 Helm releases"
        ours = median([UPCHECK, "-q", *config], runs=5)
        row(
            work, ours, "curl", median([*curl, *login, *(f"{SERVER}/{it}" for it in lists)], runs=5)
        )
        kinds = ",".join(path.rpartition("/")[2] for path in lists)
        row(work, ours, "kubectl", once(["kubectl", *config, "get", kinds, "-A", "-o", "json"]))
