from dataclasses import dataclass

import pytest
from fake_host import FakeHost, pod

from upcheck import Known, Object, Unanswered, Unknown, Unread
from upcheck._host import ReadError


@dataclass(frozen=True, slots=True)
class Pod(Object):
    priority: int


def test_an_object_that_does_not_fit_is_named_and_the_rest_are_read() -> None:
    host = FakeHost({"pods": [pod("a"), pod("b", priority="x"), pod("c", priority=1)]})
    stream = host.cluster().read("pods", Pod)
    assert [str(it.reference) for it in stream] == ["Pod shop/c"]
    assert host.doubts == {"Pod shop/a has a missing field `priority`"}
    with pytest.raises(Unknown):
        stream.finish()


def test_a_partial_need_streams_but_does_not_list() -> None:
    host = FakeHost({"pods": [pod("a")]}, partial=True)
    assert list(host.cluster().read("pods")) == [pod("a")]
    assert host.cluster().known("pods") == Known([pod("a")], complete=False)
    with pytest.raises(Unread, match="could not read pods: there may be more"):
        host.cluster().list("pods")


def test_a_missing_need_is_reported_once() -> None:
    host = FakeHost()
    cluster = host.cluster()
    assert isinstance(cluster.missing("hints", "first"), Unread)
    cluster.missing("hints", "second")
    assert host.missing_needs == [("hints", "first")]


def test_an_optional_need_raises_no_doubt() -> None:
    host = FakeHost(facts={"needs": {"hints": {"required": False}}})
    assert host.cluster().known("hints") == Known([], complete=False)
    assert not host.doubts


def test_other_kinds_need_not_fit() -> None:
    host = FakeHost({"planned": [pod("a", apiVersion="example.com/v1"), pod("b", priority=1)]})
    assert list(host.cluster().read("planned", Pod).of_kind("", "Pod")) == [Pod(1)]
    assert not host.doubts


def test_lookups() -> None:
    refused, failed = ReadError("not-granted", ""), ReadError("failed", "")
    host = FakeHost(answers={"a": '{"priority": 1}', "b": refused, "c": failed, "d": "{}"})
    answers = host.cluster().lookup("images", host.answers, Pod)
    assert answers == [Pod(1), Unanswered.NOT_ALLOWED, Unanswered.FAILED, Unanswered.FAILED]
    assert host.doubts == {"an answer of images does not fit its type"}


def test_settings_are_in_kebab_case() -> None:
    @dataclass
    class Settings:
        max_age: int = 7

    assert FakeHost().cluster().settings(Settings) == Settings(7)
    assert FakeHost(facts={"settings": {"max-age": 1}}).cluster().settings(Settings) == Settings(1)
    with pytest.raises(Unknown, match=r"its settings are not valid: .*`max-age`"):
        FakeHost(facts={"settings": {"max-age": "1"}}).cluster().settings(Settings)


def test_only_a_later_hop_has_a_plan_start() -> None:
    def start(index: int) -> object:
        hop = {"index": index, "count": 2, "start": "1.32.4"}
        return FakeHost(facts={"hop": hop}).cluster().plan_start

    assert FakeHost(facts={"hop": None}).cluster().plan_start is None
    assert start(0) is None
    assert str(start(1)) == "1.32.4"


def test_an_optional_need_is_not_an_accepted_one() -> None:
    needs = {"releases": {"accepted": True}, "hints": {"required": False}}
    cluster = FakeHost(facts={"needs": needs}).cluster()
    assert [it for it in [*needs, "undeclared"] if cluster.is_accepted(it)] == ["releases"]
