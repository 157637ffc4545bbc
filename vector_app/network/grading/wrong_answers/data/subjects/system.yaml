mistakes:
  - {name: only the first vty line, line: 'line vty (\d+) \d+', becomes: ['line vty \1']}
  - {name: the console for the vty lines, line: 'line vty .*', becomes: [line console 0]}
  - {name: a password for a secret, line: '(enable|username .*) secret (\S+)', becomes: ['\1 password \2']}
  - {name: a user with no privilege, line: '(username \S+) privilege \d+ (.*)', becomes: ['\1 \2']}
  - {name: a line that asks for no login, line: 'login( local)?', becomes: [no login]}
  - {name: every transport allowed, line: 'transport input .*', becomes: [transport input all]}
  - {name: Telnet left open, line: 'transport input ssh', becomes: [transport input ssh telnet]}
  - {name: a short key, line: '(crypto key generate rsa .*modulus) \d+', becomes: ['\1 1024']}
  - {name: the wrong banner, line: 'banner motd (.*)', becomes: ['banner exec \1']}
  - {name: a port left shut, line: 'no shutdown', becomes: [shutdown]}

choices:
  - {name: first vty line, line: 'line vty (\d+).*', stated_by: ''}
  - {name: last vty line, line: 'line vty \d+ (\d+)', stated_by: ''}

excuses:
  - name: not-asked-to-save
    reason: Nothing asks for the config to be saved.
    missing: write memory
    unless: sav(e|ing)|startup|reload|nvram
  - name: more-vty-lines
    reason: The lines that were asked for are set up as asked, and one more is the same or admits nobody.
    under: 'line vty .*'
    extra: '.*'
    same: vty-lines
  - name: ssh-allowed-too
    reason: Telnet is let in as asked, and nothing says to refuse SSH.
    under: 'line vty .*'
    missing: transport input telnet
    unless: 'only Telnet|Telnet (only|alone)|SSH'
