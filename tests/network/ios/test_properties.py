"""A few seeded sessions of the fuzzer's. `Session` raises if the console breaks one of its promises."""

from random import Random

import pytest

from fuzz.console_sessions import Broken, Session
from vector_app.network.lab.topology import DeviceKind


@pytest.mark.parametrize(("kind", "sessions"), [(DeviceKind.ROUTER, 10), (DeviceKind.SWITCH, 10), (DeviceKind.HOST, 6)])
def test_whatever_is_typed_the_config_can_be_listed_and_typed_back(kind, sessions):
    configs = set()
    for seed in range(sessions):
        session = Session(kind, Random(seed).randrange)
        for _ in range(100):
            session.step()
        session.type_back()
        configs.add(tuple(session.device.running.lines()))
    assert len(configs) > sessions / 2


def test_a_session_notices_text_that_became_a_second_line():
    session = Session(DeviceKind.ROUTER, Random(0).randrange)
    session.device.running.interfaces["GigabitEthernet0/0"].description = "a\nend"
    with pytest.raises(Broken, match="second line"):
        session.type("")


def test_a_session_notices_a_config_that_cannot_be_typed_back():
    session = Session(DeviceKind.ROUTER, Random(0).randrange)
    session.device.running.hostname = "two words"
    session.type("")
    with pytest.raises(Broken, match="is rejected"):
        session.type_back()
