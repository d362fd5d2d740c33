from textwrap import dedent

import pytest

from hypospacy.pipeline import open_pipeline, use_rules
from hypospacy.rulebook import RulesError, load_rulebook


@pytest.fixture
def site(tmp_path):
    def write(text, name="site.yaml"):
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path

    return write


@pytest.fixture
def problems(site):
    def load(text, name="site.yaml"):
        with pytest.raises(RulesError) as caught:
            load_rulebook(site(text, name))
        return [str(problem) for problem in caught.value.problems]

    return load


@pytest.fixture(scope="session")
def _spare_pipeline():
    return open_pipeline(model=False)


@pytest.fixture
def pipeline_with(site, _spare_pipeline):
    def build(text, name="site.yaml"):
        use_rules(_spare_pipeline, site(text, name))
        return _spare_pipeline

    return build
