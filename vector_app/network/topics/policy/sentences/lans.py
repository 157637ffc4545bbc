"""Reads what sentences with no rule say of a policy's LANs."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.policy.parties import is_same_name
from vector_app.network.topics.policy.sentences.demands import Demand
from vector_app.network.topics.policy.sentences.lexicon import words
from vector_app.network.topics.policy.sentences.nouns import read_end


def state_lans_described(passage: Passage, demands: list[Demand]) -> None:
    """A LAN of the policy may be given its prefix in a sentence that has no rule."""
    ends = {noun.end.removesuffix(" LAN") for demand in demands for nouns in demand.ends.values() for noun in nouns}
    for sentence in passage.sentences:
        for noun_of_servers in sentence.find_all("servers") if ends & {"servers", "Server"} else ():
            _state_server_lan(sentence, noun_of_servers[0])
        for token in sentence.of(Kind.WORD):
            is_an_end = any(is_same_name(token.word, end) for end in ends)
            noun = read_end(passage, sentence.tokens, token.index) if is_an_end else None
            tokens = sentence.part(token.index, token.index + noun.count).tokens if noun else []
            if noun and noun.end.endswith(" LAN") and not any(each.used for each in tokens):
                noun.state_facts(sentence, tokens)
        for token in sentence.of(Kind.WORD, Kind.LAN, used=True):
            if names := [end for end in sorted(ends) if is_same_name(token.word, end) and end not in passage.devices]:
                _state_members(sentence, token, _name(passage, token, names[0]))


def _state_members(sentence: Sentence, lan: Token, name: str) -> None:
    """As in "PC1 is in Sales" and "the guest LAN, where PC2 sits"."""
    passage = sentence.passage
    before = sentence.next_past(lan, ("is", "are", "sits", "lives", "in", "on", "the"), -1)
    leading = (*words("lan_nouns"), ",", "(", "where", "with", "host")
    after = sentence.next_past(lan, leading)
    after = sentence.next_past(after, leading) if after and after.kind is Kind.PREFIX else after
    for host, joints in ((before, ("is", "sits", "lives")), (after, ("where", "with", "host", "("))):
        if not host or passage.devices.get(host.value) is not DeviceKind.HOST or host.kind is not Kind.DEVICE:
            continue
        said = sentence.between(host, lan)
        is_named = any(each.value == name for each in passage.stated_here("subnet.name"))
        if said.has(*joints) and not (is_named or passage.vlans):
            sentence.state("subnet.name", name, said.tokens, lan=host.value)


def _state_server_lan(sentence: Sentence, noun: Token) -> None:
    prefix = sentence.next_past(noun, ("lan", "network", "subnet", "is", "are", "on", "in", "(", ":", "="))
    if prefix and prefix.kind is Kind.PREFIX and not (prefix.used or noun.used):
        sentence.state("subnet.prefix", prefix.value, sentence.between(noun, prefix).tokens, lan="Servers")


def _name(passage: Passage, lan: Token, usual: str) -> str:
    """As its prefix was stated, since the policy may have it in the plural."""
    stated = [
        each.scope.lan for each in passage.stated_here("subnet.prefix") if is_same_name(each.scope.lan or "", usual)
    ]
    return next(filter(None, stated), lan.value if lan.kind is Kind.LAN else usual)
