"""Runs a build in a copy of the course, so that one that fails or is stopped changes nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from notebooks.source.contents import CONTENTS, SOURCE, contents

ROOT = SOURCE.parents[1]
PARTS = ("mathgames", "notebooks", "docs")
BUILD = "import sys; from notebooks.source.build import build_in_place; build_in_place(sys.argv[1:])"


def times_in(folder: Path) -> dict[Path, int]:
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    return {path: path.stat().st_mtime_ns for path in files}


def build_in_a_copy(starts: list[str]) -> None:
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        for part in PARTS:
            shutil.copytree(ROOT / part, stage / part, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        before = times_in(stage)
        # The package reads its contents when it is imported, so the build needs a new process.
        (stage / CONTENTS.relative_to(ROOT)).write_text(contents(), "utf-8", newline="\n")
        settings = os.environ | {"PYTHONPATH": folder}
        if subprocess.call([sys.executable, "-c", BUILD, *starts], cwd=stage, env=settings):
            sys.exit("The build failed, and nothing was changed.")
        for path, time in times_in(stage).items():
            if time != before.get(path):
                shutil.copyfile(path, ROOT / path.relative_to(stage))
