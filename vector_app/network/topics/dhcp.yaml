title: DHCP
minutes: 25
objectives:
  - Lease addresses from a pool, and keep the fixed ones out of it.
  - Give clients their gateway, DNS server and domain with the lease.
  - Confirm a lease from both ends, on the client and in the server's bindings.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - What a host needs its default gateway for.
scenario: >-
  New PCs keep arriving, and typing an address into each one has already caused two conflicts. The PCs that the table
  marks DHCP ask for an address, and nothing answers them yet.
preconfigured: A DHCP server leases addresses to the PCs that are marked DHCP.
setup: >-
  A PC that is marked DHCP asks until a server answers, and then keeps its lease. Type `dhclient` on it to ask again after
  a change.
mistakes:
  - Creating the pool before the exclusions. A client may already hold an address that you meant to exclude.
  - Expecting a client to notice a change to the pool. It keeps its old lease until it asks again.
  - >-
    {% if site.routers[1:] and not site.refuses('dhcp-relay') %}Putting the helper address on the link towards the server.
    It belongs on the port that hears the clients' broadcasts.{% endif %}
differences:
  - The server and the relay agent are dnsmasq. A helper address relays DHCP only, and no other UDP broadcasts.
  - A server skips addresses that are configured anywhere in the lab, where IOS would ping them first. It logs no conflicts.
  - Bindings are listed by MAC address, not by client ID, and their expiry in ISO form. The shortest lease is two minutes.
  - Pools may not overlap, so they inherit nothing from each other.
  - A client drops its lease when its link goes down, and keeps one that has expired until a server answers.
  - A host that holds a lease refuses `ip route add`.
  - Routing protocols do not run on an interface whose address is leased.
  - Clients are told of DNS servers, but nothing in a lab resolves names.
phrases:
  add_client: Add a PC with no address to a router's LAN, or clear the address of one, to be the client.
  add_far_client: "For the relay, add a PC with no address behind a router other than {{ server }}."
  no_server: DHCP needs a router, or a switch that routes between VLANs, to be the server.
  no_router_to_spare: No router is a DHCP client, since none can be spared. Ask for one more router to have that task.
  nowhere_to_relay: There is no DHCP relay, since every router is on the server's own LAN. Ask for one more router to have it.
