from vector_app.network.blueprint.settings import Settings


class AccessSettings(Settings, section="access", topics=["vlan", "port-security"]):
    shut_unused: bool | None = None
