"""Files that appear whole or not at all."""

import glob
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp

from hypospacy.errors import HypospacyError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` if all goes well. A new file is for its owner's eyes only."""
    target = path.resolve()
    if target.is_dir():
        raise HypospacyError(f"{path} is a folder. Name a file to write.")
    target.parent.mkdir(parents=True, exist_ok=True)
    for abandoned in target.parent.glob(f".{glob.escape(target.name)}.????????.draft"):  # by a process that was killed
        abandoned.unlink(missing_ok=True)
    descriptor, name = mkstemp(prefix=f".{target.name}.", suffix=".draft", dir=target.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield draft
            os.fsync(file)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
