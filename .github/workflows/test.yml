name: test

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the workspace's Rust version
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal
          rustup default "$rust"
      - uses: actions/setup-go@v6
        with:
          go-version-file: sdk/go/go.mod
          cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Allow user namespaces, which Ubuntu restricts by default
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Keep the package docker-registry from starting its service
        run: sudo systemctl mask docker-registry.service
      - run: .ci/run
