"""Errors that a user can mend. None of them ever quotes a patient's text."""


class HypospacyError(ValueError):
    """Bad input, rules or settings. The command line prints the message without a traceback."""


class RuleTimeoutError(HypospacyError):
    """A rule's regex ran past its time on one text, so that text has no result."""
