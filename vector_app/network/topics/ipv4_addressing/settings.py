from vector_app.network.blueprint.settings import Settings


class Ipv4Settings(Settings, section="ipv4", topics=["ipv4-addressing"]):
    management: bool = False
    subnetting: bool = False
