//! The binary from outside, on files and on a mock API server.

mod action;
mod api_server;
mod authoring;
mod bad_input;
mod builtin;
mod compat;
mod diff;
mod dumps;
mod facts;
mod faults;
mod flags;
mod fleet;
mod formats;
mod golden;
mod healthy;
mod images;
mod kubeconfig;
mod layouts;
mod limits;
mod lookups;
mod metrics;
mod names;
mod optional_needs;
mod out;
mod owners;
mod plan;
mod properties;
mod provider;
mod pulls;
mod rbac;
mod release;
mod removals;
mod render;
mod sandbox;
mod secrets;
mod shards;
mod snapshots;
mod sources;
mod text_rules;
mod time;
mod unchecked;
mod unread;
mod variants;
mod verify;
mod what_counts;

/// Two namespaces' pods, out of order, and a node.
const CLUSTER: &str = "
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop, labels: {tier: front}}, spec: {nodeName: a, priority: 1}}
- {apiVersion: v1, kind: Pod, metadata: {name: db, namespace: shop}, spec: {nodeName: a}}
- {apiVersion: v1, kind: Pod, metadata: {name: post, namespace: blog, labels: {tier: front}}}
- apiVersion: v1
  kind: Node
  metadata: {name: a, creationTimestamp: '2026-01-01T00:00:00Z'}
  status: {nodeInfo: {kubeletVersion: v1.33.1}}
";

/// The flags that make [`CLUSTER`] in `c.yaml` a whole cluster.
const WHOLE: &str = "--from c.yaml --assume-complete --current 1.33.1";
