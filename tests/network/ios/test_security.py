import pytest

from tests.bench import offline_console, type_lines


@pytest.fixture
def console():
    console = offline_console()
    type_lines(console, "enable\nconfigure terminal")
    return console


def listed(console):
    return type_lines(console, "do show running-config | section access-list").split("\n")


def test_entries_are_listed_in_ioss_spelling_with_their_remarks(console):
    type_lines(
        console,
        """
        access-list 100 remark Web only
        access-list 100 per tcp 10.0.0.9 0.0.0.255 10.1.1.1 0.0.0.0 eq 80
        access-list 100 deny icmp 0.0.0.0 255.255.255.255 any 8
        access-list 1 permit host 10.0.0.1
        """,
    )
    assert listed(console) == [
        "access-list 1 permit 10.0.0.1",
        "access-list 100 remark Web only",
        "access-list 100 permit tcp 10.0.0.0 0.0.0.255 host 10.1.1.1 eq www",
        "access-list 100 deny   icmp any any echo",
    ]


def test_a_numbered_list_is_edited_by_sequence_and_no_access_list_removes_all_of_it(console):
    type_lines(console, "access-list 1 permit any\nip access-list standard 1\n5 deny 10.0.0.1")
    assert listed(console) == ["ip access-list standard 1", " 5 deny   10.0.0.1", " 10 permit any"]
    type_lines(console, "ip access-list resequence 1 10 10")
    assert listed(console) == ["access-list 1 deny   10.0.0.1", "access-list 1 permit any"]
    type_lines(console, "no access-list 1 deny 10.0.0.1")
    assert listed(console) == [""]


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        ("access-list 10 permit tcp any any", "Invalid input"),
        ("access-list 100 permit ip any any eq 80", "Invalid input"),
        ("access-list 100 permit tcp any", "Incomplete command"),
        ("access-list 100 permit tcp any any eq 80 time-range DAY", "not emulated"),
        ("ipv6 access-list SIX", "not emulated"),
        ("ip access-list standard 100", "Invalid access list name"),
        ("ip access-list standard A\nip access-list extended A", "already exists"),
        ("ip access-list standard A\npermit any\n10 deny any", "Duplicate sequence number"),
        ("ip nat pool P 10.0.0.9 10.0.0.1 prefix-length 24", "End address less than start"),
        ("ip nat pool P 10.0.0.1 10.0.0.9 netmask 255.255.255.252", "too small"),
        ("ip nat inside source static 10.0.0.1 1.1.1.1\nip nat inside source static 10.0.0.2 1.1.1.1", "exists"),
        ("ip nat outside source static 1.1.1.1 10.0.0.1", "not emulated"),
        ("crypto key generate rsa", "define a domain-name first"),
        ("no hostname\ncrypto key generate rsa", "define a hostname other than Router"),
        ("ip domain name example.com\ncrypto key generate rsa\n99", "between 360 and 4096"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(console, lines, refusal):
    *earlier, last = (console.send(line) for line in lines.split("\n"))
    assert not any(exchange.error for exchange in earlier)
    assert last.error
    assert refusal in last.output
