# The rule baseline of Chen et al. 2019, kept for comparison: `doc._.hypo.by_keyword`. No other rule affects it.
# The paper's "low blood pressure" is a slip for "low blood sugar". The symptom groups are those of its authors' code.
keywords:
  - {id: keyword.direct, role: direct, contains: [low sugar, low blood sugar, hypoglyc], match: No hypoglycemia.}
  - {id: keyword.topic, role: topic, contains: [sugar, glucose], match: My sugar is fine.}
  - {id: keyword.blur, role: symptom, contains: blur, match: Blurry eyes.}
  - {id: keyword.confusion, role: symptom, contains: confus, match: I am confused.}
  - {id: keyword.dizzy, role: symptom, contains: [dizz, lightheaded, light headed, light-headed], match: I am lightheaded.}
  - {id: keyword.shaky, role: symptom, contains: shak, match: I am shaking.}
  - {id: keyword.sweat, role: symptom, contains: sweat, match: I am sweaty.}
  - {id: keyword.weak, role: symptom, contains: weak, match: I am weak.}
  - {id: keyword.hunger, role: symptom, contains: [hunger, hungry], match: I am hungry.}
  - {id: keyword.nervous, role: symptom, contains: [nervous, anxi], match: I am anxious.}
  - {id: keyword.sleepy, role: symptom, contains: [sleepiness, sleepy], match: I am sleepy.}
  - {id: keyword.speech, role: symptom, contains: difficulty speaking, match: I had difficulty speaking.}
  - {id: keyword.unconscious, role: symptom, contains: loss of consciousness, match: A brief loss of consciousness.}
