static:
  route:
    label: Static route
    many: true
    scopes: [device, port, peer]
    example: On R1 add a static route to R3's LAN via R2
  summary_route:
    label: Summary route
    scopes: [device]
    example: Static routes with a summary route
    says:
      "true": [summary route, summary static route, summarised route, summarized route, summarised static route, summarized static route, supernet route, route summarisation, route summarization, static summary, with a single route, with one route, with one static, with a single static]
  host_route:
    label: Host route
    scopes: [device]
    example: Static routes with a host route
    says:
      "true": [host route, host static route, static host route]
