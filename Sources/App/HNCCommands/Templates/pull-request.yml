# Checks recorded pages and source code only. It never contacts HN.
name: HN contracts

on: pull_request

permissions:
  contents: read
  pull-requests: write
  security-events: write

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .hncontract/base
          persist-credentials: false
      - uses: %ACTION%
      # SET UP YOUR SCRAPER HERE, if the config runs it as a command. For example: pip install -r requirements.txt
      - name: Set up your scraper
        run: "true"
      - name: Check
        run: |
          hncontract check%CONFIG% --format github --format sarif=hncontract.sarif
      # A private repository may lack code scanning, which is no fault of the pull request.
      - if: ${{ !cancelled() && hashFiles('hncontract.sarif') != '' }}
        continue-on-error: true
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: hncontract.sarif
          category: hncontract
      # A fork's token cannot write comments.
      - name: Post snapshot diffs
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.number }}
        run: |
          base=.hncontract/base/%SNAPSHOTS%
          # The pull request that first adds hncontract has nothing to differ from.
          [ -d "$base" ] || exit 0
          if hncontract check%CONFIG% --only snapshots --snapshots "$base" --output diffs.md; then
            hncontract comment --pull "$PULL" --only-update diffs.md
          else
            hncontract comment --pull "$PULL" diffs.md
          fi
