"""Teach the pipeline a phrase that it misses, without retraining."""

from pathlib import Path
from tempfile import TemporaryDirectory

import spacy

from hypospacy.authoring.check import check_rules

MESSAGE = "Had one of my turns at the bowls club."
RULES = """
mentions:
  - id: site.one-of-my-turns
    kind: term
    always_flag: true
    phrases: [one of (my|his|her) turns]
    match: [He had one of his turns on Sunday.]
    no_match: [I have not had one of my turns since May.]
"""

print("Shipped rules:", spacy.load("hypospacy")(MESSAGE)._.hypo.flagged)

with TemporaryDirectory() as folder:
    (Path(folder) / "site.yaml").write_text(RULES, encoding="utf-8")
    print("Errors:", check_rules(folder).errors)
    nlp = spacy.load("hypospacy", config={"paths.rules": folder})

result = nlp(MESSAGE)._.hypo
print("With the new rule:", result.flagged, result.reasons[0])
