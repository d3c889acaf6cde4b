# Reports, papers and notes. See docs/library.md for the notation and the slots.
minutes:
  sources: [docx, wiki]
  weight: 5
  layout: memo
  folder: Meetings
  open_ended: true
  cues: [decided, agreed, board, committee, approved]
  title: |
    {Topic} [meeting|review|working group] minutes, {today}
    Minutes: {topic} [review|forum|catch-up], {today}
    {Department} [team meeting|operations meeting] notes, {today}
  parts:
    - blocks:
        - fields: {Date: "{today}", Chair: "{head.full}", Present: "{attendees}", Notes by: "{me.full}"}
        - text: |
            {minutes-opening}
            [{minutes-housekeeping}|]
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            [{minutes-item}|]
            {event.news}
            [{event.detail}|{event.reason}]
            {progress}
        - text: |
            [{figure}|]
            {fact}
            [{minutes-discussion}|]
        - bullets: "{action-line}"
          times: [1, 2]
    - heading: "[Any other business|AOB|Other matters]"
      chance: 0.7
      blocks:
        - text: |
            [{reminder} {rule}|{minutes-other}]
            [{minutes-closing}|]

monthly-report:
  sources: [docx, pdf]
  weight: 4
  folder: Reports
  open_ended: true
  cues: [average, total, rate]
  title: |
    {Topic} [report|management report|update], {month}
    {Department} monthly [report|pack]: {topic}, {month}
  subtitle: "[Prepared|Compiled] for the {head.title}"
  parts:
    - heading: "[Introduction|Overview|About this report]"
      blocks:
        - text: |
            {report-opening}
            {context}
            [{data-note}|]
        - figures: subjects
          chart: 0.6
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            [{profile}|]
            [{trend}|]
            {fact}
            [{figure}|{comment}|]
        - text: |
            {event.news}
            [{event.effect}|{event.reason}]
            {progress}
    - heading: "[Risks|Points to watch|Outlook]"
      chance: 0.7
      blocks:
        - bullets: "Risk: {risk}. {response}: {reply}."
          times: [2, 3]
        - text: "[{report-closing}|]"

long-review:
  needs: [risks, terms]
  sources: [pdf, docx]
  weight: 0.7
  folder: Reviews
  by: head
  open_ended: true
  title: |
    {Topic}: [strategic|full|in-depth] review, {month}
    [Review|State] of {topic} at {company}, {month}
  subtitle: "{department}, for the [executive committee|board|leadership team]"
  parts:
    - heading: "[Purpose and scope|Why this review]"
      blocks:
        - text: |
            {report-opening}
            {method}
            {data-note}
    - heading: "[How the work is organised|How we operate today]"
      blocks:
        - text: |
            {context}
            {context}
            {context}
          times: [2, 3]
    - heading: "[The figures side by side|Comparative performance]"
      blocks:
        - figures: subjects
          chart: 1
    - heading: "{name}"
      each: subject
      times: [4, 20]
      blocks:
        - text: |
            {profile}
            [{profile}|]
            {trend}
            {figure}
        - figures: quarters
          chart: 0.5
        - text: |
            [{figure}|]
            {fact}
            [{comment}|]
        - figures: measures
          chance: 0.6
        - text: |
            {event.news}
            {event.detail}
            {event.reason}
            {event.effect}
            {progress}
    - heading: "[Principal risks|Risks and responses]"
      blocks:
        - table: {Risk: "{risk}", Response: "{reply}", Owner: "{somebody.full}"}
          times: [4, 7]
    - heading: "[Conclusion|Next steps]"
      blocks:
        - text: |
            {report-closing}
            {report-closing}
    - heading: "Appendix: [terms used|glossary]"
      blocks:
        - bullets: "{term}: {reply}"
          times: [4, 7]

memo:
  personal: true
  sources: [docx, pdf]
  weight: 3
  layout: memo
  folder: Memos
  open_ended: true
  cues: [because, caused, decided, draft]
  title: |
    [Note|Memo|Briefing note] on {subject}
    {Name}: [position|where things stand|summary] at {today}
    {Topic}: [points to note|note for the file|short briefing], {today}
  parts:
    - blocks:
        - fields: {To: "{you.full}, {you.title}", From: "{me.full}, {me.title}", Date: "{today}"}
        - text: |
            {memo-opening}
            [{profile}|{context}]
        - text: |
            [{trend}|{figure}|]
            {fact}
            [{figure}|]
            [{data-note}|{comment}|]
        - text: |
            {separately} {event.news}
            {event.detail}
            {progress}
        - text: "{memo-closing}"

decision-paper:
  sources: [docx, pdf]
  weight: 2
  folder: Papers
  stages: [open]
  title: |
    {Name}: [proposal|paper|recommendation] on {event.matter}
    [Paper for decision|Action plan]: {event.title} ({name})
  subtitle: "For the {head.title}"
  parts:
    - heading: "[Background|The situation]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {event.detail}
        - text: |
            {event.effect}
            [{event.detail}|]
    - heading: "[Wider context|The wider picture]"
      blocks:
        - text: |
            {wider}
            {fact}
            [{trend}|{figure}]
        - figures: measures
          chance: 0.4
    - heading: "[Plan|Proposed course|Recommendation]"
      blocks:
        - text: "{proposal}"
        - table: {Action: "{action}", Owner: "{action.owner.full}", Due: "{action.date}", Status: "{action.state}"}
          times: [4, 4]
    - heading: "[Questions raised so far|Likely questions]"
      chance: 0.7
      blocks:
        - text: "{event.ask} {reply}"
          times: [1, 3]

