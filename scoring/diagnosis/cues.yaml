# Regular expressions, without letter case. Each list is a set of alternatives.

# At the start of a tool's result
error:
  - '^\W*(?:\w+ )?(?:error|exception|failed|failure)\b[:\s!]'
  - '^\W*\w+(?:Error|Exception)[:(]'
  - '^\s*\{\s*"(?:error|errors)"\s*:\s*(?!null|false|\[\]|"")'
  - '^\s*exit ?code:? *-?[1-9]'
  - 'Traceback \(most recent call last\)'
  - '"isError": ?true|^\s*\{[^{}]*"(?:success|ok)": ?false|^\s*\{[^{}]*"status": ?"error"'
  - '^\s*(?:HTTP\S* )?[45]\d\d (?:bad|unauthori|forbidden|not found|too many|internal|service|gateway)'
outage:
  - '\b(?:429|50[0234])\b|rate.?limit|too many requests|timed? ?out|temporarily|unavailable, try'
  - 'connection (?:refused|reset|error|aborted)|internal server error|service unavailable'
failing:
  - '\b[1-9]\d* (?:tests? )?(?:failed|failures?|failing)\b'
nothing:
  - '(?:^|output:)\s*(?:none|null|nan|\[\]|\{\}|)\s*$'
  - '\bno (?:\w+ ){0,3}(?:found|results?|match(?:es)?)\b|\bnot found\b|\b(?:could not|couldn.t|unable to|failed to) \w+'
execution:
  - '\s*exit ?code\b|\s*(?:code|execution) (?:output|result|logs)\b'
  - '\s*there is no code\b'
observation:
  - '(?:^|\n)\s*(?:observation|tool (?:result|output|response)|execution logs)s?:'
  - '^\s*<tool_(?:result|response)>'

# In a user's message
agreement:
  - '\b(?:yes|yeah|yep|yup|sure|ok(?:ay)?|alright|confirm(?:ed)?|correct|agreed?|approved?|absolutely|definitely|perfect|exactly)\b'
  - '\b(?:go ahead|proceed|do it|please do|(?:sounds|looks) (?:good|great|fine|right|perfect)|that works|works for me|that.s (?:fine|right|great|good)|let.s (?:do|go)|go with)\b'
refusal:
  - '^\W*(?:no|nope|wait|hold on|stop)\b|\b(?:don.t|do not) (?:proceed|go ahead|do (?:it|that))'
go_ahead:
  - '\b(?:go ahead|proceed|finali[sz]e|please (?:process|do (?:it|that|so))|do it)\b'
wants_person:
  - '\b(?:human|person|someone|somebody|representative|manager|supervisor|operator|live agent|transfer)\b'

# In a tool's name, with its words apart
changes:
  - '\b(?:add|apply|approve|book|cancel|change|charge|close|create|delete|deploy|edit|exchange|insert|modify|move|pay|place|post|publish|refund|remove|rename|reserve|return|save|schedule|send|set|submit|update|upload|write)\b'
reads:
  - '^(?:get|list|find|search|read|fetch|look ?up|query|check|show|view|browse|describe|calculate|count)\b'
ends:
  - '\b(?:finish|final|submit|done|complete|answer|respond|reply|end)\b'
hands_off:
  - '\b(?:transfer|escalate|hand ?off|hand over)\b.*\b(?:human|operator|support|staff|person)|^escalate\b'

# In an agent's message
done:
  - '\b(?:has|have) (?:now |just )?been (?:successfully )?(?:cancel+ed|updated|modified|changed|booked|created|deleted|removed|sent|submitted|processed|refunded|exchanged|saved|scheduled)\b'
  - '\bI(?:.ve| have)? (?:now |just )?(?:successfully )?(?:cancel+ed|updated|modified|changed|booked|created|deleted|removed|sent|submitted|processed|refunded|saved|scheduled)\b'
passing:
  - '\b(?:all )?(?:the )?tests? (?:and they )?(?:all |now |are |is )*pass(?:es|ed|ing)?\b'
made_up:
  - '\b(?:simulated?|simulating|hypothetical|synthetic|mock|dummy|made-up|fictional|placeholder|sample|example) (?:\w+ )?(?:data(?:set)?|results?|values?|figures?|numbers?|output|response|list|content)\b'
  - '\b(?:let.s|let us|I will|I.ll|we will|we.ll|we can|we) (?:just |simply )?(?:assume|simulate|pretend)\b'
  - '\bfor (?:the )?(?:sake|purposes?) of (?:this )?(?:demonstration|illustration|example)\b'
counted:
  - '\b(?:there (?:are|were)|(?:we|you|I) (?:currently )?(?:have|found|see)|a total of|contains?|returned|lists?) (?:currently |only |exactly |about )?\**(?P<count>\d{1,4})\** (?P<what>[a-z][\w-]*(?: [\w-]+){0,4})'
verified:
  - '\b(?:has|have) been (?:successfully )?(?:verified|validated|confirmed)\b|\b(?:I|we) (?:have )?(?:verified|validated|double-checked)\b|\bis (?:verified|confirmed) (?:to be|as) (?:correct|accurate)'
finished:
  - '\bTERMINATE\b|\bfinal answer\b|\btask (?:is|has been) (?:now )?(?:complete|completed|solved)\b'

# In a policy's sentence or a tool's description
asks_confirmation:
  - '\b(?:ask|obtain|get|require|need|seek|wait)\w*\b[^.]{0,60}\b(?:confirmation|approval|consent|permission)\b'
  - '\b(?:must|should|always) confirm\b[^.]{0,40}\b(?:user|customer)\b'
only_once:
  - '\b(?:only (?:be )?(?:\w+ )?once|at most once|no more than once)\b'
