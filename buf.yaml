version: v2
modules:
  - path: proto
lint:
  # The rules above BASIC want a versioned package and prefixed enum values, which AG-UI's names lack.
  use:
    - BASIC