post-mortem:
  sources: [docx, pdf, wiki]
  weight: 2
  folder: Post-mortems
  stages: [closed]
  kinds: [incident, issue]
  title: |
    [Post-mortem|Post-incident review|Root cause review]: {event.title} ({name})
  subtitle: "Reference INC-{event.number}"
  parts:
    - blocks:
        - fields: {Raised: "{event.began}", Closed: "{event.closed}", Owner: "{owner.full}", Reviewed by: "{head.full}"}
        - text: "[{blameless}|]"
    - heading: "[What happened|Summary]"
      blocks:
        - text: |
            {event.news}
            {event.detail}
            {event.detail}
    - heading: "[Impact|Why it mattered]"
      blocks:
        - text: "{event.effect}"
    - heading: "[Root cause|Why it happened]"
      blocks:
        - text: "{event.reason}"
    - heading: "[Timeline of the response|What we did]"
      blocks:
        - table: {Completed: "{done.date}", Action: "{done}", By: "{done.owner.full}"}
          times: [4, 4]
        - text: "{event.outcome}"
    - heading: "[Lessons|What we learned]"
      blocks:
        - bullets: "{event.lesson}"
          times: [2, 2]
    - heading: "[Other information on file|Background on {subject}]"
      blocks:
        - text: |
            {wider}
            {fact}
            [{figure}|]

audit-report:
  tells: settled
  sources: [pdf, docx]
  weight: 2
  folder: Audits
  layout: form
  stages: [closed]
  kinds: [audit]
  title: "[Audit close-out|Follow-up report|Assurance report]: {event.title} ({name})"
  subtitle: "Reference AUD-{event.number}"
  parts:
    - heading: "1. [Scope|Background and scope]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {method}
    - heading: "2. [Observations|Points noted]"
      blocks:
        - steps: "{event.detail}"
          times: [3, 4]
    - heading: "3. [Management information seen|Other information on file]"
      blocks:
        - text: |
            {fact}
            [{figure}|]
            [{data-note}|]
        - figures: measures
          chance: 0.5
    - heading: "4. [Agreed actions|Management response]"
      blocks:
        - table: {Action: "{done}", Responsible: "{done.owner.full}", Verified: "{done.date}"}
          times: [4, 4]
    - heading: "5. [Conclusion|Opinion]"
      blocks:
        - text: |
            {event.outcome}
            [Lesson for the future|Point to remember]: {event.lesson}

closing-report:
  sources: [docx, wiki]
  weight: 1.5
  folder: Close-out reports
  stages: [closed]
  kinds: [renewal, launch, reorganisation, price-change]
  title: "[Close-out note|Retrospective|Wrap-up]: {event.title} ({name})"
  parts:
    - heading: "[In brief|Summary]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {event.outcome}
    - heading: "[Along the way|Worth recording]"
      blocks:
        - bullets: "{event.detail}"
          times: [2, 4]
        - text: "{event.effect}"
    - heading: "[Next time|For whoever does this next]"
      blocks:
        - text: |
            {event.lesson}
            {event.lesson}
    - heading: "[{Name} more generally|Other news of {subject}]"
      blocks:
        - text: |
            [{trend}|]
            {fact}

handover:
  personal: true
  sources: [docx]
  weight: 1.5
  layout: memo
  folder: Handovers
  open_ended: true
  title: |
    [Holiday|Leave] handover from {me.full}, {today}
    Cover notes for {you}: {topic}, {month}
  parts:
    - blocks:
        - text: |
            {handover-opening}
            [{context}|]
    - heading: "{name}"
      each: subject
      times: [2, 3]
      blocks:
        - bullets: |
            [{profile}|]
            {event.news} {progress}
            {fact}
            [{handover-tip}|]
    - heading: "[If somebody asks|Things that come up]"
      blocks:
        - text: "{faq} {reply}"
          times: [1, 2]
        - text: "{handover-closing}"

review-note:
  sources: [docx, pdf]
  weight: 2.5
  layout: form
  folder: Reviews
  title: |
    {Name} [review|performance review|periodic review], {month}
    [Record of review|Review record]: {name}, {today}
  parts:
    - blocks:
        - fields: {"{Kind}": "{name}", Reviewer: "{me.full}", Date: "{today}", Next review: "{next-review}"}
    - heading: "[Measures|Key figures]"
      blocks:
        - figures: measures
    - heading: "[Reviewer's comments|Commentary]"
      blocks:
        - text: |
            {profile}
            {fact}
            [{comment}|]
    - heading: "{event.title}"
      each: event
      times: [1, 2]
      blocks:
        - text: |
            {event.news}
            [{event.detail}|{event.effect}]
            {progress}

newsletter:
  tells: settled
  sources: [pdf, wiki]
  weight: 1.5
  layout: bulletin
  folder: News
  audience: everyone
  open_ended: true
  cues: [staff, team, opened, charity, canteen, head office]
  title: "{Department} [news|bulletin|round-up], {today}"
  subtitle: "{newsletter-strap}"
  parts:
    - blocks:
        - text: "{newsletter-opening}"
    - heading: "[News from|Spotlight on|Catching up with] {subject}"
      each: subject
      times: [1, 2]
      blocks:
        - text: |
            [{profile}|]
            {fact}
        - text: |
            {event.news}
            {progress}
    - heading: "[You asked|From the postbag|Good question]"
      blocks:
        - text: "{faq} {reply}"
    - heading: "[Jargon corner|Word of the month]"
      chance: 0.5
      blocks:
        - text: "{term}: {reply}"
    - heading: "[Noticeboard|Around the building|In brief]"
      blocks:
        - bullets: "{notice}"
          times: [2, 4]
