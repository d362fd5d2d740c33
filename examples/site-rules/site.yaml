# yaml-language-server: $schema=../../rules/schema.json
# The rules of an imaginary clinic in Scotland. Check them with: hypospacy rules check examples/site-rules
format: 1

lists:
  meter: [contour]  # the brand that the clinic hands out

spellings:
  hypo: [hipo]

mentions:
  - id: site.sugar-attack
    kind: term
    always_flag: true
    phrases: [sugar (attack|attacks)]
    match: [I had a sugar attack at church.]
    no_match: [No sugar attacks this month.]

ignore:
  - id: site.clinic-name
    phrases: [hypoglycemia clinic]
    match: [Where do I park for the hypoglycemia clinic?]

cues:
  - id: site.nae
    kind: negated
    phrases: [nae]
    scope: 2
    skip: [glucose]
    match: [Nae hypos this month.]
    no_match: [Nae appetite since the hypo.]
