title: iBGP
minutes: 30
objectives:
  - Bring up iBGP sessions between loopbacks that an IGP makes reachable.
  - Carry LANs in BGP, and explain why iBGP needs a full mesh or a route reflector.
prerequisites:
  - What an IGP does, and how to read its routes.
  - What an autonomous system and a BGP session are.
scenario: >-
  {{ 'Inside the AS, the' if 'ebgp' in network.needs.teaches else 'The' }} design is the one that providers use: the IGP carries only the
  links and loopbacks, and iBGP carries the LANs, so that the IGP stays small however many are added.
preconfigured: >-
  iBGP runs between the routers of an AS, and carries
  the LANs.
mistakes:
  - Peering with a loopback and leaving out `update-source`. The call then comes from a link address, which the neighbour does not expect.
  - Expecting an iBGP route to travel two hops. A router does not pass one on to another iBGP neighbour unless it is a reflector.
  - Putting the LANs into the IGP. The pings work, but the routes are not BGP's.
differences:
  - A session ends as soon as the route to the neighbour's loopback goes, where IOS waits for the hold time.
phrases:
  too_few: >-
    iBGP is a session between two routers of one AS, so it needs at least 2 routers, and the request has {{ routers }}.
    3 show why it needs a full mesh.
  too_few_to_reflect: >-
    A route reflector passes routes from one client to another, so it needs at least 3 routers, and the request has {{ routers }}.
  no_igp: iBGP between loopbacks needs OSPF, IS-IS or RIP underneath, and all were excluded.
  no_outside: >-
    next-hop-self matters only for routes from another AS, and this lab has no room for one, so it is left out.
  needs_next_hop_self: >-
    The IGP does not carry the link to the other AS, so its routes are of no use inside without next-hop-self. Allow that,
    or leave eBGP out.
  outside: "{{ routers | listed }} {{ 'is in an AS of its own, and counts as one' if routers | length == 1 else 'are in other systems, and count as some' }} of the routers."
tasks:
  process:
    title: Start BGP inside the AS
    goal: |-
      {% for number, own in by_number.items() %}
      Start BGP in AS {{ number }}, with these router IDs:
      {% for router in own %}{{ router }} `{{ ids[router] }}`{{ '.' if loop.last else ', ' }}{% endfor %}

      {% endfor %}
    why: >-
      A session is internal when both ends have the same AS number. Every router on the way needs BGP, even one with no
      LAN: it must have a route for the packets that it forwards.
    hint: The AS number is part of the command that starts the process. The router ID is one of the `bgp` settings under it.
    look:
      - The router has the ID and the AS number that you gave it.
  sessions:
    title: Peer {{ 'between loopbacks' if mesh.on_loopbacks else 'inside the AS' }}
    goal: |-
      {% if mesh.reflector %}
      Establish an iBGP session between {{ mesh.reflector }} and each other router of AS {{ mesh.number }}, and none among those others.
      {% else %}
      Establish an iBGP session between every two routers of AS {{ mesh.number }}.
      {% endif %}
      {% if mesh.on_loopbacks %}
      Each session must run from loopback to loopback, whichever end opens it:
      {% for each in mesh.sessions | map(attribute='near') | unique %}{{ each.device }} `{{ each.ip }}`{{ '.' if loop.last else ', ' }}{% endfor %}
      {% else %}
      Use these addresses:
      {% for each in mesh.one_way %}`{{ each.near.ip }}` with `{{ each.far.ip }}`{{ '.' if loop.last else ', ' }}{% endfor %}
      {% endif %}
      {% for each in mesh.one_way if passwords[each] %}

      The session between {{ each.near.device }} and {{ each.far.device }} must have the password `{{ passwords[each] }}`.
      {% endfor %}
    why: >-
      {% if mesh.on_loopbacks %}A loopback stays up whichever link fails, and the IGP finds another way to it, so the session
      survives.{% else %}The IGP carries the addresses that the sessions run between.{% endif %} iBGP
      neighbours need not be adjacent.
    hint: >-
      The remote AS is your own. A router calls from the address of its outgoing interface unless it is given another
      update source for that neighbour.
    look:
      - Each neighbour in your own AS {{ 'is a loopback, with' if mesh.on_loopbacks else 'has' }} a number under `State/PfxRcd`.
  networks:
    title: Announce the LANs
    goal: >-
      Announce the LANs in BGP{{ ', and not in the IGP' if is_only_bgp }}:
      {% for each in announcements %}{{ each.prefix }} from {{ each.router }}{{ '. ' if loop.last else ', ' }}{% endfor %}

      {% if unrouted %}No interface has {{ unrouted | listed }}, so first route it to Null0. {% endif %}{% if mesh.reflector %}{{ mesh.reflector }} must learn them all.{% elif pairs %}The PCs of the AS must then reach each other.{% endif %}
    why: >-
      BGP says which router a network is behind, by giving that router's loopback as the next hop. The IGP says how to
      get there. The router joins the two in a recursive lookup.
    hint: "`network` takes an address, the word `mask` and a subnet mask, and they must match a route exactly."
    look:
      - An `i` before a network marks an iBGP path. Its next hop is a loopback, and its AS path is empty.
  next-hop:
    title: Make outside routes usable
    goal: >-
      Routes from the other AS{{ ', such as %s,' % lan if lan }} arrive over iBGP with a next hop
      {{ 'in that AS' if is_known else 'that the IGP does not know' }}. Have
      {{ mesh.borders | listed }} offer {{ 'its' if mesh.borders | length == 1 else 'their' }} own address instead, to every iBGP
      neighbour.{% if pairs %} All the PCs must then reach each other.{% endif %}
    why: >-
      iBGP passes a route on with its next hop unchanged, here an address in the other AS. A path whose next hop cannot be
      reached stays in the BGP table, but is never chosen.
    hint: It is a setting for each neighbour, on the router that has the eBGP session.
    look:
      - The next hop is the border router's own address, and it is not marked `inaccessible`.
  reflector:
    title: Reflect the routes
    goal: >-
      Make {{ mesh.reflector }} a route reflector, with {{ clients | listed }} as its clients. With no further sessions, each
      client must learn the others' LANs{{ ', and all the PCs must reach each other' if pairs }}.
    why: >-
      The AS path does not grow inside an AS, so it cannot reveal a loop, and a router may not pass one iBGP neighbour's
      route to another. A reflector may, because it marks each route with its originator and a cluster list.
    hint: Only the reflector is configured, once for each client. The clients do not know that they are clients.
    look:
      - The path came from the reflector, but its next hop and `Originator` are still those of the router that announced it.
