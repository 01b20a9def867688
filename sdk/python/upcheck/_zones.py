"""Keeps the time zones of the package `tzdata` in memory, because a component has no files."""

import importlib
import io
import zoneinfo
from pathlib import Path


def load() -> None:
    """Call this before the author's code is imported."""
    package = Path(str(importlib.import_module("tzdata").__file__)).parent
    names = (package / "zones").read_text().split()
    zones = {name: (package / "zoneinfo" / name).read_bytes() for name in names}

    def open_zone(key: str) -> io.BytesIO:
        if key not in zones:
            raise zoneinfo.ZoneInfoNotFoundError(f"no time zone is named {key}")
        return io.BytesIO(zones[key])

    # With no folder to search, zoneinfo gets every zone from this one function.
    zoneinfo.reset_tzpath([])
    vars(importlib.import_module("zoneinfo._common"))["load_tzdata"] = open_zone
    zoneinfo.available_timezones = lambda: set(zones)
