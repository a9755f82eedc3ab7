name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  archive:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Name this repository in the workflows that init writes
        run: sed -i "s|OWNER/hncontract|$GITHUB_REPOSITORY|" Sources/HNCSupport/System/Version.swift
      # The toolchain that is tested, on the oldest system that a release promises.
      - run: docker run --rm -v "$PWD:/source" -w /source swift:6.3.1-jammy .ci/package --release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test "$(.build/package/hncontract --version)" = "hncontract ${GITHUB_REF_NAME#v}"
          gh release create "$GITHUB_REF_NAME" .build/hncontract-linux-*.tar.gz .build/*.whl .build/SHA256SUMS --generate-notes
