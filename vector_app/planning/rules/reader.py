"""Reads one message with the built-in rules, and adds it to what was understood before."""

from collections.abc import Mapping, Sequence

from vector_app.network.lab.spec import Constraints, Kind, Options, TopicId
from vector_app.planning.rules import quantities
from vector_app.planning.rules.addresses import read_addresses
from vector_app.planning.rules.details import read_details
from vector_app.planning.rules.faults import faults_named
from vector_app.planning.rules.features import read_features, unhonoured_notes
from vector_app.planning.rules.identifiers import read_identifiers
from vector_app.planning.rules.literals import read_literals
from vector_app.planning.rules.negation import first_asked_for, is_asked_for, is_negated
from vector_app.planning.rules.spelling import is_foreign, normalise, translate
from vector_app.planning.rules.subjects import Subjects, absorbed_by, find_subjects
from vector_app.planning.rules.vocabulary import phrases, vocabulary
from vector_app.planning.understanding import Understanding, overlay, salvage

FaultPhrases = Mapping[TopicId, Mapping[str, Sequence[str]]]


class RuleReader:
    def __init__(self, fault_phrases: FaultPhrases) -> None:
        self._fault_phrases = fault_phrases

    def read(self, message: str, so_far: Understanding) -> Understanding:
        words = vocabulary()
        foreign = is_foreign(message)
        identifiers = read_identifiers(message)
        literals = read_literals(identifiers.remainder)
        text = normalise(translate(literals.remainder) if foreign else literals.remainder)

        found = find_subjects(text, guess=not so_far.topics)
        now = _with_subjects(so_far, found, text)
        kind = _kind(text) or so_far.kind
        named, notes = salvage(Options, literals.options)
        named = overlay(so_far.options, named)
        details = read_details(message, text, now.topics, [*named.router_names, *named.switch_names])
        if kind is Kind.TROUBLESHOOT:
            faults = [self._fault_phrases.get(topic, {}) for topic in now.topics]
            details |= {"fault_count": quantities.fault_count(text), "fault_kinds": faults_named(text, faults)}
        addresses, address_notes = read_addresses(text, now.topics)
        stated, more_notes = salvage(Options, details | addresses | identifiers.options(now.topics))
        options = overlay(named, stated)
        # Among faults, "no passive interface" names one to plant.
        features = read_features(text, now.topics, so_far.options, may_exclude=not stated.fault_kinds)

        counts, count_notes = quantities.stated_constraints(text, has_block=bool(options.address_block))
        notes += [*more_notes, *address_notes, *count_notes, *unhonoured_notes(text, now.topics)]
        theme = next((name for name, cue in words.themes.items() if is_asked_for(cue.says, text)), so_far.theme)
        wishes = [wish for wish, says in words.wishes.items() if is_asked_for(says, text)]
        return now.but(
            level=first_asked_for(words.levels, text) or so_far.level,
            kind=kind,
            constraints=overlay(so_far.constraints, counts),
            implied=overlay(overlay(so_far.implied, quantities.implied_constraints(text)), _counts_named(named)),
            options=options.model_copy(update=features),
            assumptions=list(dict.fromkeys([*so_far.assumptions, *notes])),
            wishes=list(dict.fromkeys([*so_far.wishes, *wishes])),
            theme=None if found.alternatives else theme,
            suggested_topics=found.alternatives or (words.themes[theme].topics if theme else []),
            about_networking=so_far.about_networking or _is_about_networking(text, found),
            needs_confirming=foreign,
        )


def _with_subjects(so_far: Understanding, found: Subjects, text: str) -> Understanding:
    """A new topic is added to the earlier ones, unless the message says that it takes their place."""
    asks = bool(found.topics or found.unsupported)
    swaps_one = bool(set(found.excluded).intersection(so_far.topics) or found.ruled_out_titles)
    replaces = asks and not swaps_one and phrases("replaces").found_in(text) and not phrases("adds").found_in(text)
    dropped = {*found.excluded, *absorbed_by(found.topics), *(found.given if len(so_far.topics) > 1 or asks else [])}
    kept = [] if replaces else [topic for topic in so_far.topics if topic not in dropped]
    topics = list(dict.fromkeys([*kept, *found.topics]))
    covered = {*topics, *absorbed_by(topics)}
    given = dict.fromkeys([*so_far.given_topics, *found.given])
    excluded = dict.fromkeys([*so_far.excluded_topics, *found.excluded])
    unsupported = {subject.name: subject for subject in [*([] if replaces else so_far.unsupported), *found.unsupported]}
    return so_far.but(
        topics=topics,
        given_topics=[topic for topic in given if topic not in {*covered, *found.excluded}],
        excluded_topics=[topic for topic in excluded if topic not in {*covered, *found.given}],
        unsupported=[subject for name, subject in unsupported.items() if name not in found.ruled_out_titles],
    )


def _kind(text: str) -> Kind | None:
    text = phrases("not_troubleshoot").removed_from(text)
    cues = list(phrases("troubleshoot").matches(text))
    if any(not is_negated(text, cue.span()) for cue in cues):
        return Kind.TROUBLESHOOT
    if not cues and not phrases("designs").found_in(text) and _has_symptom(text):
        return Kind.TROUBLESHOOT
    return Kind.BUILD if cues or is_asked_for(phrases("build"), text) else None


def _has_symptom(text: str) -> bool:
    """That guests can't ping a server is a symptom, unless it is the aim."""
    text = phrases("conditions").removed_from(text)
    is_denied = phrases("denials").found_in(text) and not phrases("aims").found_in(text)
    return is_denied or phrases("symptoms").found_in(text)


def _is_about_networking(text: str, found: Subjects) -> bool:
    return (
        bool(found.topics or found.alternatives or found.given or found.excluded or found.unsupported)
        or (phrases("networking").found_in(text) and not phrases("other_subjects").found_in(text))
        or phrases("small_talk").are_all_of(_without_lab_words(text))
    )


def _without_lab_words(text: str) -> str:
    """So that "something easy to troubleshoot" is a vague request, and "an easy cake" is not."""
    words = vocabulary()
    for said in (*(level.says for level in words.levels), *(cue.says for cue in words.themes.values())):
        text = said.removed_from(text)
    return phrases("troubleshoot").removed_from(text)


def _counts_named(options: Options) -> Constraints:
    several = {"routers": options.router_names, "switches": options.switch_names, "hosts": options.host_names}
    return Constraints(**{kind: len(names) for kind, names in several.items() if len(names) > 1})
