# Contracts, policies, invoices and letters.
contract:
  sources: [pdf, docx]
  weight: 2.5
  layout: form
  folder: Contracts
  needs: [clauses]
  title: "[Agreement|Master agreement|Terms of business] with {name}: [conformed|working|reference] copy"
  subtitle: "[Copy made|Printed] on {today}"
  parts:
    - heading: Parties
      blocks:
        - text: "{contract-parties}"
    - heading: "{clause}"
      times: [6, 10]
      blocks:
        - text: "{reply}"
    - heading: "{standard-clause}"
      times: [3, 5]
      blocks:
        - text: "{reply}"
    - heading: "[Contacts for notices|Representatives]"
      blocks:
        - fields: {"For {company}": "{me.full}, {me.title}", "For {name}": "{contact}"}

contract-summary:
  sources: [pdf, docx]
  weight: 1.5
  layout: form
  folder: Contracts
  needs: [clauses]
  open_ended: true
  cues: [contract, notice, agreement, amendment, terms, clause]
  title: |
    {Name}: [contract summary|key terms|summary of terms], {month}
    {Topic}: [contract notes|note on terms], {month}
  parts:
    - blocks:
        - text: "{summary-caveat}"
        - figures: terms
    - heading: "[Position on file|Current position|Notes from the file]"
      blocks:
        - text: |
            [{figure}|]
            {fact}
            [{mention}|]
    - heading: "[Clauses to know|Main obligations]"
      blocks:
        - bullets: "{clause}. {reply}"
          times: [2, 4]
    - heading: "[Our own rules|Internal requirements]"
      blocks:
        - bullets: "{rule}"
          times: [2, 3]

policy:
  needs: [rules]
  tells: sentences
  sources: [pdf, docx, wiki]
  weight: 1.5
  folder: Policies
  audience: everyone
  by: head
  open_ended: true
  cues: [policy, must, handbook, rule, may not]
  title: "{Topic} [policy|standard|rules and guidance], {month} [edition|issue]"
  subtitle: "Owner: {me.full}, {me.title}"
  parts:
    - heading: "[Purpose|Why we have this policy]"
      blocks:
        - text: |
            {policy-purpose}
            {context}
    - heading: "[Who it applies to|Scope]"
      blocks:
        - text: "{policy-scope}"
    - heading: "[Requirements|The rules]"
      blocks:
        - steps: "{rule}"
          times: [5, 10]
    - heading: "[Exceptions and breaches|Exceptions]"
      blocks:
        - text: |
            {policy-exception}
            [{policy-review}|]
    - heading: "[Notes to this edition|Further provisions and notes]"
      blocks:
        - text: "{fact}"

invoice:
  sources: [pdf]
  weight: 9
  layout: form
  folder: Invoices
  needs: [items]
  by: subject
  title: "Invoice {invoice-number} from {name}"
  parts:
    - blocks:
        - fields: {Billed to: "{company}", For the attention of: "{me.full}", Billing period: "{last-month}", Copy issued: "{today}"}
        - figures: invoice
        - text: |
            {invoice-terms}
            [{invoice-note}|]

letter:
  sources: [docx, pdf]
  weight: 2.5
  layout: letter
  folder: Correspondence
  needs: [clauses]
  title: "Letter to {name}, {today}"
  parts:
    - blocks:
        - text: "Dear {contact},"
        - text: "{letter-purpose}"
        - text: "{reply}"
        - text: "{letter-closing}"
        - text: "[Yours sincerely|Kind regards|With best regards],"
        - text: "{me.full}, {me.title}"
