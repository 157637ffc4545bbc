unused: It was set in the editor, and no topic of this lab uses it.
