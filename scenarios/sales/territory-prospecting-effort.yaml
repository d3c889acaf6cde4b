id: territory-prospecting-effort
domain: sales
persona: Regional Sales Director
cast: {territory: territory}
period: a recent month
question: >-
  Before I approve more field budget for {territory}, I want to know whether the reps' time is
  well spent. What did they claim in travel and entertaining in {period}, how many first meetings
  did they hold, and how long did a new lead wait on average for a call? I would put any extra
  money behind the top seller and the strongest customer sector, so name both.
insights:
  - id: travel-cost
    measure: territories.travel-cost
    distractors: [draft, forecast]
  - id: first-meetings
    measure: territories.first-meetings
    distractors: [superseded, other-scope]
  - id: lead-response
    measure: territories.lead-response
    answer: none
    distractors: [rumour, look-alike]
  - id: top-seller
    measure: territories.top-seller
    distractors: [look-alike, rumour]
  - id: best-sector
    measure: territories.best-sector
    distractors: [draft, off-topic]
