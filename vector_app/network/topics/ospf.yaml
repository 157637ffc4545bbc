title: OSPF
minutes: 25
objectives:
  - Start OSPF with a chosen router ID, and enable it on the right interfaces.
  - Confirm adjacencies, and read OSPF routes and their costs.
  - "{% if not site.refuses('passive-interfaces') %}Stop OSPF from sending hellos where there are no routers.{% endif %}"
  - "{% if site.wants('dr-election') %}Decide which router is elected DR, and which never is.{% endif %}"
  - "{% if site.wants('ospf-cost') %}Steer traffic with the reference bandwidth and interface costs.{% endif %}"
  - "{% if site.wants('ospf-authentication') %}Authenticate OSPF neighbours with MD5.{% endif %}"
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Turning a subnet mask into a wildcard mask.
scenario: >-
  {% if not site.teaches('redistribution') %}The sites cannot reach each other yet, and more are planned, so writing routes by
  hand will not do. Run OSPF in {{ 'several areas' if site.has('ospf-multi-area') else 'a single area' }}, and let the routers
  find the paths themselves.{% endif %}
preconfigured: >-
  OSPF runs in {% if site.has('ospf-multi-area') %}several areas{% else %}area {{ site.options.areas[0].id if site.options.areas else 0 }}{% endif %},
  on the interfaces that the table gives.
  {% if site.has('ibgp') %}It is there to carry the links and loopbacks.{% elif not site.refuses('passive-interfaces') %}LAN ports are passive.{% endif %}
  {% for link in site.subnets if link.backup %}It is off on {{ link }}. {% endfor %}
mistakes:
  - Putting the two ends of a link in different areas. The area must match; the process ID need not.
  - Making a link between routers passive. No hellos are sent on it, so the adjacency drops.
  - Setting the router ID after an adjacency has formed. It takes effect only when the OSPF process is cleared.
differences:
  - Hellos run many times faster than the console says. Typed timers must still match, or no adjacency forms.
  - Routers wait one second for a DR election, not 40, so the first router on a segment nearly always wins it.
  - Authentication is compared, not computed. The method and the youngest key must match, so keys cannot be rolled over.
  - "`service password-encryption` does not hide OSPF's keys."
