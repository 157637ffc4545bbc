title: eBGP
minutes: 20
objectives:
  - Start BGP in an autonomous system, and bring up sessions with its neighbours.
  - Announce networks, and read their AS paths in the BGP table.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Reading a routing table.
scenario: >-
  The routers do not all belong to the same autonomous system (AS), and separate systems share no interior routing protocol.
  Have them tell each other about their networks with BGP.
preconfigured: eBGP runs between the autonomous systems that the table gives, and the routers that peer announce their LANs.
mistakes:
  - Giving your own AS number in `remote-as`. It is the neighbour's, and the two ends must mirror each other.
  - >-
    Writing `network` as in OSPF. In BGP it enables nothing on an interface: it announces a route, and only if the routing
    table has one with exactly that address and mask.
  - Testing with a ping from a router. It leaves from a link address that nobody announces, so the reply may have no way back.
differences:
  - Sessions come up, and end with their route, within a second. Typed keepalive and hold times are listed, and do not change that.
  - A session that is down shows `Active` or `Idle` steadily, where IOS goes round several states.
  - A default route is never used to reach a BGP next hop.
  - Only IPv4 unicast is run, with no peer groups, communities or confederations.
phrases:
  spare_numbers: There are more AS numbers than autonomous systems, so {{ numbers | listed }} went unused.
tasks:
  process:
    title: Start BGP
    goal: |-
      Start BGP on these routers:

      {% for router in routers %}
      - {{ router }} in AS {{ as_of[router] }}, with the router ID `{{ ids[router] }}`
      {% endfor %}
    why: >-
      An autonomous system is a network under one administration, and its number is what BGP builds paths from. A router
      belongs to exactly one. Unlike an OSPF process ID, the number matters to the neighbours.
    hint: The AS number is part of the command that starts the process. The router ID is one of the `bgp` settings under it.
    look:
      - The router has the ID and the AS number that you gave it.
  sessions:
    title: Bring up the peering
    goal: |-
      Establish an eBGP session between these addresses:

      {% for each in sessions %}
      - {{ each.near.device }} `{{ each.near.ip }}` (AS {{ as_of[each.near.device] }}) and {{ each.far.device }} `{{ each.far.ip }}` (AS {{ as_of[each.far.device] }}){% if passwords[each] %}, with the password `{{ passwords[each] }}`{% endif %}

      {% endfor %}
      {% if heard %}

      The provider's end is ready. {{ heard[0].device }} must then learn {{ heard[0].prefix }} from it.
      {% endif %}
    why: >-
      BGP discovers nobody. Each router is told its neighbour's address and AS, and opens a TCP connection to port 179. It
      accepts one only from an address that it was told about, so both ends must be configured.
    hint: Each end names the other end's address and the other end's AS, in one `neighbor` line.
    look:
      - A number under `State/PfxRcd`, even 0, means established. A word there, such as `Active` or `Idle`, means that it is not.
  networks:
    title: Announce the networks
    goal: |-
      Announce these networks in BGP, each with its own mask:

      {% for router, networks in announced.items() %}
      - {{ networks | listed }} from {{ router }}
      {% endfor %}

      {% if unrouted %}No interface has {{ unrouted | listed }}, so first route it to Null0. {% endif %}{% if pairs %}The PCs on these routers' LANs must then reach each other.{% endif %}
    why: >-
      A session carries nothing until a router puts a route into BGP. Each AS that passes the route on adds its number to
      the AS path, which is how BGP avoids loops and, all else being equal, picks the shortest way.
    hint: >-
      `network` takes an address, the word `mask` and a subnet mask, not a wildcard. The two must match a route in the
      routing table exactly.
    look:
      - "`>` marks the best path. The router's own networks have the next hop 0.0.0.0; the others show the ASes that they came through."
      - Each `B` route was learned from BGP. 20 is eBGP's administrative distance.
      - The packets cross from one AS to another on routes that BGP supplied.
  default:
    title: Give the inside routers a way out
    goal: >-
      {% if senders %}Have {{ senders | listed }} send a default route to {{ receivers | listed }} over BGP{% if protocols %}, and pass it on in
      {{ protocols | listed }}{% endif %}.{% else %}The provider sends {{ receivers | listed }} a default route over BGP. Pass it on in
      {{ protocols | listed }}.{% endif %} {{ routers | listed }} must then have a default route{% if pairs %}, and all the
      PCs must reach each other{% endif %}.
    why: >-
      Routers that do not run BGP know nothing of other systems. They need not: one default route towards the border is
      enough, and keeps the outside world's routes out of the IGP.
    hint: BGP can originate a default for one neighbour, with no such route of its own. The IGP is told to originate one too.
    look:
      - The gateway of last resort leads towards the other AS.
