# Word lists that several rule files share. Write {name} in a phrase to use one.
lists:
  glucose:
    - "[blood|serum|plasma|capillary|sensor] (sugar|sugars|glucose|glucoses) [level|levels|reading|readings|number|numbers|count|value|values|concentration|concentrations]"
    - "(bg|bgs|bgl|bgls|bs|bsl|bsls|cbg|cbgs|fbs|fbg|fsbs|fsbg|fsg|ppbs|rbs|grbs|smbg|glu|gluc|glycemia|b/s|b.s|b.g) [level|levels|reading|readings|number|numbers|value|values]"
  readings: [reading, readings, number, numbers, level, levels, bloods]
  sensor: [sensor, cgm, dexcom, dex, libre, guardian, eversense, g6, g7, pump, receiver]
  meter:
    - (meter|glucometer|accucheck|accuchek|accu chek|accu check|onetouch|one touch|poc|point of care|chemstick|dextrostix)
    - (fs|bgm|chemstrip|chemstrips|accuchecks|accucheks|glucoscan|dstick|dextrostick|glucose (machine|tester))
    - (finger (stick|sticks|prick|pricks|poke|pokes|test|check|one|number|reading)|fingerstick|fingersticks|fingerprick|fingerpricks)
  insulin:
    - (insulin|lantus|levemir|tresiba|toujeo|basaglar|semglee|glargine|detemir|degludec|nph|humulin|novolin|mixtard)
    - (abasaglar|basalog|insulatard|protaphane|actraphane|insuman|insugen|huminsulin|ryzodeg|soliqua|xultophy|afrezza)
    - (humalog|novolog|novorapid|novomix|apidra|fiasp|lyumjev|admelog|lispro|aspart|glulisine|actrapid|70/30|bolus|bolused|basal)
  secretagogue:
    - (glipizide|glucotrol|glyburide|glibenclamide|glimepiride|amaryl|gliclazide|diamicron|glucovance|diabeta|daonil)
    - (repaglinide|prandin|nateglinide|starlix|chlorpropamide|tolbutamide|sulfonylurea|glycomet gp|gluconorm g|gemer|glynase)
    - (micronase|minidiab|euglucon|glizid|reclide|zoryl|glimisave)
  other-diabetes-drug:
    - (metformin|glucophage|glycomet|januvia|janumet|sitagliptin|tradjenta|jardiance|farxiga|invokana|actos|pioglitazone)
    - (ozempic|trulicity|victoza|mounjaro|rybelsus|byetta|bydureon|semaglutide|liraglutide|tirzepatide|galvus)
  sweet:
    - "[orange|apple|grape|fruit] juice [box|boxes]"
    - (glucose|dextrose|sugar|dextro) (tab|tabs|tablet|tablets|gel|drink|water|paste|powder|cubes|packets)
    - (oj|candy|candies|sweets|soda|coke|pepsi|sprite|mountain dew|lucozade|gatorade|lemonade|sweet tea|dex4|glucogel|glucon d)
    - (honey|syrup|jelly|jam|jelly beans|jelly babies|jellybeans|skittles|smarties|lifesavers|gummies|raisins|frosting|jaggery)
    - (cookie|cookies|biscuit|biscuits|crackers|chocolate|peppermints|fruit snacks|ginger ale|toffee|caramels|donut|doughnut|snickers|banana|cola|mints|ice cream|pudding|peppermint|butterscotch|root beer|7up|donuts|granola bar|sugary (tea|drink))
    - (marmalade|cokes|twix|mars bar|sweet roll|gumdrops|mithai)
    - (something|anything) sweet
    - (ate|eat|eating|took|had|gave (me|him|her)|spoon of|spoons of|spoonful of) [some] (sugar|glucose)
  meal: [breakfast, lunch, dinner, supper, meal, meals, snack, tea, food]
  very:
    - (very|really|too|so|super|pretty|quite|real|way|way too|extremely|dangerously|severely|critically|crazy|awful|awfully)
    - ([a] (little|bit|tad|little bit|touch) [too]|slightly|kind of|kinda|somewhat|rather|fairly|that|this|terribly|seriously)
    - (unusually|abnormally|insanely|ridiculously|constantly|consistently|persistently|stubbornly|painfully|scary)
  often: [always, often, usually, sometimes, still, also, just, then, again, suddenly, frequently, already, occasionally, currently, definitely]
  be: [is, was, are, were, am, be, been, being, im, hes, shes, its, "we're", youre, theyre]
  person: [i, he, she, we, pt, patient, resident]
  his: [my, his, her, our, pts, patients]
  weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri, sun]
  month: [january, february, march, april, june, july, august, september, october, november, december,
          jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
  period: [second, seconds, sec, secs, minute, minutes, min, mins, hour, hours, hrs, day, days, night, nights,
           mornings, week, weeks, wk, wks, month, months, mo, mos, year, years, yr, yrs]
  household: [wife, husband, spouse, partner, mother, mom, mum, father, dad, son, daughter, child, kid, baby, boy, girl,
              wifes, husbands, spouses, partners, mothers, moms, mums, fathers, dads, sons, daughters, childs, kids]
  outsider:
    - (friend|friends|buddy|buddys|neighbor|neighbors|coworker|coworkers|co worker|colleague|colleagues|roommate|roommates|classmate|boss)
    - (brother|brothers|sister|sisters|cousin|cousins|uncle|uncles|aunt|aunts|nephew|niece) [in law]
    - (dog|dogs|cat|cats|beagle|puppy|pet|ferret|horse|stranger|passenger|teammate|mate|flatmate|flatmates|twin|late (husband|wife|mother|father)|pastor|tenant|workmate|labrador)
  other-measure:
    - (a1c|hba1c|hgba1c|a1cs|aic|alc|hbaic|hbalc|ghb|ac1|a1 c|hemoglobin|haemoglobin|hgb|hb|hct|hematocrit|gmi|time in range|tir|tar|tbr|fructosamine)
    - ([blood] pressure|pressures|bp|b/p|sbp|dbp|map|systolic|diastolic|(top|bottom) number|pulse|heart rate|heartrate|heartbeat|bpm|hr|rr|resp|respirations)
    - (oxygen|o2|sats|spo2|saturation|oximeter|temperature|thermometer|temp|fever|weight|weights|weigh|weighs|weighed|wt|bmi|waist|height|scale)
    - (egfr|gfr|kidney [function]|creatinine|creat|cr|bun|urea|sodium|na|potassium|chloride|cl|co2|bicarbonate|bicarb|hco3|calcium|magnesium|phosphorus|anion gap)
    - (cholesterol|ldl|hdl|triglycerides|trigs|protein|albumin|bilirubin|ast|alt|sgot|sgpt|ldh|alk phos|apob|folate|lipase|lactate|ketones|ketone|ph|c peptide|cortisol)
    - (alkaline (phosphatase|phos)|alk phosphatase|alp|ggt|amylase|troponin|cpk|ck|bnp|uric acid|ammonia|osmolality|globulin|phosphate|mcv|pco2|po2)
    - (neutrophils|lymphocytes|monocytes|eosinophils|segs|lymphs|monos|polys|igg|igm|iga|standard deviation)
    - (platelets|platelet|plt|wbc|rbc|(white|red) [blood] [cell] count|inr|psa|t3|t4|levothyroxine|synthroid|iron|ferritin|b12|vitamin [d|b]|testosterone|esr|crp)
    - (hcg|hrv|b6|ethanol|tacrolimus|(digoxin|lithium|depakote) level|blood thinner|coumadin|warfarin|holter|fitbit|bladder scan|control (solution|liquid|fluid)|cpap|ahi|questionnaire|quiz)
    - (ef|lvef|ejection fraction|peak flow|pain|score|battery|copay|co pay|price|cost|size|gi|glycemic index|rate|tsh|bill|deductible|thermostat|refrigerator|fridge|house|weather)
