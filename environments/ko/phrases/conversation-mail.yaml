# The parts of a mail, covering notes and invitations. Variants join as in conversation.yaml.

# Each person keeps one greeting, sign-off and signature, so these have no alternatives. A slash
# starts a new line of a sign-off or signature. The pools differ in length so that people combine
# them differently.
# A reply may come from another department, so only greeting-all names {department}.
greeting: "안녕하세요, {you.last} {you.rank}님. {me.title} {me.full}입니다."
greeting.formal: |
  {you.full} {you.rank}님, 안녕하십니까. {me.title} {me.full}입니다.
  안녕하십니까, {you.rank}님. {me.full} {me.rank}입니다.
  {you.full} {you.rank}님께
  {you.last} {you.rank}님, 안녕하십니까. {me.full}입니다.
  안녕하십니까. {me.full} {me.rank}입니다.
greeting.brisk: |
  {you.last} {you.rank}님,
  {you.rank}님, {me.full}입니다.
  안녕하세요. {me.full}입니다.
  {you.full} {you.rank}님, 안녕하세요.
  {you.last} {you.rank}님, {me.title} {me.full}입니다.
greeting.warm: |
  {you.last} {you.rank}님, 안녕하세요. {me.full}입니다.
  안녕하세요, {you} {you.rank}님. {me.title} {me.full}입니다.
  {you.full} {you.rank}님, 안녕하세요? {me.full}입니다.
  {you.rank}님, 안녕하세요. 늘 고생 많으십니다. {me.full}입니다.
  {you}님, 안녕하세요. {me.title} {me.full}입니다.
greeting.casual: |
  {you}님, 안녕하세요!
  {you.rank}님, 안녕하세요! {me.full}입니다.
  안녕하세요, {you} {you.rank}님!
  {you}님, {me.full}입니다.
  {you.last} {you.rank}님, 안녕하세요~
greeting-all: "안녕하세요, {department} {me.full}입니다."
greeting-all.formal: |
  안녕하십니까. {department} {me.full} {me.rank}입니다.
  {department} 여러분, 안녕하십니까. {me.full}입니다.
  {department} 구성원 여러분께
  안녕하십니까. {me.full}입니다.
  업무에 노고가 많으십니다. {department} {me.full}입니다.
greeting-all.brisk: |
  {me.full}입니다.
  안녕하세요.
  {department} 여러분,
  {department} {me.full}입니다.
  안녕하세요. {me.full}입니다.
greeting-all.warm: |
  여러분, 안녕하세요. {me.full}입니다.
  {department} 식구 여러분, 안녕하세요.
  안녕하세요, {me.full}입니다. 모두 고생 많으십니다.
  동료 여러분, 안녕하세요. {me.full}입니다.
  모두 안녕하신지요? {me.full}입니다.
greeting-all.casual: |
  안녕하세요, 여러분!
  다들 안녕하세요! {me.full}입니다.
  안녕하세요~ {me.full}입니다.
  {department} 여러분, 안녕하세요!
  여러분, {me.full}입니다.
sign-off: "감사합니다. / {me.full} 드림"
sign-off.formal: |
  감사합니다. / {company} {me.full} 드림
  감사합니다. / {me.title} {me.full} 드림
  읽어 주셔서 감사합니다. / {me.full} 드림
  늘 협조해 주셔서 감사합니다. / {me.full} 드림
  고맙습니다. / {me.full} {me.rank} 드림
  감사합니다. / {me.full} {me.rank} 드림
sign-off.brisk: |
  {me.full} 드림
  감사합니다.
  감사합니다. / {me.full}
  고맙습니다. / {me.full}
  {me.title} {me.full} 드림
  고맙습니다.
sign-off.warm: |
  오늘도 좋은 하루 보내세요. / {me.full} 드림
  늘 감사합니다. / {me.full} 드림
  고맙습니다. / {me.full} 드림
  건강 잘 챙기세요. 감사합니다. / {me.full} 드림
  남은 하루도 편안히 보내세요. / {me.full} 드림
  감사합니다. 좋은 하루 되세요. / {me} 드림
sign-off.casual: |
  감사합니다! / {me} 드림
  고맙습니다! / {me.full} 드림
  좋은 하루 보내세요! / {me} 드림
  감사합니다~ / {me.full} 드림
  감사합니다 :) / {me.full}
  {me} 드림
