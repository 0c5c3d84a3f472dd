"""Install the course into .venv, then open it or test it.

python3 start.py [FOLDER] [jupyter lab options]    open the course (your work goes in my-course)
python3 start.py test [pytest options]             run the tests
"""

# An old Python must be able to read this file in order to explain itself: no f-strings, no [*items].
from __future__ import print_function

import sys

if sys.version_info < (3, 11):
    sys.exit(
        "The course needs Python 3.11 or later and this is Python {}.{}: "
        "install a newer one from python.org and run this again with it.".format(*sys.version_info)
    )

import hashlib
import importlib.util
import os
import re
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "install-unfinished"
LOG = VENV / "install.log"
NETWORK_TROUBLE = re.compile(r"Retrying|from versions: none|Connection|timed out|HTTP error|SSLError")


def fingerprint(requirements):
    """Changes when a new install is due: other requirements, other Jupyter settings, or a moved folder."""
    files = [ROOT / requirements, ROOT / "pyproject.toml"] + sorted(ROOT.glob("jupyter-config/**/*.json"))
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()


def environment_works():
    """Whether .venv is whole and its Python still runs, which it may not after a system upgrade."""
    probe = "import importlib.metadata as m, sys; m.version('pip'); sys.exit(sys.version_info < (3, 11))"
    if UNFINISHED.exists():
        return False
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment():
    """Make .venv from nothing."""
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv module: add it (on Debian or Ubuntu, "
            "with `sudo apt install python3-venv`) and run this again."
        )
    print("Making a Python environment for the course in {}".format(VENV), flush=True)
    command = [sys.executable, "-m", "venv", "--clear", VENV]
    made = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if made.returncode:
        sys.exit("The environment could not be made ({}).".format(last_error(made.stdout + made.stderr)))


def last_error(output):
    """The line of a tool's output that is most likely to say what went wrong."""
    lines = output.strip().splitlines() or ["no reason was given"]
    return ([line for line in lines if line.lower().startswith("error")] or lines)[-1].rstrip(".")


def run_pip(requirements):
    """Run pip, with a dot for each package on the screen and all the rest in the log."""
    command = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "--no-input",
        "--disable-pip-version-check",
        "-r",
        requirements,
    ]
    print("Installing {}. This needs the internet and a few minutes, once.".format(requirements))
    print("Downloading ", end="", flush=True)
    pip = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    with pip, LOG.open("wb") as log:
        for line in pip.stdout:
            log.write(line)
            if line.startswith((b"Collecting", b"Processing", b"Requirement already")):
                print(".", end="", flush=True)
            elif line.startswith(b"Installing collected"):
                UNFINISHED.touch()  # a failure from here on may leave half a package
                print("\nUnpacking, which is the longest step ...", end="", flush=True)
    print(flush=True)
    return pip.returncode


def install(requirements):
    """Install a requirements file, unless that was done and nothing has changed since."""
    stamp = VENV / (requirements + ".installed")
    wanted = fingerprint(requirements)
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if run_pip(requirements):
        output = LOG.read_text(errors="replace")
        if NETWORK_TROUBLE.search(output):
            sys.exit(
                "A download failed: check your internet connection and run this again (see {}).".format(LOG)
            )
        sys.exit("The install failed ({}): {} has the details.".format(last_error(output), LOG))
    stamp.write_text(wanted)
    UNFINISHED.unlink(missing_ok=True)


def hand_over(arguments):
    """Become the environment's Python, so that Ctrl+C and the exit status are its own."""
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    command = [str(PYTHON), "-m"] + arguments
    if os.name == "nt":  # Windows has no true exec, so wait here and leave Ctrl+C to the child
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments):
    """Get the environment ready, then run the tests or the course."""
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    if not environment_works():
        make_environment()
    install("requirements.txt")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        hand_over(["pytest"] + arguments[1:])
    elif arguments and not arguments[0].startswith("-"):
        hand_over(["mathgames", "start"] + arguments)
    else:
        hand_over(["mathgames", "start", str(ROOT / "my-course")] + arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped: run this again to finish the install.")
    except OSError as error:
        sys.exit("The course could not be set up in {} ({}).".format(ROOT, error))
