from vector_app.network.blueprint.settings import Settings
from vector_app.network.lab import ports


class InterVlanSettings(Settings, section="inter_vlan", topics=["inter-vlan"]):
    stick: bool | None = None
    svi: bool | None = None
    legacy: bool | None = None
    port: list[ports.PortName] = []
