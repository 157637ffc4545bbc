# Words that frame a question and say nothing of its subject, beyond those that every search drops.
fillers: >-
  actually after again all also am anything anyone anywhere aren't because before being best both can't cannot come comes coming didn't
  doesn't don't each else even ever everything exactly explain get gets getting give go goes going got happen happened
  happens having he help here her him his isn't just keep keeps know let lot lots make many may me mean means might
  much must need needs never not now off other out over own please possible really right say see she shall somebody someone something still
  such sure tell thanks thing things through too try trying up us use using very want way whether while won't work works

# Many passages name these, which would make them count for little. But a question that names one is about it.
subjects: acl bgp cdp dhcp ebgp etherchannel hsrp ibgp ipv6 lacp lldp nat ospf ospfv3 pat rip ssh stp trunk vlan vrrp

# Each line is words that people use for one thing. Endings need not be listed, since words are stemmed.
synonyms:
  # Networks
  - acl, access list, filter
  - address, ip
  - advertise, announce
  - neighbour, neighbor, peer, adjacency
  - pc, host, client, computer, workstation
  - interface, port
  - link, cable
  - lan, subnet
  - gateway, default router
  - nat, translation, translate
  - pat, overload
  - public, outside, internet
  - private, inside
  - static, fixed, permanent
  - stp, spanning tree
  - etherchannel, channel, bundle, lacp, aggregate
  - fhrp, hsrp, vrrp, standby, first hop
  - failover, backup, redundancy, fall back
  - relay, helper
  - vty, telnet, remote login
  - trunk, tagged, dot1q, 802.1q
  - cost, metric
  - distance, ad
  - summary, summarise, summarize, aggregate
  - block, deny, drop, restrict, forbid
  - allow, permit, admit
  - password, secret, credential
  - encrypt, hash, scramble
  - config, configuration, setting
  - reload, reboot, restart
  - traceroute, tracert, trace
  - ping, reach, connectivity
  - mac, hardware address
  - preempt, take over
  # Classes
  - student, learner, pupil
  - instructor, teacher, lecturer
  - class, course
  - score, grade, mark, points
  - assignment, homework, coursework
  - deadline, due, late
  - join, enrol, enroll, sign up, register
  - solution, answer
  - task, exercise
  - fault, bug, mistake, error
  - guide, handout, worksheet
  - proof, prove, proven, verify
  - diagram, topology, picture, drawing
  # Computers
  - add, create, establish, define
  - delete, remove, erase
  - stop, abort, cancel, interrupt
  - crash, die, kill, fail
  - save, keep, kept, store, persist
  - limit, maximum, cap, most, largest
  - login, log in, sign in
  - lockout, locked out
  - backup, back up
  - https, tls, ssl
  - typo, misspelled, spelling
  - spreadsheet, excel, xlsx, csv, workbook
  - import, upload, load
  - export, download
  - check, test, confirm
  - change, edit, modify
  - show, display, view, list
  - enable, turn on
  - disable, turn off, shut
  - sent, send
  - lost, lose
  - apply, put, place
  - model, claude, ai, llm, anthropic
