"""Binds values to settings by their cues, and reads the phrases that state a choice. It knows only `SETTINGS`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.blueprint.reading.passage import is_usually_for_one
from vector_app.network.blueprint.reading.stretch import JOINTS, NEGATIONS, phrase_stems
from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.lab import ports
from vector_app.planning.rules.scoping import Binding, repeat_for_ellipses, state_binding
from vector_app.planning.rules.values import is_valid, value_of, value_type
from vector_app.planning.rules.vocabulary import words

FARTHEST_VALUE = 11
LONGEST_RUN = 16
SCOPE_KINDS = (Kind.DEVICE, Kind.GROUP, Kind.PORT, Kind.VLAN, Kind.LAN)
BESIDE_SCOPES = frozenset(["on", "for", "in", "each", "every", "all", "both", "vlan", "vlans", "lan", "and"])
ATTRIBUTES = words("attributes")
BEFORE_VALUES = words("before_values")
UNITS = words("units")


@dataclass(frozen=True)
class Phrase:
    setting: Setting
    stems: tuple[str, ...]
    says: str | None
    """The value that it states, or None for a cue."""


@dataclass
class Context:
    """What is known of a sentence's subject matter."""

    mentions: list[tuple[int, Collection[str]]] = field(default_factory=list)
    """Where topics were named, up to the end of the sentence, and which."""
    shared: Collection[Token] = ()
    """Used tokens that a cue may still match, such as the "multilayer switch" that was counted."""
    is_off_topic: bool = False
    """Whether it names something unsupported, so that its words bring in no topic."""


@cache
def _phrases() -> dict[str, list[Phrase]]:
    """By first stem."""
    index = defaultdict(list)
    for setting in SETTINGS.values():
        said: list[tuple[str, str | None]] = [(cue, None) for cue in setting.words.cues]
        said += [(phrase, value) for value, listed in setting.words.says.items() for phrase in listed]
        for phrase, value in said:
            stems = phrase_stems(phrase)
            index[stems[0]].append(Phrase(setting, stems, value))
    return dict(index)


def matches_in(sentence: Sentence) -> Iterator[tuple[Phrase, list[Token]]]:
    for place, stem in enumerate(sentence.stems):
        for phrase in _phrases().get(stem, ()):
            if tokens := sentence.match_at(place, phrase.stems):
                yield phrase, tokens


def bind(sentence: Sentence, context: Context) -> None:
    if sentence.has("undo", "revert", "temporarily"):
        # A value that is tried and taken back is not in the finished lab.
        return
    matches = [
        (phrase, tokens) for phrase, tokens in matches_in(sentence) if _is_open(phrase, tokens, sentence, context)
    ]
    cue_starts = {tokens[0]: tokens for phrase, tokens in matches if phrase.says is None}
    ranked = [((False, -9.0, 0, 0), binding) for binding in _numbered_ports(sentence)]
    for phrase, tokens in matches:
        relevance = _relevance(phrase.setting, sentence.clause_of(tokens[0]), tokens[0], context)
        if phrase.says is not None:
            bindings = _said(phrase, sentence, tokens)
        else:
            bindings = list(_cued(phrase.setting, sentence, tokens, cue_starts))
        for binding in bindings:
            if relevance or _is_distinctive(binding, context):
                fits = all(is_valid(binding.setting, value) for value, _ in binding.each_value())
                size = len(tokens) + bool(relevance) + (1.5 if not binding.is_said and binding.distance <= 3 else 0)
                rank = (not fits and binding.distance > 0, -size - fits, -relevance, binding.distance)
                ranked.append((rank, binding))
    taken: set[Token] = set()
    done = []
    for _, binding in sorted(ranked, key=lambda each: each[0]):
        if taken.isdisjoint(binding.tokens):
            taken.update(binding.tokens)
            done.append(binding)
    done.sort(key=lambda binding: binding.cue[0].index)
    for binding in done:
        state_binding(sentence, binding, done)
    for phrase, tokens in matches:
        # A second cue of what was just read, as "RSA keys" is after "1024-bit".
        clause = sentence.clause_of(tokens[0])
        is_again = any(each.setting is phrase.setting and each.cue[0] in clause for each in done)
        is_part = any(not each.is_said and not set(tokens).isdisjoint(each.cue) for each in done)
        if (phrase.says is None and is_again) or (phrase.says == "true" and is_part and len(tokens) <= 4):
            sentence.use(tokens)
        # What was passed over for another choice: "VRRP rather than HSRP".
        is_other = any(each.setting is phrase.setting and each.values[0][0] != phrase.says for each in done)
        if phrase.says and is_other and not any(token.used for token in tokens) and sentence.negation(tokens):
            sentence.use([*sentence.negation(tokens), *tokens])
        # A choice may be a part of another setting's cue, as a protocol's name is.
        is_choice = phrase.says == tokens[0].word and phrase.setting.model in [each.setting.model for each in done]
        if is_choice and is_part and not is_again and not is_usually_for_one(phrase.setting.key):
            sentence.state(phrase.setting.key, phrase.says, tokens)
    repeat_for_ellipses(sentence, done)


