redistribution:
  direction:
    label: Redistributes
    many: true
    scopes: [device]
    example: Redistribute RIP into OSPF
  boundary:
    label: Boundary router
    scopes: [device]
    example: Redistribution on 4 routers, where R3 is the boundary router
    line: redistribute .*
    says:
      "true": [boundary router, boundary, asbr, redistribution point, redistributing router]
  metric:
    label: Seed metric
    scopes: [item]
    item: into
    example: Redistribute OSPF into RIP with a metric of 3
  metric_type:
    label: OSPF external metric type
    example: Redistribute RIP into OSPF with metric-type 1
    cues: [metric-type, external type]
    line: redistribute .*metric-type {value}\b.*
    hidden: true
  tag:
    label: Route tag
    example: Redistribute RIP into OSPF with tag 120
    cues: [tag, tagged, route tag]
    line: redistribute .*tag {value}\b.*
