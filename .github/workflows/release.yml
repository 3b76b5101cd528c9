# Makes the files of a release when a version is tagged, and publishes the classroom app as the
# repository's page. The files are left as the artifact "release", and go to no registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    name: ./dev dist
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - run: ./dev dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: build/dist

  wheels:
    name: Wheels on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install "cibuildwheel>=3.2"
      - run: python -m cibuildwheel --output-dir wheels
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.system }}
          path: wheels

  collect:
    name: All the files, with checksums
    needs: [dist, wheels]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: release
      # cibuildwheel makes these too, and has tested its own on their systems.
      - run: rm release/SHA256SUMS release/*linux*.whl release/*win_amd64.whl
      - uses: actions/download-artifact@v8
        with:
          pattern: wheels-*
          merge-multiple: true
          path: release
      - run: sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .
        working-directory: release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  # GitHub refuses this job for a tag until the environment allows tags: see docs/platforms.md.
  page:
    name: Publish the app
    needs: dist
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: mkdir page && cp dist/classroom.html page/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: page
      - id: deployment
        uses: actions/deploy-pages@v5
