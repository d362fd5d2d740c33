"""Files in and out. Every command reads and writes through here, so each takes every format."""

from hypospacy.io.frames import read_table, read_texts, write_table

__all__ = ["read_table", "read_texts", "write_table"]
