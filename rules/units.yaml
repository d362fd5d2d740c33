# ADA thresholds in each unit, and the units that a bare number may have.
units:
  - id: unit.mg-dl
    name: mg/dL
    phrases: [mg / dl, mgdl, mg dl, mg per (dl|deciliter), "mg %", mg / 100 (ml|cc), milligrams per deciliter, mgs / dl, mg / d, md / dl]
    mg_dl: 1
    severe: 54
    low: 70
    borderline: 80
    high: 150
    highest: 2700
    match: [Glucose 58 mg/dL.]

  - id: unit.mmol-l
    name: mmol/L
    phrases: ["(mmol|mmols|mmo|mmoll|millimoles|millimolar) [(/|per) (l|liter)]", mm / l]
    mg_dl: 18.016
    severe: 3.0
    low: 3.9
    borderline: 4.4
    high: 8.3
    highest: 99
    match: [Glucose 3.1mmol/L.]

  - id: unit.g-l
    name: g/L
    phrases: [g / l]
    mg_dl: 100
    severe: 0.54
    low: 0.70
    borderline: 0.80
    high: 1.5
    highest: 20
    match: ["Glycemia 0,55 g/L."]

bands:
  # Meters show nothing under 10 or 20 mg/dL, so a small whole number is in mmol/L unless the text or site says otherwise.
  - {id: band.small, decimals: 0, under: 20, units: [mmol/L, mg/dL], default: mmol/L, match: My sugar was 7 at bedtime.}
  # A severe low in one unit and a dangerous high in the other. Meters stop at 33.3 mmol/L.
  - {id: band.overlap, decimals: 0, least: 20, under: 34, units: [mmol/L, mg/dL], match: My sugar is 25.}
  - {id: band.whole, decimals: 0, least: 34, under: 2700, units: [mg/dL], match: My sugar is 52.}
  - {id: band.tenths, decimals: 1, under: 35, units: [mmol/L], match: My sugar is 3.4.}
  - {id: band.large-tenths, decimals: 1, least: 35, under: 2700, units: [mg/dL], match: Glucose 61.5 on the panel.}
  - {id: band.fraction, decimals: 2, under: 1, units: [g/L, mmol/L], default: g/L, match: Glycemia was 0.62 this morning.}
  - {id: band.hundredths, decimals: 2, least: 1, under: 3.9, units: [g/L, mmol/L], match: Glycemia was 1.25 this morning.}
  - {id: band.large-hundredths, decimals: 2, least: 3.9, under: 35, units: [mmol/L], match: Fasting glucose 5.25.}
  - {id: band.lab-hundredths, decimals: 2, least: 35, under: 2700, units: [mg/dL], match: Glucose 98.25 on the panel.}
