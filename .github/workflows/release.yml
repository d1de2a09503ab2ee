name: Release

# While changesets wait on main, this keeps a pull request open that versions the packages. Merging it
# publishes them. No token is stored: npm trusts this workflow by its file name (see docs/maintainers/releasing.md).
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # For trusted publishing, and to sign the provenance.
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # A changelog names the commit that added each changeset.
          fetch-depth: 0
      # Changesets publishes through pnpm, which fills in `workspace:` and `catalog:` ranges.
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v6
        with:
          # Trusted publishing needs a later npm than Node 20 comes with.
          node-version: 24
          package-manager-cache: false
      - run: npm test
      - run: bash .ci/run installs
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
