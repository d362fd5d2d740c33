format: 1
disable: [keyword.sleepy]
lists:
  spell: [wobbler, funny turn]
spellings:
  wobbler: [wobler]
mentions:
  - {id: site.wobbler, kind: term, phrases: ["{spell}"], always_flag: true, match: [I had a wobbler.]}
  - {id: term.hypo, replace: true, kind: term, phrases: [hypo, hypos], match: [Two hypos.]}
cues:
  - {id: site.nae, kind: negated, phrases: [nae], scope: 4, match: [Nae hypos.]}
