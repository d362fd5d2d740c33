# Whose low it is. A carer who writes about a spouse, parent or child writes for the patient, so those relatives are
# someone else only when the writer's own care is the business of the message, or in a note.
lists:
  carer:
    - (on behalf|writing for|messaging for|writing about|caregiver for|carer for|proxy|i (care for|look after|take care of))
    - (his|her) (dose|doses|insulin|pills|tablets|medicine|medication|meds|chart|{insulin}|{secretagogue})
    - (i|we) (gave|checked|tested|found|fed|give|check) (him|her|his)
    - should (he|she|we)
  speaks-for: ["(on behalf|writing for|messaging for|caregiver for|carer for|proxy|poa|power of attorney|(his|her) guardian|i (care for|look after|take care of))",
               "(lives|living|stays|staying) with (me|us)", "i (do|give|manage|handle|draw up) (his|her) ({insulin}|shots|pills|medicines|meds)",
               "what (should we|we should|do we) (do|give)", kindly (advise|advice|suggest|guide|help), we admitted (him|her)]
  pet: [dog, dogs, cat, cats, beagle, puppy, pet, ferret, horse]
  # Whoever it happens to, an emergency that is going on needs an answer.
  emergency-now:
    - (he|she|and|{outsider}) (wont|will not|isnt|is not) (wake|waking|respond|responding)
    - (cant|cannot) (wake|rouse) (him|her)
    - ((he|she|{outsider}) is|hes|shes) [still|now] (unconscious|unresponsive|seizing|fitting|convulsing|having a (seizure|fit))
  low-now: ["{glucose} (is|reads) [now|only|still|at|down to] #", "is having a [bad|severe] (hypo|low)", "is [at|down to] # (right now|now and)"]
  own-care:
    - (reschedule|cancel|move|missed|miss|change) my [*] [*] (appointment|appt|visit|check|checkup|labs|physical)
    - (question|message) is (for|about) (me|myself)
    - (writing about me|so i have no ride)
    - (my own|(his|her) own doctor|not your patient|not a patient|my (sugars|numbers|readings) (are|have been) (fine|good|ok))
  # The relative is helping or reporting, not the one with the low.
  helps:
    - "[has|had|just|then|also|who] (found|finds|called|calls|rang|gave|gives|brought|got me|got him|got her|helped|noticed|woke|checked|tested|drove|took (me|him|her|my)|made|saw|came|fed|rubbed|poured)"
    - "[has|had|just|then|also] (said|says|told|tells|thinks|thought|reports|reported|states|stated|notes|wants|insisted|alleged|alleges|indicated|describes|described|confirmed|contacted|asked|is a nurse|had to|couldnt|could not)"

