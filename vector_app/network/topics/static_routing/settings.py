from vector_app.network.blueprint.settings import Settings
from vector_app.network.topics.routing.settings import StatedRoute


class StaticSettings(Settings, section="static", topics=["static-routing"]):
    route: list[StatedRoute] = []
    summary_route: bool = False
    host_route: bool = False
