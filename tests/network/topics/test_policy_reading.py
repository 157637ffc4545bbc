from pathlib import Path

import pytest
import yaml

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import State
from vector_app.planning.rules.reader import read

SENTENCES = yaml.safe_load(Path(__file__).with_name("policy_sentences.yaml").read_text())


def briefly(statement):
    about = f" @{statement.scope}" if str(statement.scope) else ""
    if statement.key != "acl.rule":
        return f"{statement.key.partition('.')[2]} {statement.shown}{about}"
    rule = statement.typed
    otherwise = " else" if rule.otherwise else ""
    return f"{rule.action} {rule.source or '-'} > {rule.target or '-'} {rule.service}{otherwise}{about}"


def stated(request):
    statements = read(request, Blueprint()).statements
    own = [each for each in statements if each.key.startswith(("acl.", "nat.")) and ".has_" not in each.key]
    return sorted({briefly(each) for each in own})


def expected(brief):
    return sorted(filter(None, brief.split("; ")))


@pytest.mark.parametrize(("sentence", "brief"), SENTENCES["policy"].items())
def test_a_sentence_of_an_acl_lab_is_read_as_its_rules(sentence, brief):
    assert stated(f"An ACL lab.\n{sentence}") == expected(brief)


@pytest.mark.parametrize(("request_text", "brief"), [*SENTENCES["alone"].items(), *SENTENCES["nat"].items()])
def test_a_request_states_only_the_policy_and_the_translations_that_it_means(request_text, brief):
    assert stated(request_text) == expected(brief)


def test_a_rule_that_is_not_wholly_understood_is_reported():
    remarks = read("Extended ACLs. Block web from PC1 to SRV during lunch", Blueprint()).remarks
    assert "Block" in " ".join(each.quote for each in remarks if each.state is State.NOT_READ)
