# Connecting prose for reports, decks, sheets and pages. No line states a figure or judges one.

# Where an event stands. It follows a sentence about the event, or a question about it.
progress.open: |
  Work on this is due to finish by {event.due}.
  The next step is to {step}, [due|planned for] {step.date}.
progress.closed: |
  {event.outcome}
  This was closed on {event.closed}. {event.outcome}
# An action in the minutes.
action-line: |
  Action: {step.owner} to {step} by {step.date}.
# A short sentence that leaves an event for other figures on the same subject.
wider: |
  The following is for context and is not part of this matter.
# A short sentence or a phrase ending in a colon that changes the matter but not the subject.
separately: |
  On a separate matter:
# A remark that can follow any fact, whether a figure, a date, a name, a draft or a correction.
comment: |
  We will come back to this at the next review.
# Where figures come from and how to treat them, without casting doubt on any one.
data-note: |
  The workings are kept in the {department} folder for anyone who wants to check them.
# How a review or an audit was carried out.
method: |
  The work drew on system records and on conversations with the people closest to it.
# A phrase ending in a colon that introduces a rule.
reminder: |
  A reminder for everyone:
minutes-opening: |
  The notes of the last meeting were agreed without changes.
minutes-housekeeping: |
  {head} asked for papers to be sent round a day earlier in future.
# Opens the item on {subject}.
minutes-item: |
  {owner} took the meeting through the position on {subject}.
minutes-discussion: |
  {somebody} asked for this to stay on the agenda.
minutes-other: |
  Nothing further was raised.
minutes-closing: |
  The next meeting is on {soon}.
report-opening: |
  This report sets out where we stand on {topic}.
report-closing: |
  Comments should reach {me.full} by {soon}.
memo-opening: |
  You asked for a short note on {subject}.
  This note records a few points for the file.
memo-closing: |
  I am happy to talk this through if that would help.
# Introduces a table of actions, some of which may be done.
proposal: |
  We ask for the plan below to be endorsed.
blameless: |
  This review looks at what happened and why, not at who was at fault.
handover-opening: |
  I am away for a few days, and {you} has kindly agreed to cover.
handover-tip: |
  If anything comes up on {subject}, keep a note and I will pick it up when I am back.
handover-closing: |
  Everything else can wait until I am back.
newsletter-strap: |
  News from the {department} team for everyone at {company}
newsletter-opening: |
  Welcome to another round-up from {department}.
# A bullet on the last slide for the board.
board-request: |
  Note the position on {topic}.
# A task for new starters, about the example on the slide.
exercise: |
  Exercise: find where each of these statements comes from.
sheet-note: |
  Please do not sort the monthly tab, as other workbooks link to it.
export-note: |
  The export leaves out tickets that were merged or cancelled.
# A CRM's next step, without a full stop.
next-contact: |
  Book a review call
wiki-note: |
  If anything here is out of date, tell {me.full}.
how-to-opening: |
  Follow these steps in order.
weekly-opening: |
  Here is where things stand this week.
# A small piece of department housekeeping.
team-notice: |
  Leave requests for next month are due with {head.full} by {soon}.
# A notice for the whole company about the building, social life or administration.
notice: |
  The fire alarm will be tested on {soon}, and there is no need to leave the building.
