"""The mode at each end of a channel."""

from dataclasses import dataclass

from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.ios.config.etherchannel import ChannelMode
from vector_app.network.lab.checks.switching import InChannel
from vector_app.network.topics.switching.links import End, SwitchLink, agreed_value, statements_on
from vector_app.network.topics.switching.wording import say


@dataclass(frozen=True)
class Side:
    end: End
    mode: ChannelMode
    is_free: bool
    """Whether any pair of modes that forms an LACP channel will do."""

    def joining(self, mode: ChannelMode | None = None) -> str:
        return f"channel-group {self.end.group} mode {mode or self.mode}"

    def check(self, *, bundled: bool = True) -> InChannel:
        return InChannel(
            device=self.end.device.name,
            group=self.end.group,
            members=[port.name for port in self.end.members],
            modes=["active", "passive"] if self.is_free else [self.mode.value],
            bundled=bundled,
        )


def sides(network: Network, link: SwitchLink) -> tuple[Side, Side]:
    """Passive, said of a whole channel, is for its far end. The other end has to ask."""
    stated = [statements_on(network, "etherchannel.mode", end)[-1:] for end in link.ends]
    near, far = (each[0].typed if each else None for each in stated)
    ranks = [each[0].scope.rank if each else -1 for each in stated]
    if near and far and (near is far is ChannelMode.PASSIVE or near.is_lacp != far.is_lacp):
        if ranks[0] == ranks[1] and stated[0] != stated[1] and not _names_both(network, link):
            reason = say("channel_modes", near=link.near, far=link.far, near_mode=near, far_mode=far)
            raise Conflict(reason, *stated[0], *stated[1])
        near, far = (near, None) if ranks[0] > ranks[1] else (None, far)
    is_static = ChannelMode.ON in (near, far)
    if not (near or far):
        is_static = agreed_value(network, "etherchannel.lacp", *link.ends) is False
    usual = ChannelMode.ON if is_static else ChannelMode.ACTIVE
    is_free = not (near or far or is_static)
    return Side(link.near, near or usual, is_free), Side(link.far, far or usual, is_free)


def _names_both(network: Network, link: SwitchLink) -> bool:
    """Whether the two ends' statements come from the same words, as in "SW1 and SW2, with one end passive"."""
    near, far = (statements_on(network, "etherchannel.mode", end)[-1] for end in link.ends)
    return bool(near.quote) and (near.quote, near.value) == (far.quote, far.value)
