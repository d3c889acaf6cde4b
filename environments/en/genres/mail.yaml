# Mail. Each turn is one message, which quotes the one before it.
figure-request:
  sources: [email]
  weight: 6
  audience: participants
  open_ended: true
  title: "{request-subject}"
  turns:
    - by: peer
      text: |
        {asking-because}
        {fact.ask}
        [{by-when}|]
    - by: lead
      text: |
        [{answering}|]
        {fact}
        [{also} {figure}|{data-note}|]
        /
        [{separately} {event.news} {progress}|]
        [{offer}|]
    - by: peer
      chance: 0.3
      text: "{acknowledgement}"

for-information:
  sources: [email]
  weight: 8
  audience: participants
  open_ended: true
  title: "{note-subject}"
  turns:
    - by: lead
      text: |
        {note-opening}
        /
        [{figure}|{trend}|]
        {fact}
        [{comment}|{data-note}|]
        /
        [{separately} {event.news} {progress}|{profile}|]
        [{offer}|]
    - by: peer
      chance: 0.25
      text: |
        {acknowledgement}
        {new-question} {faq}
    - by: lead
      text: "{reply}"

event-alert:
  sources: [email]
  weight: 2
  audience: participants
  stages: [open]
  title: |
    {Name}: {event.title}
    {Event.title} ({name})
  turns:
    - by: lead
      text: |
        {alert-opening}
        {event.news}
        {event.detail}
        /
        {event.reason}
        {event.effect}
        /
        {next-action}
        {next-action}
        /
        {separately} {fact}
    - by: peer
      chance: 0.5
      text: |
        {reaction}
        {event.ask}
    - by: lead
      text: |
        {reply}
        [{offer}|]

status-chase:
  sources: [email]
  weight: 2
  audience: participants
  stages: [open]
  title: "[Update on|Progress on|Where are we on] {event.matter} ({name})"
  turns:
    - by: head
      text: |
        {chase}
        [{by-when}|]
    - by: lead
      text: |
        {finished-action}
        {next-action}
        {progress}
        /
        {separately} {fact}
    - by: head
      chance: 0.3
      text: "{acknowledgement}"

all-clear:
  sources: [email]
  weight: 1.5
  stages: [closed]
  title: "[Closed|Completed|Wrapped up]: {event.title} ({name})"
  turns:
    - by: lead
      text: |
        {closing-opening}
        {event.outcome}
        /
        {lesson-lead} {event.lesson}
        [{credit}|]
        /
        {separately} {fact}
    - by: head
      chance: 0.25
      text: "{praise}"

department-digest:
  sources: [email]
  weight: 3
  open_ended: true
  cues: [decided, committee, team, leads, opened]
  title: "{Department} [update|round-up|notes for the week], {today}"
  turns:
    - by: head
      text: |
        {weekly-opening}
        /
        {turning-to}
        {fact}
        [{figure}|{trend}|]
        /
        {event.news} {progress}
        /
        [{reminder} {rule}|{team-notice}]
        [{notice}|]

meeting-request:
  sources: [email]
  weight: 2
  audience: participants
  open_ended: true
  title: "{meeting-subject}"
  turns:
    - by: lead
      text: |
        {meeting-ask}
        /
        {pre-read} {fact}
        [{figure}|]
    - by: peer
      chance: 0.4
      text: "{meeting-answer}"