def _numbered_ports(sentence: Sentence) -> Iterator[Binding]:
    """`Port-channel 3` is a cue and its value in one token."""
    for port in sentence.of(Kind.PORT):
        stems, number = phrase_stems(ports.family(port.value[0])), ports.number(port.value[0])
        for phrase in _phrases().get(stems[0], ()):
            if phrase.stems == stems and phrase.says is None and number.isdigit():
                yield Binding(phrase.setting, [port], [(int(number), [])])


def _is_open(phrase: Phrase, tokens: list[Token], sentence: Sentence, context: Context) -> bool:
    if any(token.used and token not in context.shared for token in tokens):
        return False
    if (
        len(tokens) == 1
        and phrase.says
        and re.fullmatch(rf"(?i){re.escape(tokens[0].text)}-(?!only|based|enabled)[a-z]+", tokens[0].literal)
    ):
        return False
    between = sentence.between(tokens[0], tokens[-1]).tokens
    if any(token.word in (",", ";") and token not in tokens for token in between):
        return False
    return not all(token.kind in (Kind.DEVICE, Kind.VLAN, Kind.LAN) for token in tokens)


def _relevance(setting: Setting, clause: Clause, cue: Token, context: Context) -> int:
    """3 if its topic is named in the clause, 2 if it is the one last named, 1 if it is in the lab."""
    topics = {*setting.topics, *setting.model.topics}
    if not topics:
        return 1
    if topics.isdisjoint(clause.passage.topics):
        return 0
    start, end = clause.tokens[0].start, clause.tokens[-1].end
    if any(start <= at < end and not topics.isdisjoint(named) for at, named in context.mentions):
        return 3
    earlier = [named for at, named in context.mentions if at < cue.start]
    return 2 if earlier and not topics.isdisjoint(earlier[-1]) else 1


def _is_distinctive(binding: Binding, context: Context) -> bool:
    """Whether it may bring in a topic that nothing else has asked for."""
    if context.is_off_topic or binding.values[0][0] is False:
        return False
    telling = [token for token in binding.cue if token.word not in words("filler") and token.kind is not Kind.GROUP]
    if len(telling) > 1:
        return any(token.word in words("terms") for token in telling)
    return bool(telling) and telling[0].word in words("distinctive") and binding.distance <= 1


def _said(phrase: Phrase, sentence: Sentence, tokens: list[Token]) -> list[Binding]:
    value: Any = {"true": True, "false": False}.get(phrase.says or "", phrase.says)
    if isinstance(value, str) and value.isdigit() and int in value_type(phrase.setting.key).leaves:
        value = int(value)
    negation = [token for token in sentence.negation(tokens) if token not in tokens]
    if negation and not isinstance(value, bool):
        return []
    if negation:
        value = not value
    return [Binding(phrase.setting, tokens, [(value, [])], is_said=True, said_with=negation)]


def _cued(
    setting: Setting, sentence: Sentence, cue: list[Token], cue_starts: dict[Token, list[Token]]
) -> Iterator[Binding]:
    within = [token.word for token in sentence.between(cue[0], cue[-1]).tokens if token not in cue]
    if sentence.word_before(cue[0]) in ("not", "never") or not NEGATIONS.isdisjoint(within):
        return
    for token in sentence.between(cue[0], cue[-1]).tokens:
        if token not in cue and (values := _values_from(setting, sentence, token)):
            yield Binding(setting, cue, values)
            return
    yield from _value_after(setting, sentence, cue, cue_starts)
    yield from _value_before(setting, sentence, cue)


def _value_before(setting: Setting, sentence: Sentence, cue: list[Token]) -> Iterator[Binding]:
    """As in "a 5 second hello" and "cisco as the secret"."""
    token, distance = sentence.before(cue[0]), 1
    while token and token.word in ("as", "for", "is", "the", "a", "its", "their", "bit", "character"):
        token, distance = sentence.before(token), 2
    if token and token.kind is not Kind.MARK and not token.used:
        is_text = token.kind is Kind.WORD
        first = sentence.literal_of(token)[0] if is_text else token
        is_led = sentence.word_after(token) in ("as", "is") or (is_text and not first.literal.isalpha())
        if (is_led or not is_text) and token.kind is not Kind.DEVICE and (value := value_of(setting, sentence, first)):
            yield Binding(setting, cue, [value], distance=distance + 1, is_before=True)


