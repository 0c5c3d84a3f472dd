name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 1 * *" # monthly, with the newest dependencies
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13", "3.14", "3.15"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last one is the default. Binder uses the first.
          python-version: |
            3.12
            ${{ matrix.python }}
      - name: Move to the newest dependencies
        if: github.event_name == 'schedule'
        run: |
          python3 -m pip install uv
          bash .github/update-pins.sh
          git diff --unified=0
      - run: bash .ci/run

  # The README's own command, on the other systems and on both kinds of processor.
  other-systems:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, python: "3.11" }
          - { system: windows-11-arm, python: "3.14" }
          - { system: macos-15-intel, python: "3.11" }
          - { system: macos-latest, python: "3.14" }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python start.py test

  no-compiler-needed:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: pipx install uv
      - run: bash .github/update-pins.sh --check
