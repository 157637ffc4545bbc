"""Finds the pools that a request names, and the LAN of each."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Network
from pathlib import Path

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.policy.premises import PRIVATE

NAME = re.compile(r"[A-Za-z][\w.-]*")
NAME_KINDS = (Kind.WORD, Kind.QUOTED, Kind.LAN, Kind.VLAN, Kind.GROUP, Kind.DEVICE)


def words(name: str) -> list[str]:
    listed: list[str] = read_yaml(Path(__file__).with_name("reading.yaml"))[name]
    return listed


@dataclass
class NamedPool:
    sentence: Sentence
    cue: Token
    tokens: list[Token]
    scope: Scope

    @property
    def name(self) -> str:
        return self.tokens[0].literal


def read_pools(passage: Passage) -> list[NamedPool]:
    """`pool STAFF for 10.1.1.0/24`, `VLAN 10 uses the STAFF pool`, `two pools, RED (10.1.1.0/24) and BLUE (...)`."""
    pools: list[NamedPool] = []
    for sentence in passage.sentences:
        pools += _named_in(sentence)
    for place, pool in enumerate(pools):
        earlier = [each for each in pools[:place] if each.name == pool.name]
        if earlier:
            pool.scope = earlier[0].scope
            pool.sentence.use([pool.cue, *pool.tokens])
        else:
            _place(pool, pools)
    return pools


def is_of_nat(sentence: Sentence, token: Token) -> bool:
    clause = sentence.clause_of(token)
    if clause.has("dhcp", "lease", "hand out") or "nat" not in sentence.passage.topics:
        return False
    addresses = [each.ip for each in clause.of(Kind.ADDRESS, used=True)]
    is_public = any(all(address not in block for block in PRIVATE) for address in addresses)
    before = sentence.part(0, clause.tokens[-1].index + 1)
    cues = before.find_all("dhcp", *words("translating")) or sentence.find_all("dhcp", *words("translating"))[:1]
    return is_public or (bool(cues) and cues[-1][0].word != "dhcp")


def _named_in(sentence: Sentence) -> list[NamedPool]:
    pools: list[NamedPool] = []
    heading = sentence.heading
    if heading and heading.words[-2:] == ["pools", ":"] and not sentence.has("pool") and sentence.of(Kind.PREFIX):
        name = _name_at(sentence, sentence.tokens[0])
        if name and not is_of_nat(heading, heading.tokens[-2]):
            heading.use(heading.tokens[-2:])
            return [NamedPool(sentence, name[0], name, Scope())]
    for [cue] in sentence.find_all("pool", "scope"):
        if cue.used or is_of_nat(sentence, cue) or any(cue in each.tokens for each in pools):
            continue
        if len(sentence.literal_of(cue)) > 1 and not cue.literal.islower():
            continue
        is_plural = cue.word.endswith("s")
        start = sentence.next_past(cue, [*words("before_name"), *([","] if is_plural else [])])
        if start and sentence.word_before(start) == "the" and sentence.word_before(start, 2) == cue.word:
            start = None
        is_introduced = start is not None and sentence.between(cue, start).has("named", "called")
        name = _name_at(sentence, start, is_introduced=is_introduced) or _name_before(sentence, cue)
        names = [name, *_more_names(sentence, (name or [cue])[-1], is_list=bool(name))] if is_plural else [name]
        pools += [NamedPool(sentence, cue, each, Scope()) for each in names if each]
    return pools


def _name_at(sentence: Sentence, token: Token | None, *, is_introduced: bool = False) -> list[Token]:
    if token is None or token.kind not in NAME_KINDS or not NAME.fullmatch(token.literal):
        return []
    literal = token.literal
    is_plain = literal.isalpha() and literal.islower() and token.kind is not Kind.QUOTED
    if literal.lower() in words("not_names") or (token.kind is Kind.DEVICE and not is_introduced):
        return []
    if is_plain and not is_introduced:
        return []
    return [token] if token.kind is Kind.QUOTED else sentence.literal_of(token)


def _name_before(sentence: Sentence, cue: Token) -> list[Token]:
    """As in `the STAFF pool`. Only capitals tell it from an adjective."""
    before = sentence.next_past(cue, ("dhcp", "address"), -1)
    name = _name_at(sentence, sentence.literal_of(before)[0]) if before else []
    is_name = bool(name) and name[0].literal.isupper() and name[0].literal not in ("A", "LAN")
    return name if is_name and not sentence.text.isupper() else []


def _more_names(sentence: Sentence, last: Token, *, is_list: bool) -> list[list[Token]]:
    """The rest of a list, or names in brackets: `one for the office (DESKS, 10.1.1.0/24) and one for ...`."""
    names = []
    for joint in sentence.part(last.index + 1).tokens:
        is_joint = joint.word in ((",", "and", ";") if is_list else ("(", "named", "called"))
        name = _name_at(sentence, sentence.after(joint)) if is_joint else []
        if name and sentence.word_after(name[-1]) in ("", ",", ")", "and", "for", "(", "on", "with", "is", "serves"):
            names.append(name)
    return names


def _place(pool: NamedPool, pools: list[NamedPool]) -> None:
    """A prefix is left to be read as a subnet, unless a VLAN or the name may mislead."""
    sentence, first = pool.sentence, pool.tokens[0]
    prefix, owner = _beside(pool, pools)
    if owner:
        pool.scope = Scope(vlan=owner.value) if owner.kind is Kind.VLAN else Scope(lan=owner.value)
    elif first.kind is Kind.LAN and (prefix or first.literal.isalpha()):
        pool.scope = Scope(lan=first.value)
    elif first.kind is Kind.VLAN:
        pool.scope = Scope(vlan=first.value)
    elif prefix:
        pool.scope = Scope(lan=str(prefix.value))
    count = [each for each in sentence.part(pool.cue.index - 2, pool.cue.index).of(Kind.NUMBER) if each.value < 10]
    said = [pool.cue, *pool.tokens, *(count if pool.cue.word.endswith("s") else [])]
    sentence.state("dhcp.pool", pool.name, [*said, *([owner] if owner and owner.kind is Kind.LAN else [])], pool.scope)
    if prefix and not prefix.used and (owner or first.kind is Kind.LAN):
        sentence.state("subnet.prefix", prefix.value, [prefix], pool.scope)
    elif prefix and not prefix.used and not _is_of_a_device(sentence, prefix):
        nouns = sentence.part(prefix.index - 2, prefix.index + 2).find("network", "subnet", "lan")
        sentence.state("network.subnets", prefix.value, [prefix, *nouns])


def _is_of_a_device(sentence: Sentence, prefix: Token) -> bool:
    return bool(sentence.part(prefix.index - 2, prefix.index + 4).of(Kind.DEVICE, Kind.PORT, used=True))


def _beside(pool: NamedPool, pools: list[NamedPool]) -> tuple[Token | None, Token | None]:
    """The prefix, and the VLAN or LAN. In a sentence, these all follow their pools or all precede them."""
    sentence = pool.sentence
    own = [each for each in pools if each.sentence is sentence]
    names = [each.tokens[0] for each in own]
    prefixes = [each for each in sentence.of(Kind.PREFIX, used=True) if isinstance(each.value, IPv4Network)]
    owners = [each for each in sentence.of(Kind.VLAN, Kind.LAN, used=True) if each not in names]
    found: list[Token | None] = []
    place = own.index(pool)
    for tokens in (prefixes, owners):
        if len(tokens) == len(own):
            found.append(tokens[place])
            continue
        end = names[place + 1].index if place + 1 < len(own) else None
        following = [each for each in tokens if each in sentence.part(names[place].index, end)]
        is_listed = bool(following) and len(sentence.list_from(following[0])) > 1
        found.append(following[0] if following and not is_listed else None)
    if found[0] and found[1] and found[1].kind is Kind.LAN and len(owners) != len(own):
        found[1] = None
    if not any(found) and len(pools) > 1 and len(own) == 1:
        found[0] = _prefix_below(pool, pools)
    return found[0], found[1]


def _prefix_below(pool: NamedPool, pools: list[NamedPool]) -> Token | None:
    """As in a list under `Pool STAFF:`."""
    sentences = pool.sentence.passage.sentences
    below: Stretch
    for below in sentences[sentences.index(pool.sentence) + 1 :][:2]:
        if any(each.sentence is below for each in pools):
            break
        if (prefixes := below.of(Kind.PREFIX)) and below.has("network", "subnet"):
            return prefixes[0]
    return None


def pool_scopes(sentence: Sentence, token: Token, key: str, pools: list[NamedPool], *, is_alone: bool) -> list[Scope]:
    """For something said of pools. If it is said once and apart from any one pool, it is for them all."""
    clause = sentence.clause_of(token)
    by_name = {each.name: each.scope for each in pools}
    if len(by_name) > 1 and (named := [by_name[each.literal] for each in clause.tokens if each.literal in by_name]):
        return list(dict.fromkeys(named))
    own = clause.scopes(key)
    if clause.of(Kind.VLAN, Kind.LAN, used=True) and len(by_name) != 1:
        return own
    if clause.has("each", "every", "all", "both") or len(by_name) == 1:
        return [Scope()]
    earlier = [each for each in pools if each.tokens[0].start < token.start]
    is_its_sentence = [each.sentence for each in pools].count(sentence) == 1 and earlier[-1:] != []
    is_its_sentence = is_its_sentence and earlier[-1].sentence is sentence
    is_before_next = bool(earlier) and earlier[-1].name != pools[-1].name
    if earlier and (is_its_sentence or is_before_next or not is_alone):
        return [earlier[-1].scope]
    if own == [Scope()] and not is_alone:
        prefixes = sentence.part(0, token.index).of(Kind.PREFIX, used=True)
        return [Scope(lan=str(each.value)) for each in prefixes[-1:]] or own
    return [Scope()] if by_name else own
