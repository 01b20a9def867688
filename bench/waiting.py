"""What `verify --wait` costs the API server of the large live cluster, for each minute."""

import json
import selectors
import socket
import ssl
import subprocess
import threading
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path

from live import KUBECONFIG, SERVER, server
from measure import UPCHECK, Command

RELAY = 6444
MINUTES = 2
# Each minute of a roll: this many nodes are upgraded, and each has 7 pods that change twice.
NODES_A_MINUTE = 20
PODS_A_NODE = 7
AUDIT = "--audit-policy-file audit.yaml --audit-log-path audit.log"
POLICY = """apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [ResponseStarted, ResponseComplete]
rules: [{level: Metadata}]
"""


class Meter:
    """Relays upcheck's connections, and counts its requests and the bytes that it receives."""

    def __init__(self, folder: Path) -> None:
        self.log = folder / "audit.log"
        self.received = 0
        self.listener = socket.create_server(("127.0.0.1", RELAY))
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        while True:
            client, _ = self.listener.accept()
            threading.Thread(target=self.relay, args=[client], daemon=True).start()

    def relay(self, client: socket.socket) -> None:
        upstream = socket.create_connection(("127.0.0.1", 6443))
        with client, upstream, selectors.DefaultSelector() as ready:
            ready.register(client, selectors.EVENT_READ, (client, upstream))
            ready.register(upstream, selectors.EVENT_READ, (upstream, client))
            while True:
                for key, _ in ready.select():
                    source, sink = key.data
                    try:
                        data = source.recv(1 << 16)
                        sink.sendall(data)
                    except OSError:
                        return
                    if not data:
                        return
                    self.received += len(data) if source is upstream else 0

    def requests(self) -> int:
        return self.log.read_text().count('"userAgent":"upcheck/')

    def row(self, title: str, work: Callable[[], object], minutes: int = 1) -> None:
        requests, received = self.requests(), self.received
        work()
        requests, received = self.requests() - requests, self.received - received
        print(f"| {title} | {requests / minutes:.0f} | {received / minutes / 1024:,.0f} KiB |")


class Roll:
    """Changes nodes and pods at the pace of a fast roll."""

    def __init__(self, folder: Path) -> None:
        trust = ssl.create_default_context(cafile=folder / "certs/apiserver.crt")
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust)
        self.opener = urllib.request.build_opener(*handlers)
        self.nodes = self.paths("nodes", NODES_A_MINUTE * MINUTES)
        self.pods = self.paths("pods", len(self.nodes) * PODS_A_NODE)

    def call(self, path: str, patch: object = None) -> bytes:
        headers = {"Authorization": "Bearer admin", "Content-Type": "application/merge-patch+json"}
        body, method = (json.dumps(patch).encode(), "PATCH") if patch else (None, "GET")
        request = urllib.request.Request(f"{SERVER}/api/v1/{path}", body, headers, method=method)
        with self.opener.open(request) as answer:
            return bytes(answer.read())

    def paths(self, resource: str, limit: int) -> list[str]:
        items = json.loads(self.call(f"{resource}?limit={limit}"))["items"]
        names = [(it["metadata"].get("namespace"), it["metadata"]["name"]) for it in items]
        return [(f"namespaces/{ns}/" if ns else "") + f"{resource}/{name}" for ns, name in names]

    def run(self) -> None:
        started = time.monotonic()
        for number, node in enumerate(self.nodes):
            self.call(node, {"spec": {"unschedulable": True}})
            for pod in self.pods[number * PODS_A_NODE :][:PODS_A_NODE]:
                for step in ("leaving", "back"):
                    self.call(pod, {"metadata": {"labels": {"roll": step}}})
            self.call(f"{node}/status", {"status": {"nodeInfo": {"kubeletVersion": "v1.35.0"}}})
            self.call(node, {"spec": {"unschedulable": False}})
            time.sleep(max(0, started + (number + 1) * 60 / NODES_A_MINUTE - time.monotonic()))


def run() -> None:
    with server(AUDIT, {"audit.yaml": POLICY}) as folder:
        meter, roll = Meter(folder), Roll(folder)
        (folder / "relayed").write_text(KUBECONFIG.replace(":6443", f":{RELAY}"))
        config: Command = ["-q", "--kubeconfig", folder / "relayed"]
        subprocess.run([UPCHECK, "snapshot", *config, "--out", folder / "before"], check=True)
        verify: Command = [UPCHECK, "verify", *config, "--before", folder / "before"]
        quiet = subprocess.DEVNULL
        meter.row("One `verify`", lambda: subprocess.run(verify, stdout=quiet, check=False))
        check: Command = [UPCHECK, *config]
        meter.row("One `check`", lambda: subprocess.run(check, stdout=quiet, check=True))
        with subprocess.Popen([*verify, "--wait", "1h"], stdout=quiet) as waiting:
            try:
                time.sleep(30)
                meter.row("A minute of waiting, at rest", lambda: time.sleep(60 * MINUTES), MINUTES)
                meter.row("A minute of waiting, in a roll", roll.run, MINUTES)
                if waiting.poll() is not None:
                    raise RuntimeError("verify has ended before the measurement")
            finally:
                waiting.kill()
