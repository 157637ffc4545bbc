"""Reads a request's traffic policy. What is not wholly understood is left unread."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import state
from vector_app.network.ios.acl_text import parse_entry
from vector_app.network.topics.policy.kinds import TOPIC_OF
from vector_app.network.topics.policy.sentences.cutting import find_demands
from vector_app.network.topics.policy.sentences.demands import SOURCE, TARGET, Demand
from vector_app.network.topics.policy.sentences.ios_lines import read_ios_lines
from vector_app.network.topics.policy.sentences.items import itemise
from vector_app.network.topics.policy.sentences.lans import state_lans_described
from vector_app.network.topics.policy.sentences.lexicon import words
from vector_app.network.topics.policy.sentences.lists import Lists
from vector_app.network.topics.policy.sentences.mentions import Mention, find_mentions
from vector_app.network.topics.policy.sentences.places import Place, find_places
from vector_app.network.topics.policy.sentences.rules import complete, is_login, is_whole, rules_of
from vector_app.network.topics.policy.settings import ANY, INTERNET, ListKind, kind_of_number

UNROUTED_TOPICS = {"vlan", "trunk", "stp", "etherchannel", "port-security"}
MOST_REMEMBERED = 8


@dataclass
class Said:
    """What one sentence says of a policy."""

    sentence: Sentence
    mentions: list[Mention]
    places: list[Place]
    demands: list[Demand] = field(default_factory=list)


@reads()
def policy(sentence: Sentence) -> None:
    """Sentences lean on each other, so the first one reads them all."""
    if sentence.previous is not None:
        return
    passage = sentence.passage
    names = [
        each.name for one in passage.sentences for each in find_mentions(one) if each.name and not each.tokens[-1].used
    ]
    read_ios_lines(passage, names[0] if len(set(names)) == 1 else None)
    saids = _parse(passage)
    has_lists = _has_lists(passage, saids)
    demands = [demand for said in saids for demand in said.demands]
    if not (has_lists or any(_is_plainly_policy(passage, demand) for demand in demands)):
        return
    _drop_mere_expectations(passage, saids)
    _widen_for_standard_lists(saids)
    lists = Lists(passage)
    for said in saids:
        lists.state_names(said.sentence, said.mentions)
        for demand in said.demands:
            _state(said, demand, lists.name_for_rule(said.sentence, said.mentions, demand, said.demands[0]))
        for place in said.places:
            lists.state_place(said.sentence, said.mentions, place, has_rules=bool(said.demands))
        lists.finish_sentence(said.mentions, has_rules=bool(said.demands))
    state_lans_described(passage, demands)
    _state_topics(passage, saids)


def _has_lists(passage: Passage, saids: list[Said]) -> bool:
    is_mentioned = any(not said.sentence.is_negated(each.tokens) for said in saids for each in said.mentions)
    has_topic = not passage.topics.isdisjoint(TOPIC_OF.values())
    return has_topic or is_mentioned or any(each.key.startswith("acl.") for each in passage.statements)


def _parse(passage: Passage) -> list[Said]:
    saids: list[Said] = []
    known: set[str] = {each.typed for each in passage.stated("acl.name")}
    known.update(each.scope.item for each in passage.stated("acl.entry") if each.scope.item)
    earlier: list[Demand] = []
    for sentence in passage.sentences:
        is_about_lists = any(said.mentions or said.demands for said in saids[-2:])
        mentions = find_mentions(sentence, known, is_about_lists=is_about_lists)
        mentions = [each for each in mentions if not (each.tokens[-1].used and each.tokens[0].used)]
        known.update(each.name for each in mentions if each.name)
        has_verb = sentence.has("permit", "allow", "deny", "block", "stop", "prevent", "may", "only", "restrict")
        has_verb = has_verb or (is_about_lists and sentence.words[0] == "it")
        said = Said(sentence, mentions, find_places(sentence, mentions, has_rule=has_verb))
        said.places = [place for place in said.places if not all(token.used for token in place.tokens)]
        if not sentence.has(*words("other_subjects")) or mentions:
            said.demands = _demands(said, earlier)
        if not (said.demands or mentions or is_about_lists or known):
            said.places = [place for place in said.places if place.parts.keys() & {"vty", "direction"}]
        earlier = [*earlier, *said.demands][-MOST_REMEMBERED:]
        saids.append(said)
    return saids


def _demands(said: Said, earlier: list[Demand]) -> list[Demand]:
    sentence = said.sentence
    aside = {token for mention in said.mentions for token in (*mention.tokens, *mention.later)}
    aside.update(token for place in said.places for token in place.tokens)
    aside.update(
        token for token in sentence.of(Kind.WORD, used=True) if token.used and token.word in ("permit", "deny")
    )
    demands = find_demands(itemise(sentence, aside), earlier)
    complete(demands, earlier)
    for demand in demands:
        is_on_lines = any("vty" in place.parts for place in said.places) and len(said.places) == 1
        if (
            is_on_lines
            and all(not noun.count for noun in demand.ends[TARGET])
            and demand.rest != "rest"
            and demand.ends[SOURCE]
        ):
            demand.ends[TARGET] = []
            demand.services = demand.services if len(demand.services) > 1 else ["vty"]
    return [demand for demand in demands if is_whole(demand) and _is_meant(said, demand)]


def _is_in_a_notice(said: Said, demand: Demand) -> bool:
    """A list that is named after the banner takes the sentence back: "a banner, and an ACL so that only..."."""
    starts = [each.tokens[0].index for each in said.mentions if each.tokens[0].index < demand.tokens[0].index]
    return said.sentence.part(max(starts, default=0)).has(*words("notices"))


def _is_meant(said: Said, demand: Demand) -> bool:
    """Not a symptom, nor what is so before the policy, nor a line's own transport."""
    sentence, passage = said.sentence, said.sentence.passage
    if demand.verb == "can" and (sentence.has(*words("beforehand")) or "initially" in sentence.words):
        return False
    if all(token.used for token in demand.tokens) or _is_in_a_notice(said, demand):
        return False
    before = sentence.part(0, demand.tokens[0].index)
    if passage.is_troubleshooting and demand.is_plain_fact and not (demand.only or before.has(*words("aims"))):
        return False
    ends = [noun for nouns in demand.ends.values() for noun in nouns]
    is_near_list = bool(said.mentions) or (sentence.heading is not None and sentence.heading.has(*words("lists")))
    is_transport = set(demand.services) <= {"tcp/22", "tcp/23", "vty"} and all(noun.is_device for noun in ends)
    if demand.services and is_transport and not demand.rest:
        return is_near_list and not (ends or (said.places and "vty" in said.places[0].parts))
    is_vlans_only = (
        not demand.services and not demand.ends[TARGET] and all(noun.end.startswith("VLAN ") for noun in ends)
    )
    if ends and is_vlans_only and not demand.is_mutual and demand.permits:
        return is_near_list and not sentence.has("trunk")
    return not any(noun.is_device for noun in demand.ends[SOURCE]) or is_near_list


