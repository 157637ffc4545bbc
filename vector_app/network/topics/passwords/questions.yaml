- prompt: Which is used if a device has both an enable password and an enable secret?
  answer: The enable secret
  wrong: [The enable password, Either of them, The newer one]
- prompt: What does `service password-encryption` give?
  answer: A weak encoding that can be reversed
  wrong: [A strong one-way hash, Encrypted Telnet sessions, An encrypted config file]
- prompt: Which lines does a remote login arrive on?
  answer: The vty lines
  wrong: [The console line, The aux line]
- prompt: Why are individual accounts better than one shared line password?
  answer: Each action can be traced to a person, and one person's access can be withdrawn alone.
