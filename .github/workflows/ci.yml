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
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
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
