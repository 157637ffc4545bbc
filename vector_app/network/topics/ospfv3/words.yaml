title: OSPFv3
minutes: 25
objectives:
  - Start OSPFv3 with a router ID, and enable it interface by interface.
  - Confirm adjacencies, and read IPv6 routes with link-local next hops.
prerequisites:
  - Configuring IPv6 addresses on router interfaces.
scenario: >-
  The sites have no IPv6 routes to each other. Run OSPFv3{% if 'ospf' in network.needs.topics %}, beside OSPFv2: the
  two share nothing but the cables, and each keeps its own neighbours and database{% endif %}.
preconfigured: >-
  OSPFv3 runs {{ 'in the areas that the table gives' if 'ospf-multi-area' in network.needs.topics or network.stated('ospf.area')
  or network.stated('ospf.areas') else 'in area 0' }}, and advertises the LANs' IPv6 prefixes.
mistakes:
  - Leaving out the router ID on a router that has no IPv4 address. The process then never starts.
  - Looking for a `network` statement. OSPFv3 is enabled on each interface.
  - Typing `ip ospf` for `ipv6 ospf`. IOS takes it, and configures OSPFv2.
differences:
  - A router runs one OSPFv3 process, in the `ipv6 router ospf` form. There are no stub areas, summaries or redistribution.
  - >-
    Hellos are sent every second whatever is configured. The console shows the configured timers, and a mismatch still
    breaks the adjacency.
  - A border router restarts OSPFv3 when it gains its first working interface in an area.
  - A default route that starts in an area with two border routers may not get beyond the backbone.
  - A loopback is advertised with its own prefix length, where IOS advertises a /128.
  - "`show ipv6 ospf database` lists an intra-area prefix LSA's prefixes, in place of the LSA that it refers to."
tasks:
  process:
    title: Start OSPFv3
    goal: |-
      Start OSPFv3 on {{ 'each router' if routers == network.routers else routers | listed }}
      {%- if not processes %}, with any process ID{% elif processes.values() | list == [routers] %}, as process {{ processes | first }}
      {%- else %}, as {% for id, own in processes.items() %}process {{ id }} on {{ own | listed }}{{ '' if loop.last else ', ' }}{% endfor %}{% endif %}.
      {%- if borrowing %} Type no router ID on {{ borrowing | everyone }}: OSPFv3 must take it from the loopback.{% endif %}
      {%- if ids %} Use these router IDs:
      {% for router, id in ids.items() %}{{ router }} `{{ id }}`{{ '.' if loop.last else ', ' }}{% endfor %}{% endif %}
    why: >-
      Even in OSPFv3 the router ID is 32 bits, written like an IPv4 address. IOS borrows one from an IPv4 interface if
      there is any; on a router with none, the process waits until you give it one.
    hint: The command is OSPFv2's with `ipv6` in front. Set the ID in the mode that it puts you in.
    look:
      - The process has the ID that you gave it.
  neighbors:
    title: Form OSPFv3 adjacencies
    goal: >-
      {% if areas | length == 1 and is_everywhere and not is_shared %}Run OSPFv3 in area {{ areas | first }} on both ends of
      {{ 'the link' if network.links | length == 1 else 'each link' }} between routers{% else %}Run OSPFv3
      {% for area, links in areas.items() %}in area {{ area }} on {{ links | listed }}{{ '' if loop.last else '; ' }}{% endfor %}{% endif %}
      {%- if others %}, but not on {{ others | listed }}{% endif %}.
      {% if is_shared %}Every router on a shared segment must see all the others as neighbours.{% else %}Each pair of
      neighbours must reach the FULL state.{% endif %}
    why: >-
      OSPFv3 runs on links, not on subnets. Its hellos go from a link-local address to ff02::5, so neighbours must agree
      on the area and the timers, but need no prefix in common.
    hint: There is no `network` statement. On each interface, name the process and the area.
    look:
      - Each neighbour is `FULL`. Where OSPFv2 shows its address, OSPFv3 shows the number of its interface.
  lans:
    title: Advertise the IPv6 LANs
    goal: >-
      Advertise {% for area, networks in areas.items() %}{{ networks | listed }} in area {{ area }}{{ '' if loop.last else '; ' }}{% endfor %}.
      {% if withheld %}Do not run OSPFv3 on {{ withheld | listed }}. {% endif %}{% if far %}The PCs on these networks must then all reach each other over IPv6.{% endif %}
    why: >-
      OSPFv3 advertises every global prefix of each interface that it runs on. Prefixes travel in LSAs of their own, apart
      from the map of routers and links.
    hint: Enable OSPFv3 on these interfaces just as you did on the links.
    look:
      - Each `O` route was learned from OSPFv3. Its next hop is the neighbour's link-local address, with an interface.
      - "{% if far %}Routers answer from their global addresses, on the way to {{ far[1].device }}.{% endif %}"
  passive:
    title: Keep OSPFv3 hellos off the LANs
    goal: >-
      {% if by_default %}On {{ by_default | everyone }}, make every interface passive by default, and let only those that face
      another router send hellos. {% endif %}{% if ports %}Stop OSPFv3 from sending hellos on {{ ports | listed }}, while it still
      advertises {{ 'their prefixes' if ports | length > 1 else 'that prefix' }}.{% endif %}{% if outside %} Make
      {{ outside | listed }} passive{{ ' too' if ports }}.{% endif %}
    why: >-
      There are no routers to find on a LAN, and anything plugged in there could pose as one. Making a port passive in
      OSPFv2 does nothing for OSPFv3.
    hint: An interface that is advertised but silent is called passive. It is set under the OSPFv3 process.
    look:
      - The port is still in area {{ area }}, and says `No Hellos`.
