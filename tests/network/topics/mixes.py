"""Random requests, each made from its number alone."""

from random import Random

from tests.bench import blueprint
from vector_app.network.blueprint.sections import Design
from vector_app.network.lab.spec import Kind, Level
from vector_app.network.topics import TOPICS


def random_mix(number):
    """2 to 10 topics, on any design. Compose it with the same number as its seed."""
    random = Random(number)
    return blueprint(
        " ".join(random.sample(sorted(TOPICS), random.randint(2, 10))),
        kind=random.choice(list(Kind)),
        level=random.choice([None, *Level]),
        design=random.choice([None, None, *Design]),
        routers=random.choice([None, None, None, 2, 3, 4, 5]),
        switches=random.choice([None, None, None, None, 2, 3, 6]),
        hosts=random.choice([None, None, None, 2, 4, 8]),
    )
