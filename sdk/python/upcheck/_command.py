"""Builds shell commands that are safe to paste, whatever names the cluster has."""

from __future__ import annotations

import json
import string

_OPERATORS = ("|", "||", "&&", ";", "<", ">", ">>")
"""Words that end one simple command."""
_PLAIN = frozenset(string.ascii_letters + string.digits + "+,-./:=@_")


def command(template: str, *values: object) -> str:
    """A shell command in backticks, for a remedy or a message.

    Each `{}` of the template takes the next value, quoted so that a shell treats it as plain text.
    A dict or a list is written as JSON.

        command("kubectl -n {} patch pdb {} -p {}", namespace, name, {"spec": spec})

    A value that starts with `-` is never read as an option. Directly after an option, it is joined
    to that option with `=`. Elsewhere it moves after `--`, with the words up to the next option.
    """
    if any(mark in template for mark in "'\"`\\"):
        raise ValueError(
            "a command's template must not contain a quote, backtick or backslash: "
            "pass that part as a value"
        )
    if template.count("{}") != len(values):
        raise ValueError("a command needs one value for each {} of its template")
    texts = map(_text, values)
    words: list[str] = []
    operands: list[str] = []
    previous, is_moving, options_ended = ";", False, False
    for pattern in template.split():
        word, *pieces = pattern.split("{}")
        text = word
        for piece, value in zip(pieces, texts, strict=False):
            word, text = word + _quote(value) + piece, text + value + piece
        is_option = pattern.startswith("-")
        looks_like_option = (
            text.startswith("-") and not (is_option or options_ended) and previous not in _OPERATORS
        )
        if pattern in _OPERATORS:
            words += [*operands, word]
            operands, is_moving, options_ended = [], False, False
        elif looks_like_option and previous.startswith("-") and "=" not in previous:
            words[-1] += f"={word}"
        elif not is_option and (is_moving or looks_like_option):
            operands, is_moving = [*(operands or ["--"]), word], True
        else:
            words.append(word)
            is_moving, options_ended = False, options_ended or pattern == "--"
        previous = pattern
    return f"`{' '.join(words + operands)}`"


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return str(value)


def _quote(value: str) -> str:
    """One word of printable ASCII with no backtick, which a POSIX shell reads back as `value`."""
    # zsh expands a leading `=`.
    if value and value[0] != "=" and _PLAIN.issuperset(value):
        return value
    if value.isascii() and value.isprintable() and "`" not in value:
        return "'" + value.replace("'", "'\\''") + "'"
    # No argument can hold a NUL, and a shell that dropped it would name another object.
    value = value.replace("\0", "\ufffd")
    body = value.rstrip("\n")
    escaped = "".join(
        chr(byte) if chr(byte) in _PLAIN and (at, chr(byte)) != (0, "-") else f"\\{byte:03o}"
        for at, byte in enumerate(body.encode(errors="replace"))
    )
    # Every shell has printf, but `$(…)` drops line breaks at the end. Those need the newer `$'…'`.
    return f"\"$(printf '{escaped}')\"" + "$'\\n'" * (len(value) - len(body))
