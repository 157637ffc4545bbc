"""Reads the parts of a topic that a message asks for or rules out, and the details that no lab will have."""

from collections.abc import Collection

from vector_app.network.lab.spec import Feature, Options, TopicId
from vector_app.planning.rules.negation import is_asked_for, negated_spans
from vector_app.planning.rules.vocabulary import vocabulary


def read_features(
    text: str, topics: Collection[TopicId], earlier: Options, *, may_exclude: bool
) -> dict[str, list[Feature]]:
    """`features` and `excluded_features`, the earlier ones included. Where the two disagree, the message wins."""
    said = [
        (match.span(), feature, is_opposite)
        for feature, cue in vocabulary().features.items()
        if not cue.topics or not set(cue.topics).isdisjoint(topics)
        for is_opposite, words in ((False, cue.says), (True, cue.opposite))
        for match in words.matches(text)
    ]
    negated = negated_spans(text, sorted({span for span, _, _ in said}))
    asked = [feature for span, feature, is_opposite in said if (span in negated) == is_opposite]
    refused = [feature for _, feature, _ in said if feature not in asked]
    wanted = dict.fromkeys(earlier.features, True) | dict.fromkeys(earlier.excluded_features, False)
    wanted |= dict.fromkeys(asked, True) | dict.fromkeys(refused if may_exclude else [], False)
    return {
        "features": [feature for feature, is_wanted in wanted.items() if is_wanted],
        "excluded_features": [feature for feature, is_wanted in wanted.items() if not is_wanted],
    }


def unhonoured_notes(text: str, topics: Collection[TopicId]) -> list[str]:
    return [
        detail.note
        for detail in vocabulary().unhonoured
        if (not detail.only_with or not set(detail.only_with).isdisjoint(topics))
        and set(detail.except_with).isdisjoint(topics)
        and is_asked_for(detail.says, text)
    ]
