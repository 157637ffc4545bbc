import pytest
from ntc_templates.parse import parse_output

from tests.bench import offline_console, type_lines

AS_IOS_LISTS_IT = """\
router bgp 65001
 bgp router-id 1.1.1.1
 bgp log-neighbor-changes
 no bgp default ipv4-unicast
 neighbor 10.0.0.2 remote-as 65002
 neighbor 10.0.0.2 description to the provider
 neighbor 10.0.0.2 ebgp-multihop 2
 !
 address-family ipv4
  network 10.1.0.0 mask 255.255.0.0
  network 192.168.1.0
  neighbor 10.0.0.2 activate
  neighbor 10.0.0.2 route-map OUT out
 exit-address-family"""


@pytest.fixture
def console():
    console = offline_console()
    type_lines(console, "enable\nconfigure terminal")
    return console


def test_a_config_with_an_address_family_is_listed_as_it_was_pasted(console):
    type_lines(console, AS_IOS_LISTS_IT)
    assert AS_IOS_LISTS_IT in "\n".join(console.config.lines())


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("router bgp 2", "BGP is already running; AS is 1"),
        ("neighbor 10.0.0.9 next-hop-self", "Specify remote-as"),
        ("network 10.1.1.1 mask 255.255.255.0", "Incorrect network or mask"),
        ("neighbor CORE peer-group", "not emulated here: BGP peer groups"),
        ("neighbor 10.0.0.9 remote-sa 2", "Invalid input"),
        ("ip prefix-list A permit 10.0.0.0/8 ge 8", "len < ge-value <= le-value"),
    ],
)
def test_refusals(console, line, answer):
    console.send("router bgp 1")
    assert answer in console.send(line).output


def test_prefix_lists_and_route_maps_are_shown_as_ios_shows_them(console):
    type_lines(
        console,
        """
        ip prefix-list A deny 10.0.0.0/8 ge 16 le 24
        ip prefix-list A permit 0.0.0.0/0 le 32
        route-map M
         match ip address prefix-list A
         set as-path prepend 1 1
        route-map M deny 20
        end
        """,
    )
    lists, maps = (
        parse_output(platform="cisco_ios", command=command, data=type_lines(console, command))
        for command in ("show ip prefix-list", "show route-map")
    )
    assert [(row["seq"], row["ge"], row["le"]) for row in lists] == [("5", "16", "24"), ("10", "", "32")]
    assert [(row["action"], row["match_clauses"], row["set_clauses"]) for row in maps] == [
        ("permit", ["ip address prefix-lists: A"], ["as-path prepend 1 1"]),
        ("deny", [], []),
    ]
