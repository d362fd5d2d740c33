# Words that tell whether a number is a glucose reading. Where two markers match the same words, the later one wins.
lists:
  reach: ["{drop}", "{fall}", go, goes, going, went, gone, get, gets, got, getting, gotten, came, come, comes, spike, spikes, spiked, spiking,
          shot, shoot, shoots, jump, jumps, jumped, rise, rises, rose, rising, climb, climbs, climbed, rebound, rebounded, slid, slipped, crept]
  stay: [sit, sits, sitting, sat, stay, stays, stayed, staying, hover, hovers, hovering, hovered, run, runs, running, ran, hang out,
         hanging out, ranging, ranged, ranges, averaging, averages, averaged, remained, remains, holding, stuck, float, floating]
  wake: ["(wake|wakes|woke|waking|woken) [up]", (went|go|going) to (bed|sleep)]
  i-am: ["({person} (am|is|was)|im|hes|shes) [{often}|now|only] [at|about|around|like]"]
  sinking: ["(and|,|&) [{often}] (dropping|falling|crashing|plummeting|tanking|sinking|(going|heading|trending) (down|lower))"]
  lab-glucose: [fpg, ppg, rbg, ppbg, plbs, fbsl, rbsl, ppbsl]
  rough-amount: [about, around, approximately, roughly, like, over, almost, nearly, only, another, "~"]
  ambulance-crew: ["(ambulance|paramedic|paramedics|ems|emt|emts|medic|medics|squad|firemen) [crew|men|people]"]
  small-count: [two, three, four, five, six, several, few, some, "2", "3", "4", "5", "6"]
  it-is: ["(it|he|she) (is|was|remains|stays)", i am, its, im, hes, shes]
  glucose-unit: [mg / dl, mgdl, "mmol [/ l]"]
  time-of-day: [fasting, fasted, morning, noon, afternoon, evening, night, bedtime, overnight, am, pm, a.m., p.m., hs, today, todays, yesterday,
                tonight, postprandial, prandial, pp, random, waking, "{meal}", "{weekday}"]