signature: "{me.full} / {company} {me.title}"
signature.formal: |
  {me.full} / {me.title} / {company} / 본 메일은 지정된 수신인만 열람할 수 있습니다.
  {company} / {me.title} {me.full}
  {me.full} / {me.title} / {company} / 잘못 수신하신 경우 발신인에게 알리고 삭제해 주시기 바랍니다.
  {me.full} / {company} {me.title} / 본 메일의 무단 전달 및 복제를 금합니다.
signature.brisk: |
  {me.full} {me.rank}
  {me.full} / {me.title}
  {company} {me.full}
  {me.full} · {me.title} · {company}
signature.warm: |
  {company} {me.title} {me.full}
  {me.full} / {me.title} / {company} / 회신은 근무 시간에 주셔도 충분합니다.
  {me.full} / {company} {me.title} / 전화도 언제든 환영합니다.
  {me.full} / {me.title} / {company} / 인쇄하기 전에 환경을 한 번 더 생각해 주세요.
signature.casual: |
  {me.full} {me.rank} / {company}
  {me.full} ({me.title})
  {me.full} / {me.title} / 급한 건은 메신저가 빠릅니다.
  {me.full} · {company}

# Subject lines. Some lines in each pool must do without {name}, {subject} and {fact.name}.
request-subject: |
  {name} {fact.name} [문의|확인 요청|문의드립니다]
  {subject} 관련 [문의|문의드립니다|확인 요청]
  ([문의|요청|확인 요청]) {name} {fact.name}
  {fact.name} 문의 ({name})
  {topic} 관련 [문의|질문]
  ([문의|자료 요청]) {name} 관련
  [보고 자료|초안] 작성 관련 문의
  {fact.name} [확인|회신] 부탁드립니다
  {name} 건 확인 부탁드립니다
request-subject.formal: |
  {subject} 관련 [자료 요청|사실 확인 요청]의 건
  (협조 요청) {name} {fact.name} 확인의 건
  업무 협조 요청의 건
request-subject.brisk: |
  {name} 문의
  {fact.name} 확인 요망
  확인 요청
request-subject.warm: |
  {subject} 관련해 도움 부탁드립니다
  바쁘시겠지만 하나 여쭙습니다
  {fact.name} 관련해 여쭤봅니다
request-subject.casual: |
  {name} 질문 하나 드립니다
  간단한 질문입니다
  {fact.name} 혹시 아시나요?
note-subject: |
  {name} 관련 [공유드립니다|참고 사항|내용 공유]
  ([공유|참고]) {name} {fact.name}
  {name} {fact.name} [공유|관련 안내]
  {fact.name} 관련 공유 ({name})
  {topic} 관련 [참고 사항|공유]
  ([공유|참고|전달]) {subject} 관련
  {name} 건 [전달드립니다|참고 부탁드립니다]
  업무 참고 사항 [공유|전달]
  {name} ({topic})
note-subject.formal: |
  {subject} 관련 [안내|정보 공유]의 건
  {name} {fact.name} 안내의 건
  업무 참고 사항 안내드립니다
note-subject.brisk: |
  참고: {name}
  {name} 건
  참고 바랍니다
note-subject.warm: |
  {subject} 관련 소식 전해 드립니다
  알아 두시면 좋을 것 같아 보냅니다
note-subject.casual: |
  {name} 소식 하나
  잊기 전에 공유합니다
meeting-subject: |
  {subject} 관련 [회의|미팅|협의] 요청
  {topic} 관련 [논의|회의] 일정 문의
  ([회의 요청|일정 문의]) {name} 건
  {soon.weekday} [회의|미팅] 가능 여부 문의
  {name} 건 {soon.weekday} 미팅 [요청|제안]
  {name} {fact.name} 관련 논의
  [회의|미팅] 일정 조율 부탁드립니다
  {subject} 관련 논의 요청드립니다
meeting-subject.formal: |
  {subject} 관련 회의 요청의 건
  {topic} 관련 업무 협의 요청의 건
  {soon.weekday} 일정 문의드립니다
meeting-subject.brisk: |
  {name} 미팅
  {soon.weekday} 회의 요청
meeting-subject.warm: |
  {subject} 관련해 잠시 뵐 수 있을까요?
  차 한잔하며 의논드리고 싶습니다
meeting-subject.casual: |
  {name} 건 잠깐 얘기 나눠요
  {soon.weekday}에 시간 되세요?
