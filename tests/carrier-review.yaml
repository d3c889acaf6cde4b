id: carrier-review
company: Aldermoor Foods
persona: Head of Logistics
question: Should we renew the contract with Norhaven Freight?
insights:
  - {id: late, source: xlsx, text: Norhaven Freight delivered 23% of our shipments late in Q3 2026.}
  - {id: spend, source: pptx, text: "Our spend with Norhaven Freight rose to $1,240,000 in Q3 2026."}
  - {id: claims, source: docx, text: Norhaven Freight took 42 days to settle a damage claim in Q3 2026.}
  - {id: notice, source: pdf, text: Notice to end the Norhaven Freight contract must be served by 31 March 2027.}
  - {id: cause, source: email, text: The delays at Norhaven Freight were caused by a shortage of night-shift drivers.}
  - {id: owner, source: wiki, text: Imke Tarrowby leads the contract talks with Norhaven Freight.}
distractors:
  - id: draft-late
    text: A draft scorecard, later withdrawn, put Norhaven Freight's Q3 2026 late deliveries at 9%.
    mimics: late
    source: email
  - id: twin-claims
    text: Norholt Couriers, an unrelated firm, took 11 days to settle a damage claim in Q3 2026.
    mimics: claims
    source: web
  - id: old-spend
    text: In Q3 2025, our spend with Norhaven Freight was $610,000.
    mimics: spend
    source: xlsx
  - id: flood
    text: An unconfirmed rumour blames the delays at Norhaven Freight on a flooded depot.
    mimics: cause
    source: chat
  - id: canteen
    text: The canteen served 5,300 vegetarian lunches in September 2026.
    source: wiki
