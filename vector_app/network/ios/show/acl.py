from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.acl import LiveAccessLists
from vector_app.network.ios.modes import USER


@USER.command("show [ip] access-lists [<name:word>]")
def access_lists(console: Console, name: str | None = None) -> list[str]:
    """List access lists."""
    hits = console.device.live(LiveAccessLists).hits()
    lines = []
    for access_list in console.config[AccessLists].in_order():
        if name in (None, access_list.name):
            lines.append(f"{access_list.kind.capitalize()} IP access list {access_list.name}")
            for number, entry in access_list.in_order():
                count = hits.get((access_list.name, entry))
                matches = f" ({count} match{'es' * (count != 1)})" if count else ""
                lines.append(f"    {number} {entry.text(shown=True)}{matches}")
    return lines
