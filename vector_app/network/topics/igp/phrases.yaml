passive_link: >-
  {{ end }} cannot be passive: it faces another router, which would then learn nothing from it by {{ protocol }}.
  Name a LAN interface, or ask for a troubleshooting lab with a passive link.
no_passive: No interface there is passive.
none_passive: No interface there is passive, as was asked.
not_advertised: "No routing protocol runs there: {{ what }}."
advertised: "{{ port }} runs {{ protocol }}"
is_default: "IOS does this unless told otherwise: {{ what }}."
