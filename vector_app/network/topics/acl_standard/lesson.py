from vector_app.network.topics.composer.topic import Phase
from vector_app.network.topics.policy.lesson import FilterTopic
from vector_app.network.topics.policy.settings import STANDARD_TOPIC, ListKind


class StandardAcl(FilterTopic):
    id = STANDARD_TOPIC
    order = Phase.SECURITY + 20
    kind = ListKind.STANDARD
