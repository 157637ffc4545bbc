"""Reads a request that has several groups."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token, reads
from vector_app.network.blueprint.reading.passage import Part
from vector_app.network.topics.switching.reading import (
    is_mentioned,
    vlan_ids,
)
from vector_app.network.topics.switching.wording import say


def _group_numbers(passage: Passage) -> list[Token]:
    numbers = [each.after(cue[0]) for each in passage.sentences for cue in each.find_all("group")]
    return [number for number in numbers if number and number.kind is Kind.NUMBER]


@reads("fhrp")
def second_group_of_a_lan(sentence: Sentence) -> None:
    passage = sentence.passage
    if is_mentioned(passage, "vlan", "svi", "second lan", "2 lans", "each lan", "both lans", "2 subnets"):
        return
    groups = _group_numbers(passage)
    has_prefixes = sum(len(each.of(Kind.PREFIX, Kind.LAN, used=True)) for each in passage.sentences) > 2
    for number in [] if has_prefixes else groups:
        if number in sentence and number.value != groups[0].value and not number.used:
            later = [each.index - 1 for each in groups if each in sentence and each.index > number.index]
            sentence.refuse(sentence.part(number.index - 1, next(iter(later), None)).tokens, say("one_group"))


@reads("fhrp")
def groups_for_vlans(sentence: Sentence) -> None:
    """Where each VLAN has its group, "group 20: R2 active" is said of that group's VLAN."""
    passage = sentence.passage
    groups = _group_numbers(passage)
    if len({number.value for number in groups}) < 2 or not is_mentioned(passage, "vlan"):
        return
    known, vlan = vlan_ids(passage), None
    paired = {each.typed: each.scope.vlan for each in passage.stated("fhrp.group") if each.scope.vlan}
    for clause in [] if sentence.of(Kind.VLAN, used=True) else sentence.clauses:
        own = [number for number in groups if number in clause]
        if own and len(clause.list_from(own[0])) == 1:
            is_its_own = own[0].value in known or (not known and own[0].value > 1)
            vlan = paired.get(own[0].value) or (own[0].value if is_its_own else None)
        if vlan:
            meant = Part(vlan, Token(Kind.VLAN, vlan, "", -1, -1, ""))
            clause.places = [place | {"vlan": meant} for place in clause.places or [{}]]


@reads("fhrp")
def counted_groups(sentence: Sentence) -> None:
    """ "Two groups" is not group 2."""
    has_vlans = any(each.has("vlan", "vlans", "svi", "svis") for each in sentence.passage.sentences)
    for number in sentence.of(Kind.NUMBER):
        noun = sentence.next_past(number, ("hsrp", "vrrp", "standby"))
        if noun and noun.word == "groups" and has_vlans:
            sentence.state("fhrp.share_load", True, sentence.between(number, noun).tokens)
        elif noun and noun.word == "groups":
            sentence.refuse(sentence.between(number, noun).tokens, say("one_group"))
