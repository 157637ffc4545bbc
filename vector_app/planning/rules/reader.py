"""Reads one message with the built-in rules: English in, Blueprint statements out. See docs/requests.md."""

import re
from dataclasses import dataclass

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading import LEFTOVER_READERS, SENTENCE_READERS, Kind, Passage, Token
from vector_app.network.blueprint.reading.scanning import scan
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.spec import Kind as LabKind
from vector_app.network.topics import TOPICS
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.planning.rules import lab, titles, vlan_addresses, vlans
from vector_app.planning.rules.addresses import read_addresses
from vector_app.planning.rules.binder import Context, bind
from vector_app.planning.rules.cables import read_cables, refuse_serial_ports
from vector_app.planning.rules.clauses import split_clauses
from vector_app.planning.rules.counts import read_corners, read_counts
from vector_app.planning.rules.devices import account_for_declarations, read_devices
from vector_app.planning.rules.equal_subnets import read_equal_subnets
from vector_app.planning.rules.faults import read_fault_count, read_faults
from vector_app.planning.rules.host_numbers import read_place_in_subnet
from vector_app.planning.rules.ios_lines import read_ios_lines
from vector_app.planning.rules.lan_sizes import read_sizes
from vector_app.planning.rules.leftovers import account_for_leftovers
from vector_app.planning.rules.loopbacks import read_loopbacks
from vector_app.planning.rules.marking import Sheet, read_marking, without_points_tables
from vector_app.planning.rules.mixed import read_mixed_lab
from vector_app.planning.rules.name_shapes import usual_kind
from vector_app.planning.rules.names import find_names
from vector_app.planning.rules.negation import is_asked_for
from vector_app.planning.rules.places import find_places
from vector_app.planning.rules.prose import Prose
from vector_app.planning.rules.reach import read_reach
from vector_app.planning.rules.references import mark_references
from vector_app.planning.rules.restating import read_restatements
from vector_app.planning.rules.sentences import split_sentences
from vector_app.planning.rules.short_addresses import read_short_addresses
from vector_app.planning.rules.spelling import Span, is_foreign, respell, translate
from vector_app.planning.rules.subjects import Subjects, absorbed_by, find_subjects
from vector_app.planning.rules.subnets import read_subnets
from vector_app.planning.rules.tables import Tables, read_tables
from vector_app.planning.rules.topics import refuse_unhonoured, refuse_unsupported, state_topics, topics_meant
from vector_app.planning.rules.vlan_members import read_members
from vector_app.planning.rules.vocabulary import phrases, vocabulary
from vector_app.planning.understanding import Unsupported


@dataclass(frozen=True)
class MessageReading:
    statements: list[Statement]
    remarks: list[Requirement]
    unsupported: list[Unsupported]
    ruled_out: list[str]
    """The names of unsupported subjects that it does without."""
    absorbed: list[str]
    """Topics that the new ones take in, as multi-area OSPF does OSPF."""
    is_foreign: bool
    theme: str | None
    suggested_topics: list[str]
    wishes: list[str]
    about_networking: bool
    replaces_topics: bool
    passage: "ParsedMessage"


class ParsedMessage(Passage):
    """A message whose names are recognised, and of which nothing is stated yet."""

    tables: Tables
    marking: Sheet
    vlan_names: dict[Token, Token]
    known_devices: set[str]
    """Those whose kind needs no stating."""


def read(message: str, so_far: Blueprint) -> MessageReading:
    return read_passage(parse(message, so_far))


def parse(message: str, so_far: Blueprint) -> ParsedMessage:
    passage = ParsedMessage(message, so_far)
    passage.tables = read_tables(without_points_tables(message), so_far)
    for statement in [*so_far.chosen, *so_far.stated, *passage.tables.statements]:
        if statement.key == "device.kind" and statement.scope.device:
            passage.devices[statement.scope.device] = statement.typed
        elif statement.key == "vlan.name" and statement.scope.vlan:
            passage.vlans[statement.typed.lower()] = statement.scope.vlan
    known = dict(passage.devices)
    passage.marking = read_marking(message, passage.tables.spans, so_far)
    passage.sentences = split_sentences(passage, scan(passage.marking.left, respell))
    find_names(passage)
    passage.known_devices = {name for name, kind in known.items() if passage.devices[name] is kind}
    passage.vlan_names = mark_references(passage)
    for sentence in passage.sentences:
        sentence.clauses = split_clauses(sentence)
        find_places(sentence)
    passage.topics = {*asked_for(so_far), *so_far.topics(Use.GIVEN)}
    passage.topics.update(each.scope.item for each in so_far.chosen if each.key == "lab.topic" and each.scope.item)
    return passage