cover-subject: |
  {title}
  {title} [송부|전달|공유]
  {title} [송부드립니다|보내 드립니다|공유드립니다]
  ([공유|참고|자료]) {title}
  {title} (첨부)
  (자료 송부) {title}
  {title} 파일 전달드립니다
  {title} (참고용)
cover-subject.formal: |
  {title} 송부의 건
  (열람 요청) {title}
  {title} 송부하오니 참고 바랍니다
cover-subject.brisk: |
  첨부: {title}
  참고: {title}
  {title} 확인 바랍니다
cover-subject.warm: |
  {title} 챙겨 보내 드립니다
  {title} (시간 되실 때 봐 주세요)
cover-subject.casual: |
  {title} 보냅니다
  {title} 파일입니다

# A mail that carries a file called {title}, and what it asks of the reader. The file may be of
# any kind and by anybody, so no line says how finished it is.
cover: |
  "{title}" 파일을 [첨부합니다|첨부해 드립니다|보내 드립니다].
  [참고하시도록|업무에 필요하실 것 같아] "{title}" 파일을 [공유드립니다|전달드립니다].
  첨부한 파일은 "{title}"입니다.
  외부에서도 보실 수 있게 "{title}" 파일을 메일로 보내 드립니다.
  {somebody.full} {somebody.rank}님 요청으로 "{title}" 파일을 전달드립니다.
  따로 찾지 않으셔도 되도록 "{title}" 파일을 첨부했습니다.
  혹시 못 받으셨을까 해서 "{title}" 파일을 보내 드립니다.
  "{title}" 파일은 [공유 폴더|드라이브]에도 있지만 메일로도 보내 드립니다.
  {head.rank}님께서 전달하라고 하셔서 "{title}" 파일을 [보내 드립니다|첨부합니다].
  다름이 아니라 "{title}" 파일을 공유드리려고 메일 드립니다.
cover.formal: |
  "{title}" 문서를 [첨부와|붙임과] 같이 송부드립니다.
  "{title}" 문서를 송부하오니 업무에 참고하시기 바랍니다.
  {head.full} {head.rank}님 지시에 따라 "{title}" 문서를 [송부드립니다|전달드립니다].
  보관하실 수 있도록 "{title}" 사본을 첨부하였습니다.
  [살펴보실|참고하실] 만한 문서가 있어 "{title}" 파일을 송부드립니다.
cover.brisk: |
  "{title}" [첨부합니다|송부합니다].
  첨부 참고 바랍니다. "{title}"입니다.
  "{title}" 파일입니다.
  "{title}" 전달합니다.
cover.warm: |
  도움이 되실까 해서 "{title}" 파일을 챙겨 보내 드립니다.
  읽을거리를 늘려 드려 죄송하지만 "{title}" 파일을 첨부합니다.
  가까이 두고 보시면 편하실 것 같아 "{title}" 파일을 보내 드립니다.
  찾느라 고생하실까 봐 "{title}" 파일을 미리 보내 드립니다.
cover.casual: |
  "{title}" 보내 드립니다!
  까먹기 전에 "{title}" 파일 보냅니다.
  필요하실 것 같아서 "{title}" 파일 붙였습니다.
  이번에는 첨부를 안 빼먹었습니다. "{title}"입니다.
cover-request: |
  [의견이|궁금하신 점이] 있으시면 {soon}까지 [회신 부탁드립니다|알려 주시기 바랍니다].
  가능하시면 {soon.weekday} 전에 한번 [살펴봐|읽어 봐] 주시기 바랍니다.
  따로 하실 일은 없고 [보관만|참고만] 해 주시면 됩니다.
  시간 되실 때 [검토|확인] 부탁드립니다.
  파일이 열리지 않으면 [다시 보내 드리겠습니다|다른 형식으로 보내 드리겠습니다].
  [외부로|다른 부서에] 전달하실 때는 먼저 말씀 부탁드립니다.
  정정할 부분이 보이면 [표시해서 회신|말씀] 부탁드립니다.
  받으시면 간단히 회신 부탁드립니다.
  필요하시면 {soon.weekday}에 같이 보면서 설명드리겠습니다.
  의견은 파일에 적지 마시고 메일 본문으로 주시기 바랍니다.
  {soon}까지 회신이 없으면 별도 의견이 없으신 것으로 알겠습니다.
  제가 부재중일 때는 {somebody.full} {somebody.rank}님께 문의하시면 됩니다.
  논의가 필요하실까 해서 {soon.weekday} 오후를 잠정적으로 비워 두었습니다.
