"""The models of what a text is about, message types and diabetes notes, and their papers' classifiers."""
