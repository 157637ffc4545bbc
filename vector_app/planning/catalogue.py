"""What can be built today, as the Planner sees it."""

import logging
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.network.topics import Composition
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import say

logger = logging.getLogger(__name__)

MOST_OFFERS = 5
Composer = Callable[[Blueprint, int], Composition]


@dataclass(frozen=True)
class Preview:
    """The lab that the built-in topics make of a Blueprint, or why they make none."""

    composition: Composition | None = None
    obstacle: ImpossibleSpec | None = None

    @cached_property
    def requirements(self) -> list[Requirement]:
        return self.composition.requirements() if self.composition else []


@dataclass(frozen=True)
class Catalogue:
    supported: Collection[str]
    compose: Composer

    def title(self, topic: str) -> str:
        names = vocabulary().topics.get(topic)
        return names.title if names else topic

    def missing(self, known: Understanding) -> list[Unsupported]:
        """Everything asked for that cannot be built: subjects with no topic, and topics not supported yet."""
        missing = list(known.unsupported)
        for topic in dict.fromkeys([*known.topics, *known.given_topics]):
            if topic not in self.supported:
                names = vocabulary().topics.get(topic)
                missing.append(Unsupported(name=self.title(topic), nearest=names.nearest if names else []))
        return missing

    def without_missing(self, known: Understanding) -> Understanding:
        """The rows that say what was left out stay, and are not asked about again."""
        absent = {*known.topics, *known.given_topics}.difference(self.supported)
        blueprint = known.blueprint.without(lambda each: each.key == "lab.topic" and each.scope.item in absent)
        waived = [*known.waived, *(subject.quote for subject in known.unsupported)]
        return known.but(blueprint=blueprint, unsupported=[], waived=waived)

    def among(self, topics: Iterable[str]) -> list[str]:
        return [topic for topic in dict.fromkeys(topics) if topic in self.supported]

    def offers(self, preferred: Iterable[str], known: Understanding) -> list[str]:
        """Supported topics that the user has not ruled out: the preferred ones, or else a general few."""
        for topics in (preferred, vocabulary().general_topics, self.supported):
            if allowed := [topic for topic in self.among(topics) if topic not in known.excluded_topics]:
                return allowed[:MOST_OFFERS]
        return list(self.supported)[:MOST_OFFERS]

    def preview(self, known: Understanding) -> Preview:
        return _preview(self.compose, known.blueprint.model_dump_json(), known.seed)

    def obstacle(self, known: Understanding) -> ImpossibleSpec | None:
        return self.preview(known).obstacle

    def composed(self, known: Understanding) -> Composition:
        """Raises ImpossibleSpec."""
        preview = self.preview(known)
        if preview.composition is None:
            raise ImpossibleSpec(str(preview.obstacle))
        return preview.composition

    def finish(self, known: Understanding) -> Spec:
        spec = self.composed(known).spec
        return spec.model_copy(update={"assumptions": list(dict.fromkeys([*known.assumptions, *spec.assumptions]))})


@lru_cache(maxsize=32)
def _preview(compose: Composer, blueprint_json: str, seed: int) -> Preview:
    """One turn looks at the same Blueprint many times."""
    try:
        return Preview(compose(Blueprint.model_validate_json(blueprint_json), seed))
    except ImpossibleSpec as obstacle:
        return Preview(obstacle=obstacle.with_traceback(None))
    except Exception:
        # The user can still get a lab by giving up the part that meets the fault.
        logger.exception("A Blueprint could not be composed")
        return Preview(obstacle=ImpossibleSpec(say("cannot_compose")))
