inter_vlan:
  stick:
    label: Router on a stick
    example: "Inter-VLAN routing with a router on a stick"
    says:
      "true": [router on a stick, routers on a stick, router on stick, on a stick, roas, subinterfaces, sub interfaces,
               one armed router, dot1q subinterfaces, encapsulation dot1q subinterfaces]
  svi:
    label: Routing on SVIs
    example: "Inter-VLAN routing with SVIs"
    says:
      "true": [with svis, using svis, use svis, via svis, by svis, through svis, routed svis, svi routing, svi based, svi gateways,
               svis as ... gateways, svi for each vlan, svi per vlan, switched virtual interfaces, switch virtual interfaces,
               layer 3 switching, l3 switching, multilayer switching, svi on ... multilayer switch, vlan interfaces]
  legacy:
    label: A router port for each VLAN
    example: "Legacy inter-VLAN routing with two VLANs"
    says:
      "true": [legacy inter vlan routing, legacy inter vlan, legacy intervlan, traditional inter vlan routing, traditional inter vlan,
               legacy style, legacy method, legacy way, legacy approach, old fashioned way, old way, no subinterfaces ... interface per vlan,
               one router port per vlan, one router interface per vlan, one physical interface per vlan, one physical port per vlan,
               separate router interface ... vlan, separate physical interface ... vlan, router port for each vlan,
               router interface for each vlan, physical interface for each vlan]
  port:
    label: The router's trunk port, or a subinterface of it
    many: true
    scopes: [device]
    example: "Router on a stick, with subinterfaces G0/0.30 and G0/0.40"