cover-request.formal: |
  검토하신 후 {soon}까지 의견을 주시면 감사하겠습니다.
  수신 여부를 회신해 주시기 바랍니다.
  관련 문서와 함께 보관해 주시기 바랍니다.
  재배포가 필요하신 경우 사전에 협의해 주시기 바랍니다.
  바쁘시겠지만 {soon.weekday}까지 일독을 부탁드립니다.
  정정이 필요한 사항은 {soon}까지 알려 주시기 바랍니다.
cover-request.brisk: |
  의견은 {soon}까지 바랍니다.
  {soon.weekday} 전까지 확인 바랍니다.
  별도 조치는 필요 없습니다.
  수신 확인 바랍니다.
  보관용입니다.
cover-request.warm: |
  어떻게 보셨는지 편하실 때 들려주시면 좋겠습니다.
  오늘 다 읽지 않으셔도 괜찮습니다.
  워낙 꼼꼼히 보시니 눈에 띄는 점이 있으면 꼭 알려 주세요.
  다른 형식이 보기 편하시면 언제든 말씀해 주세요.
  바쁘시면 답장은 안 주셔도 됩니다.
cover-request.casual: |
  [짬 날|틈날] 때 한번 훑어봐 주세요.
  안 열리면 메신저 주세요!
  의견 있으면 {soon.weekday}까지 편하게 보내 주세요.
  시험은 안 보니 가볍게 읽으시면 됩니다.

# Turns a digest to its main item. Some lines must do without {subject}.
turning-to: |
  먼저 {subject} 관련 [내용입니다|사항입니다].
  먼저 [알려|전해] 드릴 사항입니다.
  {subject} [건부터|이야기부터] [말씀드립니다|시작하겠습니다].
  이번 주에 가장 먼저 전할 내용은 {subject} 건입니다.
  {subject} 관련해서 궁금해하시는 분들이 있어 먼저 적습니다.
  {owner.full} {owner.rank}<이/가> 공유를 요청한 {subject} 건입니다.
  우선 {topic} 관련 사항입니다.
turning-to.formal: |
  먼저 {subject} 관련 사항을 말씀드리겠습니다.
  주요 사항은 [다음과|아래와] 같습니다.
  우선 {topic} 관련 내용부터 살펴보겠습니다.
turning-to.brisk: |
  {name} 건부터입니다.
  바로 본론입니다.
turning-to.warm: |
  관심 있게 보시는 분이 많은 {subject} 이야기부터 하겠습니다.
  가장 먼저 나누고 싶었던 내용입니다.
turning-to.casual: |
  첫 순서는 {subject}입니다.
  중요한 것부터 적을 테니 여기까지는 꼭 읽어 주세요.

# Asks for a meeting. Some lines must do without {subject}. The only day named is {soon.weekday},
# which the subject line and the answer may name too.
meeting-ask: |
  {subject} 관련하여 {soon.weekday}에 [30분|20분] 정도 시간 내 주실 수 있을까요?
  {topic} 관련 논의를 {soon.weekday}에 했으면 하는데 일정 괜찮으신가요?
  {soon.weekday}에 [잠깐|30분 정도] 회의 가능하신지 여쭙습니다.
  {subject} 건을 같이 살펴보고 싶습니다. 저는 {soon.weekday}에 일정이 비어 있습니다.
  {topic} 관련해서 메일보다 직접 말씀드리는 편이 나은 내용이 있습니다. {soon.weekday}에 시간 되시나요?
  {subject} 관련 [초안을 쓰기|기안을 올리기] 전에 {soon.weekday}에 한번 의견을 맞춰 봤으면 합니다.
  {head.rank}님께서 {subject} 건은 둘이 먼저 논의해 보라고 하셨습니다. {soon.weekday} 어떠신가요?
  일정표를 보니 {soon.weekday}에 빈 시간이 있으시던데 그때 뵐 수 있을까요?
  {soon.weekday}에 [회의실을|소회의실을] 잠정 예약해 두었습니다. 참석 가능하신지 회신 부탁드립니다.
meeting-ask.formal: |
  {subject} 관련하여 협의드리고자 하오니 {soon.weekday}에 잠시 시간을 내 주시면 감사하겠습니다.
  의견을 여쭙고 싶은 사안이 있어 {soon.weekday}에 찾아뵙고자 합니다.
  {soon.weekday} 중 편하신 시간을 알려 주시면 그에 맞추어 회의를 준비하겠습니다.
