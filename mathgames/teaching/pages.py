"""Filling in and writing a page that is meant to be opened in a browser, and perhaps printed."""

from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from mathgames.pictures.palette import stylesheet
from mathgames.workspace.files import write_output

OTHER_FORMATS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".xlsx", ".png", ".jpg", ".jpeg"}
HOW_TO_PRINT = "Open it in a browser and print it. For a PDF, choose Save as PDF in the Print window."
SHEETS = Path(__file__).with_name("sheets")
TEMPLATES = Environment(
    loader=FileSystemLoader(SHEETS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals["stylesheet"] = lambda name: stylesheet(SHEETS / name)


def template(name: str, *helpers: Callable[..., object]) -> Template:
    """A file in sheets/, which may call these functions by name."""
    return TEMPLATES.get_template(name, globals={helper.__name__: helper for helper in helpers})


def write_page(path: Path, html: str) -> None:
    """HTML under the name of another format would not open, so such a name is refused."""
    if path.suffix.lower() in OTHER_FORMATS:
        raise ValueError(
            f"{path} was not written, because the page is HTML, not {path.suffix[1:].upper()}. "
            f"Name it {path.with_suffix('.html')}. {HOW_TO_PRINT}"
        )
    write_output(path, html.encode())
