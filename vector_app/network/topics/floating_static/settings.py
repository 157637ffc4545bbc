from pydantic import Field

from vector_app.network.blueprint.settings import Settings
from vector_app.network.topics.routing.settings import StatedRoute


class FloatingSettings(Settings, section="floating", topics=["floating-static"]):
    route: list[StatedRoute] = []
    distance: int | None = Field(None, ge=2, le=254)
