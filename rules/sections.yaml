# Sections of a note. Those with no `kind` are here to end the one before.
sections:
  - id: section.family-history
    kind: family
    medspacy: [family_history]
    phrases: [fh, fhx, family hx, family medical history]
    match: ["Family History:\nDiabetes, hypoglycemia"]

  - id: section.past-history
    kind: historical
    phrases: ["(past|previous) [medical|surgical|med] (history|hx)", medical history, pmh, pmhx, mhx, psh, problem list, active problem list, social history]
    skip: [glucose]
    match: ["PMH: gout, hypoglycemia"]
    no_match: ["PMH: gout\nSeen today after a hypo."]

  - id: section.instructions
    kind: hypothetical
    medspacy: [patient_instructions, patient_education]
    phrases: [instructions, patient instructions, return precautions, precautions, goal, goals, call parameters, side effects to watch for]
    match: ["Discharge Instructions:\nDrink juice for low blood sugar."]

  - id: section.allergies
    kind: historical
    medspacy: [allergy, allergies]
    match: ["Allergies: glyburide (hypoglycemia)"]

  - id: section.other
    medspacy: [addendum, chief_complaint, comments, diagnoses, history_of_present_illness, hospital_course, imaging, labs_and_studies,
               medications, neurological, observation_and_plan, other, physical_exam, reason_for_examination, signature]
    phrases: [plan, subjective, objective, interval history, review of systems, ros, assessment and plan, results, vitals]
    match: ["PMH: gout. Plan: cut glipizide for hypoglycemia."]

# A section also ends where a report begins, even on the heading's own line.
cues:
  - id: stop.section
    kind: stop
    ends: [section]
    phrases:
      - (i|im|ive|my ({glucose}|{meter}|{readings}))
      - ": (none|nil|nkda|nka|negative|unknown|unremarkable|noncontributory|non contributory) [known] (.|,|;)"
      - (right now|last night|this morning|yesterday|on arrival|presents|presented|brought in)
      - "(pt|patient) (was|had|became|reports|found)"
      - "(#|hypo|low|hypoglycemia|hypoglycemic) (now|today|tonight)"
      - "{glucose} [is|was|reads] [now|only|still|down to] #"
    not_after: [(type|stage|class|grade|if|when|for|whose|his|her), '\(']
    not_before: ["&", "(-|to|or) #"]
    match: ["Allergies: sulfa. Glucose 44 at triage.", "Precautions: falls. I woke with a bad hypo."]
    no_match: ["Family history: type I diabetes, hypoglycemia", "Instructions: test often. Drink juice for low blood sugar."]
