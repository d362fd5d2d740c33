"""From a string to tokens, words and sentences. Nothing here knows about diabetes."""
