"""What shows only in a process that has imported nothing yet."""

import subprocess
import sys
import tomllib
from pathlib import Path

from hypospacy.rulebook.files import SHIPPED

PROGRAM = """
import logging, multiprocessing, pickle, sys, warnings
import spacy

def state():
    loggers = [logging.getLogger(name) for name in ("", "spacy", "mine")]
    return list(warnings.filters), [(logger.level, list(logger.handlers), logger.disabled) for logger in loggers]

def results(docs):
    return [(doc._.hypo.level, doc.cats, [span._.cues for span in doc.spans["mentions"]]) for doc in docs]

def refuse(*args, **kwargs):
    raise AssertionError("unpickled while loading")

if __name__ == "__main__":
    spacy.blank("en")
    assert not {"medspacy", "sklearn", "pandas"} & set(sys.modules), "entry points must be light"
    warnings.simplefilter("always", UserWarning)
    before = state()
    loads, pickle.loads = pickle.loads, refuse
    nlp = spacy.load("hypospacy")
    pickle.loads = loads
    texts = ["Quaffington had no lows.", "Quaffington's sugar was 45."] * 2
    expected = results(nlp.pipe(texts))
    assert state() == before, "a warning filter or logger changed"
    for method in {"fork", "spawn"} & set(multiprocessing.get_all_start_methods()):
        multiprocessing.set_start_method(method, force=True)
        docs = nlp.pipe(texts, n_process=2, batch_size=1)
        assert results(docs) == expected
    print([level for level, *_ in expected])
"""


def test_loading_is_quiet_and_works_in_child_processes(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    run = subprocess.run(
        [sys.executable, "-W", "ignore::SyntaxWarning", "program.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stderr, run.stdout) == ("", "[None, 2, None, 2]\n")


def test_an_editable_install_reads_the_rules_live(root):
    assert root / "rules" == SHIPPED


def test_our_folders_are_never_imported_by_name(root):
    """medspaCy's dependencies install packages called tests, examples, benchmarks and resources."""
    for path in (
        path for folder in ("tests", "examples", "benchmarks", "hypospacy") for path in (root / folder).rglob("*.py")
    ):
        imports = [
            line.split()[1].split(".")[0]
            for line in path.read_text("utf-8").splitlines()
            if line.startswith(("import ", "from "))
        ]
        assert not {"tests", "examples", "benchmarks", "resources"} & set(imports), Path(path).name


def test_versions_that_break_together_are_ruled_out(root):
    needs = tomllib.loads((root / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {"medspacy>=1.3.1,<2", "imbalanced-learn>=0.14.2", "numpy>=1.26,<2; python_version < '3.12'"} <= set(needs)
