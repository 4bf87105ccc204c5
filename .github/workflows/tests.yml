# The linters and the quick tests on each system, and the slow tests on Linux.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        tests: [""]
        include:
          - system: ubuntu-latest
            tests: --slow
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python run.py test ${{ matrix.tests }}
        env:
          # Not every system has every browser and tool. The log says which tests were skipped.
          CI: ""
