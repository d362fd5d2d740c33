# When the rules flag a text. A finding counts only if no context cue applies to it.
# A text's ADA level is the highest among the rules that fire.
verdicts:
  - id: verdict.rescued
    needs:
      - [rescue.drug-given, rescue.i-gave, rescue.glucagon, rescue.glucagon-used-on, rescue.glucagon-to-someone, rescue.fed]
      - [low-reading, term, symptom.severe, symptom.fainted, symptom.confusion]
    unless: [setting.newborn]
    always_flag: true
    level: 3
    reason: Someone else had to treat a low.
    match: [My sugar crashed and my wife gave me glucagon.]
    no_match: [If I pass out my wife knows to use the glucagon.]

  - id: verdict.helpless
    needs: [rescue.helpless, [low-reading, term]]
    unless: [setting.newborn]
    always_flag: true
    level: 3
    reason: A low left the patient in need of someone's help.
    match: [With a glucose of 58 he was unable to swallow.]

  - id: verdict.helpless-on-drug
    needs: [rescue.helpless, [symptom.severe, symptom.fainted, symptom.confusion], [drug.insulin, drug.secretagogue, drug.my-shot, treatment]]
    always_flag: true
    level: 3
    reason: The patient was impaired and needed help, with insulin, a sulfonylurea or sugar named.
    match: [After my Novolog I got so confused that my son had to feed me.]
    no_match: [She is confused since the fall and required assistance with dressing.]

  - id: verdict.glucagon
    needs: [[rescue.glucagon, rescue.glucagon-used-on, rescue.glucagon-to-someone]]
    not_in_reach: [endoscopy, colonoscopy, ercp, mri, barium, impaction, food bolus, stuck in my (throat|esophagus), beta blocker, stimulation test]
    always_flag: true
    level: 3
    reason: Someone else gave glucagon.
    match: [My friend had to give me a glucagon shot.]
    no_match: [During the endoscopy they gave me glucagon.]

  - id: verdict.unresponsive
    needs: [symptom.severe, [low-reading, term]]
    within: 25
    not_in_reach: &warnings [risk, risked, danger, prone to, (can|could|may) (cause|lead|follow|result), includes, include, differential, etiologies]
    unless: [setting.newborn]
    always_flag: true
    level: 3
    reason: A low came with a seizure or unresponsiveness.
    match: [Found unresponsive with a glucose of 61.]

  - id: verdict.emergency
    needs: [rescue.emergency-call, [symptom.fainted, symptom.confusion, symptom.severe], [low-reading, term]]
    within: 60
    always_flag: true
    level: 3
    reason: A low left the patient impaired, and emergency help was called.
    match: [I passed out from low sugar and my son called 911.]

  - id: verdict.unresponsive-on-drug
    needs: [symptom.severe, [drug.insulin, drug.secretagogue, drug.my-shot], [rescue, symptom.sweat, trigger.missed-meal, trigger.extra-dose]]
    within: 25
    unless: [cause, normal-reading, high-reading]
    not_in_reach: *warnings
    always_flag: true
    level: 3
    reason: A seizure or unresponsiveness came with insulin or a sulfonylurea, and no other cause is given.
    match: [Dad started seizing after his Lantus so I rang 911., She takes glipizide and is clammy and I cannot rouse her.]
    no_match: ["She is on insulin, had a seizure with a fever, and we called 911."]

  - id: verdict.ambulance
    needs: [rescue.emergency-call, level-2-reading]
    within: 20
    unless: [setting.newborn]
    level: 3
    reason: Emergency help came for a reading under 54 mg/dL (3.0 mmol/L).
    match: [The medics came and my sugar was 37.]

  - id: verdict.impaired-and-treated
    needs: [[symptom.severe, symptom.confusion], [treatment.rescue-drug], [level-2-reading]]
    within: 25
    unless: [setting.newborn]
    level: 3
    reason: A low left the patient impaired, and glucagon or intravenous glucose is named.
    match: ["Incoherent, glucose 33, D50 x1."]

  - id: verdict.severe-value
    needs: [level-2-reading]
    always_flag: true
    reason: A reading was under 54 mg/dL (3.0 mmol/L).
    match: [My sugar was 48., The meter said LO.]
    no_match: [Call if my sugar is 48.]

  - id: verdict.level-2
    needs: [level-2-reading]
    unless: [setting.newborn]  # newborns have other thresholds
    level: 2
    reason: A reading was at ADA level 2.
    match: [Glucose 2.9 mmol/L.]

  - id: verdict.unit-unclear
    needs: [unclear-reading]
    always_flag: true
    reason: "Unit unclear: a reading is a severe low in one unit and not in the other."
    match: [Sugar 25.]

  - id: verdict.ongoing
    needs: [[low-reading, unclear-reading, term], setting.now]
    within: 12
    unless: [relief, normal-reading, high-reading, disproved-reading]
    unless_within: 25
    ongoing: true
    reason: The low seems to be going on now.
    match: [My sugar is 58 right now and it won't come up.]
    no_match: [My sugar was 58 but now it is 110.]

  - id: verdict.level-1
    needs: [level-1-reading]
    unless: [ungraded-reading, unclear-reading, setting.newborn]
    level: 1
    reason: A reading was under 70 mg/dL (3.9 mmol/L).
    match: [My sugar was 54., Glucose 3.0 mmol/L.]
    no_match: [My sugar was 70., Glucose 3.9 mmol/L.]

  - id: verdict.low-value
    needs: [low-reading]
    reason: A reading was under 70 mg/dL (3.9 mmol/L).
    match: [My sugar was in the 50s.]

  # In a patient's message, a low in a sentence that is about nobody is usually a general statement.
  - id: verdict.stated
    needs: [term]
    in_sentence: [i, im, ive, me, my, we, our, he, hes, she, shes, him, his, her, pt, patient, (had|having|another) (a|an|two|three|several|#),
                  went, woke, last night, yesterday, this (morning|week), today, twice, again,
                  "{weekday}", kept, stubborn, frequent, a (couple|handful) of, "{small-count} episodes", (admitted|discharge|discharged),
                  "most (days|nights|mornings|afternoons)", "(once|times) a (week|month)"]
    within: 20
    unless: &explained [normal-reading, disproved-reading]
    unless_within: 12
    reason: The text reports a low.
    match: [I had a hypo on Sunday., I like the pen. Frequent lows are the one drawback.]
    no_match: ["My sugar was low, 104.", I agree. Lows at night deserve respect.]

  - id: verdict.noted
    needs: [term]
    not_in_reach: [i, im, ive, my, you, your, youre, people, someone, someones, theyre, thats, can (be|cause|happen|lead|make)]
    within: 60
    unless: *explained
    unless_within: 12
    reason: A note or a terse message names a low.
    match: ["Impression: sulfonylurea-induced hypoglycemia."]

  - id: verdict.borderline
    needs: [borderline-reading, [symptom.tremor, symptom.sweat, symptom.hunger, symptom.confusion, symptom.dizzy, symptom.vision]]
    within: 35
    unless: [cause]
    reason: Typical symptoms came with a borderline reading.
    match: [I was shaky and the meter said 73.]

  - id: verdict.symptoms-relieved
    needs: [[symptom.tremor, symptom.sweat, symptom.confusion, symptom.dizzy], treatment.sugar, [relief, trigger.missed-meal], [drug, symptom]]
    within: 60
    unless: [cause, normal-reading, high-reading]
    unless_within: 25
    reason: Typical symptoms were treated with sugar.
    match: [I got shaky and sweaty but it passed after some juice.]

  - id: verdict.symptoms-after-drug
    needs: [[symptom.tremor, symptom.sweat, symptom.confusion], symptom, [drug.insulin, drug.secretagogue, drug.my-shot], [trigger, treatment.sugar, relief]]
    within: 60
    unless: [cause, normal-reading, high-reading]
    unless_within: 25
    reason: Typical symptoms followed insulin or a sulfonylurea with a missed meal, exercise or an extra dose, or passed with food.
    match: ["Took my insulin, skipped lunch, and got shaky and sweaty."]
    no_match: ["Shaky and sweaty with a fever, so I skipped lunch and my insulin."]

  - id: verdict.fed-after-drug
    needs: [rescue.fed, [drug.insulin, drug.secretagogue, drug.my-shot]]
    within: 50
    unless: [cause, normal-reading, high-reading]
    reason: Someone else gave sugar after insulin or a sulfonylurea.
    match: [He went blank after his Lantus so I rubbed honey on his gums.]
    no_match: [I rubbed honey on his gums for the cough.]
