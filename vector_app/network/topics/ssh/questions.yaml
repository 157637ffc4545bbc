- prompt: Which TCP port does SSH use?
  answer: "22"
  wrong: ["23", "80", "443"]
- prompt: What does a router need before it can generate its usual RSA key?
  answer: A hostname and a domain name
  wrong: [A default route, An access list, A banner]
- prompt: What does `login local` make a line check?
  answer: The usernames in the device's config
  wrong: [The line's password, The enable secret, The client's address]
- prompt: Why is SSH preferred to Telnet?
  answer: It encrypts the session, passwords included, and lets the client verify the device.
