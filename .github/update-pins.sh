#!/usr/bin/env bash
# Pins the newest releases that pyproject.toml allows, for every platform and Python version. Needs uv.
# It changes nothing if a pin would need a compiler somewhere. With --check, it only checks today's pins.
set -euo pipefail
cd "$(dirname "$0")/.."

pins() {
    uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"
}

write() {
    printf '%s\n' "# Generated from pyproject.toml by .github/update-pins.sh" "$2" "-e ." > "$1"
}

# Fails, naming the package, unless every pin has a wheel for each system, processor and Python.
check_wheels() {
    export MACOSX_DEPLOYMENT_TARGET=11.0
    for platform in {x86_64,aarch64}-{pc-windows-msvc,apple-darwin,manylinux_2_28}; do
        for python in 3.11 3.12 3.13 3.14 3.15; do
            local exception=()
            # PyYAML has no such wheel in any release. Without a compiler, it builds as pure Python.
            [ "$platform $python" != "aarch64-pc-windows-msvc 3.11" ] || exception=(--no-binary pyyaml)
            uv pip compile - --quiet --no-deps --python-platform "$platform" --python-version "$python" \
                --only-binary :all: ${exception[@]+"${exception[@]}"} <<< "$1" > /dev/null || {
                echo "On $platform with Python $python, that would need a compiler: cap it in pyproject.toml." >&2
                exit 1
            }
        done
    done
}

if [ "${1:-}" = --check ]; then
    check_wheels "$(grep -v '^-e' requirements.txt)"
    exit
fi

everything=$(pins --extra dev)
course=$(pins --constraint - <<< "$everything")
check_wheels "$course"
write requirements-dev.txt "$everything"
write requirements.txt "$course"
