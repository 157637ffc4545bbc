"""States the topics that a message names, and owns up to the subjects that no topic covers."""

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.sections import Use
from vector_app.planning.rules.mentions import Mention, Role
from vector_app.planning.rules.prose import Prose
from vector_app.planning.rules.subjects import Subjects, absorbed_by
from vector_app.planning.rules.vocabulary import phrases, remark, vocabulary, words
from vector_app.planning.understanding import Unsupported


def topics_meant(subject: str) -> list[str]:
    """The topics that a topic's or a family's name may stand for."""
    if family := vocabulary().families.get(subject):
        return [*family.members, *family.excludes, *(topic for meaning in family.means for topic in meaning.topics)]
    wider = [name for name, topic in vocabulary().topics.items() if subject in topic.absorbs]
    return [subject, *wider] if subject in vocabulary().topics else []


def state_topics(prose: Prose, found: Subjects, claimed: set[Token]) -> None:
    """A name whose tokens a topic's own reader has `claimed`, as a policy claims "SSH", asks for nothing."""
    passage = prose.passage
    uses = dict.fromkeys(found.excluded, Use.EXCLUDED) | dict.fromkeys(found.given, Use.GIVEN)
    uses |= {topic: Use.TAUGHT for topic in found.topics if topic not in absorbed_by(found.topics)}
    already = {str(each.scope.item): each.typed for each in passage.stated_here("lab.topic")}
    unclaimed = {
        topic
        for each in found.mentions
        if not claimed.issuperset(prose.tokens_of(each.span))
        for topic in topics_meant(each.subject)
    }
    settled = set(unclaimed)
    for statement in passage.statements:
        if unclaimed.isdisjoint(statement.setting.topics):
            settled.update(statement.setting.topics)
    stated, named = set(already), set()
    for mention in found.mentions:
        meant, tokens = topics_meant(mention.subject), prose.tokens_of(mention.span)
        named.update(meant)
        is_claimed = bool(tokens) and all(token in claimed for token in tokens)
        is_family = mention.subject in vocabulary().families
        subject = vocabulary().subjects[mention.subject]
        could_be_a_means = subject.service or subject.broad or "nat" in subject.serves
        if is_claimed and could_be_a_means and settled.isdisjoint(meant) and already.keys().isdisjoint(meant):
            continue
        own = [
            topic
            for topic in dict.fromkeys(meant)
            if topic in (already if is_family and already.keys() & meant else uses)
        ]
        for topic in own if is_family or len(own) < 2 else own[:1]:
            stated.add(topic)
            _state(prose, mention, topic, already.get(topic) or uses[topic])
        if not own and meant and mention.role is Role.KNOWN:
            span = prose.widened(mention.span, [phrases("known_before")], [phrases("known_after")])
            _set_aside(prose, prose.tokens_of(span))
        elif not own and meant and mention.role is Role.ASKED and not found.alternatives:
            _state_tool(prose, mention, meant[0])
    for topic, use in uses.items():
        if topic not in stated and topic not in named and not _is_replaced(topic, already):
            _state_described(prose, topic, use)


def _is_replaced(topic: str, already: dict[str, Use]) -> bool:
    """Whether a topic's own reader has chosen another of its family."""
    return any(topic in family.members and already.keys() & family.members for family in vocabulary().families.values())


def _state(prose: Prose, mention: Mention, topic: str, use: Use) -> None:
    span = mention.span
    if mention.role is Role.RULED_OUT:
        span = prose.widened(prose.with_negation(span), [], [phrases("for_now")])
    elif mention.role is Role.GIVEN:
        span = prose.widened(span, [phrases("given_before")], [phrases("given_after")])
    tokens = prose.tokens_of(span)
    if mention.role is Role.RULED_OUT and use is not Use.EXCLUDED:
        # A provider runs none of the lab's protocols anyway.
        start = tokens[0].start if tokens else 0
        if "ISP" in prose.passage.text[max(start - 30, 0) : start + 30]:
            prose.passage.sentences[0].use(tokens)
        return
    said = prose.text[slice(*mention.span)]
    is_detail = (
        use is Use.TAUGHT
        and vocabulary().topics[topic].details.found_in(said)
        and not any(token.used for token in tokens)
    )
    prose.state_tokens("lab.topic", use, tokens, uses=not is_detail, item=topic)


