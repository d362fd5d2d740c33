"""Everything that is learned from texts.

The shipped classifier is `features`, `model` and `storage`. The optional models are in `networks/` and `topics/`.
The other files are parts that training and the studies draw on.
"""