def read_passage(passage: ParsedMessage) -> MessageReading:
    """Tokens that are already used are left to whoever used them."""
    had_topics = set(passage.topics)
    hidden = _used(passage)
    for statement in passage.tables.statements:
        if statement.key != "device.kind" or statement.scope.device in passage.known_devices:
            passage.add(statement, 0, 0)
    headline = titles.read_title(passage)
    prose = Prose(passage, _not_prose(passage), is_foreign=is_foreign(passage.text))
    found = find_subjects(prose.text, guess=not had_topics)
    passage.topics.update(found.topics, found.given, absorbed_by(found.topics))
    kind = lab.kind_of(prose)
    passage.is_troubleshooting = (kind or passage.so_far.lab.kind) is LabKind.TROUBLESHOOT

    unsupported = refuse_unsupported(prose, found)
    refuse_unhonoured(prose)
    refused = _used(passage) - hidden
    lab.read_subnetting(prose, found.topics)
    claimed = _read_details(passage, prose, found, hidden | refused)
    lab.read_guidance(prose)
    lab.read_level(prose, headline)
    state_topics(prose, found, claimed)
    if kind:
        lab.state_kind(prose, kind)
    for sentence in passage.sentences:
        lab.read_minutes(sentence)
        lab.read_organisation(sentence)
    for token in headline:
        token.used |= not titles.asks_for_more(token)
    titles.read_captions(passage, passage.tables.spans)
    for sentence in passage.sentences:
        lab.read_occasion(sentence)
    if prose.is_foreign:
        _read_translation(passage)
    else:
        read_restatements(prose)
        if kind is LabKind.TROUBLESHOOT:
            read_mixed_lab(prose, found)
        account_for_leftovers(passage, hidden)
    return _result(passage, prose, found, unsupported, had_topics)


def _read_details(passage: ParsedMessage, prose: Prose, found: Subjects, hidden: set[Token]) -> set[Token]:
    """Returns the tokens that the topics' own readers took."""
    read_ios_lines(passage)
    literal = _used(passage)
    read_devices(passage, passage.known_devices)
    fewest = max((TOPICS[topic].needs(passage.so_far).routers for topic in found.topics if topic in TOPICS), default=0)
    read_counts(passage, fewest)
    shared = _used(passage) - literal
    for sentence in passage.sentences:
        vlans.read_vlan_names(sentence, passage.vlan_names)
        if passage.is_troubleshooting:
            read_fault_count(sentence)
            read_faults(sentence)
    before = _used(passage)
    for sentence in passage.sentences:
        for topics, reader in SENTENCE_READERS:
            if not topics or not topics.isdisjoint(passage.topics):
                reader(sentence)
    claimed = _used(passage) - before
    passage.topics.update(str(each.scope.item) for each in passage.stated_here("lab.topic"))
    _bind_settings(passage, prose, found, shared)
    read_corners(passage, is_routed=fewest > 1)
    read_cables(passage)
    for sentence in passage.sentences:
        refuse_serial_ports(sentence)
        vlans.read_vlan_uses(sentence, passage.vlan_names)
        read_members(sentence)
        vlan_addresses.read_listed_addresses(sentence)
        read_loopbacks(sentence)
        read_addresses(sentence)
        read_short_addresses(sentence)
        read_subnets(sentence)
        read_equal_subnets(sentence)
        read_sizes(sentence)
        for clause in sentence.clauses:
            read_place_in_subnet(clause)
        read_reach(sentence)
        account_for_declarations(sentence)
    for sentence in passage.sentences:
        vlan_addresses.read_subnet_pattern(sentence)
        for topics, reader in LEFTOVER_READERS:
            if not topics or not topics.isdisjoint(passage.topics):
                reader(sentence)
        vlan_addresses.read_other_addresses(sentence)
    vlans.read_vlan_ids(passage, hidden)
    return claimed


def _bind_settings(passage: Passage, prose: Prose, found: Subjects, shared: set[Token]) -> None:
    mentions = [(tokens[0].start, each.subject) for each in found.mentions if (tokens := prose.tokens_of(each.span))]
    mentions.reverse()
    context = Context(shared=shared)
    for sentence in passage.sentences:
        context.mentions, context.is_off_topic = context.mentions[-1:], False
        while mentions and mentions[-1][0] < sentence.tokens[-1].end:
            start, subject = mentions.pop()
            context.mentions.append((start, topics_meant(subject)))
            context.is_off_topic |= subject in vocabulary().unsupported
        bind(sentence, context)


