"""What the built-in rules make of a first message."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.topics import TOPICS, compose
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.rule_reader import RuleReader
from vector_app.planning.rules import reader
from vector_app.planning.understanding import Understanding


def read(text):
    return RuleReader(Catalogue(TOPICS, compose)).read(text, Understanding())


def stated(text):
    """Each statement, as `key [scope] = value`."""
    lines = set()
    for each in reader.read(text, Blueprint()).statements:
        scope = f" [{each.scope}]" if str(each.scope) else ""
        lines.add(f"{each.key}{scope} = {each.shown}")
    return lines


def remarks(text, state):
    return [row for row in reader.read(text, Blueprint()).remarks if row.state == state]
