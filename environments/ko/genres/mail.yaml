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
    {name} {event.title} 관련 [공유드립니다|경과 공유|현황 보고]
    ([공유|보고]) {name} {event.title}
    {event.title} ({name})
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
  title: "{name} {event.matter} [진행 상황 확인|진행 현황 회신 요청|관련 경과 문의]"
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
  title: "([완료|종결|완료 보고|결과 공유]) {name} {event.title}"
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
  cues: [결정, 위원회, 팀, 총괄, 신설, 개소]
  title: "{department} [주간 업무 공유|주간 소식|금주 전달 사항] ({today})"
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