markers:
  # --- What the numbers are about. The last one named holds. ---
  - id: marker.glucose
    role: glucose
    phrases: ["{glucose} [test|check]", "{lab-glucose}", "{meter}", dexcom, cgm, libre, sensor, bm, (d|heel) (stick|prick), "(fasting|postprandial|post prandial|pp) {readings}", fasting, fastings, "{his} (blood|bloods)", "(hypo|hypoglycemia|hypoglycemic|lows|nadir)",
              "{glucose} [is|was|at] (1|2|3|4|5|one|two|three|an) hr (after|post|before|later)"]
    match: [FSBS 61 before lunch., The Dexcom showed 57., Glucose 4 hr after supper was 59.]

  # A marker that holds a number tells what that number is.
  - id: marker.falling
    role: glucose
    phrases: ["{i-am} # {sinking}"]
    match: [I'm 52 and dropping., She is 61 and falling fast.]
    no_match: [I'm 52 and diabetic.]

  - id: marker.with-severe-signs
    role: glucose
    phrases: ["({person}|{household}) was [at|only|down to] # and [was] (seizing|convulsing|fitting|unconscious|unresponsive|out cold|barely (conscious|responsive))"]
    match: [Dad was 23 and convulsing.]
    no_match: [Dad was 23 and newly married.]

  - id: marker.by-the-crew
    role: glucose
    phrases:
      - "{ambulance-crew} (got|measured) [a|a reading of] #"
      - "{ambulance-crew} (said|says|told (me|us)|found) [that] [my] ({person}|{household}) was [at|only|down to] #"
    match: [The medic told us she was 26.]
    no_match: [The medic told us she was 86 years old.]

  - id: marker.despite-sugar
    role: glucose
    phrases: ["{it-is} [still|only] [at] # [even] after [*] [*] [*] [*] ({sweet}|sugar|glucose|carbs)"]
    match: [She is still 54 after a glass of juice.]

  # Only glucose is counted against these limits.
  - id: marker.count-of-lows
    role: glucose
    phrases:
      - (had|got|saw|seen|logged) [a] {small-count} (readings|numbers) [that were] (under|below) (70|3.9|54)
      - "{small-count} (readings|numbers) [were] (under|below) (70|3.9|54) (this|last|since|so far|already|lately|yesterday|today)"
      - "({i-am}|({person} (have|has)|ive|hes|shes) been) (under|below) (70|3.9) [about] (once|twice|* [or *] (times|mornings|nights|days))"
    match: [I saw five readings below 70 in May., I am under 70 twice a week.]

  - id: marker.on-the-meter
    role: glucose
    phrases: ["(got|getting|showed) [a] # on (({his}|the|their) ({meter}|{sensor})|their machine)"]
    match: [The school nurse got 56 on their machine.]

  - id: marker.drug-drops-me
    role: glucose
    phrases: ["({secretagogue}|{insulin}) [{often}] (drops|dropped|knocks|knocked|sends|sent|took|brought) (me|him|her) [down] to #"]
    match: [One glimepiride drops me to 59.]
    no_match: [The doctor who handles my Lantus dropped me to 40 units.]

  # In a series of timed results, "hr" is no heart rate.
  - id: marker.tolerance-test
    role: glucose
    phrases:
      - "(fasting|(1|2) hr) [:|-|=] # [mg|{glucose-unit}] [,|;|and] (1|2|3) hr"
      - (1|2) hr (pp|postprandial|post prandial|gtt|ogtt)
    match: ["Fasting 84, 1 hr 172, 2 hr 149"]

  - id: marker.falls-and-fumbles
    role: other
    phrases:
      - "{i-am} # {sinking} (a lot|often|frequently|every|all the time|apart|behind|off|out|in love|hill|south)"
      - "{i-am} # (and|,|&) [{often}] (falling (more|over|down|for|asleep|ill)|(falling|sinking) into (debt|depression|despair)|(going|heading) down to *)"
      - "{i-am} # {sinking} [a|the|{his}|some] (things|stuff|keys|weight|pounds|lbs|size|sizes|dose|insurance|coverage|stairs|road|line|note|{insulin})"
    match: [My sugar is fine but I am 68 and falling a lot.]

  - id: marker.relatives-age
    role: other
    phrases: ['({household}|{outsider}|grandmother|grandfather|grandma|grandpa) (,|\() # (,|\))']
    match: ["My dad, 67, takes insulin."]

  - id: marker.age-and-history
    role: other
    phrases: ["({person} (am|is)|im|hes|shes) # (and|,|with) [a] (takes|diabetic|type (1|2)|(has|have) [had] (diabetes|type (1|2))|retired|widowed)", "(for|people|those|adults) # (and|or) (over|older|up)"]
    match: [His sugar was 190. He is 64 and takes metformin.]

  - id: marker.other-measure
    role: other
    phrases: ["{other-measure} [level|levels|reading|readings|number|numbers|count]", "(ketone|ketones) [breath] (meter|strip|strips)",
              (febrile|feverish|pyrexia|hyperpyrexia|tachycardia|bradycardia|vitals|vital signs), "(ef|lvef) [:|=] # [%] [,] fs", lv fs]
    match: [Sugar is fine and my pulse was 52., Sugar is fine and the ketone meter says 0.4.]

  - id: marker.doses-and-supplies
    role: other
    phrases:
      - (dose|dosage|doses|ratio|factor|isf|cf|tdd|carb total|carbs|strips|lancets|supply|age|aged|lantus|levemir|tresiba|toujeo|basaglar|glargine|nph|humalog|novolog|novolin|humulin|basal|{secretagogue})
      - (glucose|sugar) (tab|tabs|tablet|tablets|gel|pill|pills|sensors|strips|monitor|intake|content|infusion|drink|load|free|cubes|packets)
      - (of|added|no) sugar
      - (fridge|refrigerator|freezer|cooler) (with|holding|for|where (i|we) (keep|store)) ({his}|the) {insulin} [in it|inside]
    match: [My sugar was high so my Lantus went to 44., The cooler where I keep my insulin showed 48.]

  - id: marker.other-fluid
    role: fluid
    phrases: [csf, cerebrospinal, (spinal|pleural|synovial|peritoneal|ascitic|pericardial|joint|vitreous) fluid, lumbar puncture, spinal tap, lp,
              urine, urinalysis, ua, dipstick, aspirate, urine dip, thoracentesis, paracentesis, arthrocentesis, dialysate, pleural, amniotic, (ventricular|drain) (output|drain|sampling), (diagnostic|ascitic) tap, fluid glucose, vitreous, microdialysis]
    match: ["CSF: protein 40, glucose 55."]

  - id: marker.recast
    role: recast
    phrases: ["(thats|that is|that was|which is|which was|its|i mean|meaning) (the|my|his|her) (a1c|hba1c)"]
    match: ["My sugar test was 48, which is my HbA1c."]

  - id: marker.topic
    role: topic
    phrases:
      - "{glucose}|{lab-glucose}|{meter}|{sensor}|{insulin}|{secretagogue}|{other-diabetes-drug}|juice|{rescue-drug}"
      - (tested|pricked|stuck) (me|him|her|myself)
      - (pricked|poked|prick|pricking) (my|his|her) finger
      - (by finger|prick test|test strip|sliding scale)
      - "(number|reading) (is|was) [only|down to] #"
      - "(crashed|tanked|bottomed out|clocked (me|him|her)) (to|at) #"
      - (my|his|her|their) machine
      - "(my|his|her) monitor (says|said|reads|read|shows|showed) #"
      - "(gave|giving|fed|feeding) (me|him|her) [some|a] {sweet}"
      - lo reading
      - (diabetes|diabetic|diabetics|t1|t1d|t2|t2d|t2dm|dm|type (1|2)|a1c|hypo|hypos|hypoglycemia|hypoglycemic|lows|dka|carbs|fasting|glucagon|mmol)
      - (my|his|her) [morning|evening|night] shot
      - "(went|going|go|gone) [{very}] low"
      - had a low (in|at|last|this|on|yesterday|today|.|,)
      - (endo|prediabetes|prediabetic|gestational|gd|gdm|gtt|ogtt|dm1|dm2|dmii|t1dm|iddm|niddm|hyperglycemia|mgdl|mmols|mmo)
      - ({his}|worst) (low|lowest) (ever|in|was|of)
    match: [Took my insulin and by noon I was down to 58.]

  - id: marker.target
    role: target
    phrases:
      - (target|targets|goal|goals|aim|aiming|threshold|cutoff|limit|set|setting|reference|ref|normal (range|level|{glucose})|normal is|ideal|ideally|recommended|considered|defined as|supposed to be|should be|needs to be)
      - (alarm|alert|alarms|alerts) (is|are|at|to|for|set|[was] (changed|raised|lowered|moved|left))
      - (programmed|predicted|set) to (suspend|alarm|alert|reach)
      - (want|wants|wanted|like|likes|try|trying|told me|tells me|prefer) [me|it|him|her|them] [to] (keep|stay|be|get|remain|maintain)
      - (wants|want|wanted) (me|it|him|her|them|{his} {glucose})
      - (keep|maintain) [{his}|the] [fasting] (it|them|{glucose})
      - (shooting|aim|aiming) for
      - (anything|normal :|n (=|:))
      - \( (normal|nl|nr)
      - (normal|healthy|safe|expected) [blood] (fasting|persons|{glucose} range|range|zone)
      - range \(
      - (keep|keeping|keeps|maintain|maintaining) [{his}|your|the] [fasting] ({glucose}|{readings}|fasting)
      - (want|wants|like|likes|prefer|prefers) [to see] ({his}|your) [fasting] ({glucose}|{readings}|fasting)
      - (make sure|ensure) [that] [{his}|your] {glucose}
      - (targets|targeting|suggested|alarms|alerts|warn me|goes off)
      - (translates|equates|equivalent|correspond|corresponds|corresponding) to [a|an] [estimated] [average]
      - (estimated average|eag)
    match: [My target is 80-130 mg/dL., My nurse wants my fasting under 110., That A1c translates to an average glucose of 154.]

  - {id: marker.sensor, role: sensor, phrases: "{sensor}", match: The sensor said 58.}
  - id: marker.blood
    role: blood
    phrases: ["{meter}", finger, "(bs|fsbs|fsbg|cbg|rbs|grbs|fbs) [:|of|was] #", serum, plasma, venous, lab, blood (glucose|sugar|test), (poked|pricked|stuck) (my|his|her)]
    match: [A finger stick said 58.]

  - id: marker.lowish
    role: lowish
    phrases:
      - (low|lows|lowest|lower|hypo|hypos|hypoglycemia|hypoglycemic|only|glucagon|dextrose|d50|d10|nadir)
      - "{drop}|{fall}|{sweet}|{tremor}|{sweat}|down (to|in|into)"
      - (found (me|him|her)|on the (floor|ground))
    match: [My sugar dropped to 28.]

  # Beside these, a bare "glucose 9" is not taken to be in mmol/L: its unit stays open.
  - id: marker.severe
    role: severe
    phrases: ["{severe-symptom}", (passed|blacked) out, collapsed, fainted, found down, lost consciousness]
    match: ["Found unresponsive, glucose 9."]

  - id: marker.highish
    role: highish
    phrases: [high, highs, highest, higher, hyper, hyperglycemia, dka, ketones, ketoacidosis, thirsty, spike, spiked, spikes, up to, shot up, rose, climbed, elevated]
    match: [My sugar spiked to 28.]

  # Too loose for a rule, but the model weighs the words around each of these.
  - id: marker.hint
    role: hint
    phrases: [low, lows, lowest, lo, (get|got|go|going|went) lower, "{drop}", "{fall}", bottomed, reaction]
    match: [It gave me a doozy of a low.]

  # --- A meter's display. ---
  - id: marker.lo
    role: lo
    phrases:
      - (said|says|say|saying|read|reads|reading|showed|shows|showing|displayed|flashed|flashing|registered|came up|got a|gave me) [just|only|as|of|the word] ["|'|:] (lo|low)
      - ({glucose}|{meter}|{sensor}) [was|is|of|:] ["|'] lo
      - (had a|theres a|just|showed up) ["|'] lo
    match: [The meter just said LO., My Dexcom read "LOW" for an hour.]
    no_match: [The nurse said low salt is best.]

  - id: marker.hi
    role: hi
    phrases:
      - (read|reads|reading|showed|shows|showing|displayed|flashed|registered) [just|only|as|of] ["|'|:] (hi|high)
      - ({glucose}|{meter}|{sensor}) [just] (was|is|of|said|says) ["|'] (hi|high)
    match: [His meter read HI.]

  # --- Words directly before a number. ---
  - id: marker.filler
    role: filler
    phrases: [a, an, the, only, just, even, still, now, "{often}", already, consistently, constantly, mostly, typically, generally, never, not, back, right,
              all the way, steady, actually, literally, has, have, had been, would, will, can, mid, upper, lower, high, low, anywhere, somewhere,
              '\(', '\[', '"', '\*', "...", "..", "+", '\|']
    match: [Sugar was only 58.]

  - {id: marker.about, role: about, phrases: [about, around, approximately, approx, roughly, like, near, nearly, almost, close to, closer to, "~", maybe], match: Sugar was around 60.}

  - id: marker.below
    role: below
    phrases: [below, under, beneath, sub, "<", "< =", "≤", (less|lower) than, "(cant|couldnt|cannot|could not|wont|wouldnt) (get|go|come|stay) [it|them|him|her|{his} {glucose}] [up|back] (above|over|past)",
              "(havent|hasnt|have not|has not) been (above|over)", "(isnt|arent|is not|are not) (climbing|rising|coming|getting) [back] [up] (above|over|past)"]
    match: [Sugar was under 60.]

  - {id: marker.above, role: above, phrases: [above, over, ">", "> =", "≥", (more|higher|greater) than, at least, past, upwards of, no (less|lower) than], match: Sugar was over 300.}

  - id: marker.link
    role: link
    phrases: ["{be} [at a]", of, to, from, between, ":", "=", "-", "@", it, they, said, says, say, saying, read, reads, showed, shows, showing, "{stay}", "{reach}",
              up, down, measured, found to be, noted to be, revealed, registered, gave me, came (back|out|in) (at|as), see, seeing, saw, as high as, then,
              "{readings}", average, avg, mean, range, result, results, value, values, recheck, rechecked, repeat, rpt, f/u, with, in the, into the,
              reduced, increased, decreased, touched, touches, touching, became, becomes, becoming, coming, varies, fluctuates, fluctuating]
    match: [Glucose of 58.]

  - id: marker.time
    role: time
    phrases: [at, by, since, until, till, before, after, pre, post, "{time-of-day}", "(this|last|that|next) (morning|afternoon|evening|night)", "# (am|pm|a|p)", "# {period} [later|after|ago]", "(m|t|tu|w|th|f|s|sa|su) -"]
    match: ["Sugars: fasting 62, bedtime 140."]

  - id: marker.person
    role: person
    phrases: ["(i|he|she) (was|am|is|have been|has been)", im, hes, shes, ive been]
    match: [I felt low and I was 48.]

  - id: marker.lead
    role: lead
    phrases:
      - "[{person}|it|they] ({reach}|{be}) [{often}] [back|right|all the way] (down|up) (to|at|in|into)"
      - "[{person}|it|they] {reach} [me|him|her] (to|into)"
      - "[{person}|it|they] ({stay}|{drop}) (at|in|between)"
      - "({person} [{often}] (was|am|is|have been|has been|been)|im|hes|shes|ive been|it (was|is)) [{often}|only] (at|in)"
      - "[{person}|it] (hit|hits|hitting|reached)"
      - (down|up) (to|in|into)
      - "({drop}|{fall}) (upto|up to|till)"
      - "[{person}] (end|ends|ended|wind|winds|wound) up (at|in|around)"
      - as (low|far down) as
      - (my|his|her) monitor (says|said|reads|read|shows|showed)
      - (a|one|another|getting|get|got) {readings} (of|like|in the)
      - (lowest|highest|low|high) [one|reading] [ive (had|seen|been)] (was|is|of)
      - (checked|tested|rechecked|retested|check|test) [it|him|her|myself] [again] [and|,] [it|i|he|she] (was|got|read|said|at)
      - (had|have|having|got|saw) (a|an|another)
    match: [On the new insulin I got down to 58.]

  - id: marker.report
    role: report
    phrases:
      - "[{person}] {wake} (with a|in the|to a)"
      - "[{person}] (woke|waking|wake) up (at|with)"
      - "[{person}] (had|got) (a|an|another) [low|reading] [of]"
      - "[{person}] (bottomed out|tested|clocked in) at"
      - "{person} tested"
      - (tested|checked|clocked|measured|had) (me|him|her) at
      - (passed|blacked) out at
      - "{person} (dropped|crashed|dipped|plummeted|tanked) [down] to"
      - (a|another) (low|hypo) of
      - (im|i am) low [rn|right now|now] [at|,]
      - (alarmed|worried|worry|surprised|scared) (by|about) (the|that)
    match: [Had a 66 this morning., Woke up at 3.1 today.]
    no_match: [Woke up at 3 today.]

  - id: marker.label
    role: label
    phrases:
      - (type|t|stage|grade|phase|step|number one|no .|\#|$|£|€|rs|room|highway|exit|page|size|tube|every|q|covid|chapter|code|ext|version|model|u)
      - (age|aged|ages|age of|at age|turned|turn|turning|(when|since) (i|he|she) (was|turned)|in (my|his|her|their|your) [early|mid|late])
      - "({reach}|down|up|off|varies|vary|differ|differs|differed|lowered|raised|increased|decreased|reduced|changed|lower|raise|me|it|{glucose}) by [{rough-amount}]"
      - "((difference|rise|increase|decrease|variance|deviation) of|within) [{rough-amount}]"
      - (rang|dialed|dial|take|takes|taking|took|inject|injected|injecting|give|gave myself|bolused|dosed|ate|eat|eating|drank|lost|lose|gained|gain|walk|walked|paid|pay|wait|waited|last|past|next) [about|around|like|almost|only|another|the]
      - "(take|takes|taking|took|inject|injects) # [units] (in the|at|with|before) {time-of-day} (and|,|&)"
      - "{month}|# may"
      - "+ [/] -"
      - (phone|cell|fax|home|work|member|account|confirmation|order|claim|room|apartment|unit|bed|sleep|lot|code) number (is|was|:)
      - intermittent fasting [at|for]
      - (shot|scored|bowled) (a|an)
      - (i am|im) down
    match: [My sugar dropped by 60 on the walk.]

  # --- Words directly after a number. ---
  - id: marker.follower
    role: follower
    phrases:
      - (and|but|or|so|then|when|while|after|before|at|in|on|with|without|by|for|from|to|until|since|because|which|that|this|as|if|though|during|again|once|twice)
      - (i|im|ive|he|she|it|its|my|his|her|we|they|the|a|is|was|last|yesterday|today|tonight|now|right|earlier|overnight|all|most|every|each|ish|range|lol|only|even)
      - (felt|feeling|feel|ate|had|drank|took|gave|got|no|not|please|pls|pre|post|around|about|fasting|mg|per|{weekday}|{meal}|{symptom}|{sweet})
      - (two|three|four|several|a few|#) [different] (times|nights|mornings|days|afternoons|hours|minutes)
    match: [On the new insulin I got down to 58 yesterday.]

  - id: marker.quantity
    role: quantity
    phrases:
      - "[-|+] [more|whole|extra|full|straight|different] {period}"
      - "[+] (unit|units|u|iu|mcg|g|gs|gm|gms|gr|gram|grams|kg|kgs|kilos|lb|lbs|pound|pounds|stone|oz|ounces|ml|cc|meq|miu|micrograms|microg|ng|pg|mmhg|cm|inches|ft|feet|yards|metres|mile|miles|km|steps|liters|litres)"
      - "[+|ish] (%|percent|per cent|points|point|pts|times|dollars|bucks|cents|degree|degrees|°|bpm|beats|calories|cal|kcal|carb|carbs|yo|y/o|y.o|yom|yof|ym|yf)"
      - (gauge|oclock|- unit|[white|black|asian] (male|female|man|woman))
      - "{glucose-unit} (points|difference|apart)"
      - "[{glucose-unit}] (higher|lower|less|more) than ({his}|the|a) ({meter}|{sensor}|lab)"
      - or (so|more) ({period}|units|carbs|grams|pounds|lbs|points)
      - (tab|tabs|tablet|tablets|pills|strips|shots|doses|injections|cups|bottles|boxes|slices|pieces|episodes|readings|hypos|people|patients|cases|finger sticks)
      - of [the|my|his|her] ({insulin}|{secretagogue}|them|those|these)
      - "- to # [-] {period}"
      - (for|on) ({his}|the) (pulse|heart rate|inr|oximeter|thyroid|blood pressure (cuff|machine|monitor))
      - mmol / mol
      - mg / (kg|m2|m|day)
      - hr (after|later|before|post)
      - "h (after|later|before|of|post|and|,|.)"
    match: [My sugar 30 minutes after lunch was 140., The sensor runs 25 mg/dL lower than my meter.]

  - {id: marker.hour, role: hour, phrases: [am, pm, a.m, p.m], match: My sugar at 3.30 pm was 140.}

  # --- Words between two numbers. ---
  - {id: marker.to, role: to, phrases: ["(-|to|~|through|thru) [the] [low|mid|high|upper]"], match: Sugars run 60-90.}
  - {id: marker.or, role: or, phrases: ["(or|and|&) [the|a] [low|mid|high|upper]"], match: Sugars between 60 and 90.}
