import gzip
import json
import shutil
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

ROOT = Path(__file__).parents[1]
CORPUS = ROOT.parent / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def nlp():
    return spacy.load("hypospacy")


@pytest.fixture(scope="session")
def rules_only():
    return spacy.load("hypospacy", exclude=["hypo_textcat"])


@pytest.fixture(scope="session")
def corpus():
    """Reads a file of the labelled corpus, which is other people's text and so not in the repository."""
    if not CORPUS.is_dir():
        pytest.skip("the labelled corpus is not at ../shared/data")

    def read(name):
        with (gzip.open if name.endswith(".gz") else open)(CORPUS / name, "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    return read


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
