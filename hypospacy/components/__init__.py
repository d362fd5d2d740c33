"""The spaCy components, one factory a file. They move results between a Doc and the logic in the other folders."""
