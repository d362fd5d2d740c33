# Drugs that cause lows, what sets one off, and how it is treated.
lists:
  them: [me, him, her, mom, dad, mum, pt, patient]
  glucagon: [glucagon, baqsimi, gvoke, zegalogue]
  rescue-drug: ["{glucagon}", "(emergency|rescue) (injection|shot|pen|kit|powder|nasal spray)", sugar by iv, glucose injection, d50, d50w, d10, d10w, d25,
                "(iv|intravenous|i.v.) (dextrose|glucose|sugar)", "(dextrose|glucose|sugar) (iv|drip|infusion|bolus|push)",
                "(dextrose|glucose|sugar) [water] (in|into|through|by) (my|his|her|the|a|an) (vein|veins|iv|arm|line|drip)", "(5|10|20|25|50) % (dextrose|glucose)", amp of dextrose]
  dosage: ["#", mg, ml, g, amp, amps, ampule, dose, doses, shot, of, im, iv, sc, x, nasal, intranasal, intramuscular, orange, emergency, kit, pen]
  gave: [gave, had to give, injected, had to inject]
  prescriber: ["(doctor|dr [.] *|doc|endo|endocrinologist|educator|pharmacist|pharmacy|clinic|office|you|va) [just|finally|also]"]
  # After a drug's name, these show that it was only handed over.
  for-later:
    - "[{dosage}] (prescription|refill|script|training|trainer|sample|lesson|instructions|in case|just in case|and showed|at (diagnosis|discharge)|when (i|he|she) was diagnosed)"
    - "[{dosage}] (to (take|keep|carry|hold|pack|put|have|practice)|for (emergencies|the (road|trip|house|car|future)|(my|his|her) (kit|bag|purse|trip)|school|camp))"
  give: [gave, given, administered, injected, used, received, pushed, required, needed, treated with, started, hung, squirted, sprayed,
         "had to (give|use|inject|administer)", responded to, resolved with, requiring,
         "(cleared|reversed|improved|recovered|woke) [promptly|immediately|quickly|rapidly] (with|after|following)", "shot {them} with"]

