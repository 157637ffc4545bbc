- prompt: Which attribute chooses the way out for a whole AS?
  answer: Local preference
  wrong: [Weight, MED, Origin]
- prompt: Why prepend an AS path?
  answer: To make others less likely to come in that way
  wrong: [To prefer that way out, To hide a prefix, To speed up convergence]
- prompt: What happens to a route that matches no entry of a route map that filters?
  answer: It is denied
  wrong: [It is permitted unchanged, It gets the lowest preference, It is summarised]
- prompt: Why is incoming traffic harder to steer than outgoing traffic?
  answer: Other networks choose by their own policy, and their local preference outranks AS path length and MED.
