name: hncontract
description: Puts hncontract on the PATH, building it once for each version of its sources, and optionally runs it.

inputs:
  arguments:
    description: A command line to run, such as "check --format github". It is split at spaces.
    default: ""

runs:
  using: composite
  steps:
    - id: sources
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../../.."
        echo "folder=$PWD" >>"$GITHUB_OUTPUT"
        echo "hash=$(find -L Package.swift Sources .ci/package -type f | sort | xargs sha256sum | sha256sum | cut -c1-32)" >>"$GITHUB_OUTPUT"
    - id: restore
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/hncontract-bin
        key: hncontract-${{ runner.os }}-${{ runner.arch }}-${{ steps.sources.outputs.hash }}
    - if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        FOLDER: ${{ steps.sources.outputs.folder }}
      run: |
        docker run --rm -v "$FOLDER:/source" -w /source swift:6.3-bookworm .ci/package
        install -D "$FOLDER/.build/package/hncontract" "$RUNNER_TEMP/hncontract-bin/hncontract"
    # Saved here, since a job that goes on to find a break fails, and would then save nothing.
    - if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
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
