- prompt: Which wildcard mask matches {{ host }}'s subnet?
- prompt: What does a standard ACL match?
  answer: The source address
  wrong: [The destination address, The source and destination addresses, The port number]
- prompt: What happens to a packet that matches no entry of an ACL?
  answer: It is denied
  wrong: [It is permitted, It is logged and forwarded, It is tried against the next ACL]
- prompt: Which entry of an ACL decides a packet's fate?
  answer: The first that matches
  wrong: [The most specific, The last that matches, Any that denies]
- prompt: Why is a standard ACL placed near the destination?
  answer: It matches only the source, so near the source it would cut that host off from everything.
