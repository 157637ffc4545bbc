"""Said of a finished lab, "the VLAN names are wrong" is a complaint. In a request it would be a fault to plant."""

from dataclasses import replace

from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Statement
from vector_app.planning.rules.edits.commands import phrases, words
from vector_app.planning.rules.reader import MessageReading
from vector_app.planning.wording import say


def as_complaint(reading: MessageReading) -> MessageReading:
    """Faults that nobody asked to have planted become unread rows."""
    sentences = reading.passage.sentences
    if any(sentence.has(*phrases("planting"), *words("faults")) for sentence in sentences):
        return reading
    quotes = list(dict.fromkeys(each.quote for each in reading.statements if _plants_a_fault(each)))
    complaints = [sentence.text for sentence in sentences if any(quote in sentence.text for quote in quotes)]
    statements, unread = [], list(quotes)
    for statement in reading.statements:
        is_its_subject = statement.key == "lab.topic" and any(statement.quote in text for text in complaints)
        if is_its_subject and statement.quote not in unread:
            unread.append(statement.quote)
        elif not (is_its_subject or _plants_a_fault(statement)):
            statements.append(statement)
    rows = []
    for quote in unread:
        if not any(quote != other and quote in other for other in unread):
            rows.append(Requirement(quote=quote, state=State.NOT_READ, detail=say("edit_complaint")))
    return replace(reading, statements=statements, remarks=[*reading.remarks, *rows])


def _plants_a_fault(statement: Statement) -> bool:
    return statement.key.startswith("lab.fault") or (statement.key, statement.value) == ("lab.kind", "troubleshoot")
