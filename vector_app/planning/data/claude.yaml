# What is said of a model's reading: to the user, and then to the model.
unsupported: "No lab covers {name} yet."
left_over: >-
  Nothing came of these words: {quotes}. Give the statements that they make, repeat a statement with them as its quote, or
  list them as impossible.
