"""The reasoning: readings, units, context and the verdict. It works on `Words`, and its knowledge is in the rules."""
