import pytest

from tests.limits.caps import capped


def test_the_cap_on_memory_holds_and_is_lifted():
    with pytest.raises(MemoryError), capped(megabytes=50, cpu_seconds=5):
        bytes(500_000_000)
    assert bytes(500_000_000)


def test_the_cap_on_cpu_time_holds():
    with pytest.raises(pytest.fail.Exception, match="CPU time"), capped(megabytes=50, cpu_seconds=0.05):
        for _ in range(10**9):
            pass