def _read_translation(passage: ParsedMessage) -> None:
    """The few words that can be translated give counts and a length. They cannot be traced, so all is quoted whole."""
    english = parse(translate(passage.text), passage.so_far)
    read_counts(english, 0)
    for sentence in english.sentences:
        lab.read_minutes(sentence)
        read_fault_count(sentence)
    keys = {(each.key, each.scope) for each in passage.statements}
    for statement in english.statements:
        if (statement.key, statement.scope) not in keys:
            passage.add(statement, 0, 0)
    for finding in passage.findings:
        if not finding.record.quote or finding.record.quote not in passage.text:
            finding.record = finding.record.model_copy(update={"quote": passage.text.strip()})


def _used(passage: Passage) -> set[Token]:
    return {token for sentence in passage.sentences for token in sentence.tokens if token.used}


def _not_prose(passage: ParsedMessage) -> list[Span]:
    """Tables, names, quoted text and whatever has been used name no topic and no level."""
    spans = [*passage.tables.spans, *passage.marking.spans]
    names = set(passage.vlan_names.values())
    for sentence in passage.sentences:
        for token in sentence.tokens:
            is_name = token.kind is Kind.DEVICE and not usual_kind(token.value) and token.value != "ISP"
            is_name |= token.kind is Kind.DEVICE and bool(re.match(r"(?!ISP)[A-Z]{3,}-", token.text))
            is_called = (
                sentence.word_before(token) in ("named", "called", "pool", "name")
                and token.literal[1:] != token.literal[1:].lower()
            )
            is_called &= token.kind is Kind.WORD and token.literal.lower() not in ("acl", "acls")
            is_value = token.kind is Kind.QUOTED and token.text[0] != "`" and len(sentence.tokens) > 1
            is_value |= token.kind is Kind.WORD and bool(re.search(r"[a-z]{2}\.[a-z]{2}|\w[@$_]\w", token.word))
            if token in names or is_called:
                spans.append((token.literal_start, max(token.end, token.literal_start + len(token.literal))))
            elif token.used or is_name or is_value:
                spans.append((token.start, token.end))
    return spans


def _result(
    passage: ParsedMessage, prose: Prose, found: Subjects, unsupported: list[Unsupported], had_topics: set[str]
) -> MessageReading:
    known, text = vocabulary(), prose.text
    theme = next((name for name, each in known.themes.items() if is_asked_for(each.says, text)), None)
    asks = bool(found.topics or unsupported)
    swaps_one = bool(had_topics.intersection(found.excluded) or found.ruled_out_titles)
    replaces = asks and not swaps_one and phrases("replaces").found_in(text) and not phrases("adds").found_in(text)
    ordered = sorted([*passage.findings, *passage.marking.findings], key=lambda each: each.start)
    statements = [each.record for each in ordered if isinstance(each.record, Statement)]
    remarks = [each.record for each in ordered if isinstance(each.record, Requirement)]
    return MessageReading(
        statements=list({each.model_dump_json(): each for each in statements}.values()),
        remarks=list(dict.fromkeys([*passage.tables.remarks, *remarks])),
        unsupported=[_as_quoted(subject, remarks) for subject in unsupported],
        ruled_out=found.ruled_out_titles,
        absorbed=sorted(absorbed_by(found.topics)),
        is_foreign=prose.is_foreign,
        theme=None if found.alternatives else theme,
        suggested_topics=found.alternatives or (known.themes[theme].topics if theme else []),
        wishes=[wish for wish, says in known.wishes.items() if is_asked_for(says, text)],
        about_networking=bool(passage.tables.statements or passage.marking.findings)
        or _is_about_networking(text, found),
        replaces_topics=replaces,
        passage=passage,
    )


def _as_quoted(subject: Unsupported, remarks: list[Requirement]) -> Unsupported:
    """Its row may have taken in the words around it."""
    rows = [row for row in remarks if subject.quote in row.quote and subject.name in row.detail]
    return subject.model_copy(update={"quote": rows[0].quote}) if rows else subject


def _is_about_networking(text: str, found: Subjects) -> bool:
    return (
        bool(found.topics or found.alternatives or found.given or found.excluded or found.unsupported)
        or (phrases("networking").found_in(text) and not phrases("other_subjects").found_in(text))
        or phrases("small_talk").are_all_of(_without_lab_words(text))
    )


def _without_lab_words(text: str) -> str:
    """So that "something easy to troubleshoot" is a vague request, and "an easy cake" is not."""
    known = vocabulary()
    for said in (*(level.says for level in known.levels), *(theme.says for theme in known.themes.values())):
        text = said.removed_from(text)
    return phrases("troubleshoot").removed_from(text)
