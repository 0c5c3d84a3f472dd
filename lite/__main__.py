"""Build the browser edition of the course: a folder of files that any static host can serve."""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path

from lite import ROOT, BuildError
from lite.build import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 start.py site", description=__doc__)
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", type=Path, default=ROOT / "_site", help="default: _site"
    )
    folder = parser.parse_args().folder.expanduser().resolve()
    try:
        build(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built. {error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped: run this again to finish the site.")
    serve = ["-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    on_windows = sys.platform == "win32"
    command = subprocess.list2cmdline(["py", *serve]) if on_windows else shlex.join(["python3", *serve])
    print(f"The site is in {folder}. To look at it, run this and open http://localhost:8000/")
    print(f"    {command}")
    print("To publish it, copy the folder to any static host that uses https.")


if __name__ == "__main__":
    main()
