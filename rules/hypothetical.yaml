# Cues for questions, fears, plans, instructions, guesses and general statements.
cues:
  - id: hypothetical.if
    kind: hypothetical
    phrases: ["(if|unless|in case|in the event|suppose|supposing|lets say|dream that|dreamt|dreamed) [that] [{person}|im|ive|you|youre|it|its|they|there|{his}|your|the]", "should (i|he|she|you|{his}|your|it) [ever|{glucose}]"]
    not_after: [as, unknown, unclear, "(dont|cant|never|barely) [really|even] (feel|notice) (it|them|anything|a thing|[my] (lows|hypos))"]
    not_before: ["(be (worried|concerned)|worry)"]
    scope: 14
    until: [stop.subject, stop.comma, stop.past, stop.colon]
    match: [What do I do if my sugar drops to 50?, Treat if hypoglycemic.]
    no_match: [If you look at my log I had a 48 on Monday., I never notice it unless my sugar is 45., It is unclear if the pump was on during the hypoglycemia.]

  - id: hypothetical.call-for
    kind: hypothetical
    phrases:
      - (call|notify|page|alert|contact|return) [*] [*] [*] [*] [*] (for|if|with any|with questions)
      - (monitor|monitored|monitoring|watch|watching|observe|look|check|screen|assess) [closely|out|carefully] for
    not_after: [had to, to me, a, the, my, your, phone, 911, ems, another, this]
    not_before: ["(i|me|my|you|he|she|it|help|an ambulance)"]
    scope: 90
    until: [stop.subject, stop.past]
    match: ["Call the clinic for fever, vomiting or glucose under 60."]
    no_match: [Please call me for advice because I had a 48.]

  - id: hypothetical.order
    kind: hypothetical
    phrases: [prn, as needed, (hold|give|use|administer|recheck) (for|when), (treat|report) any, know about any, "# (g|mg|ml) [im|po|sc] for", must report, (what|orders) to do, would do (for|with)]
    scope: 8
    until: [stop.subject, stop.past]
    match: [Dextrose gel PRN BG < 70.]

  - id: hypothetical.when-you
    kind: hypothetical
    phrases: ["(you|youre|youll|youd|youve|your|u|ur|yourself)", (people|patients|diabetics|someone|a person|a persons|those who|their)]
    not_after: [thank, (tell|told|telling|let|letting|show|send|sent|sending|ask|inform|give|to|with|for), (this|our|the|all|both|two|three|who|as), "(stated|reported|alleged|treated) [that]", front of]
    not_before: [(were|know|asked|said|told|wanted|requested|prescribed|put|gave|started|added|raised|increased|changed|office|nurse|else), "{household}", "{glucose} (was|were|went|dropped|fell)"]
    scope: 9
    until: [stop.subject, stop.past, stop.known-low]
    only: [term, symptom]
    match: [You get hypos after drinking.]
    no_match: [Since you raised the insulin I get lows., The caller stated their blood sugar went low., Patient's wife phoned about hypoglycemia.]

  - id: hypothetical.modal
    kind: hypothetical
    phrases: [could, might, may, wont, going to, gonna, shouldnt, should, would be, would have, wouldve, wouldnt, or id,
              "(can|does|do) [also|often|sometimes] (cause|lead|make|result|give|trigger|mask|increase|happen|occur)", as if, as though, "(dont|doesnt|rarely|seldom|never|not|they|absolutely) (cause|causes)", (prone|predisposed) to the, would likely]
    not_after: [(in|since|last|of)]
    not_before: [(not|barely|hardly|feel|tell|see|you|someone|#)]
    scope: 7
    skip: [glucose, drug]
    until: [stop.subject, stop.comma, stop.past, stop.known-low]
    match: [Alcohol can cause hypoglycemia.]

  # Unlike a bare "may", this reaches along a list.
  - id: hypothetical.can-cause
    kind: hypothetical
    phrases:
      - (can|could|may|might|known to) [also|often|sometimes|rarely] (cause|produce|induce|result in|lead to|precipitate|provoke|potentiate|bring on|mimic|mask|hide|conceal)
      - (effects|reactions|risks|harms|features|causes|considerations) [of *] (include|such as)
      - (risks [of * [*] [*]] [,] including|(is|are) (characterized|characterised) by)
      - (common|commonest|potential|possible|known|recognized|recognised) [side|adverse] (effects|events|reactions|complications)
      - (common|known|recognized|recognised) (cause|causes) of
    scope: 16
    only: [term, symptom]
    until: [stop.subject, stop.past, stop.list, stop.event, stop.known-low]
    match: ["An overdose may produce vomiting, drowsiness and hypoglycemia.", "Its risks include rash, edema and hypoglycemia."]
    no_match: ["Insulin can cause weight gain, and he has lows as well."]

  - id: hypothetical.fear
    kind: hypothetical
    phrases:
      - (afraid|scared|terrified|frightened|fear|fears|fearful|worried|worry|worries|worrying|nervous|anxious|paranoid|dread|concern|concerned) [of|about|that] [{person}|im|{his}|it]
      - (risk|risks|chance|chances|danger|possibility|likelihood|potential|anxiety|rates) (of|for)
      - (risk a|risking|braced for|side effects include|(susceptible|vulnerable|predisposes|predispose) to|propensity for|(beware|wary|leery|careful) of|chance to)
      - "(was sure|expected|expecting) [{his}]"
    not_before: [(because|since|as|the|this|all|when|during|inside|how (many|often)), "[of|about] (these|those|my [recent|frequent] (lows|hypos)|{his} (recent|frequent|recurrent))"]
    scope: 8
    skip: [glucose, drug]
    until: [stop.subject, stop.comma, stop.past, stop.when]
    match: [She is at risk for hypoglycemia., I'm scared of a hypo in my sleep., On insulin I am afraid of going low., Beware of hypoglycemia.]
    no_match: [I am concerned about these hypos.]

  - id: hypothetical.feared-value
    kind: hypothetical
    phrases: [(afraid|scared|terrified|fear|worried|risk) (of|about)]
    before: ["{drop}", going, getting]
    scope: 6
    only: [glucose]
    until: [stop.subject, stop.comma, stop.past]
    match: [I am scared of dropping to 40 in my sleep.]

  - id: hypothetical.possible-value
    kind: hypothetical
    phrases: [(can|could|might|would|will) (send|drop|take|push|put) (you|a|me|people|someone)]
    scope: 5
    only: [glucose]
    until: [stop.subject, stop.comma, stop.past]
    match: [That much insulin could send me to 40.]

  - id: hypothetical.literature
    kind: hypothetical
    phrases:
      - (have|has) been (associated with|reported to|shown to|linked to|implicated in)
      - (reports|studies|literature|mechanism|mechanisms|incidence|evaluation|management|awareness|aware) (of|by which|in the literature|commented|suggest|show)
      - (patients|clinicians|physicians) (who|should|with|taking|on|treated)
      - (pathophysiology|prevalence|definition) of
      - (indicated|approved|effective [treatment]) for
      - associated with (less|fewer|more)
      - (designed|intended) to
    not_after: [(two|three|four|five|#|both|our|case|made|became|for|impaired|reduced)]
    scope: 22
    only: [term, symptom]
    until: [stop.subject, stop.known-low]
    match: [Quinolones have been associated with hypoglycemia., The sensor is designed to warn of hypoglycemia.]
    no_match: [Referred for management of hypoglycemia.]

  - id: hypothetical.at-large
    kind: hypothetical
    phrases:
      - ((clinical|randomized|randomised|controlled) (trial|trials)|endpoint|odds ratio|meta analysis|systematic review|keywords)
      - (guidelines (recommend|warn|advise)|we review|this (article|review|paper)|little is known|to determine whether)
      - (labeling|labelling|package insert|user (guide|manual)|instructions for use) (states|warns|advises|lists|says|cautions|instructs|,)
      - which (of the following|statement|statements)
      - in (a|one) [large|retrospective|prospective|recent] (series|study|trial|cohort|survey)
      - (we (suggest|recommend|propose)|first line (drug|agent|treatment|therapy)|(is|are) (discussed|reviewed) .)
      - ((has|have) been described with|(typically|classically) (present|presents|come|comes|manifest|manifests)|(is|are) (a|an) (listed|labeled|labelled))
    direction: both
    scope: 25
    only: [term]
    until: [stop.subject, stop.past, stop.event, stop.known-low]
    match: [Hypoglycemia was the main endpoint., The user guide lists hypoglycemia.]
    no_match: [She ignored the user guide and developed hypoglycemia.]

  - id: hypothetical.in-a-group
    kind: hypothetical
    phrases: [patients, people, children, adults, infants, neonates, diabetics, individuals, persons, participants, subjects, users]
    after: [(in|among)]
    within: 3
    not_after: ["(the|this|these|our|both|two|three|four|five|#) [*]", "(change|changes|drop|decrease|increase|noted|documented|recorded) in", front of]
    direction: both
    scope: 14
    only: [term]
    until: [stop.subject, stop.past, stop.event, stop.known-low]
    match: [Alcohol brings on hypoglycemia in young children.]
    no_match: [Hypoglycemia was seen in both patients.]

  - id: hypothetical.avoid
    kind: hypothetical
    phrases:
      - (avoid|avoids|avoiding|prevent|prevents|preventing|prevention|minimize|ward off|head off|protect against|stay away from)
      - to (limit|detect|recognize|recognise)
      - (keep|keeps|stop|stops) [me|him|her|it|myself|{his} {glucose}] from
      - (dont|do not|doesnt|didnt) want [to|him|her|{his}]
      - (something|anything|snacks|food|way|ways|how|what) to (treat|correct|fix|handle)
      - (so|so that|make sure) (i|he|she|it|{his} {glucose}) (dont|doesnt|wont|do not|does not)
    scope: 7
    skip: [glucose]
    until: [stop.subject, stop.comma, stop.past]
    match: [I snack at bedtime to avoid lows.]

  - id: hypothetical.teaching
    kind: hypothetical
    phrases:
      - (educated|warns|counseled|counselled|taught|instructed|warned|cautioned|education|teaching|counseling|handout|information|leaflet|pamphlet|guidance) [*] [*] [*] (on|about|regarding|re|in|that|of|to)
      - (reviewed|discussed|explained|explain|research|reinforced|advised (on|about)) [about|that|how]
      - (asks about|is teaching|understanding of|class (on|about)|knows how to)
      - (learn|read|reading|heard|article|message) (about|saying)
      - (what are|what is|whats|what does|what about|how to|how do|how does|how can|how would|how should|why does|what to eat)
      - (mask|masks|hide|hides|name|state|know|knows|recognize|recognise) [the|three|#] [warning|early] symptoms of
      - (causes|signs|(a|common|rare|possible) cause) of
    not_after: [had, showed, showing, developed, exhibited, displayed]
    not_before: ["(#|lo|low {low-follower}|{his}|was|at|in|of)"]
    scope: 10
    only: [term, symptom]
    until: [stop.subject, stop.past, stop.known-low, stop.shown]
    match: [Counseled on recognition of hypoglycemia., Taught the signs of low blood sugar.]
    no_match: [Discussed her recent hypoglycemia.]

  - id: hypothetical.taught-afterwards
    kind: hypothetical
    phrases:
      - (education|teaching|counseling|counselling|handout|precautions|recognition|action plan|order set|feature)
      - (s/s|[signs and] symptoms|signs|treatment|management) [was|were] (reviewed|discussed|taught|explained)
      - (alarm|alarms|alert|alerts) [was|were|is] (set (to|at)|tested|turned|setting|settings|volume)
    direction: backward
    scope: 3
    only: [term]
    after: ["{low-name} [(unawareness|awareness|prevention|treatment|management|safety) [and]]"]
    until: [stop.comma]
    match: [Hypoglycemia unawareness education provided., The low glucose alert was set to silent.]
    no_match: ["Had hypoglycemia, education provided.", Admitted with hypoglycemia and teaching begun.]

  - id: hypothetical.prescribed-for
    kind: hypothetical
    phrases: ["{glucagon} [was] (prescribed|refilled|ordered)", sig, "(carry|carries) ({sweet}|{glucagon})"]
    before: ["for [severe] {low-name}", "for [emergency] treatment of"]
    within: 6
    scope: 12
    only: [term]
    until: [stop.subject, stop.past, stop.known-low]
    match: [Gvoke refilled for severe hypoglycemia.]
    no_match: [Gvoke refilled after severe hypoglycemia.]

  - id: hypothetical.in-the-abstract
    kind: hypothetical
    phrases:
      - (symptom|sign|idea|thought|dangers|definition) of
      - (recipe|lookout|prepare|prepared|risk (factor|factors)) for
      - (or|otherwise|else) (i will|ill|i would|id|he will|she will|he would|she would)
      - (precaution|protection|protects|guard) against
      - (condition called|known as|rather than|to exclude|anticipate|to cause|to catch|without causing)
    scope: 4
    max_targets: 1
    only: [term]
    until: [stop.subject, stop.comma, stop.past, stop.and]
    not_before: ["{his}"]
    match: [Sweating is one symptom of hypoglycemia., I cut the insulin or I will go low.]

  - id: hypothetical.supplies-for
    kind: hypothetical
    phrases: ["for [treating|correcting]"]
    after: ["(keep (a|some|them|{sweet})|carry|bring|pack|buy|stock|good|great|best|perfect)"]
    within: 8
    before: [(lows|hypos)]
    scope: 1
    only: [term]
    match: [I carry raisins for lows.]

  - id: hypothetical.among-possibilities
    kind: hypothetical
    phrases: ["(differential|ddx|etiologies|possibilities) [diagnosis|diagnoses|dx] (for|is|considered|includes|included|:)", (causes|things) to consider]
    not_after: [(with|cbc|and)]
    scope: 20
    only: [term]
    until: [stop.subject, stop.past]
    match: ["The differential for the fall includes arrhythmia, stroke and hypoglycemia."]

  - id: hypothetical.asks-for-signs
    kind: hypothetical
    phrases: ["(what are|list of|tell me) the [warning|early] (signs|symptoms)"]
    scope: 40
    only: [term, symptom]
    until: [stop.past]
    match: [What are the signs of trouble and is sweating one of them]

  - id: hypothetical.general
    kind: hypothetical
    phrases:
      - (can|may|might|could) (be|cause|occur|happen|lead|result|develop|mimic)
      - (can|may|could|should|will|would|might|must (be|cause))
      - (is|are) (a|an) (common|known|rare|serious|possible|potential)
      - (is|are) (a|an|the) [most|well] [*] (complication|effect|emergency|cause|barrier|recognized|known)
      - (is|are) (common|uncommon|rare|dangerous|hazardous|possible|unlikely|[most] likely|expected|not (an expected|expected|common))
      - (is|are) (as|more|very|defined|said|easily|listed|associated)
      - (has|have) ([not] [also|previously] been (described|linked|associated)|(rarely|seldom) been)
      - (typically|usually|often|commonly|classically) (presents|emerges|causes|follows|results)
      - (risk|prevention|management|mechanisms|anxiety|leads to|occurs in (#|up to|about|approximately))
    not_after: ["(his|her|my|this|pts|patients|users|customers) [*] {low-name}"]
    not_before: ["(due|secondary|related) to", have been]
    direction: backward
    scope: 1
    only: [term]
    match: [Hypoglycemia can be dangerous., Hypoglycemia is a feared complication of insulin.]
    no_match: [Hypoglycemia is likely due to glyburide.]

  - id: hypothetical.question
    kind: hypothetical
    phrases: [(can|could|does|whether|will|wont|would|are you|do you|have you|any), "(is|was) (it|this|that|there)", am i]
    not_before: ["[it] (normal|the|common|because)", you believe]
    starts_sentence: true
    before: ["?"]
    within: 30
    scope: 12
    only: [term, symptom, rescue]
    until: [stop.comma, stop.past, stop.since, stop.when, stop.known-low, stop.had]
    match: ["Could this be low blood sugar?"]
    no_match: ["Can I cut the dose since I keep going low?"]

  - id: pseudo.if-report
    kind: pseudo
    phrases:
      - (know|knew|sure|see|wonder|wondering|wondered|ask|asking|asked|idk|unsure|tell me|check|checked|sorry) if
      - "if (i|he|she|it|{his} {glucose}) was [only|just|already|at|down to] #"
      - if (ive|i have|hes|he has|shes|she has) (had|been having)
      - "if (im|i am|he is|she is|it is|its|{his} {glucose} (is|reads|says)) [only|at|down to] # [mg / dl|mmol [/ l]] (right now|now|at the moment|currently)"
      - "if (i|he|she) (woke [up] (with|at)|had|got) [a] # (today|this morning|last night|yesterday)"
      - "if (i|he|she|it|hes|shes|ive) [has|have] (went|gone|dropped|fell) from # to #"
      - (even if|if you (look|see|recall|remember|noticed|saw|could|can|would|want|need|have time))
    match: [Sorry if a hypo made me rude., "Do I cut the Lantus if I woke up at 46 this morning?"]

  # A low that is going on, put as a condition. The question tells it from an instruction.
  - id: pseudo.if-ongoing
    kind: pseudo
    phrases:
      - "if ({it-is}|{his} {glucose} is) (still [at] # [even]|[only|at] # even) after"
      - "if (i am|im|he is|hes|she is|shes) (sitting here at #|[at] # [and] already)"
    before: ["(do|should|shall|can) (i|we)", (i|we) should, what to do, "?"]
    within: 15
    match: ["If his sugar is 47 even after honey, whom do we call?"]
    no_match: ["If it is still 60 after the juice, give 15 grams more."]

  - id: uncertain.guess
    kind: uncertain
    phrases:
      - (know|sure|see|wonder|wonders|wondering|wondered|ask|asks|asking|asked|idk|unsure|tell|check) (if|whether) [{person}|im|it|its|this|that|{his}]
      - (poss|possible|possibly|maybe|perhaps|suspect|suspected|suspicious for|suspicion of|questionable|query|r/o|rule out|differential|ddx|vs|versus)
      - (cannot|cant|can not|could not|unable to) (rule out|exclude)
      - (resembling|resembled|mimicking|mimicked|unlikely to be|whether (it|this) (is|was)|similar to|sensation (of|that)|what i call|less likely)
      - (felt|feels|feel|feeling|seems|seemed|sounds|looks|looked) [just|a lot] like [{person}|im|{his}]
      - (thought|assumed|thinks|claims|claimed|insisting|insisted) [that] [{person}|it|{his}]
      - (test|tests|tested|testing|workup|evaluate|evaluated|evaluation|screened|w/u|work up) for
    not_before: [(recurrent|repeated|frequent|episodes of)]
    scope: 7
    skip: [glucose, drug]
    until: [stop.subject, stop.comma, stop.and, stop.known-low]
    match: [Cannot rule out hypoglycemia., I wonder if it was low sugar., She had a spell resembling hypoglycemia.]
    no_match: [I suspect his hypoglycemia is from the NPH., He is evaluated for recurrent hypoglycemia.]

  - id: uncertain.among-diagnoses
    kind: uncertain
    phrases: ["(was|were) among the [*] (diagnoses|possibilities|causes)"]
    direction: backward
    scope: 14
    only: [term]
    match: ["Hypoglycemia, sepsis and overdose were among the possibilities."]
    no_match: [Hypoglycemia and rash were among the findings.]

  - id: uncertain.afterwards
    kind: uncertain
    phrases: ["(cannot|cant|can not) be (ruled out|excluded)", (is|was) (possible|suspected|considered), "not [been] (ruled out|excluded)", "unlikely (.|,|given|as)", all considered, vs, versus]
    direction: backward
    scope: 3
    skip: [glucose, drug]
    match: [Hypoglycemia cannot be ruled out., Hypoglycemia unlikely.]
    no_match: [Hypoglycemia unlikely to recur.]
