passwords:
  protect_enable:
    label: Enable secret in use
    example: Static routes, with an enable secret
    scopes: [device]
    says:
      "true":
        - enable secret
        - enable secret password
        - privileged exec password
        - privileged exec secret
        - privileged mode password
        - encrypted privileged exec password
        - secure privileged ... mode
        - secure privileged exec
        - protect privileged ... mode
        - protect privileged exec
    line: enable secret .+
  enable_secret:
    label: Enable secret
    example: Passwords, with enable secret class
    scopes: [device]
    cues:
      - enable secret
      - enable secret password
      - privileged exec password
      - privileged exec secret
      - privileged exec encrypted password
      - privileged exec mode password
      - encrypted privileged exec password
      - privileged password
      - privileged mode password
      - secret
    line: enable secret {value}
    hidden: true
  weak_enable:
    label: Enable password in use
    example: Passwords, with both an enable password and an enable secret
    scopes: [device]
    says:
      "true": [enable password]
    line: enable password .+
  enable_password:
    label: Enable password
    example: Passwords, with enable password Weak1
    scopes: [device]
    cues: [enable password, enable pw, enable pass]
    line: enable password {value}
    hidden: true
  protect_console:
    label: Console password in use
    example: Static routes, with a console password
    scopes: [device]
    says:
      "true":
        - console password
        - console line password
        - console login
        - password on the console
        - secure ... console
        - protect ... console
        - lock ... console
        - user exec password
    line: password .+
    under: line con
  console:
    label: Console password
    example: Passwords, with console password Lantern7
    scopes: [device]
    cues: [console password, console line password, console access password, console pw, con password, user exec password]
    line: password {value}
    under: line con
    hidden: true
  console_accounts:
    label: Local accounts on the console
    example: Passwords, with login local on the console
    scopes: [device]
    says:
      "true": [login local on ... console, local login on ... console, local accounts on ... console, console ... login local, console use ... accounts,
               console use local ... users, console ... local database,
               console ... local user database, console ... local accounts, console ... local login, console ... local authentication,
               console login ... local user database, console login ... local database, local authentication on ... console,
               console and vty ... local, console and vty use it, console and vty lines use it]
    line: login local
    under: line con
  protect_vty:
    label: Vty password in use
    example: Static routes, with a vty password
    scopes: [device]
    says:
      "true": [vty password, vty line password, telnet password, password on the vty, password on the vty lines, remote access password, telnet login, telnet access]
    line: password .+
    under: line vty
  vty:
    label: Vty password
    example: Passwords, with vty password Remote5
    scopes: [device]
    cues: [vty password, vty line password, vty pw, telnet password, remote access password, remote login password]
    line: password {value}
    under: line vty
    hidden: true
  aux:
    label: Aux password
    example: Passwords, with aux password Modem3
    scopes: [device]
    cues: [aux password, auxiliary password, aux line password, aux port password]
    line: password {value}
    under: line aux
    hidden: true
  lines:
    label: Console and vty password
    example: Passwords, with line password Door2
    scopes: [device]
    cues: [line password, console and vty password, vty and console password, console and telnet password]
    line: password {value}
    under: line (con|vty)
    hidden: true
  encryption:
    label: Password encryption
    example: Console password Lantern7, and encrypt the passwords
    scopes: [device]
    says:
      "true":
        - service password-encryption
        - password encryption
        - encrypt ... passwords
        - encrypt ... plaintext passwords
        - encrypt ... plain text passwords
        - encrypt ... clear text passwords
        - encrypt them
        - passwords ... encrypted
        - hide ... passwords
        - type 7
        - password encryption service
        - encrypt everything
        - encrypt ... plaintext
        - encrypt ... plain text
        - encrypt ... cleartext
        - encrypt ... clear text
        - encrypt the lot
        - none ... readable
        - none of them ... readable
        - none of them ... clear text
        - none of them ... plain text
        - not ... readable in ... config
        - not ... readable in show run
        - encrypt ... in ... config
        - obscure ... passwords
        - scramble ... passwords
        - obfuscate ... passwords
        - mask ... passwords
        - passwords ... scrambled
        - passwords ... obscured
        - passwords ... obfuscated
        - passwords ... hidden
        - passwords ... unreadable
        - plain text passwords ... scrambled
        - plain text passwords ... encrypted
        - clear text passwords ... encrypted
        - no password ... readable
        - no password ... visible
        - no password ... clear text
        - no password ... plain text
        - no password ... plaintext
        - no password ... cleartext
        - no plain text passwords
        - no plaintext passwords
        - no clear text passwords
        - no cleartext passwords
        - passwords ... not ... readable
        - passwords ... not ... clear text
        - passwords ... not ... plain text
        - passwords ... not ... plaintext
    line: service password-encryption
  min_length:
    label: Minimum password length
    example: Passwords, with minimum password length 10
    scopes: [device]
    cues:
      [minimum password length, min password length, minimum length, min-length, security passwords min-length, password length,
       passwords ... at least, character minimum]
    line: security passwords min-length {value}
  timeout:
    label: Idle timeout
    example: Passwords, with exec-timeout 6 minutes
    scopes: [device]
    unit: minutes
    cues: [exec-timeout, idle timeout, inactivity timeout, session timeout, inactivity, idle sessions, idle, log out ... after, line timeout]
    line: exec-timeout {value} 0
    under: line
  console_timeout:
    label: Idle timeout of the console
    example: Passwords, with a console timeout of 3 minutes
    scopes: [device]
    unit: minutes
    cues: [console timeout, console exec-timeout, console idle timeout]
    line: exec-timeout {value} 0
    under: line con
  vty_timeout:
    label: Idle timeout of the vty lines
    example: Passwords, with a vty timeout of 3 minutes
    scopes: [device]
    unit: minutes
    cues: [vty timeout, vty exec-timeout, vty idle timeout]
    line: exec-timeout {value} 0
    under: line vty
  lockout:
    label: Login block
    example: Passwords. Block logins for 2 minutes after 3 failures in 60 seconds
    scopes: [device]
    line: login block-for {value}
login:
  accounts:
    label: Local accounts
    example: Passwords with local user accounts
    scopes: [device]
    says:
      "true":
        [login local, local login, local user, local account, local user account, local database, local user database,
         local authentication, user account, local username, username and password, authenticate locally,
         authenticate against ... local database, authenticate against ... local user database, checked against ... local database]
    line: login local
    under: line
  user:
    label: User
    example: SSH with the username ops
    many: true
    scopes: [device]
    cues: [username, user name, user]
    line: username {value} .+
  secret:
    label: Secret of a user
    example: SSH, user admin with secret Maple77
    scopes: [device, item]
    item: user
    cues: [user secret, user password, account password, ssh password]
    line: username {item}( privilege \d+)? secret {value}
    hidden: true
  privilege:
    label: Privilege level of a user
    example: SSH, user helpdesk with privilege 5
    scopes: [device, item]
    item: user
    cues: [privilege, privilege level, priv]
    line: username {item} privilege {value} secret \S+
    hidden: true
  last_vty:
    label: Last vty line
    example: SSH on vty lines 0 to 15
    scopes: [device]
    line: line vty 0 {value}
    hidden: true
