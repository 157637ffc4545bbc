title: OSPF
minutes: 25
objectives:
  - Start OSPF with a chosen router ID, and enable it on the right interfaces.
  - Confirm adjacencies, and read OSPF routes and their costs.
  - "{% if network.blueprint.value('igp.passive') is not false %}Stop OSPF from sending hellos where there are no routers.{% endif %}"
  - >-
    {% if network.blueprint.value('ospf.election') or network.stated('ospf.role') or network.stated('ospf.priority') %}Decide
    which router is elected DR, and which never is.{% endif %}
  - >-
    {% if network.blueprint.value('ospf.costs') or network.stated('ospf.cost') %}Steer traffic with the reference bandwidth and
    interface costs.{% endif %}
  - "{% if network.stated('ospf.authentication') or network.stated('ospf.key') %}Authenticate OSPF neighbours.{% endif %}"
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Turning a subnet mask into a wildcard mask.
scenario: >-
  {% if 'redistribution' not in network.needs.teaches %}The sites cannot reach each other yet, and more are planned, so writing routes by
  hand will not do. Run OSPF in {{ 'several areas' if 'ospf-multi-area' in network.needs.topics else 'a single area' }}, and let the routers
  find the paths themselves.{% endif %}
preconfigured: >-
  OSPF runs in {% if 'ospf-multi-area' in network.needs.topics %}several areas{% else %}area
  {{ ((network.stated('ospf.areas') + network.stated('ospf.area')) | map(attribute='value') | list + [0]) | first }}{% endif %},
  on the interfaces that the table gives, and on no others.
  {% if not network.stated('igp.passive') %}It is passive on LANs that hold no neighbour.{% endif %}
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
      Start OSPF on {{ 'each router' if routers == network.routers else routers | listed }}
      {%- if not processes %}, with any process ID{% elif processes.values() | list == [routers] %}, as process {{ processes | first }}
      {%- else %}, as {% for id, own in processes.items() %}process {{ id }} on {{ own | listed }}{{ '' if loop.last else ', ' }}{% endfor %}{% endif %}.
      {%- if borrowing %} Type no router ID on {{ borrowing | everyone }}: OSPF must take it from the loopback.{% endif %}
      {%- if ids %} Use these router IDs:
      {% for router, id in ids.items() %}{{ router }} `{{ id }}`{{ '.' if loop.last else ', ' }}{% endfor %}{% endif %}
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
      {{ 'the link' if network.links | length == 1 else 'each link' }} between routers{% else %}Run OSPF
      {% for area, links in areas.items() %}in area {{ area }} on {{ links | listed }}{{ '' if loop.last else '; ' }}{% endfor %}{% endif %}
      {%- if others %}, but not on {{ others | listed }}{% endif %}.{% for method, own in methods.items() %} {{ 'Enable it' if is_uniform else 'On ' ~ (own | listed) ~ ', enable it' }}
      {% if method == 'interface' %}on each interface itself, with no network statements.{% elif method == 'quad-zero' %}with a
      network statement for each interface that matches its address alone, by the wildcard mask 0.0.0.0.{% else %}with a network statement for each subnet,
      whose wildcard mask matches the subnet's.{% endif %}{% endfor %}{% for block, own in blocks.items() %} On {{ own | listed }}, cover all the
      interfaces in {{ block }} with one network statement for that prefix.{% endfor %}
      {% if is_shared %}Every router on a shared segment must see all the others as neighbours.{% else %}Each pair of
      neighbours must reach the FULL state.{% endif %}
    why: >-
      OSPF sends hellos only on interfaces where it is enabled. Routers that hear each other, and agree on the area,
      subnet and timers, exchange their databases; FULL means that they have finished.
    hint: >-
      {% if is_uniform and 'interface' in methods %}In interface configuration mode, one `ip ospf` command names the process and the area.{% else %}A
      `network` statement picks interfaces by address, with a wildcard mask: for
      /{{ example.address.network.prefixlen }} it is {{ example.address.hostmask }}{{ ', and for one address 0.0.0.0' if 'quad-zero' in methods }}.
      {% if not methods or 'interface' in methods %}You can also enable OSPF on the interface itself.{% endif %}{% endif %}
    look:
      - >-
        Each neighbour is `FULL`{% if is_shared %}, or `2WAY` where neither router is DR or BDR{% endif %}. After the slash
        is its role on that link, which depends on who came up first.
  lans:
    title: Advertise the LANs
    goal: >-
      Advertise {% for area, networks in areas.items() %}{{ networks | listed }} in area {{ area }}{{ '' if loop.last else '; ' }}{% endfor %}.{% for method, own in methods.items() %} {{ 'Enable it' if is_uniform else 'On ' ~ (own | listed) ~ ', enable it' }}
      {% if method == 'interface' %}on each interface itself, with no network statements.{% elif method == 'quad-zero' %}with a
      network statement for each interface that matches its address alone, by the wildcard mask 0.0.0.0.{% else %}with a network statement for each subnet,
      whose wildcard mask matches the subnet's.{% endif %}{% endfor %}{% for block, own in blocks.items() %} On {{ own | listed }}, cover all the
      interfaces in {{ block }} with one network statement for that prefix.{% endfor %}
      {% if withheld %}Do not run OSPF on {{ withheld | listed }}. {% endif %}{% if far %}The PCs on these networks must then all reach each other.{% endif %}
    why: >-
      OSPF advertises the subnet of each interface that it runs on. Every router then builds the same map of the area,
      and works out its own cheapest path to each subnet.{% if areas | length > 1 %} A router in area 0 and another area
      is an area border router (ABR): it passes each area's subnets to the other, where they show as `O IA`.{% endif %}
    hint: Enable OSPF on the LAN ports just as you did on the links. Each router lists only its own networks.
    look:
      - Each `O` route was learned from OSPF. In `[110/n]`, 110 is OSPF's administrative distance and n the path's cost.
      - "{% if far %}The path from {{ far[0].device }} to {{ far[1].device }} follows routes that nobody typed.{% endif %}"
  passive:
    title: Keep hellos off the LANs
    goal: >-
      {% if by_default %}On {{ by_default | everyone }}, make every interface passive by default, and let only those that face
      another router send hellos. {% endif %}{% if ports %}Stop OSPF from sending hellos on {{ ports | listed }}, while it still
      advertises {{ 'their subnets' if ports | length > 1 else 'that subnet' }}.{% endif %}{% if outside %} Make
      {{ outside | listed }} passive{{ ' too' if ports }}.{% endif %}
    why: >-
      There are no routers to find on a LAN, and anything plugged in there could pose as one and feed you false routes.
    hint: An interface that is advertised but silent is called passive. It is set under the OSPF process.
    look:
      - The port is still in area {{ area }}, and says `No Hellos`.
  point-to-point:
    title: Make the {{ 'OSPFv3 ' if name == 'OSPFv3' }}links point-to-point
    goal: Make {{ name }} treat {{ links | listed }} as point-to-point on every router there, with any neighbours FULL again.
    why: >-
      On Ethernet, OSPF expects many routers and elects a DR. With only two, the election just delays the adjacency and
      adds a network LSA. If the ends disagree on the type they still reach FULL, but no routes use the link.
    hint: The network type is set on each interface.
    look:
      - The state is `FULL/  -`, since there are no roles on such a link.
  timers:
    title: "{{ 'Notice failures sooner' if (groups | first).in_force[1] < 40 else 'Set the timers' }}{{ ' in OSPFv3' if name == 'OSPFv3' }}"
    goal: >-
      {% for timers, own in groups.items() %}On {{ 'every ' ~ name ~ ' interface that faces another router' if own == ends else own | listed }}, send
      {{ 'an OSPFv3' if name == 'OSPFv3' else 'a' }} hello every {{ timers.in_force[0] }} seconds and give up on a neighbour after
      {{ timers.in_force[1] }}. {% endfor %}The adjacencies must all come back.
    why: >-
      A neighbour that fails while the link stays up is noticed only when the dead interval ends, 40 seconds by default.
      Both timers travel in the hellos, and routers whose timers differ ignore each other.
    hint: Both are interface settings. The dead interval follows at four times the hello interval unless you set it too.
    look:
      - The timers are the new ones, and the neighbour is still counted.
  authentication:
    title: Authenticate the neighbours
    goal: >-
      {% for key, own in groups.items() %}On {{ 'every ' ~ name ~ ' interface that faces another router' if own == ends else own | listed }}, use
      {% if key.is_md5 %}MD5 authentication with key number {{ key.number }} and{% else %}clear-text authentication with{% endif %}
      the key `{{ key.text }}`. {% endfor %}{% if by_area %}On {{ by_area | everyone }}, switch it on for the whole area.
      {% endif %}The adjacencies must all come back.
    why: >-
      Without it, anything that can send a hello can join and inject routes. With MD5, each packet carries a digest made
      with the shared key, and the key itself never crosses the link.
    hint: The key goes on the interface. Authentication must also be switched on, there or for the whole area.
    look:
      - >-
        {% if (groups | first).is_md5 %}Cryptographic authentication is on with key {{ (groups | first).number }}{% else %}Simple
        password authentication is on{% endif %}, and the neighbour is still counted.
  reference:
    title: Raise {{ "OSPFv3's" if name == 'OSPFv3' else 'the' }} reference bandwidth
    goal: >-
      {% for megabits, own in groups.items() %}Set the reference bandwidth on {{ 'every ' ~ name ~ ' router' if own == routers else own | listed }}
      to {{ megabits }} Mb/s. {% endfor %}
    why: >-
      A port's cost is the reference bandwidth divided by its own, and at least 1. With the default of 100 Mb/s, every
      port of that speed or more costs the same. All routers must use one reference, or their costs cannot be compared.
    hint: It is set under the OSPF process, in Mb/s.
    look:
      - Each gigabit port costs {{ [(groups | first) // 1000, 1] | max }}, unless it is given a cost or a bandwidth.
  bandwidth:
    title: Set the bandwidths
    goal: >-
      {% for kilobits, own in groups.items() %}Give {{ own | listed }} a bandwidth of {{ kilobits }} kb/s. {% endfor %}
    why: >-
      The setting does not change how fast a port sends. {{ name }} divides the reference bandwidth by it to get the port's cost.
    hint: It is an interface setting, in kb/s, and does not begin with `ip`.
    look:
      - The cost follows from the new bandwidth.
  costs:
    title: Set the {{ name }} costs
    goal: >-
      {% for cost, own in groups.items() %}Set the {{ name }} cost of {{ own | listed }} to {{ cost }}. {% endfor %}
    why: &cost_why >-
      OSPF adds up the costs of the outgoing interfaces along each path, and takes the lowest sum, however many hops that
      is. A cost counts in one direction only, so each end has its own.
    hint: A cost typed on an interface overrides the calculated one.
    look:
      - The cost is the one that you typed.
  distance:
    title: Change OSPF's distance
    goal: >-
      {% for distance, own in groups.items() %}Give OSPF's routes an administrative distance of {{ distance }} on
      {{ own | everyone }}. {% endfor %}
    why: When two protocols offer the same prefix, the lower distance wins. It is the router's own opinion, and is never advertised.
    hint: It is set under the OSPF process.
    look:
      - The distance is no longer 110.
  maximum-paths:
    title: Limit the equal-cost paths
    goal: >-
      {% for paths, own in groups.items() %}On {{ own | everyone }}, let OSPF install at most
      {{ paths | counted('equal-cost path') }} to a subnet. {% endfor %}
    why: Where several paths cost the same, a router shares traffic among them, up to four unless it is told otherwise.
    hint: It is set under the OSPF process.
    look:
      - The maximum path figure is the new one.
  cost:
    title: Steer {{ 'IPv6 ' if name == 'OSPFv3' }}traffic off a link
    goal: >-
      The link between {{ near }} and {{ far }} is charged by the byte. Give both ends {{ 'an OSPFv3' if name == 'OSPFv3' else 'a' }} cost of {{ cost }}, so that
      traffic takes another path while the two routers stay neighbours on it.
    why: *cost_why
    hint: Look at the routes on {{ near.device }} first. A cost typed on an interface overrides the calculated one.
    look:
      - No route leaves by {{ near.name }} any more.
  election:
    title: Decide the {{ 'OSPFv3 ' if name == 'OSPFv3' }}DR election
    goal: >-
      {% for election in elections %}On {{ family.prefix(election.segment) }},
      {% for end, priority in election.priorities.items() %}{{ 'and ' if loop.last and not loop.first }}{% if priority %}give
      {{ end.device }} a priority of {{ priority }}{% else %}make sure that {{ end.device }} can never be DR or
      BDR{% endif %}{{ '.' if loop.last else ',' }} {% endfor %}{% if is_held and election.dr %}Then get {{ election.dr.device }}
      elected DR{% if election.bdr %}, and {{ election.bdr.device }} BDR{% endif %}. {% endif %}{% endfor %}
    why: >-
      On a shared segment, routers become FULL only with the DR and its backup, the BDR. The highest priority wins, then
      the highest router ID, and priority 0 never stands. A better router does not unseat a DR, so the new priorities count
      only once the routers that hold the roles give them up.
    hint: >-
      Priority is an interface setting. Afterwards, see who is DR, and clear the OSPF process there. Its BDR takes over, so
      you may have to do it twice.
    look:
      - >-
        {% if is_held and elections[0].dr and elections[0].dr != watcher %}{{ elections[0].dr.device }} is `FULL/DR`, with priority
        {{ elections[0].priorities.get(elections[0].dr, 1) }}.{% else %}Each neighbour is listed with its priority.{% endif %}
        Two DROTHERs stay at `2WAY`, which is normal.
      - >-
        {{ watcher.device }} {% if watcher in elections[0].barred %}is a DROTHER, with priority 0.{% else %}names the DR and the
        BDR.{% endif %}
faults:
  area-mismatch:
    phrases: [area mismatch, wrong area, mismatched area, area id mismatch, incorrect area, bad area, different areas]
    title: &title "{{ peer.device }} has lost a neighbour"
    ticket: &ticket Monitoring reports that {{ peer.device }} has fewer OSPF neighbours than it should.
    sign: The one on {{ peer.name | short }} went after a trial of a new design.
    still: That link is up.
    hint: Compare what OSPF says of the interfaces on {{ end.subnet }} with the table.
    cause: "{{ end }} was in area {{ wrong_area }}, and the other end in area {{ area }}."
  timer-mismatch:
    phrases: [timer mismatch, hello mismatch, hello interval, mismatched timers, hello timer, wrong hello, wrong timer, timers do not match, hello / dead mismatch]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when someone tuned that link.
    still: That link is up.
    hint: Capture on {{ end.subnet }} for half a minute, and compare what each router sends.
    cause: "{{ end }} had a hello interval of {{ wrong_hello }} seconds, and the other end {{ hello }}."
  dead-mismatch:
    phrases: [dead interval mismatch, dead timer mismatch, dead interval, dead timer, wrong dead]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went after an attempt to stop false alarms.
    still: That link is up.
    hint: Put OSPF's details of the interfaces on {{ end.subnet }} side by side, number by number.
    cause: "{{ end }} had a dead interval of {{ wrong_dead }} seconds, and the other end {{ dead }}."
  link-not-enabled:
    phrases: [ospf not enabled on a link, link not in ospf, link missing from ospf, ospf not enabled, interface not in ospf]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} has sent no hellos since a clean-up of old configuration.
    still: That link is up.
    hint: List the interfaces that OSPF knows of on each router of {{ end.subnet }}.
    cause: "OSPF was not enabled on {{ end }}, which faces {{ peer.device }}."
  mask-mismatch:
    phrases: [subnet mask mismatch, mask mismatch, mismatched masks, mismatched subnet masks, subnet mismatch]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when that link was typed in again.
    still: That link is up.
    hint: A hello carries more than OSPF's own settings. Compare the interfaces on {{ end.subnet }} with the table.
    cause: "{{ end }} had another subnet mask than the {{ end.address.netmask }} of the other end. Hellos carry it, and it must match."
  duplicate-router-id:
    phrases: [duplicate router id, duplicate rid, duplicated router id, same router id, router id conflict, router id clash, identical router ids]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} went when a router was restored from a copy.
    still: That link is up.
    hint: The interfaces on {{ end.subnet }} may agree on everything. Compare the routers themselves.
    cause: "{{ end.device }} had the router ID {{ id }}, which is {{ peer.device }}'s. A new ID counts once the process is cleared."
  network-type-mismatch:
    phrases: [network type mismatch, wrong network type, mismatched network types, point-to-point mismatch, network type]
    title: The link from {{ peer.device }} to {{ end.device }} carries no routes
    ticket: >-
      The link between {{ peer.device }} and {{ end.device }} is up, yet no OSPF route crosses it. By design it is
      {{ 'a link with no DR' if is_point_to_point else 'an ordinary Ethernet segment, with a DR' }}.
    hint: A FULL neighbour is not proof that the ends agree. Compare what OSPF says about the two interfaces on {{ end.subnet }}.
    cause: "{{ end }} had the {{ 'broadcast' if is_point_to_point else 'point-to-point' }} network type, and the other end did not."
  no-dr:
    phrases: [no dr, priority 0 on all, priority zero, priority 0, stuck in 2way, stuck in 2-way, no designated router]
    title: The routers on {{ end.subnet }} exchange no routes
    ticket: The routers on {{ end.subnet }} hear each other's hellos, but none becomes FULL with another.
    hint: On Ethernet a router becomes FULL only with two particular neighbours. See who holds those roles on {{ end.subnet }}.
    cause: Every router on {{ end.subnet }} had priority 0, so none could be elected DR.
  passive-link:
    phrases: [passive interface, wrong passive interface, passive link, passive-interface, link ... passive, wrongly passive]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} has sent no hellos since a security review.
    still: That link is up.
    hint: Capture on {{ end.subnet }} to see who speaks, and ask OSPF about the other end.
    cause: "{{ end }}, which faces {{ peer.device }}, was passive."
  auth-mismatch:
    phrases: [authentication mismatch, auth mismatch, key mismatch, wrong key, wrong md5 key, md5 mismatch, wrong password, password mismatch, mismatched keys, mismatched authentication]
    title: *title
    ticket: *ticket
    sign: The one on {{ peer.name | short }} still sends hellos, which are ignored.
    needs_path: true
    still: That link is up.
    hint: See on what terms each router on {{ end.subnet }} believes a hello.
    cause: >-
      {% if key %}The key on {{ end }} was not `{{ key.text }}`. Keys must match exactly, in case too.{% else %}{{ end }} demanded
      MD5 authentication, and the other end used none.{% endif %}
  missing-network:
    phrases: [missing network statement, missing network, network not advertised, lan not advertised, unadvertised network, missing network command, forgotten network statement]
    title: &vanished "{{ stub.subnet }} has vanished"
    ticket: &unreachable No other router learns {{ stub.subnet }} from OSPF.
    sign: It began after a clean-up of old configuration.
    still: It works locally.
    hint: Start at the router that owns {{ stub.subnet }}, and see which of its interfaces run OSPF.
    cause: >-
      {% if by_interface %}OSPF was not enabled on {{ stub }}.{% else %}{{ stub.device }} had no `network` statement for
      {{ stub.subnet }}.{% endif %}
  wrong-wildcard:
    phrases: [wrong wildcard mask, wrong wildcard, bad wildcard mask, bad wildcard, incorrect wildcard mask, incorrect wildcard, wildcard mistake, wildcard error, wrong network statement, incorrect network statement]
    title: *vanished
    ticket: *unreachable
    sign: An engineer glanced at the configurations last night and saw nothing missing.
    still: It works locally.
    hint: On the router that owns {{ stub.subnet }}, work out which interfaces its OSPF settings really take in.
    cause: "{{ stub.device }} had `{{ wrong }}`, whose wildcard mask does not take in {{ stub.ip }}."
