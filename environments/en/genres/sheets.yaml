# Workbooks. Each part is a sheet.
scorecard:
  sources: [xlsx]
  weight: 4
  folder: Scorecards
  open_ended: true
  cues: ["%", rate, average, total, billed]
  title: "{Topic} [scorecard|dashboard|KPI summary], {month}"
  subtitle: "[Maintained|Updated|Prepared] by {me.full}"
  parts:
    - heading: "[Scorecard|Summary|KPIs]"
      blocks:
        - figures: subjects
          chart: 0.4
        - text: "[{data-note}|]"
    - heading: "[Commentary|Notes|Comments]"
      blocks:
        - table: {About: "{about}", Comment: "{fact}"}
          each: subject
          times: [3, 7]

kpi-workbook:
  sources: [xlsx]
  weight: 3
  folder: Data
  title: "{Name} [monthly figures|KPI tracker|data pack], {month}"
  parts:
    - heading: "[Latest|Snapshot]"
      blocks:
        - figures: measures
    - heading: "[Monthly|By month|Trend]"
      blocks:
        - figures: months
          chart: 0.5
    - heading: "[Notes|Read me]"
      blocks:
        - bullets: |
            {sheet-note}
            [{trend}|]
            {fact}
            [{data-note}|]

ticket-export:
  needs: [requests]
  sources: [xlsx]
  weight: 1.5
  folder: Exports
  title: "{Topic} [closed tickets|request log|queue export], {today.iso}"
  parts:
    - heading: "[Tickets|Export|Requests]"
      blocks:
        - table:
            Ticket: "REQ-{reference}"
            Closed: "{earlier}"
            "{Kind}": "{name}"
            Summary: "{request}"
            Priority: "[Low|Normal|Normal|High]"
            Resolution: "{reply}"
            Assignee: "{somebody.full}"
          each: subject
          times: [6, 14]
    - heading: "[Notes|Queue notes]"
      blocks:
        - bullets: |
            {export-note}
            {fact}

contact-log:
  sources: [xlsx]
  weight: 1.5
  folder: CRM
  needs: [clauses]
  open_ended: true
  cues: [deal, customer, buyers, won, lost]
  title: "{Topic} [CRM extract|contact log|relationship tracker], {today.iso}"
  parts:
    - heading: "[Contacts|Accounts|CRM]"
      blocks:
        - table:
            Name: "{about}"
            Owner: "{owner.full}"
            Last contact: "{earlier}"
            Channel: "[Call|Video call|Visit|E-mail]"
            On file: "{fact}"
            Next step: "{next-contact}"
          each: subject
          times: [4, 12]

risk-register:
  needs: [risks]
  sources: [xlsx]
  weight: 1.5
  folder: Risk
  open_ended: true
  cues: [risk, exposure]
  title: "{Topic} risk [register|log], {month}"
  parts:
    - heading: "[Register|Risks]"
      blocks:
        - table:
            Risk: "{risk}"
            Likelihood: "[Low|Medium|Medium|High]"
            Impact: "[Minor|Moderate|Major]"
            Response: "{reply}"
            Owner: "{somebody.full}"
            Review by: "{soon}"
          times: [4, 8]
    - heading: "[Indicators|Watch list]"
      blocks:
        - table: {About: "{about}", Observation: "{fact}"}
          each: subject
          times: [2, 5]

action-tracker:
  sources: [xlsx]
  weight: 1.5
  folder: Trackers
  stages: [open]
  title: "{Name} action [tracker|log|list] - {event.title}"
  subtitle: "As at {today}"
  parts:
    - heading: Actions
      blocks:
        - text: "{event.news}"
        - table: {Action: "{action}", Owner: "{action.owner.full}", Due: "{action.date}", Status: "{action.state}"}
          times: [4, 4]
    - heading: "[Background|Notes]"
      blocks:
        - bullets: |
            {event.reason}
            {event.detail}
            {wider} {fact}
