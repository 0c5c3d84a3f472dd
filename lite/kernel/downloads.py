"""Fetches a library that few cells need, at the moment that one imports it."""

import importlib
import io
import sysconfig
import zipfile
from importlib.machinery import ModuleSpec, PathFinder

import js
import pyodide_js
from pyodide.ffi import JsException

from .status import announced
from .watchdog import Stopped

ON_DEMAND = {"numpy": "the solver", "charset_normalizer": "the file reader"}  # and what each is for


def address_of(package: str) -> str:
    """The file's name in the lock: a whole address for the chart libraries, and a relative one for ours."""
    return str(getattr(pyodide_js.lockfile.packages, package).file_name)


def download(address: str) -> bytes | None:
    """An import cannot await, so this request blocks. It runs in a worker, and so the page stays alive."""
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except JsException:
        return None
    return bytes(request.response.to_bytes()) if request.status == 200 else None


class OnDemand:
    """The last finder on sys.meta_path, so it is asked only for a library that is missing."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in ON_DEMAND:
            return None
        with announced(f"Python is starting {ON_DEMAND[name]}. This needs one more download."):
            archive = download(pyodide_js.lockfileBaseUrl + address_of(name.replace("_", "-")))
            if archive is None:
                raise Stopped(
                    f"{ON_DEMAND[name].capitalize()} needs one more download, and it did not arrive. "
                    "Check your internet connection, and try again. If that does not help, reload the page."
                )
            zipfile.ZipFile(io.BytesIO(archive)).extractall(sysconfig.get_path("purelib"))
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)
