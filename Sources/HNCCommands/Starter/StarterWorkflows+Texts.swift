import HNCMonitor

extension StarterWorkflows {
    var gate: String {
        #"""
        # Checks source code, recorded pages and an invented site. It never contacts HN.
        name: HN contracts

        on:
          pull_request:
          push:

        permissions:
          actions: read
          contents: read
          pull-requests: write
          security-events: write

        jobs:
          check:
            # On a pull request code scanning shows only changed lines, so those that HN broke need the default branch.
            if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
        \#(jobStart(minutes: 30))
              - if: github.event_name == 'pull_request'
                uses: actions/checkout@v7
                with:
                  ref: ${{ github.event.pull_request.base.sha }}
                  path: .hncontract/base
                  persist-credentials: false
        \#(setUpSteps)
              - name: Check
                run: |
                  base=()
                  if [ -d .hncontract/base ]; then base=(--base .hncontract/base); fi
                  hncontract ci\#(configOption) "${base[@]}" --format github \
                    --format sarif=.hncontract/report.sarif --format markdown=.hncontract/report.md
              # A private repository may lack code scanning, which is no fault of the change.
              - if: ${{ !cancelled() && hashFiles('.hncontract/report.sarif') != '' }}
                continue-on-error: true
                uses: github/codeql-action/upload-sarif@v4
                with:
                  sarif_file: .hncontract/report.sarif
                  category: hncontract
              # A fork's token cannot write comments.
              - name: Comment
                if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
                env:
                  GITHUB_TOKEN: ${{ github.token }}
                  PULL: ${{ github.event.pull_request.number }}
                run: |
                  [ -f .hncontract/report.md ] || exit 0
                  # A pass that changes no snapshot starts no comment, and only updates an earlier one.
                  quiet=(--only-update)
                  if grep -Eq '^## hncontract: (failed|inconclusive)|snapshot\.changed|ci\.unguarded' .hncontract/report.md; then
                    quiet=()
                  fi
                  hncontract comment --pull "$PULL" --key \#(configWord) "${quiet[@]}" .hncontract/report.md

        """#
    }

    var monitor: String {
        #"""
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
        \#(jobStart(minutes: 45))
        \#(setUpSteps)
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
                  hncontract monitor\#(configOption) --state .hncontract/state.json --format github || test $? -eq 3
              - if: always()
                uses: actions/cache/save@v5
                with:
                  path: .hncontract/state.json
                  key: hncontract-state-${{ github.run_id }}-${{ github.run_attempt }}
              - if: failure()
                uses: actions/upload-artifact@v7
                with:
                  name: \#(FailedPages.artifactName)
                  path: .hncontract/failed
                  include-hidden-files: true
                  if-no-files-found: ignore

        """#
    }

    private func jobStart(minutes: Int) -> String {
        """
        \(machine)
            timeout-minutes: \(minutes)
            steps:
              - uses: actions/checkout@v7
                with:
                  persist-credentials: false
        """
    }

    private var machine: String {
        switch testTool {
        case nil:
            "    runs-on: ubuntu-24.04"
        case .swiftPM:
            """
                runs-on: ubuntu-24.04
                # A scraper that is a program is run in namespaces. For one of those, add "options: --privileged".
                container:
                  image: swift:6.3.1-jammy
                defaults:
                  run:
                    shell: bash
            """
        case .xcode:
            """
                # Your test needs Xcode. Such a runner costs more, so build the parser as a package for Linux if you can.
                runs-on: macos-latest
                # xcodebuild hands a variable to tests only with this prefix.
                env:
                  TEST_RUNNER_CI: "true"
            """
        }
    }

    private var setUpSteps: String {
        let install = "      - uses: \(action)"
        let steps =
            switch testTool {
            case nil: [install, allowNamespaces]
            case .swiftPM: [installLibraries, install]
            case .xcode: [install]
            }
        return (steps + [setUpScraper]).joined(separator: "\n")
    }

    private var installLibraries: String {
        """
              - name: Install libxml2 and curl
                run: apt-get update -q && apt-get install -qy --no-install-recommends libxml2-dev pkg-config curl
        """
    }

    private var allowNamespaces: String {
        #"""
              # Ubuntu refuses the namespaces in which a program, an extension or a userscript is run.
              - name: Allow namespaces
                run: |
                  if grep -v '^ *//' \#(configWord) | grep -Eq "\b(command|run|extension|userscript)[\"']? *:"; then
                    sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
                  fi
        """#
    }

    private var setUpScraper: String {
        """
              # SET UP YOUR SCRAPER HERE, if the config runs it. For example: pip install -r requirements.txt
              # With a "slowdown" budget, a pull request also runs the scraper in .hncontract/base, so build that one too.
              - name: Set up your scraper
                run: "true"
        """
    }
}
