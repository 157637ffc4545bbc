"""Adds one message to an understanding with the built-in rules: its edits first, and then what it states."""

from dataclasses import replace

from vector_app.network.blueprint import operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.inventory import devices_of, vlans_of
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.sections import Use
from vector_app.network.topics import Composition
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.rules.edits import edit
from vector_app.planning.rules.edits.asking import answer, is_question
from vector_app.planning.rules.edits.commands import Command, Editing, is_small_talk, meant, orders_in
from vector_app.planning.rules.reader import MessageReading, parse, read
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import say


class RuleReader:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def read(self, message: str, so_far: Understanding) -> Understanding:
        """In a first message, "how do I set up OSPF?" and "remove the default route" describe a lab."""
        if so_far == Understanding():
            return _with_reading(so_far, read(message, so_far.blueprint))
        lab = self._catalogue.preview(so_far).composition if so_far.has_lesson else None
        resolved = lab.blueprint if lab else so_far.blueprint
        passage = parse(message, resolved)
        sentences = [sentence for sentence in passage.sentences if meant(Command(sentence).tokens)]
        if sentences and all(map(is_question, sentences)):
            return so_far.but(answer=answer(passage, lab, self._catalogue))
        if not (so_far.has_lesson or so_far.is_change):
            return _with_reading(so_far, read(message, so_far.blueprint))
        editing = Editing(
            resolved, self._catalogue, _fault_count(lab, resolved), lab.network.needs.topics if lab else ()
        )
        rest = edit(passage, editing)
        known = _without_subjects(so_far.but(blueprint=editing.blueprint), editing.ruled_out)
        if not so_far.is_change:
            # Until there is a lab, nothing has been chosen that the user has seen.
            known = known.but(blueprint=known.blueprint.unresolved())
        if rest.strip():
            reading = read(rest, known.blueprint)
            if so_far.is_change:
                did_something = bool(reading.statements) or editing.blueprint != resolved
                remarks = [_as_a_change(row, rest, did_something) for row in reading.remarks]
                reading = replace(reading, remarks=remarks)
            known = _with_reading(known, reading)
        return known.stating(remarks=[*editing.remarks, *self._removals(known, editing)])

    def _removals(self, known: Understanding, editing: Editing) -> list[Requirement]:
        """What was removed is looked for, since a lesson that needs it would bring it back."""
        lab = self._catalogue.preview(known).composition if editing.removed else None
        if lab is None:
            return []
        rows = []
        for quote, thing in editing.removed:
            what = thing if isinstance(thing, str) else f"VLAN {thing}"
            if thing in devices_of(lab.blueprint) or thing in vlans_of(lab.blueprint):
                rows.append(Requirement(quote=quote, state=State.NOT_KEPT, detail=say("edit_still_needed", what=what)))
            else:
                rows.append(Requirement(quote=quote, state=State.KEPT, detail=say("edit_gone", what=what)))
        return rows


def _as_a_change(row: Requirement, message: str, did_something: bool) -> Requirement:
    """Words with no networking in them may be the story of a new lab. Said of a finished one, they ask for something."""
    if row.state is not State.CONTEXT or is_small_talk(row.quote):
        return row
    is_an_order = any(row.quote in order or order in row.quote for order in orders_in(parse(message, Blueprint())))
    return row.model_copy(update={"state": State.NOT_READ}) if is_an_order or not did_something else row


def _fault_count(lab: Composition | None, blueprint: Blueprint) -> int:
    return sum(task.fault is not None for task in lab.lab.tasks) if lab else blueprint.lab.fault_count or 0


def _with_reading(known: Understanding, reading: MessageReading) -> Understanding:
    """A new topic is added to the earlier ones, unless the message says that it takes their place."""
    named = {str(each.scope.item): each.typed for each in reading.statements if each.key == "lab.topic"}
    dropped = [*reading.absorbed, *(topic for topic, use in named.items() if use is Use.EXCLUDED)]
    ruled_out = list(reading.ruled_out)
    if reading.replaces_topics:
        dropped += [topic for topic in known.topics if topic not in named]
        ruled_out += [subject.name for subject in known.unsupported]
    known = _without_subjects(known, ruled_out)
    blueprint = operations.set_statements(known.blueprint, reading.statements)
    for topic in dropped:
        if topic in (*known.topics, *known.given_topics):
            blueprint = operations.remove_topic(blueprint, topic).stating(reading.statements)
    unsupported = {subject.name: subject for subject in known.unsupported}
    for subject in reading.unsupported:
        unsupported[subject.name] = Unsupported(name=subject.name, nearest=subject.nearest, quote=subject.quote)
    has_theme = bool(reading.theme or reading.suggested_topics)
    return known.but(
        blueprint=blueprint.stating([], [row for row in reading.remarks if row not in blueprint.remarks]),
        unsupported=list(unsupported.values()),
        wishes=list(dict.fromkeys([*known.wishes, *reading.wishes])),
        theme=reading.theme if has_theme else known.theme,
        suggested_topics=reading.suggested_topics if has_theme else known.suggested_topics,
        about_networking=known.about_networking or reading.about_networking,
        needs_confirming=reading.is_foreign,
    )


def _without_subjects(known: Understanding, names: list[str]) -> Understanding:
    """The user has taken them back, so their rows go too."""
    quotes = {subject.quote for subject in known.unsupported if subject.name in names}
    remarks = [row for row in known.blueprint.remarks if row.quote not in quotes]
    return known.but(
        unsupported=[subject for subject in known.unsupported if subject.name not in names],
        blueprint=known.blueprint.model_copy(update={"remarks": remarks}),
    )
