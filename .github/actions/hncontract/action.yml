name: hncontract
description: Puts hncontract on the PATH, from a release or else built from its sources, and optionally runs it.

inputs:
  arguments:
    description: A command line to run, such as "ci --format github". It is split at spaces.
    default: ""

runs:
  using: composite
  steps:
    - id: release
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        TAG: ${{ github.action_ref }}
      run: |
        url=$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$TAG
        if [[ $TAG == v[0-9]* ]] && bash "$GITHUB_ACTION_PATH/download" "$url" "$RUNNER_TEMP/hncontract-bin"; then
          echo "found=true" >>"$GITHUB_OUTPUT"
        fi
    - id: sources
      if: steps.release.outputs.found != 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../../.."
        echo "folder=$PWD" >>"$GITHUB_OUTPUT"
        echo "hash=$(find -L Package.swift Sources .ci -type f | sort | xargs shasum | shasum | cut -c1-32)" >>"$GITHUB_OUTPUT"
    # A policy that actions be pinned to a commit covers these steps too.
    - id: restore
      if: steps.release.outputs.found != 'true'
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/hncontract-bin
        key: hncontract-${{ runner.os }}-${{ runner.arch }}-${{ steps.sources.outputs.hash }}
    - if: steps.release.outputs.found != 'true' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        FOLDER: ${{ steps.sources.outputs.folder }}
      run: |
        mkdir -p "$RUNNER_TEMP/hncontract-bin"
        # A job in Swift's own container has no Docker.
        if [ "$RUNNER_OS" = macOS ] || ! command -v docker >/dev/null; then
          swift build --package-path "$FOLDER" -c release --product hncontract
          cp "$FOLDER/.build/release/hncontract" "$RUNNER_TEMP/hncontract-bin"
        else
          docker run --rm -v "$FOLDER:/source" -w /source swift:6.3.1-jammy .ci/package
          cp "$FOLDER/.build/package/hncontract" "$RUNNER_TEMP/hncontract-bin"
        fi
    # Saved here, since a job that goes on to find a break fails, and would then save nothing.
    - if: steps.release.outputs.found != 'true' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/hncontract-bin
        key: ${{ steps.restore.outputs.cache-primary-key }}
    - shell: bash
      run: echo "$RUNNER_TEMP/hncontract-bin" >>"$GITHUB_PATH"
    - if: inputs.arguments != ''
      shell: bash
      env:
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        read -ra words <<<"$ARGUMENTS"
        hncontract "${words[@]}"
