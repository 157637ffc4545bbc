"""Takes a model's reading of a message into what is understood. What cannot be used is told, and never dropped."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_interface

from vector_app.language.sentences import listed
from vector_app.network.blueprint import operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import BadStatement, Statement, state
from vector_app.network.lab.mentions import Ip, addresses_in
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.claude.quotes import Quotes
from vector_app.planning.claude.reply import QuotedStatement, Reading, Rename
from vector_app.planning.rules.reader import read
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import load_data, say
from vector_app.prompts.objections import reason
from vector_app.prompts.statements import scope_from, written

LONGEST_LANGUAGE_QUOTE = 40


def as_shown(known: Understanding) -> dict[str, object]:
    """What is understood so far, with statements in the shape in which the model gives them."""
    blueprint = known.blueprint
    return {
        "language": known.language,
        "stated": [written(statement) for statement in blueprint.stated],
        "chosen_by_the_program": [written(statement) for statement in blueprint.chosen],
        "not_read": [row.quote for row in blueprint.remarks if row.state is State.NOT_READ],
        "unsupported": [subject.name for subject in known.unsupported],
    }


def understood(reading: Reading, message: str, so_far: Understanding, catalogue: Catalogue) -> Understanding:
    return CheckedReading(reading, message, so_far, catalogue).understanding


class CheckedReading:
    """`problems` has all that another try could mend. `understanding` makes the best of the reading as it is."""

    def __init__(self, reading: Reading, message: str, so_far: Understanding, catalogue: Catalogue) -> None:
        self.problems: list[str] = []
        self._reading, self._message, self._so_far, self._catalogue = reading, message, so_far, catalogue
        earlier = [each.quote for each in so_far.blueprint.stated] + [row.quote for row in so_far.blueprint.remarks]
        self._quotes = Quotes(message, earlier)
        self._remarks: list[Requirement] = []
        self._unsupported: list[Unsupported] = []
        self._assumptions: list[str] = []
        self._explained: list[str] = []
        self.understanding = self._take()

    def _take(self) -> Understanding:
        reading, so_far = self._reading, self._so_far
        blueprint = so_far.blueprint
        for removal in reading.removals:
            with self._about(f"removal of {removal}", removal.quote) as quote:
                blueprint = _without(blueprint, removal) if quote else blueprint
                self._explained.append(quote)
        for rename in reading.renames:
            with self._about(f"renaming of {rename.old}", rename.quote) as quote:
                blueprint = _renamed(blueprint, rename, quote) if quote else blueprint
        statements = self._without_stand_ins(self._statements())
        for statement in statements:
            self._quotes.take(statement.quote)
        blueprint = operations.set_statements(blueprint, [*statements, *self._language()])
        if reading.answer.strip() and not (statements or reading.removals or reading.renames or self._unsupported):
            return so_far.but(answer=reading.answer.strip())
        self._account_for_the_rest(blueprint, statements)
        given_up = {name.casefold() for name in reading.given_up}
        dropped = [subject for subject in so_far.unsupported if subject.name.casefold() in given_up]
        if dropped:
            self._assumptions.append(say("assumed_without", names=listed(subject.name for subject in dropped)))
        unsupported = {each.name: each for each in (*so_far.unsupported, *self._unsupported) if each not in dropped}
        remarks = [row for row in blueprint.remarks if not _is_read_now(row, statements)]
        known = so_far.but(
            blueprint=blueprint.model_copy(update={"remarks": [*remarks, *self._remarks]}),
            unsupported=list(unsupported.values()),
            waived=[*so_far.waived, *(subject.quote for subject in dropped)],
            assumptions=list(dict.fromkeys([*so_far.assumptions, *self._assumptions])),
            suggested_topics=self._catalogue.among(reading.suggested_topics),
            theme=None,
            wishes=list(dict.fromkeys([*so_far.wishes, *reading.ui_mentions])),
            needs_confirming=False,
        )
        return known.but(about_networking=reading.about_networking or known.has_lesson or bool(unsupported))

    @contextmanager
    def _about(self, place: str, quote: str, *, takes: bool = True) -> Iterator[str]:
        """Gives the quote as the user wrote it, or nothing. A ValueError ends the block, and the words are not kept."""
        try:
            quote = self._quotes.verbatim(quote)
        except ValueError as error:
            self.problems.append(f"{place}: {error}.")
            quote = ""
        try:
            yield quote
        except ValueError as error:
            self.problems.append(f"{place}: {reason(error)}")
            self._refuse(quote, reason(error))
        if takes:
            self._quotes.take(quote)

    def _refuse(self, quote: str, why: str) -> None:
        if quote:
            self._quotes.take(quote)
            self._explained.append(quote)
            self._remarks.append(Requirement(quote=quote, state=State.NOT_KEPT, detail=why))

    def _statements(self) -> list[Statement]:
        """A topic that does not exist is named to the user, and not retried until it has become one that does."""
        statements = []
        for each in self._reading.statements:
            with self._about(f"statement {each}", each.quote, takes=False) as quote:
                statement = each.statement(quote)
                topic = statement.scope.item
                if not quote:
                    continue
                if statement.key == "lab.topic" and topic not in self._catalogue.supported:
                    if not topic:
                        raise BadStatement("Its scope must be `item=` and a topic's id.")
                    if statement.typed is Use.EXCLUDED:
                        self._quotes.take(quote)
                    else:
                        self._add_unsupported(topic, [], quote)
                elif statement.key == "lab.goal" and (subjects := _unsupported_in(statement.typed)):
                    self._add_unsupported(subjects[0].name, [], quote)
                else:
                    statements.append(statement)
        for subject in self._reading.unsupported:
            with self._about(f"unsupported {subject.name}", subject.quote) as quote:
                self._add_unsupported(subject.name, subject.nearest, quote)
        return statements

    def _add_unsupported(self, name: str, nearest: list[str], quote: str) -> None:
        """A subject keeps one name through a conversation, so that it is asked about once."""
        own = Unsupported(name=name.strip(), nearest=self._catalogue.among(nearest))
        for subject in _unsupported_in(name) or [own]:
            if all(subject.name != other.name for other in self._unsupported):
                self._unsupported.append(subject.model_copy(update={"quote": quote}))
            self._refuse(quote, _sentence("unsupported", name=subject.name))

    def _without_stand_ins(self, statements: list[Statement]) -> list[Statement]:
        """An unsupported subject that the rules see is named to the user, whatever the model made of it."""
        seen = read(self._message, Blueprint())
        named = {subject.name for subject in self._unsupported}
        in_passing = {each.name for name in self._reading.mentioned_in_passing for each in _unsupported_in(name)}
        if aside := [subject.name for subject in seen.unsupported if subject.name in in_passing - named]:
            self._assumptions.append(say("assumed_in_passing", names=listed(aside)))
        if self._reading.answer.strip() and not statements:
            return statements
        stand_ins: set[str | None] = set()
        for subject in seen.unsupported:
            if subject.name not in named | in_passing:
                self._add_unsupported(subject.name, subject.nearest, subject.quote)
                stand_ins.update(subject.nearest)
        stand_ins -= {*self._so_far.topics, *(each.scope.item for each in seen.statements if each.key == "lab.topic")}
        return [each for each in statements if each.key != "lab.topic" or each.scope.item not in stand_ins]

    def _language(self) -> list[Statement]:
        """It is seldom asked for in words, so the start of the message stands as its quote."""
        is_stated = any(each.key == "lab.language" for each in self._reading.statements)
        if is_stated or self._reading.language == self._so_far.language:
            return []
        quote = self._message.strip().partition("\n")[0][:LONGEST_LANGUAGE_QUOTE]
        return [state("lab.language", self._reading.language, quote)]

    def _account_for_the_rest(self, blueprint: Blueprint, statements: list[Statement]) -> None:
        names = {str(each.scope.device) for each in (*blueprint.stated, *blueprint.chosen)}
        for each in self._reading.impossible:
            with self._about("impossible", each.quote) as quote:
                self._refuse(quote, each.reason)
        for text in self._reading.context:
            with self._about("context", text, takes=False) as quote:
                if quote and (row := self._quotes.context(quote, names)):
                    self._remarks.append(row)
        if self._reading.wants_defaults:
            return
        explained = [*self._explained, *(each.quote for each in statements if each.key == "lab.goal")]
        used = _addresses([*explained, *(str(written(each)) for each in blueprint.stated)])
        rows = self._quotes.left_over(names)
        rows += [Requirement(quote=text, state=State.NOT_READ) for text in self._quotes.addresses_unused(used)]
        self._remarks += rows
        unread = [row.quote for row in rows if row.state is State.NOT_READ]
        # Prose that was passed over costs the user a question. A value that was is worth another try.
        if unread and (self.problems or re.search(r"\d", "".join(unread))):
            self.problems.append(_sentence("left_over", quotes=listed(f'"{quote[:200]}"' for quote in unread)))


def _sentence(name: str, /, **values: object) -> str:
    template: str = load_data("claude")[name]
    return template.format(**values)


def _without(blueprint: Blueprint, removal: QuotedStatement) -> Blueprint:
    if removal.key not in SETTINGS:
        raise BadStatement(f"There is no setting {removal.key}.")
    scope = scope_from(removal.scope)
    if removal.key == "device.kind" and scope.device:
        return operations.remove_device(blueprint, scope.device)
    if removal.key == "vlan.exists" and scope.vlan:
        return operations.remove_vlan(blueprint, scope.vlan)
    if removal.key == "lab.topic" and scope.item:
        return operations.remove_topic(blueprint, scope.item)
    value = removal.statement().value if removal.value and SETTINGS[removal.key].words.many else None
    remaining = operations.unset(blueprint, removal.key, scope, value)
    if remaining == blueprint:
        raise BadStatement("Nothing was stated with that key, scope and value.")
    return remaining


def _renamed(blueprint: Blueprint, rename: Rename, quote: str) -> Blueprint:
    if rename.what == "device":
        return operations.rename_device(blueprint, rename.old, rename.new, quote)
    if not (rename.old.isdecimal() and rename.new.isdecimal()):
        raise BadStatement("This gives a VLAN another number. State `vlan.name` to give it another name.")
    return operations.renumber_vlan(blueprint, int(rename.old), int(rename.new), quote)


def _unsupported_in(text: str) -> list[Unsupported]:
    found = read(text, Blueprint()).unsupported
    return [Unsupported(name=subject.name, nearest=subject.nearest) for subject in found]


def _is_read_now(row: Requirement, statements: list[Statement]) -> bool:
    return row.state is State.NOT_READ and any(row.quote in statement.quote for statement in statements)


def _addresses(texts: list[str]) -> set[Ip]:
    """With the subnet of each that has a length."""
    found: set[Ip] = set()
    for ip, length in addresses_in("\n".join(texts)):
        found.add(ip)
        if length is not None and length <= ip.max_prefixlen:
            found.add(ip_interface((ip, length)).network.network_address)
    return found
