"""States the lists that a request names, and works out which one a rule or a place is about."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.topics.policy.sentences.demands import Demand
from vector_app.network.topics.policy.sentences.mentions import Mention
from vector_app.network.topics.policy.sentences.nouns import Noun, read_end
from vector_app.network.topics.policy.sentences.places import Place
from vector_app.network.topics.policy.sentences.rules import is_login
from vector_app.network.topics.policy.settings import kind_of_number
from vector_app.network.topics.policy.wording import say

ORDINALS = ("first", "second", "third", "fourth")


class Lists:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.current: str | None = None
        """The list that the sentences before were about."""
        self.is_open = False
        """Whether it was named ahead of its rules, so that those that follow are its own."""
        self.has_unnamed = False
        """Whether rules have been given no list, so that a name that comes later is theirs."""
        self.logins: dict[str, bool] = {}
        self.described: set[str | None] = set()

    def state_names(self, sentence: Sentence, mentions: list[Mention]) -> None:
        ordinals = {id(mention): self._ordinal(sentence, mention) for mention in mentions}
        for mention in sorted(mentions, key=lambda each: ordinals[id(each)][0]):
            for token in mention.styles:
                sentence.state(
                    f"acl.{token.word}", not sentence.is_negated([token]), [token, *sentence.negation([token])]
                )
            if mention.name:
                self._state_name(sentence, mention, ordinals[id(mention)][1])

    def _state_name(self, sentence: Sentence, mention: Mention, ordinal: list[Token]) -> None:
        name, tokens = str(mention.name), [*mention.tokens, *mention.later, *ordinal]
        if mention.kind and kind_of_number(name) not in (None, mention.kind):
            sentence.refuse(mention.tokens[-1:], say("standard_number", name=name, kind=mention.kind))
            mention.name = None
            return
        if any(each.value == name for each in self.passage.stated_here("acl.name")):
            sentence.use(tokens)
        elif not sentence.state("acl.name", name, tokens):
            mention.name = None
            return
        if mention.kind:
            sentence.state("acl.kind", mention.kind, tokens, item=name)
        start = sentence.next_past(mention.tokens[-1], ("for", "the", "is"))
        owner = self._owner(sentence, mention)
        if ordinal:
            self.described.add(name)
        elif owner:
            sentence.state(
                "acl.subject",
                owner.end,
                sentence.part(tokens[0].index - owner.count, tokens[0].index + 1).tokens,
                item=name,
            )
            self.described.add(name)
        elif start and "for" in sentence.between(mention.tokens[-1], start).words:
            if noun := read_end(self.passage, sentence.tokens, start.index):
                about = sentence.part(mention.tokens[-1].index + 1, start.index + noun.count).tokens
                noun.state_facts(sentence, about)
                sentence.state("acl.subject", noun.end, [*tokens, *about], item=name)
                self.described.add(name)
            elif lines := sentence.part(start.index, start.index + 3).find("vty lines", "vty"):
                sentence.state(
                    "acl.place", {"vty": True}, [*tokens, *sentence.between(tokens[-1], lines[-1]).tokens], item=name
                )
                self.described.add(name)

    def _owner(self, sentence: Sentence, mention: Mention) -> Noun | None:
        """As in "the Sales list is 110"."""
        first = mention.tokens[0]
        if first.word not in ("list", "acl") or sentence.word_after(first) != "is" or not first.index:
            return None
        noun = read_end(self.passage, sentence.tokens, first.index - 1)
        return noun if noun and noun.count == 1 and not noun.is_device else None

    def _ordinal(self, sentence: Sentence, mention: Mention) -> tuple[int, list[Token]]:
        """As in "ACL 100 for the first"."""
        last = mention.tokens[-1]
        word = sentence.next_past(last, ("for", "the"))
        if not word or word.word not in ORDINALS:
            return len(ORDINALS), []
        has_noun = sentence.word_after(word) in ("1", "lan", "rule", "policy", "requirement")
        return ORDINALS.index(word.word), sentence.part(last.index + 1, word.index + 1 + has_noun).tokens

    def _nearest(self, mentions: list[Mention], token: Token, *, names_lead: bool) -> str | None:
        named = [each for each in mentions if each.name]
        before = [each for each in mentions if each.tokens[0].index <= token.index]
        after = [each for each in named if each.tokens[0].index > token.index]
        if len(named) == 1 and (
            len(mentions) == 1
            or (mentions[-1] is named[0] and not named[0].tokens[0].word.startswith(("a", "ext", "sta")))
        ):
            return named[0].name
        if names_lead and before:
            return before[-1].name
        return after[0].name if after else before[-1].name if before else None

    def name_for_rule(self, sentence: Sentence, mentions: list[Mention], demand: Demand, first: Demand) -> str | None:
        is_remainder = bool(demand.rest) or (demand.permits and not demand.only)
        if any(each.name for each in mentions):
            names_lead = mentions[0].tokens[0].index < first.tokens[0].index
            name = self._nearest(mentions, demand.tokens[0], names_lead=names_lead)
            is_listed = not names_lead and sum(bool(each.name) for each in mentions) > 1
            is_listed = (
                is_listed
                and not any(token.index > mentions[0].tokens[0].index for token in demand.tokens)
                and name in self.described
            )
            name = None if is_listed or (name in self.described and not names_lead) else name
        else:
            is_new = any(sentence.word_before(each.tokens[0]) in ("a", "an", "another", "second") for each in mentions)
            is_described = any(each.scope.item == self.current for each in self.passage.stated_here("acl.rule"))
            name = self.current if (self.is_open or (is_remainder and is_described)) and not is_new else None
        if name and not demand.rest and self.logins.setdefault(name, is_login(demand)) != is_login(demand):
            return None
        return name

    def state_place(self, sentence: Sentence, mentions: list[Mention], place: Place, *, has_rules: bool) -> None:
        if any(each.name for each in mentions):
            names_lead = sentence.word_before(mentions[0].tokens[0]) != "," and len(mentions) > 1
            name = self._nearest(mentions, place.tokens[-1], names_lead=names_lead or len(mentions) == 1)
        else:
            is_new = any(sentence.word_before(each.tokens[0]) in ("a", "an", "another", "second") for each in mentions)
            name = None if is_new or (has_rules and not self.is_open) else self.current
        if place.parts.keys() == {"direction"} and sentence.word_before(place.tokens[0]) in ("each", "both"):
            for each in mentions:
                sentence.state("acl.place", place.values[0], place.tokens, item=each.name)
            return
        if place.parts.keys() == {"vty"} and name is None:
            negation = sentence.negation(
                min(place.tokens, *(each.tokens for each in mentions), key=lambda each: each[0].index)
                if mentions
                else place.tokens
            )
            sentence.state("acl.vty", not negation, [*place.tokens, *negation])
            return
        for value in place.values:
            sentence.state("acl.place", value, place.tokens, item=name)
        if len(place.values) == 1 and not has_rules:
            self._state_lan_beyond(sentence, place)

    def _state_lan_beyond(self, sentence: Sentence, place: Place) -> None:
        """As in "on R1 G0/2, towards the server LAN 10.1.9.0/24"."""
        device, port, last = place.values[0]["device"], place.values[0]["port"], place.tokens[-1]
        start = sentence.next_past(last, (",", "(", "to", "toward", "towards", "facing", "which", "is", "the"))
        noun = read_end(self.passage, sentence.tokens, start.index) if start and device and port else None
        about = sentence.part(last.index + 1, start.index + noun.count) if start and noun else None
        if noun and about and (prefixes := about.of(Kind.PREFIX)):
            noun.state_facts(sentence, about.tokens)
            sentence.state("subnet.prefix", prefixes[0].value, about.tokens, device=device, port=port)

    def finish_sentence(self, mentions: list[Mention], *, has_rules: bool) -> None:
        names = list(dict.fromkeys(each.name for each in mentions if each.name))
        if names:
            self.current = names[0] if len(names) == 1 else None
            is_theirs = self.has_unnamed and mentions[0].tokens[0].word in ("call", "name", "number", "use")
            self.is_open = not (has_rules or is_theirs) and self.current not in self.described
        elif has_rules and not self.is_open and mentions:
            self.current = None
        self.has_unnamed = not names and (self.has_unnamed or (has_rules and not self.is_open))
