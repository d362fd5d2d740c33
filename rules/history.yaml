# Historical means a standing label, or clearly over a year ago. Last week's low is an incident.
lists:
  standing-condition: [asthma, arthritis, gout, gerd, reflux, ibs, fibromyalgia, migraine, migraines, anemia, pcos, endometriosis, hypothyroidism,
              hypertension, high blood pressure, apnea, copd, allergies, depression, anxiety, epilepsy]

cues:
  - id: historical.history-of
    kind: historical
    phrases:
      - "(medical|surgical|past|social|psychiatric|menstrual) (history|hx) :"
      - (history|hx) (of|significant for|includes|included|is significant for|is positive for|positive for)
      - (previous|prior|past|carries a) diagnosis of
      - (h/o|pmh|pmhx|past medical history|problem list (includes|has)|(chart|record|bracelet) lists|lifelong|known case of|remote)
      - "(medical problems|comorbidities|(concurrent|concomitant|pre existing|preexisting|medical|chronic) conditions) (include|included|including|are|were|:)"
    not_after: ["(# [-]|one|two|three|four|five|six|several|few) (day|week|month|hour|days|weeks|months|hours)", recent, family, interval]
    not_before: [to, present illness, the present illness, authorization, auth]
    scope: 60
    skip: [glucose]
    until: [stop.presenting, stop.subject, stop.colon]
    match: [History of hypoglycemia and gout., He has a prior diagnosis of hypoglycemia., Chronic conditions include gout and hypoglycemia.]
    no_match: [History of diabetes who presents with hypoglycemia., She has a 2-week history of hypoglycemia.]

  - id: historical.status-post
    kind: historical
    phrases: [status post, s/p]
    scope: 3
    skip: [glucose, term]
    until: [stop.presenting, stop.subject, stop.comma]
    match: [Status post stroke.]
    no_match: [Seen status post a hypoglycemic episode.]

  - id: historical.hx
    kind: historical
    phrases: ["hx [:]"]
    not_after: [(recent|family|interval|day|week|month|hour)]
    scope: 8
    skip: [glucose]
    until: [stop.presenting, stop.subject, stop.colon, stop.list]
    match: ["Hx HTN, hypoglycemia, gout."]
    no_match: [Hx DM found hypoglycemic at home.]

  - id: pseudo.recent-history
    kind: pseudo
    phrases: ["(history of|hx of|h/o) [*] {low-name} [episode|episodes|event] ((last|this) (night|morning|week|month)|yesterday|today|* (days|weeks) ago)"]
    match: [History of severe hypoglycemia two days ago.]

  - id: historical.no-history-of
    kind: historical
    phrases: [no history of, no known]
    scope: 20
    skip: [glucose]
    until: [stop.presenting, stop.subject]
    match: [No history of hypoglycemia.]

  - id: historical.standing
    kind: historical
    phrases: [known, longstanding, long standing, prior, previously had, chronically]
    not_after: [well, is, are]
    not_before: [to, cause, causes, authorization, auth, (night|day|evening|week)]
    scope: 3
    max_targets: 1
    skip: [glucose]
    match: [Known hypoglycemia patient.]

  - id: historical.named-afterwards
    kind: historical
    phrases: [history, hx]
    not_before: [(of|:|includes|is)]
    direction: backward
    scope: 1
    skip: [glucose]
    match: [Given her hypoglycemia history we chose metformin.]

  - id: historical.unawareness
    kind: historical
    phrases: [unawareness]
    not_after: ["(due to|from|because of|secondary to) *"]
    not_before: ["(with|,|and) [*] [*] [*] (episode|episodes|events|seizure|passed out|fainted)", education]
    direction: backward
    scope: 1
    only: [term]
    match: [I wear a sensor for hypoglycemia unawareness.]
    no_match: [She fainted due to hypoglycemia unawareness.]

  - id: historical.label
    kind: historical
    phrases: ["(i|he|she) [also|do] (have|has) [reactive|non diabetic]", "(i am|im) [also]", diagnosed with, diagnosed as]
    before: ["[reactive] (hypoglycemia|hypoglycemic) (.|,|and|but|so|as well|too|which|since)"]
    scope: 2
    only: [term]
    match: ["I have hypoglycemia, asthma and reflux."]
    no_match: [I have hypoglycemia every afternoon.]

  - id: historical.among-conditions
    kind: historical
    phrases: ["{standing-condition} (,|and)"]
    after: ["(i|he|she) [also] (have|has|suffer from|suffers from)", someone with, conditions]
    within: 6
    before: ["[and] [reactive] hypoglycemia (.|,|and)"]
    scope: 3
    only: [term]
    match: ["I have gout, reflux and hypoglycemia."]
    no_match: [I have had nausea and hypoglycemia all week.]

  - id: historical.years-ago
    kind: historical
    phrases:
      - (years|yrs|decades) (ago|back|earlier)
      - (over|more than) a year ago
      - as a newborn
      - "(when (i|he|she) was|at age) (4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19) (.|,|and)"
      - (a decade|a long time|ages) ago
      - (been|over) (two|three|four|five|several|#) years since
      - (as a|when (i|he|she) was [a]) (child|kid|toddler|teen|teenager|baby|boy|girl|little|young|younger)
      - (in|during) (high school|childhood|the (army|navy|service)|(my|his|her) (teens|twenties|childhood)|infancy|the (1960s|1970s|1980s|1990s|2000s))
    regex: ['\b(?:in|around|that was) (?:19[4-9]\d|20[01]\d|202[0-4])\b(?![./:-]\d)']
    near: ["(in|around|was) #"]
    not_after: ["(since|diagnosed|dx|dxd|started|began) [*] [*] [*] [*] [*]"]
    direction: both
    scope: 16
    until: [stop.present, stop.diagnosis]
    match: [I had a bad hypo ten years ago., In 2009 my sugar hit 40., She was called hypoglycemic in the 1990s., Around 2015 I had a bad hypo.]
    no_match: [I was diagnosed in 2009 and today my sugar hit 40., Around 2015 I retired and now I get hypos.]

  - id: historical.dated-afterwards
    kind: historical
    phrases: ["(it|that|this) (was|happened) [all|way] [back] [about|over|like] * (years|decades) ago"]
    regex: ['\b(?:it|that|this) (?:was|happened) (?:way )?(?:back )?in (?:19[4-9]\d|20[01]\d|202[0-4])\b']
    near: ["in #"]
    starts_sentence: true
    direction: backward
    scope: 20
    crosses_sentences: true
    match: [I was admitted with low sugar once. That was twelve years ago.]

  - id: historical.but-long-ago
    kind: historical
    phrases: ["(but|and) (it|that|this) (was|is from) [about|over|like] * [or *] (years|decades) ago"]
    direction: backward
    scope: 16
    until: [stop.present]
    match: ["I had a hypo once, but that was six or seven years ago."]

  - id: historical.used-to
    kind: historical
    phrases: [used to (have|get|go|be|suffer)]
    not_after: [(am|im|get|got|getting|not|so)]
    scope: 6
    until: [stop.present, stop.subject]
    only: [term, symptom]
    if_text: [years, anymore, any more, no longer]
    match: [I used to get lows but that was years back.]

  # The next four are for other illnesses and a host pipeline's spans: "the last time I was low" may be last week.
  - id: historical.earlier-finding
    kind: historical
    phrases:
      - (old|healed|(sequela|sequelae) of|risk factors (include|including))
      - (admitted|hospitalized) [*] (frequently|repeatedly|previously) (for|with)
    not_after: ["(#|year|years|yr|month|months|week|weeks|day|days|-)"]
    scope: 20
    skip: &part-of-a-low [glucose, term, symptom, treatment, rescue, relief, drug, trigger, setting]
    until: [stop.presenting, stop.list]
    match: [The scan shows an old stroke.]
    no_match: [My old meter caught a hypo., A 70 year old with pneumonia.]

  - id: historical.background
    kind: historical
    phrases: [(man|woman|male|female|gentleman|lady) with]
    before: ["(who|now) [now|is|was] (presents|presented|presenting|comes|came|admitted)"]
    within: 20
    scope: 20
    skip: *part-of-a-low
    until: [stop.presenting]
    match: [A man with dementia who presents after a fall.]
    no_match: [A man with pneumonia.]

  - id: historical.habits
    kind: historical
    phrases: [denies, denied, quit, former]
    before: ["[any] (alcohol|etoh|tobacco|smoking|smoker|(illicit|recreational) (drug|drugs)|drug (use|abuse))"]
    scope: 6
    skip: *part-of-a-low
    until: [stop.presenting]
    match: [Denies tobacco or caffeine.]
    no_match: [Denies fever.]

  - id: historical.earlier-time
    kind: historical
    phrases: [last time, in the past, previously, at age, redemonstrated, again (seen|noted|demonstrated)]
    not_before: ["[*] {period}"]
    direction: backward
    scope: 6
    skip: *part-of-a-low
    until: [stop.present, stop.comma]
    match: [She had pneumonia at age nine.]
    no_match: [I had a hypo the last time I swam., He had a fever in the past two days.]
