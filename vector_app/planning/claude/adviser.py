"""The Planner's calls to the model for one conversation. Each raises `ModelError`."""

from collections.abc import Callable, Mapping
from itertools import count

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import control_model
from vector_app.ai.types import Answer, LLMSettings, Schema
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.claude.asking import OwnQuestion, Wording
from vector_app.planning.claude.reading import CheckedReading, as_shown
from vector_app.planning.claude.reply import Reading
from vector_app.planning.claude.sufficiency import Sufficiency, sufficiency_in, sufficiency_settings
from vector_app.planning.planner import Dialogue
from vector_app.planning.questions import Question
from vector_app.planning.understanding import Understanding
from vector_app.prompts.main_agent import SUFFICIENCY_DECISION_SYSTEM_PROMPT, build_sufficiency_decision_prompt
from vector_app.prompts.objections import TRIES, Objections
from vector_app.prompts.questioning import ChatHistory, system_prompt, transcript
from vector_app.prompts.rendering import render


class Adviser:
    def __init__(self, client: LLMClient, catalogue: Catalogue) -> None:
        self._client = client
        self._catalogue = catalogue

    def read(self, message: str, so_far: Understanding, history: ChatHistory) -> Answer[Reading]:
        """A reading's errors go back together. The last try is taken as it is, and its errors become rows."""
        tries = count(1)

        def check(reading: Reading) -> None:
            if next(tries) < TRIES:
                Objections(CheckedReading(reading, message, so_far, self._catalogue).problems).raise_any()

        return self._client.ask(
            Reading,
            system_prompt=system_prompt("planner/reading_system", self._catalogue.supported),
            user_prompt=render(
                "planner/reading", conversation=transcript(history), message=message, so_far=as_shown(so_far)
            ),
            llm_settings=_reading_settings(message),
            purpose="planner reading",
            check=check,
            tries=TRIES,
        )

    def judge_request(
        self, request: str, facts: Mapping[str, object], history: ChatHistory = (), asked: int = 0
    ) -> Sufficiency:
        """For a conversation with no session behind it."""
        result = self._client.run(
            system_prompt=SUFFICIENCY_DECISION_SYSTEM_PROMPT,
            user_prompt=build_sufficiency_decision_prompt(request, transcript(history), facts, asked),
            llm_settings=sufficiency_settings(),
            json_mode=True,
            purpose="planner sufficiency",
        )
        return sufficiency_in(result)

    def word(self, question: Question, known: Understanding, history: ChatHistory) -> Question:
        names = [subject.name for subject in self._catalogue.missing(known)]
        draft = {"problem": question.problem, "ask": question.ask, "labels": question.labels, "names": names}
        answer = self._ask(
            Wording,
            "wording",
            history,
            lambda words: words.check(question, names),
            language=known.language,
            draft=draft,
        )
        return answer.value.of(question)

    def question(self, dialogue: Dialogue, open_points: list[str], history: ChatHistory) -> Question:
        known, asked = dialogue.understanding, dialogue.asked_in_words
        answer = self._ask(
            OwnQuestion, "question", history, so_far=as_shown(known), open_points=open_points, asked=asked
        )
        return answer.value.question(known)

    def _ask(
        self,
        schema: type[Schema],
        template: str,
        history: ChatHistory,
        check: Callable[[Schema], object] | None = None,
        **values: object,
    ) -> Answer[Schema]:
        return self._client.ask(
            schema,
            system_prompt=system_prompt(f"planner/{template}_system", self._catalogue.supported),
            user_prompt=render(f"planner/{template}", conversation=transcript(history), **values),
            llm_settings=LLMSettings(model=control_model(), temperature=0.1, max_tokens=2000, timeout=20),
            purpose=f"planner {template}",
            check=check,
        )


def _reading_settings(message: str) -> LLMSettings:
    """A handout's statements take several times its own length to write."""
    tokens, seconds = min(3000 + 6 * len(message), 20_000), min(20 + len(message) // 20, 90)
    return LLMSettings(model=control_model(), temperature=0.1, max_tokens=tokens, timeout=seconds)
