rip:
  version:
    label: RIP version
    scopes: [device]
    example: RIP version 1
    line: version {value}
    under: router rip
    says:
      "1": [rip version 1, ripv1, rip v1, version 1, classful rip]
      "2": [rip version 2, ripv2, rip v2, version 2]
  network:
    label: Classful network in RIP
    many: true
    scopes: [device]
    example: RIP on 2 routers, where R1 advertises 192.168.7.0
    line: network {value}
    under: router rip
  auto_summary:
    label: Automatic summarisation
    scopes: [device]
    example: RIP with no auto-summary
    says:
      "true": [auto-summary, auto summary, autosummary, auto-summarization, auto summarization, automatic summarization, automatic summarisation]
      "false":
        - no auto-summary
        - no auto summary
        - auto-summary off
        - auto-summary disabled
        - disable ... auto-summary
        - disable ... summarization
        - disable ... summarisation
        - turn off ... auto-summary
        - turn off ... summarization
        - turn off automatic summarization
        - disable automatic summarization
        - summarization off
        - summarization disabled
        - turn off ... summarisation
  update:
    label: RIP update timer
    scopes: [device]
    unit: seconds
    example: RIP with an update timer of 10 seconds
    cues: [update timer, update interval, updates every, update]
    line: timers basic {value} \d+ \d+ \d+
  invalid:
    label: RIP invalid timer
    scopes: [device]
    unit: seconds
    example: RIP with an invalid timer of 90 seconds
    cues: [invalid timer, invalid interval, invalid]
    line: timers basic \d+ {value} \d+ \d+
  holddown:
    label: RIP hold-down timer
    scopes: [device]
    unit: seconds
    example: RIP with a holddown timer of 60 seconds
    cues: [holddown timer, hold-down timer, hold down timer, holddown, hold-down, hold down]
    line: timers basic \d+ \d+ {value} \d+
  flush:
    label: RIP flush timer
    scopes: [device]
    unit: seconds
    example: RIP with a flush timer of 300 seconds
    cues: [flush timer, flush interval, flush]
    line: timers basic \d+ \d+ \d+ {value}
  distance:
    label: RIP's administrative distance
    scopes: [device]
    example: RIP distance 100
    cues: [rip distance, rip administrative distance, distance of rip, rip ad]
    line: distance {value}
    under: router rip
