# Facts that take more than one sentence to establish. The slots are those of facts.yaml.

# A question that names all but the value, and the answer that gives nothing else.
ask-for-terse: |
  What {is} {what}?
  Do you know {what}?
  [Could|Can] you [tell me|look up|check] {what}?
  What do we have [on file|recorded|written down] as {what}?
  [Could|Would] you remind me of {what}?
  What should I put down as {what}?
  I need {what}, if you have it.
  May I have {what}, please?
  Do you have {what} to hand?
say-terse: |
  It {is} {value}.
  That [would be|{is}] {value}.
  The answer is {value}.
  I have it [down|here] as {value}.
  The [file|record|tracker] [says|has|gives] {value}.
  It's on file as {value}.
  The entry I have [says|gives] {value}.
  [According to|Going by] [our records|the file], it {is} {value}.
  [Short|Quick] answer: {value}.
  Our records [say|show] {value}.

# {alias} is "carrier C4821" or "Amber Heron", and {alias.name} is "C4821". {subject} is what it
# stands for, which may be an alias itself. Each line must read alone, in any medium.
say-reference: |
  {Subject} [appears|is listed|is held] in our [records|systems|reports] as {alias}.
  Our [internal|] reference for {subject} is {alias.name}.
  [Where|When] a [report|note|system extract] says {alias}, it means {subject}.
  {Alias} is {subject}.
  The reference {alias.name} [belongs to|stands for|identifies] {subject}.
  Anything [filed|logged|recorded] under {alias.name} relates to {subject}.
  {Subject} has been given the [reference|code] {alias.name}.
  In the master list, {subject} is {alias}.
  To find {subject} in an extract, look for {alias.name}.
  Some of our papers identify {subject} only as {alias}.
  We use the [code|reference] {alias.name} for {subject}.
ask-for-reference: |
  I keep seeing the reference {alias.name}. What does it stand for?
  Which name goes with the [code|reference] {alias.name}?
  Do you know what {alias.name} refers to?
  Can you put a name to {alias}?
  What is our [internal|] reference for {subject}?
say-code-name: |
  {Alias} is [our|the] [code|working] name for {subject}.
  In confidential [papers|notes|discussions], {subject} is [called|referred to as|known as] {alias}.
  The [code|working] name {alias} [stands for|refers to|means] {subject}.
  For the current review, {subject} goes by the name {alias}.
  [Where|When] you see {alias}, read it as {subject}.
  We [use|have been using] the name {alias} for {subject} in anything that might be forwarded.
  {Subject} has been given the code name {alias}.
  Anything [marked|headed|labelled] {alias} is about {subject}.
  To keep the review discreet, we refer to {subject} as {alias}.
ask-for-code-name: |
  I keep seeing the name {alias}. What does it stand for?
  Am I allowed to know what {alias} is?
  What is behind the code name {alias}?
  Can you tell me what {alias} refers to?
  Do we have a code name for {subject}?

# A figure for a part was told as if it were the whole.
retract-scope: |
  {what} was given as {value}, but that holds only {scope}.
  It was said that {clause}, but that is so only {scope}, and is not the overall figure.
  The figure of {value} that went round as {what} is a partial one, worked out {scope}.
  Please do not quote {what} as {value}, since that was measured {scope}.
  An earlier note gave {what} as {value} without saying that this was {scope}.
  It was stated that {clause}, which is true {scope} but not overall.
  {what} was reported as {value}, but that came from a breakdown and applies {scope}.
  Please treat {value} as a partial figure for {what}, as it was calculated {scope}.
  The statement that {clause} should have carried the words "{scope}".
  Anyone using {value} as {what} should know that it was taken {scope}, so it is not the full picture.
