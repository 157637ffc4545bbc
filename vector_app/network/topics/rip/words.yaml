title: RIP
minutes: 20
objectives:
  - Run RIP version {{ network.stated('rip.version') | map(attribute='value') | first | default(2) }}, and enable it with classful network statements.
  - >-
    {% if network.blueprint.value('rip.version') == '1' or network.blueprint.value('rip.auto_summary') %}See what a classful
    protocol advertises.{% else %}See what automatic summarisation hides, and turn it off.{% endif %}
  - Read RIP routes and their hop counts.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Telling an address's classful network.
scenario: >-
  {% if 'redistribution' not in network.needs.teaches %}The routers know only their own subnets. Run RIP, so that each tells its
  neighbours what it can reach.{% endif %}
preconfigured: >-
  RIP version {{ network.stated('rip.version') | map(attribute='value') | first | default(2) }} runs on the interfaces that the table
  gives{% if not (network.stated('rip.auto_summary') | selectattr('value') | list or network.blueprint.value('rip.version') == '1') %}, with
  automatic summarisation off{% endif %}.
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
    goal: Start RIP on {{ routers | everyone }}, sending and accepting version {{ version }} only.
    why: >-
      Left alone, IOS sends version 1, whose updates carry no subnet masks. Version 2 carries a mask with each route, and
      goes to the multicast group 224.0.0.9 instead of to every host.
    hint: RIP has no process number. The version is set in router configuration mode.
    look:
      - The router sends and receives version {{ version }}.
  networks:
    title: Enable RIP on the networks
    goal: >-
      Run RIP on both ends of {{ links | listed }}{% if networks %}, and advertise {{ networks | listed }}{% endif %}.
      {% if strays %}The same network statements also cover {{ strays | listed }}, where RIP must send no updates.{% endif %}
      {% if withheld %}Do not run RIP on {{ withheld | listed }}.{% endif %}
      {% if kept %}Leave automatic summarisation on{{ '' if kept == routers else ' at ' ~ (kept | listed) }}.{% endif %}
      {% if far %}The PCs on RIP's LANs must then all reach each other.{% endif %}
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
      Make {{ 'every RIP router' if routers == every else routers | listed }} advertise each subnet with its own mask, even into another classful network. The PCs on RIP's
      LANs must then all reach each other.
    why: >-
      {% if hidden %}Across a link in another classful network, a router advertises only {{ hidden }}. Every site makes
      the same claim, so none learns the others' subnets.{% else %}Across a link in another classful network, a router
      advertises only the whole of its own. These addresses get by, but once one classful network is used at two sites
      that lie apart, both claim all of it.{% endif %}
    hint: Look at the routing table and try a ping first. The setting is on by default, under the RIP process.
    look:
      - Each learned subnet has its own `R` route. In `[120/n]`, 120 is RIP's administrative distance and n the hop count.
      - "{% if far %}The path from {{ far[0].device }} to {{ far[1].device }} follows routes that nobody typed.{% endif %}"
  passive:
    title: Keep updates off the LANs
    goal: >-
      {% if by_default %}On {{ by_default | everyone }}, make every interface passive by default, and let only those that face
      another router send updates. {% endif %}{% if ports %}Stop RIP from sending updates on {{ ports | listed }}, while it still
      advertises {{ 'their subnets' if ports | length > 1 else 'that subnet' }}.{% endif %}{% if outside %} Make
      {{ outside | listed }} passive{{ ' too' if ports }}.{% endif %}
    why: RIP sends its whole table every 30 seconds. On a LAN no router needs it, and anyone who listens gets a map of the network.
    hint: An interface that is advertised but silent is called passive. It is set under the RIP process.
    look:
      - The LAN port is listed as passive, and its network is still routed.
  timers:
    title: Set RIP's timers
    goal: >-
      {% for timers, own in groups.items() %}On {{ own | everyone }}, send an update every {{ timers[0] }} seconds, and set the invalid
      timer to {{ timers[1] }}, the hold-down to {{ timers[2] }} and the flush timer to {{ timers[3] }}. {% endfor %}
    why: >-
      RIP has no hellos, so it notices a lost neighbour only when its routes have gone unheard for the invalid time, 180 seconds
      by default. Routers should share their timers, or one may give up on routes that another is slow to repeat.
    hint: One command under the RIP process takes all four, in that order.
    look:
      - The timers are the new ones.
  distance:
    title: Change RIP's distance
    goal: >-
      {% for distance, own in groups.items() %}Give RIP's routes an administrative distance of {{ distance }} on
      {{ own | everyone }}. {% endfor %}
    why: When two protocols offer the same prefix, the lower distance wins. It is the router's own opinion, and is never advertised.
    hint: It is set under the RIP process.
    look:
      - The distance is no longer 120.
faults:
  rip-version:
    phrases: [version mismatch, rip version, wrong version, mismatched versions, missing version 2, version 1]
    title: &title "{{ listener }} has lost {{ stub.subnet }}"
    ticket: &ticket "{{ listener }} no longer learns {{ stub.subnet }} from RIP."
    sign: It began when a router was restored from an old backup.
    still: That LAN works locally, and every link is up.
    hint: Compare `show ip protocols` on each router from {{ stub.subnet }} to {{ listener }}.
    cause: "{{ stub.device }} ran version {{ 3 - version }}, and its neighbours accept only version {{ version }}."
  rip-passive-link:
    phrases: [passive interface, wrong passive interface, passive link]
    title: *title
    ticket: *ticket
    sign: It began after a security review.
    still: That LAN works locally, and every link is up.
    hint: Capture on each link from {{ stub.subnet }} to {{ listener }}, and see who sends updates.
    cause: "RIP was passive on {{ ends | listed }}, so {{ stub.device }} sent no updates to other routers."
  auto-summary:
    phrases: [auto-summary, auto summary, automatic summarisation, automatic summarization, discontiguous]
    title: *title
    ticket: *ticket
    sign: It began when a router's RIP settings were put back to their defaults.
    still: That LAN works locally, and every link is up.
    hint: Read what the updates from the router of {{ stub.subnet }} really carry.
    cause: "{{ stub.device }} had auto-summary on, so it advertised {{ major }} in place of {{ stub.subnet }}."
  rip-missing-network:
    phrases: [missing network statement, missing network, network not advertised]
    title: *title
    ticket: *ticket
    sign: It began after a clean-up of old configuration.
    still: That LAN works locally, and every link is up.
    hint: Start at the router that owns {{ stub.subnet }}, and see which of its interfaces run RIP.
    cause: "{{ stub.device }} had no `network {{ major.network_address }}`."
phrases:
  discontiguous: >-
    {{ major }} is used at {{ one }} and at {{ other }}, which lie apart, and with {{ 'version 1' if version == 1 else 'auto-summary' }}
    each would claim all of it. Use RIP version 2 with no auto-summary, or give each LAN a classful network of its own.
  two_masks: >-
    RIP version 1 carries no masks, so {{ one }} and {{ other }} cannot differ in length. Use version 2, or one mask throughout {{ major }}.
  too_far: RIP counts hops, and here it can span at most {{ most }} routers in a row. Use fewer, or a ring or a star.
