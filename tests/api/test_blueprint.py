"""The form's routes."""

import pytest

from tests.lab_client import COMPLETE, VAGUE
from vector_app.network.blueprint.settings import SETTINGS


def cell(key, value=None, **scope):
    return {"key": key, "value": value, "scope": scope}


def read(api, lab):
    return api.get(f"/api/labs/{lab}/blueprint").json()


def patch(api, lab, **body):
    return api.patch(f"/api/labs/{lab}/blueprint", body)


def test_every_setting_is_described_for_a_table(api):
    sections = api.get("/api/blueprint/settings").json()["sections"]

    settings = {setting["key"]: setting for section in sections for setting in section["settings"]}
    assert settings.keys() == SETTINGS.keys()
    assert settings["vlan.name"]["scopes"] == ["vlan"]
    assert {"a", "a_port", "b", "b_port"} < settings["network.cable"]["schema"]["properties"].keys()


def test_a_lab_in_the_making_shows_what_was_stated_and_what_would_be_chosen(api):
    sheet = read(api, api.create())

    assert ("network.count", 2, "2 routers") in [
        (each["key"], each["value"], each["quote"]) for each in sheet["stated"]
    ]
    assert "interface.address" in {each["key"] for each in sheet["chosen"]}
    assert [device["name"] for device in sheet["network"]["devices"]] == ["R1", "R2", "PC1", "PC2"]
    assert (sheet["problem"], sheet["editable"], "<svg" in sheet["diagram"]) == (None, True, True)


def test_a_whole_request_can_be_made_on_the_form(api):
    lab = api.create(VAGUE)
    assert read(api, lab)["network"] is None
    cells = [
        cell("lab.topic", "taught", item="ospf"),
        cell("device.kind", "router", device="Mill"),
        cell("device.kind", "router", device="Quay"),
        cell("network.cable", {"a": "Mill", "a_port": "g0/2", "b": "Quay", "b_port": "g0/3"}),
        cell("interface.address", "10.9.9.1/30", device="Mill", port="g0/2"),
        cell("ospf.process_id", "7", device="Quay"),
    ]

    reply = patch(api, lab, set=cells, generate=True).json()

    status = api.work(lab)
    configs = status["progress"]["design_output"]["target_configs"]
    assert (reply["generation_started"], reply["editable"]) == (True, False)
    assert " ip address 10.9.9.2 255.255.255.252" in configs["Quay"]
    assert ("router ospf 7" in configs["Quay"], "router ospf 1" in configs["Mill"]) == (True, True)
    assert [row["state"] for row in status["requirements"] if row["state"] != "context"] == ["kept"] * len(cells)


def test_every_error_is_given_at_once_with_its_cell_and_nothing_is_stored(api):
    lab = api.create()
    before = read(api, lab)
    cells = [
        cell("interface.address", "192.168.1.10/24", device="PC1"),
        cell("interface.address", "192.168.1.10/24", device="PC2"),
        cell("interface.address", "300.1.1.1", device="R1", port="g0/0"),
        cell("vlan.name", "Sales"),
        cell("lab.title", "Fine"),
        cell("no.such", 1),
        cell("lab.topic", "taught", item="cookery"),
        cell("device.kind", "router", device="not a name"),
    ]

    reply = patch(api, lab, set=cells, remove=[cell("device.kind", device="R9")], dismiss=["never said"])

    places = sorted((error["list"], error["index"]) for error in reply.json()["errors"])
    assert reply.status_code == 400
    assert places == [("dismiss", 0), ("remove", 0), *(("set", index) for index in (0, 1, 2, 3, 5, 6, 7))]
    assert read(api, lab) == before


def test_an_unread_row_is_filled_in_and_dismissed(api):
    lab = api.create(f"{COMPLETE}. Paint the cables purple.")
    unread = [row["quote"] for row in read(api, lab)["requirements"] if row["state"] == "not_read"]

    reply = patch(api, lab, set=[cell("lab.title", "Purple")], dismiss=unread).json()

    assert (reply["done"], reply["generation_started"], api.status(lab)["status"]) == (True, False, "planner_complete")
    api.post(f"/api/labs/{lab}/generate")
    status = api.work(lab)
    assert (status["title"], {row["state"] for row in status["requirements"]}) == ("Purple", {"kept"})


def test_the_open_question_is_answered_on_top_of_the_form(api):
    lab = api.create("Static routing on 2 routers")
    patch(api, lab, rename=[{"device": "R1", "to": "HQ"}])

    assert api.chat(lab, "3").json()["exercise_spec"]["level"] == "advanced"
    assert set(api.work(lab)["progress"]["design_output"]["platforms"]) >= {"HQ", "R2"}


def test_one_cell_of_a_finished_lab_is_changed_by_itself(api):
    lab = api.finished()

    reply = patch(
        api, lab, set=[cell("interface.address", "192.168.1.77/24", device="PC1", port="eth0")], generate=True
    )

    api.work(lab)
    latest = api.get(f"/api/labs/{lab}").json()["revisions"][-1]
    assert reply.json()["changes"] == ["Changed the address of PC1 from 192.168.1.10/24 to 192.168.1.77/24."]
    assert (latest["source"], latest["changes"]) == ("form", reply.json()["changes"])


@pytest.mark.parametrize("cause", ["stale", "generating"])
def test_a_form_that_is_out_of_date_is_refused(api, cause):
    lab = api.create()
    version = read(api, lab)["version"]
    patch(api, lab, set=[cell("lab.title", "First")], generate=cause == "generating")

    assert patch(api, lab, set=[cell("lab.title", "Second")], version=version).status_code == 409