def _state_tool(prose: Prose, mention: Mention, topic: str) -> None:
    """A part of another subject, as the trunks of "router on a stick over two trunks" are, is quoted with it."""
    subject = vocabulary().subjects[mention.subject]
    if not subject.details.found_in(prose.text[slice(*mention.span)]):
        prose.passage.sentences[0].use(prose.tokens_of(mention.span))


def _state_described(prose: Prose, topic: str, use: Use) -> None:
    """For a topic that was described and not named."""
    subjects = [subject for name, subject in vocabulary().subjects.items() if topic in topics_meant(name)]
    spans = []
    for subject in subjects:
        for clue in (*subject.goals.lines, *subject.hints.lines):
            matches = [next(part.matches(prose.text), None) for part in clue]
            spans += [match.span() for match in matches if match] if all(matches) else []
    for span in spans or [(0, len(prose.text))]:
        tokens = prose.tokens_of(span)
        prose.state_tokens("lab.topic", use, tokens, uses=False, item=topic)
        for token in tokens if spans else ():
            token.used |= token.kind in (Kind.WORD, Kind.GROUP)


def _set_aside(prose: Prose, tokens: list[Token]) -> None:
    """What the class has already learned is no part of the lab, and the lab is no worse for lacking it."""
    if tokens:
        prose.passage.sentences[0].use(tokens)


def refuse_unsupported(prose: Prose, found: Subjects) -> list[Unsupported]:
    """The words after a subject go with it, so that the domain of "VTP domain CCNA" is not taken for another."""
    subjects, passage = vocabulary().unsupported, prose.passage
    wanted = {each.name: each for each in found.unsupported}
    quotes: dict[str, str] = {}
    for mention in found.mentions:
        subject = subjects.get(mention.subject)
        tokens = prose.tokens_of(
            mention.span if mention.role is not Role.RULED_OUT else prose.with_negation(mention.span)
        )
        if subject is None or not tokens:
            continue
        sentence = next(each for each in passage.sentences if tokens[-1] in each)
        if subject.title not in wanted:
            if mention.role is not Role.ASKED:
                sentence.use(tokens)
            continue
        for token in sentence.clause_of(tokens[-1]).part(tokens[-1].index + 1).tokens:
            if (
                token.used
                or token.word in words("filler")
                or token.kind in (Kind.DEVICE, Kind.GROUP, Kind.DURATION)
                or token.word in words("topic_words")
            ):
                break
            tokens.append(token)
        sentence.refuse(tokens, _reason(wanted[subject.title]))
        quotes.setdefault(subject.title, sentence.quote(tokens))
    for name, hinted in wanted.items():
        if name not in quotes:
            passage.remark(State.NOT_KEPT, 0, min(len(passage.text), 200), _reason(hinted))
    return [each.model_copy(update={"quote": quotes.get(name, passage.text[:200])}) for name, each in wanted.items()]


def _reason(subject: Unsupported) -> str:
    if not subject.nearest:
        return remark("unsupported", name=subject.name)
    return remark("unsupported_nearest", name=subject.name, nearest=vocabulary().topics[subject.nearest[0]].title)


def refuse_unhonoured(prose: Prose) -> None:
    topics = prose.passage.topics
    for entry in vocabulary().unhonoured:
        if (entry.only_with and topics.isdisjoint(entry.only_with)) or not topics.isdisjoint(entry.except_with):
            continue
        for match in entry.says.matches(prose.text):
            tokens = prose.tokens_of(match.span())
            if (
                tokens
                and not any(token.used for token in tokens)
                and not phrases("negation").come_before(prose.text, match.start())
            ):
                prose.passage.sentences[0].refuse(tokens, entry.note)
