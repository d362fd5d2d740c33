# What a low feels and looks like, and what else could explain it.
lists:
  tremor: [shaky, shaking, shakes, shakiness, shook, trembling, trembly, trembled, tremble, tremor, tremors, tremulous, jittery,
           jitters, trembles, (hands|legs|to) shake, quiver, quivering, quivery, quaking, shivering, wobbly, like a leaf]
  sweat: [sweat, sweats, sweaty, sweating, sweated, clammy, diaphoretic, diaphoresis, perspire, perspiring, perspiration, drenched, soaked, dripping,
          "(soaking|dripping|wringing|soaked|sopping) (wet|through)", wet all over]
  hunger: [hungry, hunger, starving, ravenous, famished, starved]
  dizzy: [dizzy, dizziness, lightheaded, light headed, lightheadedness, woozy, giddy, giddiness, faint, swimmy]
  confusion:
    - (confused|confusion|disoriented|foggy|muddled|mumbling|mumbles|slurring|slurred|incoherent|combative|groggy|drowsy|babbling|rambling|stuporous|lethargic|out of it|glassy|ams|altered mental status)
    - (talking|talked) (nonsense|gibberish)
    - ((not|wasnt|wasnt even) making [any]|making no) sense
    - (didnt|did not|not) (recognize|recognise|recognizing|recognising) (me|us|anyone)
    - unable to follow commands
    - (didnt|did not) know (me|us|(my|his|her) (name|own))
    - (couldnt|could not|not able to|unable to|too low to) (talk|speak|answer|get any sense|get (my|his|her) words)
    - (couldnt|could not|cant) (think|concentrate|focus)
    - (didnt know|did not know|not knowing) (where|who) (i|he|she) was
  vision: ["seeing double", "(blurry|blurred|fuzzy|tunnel|double) vision", "(vision|eyes|eyesight) (went|got|was|were|gets|goes) (blurry|blurred|fuzzy|funny)"]
  palpitations: [palpitations, "heart [was|is|started|starts] (pounding|racing|hammering|thumping|beating fast)", (pounding|racing) heart]
  weak: [weak, weakness, "legs [went|turned] [like|to] (jelly|rubber)", (tingling|tingly|numb) lips, "lips [were|went|got] (tingling|tingly|numb)"]
  symptom: ["{tremor}|{sweat}|{hunger}|{dizzy}|{confusion}|{vision}|{palpitations}|{weak}"]
  severe-symptom:
    - (unconscious|unresponsive|unresponsiveness|(barely|minimally) responsive|status epilepticus|unarousable|unrousable|not rousable|not arousable|knocked (me|him|her) out|out cold|senseless|stopped responding|obtundation|obtunded|comatose|coma|seizure|seizures|seizing|seized|convulsing|convulsions|convulsion|(had|having) (a fit|fits)|fitting in|(he|she) (is|was) fitting)
    - (couldnt|could not|cant|cannot|unable to) (wake|rouse) (me|him|her|mom|dad|mum|grandma|grandpa|my {household})
    - (couldnt|could not|cant|cannot) (wake|rouse) * (up|after (his|her))
    - (couldnt|could not) get (me|him|her) (awake|to wake)
    - (wouldnt|would not) (wake|respond)
    - (he|she|and|{household}) (wont|will not|isnt|is not|wasnt|was not) (wake|waking)
    - (could not|couldnt) be (woken|roused|awakened)
    - not (responding|responsive) (to (me|us|voice)|and|,|.|after|in the)
    - gcs [of] (3|4|5|6|7|8|9|10|11|12)

mentions:
  - {id: symptom.tremor, kind: symptom, phrases: "{tremor}", not_after: [protein, milk, essential], match: I got shakey before noon.}
  - {id: symptom.sweat, kind: symptom, phrases: "{sweat}", match: He woke in a cold sweat.}
  - {id: symptom.hunger, kind: symptom, phrases: "{hunger}", match: All of a sudden I was ravenous.}
  - {id: symptom.dizzy, kind: symptom, phrases: "{dizzy}", match: I felt light-headed in the shop.}
  - {id: symptom.confusion, kind: symptom, phrases: "{confusion}", not_before: [(about|by|as|over|on|why|how|whether|with)], match: Mum was talking nonsense., no_match: I am confused about my bill.}
  - {id: symptom.vision, kind: symptom, phrases: "{vision}", match: My vision went blurry.}
  - {id: symptom.palpitations, kind: symptom, phrases: "{palpitations}", match: My heart was pounding.}
  - {id: symptom.weak, kind: symptom, phrases: "{weak}", match: I went weak at the knees.}

  - id: symptom.fainted
    kind: symptom
    phrases: ["(passed|pass|passing|passes|blacked|black|blacking) out", fainted, collapsed, syncope, loc, (lost|loss of) consciousness, keeled over, slumped]
    not_after: [almost, nearly, about, near, about to]
    match: [She blacked out in the kitchen.]
    no_match: [I nearly passed out.]

  - id: symptom.severe
    kind: symptom
    phrases: ["{severe-symptom}"]
    not_after: [almost had a, nearly had a, food, anti]
    not_before: [(disorder|medicine|medication|meds|pills|to (treatment|therapy)), "[up] (to|for|with|from) [{his}|the|an] [low] (alarm|alarms|school|work)"]
    match: [We found him unresponsive., I couldn't wake her.]
    no_match: [He won't wake up to his alarm.]

  - id: cause.illness
    kind: cause
    phrases:
      - (fever|chills|flu|covid|infection|uti|pneumonia|sepsis|stroke|tia|afib|a fib|heart attack|vertigo|epilepsy|keppra|levetiracetam|parkinsons|dementia|migraine)
      - (panic|anxiety) [attack|attacks]
      - (menopause|hot flashes|hot flushes|withdrawal|dehydrated|dehydration|heat (stroke|exhaustion)|orthostatic|vasovagal|chest (pain|pressure)|dka|ketones)
      - (when|whenever|if) (i|he|she) (stand|stands|stood|get up|gets up|roll over|turn my head)
      - (albuterol|inhaler|nebulizer|caffeine|espresso|energy drink|water pill|vaccine|vaccination|vax)
      - (blood pressure|bp|pressure) (was|is|dropped|drops) [down] [to] (low|only)
    match: [Chills and a fever since Monday.]

  - id: setting.newborn
    kind: setting
    phrases: [neonate, neonatal, newborn, newborns, nicu, (hours|hour|day|days) of life, preterm infant, after birth, infant of, heel stick, "(h|hrs) of life"]
    unless_text: ["(i|my) (sugar|sugars|bg|blood sugar|dropped|went|was at)"]
    match: [Newborn glucose at two hours of life was 42.]

  - id: setting.now
    kind: setting
    phrases:
      - (right now|low rn|just now|at the moment|as i (type|write)|as we speak)
      - (still|currently) (low|at|only|dropping|falling|going down|#|{tremor}|{sweat})
      - (wont|will not|isnt|is not|not) (come|coming|go|going) [back] up
      - (cant|cannot) (get it|bring it) [back] up
      - (wont|will not|cant|cannot) (wake|rouse)
      - "{glucose} is [now|only|still|down to|at] #"
      - "(it is|its|im|i am|hes|shes|he is|she is) now [at|only|down to] #"
    match: [It is 58 right now.]
