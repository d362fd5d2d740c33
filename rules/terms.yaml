# Words that name a low.
lists:
  diabetes: ["{glucose}|{insulin}|{secretagogue}|{sensor}|{meter}|{sweet}|{tremor}|{sweat}|diabetes|diabetic|t1|t1d|t2|type 1|type 2|carbs|hypo|hypos|lows|glucagon"]
  fall:
    - (crash|crashes|crashed|crashing|plummet|plummets|plummeted|plummeting|tank|tanks|tanked|tanking)
    - (bottom|bottoms|bottomed|bottoming) out
    - (nosedive|nosedived|nose dive|nose dived|cratered|plunged|plunges|hit bottom|(went|goes|fell|dropped) (through the floor|in the (cellar|basement)))
    - ((gave|give|gives|dropped|fell) out|{drop} (so|real|really) (bad|hard|far)|{drop} badly|(go|goes|went|going) down too (much|far))
  drop: [drop, drops, dropped, dropping, dip, dips, dipped, dipping, fall, falls, fell, falling, sank]
  become: [go, goes, going, went, gone, run, runs, running, ran, gets, got, gotten, getting, get, "{drop}", "{fall}",
           trending, end up, ends up, ended up, wind up, wound up, wake up, wakes up, woke up, waking up, woken up, became, become, becomes]
  low-adjective: [bad, severe, scary, serious, major, minor, mild, small, slight, worst, terrible, nasty, horrible, big, stubborn, urgent, extreme,
                  massive, dangerous, overnight, nighttime, night time, nocturnal, morning, random, unexpected, sudden, real, actual, recent, diabetic, frightening, odd, little, acute, earlier, occasional, sugar]
  # What may follow "low" when it stands for a low itself, and does not describe something else.
  low-follower:
    - (.|,|!|?|;|:|\)|\(|/|-|...|..|!!|!!!)
    - (and|but|or|so|at|in|on|after|before|during|when|while|because|from|for|with|without|since|until|if|that|which|where|then|as|by|around|about|to|of)
    - (maybe|pretty|myself|i|im|ive|he|she|it|its|my|the|a|this|last|today|yesterday|tonight|overnight|again|twice|once|every|all|most|now|right|lately|recently|earlier|later|{weekday})
    - (is|was|wont|wouldnt|hit|hits|episode|episodes|event|events|spell|spells|symptom|symptoms|too|often|sometimes|very|really|quickly|fast|easily|like|alot|two|three|several|multiple|more)
  low-name: [hypoglycemia, hypoglycemic, hypo, hypos, lows, "low [blood] (sugar|sugars|glucose|bg|bgs|bs)"]

