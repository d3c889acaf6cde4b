id: carrier-review
company: Aldermoor Foods
persona: Head of Logistics
question: Should we renew the contract with Norhaven Freight?
insights:
  - id: late-share
    text: Norhaven Freight delivered 23.4% of our shipments late in Q3 2026.
    value: 23.4%
    source: docx
  - id: damage
    text: Norhaven Freight crushed 317 pallets of yoghurt in September 2026.
    value: "317"
    source: email
  - id: strike
    text: Drivers at Norhaven Freight voted for a strike lasting 19 days.
    value: 19 days
    source: chat
  - id: notice
    text: Leaving Norhaven Freight takes 137 days of notice.
    value: 137 days
    source: wiki
  - id: fine
    text: The regulator fined Norhaven Freight £486,000 in October 2026.
    value: £486,000
    source: web
