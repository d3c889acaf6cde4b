# Where an insight can be lost, in order. `fell` and `rose` say why recall moved.
# {where} is a kind of document.
no_report:
  name: No report
  meaning: trials failed
  fell: more trials fail
  rose: fewer trials fail
  advice: Mend the errors of the failed trials first, since each scores 0.
never_surfaced:
  name: Never surfaced
  meaning: "{where} are not found by any search or listing"
  fell: searches no longer find {where}
  rose: searches now find {where}
  advice: Search for each part of the question apart, in every app, and read further down the hits.
not_shown:
  name: Surfaced, not read
  meaning: "{where} are found and not opened"
  fell: "{where} are found and no longer opened"
  rose: "{where} are now opened"
  advice: Open the hits and their attachments, since a snippet shows only part of a document.
not_reported:
  name: Read, not reported
  meaning: what is read in {where} is left out of the report
  fell: what is read in {where} no longer reaches the report
  rose: what is read in {where} now reaches the report
  advice: Take notes while reading, and check the report against each part of the question.
reported_wrongly:
  name: Reported wrongly
  meaning: what is read in {where} is reported wrongly
  fell: what is read in {where} is now reported wrongly
  rose: what is read in {where} is now reported rightly
  advice: Copy each value with its subject and period, and check it against the passage.
displaced:
  name: Displaced by a distractor
  meaning: distractors are taken in place of what {where} say
  fell: more distractors are taken
  rose: fewer distractors are taken
  advice: Look for a later or final figure before reporting a draft, a forecast or a rumour.
uncited:
  name: Found, not supported
  meaning: findings from {where} lack a citation that supports them
  advice: Keep each finding's document id with it, and cite that one.
unobserved:
  name: Not observed
  meaning: insights are missed in reports that have no trace
  fell: more is missed in reports that have no trace
  rose: less is missed in reports that have no trace
  advice: Run the agent through testbed, so that its calls are seen.
