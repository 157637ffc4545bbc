"""From a Blueprint to a proven lab: the Designer, the Author, the Validator and repair."""
