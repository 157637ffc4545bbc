# The words that name each password, and the setting that they give.
lines:
  console: console
  con: console
  vty: vty
  vtys: vty
  telnet: vty
  remote: vty
  aux: aux
  auxiliary: aux
  enable: enable_secret
  privileged: enable_secret
  priv: enable_secret
beside_lines: [line, lines, exec, mode, access, port, login, logins, encrypted, and, the, both, "/", "&", "+", ","]
links: [is, are, of, named, called, name, ":", "=", be, should, must, will, to, the, a, an, as, set, level, both, "(", "-"]
leads: [as, for, is, the, a, an, both, your, their, each]
passwords: [secret password, encrypted password, secret, password, passwd, pass, pw, pwd]
# What may stand just before a password whose line is named elsewhere in its clause.
before_password: [is, be, with, use, uses, using, gets, set, to, of, password, pw, pass, secret, ":", "=", "(", ",", and, ""]
# Say that a password is the enable secret.
hashing: [secret kind, secret version, secret 1, as ... secret, stored as ... hash, stored hashed, hashed, md5, encrypted]
# Look like passwords.
not_passwords: [ipv4, ipv6, sshv2, sshv1, ssh2, md5, sha256, type5, type7, type9, dot1q, 802.1q, l2, l3, ospfv2, ospfv3, ripv2, dhcpv4, nat44, pop3]
# Their passwords are the protocols' own.
other_subjects: [ospf, bgp, ebgp, ibgp, rip, hsrp, vrrp, vtp, neighbor, key chain, ppp, chap, snmp, wifi]

# What is followed by the name of an account, and what is so only when a password or a level follows too.
accounts:
  [username, user name, login name, account, user account, local user, local login, admin user, administrator user, administrative user,
   ssh user, credentials, log in as, login as, log on as, sign in as, connect as, login is]
before_users: [",", "on", each]
perhaps_accounts: [user, login, administrator]
after_name:
  [with, and, whose, who, that, "on", for, gets, has, having, using, is, at, as, plus, to, in, only, should, must, can, privilege, priv, level,
   secret, password, passwd, pass, pw, pwd, encrypted, w]
levels: [privilege level, priv level, privilege, priv, level]
highest_level:
  [highest privilege level, highest privilege, highest possible privilege level, maximum privilege level, maximum privilege, max privilege,
   full privilege, top privilege, full rights, admin rights, admin privileges, administrator privileges, administrative privileges,
   full admin rights, straight ... privileged mode, straight ... enable mode, straight ... privileged exec]

timing_out: [exec-timeout, timeout, time out, time console out, idle, inactivity, inactive, unattended, log ... out, logged ... out, log ... off, logout]
idling: [exec-timeout, idle, inactivity, inactive, unattended, session, log ... out, logged ... out, log ... off, logout, line]
negotiating: [ssh timeout, ssh time out, negotiation, authentication timeout, authentication time out, login timeout, handshake]
never_timing_out: [never time out, never times out, not time out, no exec-timeout, no timeout, no idle timeout, disable ... timeout, timeout ... disabled]
# Say no more than that a session ends.
about_timeouts: >-
  exec timeout timeouts time times timed out idle inactivity inactive unattended log logs logged off logout session sessions user users line lines
  disconnect disconnects disconnected drop drops dropped close closes closed end ends kick kicks kicked expire expires automatically left
  connection connections terminate terminated console con vty vtys remote ssh telnet
blocking: [block-for, block for, block ... login, login ... block, lock ... login, login ... lock, lock ... out, lockout, block ... user,
           block ... attempts, block ... anyone, quiet period, quiet mode, refuse ... login, brute force]
failing: [attempts, failures, failed, tries, bad logins, bad passwords, wrong passwords, incorrect passwords, wrong guesses, fails]
shortest: [at least, shorter than, fewer than, less than, under, minimum, min, or more, or longer]

# Never a username or a password, unless it is quoted.
ordinary: >-
  account accounts and exec mode database with for on that who in login logins authentication password passwords secret secrets
  privilege must should can has have or local using which whose name names access from so each per then plus vs versus
  encryption protection security length recovery lab labs only too also it them this these one all every but not no by
  set use assign configure add create choose pick need needs want require requires enable console vty line lines ssh telnet
  the a an is are be as to of at if when while before after both strong different same simple basic type hashed please
  will may get gets log logs out off instead rather there here username usernames user users banner attempts block timeout session sessions
  db pass pw pwd priv level kind version hash stay stays work works go goes exist exists fail fails we you they i over via without
  policy rules minimum min shorter longer under prompt prompts check everywhere right wrong weak again do does did yet any
