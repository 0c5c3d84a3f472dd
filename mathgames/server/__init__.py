"""Every hook into Jupyter Server. Each module is an extension of its own."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": f"{__name__}.{name}"} for name in ("course", "saving", "progress_page", "slides")]
