from tests.conftest import ROOT
from vector_app.network.formats.supported import render_supported


def test_the_page_of_topics_and_commands_is_current():
    page = (ROOT / "docs" / "supported.md").read_text()
    assert "ip ospf cost <1-65535>" in page
    assert "`network.design` | device | OSPF on 4 routers in a ring |" in page
    assert page == render_supported() + "\n", "run `make docs`"
