# A ticket asks that a symptom be cured, and that the design which the guide tells be kept.

excuses:
  - name: other-static-routes
    reason: The ticket names no route, and all that the design's routes lead to is still reached.
    missing: &route 'ip route \S+ \S+ \S+|ipv6 route \S+ \S+'
    extra: *route
    same_overall: static-reach
    unless: in reserve|backup (route|path|link)|floating|summary
    tickets_only: true
  - name: announced-another-way
    reason: The ticket names no way to announce a network, and each is announced with its own mask.
    under: 'router bgp \d+'
    missing: 'network \S+( mask \S+)?'
    extra: redistribute connected
    same: bgp-networks
    tickets_only: true
  - name: idle-bgp-network
    reason: The line that is left behind matches no route, so it announces nothing.
    under: 'router bgp \d+'
    extra: 'network \S+ mask \S+'
    same: bgp-announcements
    tickets_only: true
  - name: one-end-calls
    reason: The session runs between the same two addresses if only one of its routers calls from there.
    under: 'router bgp \d+'
    missing: &source 'neighbor \S+ update-source \S+'
    extra: *source
    tickets_only: true
  - name: empty-channel
    reason: The port-channel that is left behind has no members.
    under: 'interface Port-channel\d+'
    extra: 'interface Port-channel\d+|switchport .*'
    same: channel-members
    tickets_only: true
  - name: negotiated-trunk
    reason: The link is a trunk again, and nothing says that it must be a static one.
    missing: switchport mode trunk
    extra: switchport mode dynamic desirable
    unless: static (802\.1Q )?trunk|DTP|negotiat
    tickets_only: true
  - name: idle-bgp-neighbor
    reason: The neighbour that is left behind is an address that no device has, so it forms no session.
    under: 'router bgp \d+'
    extra: 'neighbor \S+ remote-as \d+'
    same_overall: other-devices
    tickets_only: true
  - name: idle-route-map
    reason: The route map that is left behind only sets a local preference, which is not sent to another AS.
    under: 'router bgp \d+'
    extra: 'neighbor \S+ route-map \S+ out'
    same: bgp-routes-sent
    tickets_only: true
  - name: idle-helper
    reason: Requests reach the server, and a copy goes to an address that no device has.
    extra: 'ip helper-address \S+'
    same_overall: other-devices
    tickets_only: true
  - name: idle-translation
    reason: The translation that is left behind is of an inside address that no host has.
    extra: 'ip nat inside source static [\d.]+ [\d.]+'
    same_overall: other-devices
    tickets_only: true
  - name: second-address
    reason: The port has the address that the table gives. It keeps another, which is no other device's.
    extra: 'ipv6 address \S+/\d+|ip (-6 )?addr add \S+ dev \S+'
    same_overall: other-devices
    tickets_only: true
  - name: automatic-link-local
    reason: The guide says that an automatic link-local address would do.
    missing: 'ipv6 address \S+ link-local'
    unless: 'link-local address(?![^.]*automatic one would do)'
    tickets_only: true
  - name: any-key-size
    reason: The key is long enough for the SSH version that is in use, and the guide gives no size.
    missing: &key 'crypto key generate rsa .*'
    extra: *key
    unless: '\d[- ]bit|modulus'
    tickets_only: true
