# What both access list topics say. Each topic's own words.yaml adds to `tasks`.
phrases:
  anywhere: anywhere
  internet: the Internet
  lan: >-
    {% if lan.vlan %}VLAN {{ lan.vlan }} ({{ name ~ ', ' if name }}{{ lan }}){% elif name %}the {{ name }} LAN ({{ lan }}){% else %}the
    LAN {{ lan }}{% endif %}
  host: "{% if host.is_leased %}the hosts in {{ host.subnet }}{% else %}{{ host.device }} ({{ host.ip }}){% endif %}"
  term: >-
    {{ 'Permit' if term.permits else 'Deny' }}
    {% if everything %}all {{ 'other ' if term.otherwise }}traffic{% else %}{{ 'all other ' if term.otherwise }}{{ services | listed }}{% endif %}
    from {{ term.source }} to {{ term.target }}.
  login_term: >-
    {{ 'Permit' if term.permits else 'Deny' }} {{ services | listed }} to {{ term.target }} from
    {{ 'anywhere else' if term.otherwise and term.source.is_any else term.source }}.
  login_rest: >-
    {{ '' if is_closed else 'Everyone else must still be able to log in. ' }}This holds at every address of the device, and all
    may still ping it.
  rest: >-
    {{ 'Replies to traffic that is permitted must still come back. ' if has_replies }}Stop nothing else{{ ', beyond what a list
    that sees only sources must' if is_standard }}.
  given: "Every packet must be decided as by these entries, in this order: {{ entries | join(', ') }}."
  upkeep: DHCP, routing and the gateways' own hellos must keep working.
  twins: This must hold whichever gateway or uplink carries the traffic.
  list: >-
    Use {% if name.isdigit() %}{{ kind }} access list {{ name }}{% else %}{{ 'an' if kind == 'extended' else 'a' }} {{ kind }} access
    list named `{{ name }}`{% endif %}{% if is_login %} on vty lines 0 to {{ last_line }}{% elif places %},
    {% for place in places %}{{ ' and ' if not loop.first }}{{ place.direction }}bound on {{ place.interface }}{% endfor %}{% else %}{{
    ', ' ~ direction ~ 'bound' if direction }}{{ ' on ' ~ devices | listed if devices }}{% endif %}.{% if remark %} Give it the remark
    `{{ remark }}`.{% endif %}{{ ' Log what its entries deny.' if logs }}
  zero: Start the counts from zero.
  trial: >-
    {% if probe.succeeds %}{{ probe.device }} still gets through.{% elif probe.type == 'ping' %}The router tells {{ probe.device }}
    that the packet was filtered.{% else %}The port is open, but the list turns {{ probe.device }}'s connection away.{% endif %}
  # The stock policies.
  server: >-
    No host in the guest LAN, {{ guests }}, may reach the server LAN, {{ server.subnet }}. Everyone else may{% if staff %}, and the
    guests must still reach the staff LAN, {{ staff }}{% endif %}. Stop no other traffic between LANs.
  monitor: >-
    Only the staff LAN, {{ staff }}, may reach the management LAN, {{ monitor.subnet }}, where {{ monitor.device }} is.
    No other source address may, a router's included. Stop no other traffic between LANs.
  vty: >-
    Only {{ "the hosts in " ~ admin.subnet if admin.is_leased else admin.device ~ " (" ~ admin.ip ~ ")" }} may open {{ protocol }} sessions to
    {{ doors }}, at any of {{ 'its' if doors.devices | length == 1 else 'their' }} addresses. Others may still ping
    {{ 'it' if doors.devices | length == 1 else 'them' }}.
  guests: >-
    Hosts in the guest LAN, {{ guests }}, may reach {{ server.device }} ({{ server.ip }}) on TCP
    port {{ ports | listed('or') }}, and in no other way: not by ping, and not on any other port. All other traffic, theirs and everyone
    else's, must still pass.
  outside: >-
    The Internet may reach {{ server.device }}, at its public address {{ public }}, on TCP port
    {{ ports | listed('or') }}, and in no other way, ping included. Replies to the server's own
    pings and TCP connections must still come in, and so must all other traffic.
  staff: >-
    Hosts in the staff LAN, {{ staff }}, may not reach {{ server.device }} ({{ server.ip }}) on TCP port {{ port }}.
    Everything else that they send must still pass.
  established: >-
    {{ server.device }} ({{ server.ip }}) may answer TCP connections, but may not open any beyond its LAN, to any port of any
    host, such as {{ employee.device }}. Those to a router's own addresses may go either way. Its pings and all other traffic must still pass.
  # Notes and refusals.
  own_policy: >-
    No TCP ports were given, so the policy is the lab's own: it permits ports {{ ports | listed('and') }} to
    the server, and blocks the rest.
  implied: "The policy only permits, so the list denies other traffic from {{ term.source }} to {{ term.target }}."
  contradiction: The policy both permits and denies {{ term.service }} from {{ term.source }} to {{ term.target }}. Say which you meant.
  mixed_entries: "Access list {{ name or '' }} cannot be both standard and extended."
  # What became of a statement.
  no_such_end: This network has no {{ end }}.
  needs_extended: A standard list matches only the source address. Allow extended ACLs to filter this.
  no_traffic: No traffic in this network is of that kind.
  overruled: Another rule decides all of this traffic first.
  same_subnet: "{{ source }} and {{ target }} are on one subnet, so their traffic crosses no router that could filter it."
  leased: "{{ host }} leases its address, so the list matches its whole LAN."
  not_stopped: "No list stops {{ flow.service }} from {{ flow.source.ip }} to {{ flow.target.ip }}. See where the list is applied."
  not_passed: >-
    A list stops {{ flow.service }} from {{ flow.source.ip }} to {{ flow.target.ip }}, or its replies. A standard list cannot tell
    these apart.
  not_filtered: No list filters this traffic
  no_list: "The lab has no {{ kind ~ ' ' if kind }}list {{ name or '' }}{{ '. Its lists are ' ~ names | listed if names }}."
  other_kind: List {{ name }} is {{ kind }}, since a standard list matches only the source address.
  elsewhere: "The {{ 'list is' if places | length == 1 else 'lists are' }} applied at {{ places | listed }}."
  other_subject: List {{ name }} has no entry for {{ end }}.
  no_style: "The lab's lists are {{ names | listed }}."
  # Why words were not kept.
  standard_number: "{{ name }} is the number of {{ 'an extended' if kind == 'standard' else 'a standard' }} list, not of {{ 'a' if kind == 'standard' else 'an' }} {{ kind }} one."
tasks:
  vty:
    title: Guard the vty lines{{ '' if draft.stock else ' of ' ~ draft.places | map(attribute='device') | list | everyone }}
    goal: "{{ rule }} {{ use }}"
    why: >-
      A router can be reached at every one of its addresses. A list on the lines covers them all at once, and leaves the
      traffic that only passes through alone.
    hint: Lines do not take `ip access-group`. They have a command of their own for the same job.
    look:
      - The permit has counted the connections that it let in. The implicit deny counts nothing.
faults:
  not-applied:
    phrases: [acl not applied, never applied, not applied, missing access group, missing access class, access group missing, forgot to apply]
    title: &title >-
      {{ probe.device }} {{ 'is cut off from' if probe.succeeds else 'gets through to' }} {{ probe.to }}
    ticket: &ticket >-
      {{ probe.device }} {{ 'cannot' if probe.succeeds else 'can' }}
      {{ 'ping ' ~ probe.to if probe.type == 'ping' else 'connect to ' ~ probe.to ~ ' on TCP port ' ~ probe.port }}. All of this
      policy must hold when you are done: {{ rule }}
    sign: The weekly report shows no hits at all for that policy.
    needs_path: true
    hint: Clear the counters, send {{ probe.device }}'s traffic to {{ probe.to }}, and see whether anything counts it.
    cause: List {{ name }} was on {{ devices | listed }}, but was not applied.
  wrong-direction:
    phrases: [wrong direction, applied in the wrong direction, in instead of out, out instead of in, inbound instead of outbound, outbound instead of inbound, applied backwards]
    title: *title
    ticket: *ticket
    sign: It began when the filter was taken off for maintenance and put back.
    needs_path: true
    hint: Follow {{ probe.device }}'s packet to {{ probe.to }} and the reply, and see which of them a list gets to read.
    cause: List {{ name }} on {{ devices | listed }} was applied in the wrong direction.
  wrong-acl-interface:
    phrases: [acl on the wrong interface, applied to the wrong interface, applied on the wrong interface, misplaced acl, wrong acl placement]
    title: *title
    ticket: *ticket
    sign: It began after some ports were set up again.
    needs_path: true
    hint: Draw the path from {{ probe.device }} to {{ probe.to }}, and mark where each list sits.
    cause: List {{ name }} on {{ devices | listed }} was applied to the wrong interface.
  missing-permit:
    phrases: [implicit deny, missing permit, no permit any, forgotten permit, blocks more than it should, blocks too much, blocks everything]
    title: *title
    ticket: *ticket
    sign: Nobody meant to stop that traffic, and no entry counts it.
    needs_path: true
    hint: Try {{ probe.device }}'s packet to {{ probe.to }} against each entry, right to the end of the list.
    cause: List {{ name }} on {{ devices | listed }} had no last entry to permit the rest, so the implicit deny took it.
  missing-entry:
    phrases: [missing entry, missing ace, missing acl line, missing deny, missing acl statement]
    title: *title
    ticket: *ticket
    sign: It began after a clean-up of old configuration.
    needs_path: true
    hint: Tick off each part of the policy against the list that {{ probe.device }} meets on its way to {{ probe.to }}.
    cause: List {{ name }} on {{ devices | listed }} lacked one of its entries.
  wrong-order:
    phrases: [wrong order, out of order, shadowed entry, misordered entries, wrong sequence]
    title: *title
    ticket: *ticket
    sign: An auditor found a line for every part of the policy, and passed it.
    needs_path: true
    hint: Send {{ probe.device }}'s traffic to {{ probe.to }}, and see which entry counts it, and which you expected to.
    cause: In list {{ name }} on {{ devices | listed }}, a general entry came before a specific one, which was never reached.
  too-open:
    phrases: [too permissive, too open, permits too much, lets too much through]
    title: *title
    ticket: *ticket
    sign: It began after a hurried change to get something else working.
    needs_path: true
    hint: Find the entry that counts {{ probe.device }}'s traffic to {{ probe.to }}, and work out all that it matches.
    cause: List {{ name }} on {{ devices | listed }} had an entry that permitted more than the policy does.
  wrong-address:
    phrases: [wrong host, wrong admin address, wrong source address, wrong address in the acl]
    title: *title
    ticket: *ticket
    sign: It began when the policy was typed in again from a printout.
    needs_path: true
    hint: Compare the list between {{ probe.device }} and {{ probe.to }} with the addressing table, digit by digit.
    cause: An entry of list {{ name }} on {{ devices | listed }} named the address next to the right host's.
  wrong-wildcard:
    phrases: [wrong wildcard, wrong wildcard mask, bad wildcard, subnet mask instead of wildcard]
    title: *title
    ticket: *ticket
    sign: It began when a subnet's entry was worked out again by hand.
    needs_path: true
    hint: Work out the first and last address that each entry between {{ probe.device }} and {{ probe.to }} matches.
    cause: An entry of list {{ name }} on {{ devices | listed }} had a wrong wildcard mask, so it matched the wrong sources.
  wrong-action:
    phrases: [permit instead of deny, deny instead of permit, permit and deny swapped]
    title: *title
    ticket: *ticket
    sign: It began when one line was copied from another list.
    needs_path: true
    hint: Read aloud what the entry that counts {{ probe.device }}'s traffic to {{ probe.to }} does, and compare the policy.
    cause: An entry of list {{ name }} on {{ devices | listed }} had the wrong one of permit and deny.
extended_faults:
  wrong-port:
    phrases: [wrong port, wrong port number]
    title: *title
    ticket: *ticket
    sign: It began after a service was tried out on a test server.
    needs_path: true
    hint: Compare each field of {{ probe.device }}'s packet to {{ probe.to }} with the entry that is meant for it.
    cause: An entry of list {{ name }} on {{ devices | listed }} named the wrong port.
  wrong-protocol:
    phrases: [wrong protocol, udp instead of tcp]
    title: *title
    ticket: *ticket
    sign: It began when an entry was copied from the one for another service.
    needs_path: true
    hint: Capture {{ probe.device }}'s traffic to {{ probe.to }}, and compare its headers with the list.
    cause: An entry of list {{ name }} on {{ devices | listed }} named UDP instead of TCP.
  swapped-addresses:
    phrases: [source and destination swapped, swapped addresses, reversed source and destination, source and destination reversed]
    title: *title
    ticket: *ticket
    sign: It began when an entry was copied from a list on another router.
    needs_path: true
    hint: Say who sends and who receives in each entry between {{ probe.device }} and {{ probe.to }}.
    cause: List {{ name }} on {{ devices | listed }} had its source and destination the wrong way round.
  source-port:
    phrases: [source port, port on the wrong side]
    title: *title
    ticket: *ticket
    sign: An auditor found every address and number of the policy in the list, and passed it.
    needs_path: true
    hint: Capture {{ probe.device }}'s connection to {{ probe.to }}, and see which of its numbers each entry tests.
    cause: List {{ name }} on {{ devices | listed }} tested the source port instead of the destination port.
  inside-address:
    phrases: [private address in the acl, acl uses the inside address]
    title: *title
    ticket: *ticket
    sign: It began when the entry was checked against the addressing table.
    needs_path: true
    hint: Work out what {{ probe.device }}'s packet to {{ probe.to }} looks like at the moment when the list reads it.
    cause: List {{ name }} on {{ devices | listed }} named the server's private address, but is checked before translation.
