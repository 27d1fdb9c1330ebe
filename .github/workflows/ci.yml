name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        scripts: [lint typecheck, test, "test:slow"]
    env:
      # Each run of the workflow gives the model tests another seed, which they print.
      MODEL_SEED: ${{ github.run_number }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test builds earlier releases from their commits.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
      - run: .ci/run ${{ matrix.scripts }}
