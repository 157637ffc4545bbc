"""What a query writes to its session. Clients match the progress texts, so they never change."""

SEARCHING = "Searching..."
FOUND = "Found {count} results. Choosing a layout..."
BUILDING = "Building your view..."
DONE = "Here is what I found."
NOTHING = "Nothing matched that search."

FAILED = "That search could not be finished: {cause}"
READ_BY_RULES = "{cause} The built-in rules read your query instead."
BUILT_IN_LAYOUT = "{cause} The built-in layout is used instead."
WORD_IN_THE_WAY = 'Nothing also has the word "{word}". The same search without it finds {count:,}.'