phrases:
  same_id: Two routers cannot both have the router ID {{ id }}. Give each its own, or ask for a duplicate as a fault.
  two_winners: "{{ segment }} can have only one {{ role }}. Name two different roles, or one router."
  barred_with_priority: "{{ router }} can be kept out of the DR election only with priority 0."
  cannot_win: "{{ router }} cannot be {{ role }} with these priorities. The highest is DR, the next is BDR, and 0 never stands."
  nobody_stands: No router on {{ segment }} could be DR, so none would become FULL. Leave one with a priority above 0.
  dead_too_soon: A dead interval of {{ dead }} seconds ends before the next hello, which comes every {{ hello }}. Make it longer.
  two_areas: "{{ subnet }} can be in only one area."
  no_backbone: >-
    Area {{ area }} does not touch area 0, so no routes would pass to it. Put one of its routers in area 0 as well.
  split_backbone: >-
    Area 0 would be in two pieces, one with {{ one | listed }} and one with {{ other | listed }}. Put the links between them in area 0.
  outward_behind_stub: >-
    {{ router }} brings in outside routes, and another border router's shortest way to it lies through area {{ area }}. If that is a
    stub area, the emulator drops those routes there. Make it an NSSA, or cable its border routers together in area 0.
  floating_in_stub: >-
    Inside area {{ area }}, which is a kind of stub, {{ hop.router }} has only a default route to {{ hop.prefix }}, so a floating route
    to it would be used at once. Make that a normal area, or put {{ hop.router }} in area 0.
  outward_in_stub: >-
    {{ router }} brings routes into OSPF from outside, so it cannot lie inside area {{ area }}, which is a kind of stub.
    Make that a normal area, or put {{ router }} in area 0.
  no_room: >-
    These routers cannot hold {{ count | counted('area') }} beyond the backbone. Each needs a router or a LAN of its own that
    touches only the backbone. A star, or more routers, would work.
  no_way_round: No link has a way round it within its area, so costs have no paths to choose between.
  nowhere: "This lab has no place for it: {{ what }}."
  goes_through: "The cheapest way from {{ source }} to {{ target }} is through {{ router }}."
  instead: "The lab has {{ line }}."
