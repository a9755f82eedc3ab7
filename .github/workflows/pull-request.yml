# Checks recorded pages only. It never contacts HN.
name: Pull request

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container:
      # Releases use the toolchain for Ubuntu 22.04, so this one shows that the source builds with both.
      image: swift:6.3-bookworm
      # The tests that start a scraper make namespaces.
      options: --privileged
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Tests, lint, fixtures, boundaries, and coverage, growth and memory budgets
        run: bash .ci/run
      - name: Speed budgets
        run: .build/package/hncontract budgets --only ratio --only ceiling --format github || test $? -eq 3

  # Apple platforms are untested. This job is how we will learn what fails there.
  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    continue-on-error: true
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: swift test
      - if: ${{ !cancelled() }}
        run: swift run hncontract check
      - if: ${{ !cancelled() }}
        run: xcodebuild build -scheme HNScraperTesting -destination "generic/platform=iOS Simulator"

  snapshot-diffs:
    # A fork's token cannot write comments.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .hncontract/base
          persist-credentials: false
      - uses: ./.github/actions/hncontract
      - name: Post snapshot diffs
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.number }}
        run: |
          quiet=()
          if hncontract check --only snapshots --snapshots .hncontract/base/Snapshots --output diffs.md; then
            quiet=(--only-update)
          fi
          hncontract comment --pull "$PULL" --key snapshots "${quiet[@]}" diffs.md
