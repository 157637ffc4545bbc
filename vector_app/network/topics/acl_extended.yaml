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
  The server answers anyone on every port that it has open. Let through the services that people need, stop the others,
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
phrases:
  contradiction: Port {{ port }} is both permitted and denied. Say which you meant.
  own_policy: >-
    No TCP ports were given, so the policy is the lab's own: it permits ports {{ services.permitted | listed('and') }} to
    the server, and blocks the rest.
  numbered: extended access list {{ name }}
  named: an extended access list named `{{ name }}`
  guests: >-
    {% if services.permitted %}Hosts in the guest LAN, {{ guest.subnet }}, may reach {{ server.box }} ({{ server.ip }}) on TCP
    port {{ services.permitted | listed('or') }}, and in no other way: not by ping, and not on port
    {{ services.closed | listed('or') }}.{% else %}Hosts in the guest LAN, {{ guest.subnet }}, may not reach {{ server.box }}
    ({{ server.ip }}) on TCP port {{ services.denied | listed('or') }}.{% endif %} All other traffic, theirs and everyone
    else's, must still pass.
  outside: >-
    {% if services.permitted %}The Internet may reach {{ server.box }}, at its public address {{ public }}, on TCP port
    {{ services.permitted | listed('or') }}, and in no other way, ping included.{% else %}The Internet may not reach {{ server.box }}, at
    its public address {{ public }}, on TCP port {{ services.denied | listed('or') }}.{% endif %} Replies to the server's own
    pings and TCP connections must still come in, and so must all other traffic.
  staff: >-
    Hosts in the staff LAN, {{ employee.subnet }}, may not reach {{ server.box }} ({{ server.ip }}) on TCP port {{ port }}.
    Everything else that they send must still pass.
  established: >-
    {{ server.box }} ({{ server.ip }}) may answer TCP connections, but may not open any to another LAN, such as to port 22 of
    {{ employee.box }}. Its pings must still pass.
  vty: >-
    Only {{ "the hosts in " ~ admin.subnet if admin.leased else admin.box ~ " (" ~ admin.ip ~ ")" }} may open {{ protocol }} sessions to
    {{ door.box }}, at any of its addresses. Others may still ping it.
tasks:
  guests:
    title: Limit what the guests may ask of {{ server.box }}
    goal: "{{ rule }} Use {{ called }}."
    why: >-
      An extended list sees both addresses and the port, so it can sit next to the source and drop unwanted traffic before it
      crosses the network. The first entry that matches decides, so exceptions come before the rule.
    hint: >-
      Go from the most specific entry to the most general, and end with one for everything else. Apply the list where the
      guests' packets enter the router.
    look: &look
      - &zero Start the counts from zero.
      - This port is open on the server, but the router turns the connection away.
      - This one connects.
      - The counts show which entry decided each packet.
  outside:
    title: Filter what comes from the Internet
    goal: "{{ rule }} Use {{ called }} on {{ outside }}."
    why: >-
      Static NAT exposes every port of the server. An inbound list is checked before the packet is translated, so it must name
      the public address. It keeps no state, so replies need entries of their own.
    hint: Which destination does a packet have as it arrives? Look up `established` and `echo-reply` for the replies.
    look: *look
  staff:
    title: Close one port to the staff
    goal: "{{ rule }} Use {{ called }}."
    why: >-
      Services that send passwords in clear text should not be used even by people who are trusted. Here the list names what
      is forbidden and lets the rest through.
    hint: Two entries are enough. The port belongs to the destination.
    look: *look
  established:
    title: Let {{ server.box }} answer, but not call
    goal: "{{ rule }} Use {{ called }}."
    why: >-
      A server that has been broken into is used to attack the rest. Only the first packet of a TCP connection lacks the ACK
      flag, so a list can tell a reply from a new connection without remembering either.
    hint: Filter what enters the router from the server's LAN. One keyword at the end of a TCP entry matches replies only.
    look:
      - *zero
      - "{{ server.box }} cannot open a connection."
      - It still answers one.
      - The first entry has counted the replies, and the second the attempts.
  vty:
    title: Guard the vty lines
    goal: "{{ rule }} Use {{ called }} on vty lines 0 to 4."
    why: >-
      A router can be reached at every one of its addresses. A list on the lines covers them all at once, and leaves the
      traffic that only passes through alone.
    hint: Lines do not take `ip access-group`. They have a command of their own for the same job.
    look:
      - *zero
      - "{{ outsider.box }} is refused before any prompt."
      - "{{ admin.box }} is let in."
      - The permit has counted the connections that it let in. The implicit deny counts nothing.
faults:
  not-applied:
    phrases: [acl not applied, never applied, missing access group, missing access class]
    title: &title >-
      {{ probe.device }} {{ 'is cut off from' if probe.succeeds else 'gets through to' }} {{ probe.to }}
    ticket: &ticket >-
      {{ probe.device }} {{ 'cannot' if probe.succeeds else 'can' }}
      {{ 'ping ' ~ probe.to if probe.type == 'ping' else 'connect to ' ~ probe.to ~ ' on TCP port ' ~ probe.port }}. All of this
      policy must hold when you are done: {{ rule }}
    hint: &hint >-
      Clear the counters, send the traffic, and see which entry counts it. If none does, see where the list is applied, and
      remember the entry that is never shown.
    cause: List {{ policy.name }} was on {{ box }}, but was not applied.
  wrong-direction:
    phrases: [wrong direction, applied in the wrong direction, in instead of out]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} was applied in the wrong direction, where it matched nothing.
  missing-permit:
    phrases: [implicit deny, missing permit, blocks more than it should, blocks too much]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had no last entry to permit the rest, so the implicit deny took it.
  wrong-order:
    phrases: [wrong order, out of order, shadowed entry]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: In list {{ policy.name }} on {{ box }}, a general entry came before a specific one, which was never reached.
  too-open:
    phrases: [too permissive, too open, permits too much]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had an entry that permitted more than the policy does.
  wrong-address:
    phrases: [wrong host, wrong admin address]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} permitted the router's own address instead of the administrator's.
  wrong-port:
    phrases: [wrong port, wrong port number]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: The first entry of list {{ policy.name }} on {{ box }} named the wrong port.
  wrong-protocol:
    phrases: [wrong protocol, udp instead of tcp]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: The first entry of list {{ policy.name }} on {{ box }} named UDP instead of TCP.
  swapped-addresses:
    phrases: [source and destination swapped, swapped addresses, reversed source and destination]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had its source and destination the wrong way round.
  source-port:
    phrases: [source port, port on the wrong side]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} tested the source port instead of the destination port.
  inside-address:
    phrases: [private address in the acl, acl uses the inside address]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} named the server's private address, but is checked before translation.
