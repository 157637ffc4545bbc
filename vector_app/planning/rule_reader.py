"""Adds one message to an understanding with the built-in rules: its edits first, and then what it states."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import replace
from functools import partial

from vector_app.network.blueprint import operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.inventory import devices_of, host_vlans, members_of
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Group, Scope, Statement, state
from vector_app.network.topics import Composition
from vector_app.network.topics.composer.lineup import topics_of
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.rules.edits import edit
from vector_app.planning.rules.edits.asking import answer, is_question
from vector_app.planning.rules.edits.commands import (
    Command,
    Editing,
    is_only_about_changing,
    is_small_talk,
    meant,
    orders_in,
)
from vector_app.planning.rules.edits.complaints import as_complaint
from vector_app.planning.rules.reader import MessageReading, parse, read
from vector_app.planning.rules.second_look import look_again
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import say


class RuleReader:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def read(self, message: str, so_far: Understanding) -> Understanding:
        """In a first message, "how do I set up OSPF?" and "remove the default route" describe a lab."""
        if so_far == Understanding():
            return self._with_checked(so_far, read(message, so_far.blueprint))
        lab = self._catalogue.preview(so_far).composition if so_far.has_lesson else None
        resolved = lab.blueprint if lab else so_far.blueprint
        passage = parse(message, resolved)
        sentences = [sentence for sentence in passage.sentences if meant(Command(sentence).tokens)]
        if sentences and all(map(is_question, sentences)):
            return so_far.but(answer=answer(passage, lab, self._catalogue))
        if not (so_far.has_lesson or so_far.is_change):
            return self._with_checked(so_far, _as_follow_up(read(message, so_far.blueprint)))
        topics = [topic.id for topic in topics_of(lab.network)] if lab else []
        editing = Editing(resolved, self._catalogue, _fault_count(lab, resolved), topics)
        rest = edit(passage, editing)
        known, was_edited = so_far, editing.blueprint != resolved
        if was_edited:
            known = self._with_nothing_put_back(known.but(blueprint=editing.blueprint), editing)
        if was_edited and not so_far.is_change:
            known = known.but(blueprint=operations.before_a_lab(known.blueprint, resolved))
        known = _without_subjects(known, editing.ruled_out)
        if rest.strip():
            reading = _as_follow_up(read(rest, known.blueprint))
            if so_far.is_change:
                reading = reading if editing.faults else as_complaint(reading)
                reading = _as_change(reading, rest, editing, was_edited)
            known = self._with_checked(known, reading)
        return known.stating(remarks=[*editing.remarks, *self._removals(known, editing)])

    def _with_checked(self, so_far: Understanding, reading: MessageReading) -> Understanding:
        """The message's words are compared with the lab that they make, in case they were read wrongly."""
        known = _with_reading(so_far, reading)
        if reading.is_foreign or not known.has_lesson:
            return known
        preview = self._catalogue.preview(known)
        if preview.composition is None:
            return known
        remarks = look_again(reading.passage, preview.composition.solved, preview.requirements, reading.remarks)
        return _with_reading(so_far, replace(reading, remarks=remarks))

    def _with_nothing_put_back(self, known: Understanding, editing: Editing) -> Understanding:
        """Resolving would fill the place of what was removed, so then how many are left is stated."""
        if not editing.removed:
            return known
        quote, left = editing.removed[-1][0], known.blueprint
        counts: list[tuple[str, Scope, Callable[[Blueprint], Sized]]] = [("network.vlan_count", Scope(), host_vlans)]
        for group in (Group.ROUTERS, Group.SWITCHES, Group.HOSTS):
            counts.append(("network.count", Scope(group=group), partial(members_of, group=group)))
        for key, scope, things_in in counts:
            lab = self._catalogue.preview(known).composition
            if lab and len(things_in(Blueprint(chosen=lab.blueprint.chosen))) > len(things_in(left)) > 0:
                counted = known.stating(state(key, len(things_in(left)), quote, scope))
                known = known if self._catalogue.obstacle(counted) else counted
        return known

    def _removals(self, known: Understanding, editing: Editing) -> list[Requirement]:
        """A removed device is looked for, since a lesson that needs it would bring it back."""
        lab = self._catalogue.preview(known).composition if editing.removed else None
        if lab is None:
            return []
        quoted = {statement.quote for statement in known.blueprint.stated}
        rows = []
        for quote, name in editing.removed:
            if name in devices_of(lab.blueprint):
                rows.append(Requirement(quote=quote, state=State.NOT_KEPT, detail=say("edit_still_needed", what=name)))
            elif quote not in quoted:
                rows.append(Requirement(quote=quote, state=State.KEPT, detail=say("edit_gone", what=name)))
        return rows


def _as_follow_up(reading: MessageReading) -> MessageReading:
    """ "Actually" and "change" ask for nothing beyond what they come with."""
    if not reading.statements:
        return reading
    return replace(reading, remarks=[row for row in reading.remarks if not is_only_about_changing(row.quote)])


def _as_change(reading: MessageReading, message: str, editing: Editing, was_edited: bool) -> MessageReading:
    """ "Add VLAN 30" names a topic that the lab has ready, and does not ask for tasks on it."""
    statements = reading.statements
    if any(not statement.key.startswith("lab.") for statement in statements):
        statements = [each for each in statements if not _names_a_topic(each, editing.topics)]
    quoted = {statement.quote for statement in statements}
    orders = orders_in(parse(message, Blueprint()))
    remarks = [_as_an_order(row, orders, was_edited or bool(statements)) for row in reading.remarks]
    for statement in reading.statements:
        if not any(statement.quote in quote for quote in quoted):
            title = editing.catalogue.title(str(statement.scope.item))
            remarks.append(Requirement(quote=statement.quote, state=State.KEPT, detail=say("edit_has", what=title)))
    return replace(reading, statements=statements, remarks=remarks)


def _names_a_topic(statement: Statement, topics: Sequence[str]) -> bool:
    return statement.key == "lab.topic" and statement.value == Use.TAUGHT and statement.scope.item in topics


def _as_an_order(row: Requirement, orders: list[str], did_something: bool) -> Requirement:
    """Words with no networking in them may be a new lab's story. Said of a finished one, they ask for something."""
    if row.state is not State.CONTEXT or is_small_talk(row.quote):
        return row
    is_an_order = any(row.quote in order or order in row.quote for order in orders)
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
