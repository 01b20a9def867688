from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timezone
from enum import Enum
from typing import Annotated, Any, Literal

import pytest

from upcheck import Key, LabelSelector, Quantity
from upcheck._decode import DecodeError, decoder


class Policy(Enum):
    FAIL = "Fail"


@dataclass
class Inner:
    port: int = 80


@dataclass
class Shape:
    inner: Inner
    items: list[Inner]
    labels: dict[str, Inner]
    selector: LabelSelector | None
    parent: Shape | None
    pod_ip: str = ""
    from_: str = ""
    map_type: Annotated[str, Key("x-map-type")] = ""
    list_type: Annotated[str, Key("x-list-type")] | None = None


def test_what_is_absent_reads_as_empty() -> None:
    assert decoder(Shape)({"items": None}) == Shape(Inner(80), [], {}, None, None)


def test_field_names_become_keys() -> None:
    source = {"podIP": "a", "from": "b", "x-map-type": "c", "x-list-type": "d"}
    shape = decoder(Shape)(source | {"parent": {"podIp": "e"}})
    read = (shape.pod_ip, shape.from_, shape.map_type, shape.list_type, shape.parent.pod_ip)
    assert read == tuple("abcde")


@pytest.mark.parametrize(
    ("hint", "value", "expected"),
    [
        (int | str, "25%", "25%"),
        (float, 2, 2.0),
        (Policy, "Fail", Policy.FAIL),
        (Quantity, 0.5, Quantity.parse("500m")),
        (
            datetime,
            "2026-01-01T00:00:00.123456789Z",
            datetime(2026, 1, 1, 0, 0, 0, 123456, timezone.utc),
        ),
        (datetime, "2026-01-01T01:00:00+01:00", datetime(2026, 1, 1, tzinfo=timezone.utc)),
    ],
)
def test_values(hint: Any, value: object, expected: object) -> None:
    assert decoder(hint)(value) == expected


@pytest.mark.parametrize(
    ("hint", "value", "expected"),
    [
        (int, True, "an integer"),
        (int | str, [], "an integer or a string"),
        (list[str], "hunter2", "a list"),
        (Literal["a", "b"], "hunter2", "one of a, b"),
        (Policy, "hunter2", "one of Fail"),
        (datetime, "2026-01-01T00:00:00", "a timestamp"),
        (datetime, "2026-13-01T00:00:00Z", "a timestamp"),
        (Shape, {"labels": {"hunter2": {"port": "hunter2"}}}, "an integer (`labels.port`)"),
    ],
)
def test_a_decode_error_quotes_no_data(hint: Any, value: object, expected: str) -> None:
    with pytest.raises(DecodeError) as caught:
        decoder(hint)(value)
    assert str(caught.value) == f"a field that is not {expected}"


def test_a_type_that_cannot_be_read_is_refused_each_time() -> None:
    @dataclass
    class Odd:
        data: bytes

    for _ in range(2):
        with pytest.raises(TypeError, match="cannot read JSON as <class 'bytes'>"):
            decoder(Odd)
