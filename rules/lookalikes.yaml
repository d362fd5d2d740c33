# Words that resemble a low and are not one. They count for neither rules nor model.
ignore:
  - id: ignore.low-something
    phrases:
      - low (back|dose|doses|dosage|grade|key|risk|income|cost|impact|intensity|priority|energy|mood|libido|vision|end|side of normal|normal)
      - low (carb|carbs|carbohydrate|fat|salt|cal|calorie|calories|fiber|gi|glycemic|fodmap|residue|t|thyroid|reservoir|cartridge|insulin|battery)
      - low (blood pressure|bp|pressure|pulse|heart rate|oxygen|iron|ferritin|sodium|potassium|magnesium|calcium|vitamin|b12|testosterone|platelets|hemoglobin|a1c|hba1c|hdl|cholesterol|protein|fever|blood count)
    not_before: ["in #", "in {month}"]
    match: [The low back pain is no better., I eat low-carb.]
    no_match: [I had a low back in March.]

  - id: ignore.low-battery
    phrases: [lo (bat|batt|battery)]
    match: [The meter shows LO BATT.]

  - id: ignore.low-on
    phrases:
      - low on [my|the|his|her] [test|testing|pen] ({insulin}|{sweet}|{secretagogue}|{other-diabetes-drug}|strips|supplies|needles|syringes|lancets|sensors|pills|meds|medicine|medication|refills|iron|money|cash|funds|time|energy|sleep|everything)
    not_after: ["(go|goes|going|went|gone|dropped|dropping) [{very}]", "{glucose} [has|have] [been] [{be}|{become}] [{very}]"]
    match: [I am running low on insulin.]
    no_match: [I keep going low on glipizide.]

  - id: ignore.running-low
    phrases: ["(run|runs|running|ran|getting) [{very}] low"]
    before: [on, "and (need|dont want)", "[,] [only] (#|a few|one|two|three) [pills|tablets|days] left"]
    not_after: ["{glucose} [has|have] [been] [{be}|keeps|keep]"]
    not_before: ["on (the|this|my|that) (new|higher|current)", "on ({weekday}|weekends|days)"]
    match: [I am running low on my heart pills.]
    no_match: [My sugars are running low on the higher dose.]

  - id: ignore.falling-otherwise
    phrases: ["(fall|falls|fell|falling) (asleep|apart|behind|off|out of (bed|the)|down the)", (eye|ear|cough|foot) (drop|drops), "(computer|laptop|app|phone|website|portal|system|car) [has|keeps] (crash|crashed|crashes|crashing)", "(drop|dropped|dropping) [*] off"]
    not_after: ["{glucose} [{be}|has|keeps]"]
    match: [I keep falling asleep.]

  - id: ignore.low-sugar-food
    phrases:
      - low (sugar|glucose) (diet|diets|food|foods|option|options|version|recipe|recipes|snack|snacks|drink|drinks|fruit|fruits|content|intake|uptake|metabolism|meal|meals|kind|brand)
      - low sugar [cranberry|orange|apple|protein|greek] (oatmeal|jerky|chocolate|jellies|bread|granola|baking|yogurt|cereal|juice|jam|jelly|bars|shakes|ketchup|ice cream|desserts|cookies|candy)
      - low in sugar
    match: [Is low sugar yogurt worth it?]

  - id: ignore.low-sugar-in-a-diet
    phrases: [low (sugar|sugars)]
    after: ["(low (carb|fat|salt)|(gluten|dairy|nut|peanut) free|high (protein|fiber)) [and|,|/]"]
    match: ["I cook low carb, low sugar."]

  - id: ignore.other-fluid-low
    phrases: ["(csf|fluid|urine) [with|showed|had] [a] low (glucose|sugar)", "(csf|fluid|urine) (glucose|sugar) [was|is] [{very}] low"]
    match: [The pleural fluid showed low glucose.]

  - id: ignore.hypo-something
    phrases: ["hypo (thyroid|thyroidism|tension|tensive|allergenic|mania|manic|pituitary|gonadism|echoic|dermic)"]
    regex: ['\bhypo-(?!gl[yi]c|like|type|prone|induced|related|unaware|aware|free)[a-z]{5}']
    near: [hypo]
    match: [I am hypo thyroid., Labs show hypo-albuminemia.]
    no_match: [She had a hypo-glycemic spell., I had a hypo-induced headache.]

  - id: ignore.thyroid-hypo
    phrases: [hypo]
    if_text: [(thyroid|tsh|levothyroxine|synthroid|hashimotos|graves|hypothyroid|hypothyroidism)]
    unless_text: ["{glucose}|{insulin}|{secretagogue}|{sweet}|diabetes|diabetic|t1|t1d|type 1|a hypo"]
    match: [My TSH says I have gone hypo again.]

  - id: ignore.hypoglycemic-drug
    phrases:
      - oral (hypoglycemic|hypoglycemics|hypoglycemia)
      - hypoglycemic (agent|agents|drug|drugs|medication|medications|medicine|medicines|therapy|effect|effects|action|activity|regimen|properties|potency)
      - hypoglycemics
    match: [Controlled on oral hypoglycemics.]

  - id: ignore.hypo-supplies
    phrases:
      - (hypo|hypoglycemia|hypoglycemic|low [blood] (sugar|glucose)|low) (kit|kits|box|snack|snacks|supplies|protocol|precautions|education|teaching|handout|awareness|unaware|pen|pens|suspend|threshold|limit|setting|settings|diagnosis)
    not_before: ["[was] (followed|activated|initiated|used)"]
    match: [Hypoglycemia protocol is on the chart.]
    no_match: [Hypoglycemia protocol was activated at noon.]

  - id: ignore.mood-swings
    phrases: [highs and lows, lows]
    if_text: [(mood|moods|bipolar|emotional|manic|depression|weather|forecast|temperatures|blood pressure|bp)]
    unless_text: ["{glucose}|{insulin}|{secretagogue}|{sensor}|{meter}|{sweet}|diabetes|diabetic|t1|t1d|t2|type 1|type 2|a1c|hypo|hypos"]
    match: [My mood has its highs and lows.]

  # Blood has about 7 g/dL of protein. A protein in the tens or hundreds beside a glucose marks a spinal fluid panel.
  - id: ignore.fluid-panel
    near: [protein]
    regex:
      - '\bprotein(?: was| of)?[ :=-]{0,3}\d{2,3}(?![.,]?\d| ?g)[a-z/% ]{0,7}[,;]? ?(?:and )?(?:the )?glucose(?: was| of)?[ :=-]{0,3}\d{1,3}'
      - '(?<!(?:blood|serum|plasma|fasting|poc) )\bglucose[ :=-]{0,3}\d{1,3}(?: ?mg/dl)?[,;]? ?(?:and )?protein[ :=-]{0,3}\d{2,3}(?![.,]?\d| ?g)'
    match: ["Cells 4, protein 38, glucose 52.", "Glucose 44, protein 120."]
    no_match: ["Total protein 6.8, glucose 52.", "Serum glucose 44, protein 68 g/L."]
