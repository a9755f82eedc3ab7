# Checks recorded pages only. It never contacts HN.
name: HN contracts

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .hncontract-base
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.HNCONTRACT_REPOSITORY }}
          path: .hncontract-tool
          persist-credentials: false
      - uses: ./.hncontract-tool/.github/actions/hncontract
        with:
          arguments: check --format github
      # A fork's token cannot write comments.
      - name: Post snapshot diffs
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.number }}
        run: |
          if hncontract check --only snapshots --snapshots .hncontract-base/Snapshots --output diffs.md; then
            hncontract comment --pull "$PULL" --only-update diffs.md
          else
            hncontract comment --pull "$PULL" diffs.md
          fi
