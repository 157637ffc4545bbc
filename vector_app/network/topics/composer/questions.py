"""Gives a lab the questions that were asked for: the request's own, and then as many of its topics' as are wanted."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from vector_app.language.data_files import read_yaml
from vector_app.language.words import telling_stems
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.sections import AskedQuestion
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.questions import Question, QuestionKind
from vector_app.network.lab.record import Record
from vector_app.network.lab.values import Form, form_of
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.composer.lineup import topics_of
from vector_app.network.topics.composer.prompts import answerable
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.composer.wording import fill, phrase

USUAL_COUNT = 3
_DEVICE = re.compile(r"\b(?:R|SW?|PC|SRV)\d+\b")


class Offer(Record):
    """An entry of a topic's `questions.yaml`. With no `answer`, it is offered only where code can read one."""

    prompt: str
    answer: str = ""
    wrong: list[str] = []
    """With these, it is a choice."""


class Candidate(NamedTuple):
    question: Question
    words: set[str]
    """Of its topic, its prompt and its answer."""


def with_questions(solved: Solved) -> Lab:
    asked = solved.network.blueprint.lab
    questions = [own_question(each, solved) for each in asked.question]
    wanted = _counts(solved.network.blueprint)
    for kind, count in wanted.items():
        has = len(questions) if kind is None else sum(_is_of(question, kind) for question in questions)
        for candidate in _candidates(solved, kind or asked.question_kind) if has < count else []:
            if has < count and not any(_is_the_same(candidate.question, other) for other in questions):
                questions.append(candidate.question)
                has += 1
    numbered = [question.model_copy(update={"id": f"q{number}"}) for number, question in enumerate(questions, start=1)]
    return solved.lab.model_copy(update={"questions": numbered})


def own_question(asked: AskedQuestion, solved: Solved) -> Question:
    """Whatever code cannot be sure of marking rightly is left to the instructor."""
    if asked.choices:
        try:
            return Question(id="q", prompt=asked.prompt, kind="choice", choices=asked.choices, answer=asked.answer)
        except ValueError:
            options = "".join(f"\n- {choice}" for choice in asked.choices)
            return Question(id="q", prompt=f"{asked.prompt}\n{options}", kind="text", answer=asked.answer)
    if asked.answer and (form_of(asked.answer) is not Form.WORDS or solved.network.device(asked.answer)):
        form = Form.DEVICE if solved.network.device(asked.answer) else None
        return Question(id="q", prompt=asked.prompt, kind="value", answer=asked.answer, form=form)
    read = None if asked.answer else answerable(asked.prompt, solved)
    return read or Question(id="q", prompt=asked.prompt, kind="text", answer=asked.answer)


def number_of_questions(blueprint: Blueprint) -> int:
    counts = _counts(blueprint)
    return max(counts.get(None, sum(counts.values())), len(blueprint.lab.question))


def _counts(blueprint: Blueprint) -> dict[QuestionKind | None, int]:
    """How many of each kind, and last how many in all."""
    asked = blueprint.lab
    counts: dict[QuestionKind | None, int] = {}
    for kind in QuestionKind:
        count = blueprint.value("lab.question_count", item=kind.value)
        if count is not None:
            counts[kind] = count
    count = blueprint.value("lab.question_count")
    if count is not None:
        counts[None] = count
    elif not counts and (asked.questions or asked.question_subject or (asked.question_kind and not asked.question)):
        counts[None] = max(USUAL_COUNT, len(asked.question_subject)) + len(asked.question)
    return counts


def _is_of(question: Question, kind: QuestionKind) -> bool:
    """A value is written too."""
    return question.kind is kind or (kind is QuestionKind.TEXT and question.kind is QuestionKind.VALUE)


def _is_the_same(one: Question, other: Question) -> bool:
    return one.prompt == other.prompt or (one.read is not None and one.read == other.read)


