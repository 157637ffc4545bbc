title: extended ACLs
minutes: 30
objectives:
  - Filter by source, destination, protocol and port.
  - Put a list's entries in order, and choose its place and direction.
  - Test a filter with traffic that must pass and traffic that must not.
prerequisites:
  - Wildcard masks.
  - TCP ports, and how a connection opens.
scenario: >-
  {{ 'Every host' if network.stated('acl.rule') or network.stated('acl.entry') else 'The server' }} answers anyone on every
  port that it has open. Let through the services that people need, stop the others,
  and break nothing else.
preconfigured: Extended access lists enforce the security policy by address and port. They must stay in force.
setup: To try a TCP port from a host, type `nc -zv ADDRESS PORT`.
mistakes:
  - Putting the port after the source. A client's own port is random, and the service's port belongs after the destination.
  - Putting a general entry above a specific one. The first match decides, so the second is never reached.
  - Forgetting the implicit deny. On an inbound list it also drops DHCP and routing protocols.
  - Testing only with ping. It says nothing about TCP ports.
differences:
  - An outbound list on an `ip nat outside` interface drops in silence. Any other answers "administratively prohibited".
  - "`established` is the only test of TCP flags. Time ranges, object groups and reflexive lists are not emulated."
  - A host's services accept a TCP connection and say nothing. Test them with `nc -zv ADDRESS PORT`.
tasks:
  guests:
    title: Limit what the guests may ask of {{ server.device }}
    goal: "{{ rule }} {{ use }}"
    why: >-
      An extended list sees both addresses and the port, so it can sit next to the source and drop unwanted traffic before it
      crosses the network. The first entry that matches decides, so exceptions come before the rule.
    hint: >-
      Go from the most specific entry to the most general, and end with one for everything else. Apply the list where the
      guests' packets enter the router.
    look: ["The counts show which entry decided each packet."]
  outside:
    title: Filter what comes from the Internet
    goal: "{{ rule }} {{ use }}"
    why: >-
      Static NAT exposes every port of the server. An inbound list is checked before the packet is translated, so it must name
      the public address. It keeps no state, so replies need entries of their own.
    hint: Which destination does a packet have as it arrives? Look up `established` and `echo-reply` for the replies.
    look: ["The counts show which entry decided each packet."]
  staff:
    title: Close one port to the staff
    goal: "{{ rule }} {{ use }}"
    why: >-
      Services that send passwords in clear text should not be used even by people who are trusted. Here the list names what
      is forbidden and lets the rest through.
    hint: Two entries are enough. The port belongs to the destination.
    look: ["The counts show which entry decided each packet."]
  established:
    title: Let {{ server.device }} answer, but not call
    goal: "{{ rule }} {{ use }}"
    why: >-
      A server that has been broken into is used to attack the rest. Only the first packet of a TCP connection lacks the ACK
      flag, so a list can tell a reply from a new connection without remembering either.
    hint: Filter what enters the router from the server's LAN. One keyword at the end of a TCP entry matches replies only.
    look: ["The first entry has counted the replies, and the second the attempts."]
  policy:
    title: Filter traffic with list {{ draft.name }}
    goal: "{{ rule }} {{ use }}"
    why: >-
      An extended list sees both addresses and the port, so it can sit next to the source and drop unwanted traffic before it
      crosses the network. The first entry that matches decides, so exceptions come before the rule.
    hint: Go from the most specific entry to the most general, and end with one for everything else. A service's port follows the destination.
    look: ["The counts show which entry decided each packet."]
