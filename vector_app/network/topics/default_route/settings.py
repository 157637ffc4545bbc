from vector_app.network.blueprint.settings import Settings
from vector_app.network.topics.routing.settings import StatedRoute


class DefaultRouteSettings(Settings, section="default_route", topics=["default-route"]):
    route: list[StatedRoute] = []
    advertise: bool | None = None
    always: bool = False
