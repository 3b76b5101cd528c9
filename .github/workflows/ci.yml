# Runs on each push what every change must pass.
name: CI

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    name: .ci/run
    runs-on: ubuntu-24.04
    # The checks install Debian's packages. Ubuntu's Chromium is a snap, and its formatter differs.
    container:
      image: node:22-bookworm
      # The tests of confinement make namespaces, and the sanitizers fix their addresses.
      options: --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the checks of the promises read earlier releases
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3 # for PyTorch
      - run: .ci/run
