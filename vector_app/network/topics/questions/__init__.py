"""Where the answers to questions are read, one module a subject. `composer.prompts` tells what a question asks."""
