ospfv3:
  process_id:
    label: OSPFv3 process ID
    scopes: [device]
    example: OSPFv3 process 20
    cues: [ospfv3 process, ospfv3 process id, ospfv3 process number, process ... for ipv6, process ... for ospfv3, ipv6 process, ipv6 router ospf]
    line: ipv6 router ospf {value}
  router_id:
    label: OSPFv3 router ID
    scopes: [device]
    example: "OSPFv3 on 2 routers. R1 has OSPFv3 router ID 6.6.6.1"
    cues: [ospfv3 router id, ospfv3 router-id]
    line: router-id {value}
    under: ipv6 router ospf
