"""What is preconfigured is held only to the design that the guide tells."""

import pytest

from tests.bench import composed
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.guide import render_guide
from vector_app.network.lab.checks import Check
from vector_app.network.topics import TOPICS
from vector_app.network.topics.composer.demands import rules

LABELS = {"router_id", "system_id", "process_id", "name", "pool", "access_list", "domain", "priority"}


def check_types(base=Check):
    for kind in base.__subclasses__():
        yield kind
        yield from check_types(kind)


def test_every_rule_is_about_optional_fields_of_a_real_check():
    kinds = {kind.model_fields["type"].default: kind for kind in check_types()}
    for check_type, own in rules().items():
        optional = {name for name, field in kinds[check_type].model_fields.items() if not field.is_required()}
        assert all({*rule.kept, *rule.open} <= optional for rule in own), check_type


@pytest.mark.parametrize("topic", ["ospf", "ospfv3", "isis", "ibgp", "acl-extended", "nat", "dhcp", "fhrp"])
def test_a_label_that_nobody_was_told_is_not_demanded(topic):
    for check in composed(topic, kind="troubleshoot").checks:
        assert LABELS.isdisjoint(check.model_dump(exclude_defaults=True)), check


def test_a_key_that_is_demanded_is_told():
    lab = composed("ospf", state("ospf.authentication", "md5"), kind="troubleshoot", level="advanced")
    keys = {check.md5_key for check in lab.baseline if getattr(check, "md5_key", None)}
    assert keys
    assert all(key in render_guide(lab, None) for key in keys)


def test_what_is_told_is_the_same_wherever_the_faults_are():
    labs = [composed("stp", state("lab.fault", kind), kind="troubleshoot") for kind in ("wrong-root", "no-portfast")]
    assert labs[0].preconfigured == labs[1].preconfigured


@pytest.mark.parametrize("topic", TOPICS)
def test_each_check_of_a_usual_lab_has_a_rule_and_so_is_not_printed_whole(topic):
    lab = composed(topic, kind="troubleshoot")
    assert [check for check in lab.baseline if f"{check}." in lab.preconfigured] == []