tasks:
  process:
    title: Start OSPF
    goal: |-
      Start OSPF process {{ process }} on {{ 'each router' if ids | length == site.routers | length else ids | listed }}, with these router IDs:
      {% for router, id in ids.items() %}{{ router }} `{{ id }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      The router ID names a router in every advertisement that it makes. Left alone, IOS borrows the highest loopback or
      interface address, which can change. {% if has_loopbacks %}Giving it the loopback's address
      lets you ping a router by its name.{% else %}It looks like an address, but nothing is ever sent to it.{% endif %}
    hint: Starting the process puts you in router configuration mode. Set the ID there, before any neighbour appears.
    look:
      - The process has the ID that you gave it.
  neighbors:
    title: Form adjacencies
    goal: >-
      {% if areas | length == 1 and is_everywhere and not is_shared %}Run OSPF in area {{ areas | first }} on both ends of
      {{ 'the link' if site.links | length == 1 else 'each link' }} between routers{% else %}Run OSPF
      {% for area, links in areas.items() %}in area {{ area }} on {{ links | listed }}{{ '' if loop.last else '; ' }}{% endfor %}{% endif %}
      {%- set spare = site.subnets | selectattr('backup') | list %}{% if spare %}, but not on {{ spare | listed }}{% endif %}.
      {% if by_interface %}Enable it on each interface itself, with no network statements. {% endif %}{% if is_shared %}Every
      router on a shared segment must see all the others as neighbours.{% else %}Each pair of neighbours must reach the FULL state.{% endif %}
    why: >-
      OSPF sends hellos only on interfaces where it is enabled. Routers that hear each other, and agree on the area,
      subnet and timers, exchange their databases; FULL means that they have finished.
    hint: >-
      {% if by_interface %}In interface configuration mode, one `ip ospf` command names the process and the area.{% else %}A
      `network` statement picks interfaces by address, with a wildcard mask: for
      /{{ example.address.network.prefixlen }} it is {{ example.address.hostmask }}. You can also enable OSPF on the
      interface itself.{% endif %}
    look:
      - >-
        Each neighbour is `FULL`{% if is_shared %}, or `2WAY` where neither router is DR or BDR{% endif %}. After the slash
        is its role on that link, which depends on who came up first.
  lans:
    title: Advertise the LANs
    goal: >-
      Advertise {% for area, networks in areas.items() %}{{ networks | listed }} in area {{ area }}{{ '' if loop.last else '; ' }}{% endfor %}{{ ', again with no network statements' if by_interface }}.
      {% if far %}The PCs on these networks must then all reach each other.{% endif %}
    why: >-
      OSPF advertises the subnet of each interface that it runs on. Every router then builds the same map of the area,
      and works out its own cheapest path to each subnet.{% if areas | length > 1 %} A router in area 0 and another area
      is an area border router (ABR): it passes each area's subnets to the other, where they show as `O IA`.{% endif %}
    hint: Enable OSPF on the LAN ports just as you did on the links. Each router lists only its own networks.
    look:
      - Each `O` route was learned from OSPF. In `[110/n]`, 110 is OSPF's administrative distance and n the path's cost.
      - "{% if far %}The path from {{ far[0].box }} to {{ far[1].box }} follows routes that nobody typed.{% endif %}"
  passive:
    title: Keep hellos off the LANs
    goal: Stop OSPF from sending hellos on {{ ports | listed }}, while it still advertises {{ 'their subnets' if ports | length > 1 else 'that subnet' }}.
    why: >-
      There are no routers to find on a LAN, and anything plugged in there could pose as one and feed you false routes.
    hint: An interface that is advertised but silent is called passive. It is set under the OSPF process.
    look:
      - The port is still in area {{ area }}, and says `No Hellos`.
  point-to-point:
    title: Make the links point-to-point
    goal: Make OSPF treat {{ links | listed }} as point-to-point at both ends, with the neighbours FULL again.
    why: >-
      On Ethernet, OSPF expects many routers and elects a DR. With only two, the election just delays the adjacency and
      adds a network LSA. If the ends disagree on the type they still reach FULL, but no routes use the link.
    hint: The network type is set on each interface.
    look:
      - The state is `FULL/  -`, since there are no roles on such a link.
  timers:
    title: Notice failures sooner
    goal: >-
      On every OSPF interface that faces another router, send a hello every {{ hello }} seconds and give up on a neighbour
      after {{ dead }}. The adjacencies must all come back.
    why: >-
      A neighbour that fails while the link stays up is noticed only when the dead interval ends, 40 seconds by default.
      Both timers travel in the hellos, and routers whose timers differ ignore each other.
    hint: Both are interface settings. The dead interval follows at four times the hello interval unless you set it too.
    look:
      - The timers are the new ones, and the neighbour is still counted.
  authentication:
    title: Authenticate the neighbours
    goal: >-
      On every OSPF interface that faces another router, use MD5 authentication with key number 1 and the key
      `{{ key_text }}`. The adjacencies must all come back.
    why: >-
      Without it, anything that can send a hello can join and inject routes. With MD5, each packet carries a digest made
      with the shared key, and the key itself never crosses the link.
    hint: The key goes on the interface. Authentication must also be switched on, there or for the whole area.
    look:
      - Cryptographic authentication is on with key 1, and the neighbour is still counted.
  reference:
    title: Raise the reference bandwidth
    goal: Set the reference bandwidth on every OSPF router so that a gigabit port costs {{ cost }}.
    why: >-
      A port's cost is the reference bandwidth divided by its own, and at least 1. With the default of 100 Mb/s, every
      port of that speed or more costs the same. All routers must use one reference, or their costs cannot be compared.
    hint: It is set under the OSPF process, in Mb/s.
    look:
      - Each gigabit port costs {{ cost }}.
  cost:
    title: Steer traffic off a link
    goal: >-
      The link between {{ near }} and {{ far }} is charged by the byte. Give both ends a cost of {{ cost }}, so that
      traffic takes another path while the two routers stay neighbours on it.
    why: >-
      OSPF adds up the costs of the outgoing interfaces along each path, and takes the lowest sum, however many hops that
      is. A cost counts in one direction only, so both ends need it.
    hint: Look at the routes on {{ near.box }} first. A cost typed on an interface overrides the calculated one.
    look:
      - No route leaves by {{ near.interface }} any more.
  election:
    title: Decide the DR election
    goal: >-
      On {{ segment }}, give {{ winner }} a priority of {{ priority }}, and make sure that {{ barred }} can never be DR or
      BDR. Then get {{ winner }} elected DR.
    why: >-
      On a shared segment, routers become FULL only with the DR and its backup, the BDR. The highest priority wins, then
      the highest router ID, and priority 0 never stands. A better router does not unseat a DR, so the new priorities count
      only once the routers that hold the roles give them up.
    hint: >-
      Priority is an interface setting. Afterwards, see who is DR, and clear the OSPF process there. Its BDR takes over, so
      you may have to do it twice.
    look:
      - "{{ winner }} is `FULL/DR`, with priority {{ priority }}. Any other DROTHER stays at `2WAY`, which is normal."
      - "{{ barred }} is a DROTHER, with priority 0."
faults:
  area-mismatch:
    phrases: [area mismatch, wrong area, mismatched area]
    title: &title "{{ peer.box }} has lost a neighbour"
    ticket: &ticket Monitoring reports that {{ peer.box }} has fewer OSPF neighbours than it should, though its links are up.
    hint: &hint Find the link with no neighbour, and compare what OSPF says about the interfaces at its two ends.
    cause: "{{ end }} was in area {{ wrong_area }}, and the other end in area {{ area }}."
  timer-mismatch:
    phrases: [timer mismatch, hello mismatch, hello interval, dead interval, mismatched timers, hello timer]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }} had a hello interval of {{ timers[0] }} seconds, and the other end {{ timers[1] }}."
  passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ end }}, which faces {{ peer.box }}, was passive."
  auth-mismatch:
    phrases: [authentication mismatch, auth mismatch, key mismatch, wrong key, wrong md5 key, md5 mismatch]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: >-
      {% if has_keys %}The MD5 key on {{ end }} was in lower case, and keys are case-sensitive.{% else %}{{ end }} demanded
      MD5 authentication, and the other end used none.{% endif %}
  missing-network:
    phrases: [missing network statement, missing network, wrong wildcard, network not advertised]
    title: "{{ stub.subnet }} has vanished"
    ticket: No other site can reach {{ stub.subnet }}, though it works locally.
    hint: Start at the router that owns the subnet, and see which of its interfaces run OSPF.
    cause: >-
      {% if by_interface %}OSPF was not enabled on {{ stub }}.{% else %}{{ stub.box }} had no `network` statement for
      {{ stub.subnet }}.{% endif %}
phrases:
  not_on_segment: "{{ name }} cannot take part in the DR election, which is among {{ routers | listed }}. Name one of those."
  wins_and_barred: "{{ name }} cannot both win the DR election and be barred from it. Name two different routers."
  second_link: A second link joins {{ near }} and {{ far }}, so that costs have two paths to choose between.
  no_point_to_point: No link is point-to-point, since the only one between routers holds the DR election.
