# The words that name each password, and the setting that they give.
lines:
  console: console
  con: console
  vty: vty
  telnet: vty
  remote: vty
  aux: aux
  auxiliary: aux
  enable: enable_secret
  privileged: enable_secret
beside_lines: [line, lines, exec, mode, access, port, login, encrypted, and, the, both, "/", "&", "+", ","]
links: [is, are, of, named, called, name, ":", "=", be, should, must, to, the, a, an, as, set, level, both, "("]
leads: [as, for, is, the, a, an, both, your, their, each]
# Never a username or a password, unless it is quoted.
ordinary: >-
  account accounts and exec mode database with for on that who in login logins authentication password passwords secret secrets
  privilege must should can has have or local using which whose name names access from so each per then plus vs versus
  encryption protection security length recovery lab labs only too also it them this these one all every but not no by
  set use assign configure add create choose pick need needs want require requires enable console vty line lines ssh telnet
  the a an is are be as to of at if when while before after both strong different same simple basic type hashed please
