title: RIP
minutes: 20
objectives:
  - Run RIP version 2, and enable it with classful network statements.
  - See what automatic summarisation hides, and turn it off.
  - Read RIP routes and their hop counts.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Telling an address's classful network.
scenario: >-
  {% if not site.teaches('redistribution') %}The routers know only their own subnets. Run RIP, so that each tells its
  neighbours what it can reach.{% endif %}
preconfigured: >-
  RIP version 2 runs on the interfaces that the table gives, with automatic summarisation off.
mistakes:
  - Leaving out `version 2` on one router. It hears both versions but sends version 1, which its neighbours ignore.
  - Leaving auto-summary on. The parts of a discontiguous classful network then cannot reach each other.
  - Making a link between routers passive. The router still learns routes there, but sends none.
differences:
  - Routes spread and are withdrawn at once. The timers are listed as typed, and there is no hold-down.
  - A change to RIP on any router makes every router learn its RIP routes again, which resets their ages.
  - A route can travel 14 hops, not 15.
  - Auto-summary summarises a router's own classful networks, and passes on other networks' subnets as they are.
  - "`maximum-paths` tells only one path from several."
tasks:
  process:
    title: Start RIP
    goal: Start RIP on {{ routers | everyone }}, sending and accepting version 2 only.
    why: >-
      Left alone, IOS sends version 1, whose updates carry no subnet masks. Version 2 carries a mask with each route, and
      goes to the multicast group 224.0.0.9 instead of to every host.
    hint: RIP has no process number. The version is set in router configuration mode.
    look:
      - The router sends and receives version 2.
  networks:
    title: Enable RIP on the networks
    goal: >-
      Run RIP on both ends of {{ links | listed }}{% if networks %}, and advertise {{ networks | listed }}{% endif %}.
      {% if strays %}The same `network` statements also cover {{ strays | listed }}, where RIP must send no updates.{% endif %}
    why: >-
      A `network` statement names a classful network, whatever you type. RIP then sends and hears updates on every
      interface in it, and advertises their subnets.
    hint: >-
      There is no mask. For {{ example }}, at {{ example.ip }}, the classful network is {{ major }}. Each router lists only
      its own networks.{% if strays %} An interface that sends no updates is called passive.{% endif %}
    look:
      - The router's own subnets are `directly connected`. In `[n] via`, n is the number of hops to a learned one.
  summary:
    title: Turn off automatic summarisation
    goal: >-
      Make every RIP router advertise each subnet with its own mask, even into another classful network. The PCs on RIP's
      LANs must then all reach each other.
    why: >-
      {% if hidden %}Across a link in another classful network, a router advertises only {{ hidden }}. Every site makes
      the same claim, so none learns the others' subnets.{% else %}Across a link in another classful network, a router
      advertises only the whole of its own. These addresses get by, but once one classful network is used at two sites
      that lie apart, both claim all of it.{% endif %}
    hint: Look at the routing table and try a ping first. The setting is on by default, under the RIP process.
    look:
      - Each learned subnet has its own `R` route. In `[120/n]`, 120 is RIP's administrative distance and n the hop count.
      - "{% if far %}The path from {{ far[0].box }} to {{ far[1].box }} follows routes that nobody typed.{% endif %}"
  passive:
    title: Keep updates off the LANs
    goal: Stop RIP from sending updates on {{ ports | listed }}, while it still advertises {{ 'their subnets' if ports | length > 1 else 'that subnet' }}.
    why: RIP sends its whole table every 30 seconds. On a LAN no router needs it, and anyone who listens gets a map of the network.
    hint: An interface that is advertised but silent is called passive. It is set under the RIP process.
    look:
      - The LAN port is listed as passive, and its network is still routed.
faults:
  rip-version:
    phrases: [version mismatch, rip version, wrong version, version 1]
    title: &title "{{ listener }} has lost {{ stub.subnet }}"
    ticket: &ticket "{{ listener }} no longer lists {{ stub.subnet }} among its routes, though that LAN works locally and every link is up."
    hint: &hint Find the first router that lacks the route, and read what `show ip protocols` says on the one before it.
    cause: "{{ stub.box }} ran version 1, and its neighbours accept only version 2."
  rip-passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "RIP was passive on {{ ends | listed }}, so {{ stub.box }} sent no updates to other routers."
  auto-summary:
    phrases: [auto-summary, auto summary, automatic summarisation, automatic summarization, discontiguous]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ stub.box }} had auto-summary on, so it advertised {{ major }} in place of {{ stub.subnet }}."
  rip-missing-network:
    phrases: [missing network statement, missing network, network not advertised]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ stub.box }} had no `network {{ major.network_address }}`."
phrases:
  too_far: RIP counts hops, and here it can span at most {{ most }} routers in a row. Use fewer, or a ring or a star.