faults:
  missing-update-source:
    phrases: [missing update-source, missing update source, no update-source, wrong update source]
    title: &down_title "{{ far.device }} has lost an iBGP neighbour"
    ticket: &down Monitoring reports that the iBGP session between {{ far.device }} and {{ near.device }} is down.
    sign: Each of them keeps calling the other.
    still: Every link is up.
    hint: Capture the calls between {{ far.device }} and {{ near.device }}, and compare them with what each expects.
    cause: Neither {{ near.device }} nor {{ far.device }} had an update source for the other, so each called from an address that the other did not expect.
  wrong-internal-as:
    phrases: [wrong remote-as, wrong remote as, as mismatch, wrong as number]
    title: *down_title
    ticket: *down
    sign: "Clearing it does not help: it never gets as far as exchanging routes."
    still: Every link is up.
    hint: On {{ far.device }} and {{ near.device }}, compare each line of the BGP summary with the table.
    cause: "{{ near.device }} had another AS number for {{ far.device }}, though both are in AS {{ as_of[far.device] }}."
  loopback-down:
    phrases: [loopback down, loopback unreachable, loopback shut down]
    title: *down_title
    ticket: *down
    sign: A ping between the two ends of the session fails too.
    still: Every link is up.
    hint: Ping between the addresses that {{ far.device }} and {{ near.device }} peer with, and look for a route each way.
    cause: "{{ near }} was shut down, so nobody had a route to {{ near.ip }}."
  missing-next-hop-self:
    phrases: [missing next-hop-self, missing next hop self, next hop unreachable, inaccessible next hop]
    title: The other AS is out of reach
    ticket: The iBGP neighbours of {{ near.device }} should reach {{ lan }} through it, and make no use of its route.
    hint: Look at {{ lan }} in the BGP table of a neighbour of {{ near.device }}, and at why a path is or is not valid.
    cause: "{{ near.device }} passed outside routes on without `next-hop-self`, so their next hop was one that the IGP does not carry."
  missing-reflector-client:
    phrases: [missing route-reflector-client, missing reflector client, routes not reflected]
    title: "{{ others | listed }} do not learn from each other"
    ticket: "{{ others | listed }} learn none of each other's LANs."
    hint: See who has the routes that {{ others | listed }} lack, and what it advertises to each neighbour.
    cause: "{{ near.device }} did not treat {{ others | listed }} as clients, so it passed nothing between them."
  missing-bgp-network:
    phrases: [missing network statement, prefix not advertised, network not announced]
    title: &lan_title "{{ lan }} has vanished"
    ticket: &lan No other site can reach {{ lan }}.
    sign: It began after a clean-up of old configuration.
    still: It works locally.
    hint: See whether the router that owns {{ lan }} has it in its own BGP table.
    cause: "{{ router }} had no `network` line for {{ lan }}."
  wrong-bgp-mask:
    phrases: [wrong network mask, mask mismatch, wrong mask in the network statement]
    title: *lan_title
    ticket: *lan
    sign: Its owners insist that they are announcing it.
    still: It works locally.
    hint: Put what the owner of {{ lan }} means to announce beside its routing table.
    cause: "{{ router }}'s `network` line for {{ lan }} had the wrong mask, so it matched no route."
