from vector_app.network.blueprint.settings import Settings


class IgpSettings(Settings, section="igp", topics=["ospf", "ospf-multi-area", "ospfv3", "rip", "isis"]):
    passive: bool | None = None
    passive_default: bool = False
    advertised: bool = True
    loopbacks: bool = False
