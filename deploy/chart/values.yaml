# cronjob: checks the cluster that it runs in, on a schedule.
# fleet: checks the clusters of a kubeconfig once, as an Indexed Job. `helm upgrade` runs it again.
mode: cronjob

image:
  # Required. Build deploy/Containerfile and push it to your registry.
  repository: ""
  # The default is the chart's appVersion. A digest wins over a tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# More arguments for `upcheck check`, such as [--to, "1.35"].
args: []

# upcheck.toml: --set-file config=upcheck.toml. It goes into a ConfigMap.
#
# With cronjob.readSecrets off, Helm's releases cannot be read, so the verdict is never ready
# until you accept that gap:
#
# config: |
#   [[accepted-gaps]]
#   fact = "helm-releases"
#   reason = "The checker may not list Secrets"
#   owner = "platform-team"
#   expires = 2027-06-30
config: ""

# upcheck.lock: --set-file lock=upcheck.lock. Each pod pulls and compiles the locked plugins.
lock: ""

# Text files that the config names, such as cosign.pub or a CA, by file name.
files: {}

cronjob:
  schedule: "0 6 * * *"
  # Whoever may list Secrets can read them all. Helm keeps its releases there.
  readSecrets: false
  # Rules for your own plugins, as `upcheck rbac` prints them.
  extraRules: []

fleet:
  # Required: a Secret in the release's namespace, mounted at /etc/kubeconfig. The fleet is the
  # config's [[clusters]] if it has any, and otherwise every context of this kubeconfig.
  kubeconfigSecret: ""
  kubeconfigKey: config
  # At most as many as there are clusters: an empty shard fails.
  shards: 2
  # How many run at once. The default is all.
  parallelism: null
  # For credential plugins that use workload identity.
  serviceAccountName: ""

# Ends a run that cannot finish, as when the image cannot be pulled.
activeDeadlineSeconds: 3600

resources:
  requests: {cpu: 500m, memory: 1Gi}
# For example HTTPS_PROXY, or DOCKER_CONFIG with a volume that holds a registry's login.
env: []
volumes: []
volumeMounts: []
# For example azure.workload.identity/use: "true", which Azure's workload identity needs.
podLabels: {}
podAnnotations: {}
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