def _is_plainly_policy(passage: Passage, demand: Demand) -> bool:
    """In a request that never says "access list"."""
    if (demand.permits and not (demand.only or demand.exceptions)) or passage.is_troubleshooting:
        return False
    sources, targets = demand.ends[SOURCE], demand.ends[TARGET]
    if demand.verb == "can" and not demand.only:
        sentence = next(each for each in passage.sentences if demand.tokens[0] in each)
        is_from_outside = "nat" in passage.topics and any(noun.end == INTERNET for noun in sources)
        if sentence.has(*words("checking")) or is_from_outside:
            return False
    if passage.topics and passage.topics <= UNROUTED_TOPICS and not passage.so_far.stated:
        return bool(demand.services) and demand.services != ["ping"] and bool(sources and targets)
    if (
        any("bgp" in topic for topic in passage.topics)
        and not demand.services
        and any("/" in noun.end for noun in sources)
    ):
        return False
    if "nat" in passage.topics and demand.only and any(noun.end == INTERNET for noun in targets):
        return False
    return bool(sources) and bool(targets or demand.services or demand.is_mutual)


def _drop_mere_expectations(passage: Passage, saids: list[Said]) -> None:
    """ "PC1 can ping PC2" is a rule only beside one that stops traffic. Otherwise it is something to check."""
    firm = [demand for said in saids for demand in said.demands if not demand.is_expectation]
    stops = any(not is_login(each) and (each.only or not each.permits) for each in firm)
    stops = stops or any(demand.exceptions for said in saids for demand in said.demands)
    stops = stops or any(
        each.typed.action == "deny" and each.typed.service != "vty" for each in passage.so_far.all("acl.rule")
    )
    named = {noun.end for demand in firm for nouns in demand.ends.values() for noun in nouns}
    for said in saids:
        for demand in [each for each in said.demands if each.is_expectation]:
            nouns = [noun for listed in demand.ends.values() for noun in listed]
            is_vague = all(noun.end in ("pcs", "hosts", "lans", "devices", "routers") for noun in nouns)
            is_learners = any(
                noun.is_guess and noun.end.startswith("Student") and noun.end not in named for noun in nouns
            )
            has_exception = bool(demand.exceptions) or (is_login(demand) and any(map(is_login, firm)))
            is_service = set(demand.services) - {"ping", "icmp"} and not is_login(demand) and said.mentions
            is_test = demand.services == ["ping"] and said.sentence.has(*words("checking")) and not demand.exceptions
            is_test = is_test and all(each.is_expectation for each in said.demands)
            if is_vague or is_learners or is_test or not (stops or has_exception or is_service):
                said.demands.remove(demand)


