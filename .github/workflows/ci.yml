name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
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
      - run: bash .ci/run
      # On main the guard asks only the last commit for its changeset, and a push can hold several.
      - if: github.event_name == 'push' && !github.event.created && !github.event.forced
        run: npm run guard -- --against "$BEFORE"
        env:
          BEFORE: ${{ github.event.before }}