faults:
  wrong-neighbor-address:
    phrases: [stuck in active, active state, wrong neighbor address, wrong neighbour address, wrong neighbor ip, wrong peer address]
    title: &active_title "{{ far.device }}'s neighbour is stuck in Active"
    ticket: &active On {{ far.device }}, the BGP session with {{ near.device }} stays in the Active state.
    sign: It began when the peering was typed in again from an old form.
    still: The link between them is up.
    hint: >-
      Active means that {{ far.device }} keeps calling and no TCP connection results. Ping {{ near.device }}, and see whom it
      expects to call.
    cause: "{{ near.device }} named {{ far.device }} by its router ID, {{ wrong }}, and not by its address, {{ far.ip }}."
  bgp-password:
    phrases: [bgp password, password mismatch, md5 mismatch, bgp authentication]
    title: *active_title
    ticket: *active
    sign: It began after a security review.
    still: The link between them is up.
    hint: See on what terms each of {{ far.device }} and {{ near.device }} accepts a connection from the other.
    cause: "{{ near.device }} had a password for {{ far.ip }}, and {{ far.device }} had {{ 'a different one' if password else 'none' }}."
  neighbor-shutdown:
    phrases: [neighbor shutdown, neighbour shut down, idle admin]
    title: &down_title "{{ far.device }} has lost a BGP neighbour"
    ticket: &down Monitoring reports that the BGP session between {{ far.device }} and {{ near.device }} is down.
    sign: It has not come back since a maintenance window.
    still: The link between them is up.
    hint: Read the state column of the BGP summary on both {{ far.device }} and {{ near.device }}.
    cause: "{{ near.device }} had shut down its neighbour {{ far.ip }}."
  wrong-remote-as:
    phrases: [wrong remote-as, wrong remote as, as mismatch, wrong as number, stuck in idle]
    title: *down_title
    ticket: *down
    sign: "Clearing it does not help: it never gets as far as exchanging routes."
    still: The link between them is up.
    hint: On {{ far.device }} and {{ near.device }}, compare each line of the BGP summary with the table.
    cause: "{{ near.device }} had the wrong AS number for {{ far.device }}, which is in AS {{ as_of[far.device] }}."
  missing-bgp-network:
    phrases: [missing network statement, prefix not advertised, network not announced]
    title: &lan_title "{{ lan }} has vanished"
    ticket: &lan No other AS has a route to {{ lan }}.
    sign: It began after a clean-up of old configuration.
    still: It works locally.
    hint: See whether the router that should announce {{ lan }} has it in its own BGP table.
    cause: "{{ router }} had no `network` line for {{ lan }}."
  wrong-bgp-mask:
    phrases: [wrong network mask, mask mismatch, wrong mask in the network statement]
    title: *lan_title
    ticket: *lan
    sign: Its owners insist that they are announcing it.
    still: It works locally.
    hint: Put what the owner of {{ lan }} means to announce beside its routing table.
    cause: "{{ router }}'s `network` line for {{ lan }} had the wrong mask, so it matched no route."
