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
  {% if network.lans | selectattr('clients') | list %}New PCs keep arriving, and typing an address into each one has already
  caused two conflicts. The PCs that the table marks DHCP ask for an address, and nothing answers them yet.{% endif %}
preconfigured: A DHCP server leases addresses to whatever the table marks DHCP.
setup: >-
  {% if network.lans | selectattr('clients') | list %}A PC that is marked DHCP asks until a server answers, and then keeps its lease. Type `dhclient` on it to ask again after
  a change.{% endif %}
mistakes:
  - Creating the pool before the exclusions. A client may already hold an address that you meant to exclude.
  - Expecting a client to notice a change to the pool. It keeps its old lease until it asks again.
  - >-
    {% if network.routers[1:] and network.blueprint.value('dhcp.relay') is not false %}Putting the helper address on the link towards the server.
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
  terms: >-
    {% if pool.domain %}the domain name `{{ pool.domain }}`{{ ', and ' if pool.minutes is not none }}{% endif %}{% if pool.minutes == 0 %}leases
    that never end{% elif pool.minutes %}leases of {{ lease | listed }}{% endif %}
  no_room: >-
    {{ lan }} would have {{ free }} {{ 'address' if free == 1 else 'addresses' }} left to lease, which is too few. Exclude
    fewer, or make the subnet larger.
  no_client: No PC on {{ lans | listed }} leases its address, so there the pool is checked in the configuration alone.