mentions:
  - id: term.hypoglycemia
    kind: term
    phrases:
      - hypoglycemia
      - hypo (glycemia|glycemic)
      - hypoglycemic
      - (neuroglycopenia|neuroglycopenic)
    match: [Admitted overnight with hypoglycaemia., I think I was hypoglicemic at the gym., Two neuroglycopenic spells.]
    no_match: [She takes two oral hypoglycemic agents.]

  - id: term.hypo
    kind: term
    phrases: [hypo, hypos, hypoed, hypoing]
    match: [Two hypos since Sunday.]
    no_match: [My hypo thyroid pills ran out.]

  - id: term.insulin-reaction
    kind: term
    phrases: ["insulin (reaction|reactions|shock|rxn|coma)", diabetic (seizure|seizures|shock)]
    match: [Dad had an insulin reaction at church.]

  - id: term.low-sugar
    kind: term
    phrases:
      - (low|lo) {glucose}
      - "{glucose} (-|:|=) low"
      - "{glucose} (low|lows|crash|crashes)"
      - (bottomed|bottoms|crashed|crashes|tanked|tanks|plummet|plummets) (my|his|her) {glucose}
      - (dropped|drops|dropping) (my|his|her) {glucose} [way] (too|so|dangerously) (low|far|much)
    not_after: [(keep|keeps|keeping|buy|buying|bought|use|some|tasty) (my|the|your|his|her), (buy|buying|bought|tasty|use the)]
    match: [Low blood sugar woke me twice., "I had a sugar crash, then a headache."]
    no_match: [I buy the low sugar oatmeal., The pharmacy is low on glucose tablets.]

  - id: term.sugar-was-low
    kind: term
    phrases: ["({be}|{become}|stays|stayed|staying|keeps|read|reads|reading|showed|came back) [{often}] [{very}] [{very}] low", too low, "({be}|going|went|gets|got) [way] to low"]
    after: ["{glucose}"]
    not_after: [(intake|diet|content|salt|iron|pressure|energy|potassium|sodium|a1c)]
    within: 4
    match: [My sugar has been a little low., Her BG is dangerously low.]
    no_match: [Sugar is fine but my iron is low.]

  - id: term.readings-were-low
    kind: term
    phrases: ["({be}|{become}) [{often}] [{very}] low"]
    after: ["{his} [morning|fasting] {readings}", "{meter}"]
    within: 2
    if_text: "{diabetes}"
    match: [My numbers have been too low since the new insulin.]

  - id: term.sugar-crashed
    kind: term
    phrases: ["{fall}"]
    after: ["{glucose}", "{his} {readings}"]
    not_before: ["[down] (to|from) #"]
    within: 4
    match: [His sugar bottomed out in the car., My BG keeps tanking after tennis.]
    no_match: [The computer crashed and took my sugar log.]

  - id: term.sugar-drop
    kind: term
    phrases: ["(sudden|severe|bad|frequent) ({glucose} (drop|drops|fall|dip|dips)|(drop|drops|fall|lowering) (in|of) [{his}] {glucose})"]
    not_before: ["(to|from|by|can|may)"]
    match: [I get sudden sugar drops at work.]
    no_match: [A sudden drop in sugar from 300 to 150.]

  - id: term.sugar-dropped
    kind: term
    phrases: ["{drop}"]
    after: ["{glucose}"]
    within: 2
    not_after: [were to]
    not_before: ["[down|back|right] (from|to|by|into|about|around|#|below|under|nicely|steadily|slowly|gradually|a (bit|little))"]
    if_text: ["{sweet}|{rescue-drug}|dextrose|{symptom}|{severe-symptom}|(had|have) to eat"]
    match: [My sugar dropped while I was mowing and I needed juice.]
    no_match: [My sugar dropped from 240 to 130 and I gave up soda.]

  - id: term.when-sugar-drops
    kind: term
    phrases: ["{drop}"]
    after: ["(when|whenever) (my|his|her) {glucose} [has|have]"]
    not_before: ["[down|back|right] (from|to|by|into|about|around|#|below|under)"]
    match: [He fell when his sugar dropped.]
    no_match: [I was glad when my sugar dropped to 120.]

  - id: term.sugar-goes-down
    kind: term
    phrases:
      - ({be}|{become}|coming|came) (very|too) less
      - (coming|comes|came) [{very}] low
      - (go|goes|going|went|{drop}) [down] (suddenly|frequently|drastically|dangerously|very much|too much)
      - suddenly (goes|going|went) down
    after: ["{glucose}"]
    within: 2
    not_before: ["(to|from|by)"]
    match: [Her sugar became very less at night., My sugar level is going down suddenly.]
    no_match: [My sugar went down drastically from 300.]

  - id: term.went-low
    kind: term
    phrases: ["{become} [{very}] [{very}] low", "(drive|drives|drove|make|makes|made|gets) (me|him|her) [{very}] low"]
    not_before: [(on|in) (my|the) (list|dose)]
    not_after: ["({other-measure}|supply|supplies|strips|energy|mood|dose|ratio|rate|pump|pen|cartridge|reservoir|mine) [{be}|has|have|keeps|can] [been]"]
    if_text: "{diabetes}"
    match: [Went low twice after the new insulin., The bolus drove her really low.]
    no_match: [I am running low on insulin., With the insulin my blood pressure went low.]

  - id: term.went-low-at-a-time
    kind: term
    phrases: ["(goes|went|gone) [{very}] low"]
    after: ["{person}"]
    within: 10
    not_after: ["({other-measure}|supply|energy|mood|voice|it|that|which) [{often}|has]"]
    before: ["(around|at|by) #", "(after|before) {meal}", overnight, at night, (in|during) the night]
    match: [He skips his snack and then goes low before supper.]
    no_match: [He says his pulse goes low at night.]

  - id: term.mild-ones
    kind: term
    phrases: ["(mild|minor|milder) (one|ones)"]
    after: ["(severe|bad|serious|major) {low-name}"]
    within: 8
    match: ["Denies severe hypoglycemia but had two mild ones in March."]
    no_match: ["No bad headaches, only mild ones."]

  - id: term.since-that-one
    kind: term
    phrases: ["(yesterdays|last nights|this mornings|the one) (episode|event|yesterday|last night|this morning|on {weekday})"]
    after: ["{low-name} [episodes] since"]
    match: ["No more lows since the one on Sunday."]
    no_match: ["No more falls since the one on Sunday."]

  - id: term.sends-me-low
    kind: term
    phrases: ["(send|sends|sent|{drop}) (me|him|her) [{very}] low", "(tip|tips|tipped|sent|sends|put|puts) (me|him|her) into a low"]
    match: [A long walk sends me low.]

  - id: term.relative-went-low
    kind: term
    phrases: ["(went|goes|keeps going|{drop}) [{very}] [{very}] low"]
    after: ["{household} [{often}]"]
    match: [My wife went very low at supper.]

  - id: term.i-am-low
    kind: term
    phrases: ["({be}|{become}) [{often}] [{very}] [{very}] (low|high or low)"]
    after: ["{person} [have|has|had|keep|keeps|kept|tend to|tends to|start|started|did|do] [been] [{often}]", "(im|ive|hes|shes) [been] [{often}]", when, while, whenever]
    not_before: [(in (spirits|mood|iron|vitamin|b12)|and (depressed|tearful|sad|down))]
    unless_text: [(depression|depressed|antidepressant|sertraline|mood is|running low)]
    match: [I went low on my walk again., "I get cranky when I'm low."]
    no_match: [I am low on test strips., "I have been very low and depressed."]

  - id: term.im-low
    kind: term
    phrases: ["(im|hes|shes|being) [{often}] [{very}] [{very}] low", "(when|while|currently) low"]
    before: ["{low-follower}"]
    if_text: "{diabetes}"
    match: ["I'm a bit low so I am sipping juice."]

  - id: term.when-low
    kind: term
    phrases: ["(when|while|currently) [{very}] low", "(im|and) going low"]
    before: ["{low-follower}"]
    unless_text: [(depression|depressed|mood|battery|reservoir|iron)]
    match: [I get snappy when low.]

  - id: term.a-low
    kind: term
    phrases: ["(a|an|another|one|yesterdays|nights|the|my|his|her|first|last|every) [{very}] [{low-adjective}] low", "{low-adjective} low"]
    before: ["{low-follower}"]
    if_text: "{diabetes}"
    match: [Juice fixed a bad low at noon., I get the occasional low with insulin.]
    no_match: [I take a low dose of insulin.]

  - id: term.had-a-low
    kind: term
    phrases: ["(a|an|another) [{very}] [{low-adjective}] low"]
    after: [(had|having|have|has|get|got|hit|treat|treated|treating|during|after|out of|from|fighting|doozy of|by)]
    before: ["{low-follower}"]
    match: [I had a low in the night.]
    no_match: [I had a low fever in the night.]

  - id: term.treating-a-low
    kind: term
    phrases: ["(a|an|another|the|that|this|my) [{very}] [{low-adjective}] low"]
    after: [(had|having|treat|treated|treating|correct|corrected|correcting|during|after|with)]
    not_before: ["*"]
    match: [Sitting here treating a low]

  - id: term.lows
    kind: term
    phrases: [lows, "low (episode|episodes|spell|spells|events)"]
    match: [The lows come around 3 in the morning.]
    no_match: [My mood has its highs and lows.]

  - id: term.low-readings
    kind: term
    phrases: ["low (reading|readings|numbers|bloods|again)"]
    if_text: "{diabetes}"
    match: [Three low readings on the meter this week.]

  - id: term.drops-me
    kind: term
    phrases: ["(drops|tanks|tanked|crashes|crashed) (me|him)", "(i|he|she) {drop} like a (rock|stone|brick)", "(make|makes|made) (me|him|her) (crash|plummet|tank)"]
    not_before: ["(off|at|home|from|by|about|around|#|[down] to)"]
    if_text: "{diabetes}"
    match: [Swimming tanks me unless I have juice.]
    no_match: [My wife drops me off to get my insulin.]

  - id: term.sugar-would-not-stay-up
    kind: term
    phrases: ["(unable to|couldnt|could not|cant|cannot|struggling to) keep [{his}] {glucose} up", (woke|wake|wakes|waking) up low]
    match: [He could not keep his sugar up all afternoon.]

  - id: term.i-crashed
    kind: term
    phrases: ["{fall}"]
    after: ["(i|he|she) [{often}] [keep|keeps|kept|have been|(start|starts|started) [to]|tend to]", im, ive been]
    not_before: [(my|his|her|the|into|on|of|at home|out)]
    if_text: ["{glucose}|{insulin}|{secretagogue}|{sensor}|{sweet}|carbs|spike|spikes"]
    match: [I took the bolus too early and then I crashed.]
    no_match: [I crashed my bike and lost my insulin pen.]