cues:
  - id: family.outsider
    kind: family
    phrases: ["(my|our|his|her|a|the|me) [old|best|older|younger|little|diabetic|next door] {outsider}", "(a|the|this|another|one) (man|woman|lady|guy|fellow|gentleman|kid|lad|girl|boy|baby|driver|student) (at|on|from|next|across|whose|told|i sit|in the next|in my)", "(one of my|a) (students|pupils|pupil)", "someone (posted|here|on here|in my)", "{outsider} of mine", "(caring|cares) for [his|her] {household} who", "(caring|cares) for [a|his|her] [diabetic] {pet}"]
    not_after: [(with|to|at|for|by|from|walking|walk|walked|visiting|and|told|called|found|nursing|feeding|holding|unlike)]
    not_before: ["{helps}", and i, "{low-now}"]
    unless_text: ["{speaks-for}", "{emergency-now}"]
    scope: 25
    until: [stop.self]
    match: [My neighbor's sugar dropped to 40., Our cat had a hypo., Our pastor had a hypo.]
    no_match: [My neighbor found me with a sugar of 45., My neighbor's sugar is 41., My roommate had a hypo and he won't wake., The aide found my uncle with a glucose of 35.,
               My aunt lives with us. Her sugar fell to 43 on Friday.]

  - id: family.outsider-pronoun
    kind: family
    phrases: [he, she, his, her, hes, shes]
    not_before: ["{helps}", "{low-now}"]
    if_text: ["(my|our|a) [old|best|older|younger|little|diabetic|next door] {outsider}"]
    unless_text: ["{household}", "{speaks-for}", "{emergency-now}", (pt|patient|resident), "(found|gave|fed|checked|tested|helped) me", "we (care for|look after|take care of)",
                  "(do|does|did|doing) (his|her) (shots|injections|{insulin})"]
    scope: 14
    until: [stop.self]
    match: [I drove my friend to the ER. Her sugar was 38.]

  - id: family.household
    kind: family
    phrases: ["my {household}", he, she, his, her]
    not_before: ["{helps}"]
    if_text: ["{own-care}"]
    unless_text: ["{carer}", "{emergency-now}"]
    scope: 14
    until: [stop.self]
    match: [I must cancel my appointment since my husband's sugar fell to 44., "My wife gets hypos, though this message is about me."]
    no_match: [My husband's sugar fell to 44.]

  - id: family.in-a-note
    kind: family
    phrases: ["(his|her|pts|patients) {household}", "(mother|father|sister|brother|sibling|aunt|uncle|grandmother|grandfather) (with|w/|died)"]
    not_after: [(with|to|at|for|by|from|per|my)]
    # When a relative makes the report, "her son" is the patient.
    unless_text: ["({household}|caller|parent|reporter|caregiver) (states|stated|reports|reported|alleges|alleged) [that] [*] [*] [*] [*] [*] [*] [*] [*] (his|her) {household}"]
    not_before: ["{helps}"]
    scope: 12
    until: [stop.self, stop.patient]
    match: [Her mother was admitted with hypoglycemia last week.]
    no_match: [Her mother found her with a glucose of 41., Her husband described hypoglycemia at dawn.]

  - id: family.named-in-a-note
    kind: family
    phrases: [(mother|father|sister|brother|aunt|uncle|grandmother|grandfather) (has|had)]
    starts_sentence: true
    not_before: [(to|found|called|given|noticed|been|a hard|trouble)]
    if_text: [pt, patient]
    scope: 10
    until: [stop.self, stop.patient]
    match: [Mother has hypoglycemia. Patient is well.]

  - id: family.pet
    kind: family
    phrases: [(cats|dogs|ferrets|cat|dog)]
    starts_sentence: true
    not_before: ["{helps}"]
    scope: 10
    until: [stop.self]
    match: [Cat's glucose was 39 at the vet.]

  - id: family.animal-study
    kind: family
    phrases: ["(in|treated|diabetic|fasted) [*] (rats|mice|rabbits|piglets)", "(neutered|spayed) (male|female)"]
    direction: both
    scope: 30
    until: [stop.self, stop.patient]
    match: [The compound lowered glucose to 41 mg/dL in fasted mice., A spayed female terrier arrived with hypoglycemia.]
    no_match: [I was cleaning up after the mice and had a hypo.]

  - id: family.pet-now
    kind: family
    phrases: ["(my|our|the) [diabetic|old] {pet}", his, her]
    before: ["{low-now}", is, wont]
    if_text: ["(my|our|the) [diabetic|old] {pet} ({glucose}|is [a] (diabetic|on {insulin}|having|unconscious|seizing)|has diabetes|wont)", "(my|our) diabetic {pet}"]
    unless_text: ["{household}"]
    scope: 25
    until: [stop.self]
    match: [Our dog's glucose is 42 and he won't wake., My cat is on insulin. Her sugar is 40.]

  - id: family.history
    kind: family
    phrases: ["family (history|hx) [of|is|:]", fh, fhx, runs in (my|the|his|her) family]
    scope: 30
    until: [stop.self, stop.patient]
    match: [Family history of hypoglycemia.]

  - id: family.died
    kind: family
    phrases: ["my [own] {household} (died|passed away) [last *] (of|from|after)"]
    scope: 6
    until: [stop.self]
    match: [My father died after a severe hypo.]
    no_match: [My father died and I had a hypo at the funeral.]