faults:
  ospfv3-area-mismatch:
    phrases: [area mismatch, wrong area, mismatched area]
    title: &title "{{ peer.device }} has lost an OSPFv3 neighbour"
    ticket: &ticket Monitoring reports that {{ peer.device }} has fewer OSPFv3 neighbours than it should.
    sign: The one on {{ peer.name | short }} went after a trial of a new design.
    still: That link is up.
    hint: Compare what OSPFv3 says of {{ peer }} and its far end with the table.
    cause: "{{ end }} was in OSPFv3 area {{ wrong_area }}, and the other end in area {{ area }}."
  ospfv3-timer-mismatch:
    phrases: [timer mismatch, hello mismatch, hello interval, mismatched timers, hello timer]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when someone tuned that link.
    still: That link is up.
    hint: Capture on {{ peer }} for half a minute, and compare what each router sends for OSPFv3.
    cause: "{{ end }} had an OSPFv3 hello interval of {{ wrong_hello }} seconds, and the other end {{ hello }}."
  ospfv3-dead-mismatch:
    phrases: [dead interval mismatch, dead timer mismatch, dead interval, dead timer]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went after an attempt to stop false alarms.
    still: That link is up.
    hint: Put OSPFv3's details of {{ peer }} and its far end side by side, number by number.
    cause: "{{ end }} had an OSPFv3 dead interval of {{ wrong_dead }} seconds, and the other end {{ dead }}."
  ospfv3-link-not-enabled:
    phrases: [ospfv3 not enabled on a link, link not in ospfv3, ospfv3 not enabled, missing ipv6 ospf]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} has sent no hellos since a clean-up of old configuration.
    still: That link is up.
    hint: List the interfaces that OSPFv3 knows of on {{ peer.device }} and {{ end.device }}.
    cause: "OSPFv3 was not enabled on {{ end }}, which faces {{ peer.device }}."
  ospfv3-duplicate-router-id:
    phrases: [duplicate router id, duplicate rid, same router id, router id conflict]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when a router was restored from a copy.
    still: That link is up.
    hint: "{{ peer }} and its far end may agree on everything. Compare the two OSPFv3 processes."
    cause: "{{ end.device }} had the OSPFv3 router ID {{ id }}, which is {{ peer.device }}'s. A new ID counts once the process is cleared."
  ospfv3-passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} has sent no hellos since a security review.
    still: That link is up.
    hint: Capture on {{ peer }} to see who speaks, and ask OSPFv3 about the other end.
    cause: "{{ end }}, which faces {{ peer.device }}, was passive in OSPFv3."
  ospfv3-missing-lan:
    phrases: [network not advertised, missing network, interface not enabled, prefix not advertised]
    title: "{{ prefix }} has vanished"
    ticket: No other router learns {{ prefix }} from OSPFv3.
    still: It works locally.
    hint: Start at the router that owns {{ prefix }}, and see which of its interfaces run OSPFv3.
    cause: "OSPFv3 was not enabled on {{ stub }}."
phrases:
  too_early: >-
    OSPFv3 cannot be set up before the learner has turned IPv6 on. Have the learner configure both, or neither.
