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

  # It comes second, so that a fault on macOS does not hold back the release for Linux.
  mac:
    needs: archive
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Name this repository in the workflows that init writes
        run: sed -i '' "s|OWNER/hncontract|$GITHUB_REPOSITORY|" Sources/HNCSupport/System/Version.swift
      - run: swift build -c release --product hncontract
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test "$(.build/release/hncontract --version)" = "hncontract ${GITHUB_REF_NAME#v}"
          .build/release/hncontract check
          archive=hncontract-macos-$(uname -m).tar.gz
          tar czf "$archive" LICENSE -C .build/release hncontract
          gh release download "$GITHUB_REF_NAME" --pattern SHA256SUMS
          shasum -a 256 "$archive" >>SHA256SUMS
          gh release upload "$GITHUB_REF_NAME" "$archive" SHA256SUMS --clobber
