from vector_app.network.topics.composer.topic import Phase
from vector_app.network.topics.policy.lesson import FilterTopic
from vector_app.network.topics.policy.settings import EXTENDED_TOPIC, ListKind


class ExtendedAcl(FilterTopic):
    id = EXTENDED_TOPIC
    order = Phase.SECURITY + 30
    kind = ListKind.EXTENDED
