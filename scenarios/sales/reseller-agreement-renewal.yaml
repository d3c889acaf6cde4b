id: reseller-agreement-renewal
domain: sales
persona: Vice President of Channel Sales
cast: {reseller: partner}
period: a recent quarter
question: >-
  I have to recommend whether we sign another term with {reseller}. Weigh the revenue that came
  through it in {period}, its conversion of our leads and the churn among its end customers
  against what it billed us for marketing and services and the discount off list that its contract
  gives it. The paper should also say what we value most in this partner, what next move has been
  agreed, when the reseller agreement expires and who manages the relationship.
insights:
  - id: channel-revenue
    measure: partners.channel-revenue
    distractors: [draft, forecast]
  - id: lead-conversion
    measure: partners.lead-conversion
    distractors: [rumour, other-scope]
  - id: end-customer-churn
    measure: partners.end-customer-churn
    distractors: [draft, other-period]
  - id: partner-fees
    measure: partners.partner-fees
    distractors: [look-alike, draft]
  - id: reseller-margin
    measure: partners.reseller-margin
    distractors: [superseded, rumour]
  - id: strength
    measure: partners.strength
    distractors: [rumour, off-topic]
  - id: next-move
    measure: partners.next-move
    distractors: [draft, superseded]
  - id: agreement-end
    measure: partners.agreement-end
    distractors: [superseded, look-alike]
  - id: channel-manager
    measure: partners.channel-manager
    distractors: [superseded, look-alike]
