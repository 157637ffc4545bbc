"""What one message does to a dialogue: it skips, withdraws, picks a choice, or says something new."""

from vector_app.language.words import stems
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning.answers import bare_count, is_undo, is_withdrawal, pick, skip_phrase
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.dialogue import Dialogue
from vector_app.planning.questions import Gap, Question
from vector_app.planning.understanding import Reader, Understanding
from vector_app.planning.wording import load_data, say


class Hearing:
    """`rules` takes quick looks at a message. Only `reader`, which may be a model, says what it means."""

    def __init__(self, catalogue: Catalogue, rules: Reader, reader: Reader) -> None:
        self._catalogue, self._rules, self._reader = catalogue, rules, reader

    def hear(self, dialogue: Dialogue, message: str) -> Dialogue:
        known, pending = dialogue.understanding, dialogue.pending
        if skip_phrase(message):
            # With nothing said before it, "surprise me" is a vague request.
            known = known if pending or known != Understanding() else known.but(about_networking=True)
            return dialogue.but(understanding=known)
        if is_withdrawal(message) or is_undo(message):
            return _withdraw(dialogue)
        choice, rest = pick(pending, message) if pending else (None, message)
        if pending and not choice and (choice := bare_count(pending, message, known)):
            rest = ""
        if choice and choice.withdraws:
            return self.hear(dialogue.withdrawn(), rest) if rest.strip() else _withdraw(dialogue)
        if choice:
            known = _quoting(choice.outcome, known, message.removesuffix(rest).strip(" ,;:!).-"))
            if choice.must_be_read:
                rest = f"{choice.label}\n{rest}"
            if rest.strip():
                known = self._read(rest, known.but(answer=""))
        elif pending and dialogue.current and not self._answers(pending, message, known):
            dialogue = self._unless_only_asking(dialogue, message)
            known = self._read(message, dialogue.understanding)
        elif pending:
            known = self._read_answer(pending, message, known)
        else:
            known = self._read(message, known)
        if known.answer:
            return dialogue.but(understanding=known)
        return dialogue.but(understanding=known, previous=dialogue.understanding)

    def _read(self, message: str, so_far: Understanding) -> Understanding:
        known = self._reader.read(message, so_far)
        stale = set()
        for topic in set(so_far.topics).difference(known.topics):
            stale.add(say("assumed_topic", topic=self._catalogue.title(topic)))
        return known.but(assumptions=[assumption for assumption in known.assumptions if assumption not in stale])

    def _read_answer(self, question: Question, message: str, known: Understanding) -> Understanding:
        names_a_topic = question.gap is Gap.UNSUPPORTED and self._rules.read(message, Understanding()).topics
        if names_a_topic and not self._rules.read(message, known).answer:
            # The user has been told what is missing, and has answered with a topic.
            known = self._catalogue.without_missing(known).assuming(say("assumed_without", names=question.about))
        heard = self._read(message, known)
        if heard.answer:
            return heard
        if question.gap is Gap.MISSED:
            return _reworded(heard, known, question.about.split("\n"), message)
        if question.gap is Gap.TOPIC and question.problem and heard.has_lesson:
            # The words that held no topic have been put to the user already.
            return heard.but(waived=[*heard.waived, *(row.quote for row in known.blueprint.remarks)])
        return heard

    def _answers(self, question: Question, message: str, known: Understanding) -> bool:
        """Whether a message belongs to the open change. If it starts another, the open one must not come with it."""
        match question.gap:
            case Gap.MISSED:
                return _shares_words(question.about, message)
            case Gap.UNSUPPORTED:
                return _shares_words(f"{question.about} instead", message) or self._is_only_topics(message)
            case Gap.TOPIC:
                return self._rules.read(message, known).has_lesson
            case Gap.CONTRADICTION:
                before, after = map(self._catalogue.obstacle, (known, self._rules.read(message, known)))
                return str(after) != question.about and not _is_same_conflict(before, after)
        return question.gap is not Gap.LANGUAGE

    def _is_only_topics(self, message: str) -> bool:
        stated = self._rules.read(message, Understanding()).blueprint.stated
        return bool(stated) and all(statement.key == "lab.topic" for statement in stated)

    def _unless_only_asking(self, dialogue: Dialogue, message: str) -> Dialogue:
        return dialogue if self._rules.read(message, dialogue.understanding).answer else dialogue.withdrawn()


def _withdraw(dialogue: Dialogue) -> Dialogue:
    known, pending, previous = dialogue.understanding, dialogue.pending, dialogue.previous
    if dialogue.current:
        answer = say("nothing_open" if known == dialogue.current else "withdrawn")
        return dialogue.withdrawn().but(understanding=dialogue.current.but(answer=answer))
    if pending and pending.gap in (Gap.LEVEL, Gap.DETAIL):
        return dialogue
    if pending and pending.gap in (Gap.MISSED, Gap.UNSUPPORTED) and known.has_lesson:
        return dialogue.but(understanding=pending.choices[0].outcome)
    if previous and previous.has_lesson:
        return dialogue.but(understanding=previous, previous=None)
    return dialogue.but(understanding=Understanding(about_networking=True, answer=say("forgotten")), pending=None)


def _quoting(outcome: Understanding, before: Understanding, answer: str) -> Understanding:
    """What a choice states is quoted by the answer that picked it."""
    stated = []
    for statement in outcome.blueprint.stated:
        is_new = not statement.quote and statement not in before.blueprint.stated
        stated.append(statement.model_copy(update={"quote": answer}) if is_new else statement)
    return outcome.but(blueprint=outcome.blueprint.model_copy(update={"stated": stated}))


def _reworded(heard: Understanding, before: Understanding, quotes: list[str], message: str) -> Understanding:
    """New words replace the unread ones that they are about. The other rows have been asked about, and stay."""
    remarks, waived = [], [*heard.waived, *quotes]
    for row in heard.blueprint.remarks:
        is_old = row.is_missed and row in before.blueprint.remarks and row.quote not in before.waived
        if is_old and row.quote not in message and _shares_words(row.quote, message):
            continue
        if is_old or row.state is State.CONTEXT:
            waived.append(row.quote)
        remarks.append(row)
    return heard.but(blueprint=heard.blueprint.model_copy(update={"remarks": remarks}), waived=waived)


def _is_same_conflict(before: ImpossibleSpec | None, after: ImpossibleSpec | None) -> bool:
    """A renaming changes how a conflict is worded, and does not settle it."""
    if not (isinstance(before, Conflict) and isinstance(after, Conflict) and before.statements):
        return False
    return {each.quote for each in before.statements} == {each.quote for each in after.statements}


def _shares_words(one: str, other: str) -> bool:
    common = set(stems(load_data("replies")["common_words"]))
    return bool(set(stems(one)).intersection(stems(other)) - common)
