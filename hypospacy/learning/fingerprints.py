"""Recognise a training text later without storing it."""

from hashlib import blake2b


def fingerprint(text: str) -> int:
    """A 64-bit hash that ignores case and spacing."""
    plain = " ".join(text.lower().split()).encode(errors="replace")
    return int.from_bytes(blake2b(plain, digest_size=8).digest())
