# Where a cue's scope ends. A stop with `ends: []` ends only the cues that name it under `until`.
cues:
  - id: stop.but
    kind: stop
    phrases: [but, however, although, though, yet, except, whereas, ";", aside from, apart from, other than, anyway, besides]
    match: ["No lows by day, but a hypo at night."]

  # Injury reports run the story into the diagnosis with no full stop.
  - id: stop.dx
    kind: stop
    ends: [negated, hypothetical, uncertain, historical]
    phrases: [dx]
    not_after: [(prior|previous|past|no|possible|poss|differential|diff|a|the|of|since|was|at|my)]
    not_before: [(of|with|as|in|at)]
    match: [70YOM FELL DENIES LOC DX HYPOGLYCEMIA]
    no_match: [No prior dx of hypoglycemia.]

  - id: stop.new-clause
    kind: stop
    ends: []
    phrases: [i, im, ive, my, he, she, we, reports, reported by, complains, c/o, endorses, admits, positive for, '\( + \)', presents, presented, who, which, just, only, ", the patient"]
    not_after: [that, think, believe, (of|in|with|on)]
    match: [No sleep I had a hypo.]

  - id: stop.subject
    kind: stop
    ends: []
    phrases: [i, im, ive, "my ({glucose}|{meter}|{readings})"]
    not_after: [(that|think|or|when|make|makes|cause|causes|drop|lower|from|of|about|keep)]
    match: [If it matters I had a hypo.]

  - {id: stop.comma, kind: stop, ends: [], phrases: [",", '\(', "-", "...", ".."], match: "Not great, two hypos."}
  - {id: stop.colon, kind: stop, ends: [], phrases: [":"], not_after: [(following|noted|have|of|if|denies|for|no)], match: "In case it got lost: glucose 53 at noon."}
  - {id: stop.and, kind: stop, ends: [], phrases: [and, "&"], match: I didn't sleep and had a hypo.}
  - {id: stop.when, kind: stop, ends: [], phrases: [whenever, while, every time], match: "Does cold matter whenever hypos hit?"}

  - {id: stop.since, kind: stop, ends: [], phrases: [so, since, after, when, due to], match: "Can it wait after a hypo?"}

  - id: stop.consequence
    kind: stop
    ends: []
    phrases: [because, cause, since, so, until, till, then, due to, leading to, led to, resulting in, causing, caused, secondary to, when, after, before, despite, during]
    match: [I could not drive because of a hypo.]

  - id: stop.verb
    kind: stop
    ends: []
    phrases: ["(and|,) [then|now|still] (was|had|has|went|got|gets|get|keeps|became|developed|felt|woke|found|ended|{drop})", "{glucose} ({be}|{drop}|{fall}|went)"]
    match: [No sleep and had a hypo.]

  - id: stop.event
    kind: stop
    ends: []
    phrases: [developed, devel, experienced, exp, suffered, became, (was|were) (admitted|hospitalized|hospitalised), ", (has|have) had"]
    not_after: ["({not}|no|neither|nor|or|having|have|has|had) [*]", ever, "(none|neither) [of] [the|our] [*] [*]"]
    match: [A man without diabetes developed hypoglycemia.]
    no_match: [No patient developed hypoglycemia.]

  # A list of conditions or side effects ends where a clause begins.
  - id: stop.list
    kind: stop
    ends: []
    phrases: [is, was, has, had, having, went, got, keeps, when, after, due to, for, fell, collapsed, he, she, we]
    match: ["Hx DM, to ED for hypoglycemia."]

  - {id: stop.had, kind: stop, ends: [], phrases: [ive had, i have had, i had, i keep], match: "Can I drive if I have had lows?"}

  # "Her hypoglycemia" takes the low for granted, whatever is doubted or discussed.
  - id: stop.known-low
    kind: stop
    ends: []
    phrases: [the, his, her, my, these, those, recent, (this|the) (patients|customers|users)]
    before: ["[{low-adjective}|frequent|recurrent|constant|fasting] {low-name}"]
    match: [Renal failure may explain her hypoglycemia.]
    no_match: [Renal failure may explain hypoglycemia.]

  - id: stop.about-a-low
    kind: stop
    ends: []
    phrases: [(for|alerted to|alert to|once|tolerate|worth) (the|his|her|this)]
    before: ["[{low-adjective}|frequent|recurrent|constant] {low-name}"]
    match: [No help was needed for the hypoglycemia.]

  - {id: stop.shown, kind: stop, ends: [], phrases: [shows, showed, showing, revealed, notable for, with (several|frequent|two|three)], match: Reviewed the download showing lows.}

  - id: stop.past
    kind: stop
    ends: []
    phrases: [yesterday, last (night|week), this morning, again today, because, since, "{glucose} (was|were)", (it|which) was, and was, seeing as, having been, given (recent|recurrent|frequent), these (lows|hypos|low), as (pt|patient|he|she|i) was]
    not_after: [if, "if {his}"]
    match: [Call me for advice because of a hypo.]

  - id: stop.present
    kind: stop
    ends: []
    phrases: [now, today, tonight, yesterday, lately, recently, currently, since, again, still, ever since, "(this|last) (morning|afternoon|evening|night|week|weekend|month)", "{weekday}",
              presents, presented, presenting, "(have|has|ive) been", keep, keeps]
    match: [Retired years ago and now hypos.]

  - id: stop.diagnosis
    kind: stop
    ends: []
    phrases: ["(and|,) (i|he|she|my|im|ive|have|has|am)", so]
    match: [I retired ten years ago and I get hypos.]

  - id: stop.presenting
    kind: stop
    ends: []
    phrases: [who, presents, presented, presenting, p/w, admitted, brought, biba, bib, fell, collapsed, found, developed, experienced, comes, came, here, now, today, reports, complains, complaining, c/o, was, had, seen, denies, ", with"]
    match: [History of diabetes who presents with hypoglycemia.]

  - id: stop.self
    kind: stop
    ends: []
    phrases: [i, im, ive, me, mine, myself, "my ({glucose}|{meter}|{readings}|own)"]
    not_after: [(told|tells|called|texted|with|to|like|of)]
    match: [My friend left and I had a hypo.]

  - {id: stop.patient, kind: stop, ends: [], phrases: [pt, patient, when, after, because, him], match: Her husband left after pt had hypoglycemia.}
