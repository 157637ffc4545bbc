title: BGP policy
minutes: 35
objectives:
  - Control what an AS announces and accepts with prefix lists.
  - "{% if network.links | length >= network.routers | length %}Steer traffic between two paths with route maps.{% endif %}"
  - Confirm each policy in the BGP table, and with real traffic.
prerequisites:
  - Bringing up an eBGP session, and announcing a network.
  - Reading the BGP table.
scenario: >-
  Left alone, BGP tells every neighbour everything, believes all that it hears, and takes the shortest AS path. Make
  your AS follow your rules instead, without touching any other AS.
preconfigured: >-
  Your AS has a policy for the BGP routes that it sends and accepts. It must stay in force.
mistakes:
  - Writing a prefix list with only a `deny`. Every list ends by denying the rest, so nothing gets through.
  - Permitting `0.0.0.0/0` to mean everything. That is only the default route; everything is `0.0.0.0/0 le 32`.
  - Mixing up the directions. Routes that come in steer traffic that goes out, and routes that go out steer traffic that comes in.
differences:
  - A change to a list or a route map applies at once. On IOS it may need `clear ip bgp * soft`, which is accepted here too.
  - Route maps match on prefix lists, access lists, AS paths and tags, and have no counters.
phrases:
  one_path: >-
    Local preference and prepending choose between two paths, and this network has only one between its autonomous systems.
    Ask for a ring or a mesh of 3 to 11 routers.
  filters_only: There is no second path to steer traffic onto, so the policy is filtering alone.
  no_lans: BGP policy is tested with traffic between two autonomous systems. Give each of two a LAN.
  nothing_left: Without prefix lists, local preference or prepending, there is no BGP policy left to teach.
tasks:
  outbound:
    title: Announce only what you mean to
    goal: >-
      {{ exits.private.router }} announces {{ exits.private.prefix }}, {{ 'a management address that' if exits.private.prefix.prefixlen == 32 else 'which' }} must not leave AS {{ home }}.
      {% if exits.stops_transit %}Nor may the AS carry traffic between others. Filter what it sends to every eBGP neighbour, so that
      they hear {{ own | listed }} from it and nothing else.
      {% else %}Filter it from what the AS sends to every eBGP neighbour, and let all other routes through.{% endif %}
      {% if is_named %}Name the prefix list `{{ name }}`.{% endif %}
    why: >-
      Announcing a route is an offer to carry traffic to it. An AS that passes on all that it knows exposes its inner
      addresses and, if it has two providers, becomes a free path between them.
    hint: >-
      Write a prefix list, and apply it outbound to each neighbour. Its entries are tried in order, and what matches none is
      denied.
    look:
      - The management address is not among the routes that the neighbour is sent.
  inbound:
    title: Refuse an unwanted route
    goal: >-
      {{ exits.unwanted.router }} announces {{ exits.unwanted.prefix }}{{ ', a test address,' if exits.unwanted.prefix.prefixlen == 32 }} by mistake. Keep it out of the BGP tables of
      AS {{ home }}, whichever neighbour offers it, and accept every other route.
      {% if is_named %}Name the prefix list `{{ name }}`.{% endif %}
    why: You cannot configure another AS, but you decide what to believe. A route that is refused on one session can still arrive on another.
    hint: Deny that prefix and then permit all the rest, which takes `le 32`. Apply the list inbound.
    look:
      - The test address is gone, and the other systems' LANs are still there.
  preference:
    title: Choose the way out
    goal: >-
      The link from {{ exits.detour.near }} to {{ exits.detour.far.device }} is the cheaper one. Give all the routes learned {{ 'on it' if exits.preferred == exits.detour else 'on the link from %s' % exits.direct.near }} a local
      preference of {{ exits.preference }}, so that {{ exits.ours.device }} reaches {{ exits.theirs.device }} that way. If that link fails, the link
      from {{ exits.direct.near }} to {{ exits.direct.far.device }} must take over.
      {% if is_named %}Name the route map `{{ name }}`.{% endif %}
    why: >-
      Local preference is compared before the length of the AS path, and the highest wins; the default is 100. It is shared
      with iBGP neighbours and never leaves the AS, so it decides how all of the AS sends traffic out.
    hint: A route map can set it. Apply the map inbound, to the neighbour that you prefer.
    look:
      - The best path has the higher `localpref`, and the direct one is kept as a spare.
      - The packets leave by the preferred link.
  prepend:
    title: Choose the way in
    goal: >-
      Traffic from {{ exits.theirs.device }} to {{ exits.ours.device }} should keep off the link between {{ exits.direct.near }} and
      {{ exits.direct.far.device }}. On that link alone, add AS {{ home }} to the AS path of all its own routes {{ exits.prepends }} more times. The routes
      must still be announced there, as a spare.
      {% if is_named %}Name the route map `{{ name }}`.{% endif %}
    why: >-
      Another AS chooses its own best path, and never sees your local preference. You can only make one way look longer,
      which works as long as that AS has no preference of its own.
    hint: A route map can prepend to the AS path. Apply it outbound, to the neighbour that should avoid the link.
    look:
      - The direct path repeats your AS number, and is no longer the best.
      - The packets come in the other way.
  med:
    title: Suggest the way in
    goal: >-
      Send a MED of {{ exits.med }} with all the routes that {{ exits.metered.near.device }} announces to {{ exits.metered.far.device }} at
      `{{ exits.metered.far.ip }}`.{% if is_steered %} Traffic from {{ exits.theirs.device }} to {{ exits.ours.device }} must then come in by the other link.{% endif %}
      {% if is_named %}Name the route map `{{ name }}`.{% endif %}
    why: >-
      The multi-exit discriminator tells a neighbouring AS which of several links to use, and the lowest wins. It is
      compared only between paths from the same AS, after local preference and AS path length, and goes no further.
    hint: A route map sets it as the `metric`. Apply the map outbound.
    look:
      - The neighbour shows the MED as the path's `metric`.
