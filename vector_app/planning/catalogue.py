"""What can be built today, as the Planner sees it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from vector_app.network.lab.spec import ImpossibleSpec, Spec, TopicId
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.understanding import Understanding, Unsupported

MOST_OFFERS = 5


@dataclass(frozen=True)
class Catalogue:
    supported: Collection[TopicId]
    complete: Callable[[Spec], Spec]

    def title(self, topic: TopicId) -> str:
        return vocabulary().topics[topic].title

    def missing(self, understanding: Understanding) -> list[Unsupported]:
        """Everything asked for that cannot be built: subjects with no topic, and topics not supported yet."""
        return understanding.unsupported + [
            Unsupported(name=self.title(topic), nearest=vocabulary().topics[topic].nearest)
            for topic in dict.fromkeys([*understanding.topics, *understanding.given_topics])
            if topic not in self.supported
        ]

    def without_missing(self, understanding: Understanding) -> Understanding:
        topics, given = self.among(understanding.topics), self.among(understanding.given_topics)
        return understanding.but(unsupported=[], topics=topics, given_topics=given)

    def among(self, topics: Iterable[TopicId]) -> list[TopicId]:
        return [topic for topic in dict.fromkeys(topics) if topic in self.supported]

    def offers(self, preferred: Iterable[TopicId], understanding: Understanding) -> list[TopicId]:
        """Supported topics that the user has not ruled out: the preferred ones, or else a general few."""
        for topics in (preferred, vocabulary().general_topics, self.supported):
            if allowed := [topic for topic in self.among(topics) if topic not in understanding.excluded_topics]:
                return allowed[:MOST_OFFERS]
        return list(self.supported)[:MOST_OFFERS]

    def finish(self, understanding: Understanding) -> Spec:
        """The completed spec. A count that was only implied never makes a lab impossible."""
        try:
            return self.complete(understanding.spec())
        except ImpossibleSpec:
            return self.complete(understanding.spec(with_implied=False))

    def obstacle(self, understanding: Understanding) -> str | None:
        try:
            self.finish(understanding)
        except ImpossibleSpec as reason:
            return str(reason)
        return None