meeting-ask.brisk: |
  {subject} 건으로 [15분|20분] 필요합니다. {soon.weekday} 가능하신가요?
  {soon.weekday}에 짧게 회의 요청드립니다.
  {name} 건, {soon.weekday}에 논의했으면 합니다.
meeting-ask.warm: |
  {subject} 관련해서 {you.rank}님 생각을 꼭 듣고 싶습니다. {soon.weekday}에 잠시 뵐 수 있을까요?
  {soon.weekday}에 {subject} 이야기를 좀 나누고 싶습니다. 커피는 제가 사겠습니다.
  일정이 많으신 줄 알지만 {soon.weekday}에 조금만 시간을 내 주실 수 있을까요?
meeting-ask.casual: |
  {soon.weekday}에 {subject} 얘기 잠깐 하실까요?
  혹시 {soon.weekday}에 자리에 계세요? 오래 안 걸립니다.
  {subject} 건으로 {soon.weekday}에 잠깐 뵙고 싶습니다. 장표는 없습니다!
# A whole sentence before a fact to read before the meeting. The fact may be a correction or a
# small detail, so no line makes it the reason for meeting or calls it a paper.
pre-read: |
  [뵙기|회의] 전에 한 가지 미리 [공유드립니다|말씀드립니다].
  메일 드리는 김에 참고하실 내용도 적습니다.
  당일 시간을 아끼려고 하나만 먼저 적어 둡니다.
  따로 준비하실 것은 없고 다음 내용만 알고 계시면 됩니다.
  참석 여부와 관계없이 알아 두시면 좋을 내용이 있습니다.
  서로 같은 내용을 알고 시작하면 좋을 것 같아 덧붙입니다.
  제 메모 중 한 가지를 먼저 [전해|보내] 드립니다.
pre-read.formal: |
  회의에 앞서 다음 사항을 참고해 주시기 바랍니다.
  사전에 알고 계시면 좋을 사항을 함께 말씀드립니다.
pre-read.brisk: |
  사전 [참고|공유] 사항입니다.
  하나 먼저 공유합니다.
pre-read.warm: |
  갑자기 들으시면 당황하실까 봐 미리 적어 둡니다.
  부담 없이 한번 읽어만 보시면 됩니다.
pre-read.casual: |
  숙제까지는 아니고 참고용으로 하나 적습니다.
  예고편 삼아 하나 먼저 드립니다.
meeting-answer: |
  네, 가능합니다. 일정 초대는 제가 보내겠습니다.
  {soon.weekday} 괜찮습니다. 제 일정표에서 빈 시간으로 잡아 주시면 됩니다.
  좋습니다. 가능하면 [오전이|점심 이후가] 좋겠습니다.
  {soon.weekday} 가능합니다. 다만 앞 회의 때문에 조금 늦을 수 있습니다.
  일단 잠정으로 잡아 두었습니다. 다른 일정을 옮긴 뒤 다시 말씀드리겠습니다.
  좋습니다. {somebody.full} {somebody.rank}님도 같이 들어오면 어떨까요?
  {soon.weekday}에는 [재택근무라|외근이라] 화상으로 해도 괜찮을까요?
  네, 관련 내용은 미리 [읽고|살펴보고] 가겠습니다.
  알겠습니다. 제가 자리로 찾아가겠습니다.
  좋습니다. 저도 마침 [말씀드릴|의논드릴] 것이 몇 가지 있습니다.
meeting-answer.formal: |
  말씀하신 {soon.weekday}에 참석하도록 하겠습니다.
  일정 확인하였습니다. 관련 자료를 검토한 후 뵙겠습니다.
  편하신 시간을 정해 주시면 그에 맞추겠습니다.
meeting-answer.brisk: |
  가능합니다. 초대 보내 주세요.
  {soon.weekday} 좋습니다.
  네, 오전이 낫습니다.
meeting-answer.warm: |
  물론입니다. 저도 한번 뵙고 싶었습니다.
  미리 내용까지 챙겨 주셔서 고맙습니다. {soon.weekday}에 뵙겠습니다.
  {soon.weekday} 좋습니다. 간식은 제가 챙겨 가겠습니다.
meeting-answer.casual: |
  좋습니다! 일정만 넣어 주세요.
  {soon.weekday}<은/는> 아직 한가합니다. 아무 때나 불러 주세요.
  좋습니다. 회의실이 없으면 휴게실도 괜찮습니다.
