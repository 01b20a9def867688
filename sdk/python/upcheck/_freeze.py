"""Prepares the interpreter before the build saves its state.

componentize-py imports a plugin once, and stores the interpreter's memory as the component. The
component has no files, so it cannot load a module later.
"""

import gc
import importlib
import linecache
import random
import sys
from types import ModuleType

from . import _crash, _zones

# The standard library imports these only on first use, where an author cannot see it.
_LAZY = (
    *("_strptime", "ast", "copyreg", "difflib", "heapq", "locale", "string", "tokenize"),
    *("warnings", "encodings.ascii", "encodings.idna", "encodings.latin_1", "encodings.punycode"),
    *("encodings.raw_unicode_escape", "encodings.unicode_escape", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_32"),
)

_UNDECLARED = (
    "List each package in requirements.txt as NAME==VERSION, with the packages that it depends on. "
    "Only their pure Python modules can be imported."
)


def load(name: str) -> ModuleType:
    """Imports the author's module, or ends the build with the reason why that failed."""
    sys.dont_write_bytecode = True
    for lazy in _LAZY:
        importlib.import_module(lazy)
    _zones.load()
    try:
        # Unlike importlib, this keeps the import machinery out of a traceback.
        module = __import__(name)
    except Exception as error:
        why = _crash.trace(error).rstrip()
        if isinstance(error, ModuleNotFoundError):
            why += f"\n{_UNDECLARED}"
        raise SystemExit(f"{name}.py could not be imported:\n{why}") from None
    _keep_sources(folder(module))
    # The garbage collector then skips everything that is already loaded.
    gc.collect()
    gc.freeze()
    return module


def folder(module: ModuleType) -> str:
    return str(module.__file__).rpartition("/")[0]


def reseed() -> None:
    """Replaces the build's random state with the host's, which is the same on each run."""
    random.seed()


def _keep_sources(project: str) -> None:
    """Lets tracebacks show the author's lines. An entry with no time is never checked again."""
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        if file.startswith(project + "/"):
            linecache.cache[file] = (0, None, linecache.getlines(file), file)
