from ipaddress import IPv4Network

from pydantic import Field

from vector_app.network.blueprint.settings import ConfigName, Settings

MOST_PREPENDS = 10


class BgpPolicySettings(Settings, section="bgp_policy", topics=["bgp-policy"]):
    filters: bool | None = None
    withheld: IPv4Network | None = None
    refused: IPv4Network | None = None
    prefers: bool | None = None
    local_preference: int | None = Field(None, ge=1, le=4_294_967_295)
    prepends: bool | None = None
    prepend_count: int | None = Field(None, ge=1, le=MOST_PREPENDS)
    sets_med: bool | None = None
    med: int | None = Field(None, ge=1, le=4_294_967_294)
    prefix_list_names: list[ConfigName] = []
    route_map_names: list[ConfigName] = []