def _widen_for_standard_lists(saids: list[Said]) -> None:
    """Beside a standard list, "can still ping" only says that the two are not kept apart."""
    kinds = {each.kind or kind_of_number(each.name or "") for said in saids for each in said.mentions}
    demands = [demand for said in saids for demand in said.demands if not is_login(demand)]
    is_by_address = not any(each.services or each.exceptions for each in demands if not each.is_expectation)
    if kinds - {None} == {ListKind.STANDARD} and is_by_address:
        denied = [(each.ends[SOURCE], each.ends[TARGET]) for each in demands if not each.permits]
        for demand in demands:
            if (demand.ends[SOURCE], demand.ends[TARGET]) not in denied:
                demand.services = []


def _state(said: Said, demand: Demand, name: str | None) -> None:
    sentence, tokens = said.sentence, _trimmed(demand.tokens)
    given = [each for each in sentence.passage.stated_here("acl.entry") if name in (None, each.scope.item)]
    for item in demand.items:
        if item.noun:
            item.noun.state_facts(sentence, item.tokens)
    for logging in Stretch(sentence.passage, tokens).find_all("deny and log", "denied and logged", "drop and log"):
        sentence.state("acl.log", True, logging)
    for rule in rules_of(demand):
        is_the_rest = rule["otherwise"] and rule["service"] == "ip" and {rule["source"], rule["target"]} <= {None, ANY}
        if given and is_the_rest and (entry := parse_entry(given[-1].typed)):
            text = f"{rule['action']} {'ip any any' if entry.protocol else 'any'}"
            sentence.state("acl.entry", text, tokens, item=given[-1].scope.item)
        else:
            sentence.state("acl.rule", rule, tokens, item=name)


def _trimmed(tokens: list[Token]) -> list[Token]:
    while len(tokens) > 1 and tokens[-1].word in ("the", "a", "an", "(", "of", "all"):
        tokens = tokens[:-1]
    return tokens


def _state_topics(passage: Passage, saids: list[Said]) -> None:
    """Where the request does not say which kind of list, its policy does."""
    stated = [each for each in passage.statements if each.key.startswith("acl.")]
    mentions = [(said.sentence, mention) for said in saids for mention in said.mentions]
    kinds = {kind_of_number(each.scope.item or str(each.value)) for each in stated}
    kinds.update(each.typed for each in passage.stated_here("acl.kind"))
    for entry in filter(None, (parse_entry(each.typed) for each in passage.stated_here("acl.entry"))):
        kinds.add(ListKind.EXTENDED if entry.protocol else ListKind.STANDARD)
    demands = [demand for said in saids for demand in said.demands]
    is_kind_said = any(mention.kind for _, mention in mentions) or (
        passage.so_far.topics(Use.TAUGHT, Use.GIVEN)
        and any(topic in TOPIC_OF.values() for topic in passage.so_far.topics(Use.TAUGHT, Use.GIVEN))
    )
    if demands and kinds <= {None} and not is_kind_said:
        kinds.add(ListKind.STANDARD if all(map(_suits_standard, demands)) else ListKind.EXTENDED)
    quoted = next((finding for finding in passage.findings if finding.record in stated), None)
    for kind in ListKind:
        is_named = any(mention.kind is kind and not mention.name for _, mention in mentions)
        if kind in kinds and quoted and not is_named:
            passage.add(
                state("lab.topic", Use.TAUGHT, quoted.record.quote, item=TOPIC_OF[kind]), quoted.start, quoted.end
            )
            passage.topics.add(TOPIC_OF[kind])
    for said in saids if demands else ():
        for word in said.sentence.find_all(
            "policy", "security policy", "rules", "list", "filter traffic", "enforce", "still"
        ):
            said.sentence.use(word)
    for sentence, mention in mentions:
        if kinds - {None} and not (mention.kind or sentence.is_negated(mention.tokens)):
            sentence.use(mention.tokens)


def _suits_standard(demand: Demand) -> bool:
    targets = [noun.end for noun in demand.ends[TARGET]]
    is_to_lans = all(end.endswith(" LAN") or end.startswith("VLAN ") or "/" in end for end in targets)
    is_plain = not (demand.services or (demand.exceptions and any(item.services for _, item in demand.exceptions)))
    return is_login(demand) or (is_plain and is_to_lans and not demand.is_expectation and not demand.is_mutual)
