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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # The guard compares the ledger with an earlier commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - run: bash .ci/run
      # On main the guard looks one commit back, and a push can hold several.
      - if: github.event_name == 'push' && !github.event.created && !github.event.forced
        run: npm run guard -- --against "$BEFORE"
        env:
          BEFORE: ${{ github.event.before }}
