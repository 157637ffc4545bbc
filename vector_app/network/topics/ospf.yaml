title: OSPF
minutes: 25
objectives:
  - Start OSPF with a chosen router ID, and enable it on the right interfaces.
  - Confirm adjacencies, and read OSPF routes and their costs.
  - Stop OSPF from sending hellos where there are no routers.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Turning a subnet mask into a wildcard mask.
scenario: >-
  The sites cannot reach each other yet, and more are planned, so writing routes by hand will not do. Run OSPF in a single
  area, and let the routers find the paths themselves.
preconfigured: >-
  OSPF runs in area 0 and advertises the LANs, whose ports are passive.
  {% for link in site.subnets if link.backup %}It is off on {{ link }}. {% endfor %}
mistakes:
  - Putting the two ends of a link in different areas. The area must match; the process ID need not.
  - Making a link between routers passive. No hellos are sent on it, so the adjacency drops.
  - Setting the router ID after an adjacency has formed. It takes effect only when the OSPF process is cleared.
tasks:
  process:
    title: Start OSPF
    goal: |-
      Start OSPF process {{ process }} on each router, with these router IDs:
      {% for router in site.routers %}{{ router }} `{{ router.router_id }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      The router ID names a router in every advertisement that it makes. Left alone, IOS borrows the highest loopback or
      interface address, which can change. It looks like an address, but nothing is ever sent to it.
    hint: Starting the process puts you in router configuration mode. Set the ID there, before any neighbour appears.
    look:
      - The process has the ID that you gave it.
  neighbors:
    title: Form adjacencies
    goal: >-
      Run OSPF in area 0 on both ends of {{ 'the link' if site.links | length == 1 else 'each link' }} between routers
      {%- set spare = site.subnets | selectattr('backup') | list %}{% if spare %}, but not on {{ spare | listed }}{% endif %}.
      Each pair of neighbours must reach the FULL state.
    why: >-
      OSPF sends hellos only on interfaces where it is enabled. Routers that hear each other, and agree on the area,
      subnet and timers, exchange their databases; FULL means that they have finished.
    hint: >-
      A `network` statement picks interfaces by address, with a wildcard mask: for
      /{{ example.address.network.prefixlen }} it is {{ example.address.hostmask }}. You can also enable OSPF on the
      interface itself.
    look:
      - Each neighbour is `FULL`. After the slash is its role on that link, which depends on who came up first.
  lans:
    title: Advertise the LANs
    goal: Advertise {{ networks | listed }} in area 0. The PCs on these networks must then all reach each other.
    why: >-
      OSPF advertises the subnet of each interface that it runs on. Every router then builds the same map of the area,
      and works out its own cheapest path to each subnet.
    hint: Enable OSPF on the LAN ports just as you did on the links. Each router lists only its own networks.
    look:
      - Each `O` route was learned from OSPF. In `[110/n]`, 110 is OSPF's administrative distance and n the path's cost.
      - "{% if far %}The path from {{ far[0].box }} to {{ far[1].box }} follows routes that nobody typed.{% endif %}"
  passive:
    title: Keep hellos off the LANs
    goal: Stop OSPF from sending hellos on {{ ports | listed }}, while it still advertises their subnets.
    why: >-
      There are no routers to find on a LAN, and anything plugged in there could pose as one and feed you false routes.
    hint: An interface that is advertised but silent is called passive. It is set under the OSPF process.
    look:
      - The port is still in area 0, and says `No Hellos`.
faults:
  area-mismatch:
    phrases: [area mismatch, wrong area, mismatched area]
    title: &title "{{ end.peer.box }} has lost a neighbour"
    ticket: &ticket Monitoring reports that {{ end.peer.box }} has fewer OSPF neighbours than it should, though its links are up.
    hint: &hint Find the link with no neighbour, and compare what OSPF says about the interfaces at its two ends.
    cause: "{{ end }} was in area 1, and the other end in area 0."
  timer-mismatch:
    phrases: [timer mismatch, hello mismatch, hello interval, dead interval, mismatched timers, hello timer]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }} had a hello interval of 5 seconds, and the other end 10."
  passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }}, which faces {{ end.peer.box }}, was passive."
  missing-network:
    phrases: [missing network statement, missing network, wrong wildcard, network not advertised]
    title: "{{ stub.subnet }} has vanished"
    ticket: No other site can reach {{ stub.subnet }}, though it works locally.
    hint: Start at the router that owns the subnet, and see which of its interfaces run OSPF.
    cause: "{{ stub.box }} had no `network` statement for {{ stub.subnet }}."
