# Wiki pages and the public web.
subject-page:
  tells: settled
  sources: [wiki]
  weight: 3
  folder: Directory
  open_ended: true
  title: |
    {Name}: [overview|fact sheet|what you need to know] ({month})
    {Topic}: [useful to know|miscellaneous notes] ({month})
  parts:
    - blocks:
        - fields: {Page owner: "{me.full}", Area: "{topic}", Last checked: "{today}"}
        - text: |
            {profile}
            {profile}
            [{wiki-note}|]
    - heading: "[Key facts|At a glance]"
      blocks:
        - figures: terms
          chance: 0.6
        - bullets: |
            [{figure}|{mention}]
            {fact}
            [{figure}|]
    - heading: "[Recent history|What has been going on]"
      blocks:
        - bullets: "{event.began}: {event.news}"
          each: event
          times: [1, 3]
    - heading: "[Good to know|How we work]"
      blocks:
        - text: |
            {context}
            [{context}|]

how-to:
  needs: [procedures]
  sources: [wiki, docx]
  weight: 1.2
  folder: How-to
  audience: everyone
  title: "How to {procedure}"
  parts:
    - blocks:
        - text: "{how-to-opening}"
    - heading: "[Steps|What to do]"
      blocks:
        - steps: "{instruction}"
          times: [12, 12]
    - heading: "[Bear in mind|Related rules]"
      blocks:
        - bullets: "{rule}"
          times: [1, 3]
        - text: "{wiki-note}"

faq:
  needs: [faq]
  sources: [wiki]
  weight: 1.2
  folder: FAQs
  open_ended: true
  title: "{Topic} [FAQ|questions and answers|common questions] ({month})"
  parts:
    - blocks:
        - text: "{wiki-note}"
    - heading: "{faq}"
      times: [2, 4]
      blocks:
        - text: "{reply}"
    - heading: "[Asked recently|Recent questions]"
      blocks:
        - text: |
            {fact.ask}
            {fact}

glossary:
  needs: [terms]
  sources: [wiki]
  weight: 0.5
  folder: Reference
  title: "{Topic} [glossary|terms and definitions|jargon buster] ({month})"
  parts:
    - blocks:
        - table: {Term: "{term}", Meaning: "{reply}"}
          times: [5, 8]
        - text: "{wiki-note}"

weekly-update:
  sources: [wiki]
  weight: 3
  folder: Updates
  open_ended: true
  title: "{Topic} [weekly update|weeknotes|status], {today}"
  parts:
    - blocks:
        - text: "{weekly-opening}"
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - bullets: |
            [{figure}|]
            {fact}
            {event.news} {progress}
    - heading: "[Coming up|Reminders]"
      blocks:
        - bullets: |
            {team-notice}
            [{reminder} {rule}|]

trade-press:
  sources: [web]
  weight: 9
  layout: bulletin
  by: press
  open_ended: true
  title: "{headline}"
  parts:
    - blocks:
        - text: |
            {press}
            [{press-bridge}|]
        - text: |
            {press-turn}
            {fact}
            [{figure}|]
        - text: |
            {press}
            [{press}|]
        - text: "{press-closing}"

analyst-note:
  sources: [web]
  weight: 5
  by: press
  title: "[Sector briefing|Analyst note|Data watch]: {subject} and its peers, {month}"
  subtitle: "From the research desk"
  parts:
    - heading: "[The backdrop|Our view]"
      blocks:
        - text: |
            {press}
            {press}
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            {fact}
            [{trend}|{figure}|]
    - heading: "[About this note|Method]"
      blocks:
        - text: "{analyst-caveat}"

press-release:
  sources: [web]
  weight: 4
  by: subject
  needs: [outside]
  title: "{Name} [publishes|issues|releases] [company|business|customer] update, {month}"
  subtitle: "Press release, {today}"
  parts:
    - blocks:
        - text: |
            {release-opening}
            {fact}
            [{figure}|]
        - text: "{release-quote}"
    - heading: "[Notes to editors|Media enquiries]"
      blocks:
        - text: "{release-closing}"
