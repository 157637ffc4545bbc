import pytest

from vector_app.language.sentences import abridged, counted, listed
from vector_app.language.spelling import corrections

KNOWN = ["routes", "routers", "router", "add", "hub", "redistribution", "trunk"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("rotuers", ["routers"]),
        ("routeds", ["routes", "routers"]),
        ("redistrbuton", ["redistribution"]),
        ("hbu", ["hub"]),
        ("hbb", []),
        ("grunk", []),
        ("trnuck", []),
        ("truck", []),
    ],
)
def test_a_slip_is_corrected_but_english_and_far_words_are_not(word, meant):
    assert corrections(word, KNOWN) == meant


def test_counts_and_lists_read_as_english():
    nouns = [(1, "switch"), (2, "switch"), (0, "property"), (2, "gateway")]

    assert listed(counted(*each) for each in nouns) == "1 switch, 2 switches, 0 properties and 2 gateways"
    assert [listed([]), listed(["R1"]), listed(["R1", "R2"], "or")] == ["", "R1", "R1 or R2"]
    assert [abridged([1, 2], 2), abridged(range(1002), 2)] == ["1, 2", "0, 1 and 1,000 more"]
