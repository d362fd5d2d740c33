# yaml-language-server: $schema=schema.json
#
# Your site's rules. They are laid over the shipped ones, so an upgrade keeps them.
# To try a part, remove the "# " before its lines. After each edit, run: hypospacy rules check THIS-FOLDER
format: 1

## More words for a shipped list. Every rule that uses the list gains them.
# lists:
#   meter: [contour]

## Another way to say "a low".
# mentions:
#   - id: site.sugar-attack
#     kind: term
#     always_flag: true
#     phrases: [sugar (attack|attacks)]
#     match: ["I had a sugar attack at church."]
#     no_match: ["No sugar attacks this month."]

## Words that only look like a low. They count for neither rules nor model.
# ignore:
#   - id: site.clinic-name
#     phrases: [hypoglycemia clinic]
#     match: ["Where do I park for the hypoglycemia clinic?"]

## Shipped rules to switch off. To change one instead, paste in the output of: hypospacy rules show ID
# disable: [verdict.borderline]
