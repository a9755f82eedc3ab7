# This fetches news.ycombinator.com on a schedule, at least 30 s between requests. Y Combinator's terms are quoted as
# forbidding scraping: whether to run it is your choice. Delete this file to opt out.
# It stands alone because GitHub disables a whole file when a public repository has been idle for 60 days.
name: HN monitor

on:
  schedule:
    - cron: "23 */6 * * *"
  workflow_dispatch:

permissions:
  contents: read
  issues: write

concurrency:
  group: hncontract-monitor

jobs:
  monitor:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: %ACTION%
      # SET UP YOUR SCRAPER HERE, if the config runs it as a command. For example: pip install -r requirements.txt
      - name: Set up your scraper
        run: "true"
      - uses: actions/cache/restore@v5
        with:
          path: .hncontract/state.json
          key: hncontract-state-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: hncontract-state-
      - name: Check HN
        env:
          GITHUB_TOKEN: ${{ github.token }}
          HNCONTRACT_COOKIE: ${{ secrets.HNCONTRACT_COOKIE }}
          HNCONTRACT_SLACK_WEBHOOK: ${{ secrets.HNCONTRACT_SLACK_WEBHOOK }}
          HNCONTRACT_DISCORD_WEBHOOK: ${{ secrets.HNCONTRACT_DISCORD_WEBHOOK }}
          HNCONTRACT_WEBHOOK: ${{ secrets.HNCONTRACT_WEBHOOK }}
        # Exit 3 means "could not look", which the monitor reports itself once it lasts.
        run: |
          hncontract monitor%CONFIG% --state .hncontract/state.json --format github || test $? -eq 3
      - if: always()
        uses: actions/cache/save@v5
        with:
          path: .hncontract/state.json
          key: hncontract-state-${{ github.run_id }}-${{ github.run_attempt }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failing-pages
          path: .hncontract/failed
          include-hidden-files: true
          if-no-files-found: ignore
