import pytest

from vector_app.network.blueprint.requirements import State
from vector_app.planning import plan


@pytest.mark.parametrize(
    "request_text",
    [
        "eBGP on two routers: establish the session and exchange prefixes",
        "Static routes so all the sites can communicate",
        "Expose a mail server using static NAT",
        "Spanning tree, adjust the priorities to choose the root",
        "Troubleshoot RIP, something is wrong",
        "VLANs, no trunks yet",
        "RIP for a class of 24 apprentices",
        "IPv6 static routes via link-local next hops",
    ],
)
def test_words_that_ask_for_nothing_more_cost_no_question(request_text: str) -> None:
    assert [row.quote for row in plan(request_text).requirements if row.is_missed] == []


@pytest.mark.parametrize(
    ("request_text", "word"),
    [
        ("Spanning tree, but do not adjust the priorities", "priorities"),
        ("Troubleshoot OSPF, adjacencies won't form on Tuesdays because of jitter", "jitter"),
        ("Troubleshoot RIP, R1 cannot see R3", "see"),
        ("Troubleshoot RIP, the clerks cannot reach their server", "clerks"),
        ("Troubleshoot OSPF, adjacencies won't form", "adjacencies"),
    ],
)
def test_words_that_ask_for_more_are_still_reported(request_text: str, word: str) -> None:
    assert any(word in row.quote for row in plan(request_text).requirements if row.is_missed)


@pytest.mark.parametrize(
    ("request_text", "detail"),
    [
        ("Console and enable passwords", "Console password in use"),
        ("Vty and console passwords", "Vty password in use"),
        ("A banner, and a vty ACL so only the admin PC can log in", "Traffic rule: permit"),
        ("A DR election on 3 routers. R2 wins", "Role in the DR election for R2: dr"),
    ],
)
def test_short_wordings_are_read(request_text: str, detail: str) -> None:
    assert any(detail in row.detail for row in plan(request_text).requirements if row.state is State.READ)
