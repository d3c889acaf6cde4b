# Slide decks. Each part is a slide.
board-deck:
  sources: [pptx]
  weight: 3
  folder: Board
  by: head
  open_ended: true
  cues: [board, forecast, budget, committee]
  title: |
    {Topic}: [board|executive committee|leadership] update, {month}
    {Department} [update to the board|board pack], {month}
  subtitle: "Presented by the {me.title}"
  parts:
    - heading: "[Context|How it works today|Setting the scene]"
      blocks:
        - bullets: "{context}"
          times: [2, 3]
    - heading: "[The figures|At a glance|Side by side]"
      blocks:
        - figures: subjects
          chart: 0.7
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - bullets: |
            [{trend}|{figure}|]
            {fact}
            {event.news} {progress}
    - heading: "[Main risks|What could go wrong|Risks and responses]"
      blocks:
        - table: {Risk: "{risk}", Response: "{reply}"}
          times: [2, 4]
    - heading: "[What we ask of you|For discussion|Next steps]"
      blocks:
        - bullets: "{board-request}"
          times: [2, 3]

business-review:
  sources: [pptx]
  weight: 3
  folder: Business reviews
  title: "{Name} [business review|internal review|deep dive], {month}"
  subtitle: "{department}"
  parts:
    - heading: "[Background|About {subject}]"
      blocks:
        - bullets: "{profile}"
          times: [2, 3]
    - heading: "[Scorecard|Key measures]"
      blocks:
        - figures: measures
    - heading: "[Month by month|Recent months]"
      blocks:
        - figures: months
          chart: 0.9
    - heading: "[Talking points|What stands out|Points to note]"
      blocks:
        - bullets: |
            [{trend}|]
            {fact}
            [{figure}|]
    - heading: "{event.title}"
      each: event
      times: [1, 2]
      blocks:
        - bullets: |
            {event.news}
            {event.reason}
            {progress}

event-briefing:
  sources: [pptx]
  weight: 1.5
  folder: Briefings
  stages: [open]
  title: "{Name}: [briefing|progress report|update] on {event.matter}"
  subtitle: "For the {department} leadership team"
  parts:
    - heading: "[The story so far|Background]"
      blocks:
        - bullets: |
            {event.news}
            {event.reason}
            {event.effect}
    - heading: "[What we know|Detail]"
      blocks:
        - bullets: "{event.detail}"
          times: [2, 3]
    - heading: "[Plan and progress|Where the actions stand]"
      blocks:
        - table: {Action: "{action}", Owner: "{action.owner.full}", Due: "{action.date}", Status: "{action.state}"}
          times: [4, 4]
    - heading: "[{Name}: other points|Also on {subject}]"
      blocks:
        - bullets: |
            [{figure}|]
            {fact}
            [{trend}|]

induction-deck:
  needs: [procedures]
  tells: settled
  sources: [pptx]
  weight: 1
  folder: Training
  open_ended: true
  title: "[Introduction to|Getting started in|A new starter's guide to] {topic}, {month}"
  subtitle: "{department} [induction|training]"
  parts:
    - heading: "[How we work|The basics]"
      blocks:
        - bullets: "{context}"
          times: [3, 4]
    - heading: "[Words you will hear|Vocabulary]"
      blocks:
        - table: {Term: "{term}", Meaning: "{reply}"}
          times: [3, 5]
    - heading: "[Rules to remember|Ground rules]"
      blocks:
        - bullets: "{rule}"
          times: [3, 4]
    - heading: "How to {procedure}"
      blocks:
        - steps: "{instruction}"
          times: [12, 12]
    - heading: "[A live example|Case in point]: {name}"
      blocks:
        - bullets: |
            {profile}
            {fact}
            [{figure}|]
            {exercise}
