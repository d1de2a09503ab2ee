name: Release

# While changesets wait on main, this keeps a pull request open that versions the packages.
# Merging it publishes them. It needs the repository secret NPM_TOKEN.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # A changelog names the commit that added each changeset.
          fetch-depth: 0
      # Changesets publishes through pnpm, which fills in `workspace:` and `catalog:` ranges.
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm run installs
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          # The action writes it to ~/.npmrc.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
