# Cues that say a thing did not happen, or was not real.
lists:
  not: [not, never, dont, doesnt, didnt, havent, hasnt, hadnt, isnt, wasnt, arent, werent, aint, no longer]

cues:
  - id: negated.no
    kind: negated
    phrases: [no, without, w/o, zero, none, neither, nor, free (of|from), absence of, '\( - \)', nil, "0"]
    not_before: [",", "-", ".", ":", '\[', '\]']
    scope: 25
    skip: [glucose, rescue, drug]
    until: [stop.new-clause, stop.verb, stop.consequence, stop.colon, stop.event, stop.about-a-low]
    match: [No hypos this month., "1.No lows, dizziness or sweats."]
    no_match: [No breakfast and I went low.]

  - id: negated.empty-box
    kind: negated
    phrases: ['\[ \]', ☐]
    not_before: ["yes", "no"]
    scope: 2
    match: ["[ ] Hypoglycemia"]

  - id: negated.denies
    kind: negated
    phrases: [denies, denied, deny, denying, (negative|neg|-ve) for, ruled out for, (have|has) ruled out, negatives include, low suspicion (for|of), no known, no (evidence|sign|signs|symptoms|history|episodes|complaints|report|reports) of,
              not reporting, "(does|did) not (report|endorse|suggest|show|reveal|demonstrate|complain of)"]
    scope: 45
    skip: [glucose]
    until: [stop.new-clause, stop.colon, stop.event]
    match: ["Denies polyuria, blurred vision or hypoglycemia."]
    no_match: ["Denies nausea, has had two hypos."]

  - id: negated.not
    kind: negated
    phrases: ["{not}", (stopped|quit) (having|getting|going), eliminated, (have|has) yet to (have|be|get|see|experience|go), avoided, failed to (provoke|induce|show|reveal)]
    scope: 6
    skip: [glucose, drug]
    until: [stop.new-clause, stop.comma, stop.and, stop.consequence, stop.colon, stop.about-a-low]
    match: [I haven’t had lows., I dont get hypos., I have yet to get a hypo.]
    no_match: [I didn't sleep and had a hypo at dawn.]

  - id: negated.not-any
    kind: negated
    phrases: ["{not} [been] (have|had|having|experience|experienced|experiencing|noticed|seen|notice|get|gotten|felt) any"]
    scope: 14
    skip: [glucose, drug]
    until: [stop.new-clause, stop.verb, stop.consequence]
    match: ["I have not had any nausea, dizziness or lows."]

  - id: negated.not-because
    kind: negated
    phrases: ["{not} (due to|because of|caused by)", unrelated to]
    scope: 3
    max_targets: 1
    only: [term]
    until: [stop.known-low, stop.comma]
    match: [The fall was not due to hypoglycemia.]
    no_match: [The fall was not due to her hypoglycemia.]

  # A reading is negated only by words that lead straight to it: "didn't eat and dropped to 48" is a real 48.
  - id: negated.reading
    kind: negated
    phrases:
      - ({not}|no|nothing|none) [{often}|ever|once|even] [had|seen|been|gone|go|goes|went|get|gets|gotten|got|{drop}|run|was|were|read] [a|any|anything|it] [single] [{readings}|{glucose}|lows|values|one] [go|{drop}] (below|under|<|(lower|less) than|in the|into the|down to|as low as)
      - (never|havent|hasnt|have not|has not) [had a|hit|reached|{drop} to]
    scope: 3
    only: [glucose]
    before: ["[a|the] #"]
    until: [stop.new-clause, stop.comma]
    match: [My sugar has never been below 70.]
    no_match: [I didn't eat lunch and my sugar dropped to 48.]

  - id: negated.afterwards
    kind: negated
    phrases:
      - (was|were|is|are|has been|have been) (ruled out|excluded|denied|absent|negative|not (seen|noted|observed|reported|present|found|identified|detected|an issue|a problem))
      - (havent|have not|hasnt|has not) been (an issue|a problem|a concern)
      - (screen|screening|workup|work up) [was|is] (negative|neg|normal|unremarkable)
      - (did not (recur|occur|happen)|never (happened|came)|(have|has) (stopped|gone away)|are gone)
      - "but [it|that|they] (never did|didnt|did not|wasnt|was not|never is|never was)"
    direction: backward
    scope: 5
    skip: [glucose]
    until: [stop.comma]
    match: [Hypoglycemia was ruled out., Hypoglycemia workup was negative.]
    no_match: [Hypoglycemia workup was started.]

  - id: negated.ruled-out
    kind: negated
    phrases: [ruled out, excluded]
    direction: backward
    scope: 2
    skip: [glucose]
    not_after: ["(sepsis|infection|stroke|mi|acs|pe)"]
    until: [stop.comma]
    match: [Hypoglycemia ruled out.]
    no_match: [Admitted with hypoglycemia and sepsis ruled out.]

  - id: negated.test-excluded
    kind: negated
    phrases: [excluded, ruled out]
    before: ["{low-name}"]
    not_after: [(was|were|been|not|be)]
    scope: 3
    only: [term]
    match: [A finger stick excluded hypoglycemia.]
    no_match: [Once sepsis was excluded hypoglycemia was treated.]

  - id: negated.form-answer
    kind: negated
    phrases:
      - (:|?|-|=) (no|none|nope|denies|denied|negative|neg|never|absent|nil|0|n)
      - (:|?|-) (none (reported|noted|recorded|since [*] [*] [*]|recently|so far)|no (episodes|events))
      - (:|?) ☐ yes ☒ no
      - '(:|?) \[ \] yes \[ x \] no'
      - '(:|?) \[ x \] no'
    not_before: ["*"]
    direction: backward
    scope: 8
    skip: [glucose]
    until: [stop.comma]
    match: ["Hypoglycemia: denies", "Lows since last visit: [ ] Yes [x] No", "Hypos: none since March."]
    no_match: ["Hypoglycemia: [x] Yes [ ] No"]

  - id: negated.no-time-in
    kind: negated
    phrases: [(0|0.0) %]
    after: ["{low-name} [:|=|was|is|of]"]
    direction: backward
    scope: 2
    only: [term]
    match: ["Download: time in hypoglycemia was 0%."]
    no_match: ["Download: time in hypoglycemia was 9%."]

  - id: pseudo.not-negation
    kind: pseudo
    phrases:
      - ({not}|cant|cannot|couldnt) [always|even|really|usually] (feel|notice|sense|recognize|recognise|realize|realise|catch|treat|wake|remember|know|understand|tell|mention|like|help|stop|correct|care|mind|only|just|sure why|to mention|loving|enjoying|senses|feels|notices|prevented|stopped|panic)
      - no (idea|clue|matter|wonder|doubt|warning|reason|apparent reason|increase|change in (my|his|her|the)|one|joke|fun|luck|sooner|big deal|difference)
      - without (contrast|warning|fail|reason|difficulty|knowing|realizing|noticing|feeling)
      - "{not} (had|have|been) [*] (this|so|that|such|as) [many|much|bad|a]"
      - "{not} (having|getting) (too|so|as) many"
      - "{not} (the|my|his|her) (first|only|worst)"
      - (not|hardly) a (day|week|night) (goes|passes) [by] without
      - (gram negative|whether or not|if not|or not|not (too|that|so) (many|bad)|not (due to|related to|caused by|because of) the)
    match: [I don't feel lows anymore., Hardly a week passes without a hypo.]

  - id: pseudo.not-until
    kind: pseudo
    phrases: [(never|hadnt) had]
    before: [(until|till)]
    within: 5
    match: [I never had a hypo until Friday.]
    no_match: [I never had a hypo.]

  - id: disproved.afterwards
    kind: disproved
    phrases:
      - (is|was|were|are|be) [attributed to|just|probably|likely|clearly|obviously|all] [a|an] (false|spurious|wrong|erroneous|bogus|inaccurate|incorrect|artifact|artifacts|artefact|artefacts|artifactual|typo|[lab|sensor|meter] error|compression low|not real|not true)
    direction: backward
    scope: 10
    max_targets: 2
    only: [glucose, term]
    not_after: [something, what, whats, i, anything, nothing, dose]
    until: [stop.and]
    match: [The glucose of 31 was spurious.]
    no_match: [My sugar was 45 and I knew something was wrong.]

  - id: disproved.turned-out-false
    kind: disproved
    phrases:
      - (turned out|proved) to be [a|an] (false (low|alarm|reading)|(bad|faulty|expired) strip|compression low)
    direction: backward
    scope: 16
    max_targets: 1
    until: [stop.and]
    only: [glucose, term]
    match: [I got a reading of 47 that turned out to be a bad strip.]
    no_match: [My sugar was 47 and it turned out to be a faulty pump.]

  - id: disproved.sample
    kind: disproved
    phrases: [", (spurious|artifact|artifactual)", (sat|left) unspun]
    direction: backward
    scope: 10
    max_targets: 1
    only: [glucose]
    match: [Glucose 36 on a tube left unspun.]

  - id: disproved.false
    kind: disproved
    phrases: [false, falsely, fake, spurious, spuriously, erroneous, erroneously, inaccurate, simulated, phantom, bogus, compression, pseudo, pressure induced]
    scope: 3
    only: [glucose, term]
    match: [The sensor gives false lows at night., The sensor shows inaccurate lows.]
    no_match: [The dose was inaccurate and so I had a hypo.]
