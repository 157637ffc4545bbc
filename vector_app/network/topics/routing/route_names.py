"""Finds the words that name a route: "a floating static route", "a default", "backup via", "sends everything"."""

from dataclasses import dataclass
from enum import Enum, auto

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.methods import FLOATING


class Form(Enum):
    NOUN = auto()
    RANK = auto()
    """Only "primary" or "backup", which leaves the destination to be understood."""
    VERB = auto()


@dataclass(frozen=True)
class Name:
    tokens: list[Token]
    form: Form = Form.NOUN
    is_default: bool = False

    def has(self, *words: str) -> bool:
        return any(token.word in words and token.kind is not Kind.DEVICE for token in self.tokens)


def route_names(sentence: Sentence) -> list[Name]:
    """In order. A verb or a default prefix is a name only in a clause that has no other."""
    names = []
    for token in sentence.of(Kind.WORD):
        if tokens := _noun_ending_at(sentence, token):
            is_default = any(each.word in ("default", "defaults", "resort", "quad", "catch") for each in tokens)
            is_default |= any(each.kind is Kind.PREFIX for each in tokens)
            names.append(Name(tokens, is_default=is_default))
    for token in sentence.of(Kind.WORD):
        is_taken = any(token in name.tokens for name in names)
        if not is_taken and (tokens := _rank_at(sentence, token, names)):
            names.append(Name(tokens, Form.RANK))
    for token in sentence.tokens:
        earlier = [name for name in names if name.tokens[-1].index < token.index and name.form is Form.NOUN]
        is_pronoun = token.text.lower() in ("one", "another") and sentence.word_before(token) in (",", "and", "plus")
        if earlier and is_pronoun and sentence.word_after(token) in ("on", "to", "via") and not token.used:
            names.append(Name([token], is_default=earlier[-1].is_default))
    others = [Name(words, Form.VERB, is_default=True) for words in sentence.find_all(*cues("sending_all"))]
    for prefix in sentence.of(Kind.PREFIX):
        if not prefix.value.prefixlen and not sentence.has("network statement", "area", "prefix list", "acl"):
            others.append(Name([prefix], is_default=True))
    if sentence.passage.topics.isdisjoint({"ospf", "ospf-multi-area", "rip", "ebgp"}):
        others += [Name(words, Form.VERB) for words in sentence.find_all(*cues("summarising"))]
    others += [Name(words) for words in sentence.find_all(*cues("knowing_the_way"))]
    others += [Name(words, Form.VERB) for words in sentence.find_all(*cues("reaching"))]
    for prefix in sentence.of(Kind.PREFIX):
        is_listed = bool(names) and sentence.word_after(prefix) != "goes"
        if prefix.value.prefixlen and not is_listed and _is_sent_on(sentence, prefix):
            others.append(Name([prefix], Form.VERB))
    for words in sentence.find_all("as next hop for", "as next hop to", "is next hop for", "is next hop to"):
        if (way := sentence.before(words[0])) and way.kind in (Kind.ADDRESS, Kind.DEVICE):
            others.append(Name([way, *words], Form.VERB))
    for other in others:
        clause = sentence.clause_of(other.tokens[0])
        rivals = [name for name in names if sentence.word_after(name.tokens[-1]) not in cues("lab_nouns")]
        if not other.tokens[0].used and not any(name.tokens[-1] in clause for name in rivals):
            names.append(other)
    return sorted(names, key=lambda name: name.tokens[0].index)


def _is_sent_on(sentence: Sentence, prefix: Token) -> bool:
    following = sentence.next_past(prefix, ("goes",))
    return following is not None and following.word in ("via", "--")


def _noun_ending_at(sentence: Sentence, token: Token) -> list[Token]:
    if token.word == "resort" and sentence.word_before(token) == "last":
        return sentence.part(token.index - 3, token.index + 1).tokens
    is_other = sentence.word_after(token) in cues("other_nouns")
    if is_other or sentence.word_before(token) == "by" or sentence.word_before(token, 2) == "passive":
        return []
    name = [token]
    while (before := sentence.before(name[0])) and _is_modifier(before):
        name.insert(0, before)
    if token.word in cues("nouns"):
        return name
    is_bare = token.word in ("default", "defaults", "static") or (token.word == "summary" and len(name) > 1)
    return name if is_bare and _stands_alone(sentence, name) else []


def _is_modifier(token: Token) -> bool:
    if token.kind is Kind.PREFIX:
        return not token.value.prefixlen
    if token.kind is Kind.MASK:
        return token.value in (32, 128)
    return token.kind is not Kind.DEVICE and token.word in cues("modifiers", "backup", "primary")


def _stands_alone(sentence: Sentence, name: list[Token]) -> bool:
    """Whether "default" or "static" is a noun, as it is not in "the default timers"."""
    following = sentence.after(name[-1])
    if following and following.word in cues("after_bare_noun"):
        return True
    is_last = not following or following.kind is not Kind.WORD or following.word in cues("after_counted_noun")
    return is_last and (len(name) > 1 or sentence.word_before(name[0]) in cues("before_bare_noun"))


def _rank_at(sentence: Sentence, token: Token, nouns: list[Name]) -> list[Token]:
    """ "backup via R3", or with the neighbour first, "ISP2 is the backup"."""
    if token.word not in cues("backup", "primary"):
        return []
    following = sentence.next_past(token, cues("before_way"))
    if following and (following.word in cues("ways") or following.kind is Kind.ADDRESS):
        return [token]
    topics = sentence.passage.topics
    if FLOATING not in topics or not topics.isdisjoint({"fhrp", "stp"}):
        return []
    if following and following.word == "to" and sentence.word_after(token) == "to":
        return [token]
    verb = sentence.next_past(token, ("the", "a", "its", "our"), -1)
    if not verb or verb.word not in ("is", "as", "("):
        return []
    first = sentence.next_past(verb, (")", "link"), -1)
    if first and first.kind is Kind.ADDRESS and sentence.word_before(first) in ("(", "at"):
        first = sentence.before(first, 2)
    if not first or first.kind not in (Kind.DEVICE, Kind.PORT):
        return []
    is_a_way = sentence.word_before(first) in ("to", "at", *cues("ways"))
    if is_a_way and any(noun.tokens[-1] in sentence.clause_of(first) for noun in nouns):
        return []
    return sentence.between(first, token).tokens
