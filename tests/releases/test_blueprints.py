"""Labs of version 0.1.0 get Blueprints that make the same networks again."""

import json
import lzma
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest
from django.apps import apps

from tests.classes.school import passing
from tests.releases.installation import FOLDER
from vector_app.migrations import _released_specs as released
from vector_app.migrations._released_labs import chosen_in, story_of
from vector_app.models import Run
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.lab import Lab
from vector_app.network.topics import TOPICS, compose

LABS = json.loads(lzma.decompress((FOLDER / "0.1.0/lab-files.json.xz").read_bytes()))
OPTIONS = {
    "shape": "ring",
    "router_names": ["Mill", "Quay"],
    "switch_names": ["Hall"],
    "host_names": ["Till"],
    "address_block": "172.16.0.0/16",
    "ipv6_block": "2001:db8:acad::/48",
    "networks": ["172.16.1.0/24"],
    "lan_sizes": [100, 12],
    "guidance": "hints",
    "enable_secret": "Cl4ss",
    "line_password": "l1ne",
    "username": "admin",
    "ospf_process": 7,
    "areas": [{"id": 2, "type": "stub", "summarise": True}],
    "preferred_device": "Mill",
    "ineligible_device": "Quay",
    "as_numbers": [65010, 65020],
    "vlans": [{"id": 10, "name": "Sales"}, {"id": 20, "name": None}],
    "native_vlan": 99,
    "allowed_vlans": [10, 20],
    "permitted_ports": [443],
    "denied_ports": [23],
    "standard_acls": ["55"],
    "extended_acls": ["WEB-ONLY"],
    "dhcp_pool_names": ["STAFF"],
    "nat_pool_names": ["PUBLIC"],
    "route_map_names": ["PREFER-A"],
    "prefix_list_names": ["OURS"],
    "channel_numbers": [5],
    "gateway_group": 12,
    "virtual_address": "10.1.1.254",
    "isis_area": "49.0007",
    "domain_name": "corp.example",
    "fault_count": 2,
    "fault_kinds": ["wrong-mask"],
}


def addresses(lab):
    """Loopback1 is no part of the network: the lesson on BGP policy adds it, to have a prefix to filter."""
    rows = [row for row in addressing(lab) if row.address and row.interface != "Loopback1"]
    return {(row.device, row.interface, row.address) for row in rows}


def cables(lab):
    return {frozenset([link.a, link.b]) for link in lab.topology.links}


@pytest.mark.parametrize("name", [name for name in LABS if name.endswith("build")])
def test_a_released_lab_is_made_again_with_its_cables_addresses_and_story(name):
    content = LABS[name]["content"]
    old = Lab.model_validate(content)
    hosts = sum(device.kind == "host" for device in old.topology.devices)
    spec = {"topics": [name.split()[0]], "constraints": {"hosts": hosts}}
    stated = [*released.stated_by_spec(spec), *story_of(content)]

    new = compose(Blueprint.model_validate({"stated": stated, "chosen": chosen_in(content, None)}), old.seed).lab

    assert (addresses(new), cables(new)) == (addresses(old), cables(old))
    assert new.scenario.partition(":")[0] == old.scenario.partition(":")[0]


@pytest.mark.parametrize("features", ["features", "excluded_features"])
def test_every_released_option_and_feature_is_a_valid_statement_for_every_topic(features):
    for topic in TOPICS:
        spec = {"topics": [topic], "options": OPTIONS | {features: list(released.FEATURES)}}
        for each in released.stated_by_spec(spec):
            state(each["key"], each["value"], **each["scope"])


def test_a_released_drawing_is_the_whole_network():
    drawing = {
        "devices": [{"name": "Mill", "kind": "router", "position": [0, 0]}, {"name": "Till", "kind": "host"}],
        "links": [
            {"a": {"device": "Mill", "port": "GigabitEthernet0/2", "address": "10.7.0.1/24"}, "b": {"device": "Till"}}
        ],
    }
    stated = released.stated_by_spec({"topics": ["ipv4-addressing"], "drawing": drawing})

    lab = compose(Blueprint.model_validate({"stated": stated})).lab

    assert [str(link) for link in lab.topology.links] == ["Mill Gi0/2 -- Till eth0"]
    assert "10.7.0.1/24" in {str(address) for *_, address in addresses(lab)}


@pytest.mark.parametrize("status", ["designer_running", "author_running", "validator_running", "designer_retrying"])
def test_an_unfinished_run_goes_on_from_its_stage(api, status):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(lzma.decompress((FOLDER / "0.1.0/vector-labs.sqlite3.xz").read_bytes()))
        (stored,) = database.execute("SELECT checkpoint FROM vector_app_run WHERE task LIKE '%generate_lab'").fetchone()
    old = json.loads(stored)
    unmade = {"lab": None, "design_output": None} if status == "designer_running" else {}
    lab = api.create(interactive=False)
    Run.objects.update(checkpoint=old | unmade | {"status": status, "proof": None})

    import_module("vector_app.migrations.0016_specs_to_blueprints")._runs(apps)

    finished = api.work(lab, validator=passing)
    assert (finished["status"], finished["verdict"]) == ("completed", "passed")
    assert addresses(Run.objects.get().revision.content) == addresses(Lab.model_validate(old["lab"]))
