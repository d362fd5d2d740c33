# The rule baseline of Chen et al. 2019, kept for comparison: `doc._.hypo.by_keyword`. No other rule affects it.
# The paper's "low blood pressure" is a slip for "low blood sugar". The symptom groups are those of its authors' code.
keywords:
  - {id: keyword.direct, role: direct, regex: [low sugar, low blood sugar, hypoglyc], match: No hypoglycemia.}
  - {id: keyword.topic, role: topic, regex: [sugar, glucose], match: My sugar is fine.}
  - {id: keyword.blur, role: symptom, regex: blur, match: Blurry eyes.}
  - {id: keyword.confusion, role: symptom, regex: confus, match: I am confused.}
  - {id: keyword.dizzy, role: symptom, regex: [dizz, light.?headed], match: I am lightheaded.}
  - {id: keyword.shaky, role: symptom, regex: shak, match: I am shaking.}
  - {id: keyword.sweat, role: symptom, regex: sweat, match: I am sweaty.}
  - {id: keyword.weak, role: symptom, regex: weak, match: I am weak.}
  - {id: keyword.hunger, role: symptom, regex: [hunger, hungry], match: I am hungry.}
  - {id: keyword.nervous, role: symptom, regex: [nervous, anxi], match: I am anxious.}
  - {id: keyword.sleepy, role: symptom, regex: [sleepiness, sleepy], match: I am sleepy.}
  - {id: keyword.speech, role: symptom, regex: difficulty speaking, match: I had difficulty speaking.}
  - {id: keyword.unconscious, role: symptom, regex: loss of consciousness, match: A brief loss of consciousness.}
