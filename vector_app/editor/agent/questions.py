"""Required properties that nobody has given, as questions, and the answers to them as edits."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from vector_app.editor import edits
from vector_app.editor.agent.events import PropertyQuestion
from vector_app.editor.agent.wording import say
from vector_app.editor.document import Graph
from vector_app.editor.lookup import EditError
from vector_app.editor.templates import Property, PropertyType
from vector_app.network.lab.record import Record

MOST_AT_ONCE = 3


class Answer(Record):
    id: str
    value: str


@dataclass
class Reading:
    """`refused` has the reason for each answer that will not do, by its question's id."""

    plan: list[edits.Edit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)


def about(graph: Graph, nodes: Iterable[str], refused: Mapping[str, str] = {}) -> list[PropertyQuestion]:
    """Those that are asked again come first, with the reason."""
    found, used = [], {(name, value) for node in graph.nodes.values() for name, value in node.properties.items()}
    for node in (graph.nodes[id] for id in dict.fromkeys(nodes) if id in graph.nodes):
        for known in node.missing:
            id, suggestion = f"{node.id}:{known.name}", _unused(known, used)
            used.add((known.name, suggestion))
            question = PropertyQuestion(
                id=id,
                node_id=node.id,
                node_title=node.title,
                property_name=known.name,
                property_type=known.type,
                question=f"{refused.get(id, '')} {known.question.format(node=node.title)}".strip(),
                suggested_value=suggestion,
            )
            found.append(question)
    return sorted(found, key=lambda question: question.id not in refused)[:MOST_AT_ONCE]


def read(graph: Graph, answers: Sequence[Answer], asked: Mapping[str, PropertyQuestion]) -> Reading:
    """An answer fills only a gap, which is what makes a second one harmless."""
    reading = Reading()
    for id, value in {answer.id: answer.value for answer in answers}.items():
        if not (question := asked.get(id)):
            raise EditError(say("not_asked", id=id[:60]))
        if not (node := graph.nodes.get(question.node_id)):
            reading.notes.append(say("answer_to_deleted", node=question.node_title))
        elif not (known := next((each for each in node.missing if each.name == question.property_name), None)):
            reading.notes.append(say("answered_already", node=node.title))
        else:
            try:
                reading.plan.append(edits.SetProperty(node=node.id, name=known.name, value=known.parse(value)))
            except ValueError as error:
                reading.refused[id] = f"{error}."
    return reading


def typed_answers(message: str, questions: Sequence[PropertyQuestion]) -> list[Answer]:
    """A message of bare numbers answers the open questions, in their order."""
    values = re.findall(r"\w+", message.replace(" and ", " "))
    if not re.fullmatch(r"(?:[\d\s,]|and)+", message) or len(values) > len(questions):
        return []
    return [Answer(id=question.id, value=value) for question, value in zip(questions, values, strict=False)]


def _unused(known: Property, used: set[tuple[str, str]]) -> str:
    if known.type is not PropertyType.NUMBER:
        return known.example
    free = (str(n) for n in range(int(known.example), known.maximum + 1) if n not in known.reserved)
    return next((value for value in free if (known.name, value) not in used), known.example)
