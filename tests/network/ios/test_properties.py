"""Whatever is typed, the console survives it, and lists a config that can be typed back."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.bench import offline_console
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.loading import load
from vector_app.network.ios.patterns import END, compile_pattern
from vector_app.network.lab.topology import DeviceKind

WORDS = [
    *("10.0.0.1", "10.0.0.2", "10.0.0.0", "10.0.1.1", "192.168.1.0", "0.0.0.0", "224.0.0.5", "1.1.1.1"),
    *("255.255.255.0", "255.255.255.252", "255.255.255.255", "0.0.0.255", "0.0.0.3"),
    *("10.0.0.5/24", "10.0.0.0/8", "2001:db8::1", "fe80::1", "2001:db8::1/64", "2001:db8:1::/64", "::/0"),
    *("0", "1", "2", "5", "7", "10", "20", "100", "101", "255", "4096", "65001", "0/1", "10,20", "10-12"),
    *("g0/0", "g0/1", "g0/2", "g0/0.10", "lo0", "vlan10", "po1", "null0", "eth0", "g0/0 - 2"),
    *("ALPHA", "beta", "#two words#", "^C", "é", "a?b", "0011.2233.4455", "49.0001.0000.0000.0001.00"),
]
QUICK = settings(
    max_examples=15, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
KINDS = [DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.HOST]


def fits(argument, word):
    try:
        argument.parse(word)
    except ValueError:
        return False
    return argument.takes_rest or " " not in word


def valid_line(console, random):
    """A random path through a random command of the console's mode."""
    commands = [
        each for each in console.mode.commands_for(console.device.kind) if each.support is not Support.NOT_EMULATED
    ]
    tokens, words = compile_pattern(random.choice(commands).pattern), []
    while (token := random.choice(tokens)) is not END and len(words) < 20:
        words.append(token.keyword or random.choice([word for word in WORDS if fits(token.argument, word)] or ["?"]))
        tokens = token.following
    return " ".join(words)


@pytest.mark.parametrize("kind", KINDS)
@QUICK
@given(random=st.randoms(use_true_random=True), noise=st.lists(st.text(max_size=12), min_size=5, max_size=5))
def test_no_input_crashes_the_console(kind, random, noise):
    console = offline_console(kind)
    for _ in range(60):
        words = valid_line(console, random).split(" ")
        if random.random() < 0.3:
            words[random.randrange(len(words))] = random.choice([*noise, *WORDS, "|", "?"])
        line = random.choice([" ".join(words)] * 8 + ["enable", "configure terminal"])
        assert console.complete(line).startswith(line.rpartition(" ")[0])
        assert console.help(line)
        assert console.send(line).input == line


@pytest.mark.parametrize("kind", KINDS)
@QUICK
@given(random=st.randoms(use_true_random=True))
def test_any_config_survives_being_listed_and_typed_back(kind, random):
    console = offline_console(kind)
    console.send("enable")
    for _ in range(120):
        if console.is_asking:
            console.send(random.choice(WORDS))
        elif kind is not DeviceKind.HOST and not console.mode.configures:
            console.send("configure terminal")
        else:
            console.send(valid_line(console, random))
    listed = console.config.lines()
    config, rejected = load(console.device, listed)
    assert [str(exchange) for exchange in rejected] == []
    assert config.lines() == listed
