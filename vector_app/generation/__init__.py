"""From a spec to a proven lab: the Designer, the Author and the Validator."""
