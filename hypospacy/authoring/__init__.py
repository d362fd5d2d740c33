"""A rule author's loop: start a folder, check it, and see what it changes. `hypospacy rules` runs these."""
