title: IS-IS
minutes: 25
objectives:
  - Build a network entity title from an area and a system ID, and start IS-IS with it.
  - Form {{ '' if network.stated('isis.level') else 'level 2 ' }}adjacencies, and read the link-state database.
  - Advertise the LANs, and read IS-IS routes and their metrics.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - How a link-state protocol works, from OSPF or elsewhere.
scenario: >-
  {% if 'redistribution' not in network.needs.teaches %}The routers are to become a backbone, and the design calls for what many
  providers run in theirs: IS-IS, as one flat {{ '' if network.stated('isis.level') else 'level 2 ' }}network.{% endif %}
preconfigured: >-
  IS-IS runs{% if not network.stated('isis.level') %} at level
  {{ 1 if 'isis-area-mismatch' in network.blueprint.lab.fault else 2 }}{% endif %} on the interfaces that the table gives, with
  {{ network.blueprint.value('isis.metric_style') or 'wide' }} metrics{% if not network.stated('isis.network_type') %}. A link between two
  routers is point-to-point{% endif %}.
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
      Start IS-IS{% if tag %} process `{{ tag }}`{% endif %} on {{ 'each router' if routers == network.routers else routers | listed }},
      {%- for area, own in areas.items() %} in area `{{ area }}`{{ '' if own == routers else ' on ' ~ (own | listed) }},{% endfor %}
      {%- for level, own in levels.items() %} at {{ {'level-1': 'level 1 only', 'level-2': 'level 2 only', 'level-1-2': 'both levels'}[level] }}{{ '' if own == routers else ' on ' ~ (own | listed) ~ ',' }}{% endfor %} and with {{ style }} metrics. The system IDs are:
      {% for router, id in ids.items() %}{{ router }} `{{ id }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      IS-IS does not run over IP, so a router needs an address of another kind: its network entity title, or NET. A
      router is at both levels unless told otherwise, and then keeps two copies of the same map. Narrow metrics, the
      default, stop at 63 a link.
    hint: >-
      A NET is the area, the system ID and `00`, joined by dots: {{ example }}. The level is the process's "IS type".
    look:
      - The database holds only the router's own LSP, which `*` marks.
  neighbors:
    title: Form adjacencies
    goal: >-
      Run IS-IS on both ends of {{ links | listed }}. Each pair of neighbours must have {% if level %}a level {{ level }} adjacency{% else %}an adjacency
      ({% for each, own in by_level.items() %}level {{ each }} on {{ own | listed }}{{ '' if loop.last else '; ' }}{% endfor %}){% endif %}
      {%- if not pairs %}.{% elif is_usual %}, and a link that joins just two routers must be of the point-to-point type.{% else %},
      and {{ pairs | listed }} must be of the point-to-point type.{% endif %}
    why: >-
      Neighbours need a level in common and the same network type; unlike OSPF's, their timers may differ. On Ethernet
      IS-IS would elect a designated router and flood an extra LSP for the link, which two routers have no need of.
    hint: Both settings are made on the interface. One begins with `ip router`, and the other with `isis`.
    look:
      - Each neighbour is `UP`, with the level under `Type`.
      - There is now one LSP from every router.
  lans:
    title: Advertise the LANs
    goal: >-
      Advertise {{ networks | listed }} in IS-IS{% if passive %}, without sending hellos
      {{ 'there' if passive == stubs else 'on ' ~ (passive | listed) }}{% endif %}.{% if by_default %} On {{ by_default | everyone }}, make every
      interface passive by default, and let only those that face another router send hellos.{% endif %}
      {% if withheld %}Leave {{ withheld | listed }} out of IS-IS. {% endif %}{% if far %}The PCs on these networks must then all reach each other.{% endif %}
    why: >-
      A router's LSP lists the subnets of its IS-IS interfaces, and every other router works out its cheapest path to
      them. Each link costs 10 whatever its speed.{% if passive %} A passive interface is advertised at no cost, and
      nothing that is plugged into it can become a neighbour.{% endif %}
    hint: >-
      {% if passive %}Naming an interface as passive, under the IS-IS process, is enough to advertise it.{% else %}Enable
      IS-IS on these interfaces just as you did on the links.{% endif %}
    look:
      - Each `i L{{ level }}` route was learned at level {{ level }}. In `[115/n]`, 115 is IS-IS's administrative distance and n the metric.
      - "{% if far %}The path from {{ far[0].device }} to {{ far[1].device }} follows routes that nobody typed.{% endif %}"
  interfaces:
    title: Tune the IS-IS interfaces
    goal: >-
      {% for name, groups in settings.items() %}{% for value, own in groups.items() %}Give {{ own | listed }} an IS-IS
      {{ name | replace('-', ' ') }} of {{ value }}. {% endfor %}{% endfor %}
    why: >-
      IS-IS adds up the metrics of the outgoing interfaces along each path, and each is 10 until you change it. On a shared
      segment, the highest priority makes a router the designated one at once.
    hint: Each is an interface command that begins with `isis`.
    look:
      - The interface lists what you typed.
faults:
  isis-not-enabled:
    phrases: [missing ip router isis, isis not enabled, interface not enabled]
    title: &title "{{ peer.device }} has lost a neighbour"
    ticket: &ticket Monitoring reports that {{ peer.device }} has fewer IS-IS adjacencies than it should.
    sign: It hears no hellos on {{ peer.name | short }}, since a clean-up of old configuration.
    still: That link is up.
    hint: List the interfaces that IS-IS knows of at each end of {{ end.subnet }}.
    cause: "IS-IS was not enabled on {{ end }}."
  level-mismatch:
    phrases: [level mismatch, wrong level, circuit type, is-type mismatch, mismatched levels]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went after a trial of a new hierarchy.
    still: That link is up.
    hint: Compare what kind of circuit each end of {{ end.subnet }} takes it for.
    cause: "{{ end }} was a level {{ 3 - level }} circuit, in a network that runs only level {{ level }}."
  isis-passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    sign: It hears no hellos on {{ peer.name | short }}, since a security review.
    still: That link is up.
    hint: Capture on {{ end.subnet }} to see who speaks, and ask IS-IS about the other end.
    cause: "{{ end }}, which faces {{ peer.device }}, was passive."
  isis-network-type:
    phrases: [network type mismatch, wrong network type, point-to-point mismatch]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when that link was set up again.
    still: That link is up.
    hint: Put IS-IS's details of the two interfaces on {{ end.subnet }} side by side.
    cause: "{{ end }} was a broadcast circuit, and the other end point-to-point."
  isis-area-mismatch:
    phrases: [area mismatch, wrong area, mismatched area, wrong net]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went after some renumbering.
    still: That link is up.
    hint: Level 1 neighbours must share more than a link. Compare the processes of the routers on {{ end.subnet }}.
    cause: "{{ end.device }} was in area {{ wrong_area }}, and level 1 neighbours must be in one area."
  duplicate-system-id:
    phrases: [duplicate system id, same system id, duplicate net, same net, system id conflict]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when a router was restored from a copy.
    still: That link is up.
    hint: The interfaces on {{ end.subnet }} may agree on everything. Compare the routers themselves.
    cause: "{{ end.device }} had the same system ID as {{ peer.device }}."
  isis-missing-lan:
    phrases: [network not advertised, missing network, lan not advertised]
    title: "{{ stub.subnet }} has vanished"
    ticket: No other router learns {{ stub.subnet }} from IS-IS.
    still: It works locally.
    hint: Start at the router that owns {{ stub.subnet }}, and see which of its interfaces IS-IS knows of.
    cause: "IS-IS did not advertise {{ stub }}."
phrases:
  same_id: Two routers cannot both have the system ID {{ id }}. Give each its own, or ask for a duplicate as a fault.
  no_common_level: >-
    {{ routers | listed }} cannot be neighbours: they need a level in common, and between two areas it must be level 2.
    Use level-1-2 on the router at the edge of its area.
  levels_apart: >-
    The emulator passes no routes between level 1 and level 2, as IOS would, so static routes in the starting configs join the two.
  too_large: A narrow metric stops at 63, so it cannot be {{ metric }}. Use wide metrics.
