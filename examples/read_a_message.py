"""Read every part of the result for one message.

python examples/read_a_message.py
"""

import spacy

nlp = spacy.load("hypospacy")
doc = nlp("No lows until today. Skipped lunch, got shaky, and the meter said 52.")

print(f"Flagged: {doc._.hypo.flagged}, ADA level {doc._.hypo.level}, score {doc.cats['HYPOGLYCEMIA']:.2f}")
for span in doc.spans["glucose"]:
    print(f"Reading: {span._.glucose.value:g} {span._.glucose.unit}")
for span in doc.spans["mentions"]:
    print(f"Mention: {span.text} ({span.id_})", *(cue.attribute for cue in span._.cues))
print(*doc._.hypo.reasons, sep="\n")
