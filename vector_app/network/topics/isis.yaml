title: IS-IS
minutes: 25
objectives:
  - Build a network entity title from an area and a system ID, and start IS-IS with it.
  - Form level 2 adjacencies, and read the link-state database.
  - Advertise the LANs, and read IS-IS routes and their metrics.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - How a link-state protocol works, from OSPF or elsewhere.
scenario: >-
  {% if not site.teaches('redistribution') %}The routers are to become a backbone, and the design calls for what many
  providers run in theirs: IS-IS, as one flat level 2 network.{% endif %}
preconfigured: >-
  IS-IS runs at level 2 on the interfaces that the table gives, with wide metrics and point-to-point links.
mistakes:
  - Giving two routers the same system ID. Each then takes the other's hellos for its own, and ignores them.
  - Looking for a `network` statement. IS-IS is enabled on each interface.
  - Changing the metric style on some routers only. The adjacencies stay up, and the routes disappear.
  - Making only one end of a link point-to-point. The two kinds of hello do not understand each other.
differences:
  - A router runs one IS-IS process with one NET, for IPv4 only.
  - >-
    Level 1 and level 2 are kept apart. Level 1 routes are not passed up to level 2 and the attached bit is never set,
    so routers in different areas need level 2 all the way between them.
  - Hellos are sent every second whatever is configured. The hold times that are shown are scaled to the configured timers.
  - Hostnames in IS-IS tables are read from the other routers' configs, and are not carried in LSPs.
  - "`passive-interface` leaves `ip router isis` on the interface, where IOS removes it."
tasks:
  process:
    title: Start IS-IS
    goal: |-
      Start IS-IS on each router, in area `{{ area }}`, at level 2 only and with wide metrics. The system IDs are:
      {% for router, id in ids.items() %}{{ router }} `{{ id }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      IS-IS does not run over IP, so a router needs an address of another kind: its network entity title, or NET. A
      router is at both levels unless told otherwise, and then keeps two copies of the same map. Narrow metrics, the
      default, stop at 63 a link.
    hint: >-
      A NET is the area, the system ID and `00`, joined by dots: {{ example }}. The level is the process's "IS type".
    look:
      - The database is for level 2, and holds only the router's own LSP, which `*` marks.
  neighbors:
    title: Form adjacencies
    goal: >-
      Run IS-IS on both ends of {{ links | listed }}. Each pair of neighbours must have a level 2 adjacency, and a link
      that joins just two routers must be of the point-to-point type.
    why: >-
      Neighbours need a level in common and the same network type; unlike OSPF's, their timers may differ. On Ethernet
      IS-IS would elect a designated router and flood an extra LSP for the link, which two routers have no need of.
    hint: Both settings are made on the interface. One begins with `ip router`, and the other with `isis`.
    look:
      - Each neighbour is `UP`, with the type `L2`.
      - There is now one LSP from every router.
  lans:
    title: Advertise the LANs
    goal: >-
      Advertise {{ networks | listed }} in IS-IS{% if passive %}, without sending hellos there{% endif %}.
      {% if far %}The PCs on these networks must then all reach each other.{% endif %}
    why: >-
      A router's LSP lists the subnets of its IS-IS interfaces, and every other router works out its cheapest path to
      them. Each link costs 10 whatever its speed.{% if passive %} A passive interface is advertised at no cost, and
      nothing that is plugged into it can become a neighbour.{% endif %}
    hint: >-
      {% if passive %}Naming an interface as passive, under the IS-IS process, is enough to advertise it.{% else %}Enable
      IS-IS on these interfaces just as you did on the links.{% endif %}
    look:
      - Each `i L2` route was learned at level 2. In `[115/n]`, 115 is IS-IS's administrative distance and n the metric.
      - "{% if far %}The path from {{ far[0].box }} to {{ far[1].box }} follows routes that nobody typed.{% endif %}"
faults:
  isis-not-enabled:
    phrases: [missing ip router isis, isis not enabled, interface not enabled]
    title: &title "{{ end.peer.box }} has lost a neighbour"
    ticket: &ticket Monitoring reports that {{ end.peer.box }} has fewer IS-IS adjacencies than it should, though its links are up.
    hint: &hint Find the link with no adjacency, and compare how IS-IS is set up at its two ends.
    cause: "IS-IS was not enabled on {{ end }}."
  level-mismatch:
    phrases: [level mismatch, wrong level, circuit type, is-type mismatch, mismatched levels]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }} was a level 1 circuit, in a network that runs only level 2."
  isis-passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }}, which faces {{ end.peer.box }}, was passive."
  isis-network-type:
    phrases: [network type mismatch, wrong network type, point-to-point mismatch]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }} was a broadcast circuit, and the other end point-to-point."
  isis-missing-lan:
    phrases: [network not advertised, missing network, lan not advertised]
    title: "{{ stub.subnet }} has vanished"
    ticket: No other site can reach {{ stub.subnet }}, though it works locally.
    hint: Start at the router that owns the subnet, and see which of its interfaces IS-IS knows of.
    cause: "IS-IS did not advertise {{ stub }}."
