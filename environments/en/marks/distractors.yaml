# What --derive-distractors puts round a sentence whose figure it has changed.
draft:
  - "An early draft, since withdrawn, put it like this: {sentence}"
  - "A provisional draft that was later withdrawn had this: {sentence}"
rumour:
  - "An unconfirmed rumour goes like this: {sentence}"
  - "This is only a rumour, which nobody has confirmed: {sentence}"
superseded:
  - "An old record, since superseded, read: {sentence}"
  - "This entry is outdated and has been replaced: {sentence}"