def _value_after(
    setting: Setting, sentence: Sentence, cue: list[Token], cue_starts: dict[Token, list[Token]]
) -> Iterator[Binding]:
    """In "hello and dead timers 5 and 20", each cue takes the value in its own place."""
    last, position, listed = cue[-1], 0, 1
    while sentence.word_after(last) in ("and", "/") and (other := cue_starts.get(sentence.after(last, 2))):  # type: ignore[arg-type]
        last, listed = other[-1], listed + 1
    earlier = sentence.before(cue[0], 2)
    if sentence.word_before(cue[0]) in ("and", "/") and any(tokens[-1] is earlier for tokens in cue_starts.values()):
        position, listed = 1, listed + 1
    passed: list[Token] = []
    distance = 0
    for token in sentence.part(last.index + 1, last.index + 1 + FARTHEST_VALUE).tokens:
        if token not in passed and (values := _values_from(setting, sentence, token)):
            if listed > 1 and len(values) == listed:
                values = values[position : position + 1]
            elif last is not cue[-1]:
                # One value for all the cues: "console and vty password cisco".
                yield Binding(setting, cue, [(values[0][0], [])], distance=distance, said_with=[*passed, *values[0][1]])
                return
            after = sentence.after(values[-1][1][-1])
            units = [after] if after and after.word in UNITS and after not in cue_starts else []
            yield Binding(setting, cue, values, distance=distance, said_with=[*passed, *units])
            return
        is_scope = token.kind in SCOPE_KINDS or (token.word in BESIDE_SCOPES and token.kind is Kind.WORD)
        is_scope = is_scope or any(token in (sentence.after(token, step) or token).companions for step in (1, 2))
        if token.word in ATTRIBUTES:
            passed.append(token)
        elif token.word == "and" and (sentence.before(token) or token).kind not in SCOPE_KINDS:
            return
        elif is_scope:
            distance += 1
        elif token.word == "from" and _is_old_value(sentence, token):
            # "From 100 to 150" gives the value that it had, and then the one that it is to have.
            passed += sentence.part(token.index, token.index + 2).tokens
        elif token.word in BEFORE_VALUES:
            passed.append(token)
        elif token.word not in words("linking") and token not in passed:
            return


def _is_old_value(sentence: Sentence, lead: Token) -> bool:
    is_a_change = sentence.has("raise", "lower", "change", "increase", "decrease", "reduce", "bump", "drop")
    return is_a_change and sentence.word_after(lead, 2) == "to"


def _counted_up(setting: Setting, sentence: Sentence, token: Token) -> list[tuple[Any, list[Token]]]:
    """One for each device: "1.1.1.1 through 3.3.3.3", or "10.0.0.1 to 10.0.0.3"."""
    last = sentence.after(token, 2)
    if not (last and sentence.word_after(token) in ("through", "to", "thru", "-") and last.kind is Kind.ADDRESS):
        return []
    if not setting.name.endswith("_id") or not all(type(each.value) is IPv4Address for each in (token, last)):
        return []
    span = int(last.value) - int(token.value)
    for step in (0x01010101, 1):
        if 0 < span <= step * LONGEST_RUN and span % step == 0:
            said = sentence.between(token, last).tokens
            return [(token.value + step * place, said) for place in range(span // step + 1)]
    return []


def _values_from(setting: Setting, sentence: Sentence, token: Token) -> list[tuple[Any, list[Token]]]:
    """The value there, and any others that are listed with it."""
    values = [] if token.used else _counted_up(setting, sentence, token)
    following: Token | None = None if values else token
    while following and not following.used and (value := value_of(setting, sentence, following)):
        last = value[1][-1]
        is_text = isinstance(value[0], str)
        if values and (
            (is_text and not setting.words.many and len(sentence.clause_of(token).devices) < 2)
            or _is_placed(sentence, last, token)
        ):
            break
        values.append(value)
        if sentence.word_after(last) == "-" and isinstance(value[0], int) and value_type(setting.key).is_list:
            end = sentence.after(last, 2)
            if end and end.kind in (Kind.NUMBER, Kind.VLAN) and 0 < end.value - value[0] < 64:
                values += [(number, [end]) for number in range(value[0] + 1, end.value + 1)]
                last = end
        following = sentence.next_past(last, JOINTS | {"vlan"})
        is_adjacent = following is not None and following.index == last.index + 1
        if is_adjacent and (is_text or not value_type(setting.key).is_list):
            break
    return values


def _is_placed(sentence: Sentence, value: Token, first: Token) -> bool:
    """Whether a later value of a list has words of its own: "100, 50 for a secondary"."""
    after = sentence.after(value)
    if after is None or after.kind is not Kind.WORD or after.word in words("filler") | UNITS:
        return False
    return (sentence.word_before(value) == "," or value.kind is not first.kind) and value.index > first.index
