#!/usr/bin/env bash
# Pins the newest releases that pyproject.toml allows, for every platform and Python version. Needs uv.
set -euo pipefail
cd "$(dirname "$0")/.."

pins() {
    uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"
}

write() {
    printf '%s\n' "# Generated from pyproject.toml by .github/update-pins.sh" "$2" "-e ." > "$1"
}

everything=$(pins --extra dev)
course=$(pins --constraint - <<< "$everything")
write requirements-dev.txt "$everything"
write requirements.txt "$course"
