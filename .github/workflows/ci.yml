name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      checks: ${{ steps.list.outputs.checks }}
    steps:
      - uses: actions/checkout@v6
      - id: list
        run: echo "checks=$(bash .ci/run --list | jq --raw-input . | jq --slurp --compact-output .)" >>"$GITHUB_OUTPUT"

  check:
    name: ${{ matrix.check }}
    needs: list
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.list.outputs.checks) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # The guard replays the history of the ledger, and refuses a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      # `.ci/run` installs the .NET SDK, later versions of Node and actionlint from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run "^$CHECK$"
        env:
          CHECK: ${{ matrix.check }}
      # On main the guard asks only the last commit for its changeset, and a push can hold several.
      - if: matrix.check == 'npm test' && github.event_name == 'push' && !github.event.created && !github.event.forced
        run: npm run guard -- --against "$BEFORE"
        env:
          BEFORE: ${{ github.event.before }}

  # The one job for branch protection to require. A skipped job counts as passed there, so this always runs.
  ci:
    if: always()
    needs: check
    runs-on: ubuntu-latest
    steps:
      - run: test "$RESULT" = success
        env:
          RESULT: ${{ needs.check.result }}