faults:
  implicit-deny:
    phrases: [implicit deny, missing permit, prefix list blocks everything, prefix-list too strict]
    title: "{{ session.near.device }} learns nothing from {{ session.far.device }}"
    ticket: >-
      {{ session.near.device }} has no routes from {{ session.far.device }}. It should refuse only {{ exits.unwanted.prefix }}.
    sign: It began when that refusal was last edited.
    hint: On {{ session.near.device }}, see which filters the neighbour has, and try a wanted route against each entry in turn.
    cause: "{{ session.near.device }}'s inbound prefix list had lost its `permit`, so it denied everything."
  filter-not-applied:
    phrases: [route leak, filter not applied, prefix list not applied, leaking routes]
    title: A private route has leaked
    ticket: >-
      {{ session.far.device }}'s operators report that they are being sent {{ exits.private.prefix }}, which should never leave your
      AS.{{ " Nor should they hear another AS's routes from you." if exits.stops_transit }}
    sign: They have asked for it to stop today.
    needs_path: true
    hint: See what {{ session.far.device }} is sent, and which filters stand in the way.
    cause: "{{ session.near.device }}'s outbound prefix list was not applied to {{ session.far.ip }}."
  low-local-preference:
    phrases: [wrong local preference, low local preference, wrong local-pref]
    title: &out_title Traffic leaves by the costly link
    ticket: &out >-
      Traffic from {{ exits.ours.device }} to {{ exits.theirs.device }} no longer leaves by the link from {{ session.near.device }} to
      {{ session.far.device }}, whose routes the design gives a local preference of {{ exits.preference }}.
    sign: It began when the preferences were last tuned.
    hint: >-
      Compare the paths to that LAN in {{ session.near.device }}'s BGP table, and follow the odd attribute back to where it is
      set.
    cause: "{{ session.near.device }}'s route map set a local preference of {{ low }}, which is below the default of 100."
  route-map-direction:
    phrases: [route map in the wrong direction, route-map wrong direction, route map direction]
    title: *out_title
    ticket: *out
    sign: It began when that neighbour's settings were typed in again.
    hint: >-
      Compare what the policy on {{ session.near.device }} says with what its BGP table shows, and see which routes the policy
      gets to act on.
    cause: "{{ session.near.device }} applied the local preference route map outbound, where it does nothing."
  missing-prepend:
    phrases: [missing prepend, prepending not working, as-path prepend missing]
    title: Traffic arrives on the costly link
    ticket: >-
      {{ session.far.device }} no longer treats its link to {{ session.near.device }} as a last resort. By design, it should see your AS
      number {{ exits.prepends + 1 }} times in the paths that it hears there.
    sign: The bill for that link has gone up.
    hint: Look at the AS path of your LAN in {{ session.far.device }}'s BGP table, and then at what should have changed it on the way.
    cause: "{{ session.near.device }}'s outbound route map had lost its `set as-path prepend`."
  wrong-med:
    phrases: [wrong med, missing med, med not set, incorrect med]
    title: A neighbour sees the wrong MED
    ticket: By design, {{ session.far.device }} should hear your routes from `{{ session.near.ip }}` with a MED of {{ exits.med }}, and it does not.
    sign: Its operators noticed this morning.
    hint: Look at the metric of your LAN in {{ session.far.device }}'s BGP table, and then at what should have changed it on the way.
    cause: "{{ session.near.device }}'s outbound route map had lost its `set metric`."