tasks:
  pool:
    title: Create the DHCP {{ 'pools' if pools[1:] else 'pool' }}
    goal: |-
      {% set servers = pools | map(attribute='server') | unique | list %}
      Make {{ servers | listed }} {{ 'DHCP servers' if servers[1:] else 'a DHCP server' }}. The excluded addresses are kept for devices with fixed ones, and must never be leased.

      {% for pool in pools %}
      - Pool `{{ pool.name }}`{{ ' on %s' % pool.server if servers[1:] }} serves {{ pool.lan }}{{ ', where %s is waiting' % pool.client.device if pool.client }}. Exclude {{ pool.excluded_words | listed }}.
      {% endfor %}
    why: >-
      A client with no address broadcasts a Discover. The server makes an Offer from the pool that matches the interface
      it heard that on, the client Requests it, and the server Acknowledges. No command ties a pool to an interface: the
      subnet does.
    hint: Exclusions are global commands, and not part of the pool. Type them first, since a pool starts leasing at once.
    look:
      - The four messages (Discover, Offer, Request, Ack), and the lowest address that you did not exclude.
      - The same address, bound to {{ shown.client.device }}'s MAC address.
  gateway:
    title: Hand out the gateway{{ ' and DNS server' if pools | selectattr('dns') | list }}
    goal: >-
      {% set are_alike = pools | map(attribute='dns') | unique | list | length == 1 %}
      With each lease, hand out {% if are_alike and pools[0].dns %}{{ pools[0].dns | listed }} as the DNS
      {{ 'servers' if pools[0].dns[1:] else 'server' }}, and {% endif %}as the default gateway
      {% for pool in pools %}{{ pool.gateway }}{{ ' on %s' % pool.lan if pools[1:] }}{{ '.' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}
      {% for pool in pools if pool.dns and not are_alike %} On {{ pool.lan }}, hand out {{ pool.dns | listed }} for DNS.{% endfor %}
    why: >-
      An address alone gets a client no further than its own subnet. Everything else that it needs comes as options in
      the same messages, and the server sends only those that the pool lists.
    hint: Options are set inside the pool, where IOS calls the gateway a router.
    look:
      - The lease now comes with `routers`{{ ' and `domain-name-servers`' if shown.dns }}.
      - The client has a default route that nobody typed.
  terms:
    title: >-
      Set {{ [pools | selectattr('domain') | list and 'the domain', pools | rejectattr('minutes', 'none') | list and 'the lease time']
      | select | listed }}
    goal: >-
      {% for terms, alike in pools | groupby('terms') %}Give the clients on {{ alike | map(attribute='lan') | listed }}
      {{ terms }}. {% endfor %}
    why: >-
      A lease lasts a day unless you say otherwise, and a client renews it at half time. Shorter leases free the addresses
      of visitors sooner, and spread a change faster, at the price of more traffic.
    hint: These are set inside the pool. A lease time is given as days, then hours, then minutes.
    look:
      - The lease has its new terms{{ ', and lasts %s seconds' % (shown.minutes * 60) if shown.minutes }}.
  relay:
    title: Relay for {{ 'distant LANs' if pools[1:] else 'a distant LAN' }}
    goal: >-
      {% for pool in pools %}{{ pool.client.device ~ ',' if pool.client else 'A PC' }} behind
      {{ pool.relays | listed }}{{ ',' if pool.client }} must get its lease from {{ pool.server }}. Add pool `{{ pool.name }}`
      there for {{ pool.lan }}, with gateway {{ pool.gateway }}{{ ' and DNS server ' ~ (pool.dns | listed) if pool.dns }},
      excluding {{ pool.excluded_words | listed }}.{{ ' Give its clients %s.' % pool.terms if pool.terms }} Have
      {{ pool.relays | map(attribute='device') | listed }} pass the requests on to {{ pool.helper.ip }}.{{ '\n\n' }}{% endfor %}
    why: >-
      Routers do not forward broadcasts. A relay agent sends each one on as a unicast, and writes its own address on the
      client's LAN into it. The server picks the pool by that address and replies to it, so it needs a route there.
    hint: IOS calls the server's address a helper address. It goes on the interface that hears the client.
    look:
      - The address is from {{ shown.lan }}, and the server is {{ shown.server }}.
      - "{{ shown.server }} holds a binding on a subnet that it is not connected to."
  client:
    title: Make a router a client
    goal: >-
      {% for pool in pools %}Add pool `{{ pool.name }}` on {{ pool.server }} for {{ pool.lan }}, with gateway
      {{ pool.gateway }}{{ ' and DNS server ' ~ (pool.dns | listed) if pool.dns }}, excluding
      {{ pool.excluded_words | listed }}.{{ ' Give its clients %s.' % pool.terms if pool.terms }}{% if pool.relays %} Have
      {{ pool.relays | listed }} pass the requests on to {{ pool.helper.ip }}.{% endif %} Then make {{ pool.lan.clients | rejectattr('device.is_host') | listed }} lease
      its address instead of having a fixed one.{{ '\n\n' }}{% endfor %}
    why: >-
      This is how a small site's router joins its provider. It turns the gateway of the lease into a default route with a
      distance of 254, so that any other default route wins.
    hint: Where you would type an address and a mask, one keyword will do.
    look:
      - The lease is `Bound`, and names its server.
  uplink:
    title: Lease the uplink's address
    goal: >-
      The provider now hands out addresses by DHCP. Make {{ edges | listed }} lease {{ 'their addresses' if edges[1:] else 'its address' }}
      instead of having {{ 'fixed ones' if edges[1:] else 'a fixed one' }}.
    why: >-
      Providers rarely give a small site a fixed address. The router is then a client on its outside port and a server
      on its inside ones, as a home router is.
    hint: Where you would type an address and a mask, one keyword will do.
    look:
      - The lease is `Bound`, and its server is the provider.
faults:
  dhcp-service-off:
    phrases: [dhcp service disabled, no service dhcp, dhcp turned off]
    title: &title "{{ client }} gets no address"
    ticket: &ticket "{{ client }}, on {{ pool.lan }}, asks for an address and is offered none. The pool should leave out {{ pool.excluded_words | listed }}."
    sign: No client of its server has had a new lease since last night.
    hint: Ask the server of {{ client }} whether it is answering anyone at all.
    cause: The DHCP service was turned off on {{ pool.server }}.
  wrong-pool-network:
    phrases: [wrong pool network, wrong pool subnet, wrong network in the pool, wrong dhcp pool]
    title: *title
    ticket: *ticket
    sign: It began after some subnets were typed in again.
    hint: Work out how the server would choose a pool for a request from {{ client }}.
    cause: Pool `{{ pool.name }}` on {{ pool.server }} had another network than {{ pool.lan }}.
  pool-excluded:
    phrases: [pool exhausted, exhausted pool, wrong excluded range, wrong excluded addresses, excluded range too large,
              excluded range covers the whole subnet, excluded range swallows the subnet, whole pool excluded, all addresses excluded]
    title: *title
    ticket: *ticket
    sign: It began after someone set addresses aside for new printers.
    hint: Ask the server how many addresses it has left to give to {{ client }}.
    cause: "{{ pool.server }} excluded all of {{ pool.lan }}, and not just {{ pool.excluded_words | listed }}."
  missing-helper:
    phrases: [missing helper address, missing helper, no helper address, missing relay, missing ip helper, missing ip helper-address, relay not configured]
    title: *title
    ticket: *ticket
    sign: A capture at the server shows no request from it.
    hint: Follow the request of {{ client }} from the first router that hears the broadcast.
    cause: "{{ pool.relays | listed }} had no helper address."
  wrong-helper:
    phrases: [wrong helper address, wrong helper, wrong relay address, wrong ip helper-address, incorrect helper address, bad helper address]
    title: *title
    ticket: *ticket
    sign: It began when the server's details were typed in again.
    hint: Capture the request of {{ client }} on each link in turn, and see where it is sent.
    cause: "{{ pool.relays | listed }} relayed to an address that nothing has."
  wrong-default-router:
    phrases: [wrong default router, wrong default-router, wrong gateway in the pool, wrong dhcp gateway]
    title: &stuck "{{ client }} cannot leave its subnet"
    ticket: &local Whenever {{ client }} has an address, it reaches nothing beyond {{ pool.lan }}.
    sign: Its pings to other subnets are sent, and go unanswered.
    needs_path: true
    hint: Renew the lease of {{ client }}, and compare what it says with the addressing table.
    cause: Pool `{{ pool.name }}` on {{ pool.server }} gave the gateway {{ pool.lan.free_address }}, and not {{ pool.gateway }}.
  missing-default-router:
    phrases: [missing default router, missing default-router, no default-router, no gateway in the pool, pool has no gateway]
    title: *stuck
    ticket: *local
    sign: Its pings to other subnets fail at once, without being sent.
    needs_path: true
    hint: Renew the lease of {{ client }}, and then read the PC's own routes.
    cause: Pool `{{ pool.name }}` on {{ pool.server }} gave no gateway.
  missing-dns-server:
    phrases: [missing dns server, no dns server, missing dns]
    title: &names "{{ client }} cannot look up names"
    ticket: &by_name The user of {{ client }} cannot open any site by name. The company's DNS server is {{ pool.dns | listed }}.
    sign: Its lookups fail at once.
    hint: Renew the lease of {{ client }}, and list the options that come with it.
    cause: Pool `{{ pool.name }}` on {{ pool.server }} listed no DNS server.
  wrong-dns-server:
    phrases: [wrong dns server, wrong dns, incorrect dns server, bad dns server, wrong dns-server]
    title: *names
    ticket: *by_name
    sign: The people who run that server see no query from it.
    hint: Renew the lease of {{ client }}, and compare each option's value with the design.
    cause: Pool `{{ pool.name }}` on {{ pool.server }} listed another DNS server.
