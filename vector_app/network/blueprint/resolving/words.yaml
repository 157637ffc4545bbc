vlan_names: [SALES, ENGINEERING, GUEST, FINANCE, SUPPORT, RESEARCH, WAREHOUSE, RECEPTION, DESIGN, LEGAL, TRAINING, OFFICE]
# What a name says of a device or a VLAN, where nothing else does. Each is a pattern for the name's start.
kinds:
  host: '(pc|host|srv|server|laptop|client|printer|web|www|dns|nms|ws|h\d)'
  switch: '(sw|s\d|core|dist|acc|dsw|asw|csw|mls|dls|als|ds\d|as\d|d\d|a\d)'
switch_roles:
  core: '(core|csw)'
  distribution: '(dist|dsw|dls|ds\d|d\d)'
  access: '(acc|asw|als|as\d|a\d)'
provider: '(isp|provider|internet)'
server: '(srv|server|web|www|dns|ftp|nms|file|mail)|.*(server|srv)'
vlan_uses:
  native: 'native'
  parking: '(parking|unused|black.?hole|dead|quarantine)'
  management: '(management|mgmt|mgt|manage)'
sentences:
  two_values: "{setting} is given two values, {first} and {second}."
  two_spellings: "Two devices would be named {name}."
  port_twice: "{port} would have two cables in it."
  own_cable: "A cable must join two different devices, and this one has both ends in {name}."
  not_a_port: "{port} is not a port that takes a cable."
  host_cables: "{name} is a host, and can have only one cable."
  unmanaged_loop: "The cable from {a} to {b} closes a loop of unmanaged switches, which run no spanning tree."
  more_than_counted: "More {group} are named ({names}) than the {count} that the lab is to have."
  too_few: "This lab needs at least {least}, and the request has {asked}. Add {more} more."
  too_many: "A lab has at most {most}, and the request has {asked}."
  too_many_devices: "This lab would have {asked} devices, which is over {limit}."
  too_many_ports: "{name} has no free port left."
  no_switch: "A VLAN needs a managed switch with a PC on it. Add one, or leave the VLANs out."
  vlan_without_switch: "{name} is to be in VLAN {vlan}, which needs a managed switch. Cable it to one, or leave the VLAN out."
  trunk_to_unmanaged: "{router} routes between VLANs over a trunk, which the unmanaged {switch} cannot carry. Cable {router} to a managed switch."
  no_devices: The request leaves the lab no devices. Ask for at least one router or switch.
  no_shared_lan: "Gateway redundancy needs a LAN with a PC and two routers. Cable two routers to the switch of a PC."
  not_joined: "No cable leads from {first} to {names}. Cable them together."
  reserved_vlan: "IOS keeps VLANs 1002 to 1005 for itself, so VLAN {vlan} cannot be used. Choose another id."
  two_vlans: "{name} would be in both VLAN {first} and VLAN {second}."
  two_natives: "A trunk has one native VLAN, and both {first} and {second} are called so."
  too_many_vlans: "A site has at most {most} VLANs with addresses in them, and the request has {asked}."
  same_address: "{first} and {second} would both have {address}."
  different_subnets: "{first} and {second} are on one segment, so they must be in one subnet."
  outside_subnet: "{address} is not a usable address of {network}."
  overlap: "{first} overlaps {second}, and they are on different segments."
  unusable_network: "{network} cannot be used for a lab's subnets. Use a private range, such as 10.0.0.0/16."
  unusable_ipv6: "{network} cannot be used for a lab's subnets. Use a range such as 2001:db8:acad::/48."
  too_small: "{network} is too small for its {count} addresses. Give it a /{length} or larger."
  block_too_small: "{block} is too small for {count} subnets. Give a /{length} or larger."
  gateway_not_router: "{address} is the gateway, but the router on that LAN has {router}."
  provider_router: "{name} plays the provider's router, and counts as one of the routers."
  provider_host: "{name}, a host, plays the provider, so that every router is the learner's."
  shape: "The routers are joined in a {shape}."
  added_devices: "The lesson needs more than was given, so the lab also has {names}."
  no_addresses_left: "The stated subnets leave no private addresses for the rest of the network. Use smaller ones."
