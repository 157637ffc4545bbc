from vector_app.network.blueprint.settings import Settings


class InterVlanSettings(Settings, section="inter_vlan", topics=["inter-vlan"]):
    stick: bool | None = None
    svi: bool | None = None
    legacy: bool | None = None
