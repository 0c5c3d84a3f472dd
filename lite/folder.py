"""Puts a finished site in the user's folder, touching no file that an earlier build did not write."""

import json
import shutil
from pathlib import Path

from lite import BuildError

MANIFEST = ".mathgames-site.json"


def earlier_files(folder: Path) -> set[str]:
    """What earlier builds wrote here. A folder that holds something else, and no site, is refused."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file: name a folder for the site.")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    try:
        return set(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, TypeError, ValueError):
        raise BuildError(
            f"{folder} holds files that this command did not make: name a new or empty folder."
        ) from None


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def deliver(site: Path, folder: Path) -> None:
    """Replace the earlier site. What someone added to it, such as CNAME or .git, stays."""
    earlier, present, wanted = earlier_files(folder), files_in(folder), files_in(site)
    if in_the_way := (wanted & present) - earlier:
        raise BuildError(f"{folder / min(in_the_way)} was not made by this command: move it away.")
    folder.mkdir(parents=True, exist_ok=True)
    # Listed before they are copied, so that a build that is cut short can be run again.
    (folder / MANIFEST).write_text(json.dumps(sorted(earlier | wanted)))
    shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in (earlier & present) - wanted:
        (folder / name).unlink()
    (folder / MANIFEST).write_text(json.dumps(sorted(wanted)))