mentions:
  - {id: drug.insulin, kind: drug, phrases: "{insulin}", not_before: [(resistance|resistant|level|levels)], match: I took my Lantus.}
  - {id: drug.secretagogue, kind: drug, phrases: "{secretagogue}", match: She is on glipizide and gliclazide.}
  - {id: drug.other, kind: drug, phrases: "{other-diabetes-drug}", match: Metformin twice a day.}

  - id: drug.my-shot
    kind: drug
    phrases:
      - (took|taken|take|takes|had|gave) [myself] (my|his|her|the) [usual|regular|morning|evening|night|supper|mealtime] (shot|injection|jab|# units)
      - (sugar|diabetes|diabetic) (pill|pills|tablet|tablets|medicine|medication|meds|shot)
    not_before: [(for|at) (flu|covid|shingles|the pharmacy)]
    match: [He took his shot at six., I doubled my sugar pill.]

  - id: trigger.missed-meal
    kind: trigger
    phrases:
      - (skip|skipped|skipping|skips|miss|missed|missing|delayed|late|no|without|misses|refused|forgot|threw up|vomited|worked [straight] through|left) [my|his|her|a|the|any] [whole] {meal}
      - (didnt|did not|wouldnt|hadnt|had not|havent|not|never|forgot to|couldnt|could not|without|barely|hardly|before (i|he|she) [could]) [get to] (eat|eaten|eating|ate)
      - (didnt|did not|hadnt|had not|never) (have|had|get|got|finish|touch) [any|my|his|her] {meal}
      - "({meal}|tray|trays) (is|was|are|were|got|came|ran) [very|so|an hour|# hours] (late|delayed)"
      - (empty stomach|no time (for {meal}|to eat)|fasted for|npo|poor (po|oral) intake|nothing to eat|only (ate|had) (half|a few bites|coffee)|only half)
    match: [I skipped lunch., She never ate after her shot., He refused supper.]
    no_match: [He refused the shot.]

  - id: trigger.exercise
    kind: trigger
    phrases:
      - (exercise|exercising|exercised|workout|gym|treadmill|swimming|hiking|golf|mowing|mowed|raking|raked|shoveling|shovelling|gardening|yard work|pool class)
      - (long|my|our|a) (walk|hike|bike ride|swim)
    match: [It started after mowing.]

  - id: trigger.extra-dose
    kind: trigger
    phrases:
      - (double|doubled|extra|wrong|too much) [up] [my|his|her|the] (dose|dosed|shot|pen|{insulin}|{secretagogue})
      - ((dose|dosed|bolus|bolused|injected) twice|twice by (mistake|accident)|overdosed|overbolused|over bolused|overcorrected|over corrected|uptitrated)
    match: [I took the wrong pen last night.]

  - {id: treatment.sugar, kind: treatment, phrases: "{sweet}", not_after: [diet, sugar free], match: Two glucose tabs and some OJ.}
  - {id: treatment.rescue-drug, kind: treatment, phrases: "{rescue-drug}", match: Please refill the glucagon.}

  - id: relief.felt-better
    kind: relief
    phrases:
      - (felt|feel|feels|feeling|was|am|im|got|been) [much|a lot|all|so much|completely] (better|fine|normal|ok|okay|alright|all right|right|myself|himself|herself) (again|after|within|in|once|as soon as|afterwards)
      - (and|then) [i|he|she] (felt|was|feel) [much|a lot] (better|fine|normal|ok|okay|alright|all right|myself|himself|herself)
      - (perked|perks|came|comes|snapped) [right] (up|around|round|out of it|back to (normal|himself|herself|myself))
      - (went|goes|go) away|(it|that|which|symptoms|sx) [all] (passed|passes|cleared|clears|stopped|stops|quit|eased|settled|settles|abate|abated)
      - (resolved|resolves|relieved|recovered|good as new|back to normal|right as rain|did the trick|worked like a charm|restored (me|him|her)|(vanishes|vanished|disappears|clears) [quickly] (once|when|after)|clear headed|feeling right)
      - (until|till|unless) (i|he|she) (eat|eats|ate|snack|drink|drank|have (a|some|something)|had (a|some|something))
      - (better|fine|ok|okay|normal) (after|with|once) (eating|food|i (eat|ate)|a snack|a|some)
      - (put|puts|set) (me|it|him|her) right
      - ((took|takes) care of it|(himself|herself|myself) again|(better|fine|ok|okay|settled|settles) (after|once))
      - (stopped|stops|settled|settles|clears|cleared|picked up|better) (after|with) ({sweet}|eating|food|{meal})
      - (fixed|fixes|settled|settles|stopped|straightened|straightens|sorted|cured|brought|brings|set) (it|me|him|her) [right|out|back|around|round]
    match: [Ten minutes later he perked right up., A cookie took care of it.]
    no_match: [I took care of my mother.]

  - id: rescue.drug-given
    kind: rescue
    phrases:
      - "{give} [{them}] [a|an|the|my|his|her|some|one|two|#] [{dosage}] [{dosage}] [{dosage}] {rescue-drug}"
      - "{rescue-drug} [{dosage}] [{dosage}] [{dosage}] [was|were] (given|administered|pushed|injected)"
    not_after: ["(i|we) [just|finally]", no, without, be, "(have|has) you"]
    not_before: [(prescription|refill|refilled|script|rx|training|expired|from the pharmacy|last year|prn)]
    match: [The medics gave me IV dextrose., One amp D50 given en route., She recovered quickly with IV glucose.]
    no_match: [I finally received the glucagon from the pharmacy., Glucagon was not given., No glucagon given., She required no glucagon.]

  - id: rescue.i-gave
    kind: rescue
    phrases: ["(gave|had to give|injected|used) (him|her|mom|dad|mum|his) [with] [a|an|the|his|her] [{dosage}] {rescue-drug}", "(had to (use|give)|we [have] [now] used) [the|his|her] {rescue-drug}"]
    match: [I had to use the Baqsimi.]

  # Glucagon given by someone else shows a severe low by itself. Dextrose does not: it has other uses.
  - id: rescue.glucagon
    kind: rescue
    phrases:
      - "{gave} (me|him|her) [with] [a|an|the|my|his|her] [{dosage}] {glucagon}"
      - "({gave}|got|squirted|sprayed|had to squirt) [my|his|her|the] {glucagon} [{dosage}] (in|into|up) (me|him|(my|his|her) (nose|nostril|thigh|leg|arm))"
      - "{gave} [his|her|the] {glucagon} [{dosage}] to (me|him|(my|our) {household})"
      - had to be given [a|an|the] {glucagon}
    not_after: ["{prescriber}"]
    not_before: ["{for-later}"]
    match: [My coworker gave me Baqsimi., Dad squirted the Baqsimi up my nose.]
    no_match: [My doctor gave me glucagon to keep at home.]

  - id: rescue.glucagon-used-on
    kind: rescue
    phrases: ["(used|had to use) [my|his|her|the|our] {glucagon} [{dosage}] on"]
    not_before: ["(a|an|the|someone|myself|my {outsider})"]
    match: [We used the Gvoke on our daughter., I had to use glucagon on Theo.]
    no_match: [We used the glucagon on an orange for practice.]

  # The * is a name or a relative.
  - id: rescue.glucagon-to-someone
    kind: rescue
    phrases: ["{glucagon}"]
    after: ["{gave} [my|our|his|her] * [with] [a|an|the|his|her] [{dosage}]"]
    not_after:
      - "{prescriber} {gave} * [*] [*] [*]"
      - "{gave} [my|our|his|her] (away|back|up|out|no|you|them|us|myself|himself|herself|school|daycare|camp|nurse|teacher|coach|sitter|babysitter) [*] [*]"
      - (injected|had to inject) (a|an|the|my|some|#) [*]
      - "{gave} [*] [*] [*] (new|spare|extra|old|expired|unused)"
    not_before: ["{for-later}", kit, "[{dosage}] (to (the|a|an|{his})|away|back (.|,))"]
    match: [The coach gave Maya her Baqsimi., I gave my husband the glucagon shot.]
    no_match: [I gave Maya her Baqsimi to take to camp., I gave away my glucagon., The doctor gave Maya glucagon., I gave his teacher the Gvoke.]

  - id: rescue.fed
    kind: rescue
    phrases:
      - (rubbed|rub|squeezed|squeeze|spooned|spoon|poured|pour|forced|force|smeared|got|get|put) [some|a little|the] [cake|maple|corn] ({sweet}|sugar|glucose|gel|icing) [and {sweet}] (in|into|on|down|inside|under) ({them}|[my|his|her] (mouth|gums|cheek|throat|tongue))
      - make (me|him|her) drink
      - (had to|needed to) pour [the|some] {sweet}
      - fed (me|him|her) [some] [maple|corn|pancake] ({sweet}|sugar)
      - had to use (the|his|her|my) (nose|nasal) spray
      - (revived|brought) (me|him|her) (round|around|back) with
      - (pushed|gave (me|him|her)) [the|some] (dextrose|glucose) (iv|and|it|in|,|.)
      - (hold|held) [a|the] [*] {sweet} (to|for) ({them}|(my|his|her) (mouth|lips))
    match: [His wife rubbed honey on his gums., I put maple syrup on her gums.]
    no_match: [I put maple syrup on my waffles.]

  # A stroke leaves people helpless too, so these need a further sign that a low was the cause.
  - id: rescue.helpless
    kind: rescue
    phrases:
      - (unable|not able) to swallow
      - had to give (me|him|her) an iv
      - (had to|needed to) treat (me|him|her)
      - (spoon|force) fed (me|him|her)
      - (had to|has to) (feed|spoon feed|force feed|revive) {them}
      - (had to be|was|were) revived
      - (had to|to) bring (me|him|her) (round|around|out of it)
      - (nurse|paramedic|paramedics|crew|medics|emts) injected (me|him|her)
      - too (drowsy|confused|far gone|out of it) to (drink|swallow|eat|hold)
      - (hold|held) [a|the] [*] (cup|glass|straw|can|bottle) (to|for) ({them}|(my|his|her) (mouth|lips))
      - (couldnt|could not|unable to) (hold (a|the) (cup|glass)|treat (myself|himself|herself|it myself)|self treat|swallow|help (myself|himself|herself))
      - (required|requiring|needed|needing) [the] [third party] (assistance|help (from|of) (another|my|his|her|someone))
    match: [I could not hold the glass.]

  - id: rescue.emergency-call
    kind: rescue
    phrases:
      - (called|rang|dialed|phoned|had to call|had to get) [an|the|for an] (911|999|000|112|108|ambulance|paramedics|ems|squad|rescue squad)
      - (ambulance|paramedic|paramedics|ems|emt|emts|medics|firemen|squad|911) [crew|men|staff|people] [was|were] (got|measured|tested|checked|put|brought|treated|gave|came|arrived|called|out|found|took|revived|had to)
      - (by|via|needed|needing|requiring|required) [an|the] (ambulance|ems|paramedics)
      - (came (to|round|around)|woke [up]) (with|to) [two|three|the] (paramedics|medics|emts|firemen)
      - biba
    match: [The neighbor called 911.]
