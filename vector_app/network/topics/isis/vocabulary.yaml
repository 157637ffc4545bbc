# reading.py reads areas, system IDs and NETs.
isis:
  tag:
    label: IS-IS process tag
    example: IS-IS with process tag CORE
    cues: [process tag, is-is tag, isis tag, area tag, process name, process named, process called, instance name, tag]
    line: router isis {value}
  area:
    label: IS-IS area
    scopes: [device]
    example: IS-IS in area 49.0007
    line: net {value}(\.\w{4}){3}\.00
  system_id:
    label: IS-IS system ID
    scopes: [device]
    example: "IS-IS on 2 routers. R1 has system ID 1921.6800.1001"
    line: net \S+\.{value}\.00
  net:
    label: Network entity title
    scopes: [device]
    example: "IS-IS on 2 routers. R1 has NET 49.0002.0000.0000.00aa.00"
    line: net {value}
  level:
    label: IS-IS level
    scopes: [device]
    example: "IS-IS, level-1 only"
    says:
      level-1-2: [level-1-2, level 1-2, level 1 / 2, l1 / l2, l1l2, level 1 and level 2, level 1 and 2, both levels]
      level-1: [level-1 only, level 1 only, level-1, level 1, l1 only]
      level-2: [level-2-only, level-2 only, level 2 only, level-2, level 2, l2 only]
  metric_style:
    label: IS-IS metric style
    example: IS-IS with narrow metrics
    line: metric-style {value}
    says:
      wide: [wide metrics, metric-style wide, metric style wide]
      narrow: [narrow metrics, metric-style narrow, metric style narrow]
      transition: [metric-style transition, metric style transition, transition metrics]
  network_type:
    label: IS-IS network type
    scopes: [device, port, peer, lan]
    example: IS-IS with broadcast circuits
    line: isis network {value}
    under: "interface "
    says:
      point-to-point: [isis network point-to-point, point-to-point circuits, point-to-point network type, network type ... point-to-point]
      broadcast: [broadcast circuits, broadcast network type, network type ... broadcast]
  metric:
    label: IS-IS metric
    scopes: [device, port, peer, vlan, lan]
    example: "IS-IS on 3 routers in a ring, with metric 50 on R1 G0/0"
    cues: [metric, isis metric, is-is metric, cost]
    line: isis metric {value}
    under: "interface "
  priority:
    label: IS-IS priority
    scopes: [device, port, peer, vlan, lan]
    example: "IS-IS on 3 routers. Give R2 a DIS priority of 100"
    cues: [dis priority, isis priority, is-is priority, priority]
    line: isis priority {value}
    under: "interface "
  hello:
    label: IS-IS hello interval
    scopes: [device, port, peer, vlan, lan]
    unit: seconds
    example: IS-IS with a hello interval of 3 seconds
    cues: [hello, hello interval, hello-interval, hello timer]
    line: isis hello-interval {value}
    under: "interface "
