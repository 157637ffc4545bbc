from vector_app.network.emulator.driver import Activity
from vector_app.network.emulator.settling import Settler


def reading_of(*tables):
    """Each reading of the routing table is overtaken by the next table, until there are no more."""
    left = list(tables)
    settler = Settler(lambda: {"routes": Activity(left[0])})
    return settler.holding_still(lambda: left.pop(0) if left[1:] else left[0])


def test_a_reading_that_the_lab_changed_under_is_made_again():
    assert reading_of("stale", "fresh") == "fresh"


def test_a_lab_that_changes_under_every_reading_gives_none():
    assert reading_of(*range(10)) is None