tasks:
  pool:
    title: Create the DHCP {{ 'pools' if scopes[1:] else 'pool' }}
    goal: |-
      Make {{ server }} a DHCP server. The low addresses are kept for devices with fixed ones, and must never be leased.

      {% for scope in scopes %}
      - Pool `{{ scope.name }}` serves {{ scope.lan }}, where {{ scope.client }} is waiting. Exclude {{ scope.lan.network[1] }} to {{ scope.last_reserved }}{{ ', and ' ~ (scope.above | listed) if scope.above }}.
      {% endfor %}
    why: >-
      A client with no address broadcasts a Discover. The server makes an Offer from the pool that matches the interface
      it heard that on, the client Requests it, and the server Acknowledges. No command ties a pool to an interface: the
      subnet does.
    hint: Exclusions are global commands, and not part of the pool. Type them first, since a pool starts leasing at once.
    look:
      - The four messages (Discover, Offer, Request, Ack), and an address just above those that you excluded.
      - The same address, bound to {{ scopes[0].client }}'s MAC address.
  gateway:
    title: Hand out the gateway and DNS server
    goal: >-
      With each lease, hand out {{ dns }} as the DNS server, and as the default gateway
      {% for scope in scopes %}{{ scope.lan.gateway }}{{ ' on %s' % scope.lan if scopes[1:] }}{{ '.' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}
    why: >-
      An address alone gets a client no further than its own subnet. Everything else that it needs comes as options in
      the same messages, and the server sends only those that the pool lists.
    hint: Both are set inside the pool, where IOS calls the gateway a router.
    look:
      - The lease now comes with `routers` and `domain-name-servers`.
      - The client has a default route that nobody typed.
  terms:
    title: Set the domain and the lease time
    goal: Give the clients on {{ scopes | map(attribute='lan') | listed }} the domain name `{{ domain }}`, and leases of {{ hours }} hours.
    why: >-
      A lease lasts a day unless you say otherwise, and a client renews it at half time. Shorter leases free the addresses
      of visitors sooner, and spread a change faster, at the price of more traffic.
    hint: The lease time is given as days, then hours, then minutes.
    look:
      - The domain, and a lease time of {{ hours * 3600 }} seconds.
  relay:
    title: Relay for a distant LAN
    goal: >-
      {{ scope.client }}, behind {{ port }}, must get its lease from {{ server }} too. Add pool `{{ scope.name }}` there for
      {{ scope.lan }}, with gateway {{ scope.lan.gateway }} and DNS server {{ dns }}, excluding {{ scope.lan.network[1] }}
      to {{ scope.last_reserved }}{{ ', and ' ~ (scope.above | listed) if scope.above }}. Have {{ port.box }} pass the requests on to {{ helper }}.
    why: >-
      Routers do not forward broadcasts. A relay agent sends each one on as a unicast, and writes its own address on the
      client's LAN into it. The server picks the pool by that address and replies to it, so it needs a route there.
    hint: IOS calls the server's address a helper address. It goes on the interface that hears the client.
    look:
      - The address is from {{ scope.lan }}, and the server is {{ server }}.
      - "{{ server }} holds a binding on a subnet that it is not connected to."
  client:
    title: Make a router a client
    goal: >-
      {{ scope.client }} is a new router, cabled to {{ scope.lan.routers[0] }}. Add pool `{{ scope.name }}` on {{ server }} for
      {{ scope.lan }}, with gateway {{ scope.lan.gateway }} and DNS server {{ dns }}, excluding {{ scope.lan.network[1] }}
      to {{ scope.last_reserved }}. Then make {{ scope.client }} {{ scope.interface | short }} lease its address.
    why: >-
      This is how a small site's router joins its provider. It turns the gateway of the lease into a default route with a
      distance of 254, so that any other default route wins.
    hint: Where you would type an address and a mask, one keyword will do.
    look:
      - The lease is `Bound`, and names its server.
      - The default route is marked static, with a distance of 254.
  uplink:
    title: Lease the uplink's address
    goal: The provider now hands out addresses by DHCP. Make {{ edge }} lease its address instead of having a fixed one.
    why: >-
      Providers rarely give a small site a fixed address. The router is then a client on its outside port and a server
      on its inside ones, as a home router is.
    hint: Where you would type an address and a mask, one keyword will do.
    look:
      - The lease is `Bound`, and its server is the provider.
faults:
  dhcp-service-off:
    phrases: [dhcp service disabled, no service dhcp, dhcp turned off]
    title: &title "{{ scope.client }} gets no address"
    ticket: &ticket "{{ scope.client }}, on {{ scope.lan }}, asks for an address and is offered none. Clients there should get addresses above {{ scope.last_reserved }}."
    hint: &hint >-
      Follow the request. Which router hears the broadcast, does it serve or relay, and has the server a free address
      on that subnet?
    cause: The DHCP service was turned off on {{ box }}.
  wrong-pool-network:
    phrases: [wrong pool network, wrong pool subnet, wrong network in the pool, wrong dhcp pool]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: Pool `{{ scope.name }}` on {{ box }} had another network than {{ scope.lan }}.
  pool-excluded:
    phrases: [pool exhausted, exhausted pool, wrong excluded range, wrong excluded addresses, excluded range too large]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ box }} excluded all of {{ scope.lan }}, and not just the addresses up to {{ scope.last_reserved }}."
  missing-helper:
    phrases: [missing helper address, missing helper, no helper address, missing relay, missing ip helper]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ scope.lan.routers[0] }} had no helper address."
  wrong-helper:
    phrases: [wrong helper address, wrong helper, wrong relay address]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ scope.lan.routers[0] }} relayed to an address that nothing has."
  wrong-default-router:
    phrases: [wrong default router, wrong default-router, wrong gateway in the pool, wrong dhcp gateway]
    title: "{{ scope.client }} cannot leave its subnet"
    ticket: Whenever {{ scope.client }} has an address, it reaches {{ scope.lan }} and nothing beyond.
    hint: Renew the lease, and compare what it says with the addressing table.
    cause: Pool `{{ scope.name }}` on {{ box }} gave the gateway {{ scope.lan.wrong_gateway }}, and not {{ scope.lan.gateway }}.
  missing-dns-server:
    phrases: [missing dns server, no dns server, missing dns, wrong dns]
    title: "{{ scope.client }} cannot look up names"
    ticket: The user of {{ scope.client }} cannot open any site by name. The company's DNS server is {{ dns }}.
    hint: Renew the lease, and read the options that come with it.
    cause: Pool `{{ scope.name }}` on {{ box }} listed no DNS server.
