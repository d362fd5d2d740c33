"""The papers' experiments, one module a paper. Each has `run(data, ...)`, which returns a `StudyResult`."""