def _candidates(solved: Solved, kind: QuestionKind | None) -> list[Candidate]:
    """The taught topics take turns, and then those that the lab has ready. Or else the subjects that were named do."""
    network = solved.network
    topics = topics_of(network)[::-1]
    taught = [_offers(topic, solved, kind) for topic in topics if topic.id in network.needs.teaches]
    ready = [_offers(topic, solved, kind) for topic in topics if topic.id not in network.needs.teaches]
    candidates = [*_in_turn(taught[::-1]), *_in_turn(ready)]
    subjects = network.blueprint.lab.question_subject
    if not subjects:
        return candidates
    return _in_turn([[each for each in candidates if telling_stems(subject) <= each.words] for subject in subjects])


def _in_turn(lists: Sequence[list[Candidate]]) -> list[Candidate]:
    return [each for each in chain.from_iterable(zip_longest(*lists)) if each]


def _offers(topic: Topic, solved: Solved, kind: QuestionKind | None) -> list[Candidate]:
    """Those of the kind that was asked for. With none, those that code can mark come first."""
    path, offers = topic.folder / "questions.yaml", []
    for offer in map(Offer.model_validate, read_yaml(path) if path.exists() else []):
        question = _offered(offer, solved, as_text=kind is QuestionKind.TEXT)
        if question and kind in (None, question.kind):
            offers.append(Candidate(question, telling_stems(f"{topic.id} {topic.title} {offer.prompt} {offer.answer}")))
    if kind is QuestionKind.TEXT:
        return offers[::-1]
    return offers


def _offered(offer: Offer, solved: Solved, *, as_text: bool) -> Question | None:
    network = solved.network
    if not offer.answer:
        hosts = [host.device for lan in network.lans for host in lan.all_hosts]
        switches = [switch for site in network.sites for switch in site.switches]
        names = {"router": network.routers[:1], "host": hosts[:1], "far_host": hosts[-1:], "switch": switches[-1:]}
        return answerable(fill(offer.prompt, **{key: "".join(map(str, own)) for key, own in names.items()}), solved)
    if as_text or not offer.wrong:
        return Question(id="q", prompt=offer.prompt, kind="text", answer=offer.answer)
    choices = [offer.answer, *offer.wrong]
    network.random(offer.prompt).shuffle(choices)
    return Question(id="q", prompt=offer.prompt, kind="choice", choices=choices, answer=offer.answer)


def _described(questions: Sequence[Question]) -> str:
    return phrase("questions_found", questions=questions) if questions else phrase("questions_none")


@finds("lab.question")
def own(statement: Statement, solved: Solved) -> Finding:
    asked = statement.typed
    question = next((each for each in solved.lab.questions if each.prompt.startswith(asked.prompt)), None)
    if question is None:
        return Finding(False, phrase("no_place", what=statement))
    strangers = [name for name in _DEVICE.findall(asked.prompt) if not solved.network.device(name)]
    if strangers:
        return Finding(False, phrase("question_stranger", names=strangers))
    if asked.choices and not question.choices:
        return Finding(False, phrase("question_no_choice"))
    return Finding(True, _described([question]))


@finds("lab.questions", "lab.question_count", "lab.question_kind")
def offered(statement: Statement, solved: Solved) -> Finding:
    questions = solved.lab.questions
    if statement.key == "lab.questions":
        is_kept = bool(questions) == statement.typed
    elif statement.key == "lab.question_kind":
        is_kept = bool(questions) and all(_is_of(question, statement.typed) for question in questions)
    else:
        kinds = [kind for kind in QuestionKind if kind == statement.scope.item]
        counted = [question for question in questions if all(_is_of(question, kind) for kind in kinds)]
        is_kept = len(counted) == statement.typed and bool(kinds or not statement.scope.item)
    return Finding(is_kept, _described(questions) if is_kept else phrase("questions_other", has=_described(questions)))


@finds("lab.question_subject")
def subject(statement: Statement, solved: Solved) -> Finding:
    wanted = telling_stems(statement.typed)
    fitting = [each.question for each in _candidates(solved, None) if wanted <= each.words]
    questions = []
    for question in solved.lab.questions:
        if wanted <= telling_stems(question.prompt) or any(_is_the_same(question, other) for other in fitting):
            questions.append(question)
    if not questions:
        return Finding(False, phrase("questions_no_subject", subject=statement.typed))
    return Finding(True, _described(questions))
