# Chat. Each turn is one post in a thread.
quick-question:
  sources: [chat]
  weight: 9
  open_ended: true
  turns:
    - by: peer
      text: |
        [{asking-because}|]
        {fact.ask}
    - by: lead
      text: |
        [{answering}|]
        {fact}
    - by: peer
      chance: 0.7
      text: "[{acknowledgement}|{acknowledgement} {fact.ask}]"
    - by: lead
      text: "{asked}"

heads-up:
  sources: [chat]
  weight: 6
  open_ended: true
  cues: [소문, 들었, 한다고, 따르면]
  turns:
    - by: lead
      text: |
        [{note-opening}|]
        {fact}
    - by: peer
      chance: 0.55
      text: "{acknowledgement}"
    - by: other
      chance: 0.4
      text: "{new-question} {faq}"
    - by: lead
      text: "{reply}"

direct-message:
  sources: [chat]
  weight: 3
  audience: participants
  open_ended: true
  turns:
    - by: peer
      text: "{small-talk}"
    - by: lead
      text: "{reply}"
    - by: peer
      text: "{new-question} {fact.ask}"
    - by: lead
      text: "{fact}"
    - by: peer
      chance: 0.6
      text: "{acknowledgement}"

breaking-news:
  sources: [chat]
  stages: [new]
  turns:
    - by: lead
      text: "{event.chat}"
    - by: peer
      text: "{reaction} {event.ask}"
    - by: lead
      text: "{reply}"
    - by: other
      chance: 0.7
      text: "{event.ask}"
    - by: lead
      text: |
        {reply}
        {will-write-up}

check-in:
  sources: [chat]
  weight: 4
  stages: [open, closed]
  turns:
    - by: peer
      text: "{chase}"
    - by: lead
      text: |
        [{finished-action}|]
        {progress}
    - by: other
      text: "{new-question} {fact.ask}"
    - by: lead
      text: "{fact}"
    - by: other
      chance: 0.5
      text: "{acknowledgement}"

help-request:
  needs: [faq]
  sources: [chat]
  weight: 2.5
  open_ended: true
  turns:
    - by: peer
      text: "[{help-opening}|] {faq}"
    - by: lead
      text: "{reply}"
    - by: peer
      text: "{acknowledgement} {new-question} {fact.ask}"
    - by: lead
      text: "{fact}"

stand-up:
  sources: [chat]
  weight: 2.5
  open_ended: true
  turns:
    - by: other
      text: "{stand-up-line}"
    - by: lead
      text: |
        {stand-up-subject}
        {fact}
        [{next-action}|]
    - by: peer
      chance: 0.8
      text: "{stand-up-line}"

small-talk:
  sources: [chat]
  weight: 2
  audience: everyone
  folder: 잡담
  open_ended: true
  turns:
    - by: peer
      text: "{small-talk}"
    - by: other
      chance: 0.9
      text: "{reply}"
    - by: lead
      chance: 0.3
      text: "{banter}"

noticeboard:
  tells: sentences
  sources: [chat]
  weight: 1
  audience: everyone
  folder: 전사공지
  open_ended: true
  cues: [직원, 기부, 봉사, 구내식당, 본사, 모금]
  turns:
    - by: lead
      text: |
        {notice}
        {company-news} {fact}
    - by: peer
      chance: 0.5
      text: "{acknowledgement}"
