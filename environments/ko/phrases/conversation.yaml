# Asking, answering and passing things on, in mail and chat. A pool's variants join it by medium
# (.email, .chat), by the speaker's voice (.formal, .brisk, .warm, .casual) and by the event's
# stage (.new, .open, .closed) or kind.
# Mail keeps to 합니다체, and a voice's variant serves mail too, so 해요체 and 넵 live in the -spoken
# pools, which only chat draws on. A line that names one is repeated to give it weight.

# Why somebody is about to ask a question, of one person or of a channel. {by-when} may follow, so
# no line sets a deadline.
asking-because: |
  [{head.rank}님 보고|팀 회의|월간 회의] 자료를 [만들고|준비하고] 있습니다.
  {topic} 관련 [보고서 초안을|검토 자료를] 쓰다가 [막히는|확인이 필요한] 부분이 생겼습니다.
  {somebody.full} {somebody.rank}님이 물어보셨는데 제가 [바로 답을 못 드렸습니다|알아보겠다고 했습니다].
  [품의서|기안문|보고서]에 넣을 내용 중에 [빈칸이 하나 남았습니다|아직 확인하지 못한 것이 있습니다].
  {head.rank}님 [면담|대면 보고] 전에 미리 [확인해|파악해] 두려고 합니다.
  {somebody.full} {somebody.rank}님 대신 회의에 들어가게 되어 내용을 [파악하는|살펴보는] 중입니다.
  [공유 폴더를|사내 위키를|지난 결재 문서를] 찾아봤는데 [보이지 않아|나오지 않아] 문의드립니다.
  [인수인계서를|신규 입사자 교육 자료를] [작성하는|손보는] 중이라 정확히 적어 두려고 합니다.
  [주간 회의|지난 회의]에서 제가 확인하기로 한 사항이 있습니다.
  {topic} 관련 [현황표를|요약 장표를] [현행화하고|새로 정리하고] 있습니다.
  [다음 분기 전망을|사업계획 초안을] 잡으면서 기초 자료를 모으고 있습니다.
  결재 올린 문서에 [보완 의견이 달려서|내용을 보강하라는 말씀이 있어서] 확인 중입니다.
  이번 [주간|월간] 업무 보고 취합을 제가 맡게 되었습니다.
  보고 자료에 남아 있는 구버전 [장표를|내용을] 교체하고 있습니다.
  {subject} 관련 내용을 [한 장으로|간단히] 정리하는 중입니다.
  다음 회의에 발표 순서가 잠정적으로 잡혀 있어 준비하고 있습니다.
asking-because.email: |
  다름이 아니라 {topic} 관련하여 [여쭤볼|확인할] 사항이 있어 메일 드립니다.
  {subject} 관련하여 [문의드릴 것이|확인 부탁드릴 내용이] 있어 연락드립니다.
  {somebody.full} {somebody.rank}님이 이 내용은 {you.rank}님께서 잘 아신다고 하셔서 메일 드립니다.
  지난 메일을 [검색해|뒤져] 봐도 찾을 수가 없어 [문의드립니다|여쭙습니다].
asking-because.chat: |
  {asking-because-spoken}
  {asking-because-spoken}
  {asking-because-spoken}
  {asking-because-spoken}
  {asking-because-spoken}
  {asking-because-spoken}
  지금 [회의|통화] 중인데 질문이 나와서 여쭙습니다.
  [외근|이동] 중이라 파일을 열어 볼 수가 없습니다.
asking-because.formal: |
  {head.full} {head.rank}님께 올릴 [보고서를|검토 의견서를] 작성하고 있어 협조를 부탁드립니다.
  업무에 바쁘신 줄 알지만 한 가지 [확인을 요청드립니다|여쭙고자 합니다].
  관련 [문서를|기록을] 검토하던 중 제 선에서 확인하기 어려운 사항이 있었습니다.
  [결재 상신|자료 배포]에 앞서 사실관계를 확인하고자 합니다.
  보고 자료의 정정본을 준비하며 항목별로 다시 [점검하고|대조하고] 있습니다.
asking-because.brisk: |
  [보고|회의] 자료에 필요합니다.
  {head.rank}님 문의 사항입니다.
  [폴더|드라이브]에서 못 찾았습니다.
  [초안|품의서] 작성 중입니다.
  확인할 것이 한 건 있습니다.
asking-because.warm: |
  한창 [바쁘실|정신없으실] 텐데 일을 하나 보태 드려 죄송합니다.
  {somebody.full} {somebody.rank}님과 같이 초안을 보고 있는데 둘 다 모르는 부분이 나왔습니다.
  팀원들이 보기 편하게 [안내 자료를|요약본을] 만들어 보려는데 도움이 조금 필요합니다.
asking-because.casual: |
  [장표를|보고서를] 만들다가 한 칸에서 딱 막혔습니다.
  어쩌다 보니 {topic} 관련 정리를 제가 맡게 됐습니다.
  위키를 한참 [헤매다가|뒤지다가] 그냥 여쭤보기로 했습니다.
asking-because-spoken.formal: |
  업무 중에 [실례합니다|죄송합니다].
  [간단한 사항이라|메일로 드릴 정도는 아니어서] 메신저로 문의드립니다.
asking-because-spoken.brisk: |
  [보고용|회의용|취합용]으로 필요해서요.
  [하나만|잠깐] 확인할게요.
asking-because-spoken.warm: |
  바쁘신데 죄송해요. [자료|보고서] 만들다가 궁금한 게 생겨서요.
  다른 분들도 궁금하실 것 같아서 여쭤봐요.
  제가 {topic} 쪽은 아직 [낯설어서요|배우는 중이라서요].
asking-because-spoken.casual: |
  {head.rank}님이 갑자기 물어보셔서요 [ㅠㅠ|ㅎㅎ]
  창을 [스무 개쯤|잔뜩] 띄워 놨는데 답이 안 나오네요 ㅠ
  초안에 빨간 글씨로 "확인 필요"만 적어 놨네요 ㅎㅎ

# Follows a question, or a request for an update.
by-when: |
  {soon}까지 [회신 부탁드립니다|알려 주시면 됩니다].
  가능하시면 {soon.weekday} [오전|퇴근 전]까지 [부탁드립니다|회신 부탁드립니다].
  [한두 줄로|요점만] 답해 주셔도 [충분합니다|됩니다].
  {soon.weekday}에 [초안을 넘겨야|결재를 올려야] 해서 그 전에 받을 수 있으면 좋겠습니다.
  글로 쓰기 번거로우시면 [내선으로 전화|메신저로 말씀] 주셔도 됩니다.
  {soon.weekday}에 {head.rank}님 보고가 있어 그 전까지 부탁드립니다.
  급한 건은 아니니 [시간 되실 때|하시던 일 마치고] 봐 주시면 됩니다.
  시간이 걸릴 것 같으면 언제쯤 가능한지만 먼저 알려 주시기 바랍니다.
  따로 자료를 만드실 필요는 없고 메일 본문에 적어 주시면 됩니다.
  더 잘 아시는 분이 있으면 [전달|연결] 부탁드립니다.
  {soon.weekday}에는 [외근이라|교육이 있어] 메일로 남겨 주시면 확인하겠습니다.
  취합 마감은 잠정적으로 {soon}입니다.
by-when.formal: |
  {soon}까지 회신해 주시면 [감사하겠습니다|업무에 큰 도움이 되겠습니다].
  바쁘시겠지만 {soon.weekday}까지 [검토|확인] 후 회신 부탁드립니다.
  일정이 촉박하여 송구하오나 {soon.weekday} 중으로 답변 부탁드립니다.
  {soon.weekday}까지 회신이 어려우시면 가능한 일정을 알려 주시기 바랍니다.
  번거로우시더라도 기록을 위해 메일로 회신해 주시기 바랍니다.
by-when.brisk: |
  {soon.weekday}까지 부탁드립니다.
  [가급적|가능하면] 금일 중 회신 바랍니다.
  기한은 {soon}입니다.
  [한 줄이면|요점만 주시면] 됩니다.
  확인되는 대로 회신 바랍니다.
by-when.warm: |
  [여유 되실|한숨 돌리실] 때 천천히 알려 주셔도 괜찮습니다.
  {soon.weekday}까지면 좋겠지만 빠듯하시면 편하게 말씀해 주세요.
  이것 때문에 [야근하시는|점심 거르시는] 일은 없었으면 합니다.
  {soon}까지 알려 주시면 [정말|제게] 큰 도움이 될 것 같습니다.
by-when.casual: |
  {soon.weekday}까지만 주시면 [됩니다|충분합니다]!
  [짬 날|틈날] 때 편하게 답 주세요.
  소식 없으면 {soon.weekday}쯤 슬쩍 다시 여쭤보겠습니다.
  빠를수록 좋지만 {soon} 전이면 괜찮습니다.

# A few words before an answer. They must suit any question, so never yes or no, and a reply may
# come within a minute, so none speaks of a wait.
answering: |
  제가 [아는|파악한] 내용을 말씀드립니다.
  [찾아본|확인한] 내용 [공유드립니다|전달드립니다].
  마침 관련 [파일을|자료를] 보고 있었습니다.
  곧 회의가 있어 [짧게|간단히] 답변드립니다.
  [메모해|정리해] 둔 것이 있습니다.
  제가 [답변드리겠습니다|말씀드리겠습니다].
answering.email: |
  [문의하신|요청하신|말씀하신] [내용|사항] [회신드립니다|답변드립니다].
  보내 주신 메일 [잘 받았습니다|확인했습니다].
answering.chat: |
  {answering-spoken}
  {answering-spoken}
  {answering-spoken}
  {answering-spoken}
answering.formal: |
  문의하신 사항에 대해 [아래와|다음과] 같이 답변드립니다.
  관련 [자료를|문서를] 살펴보고 말씀드립니다.
answering.brisk: |
  답변드립니다.
  [요점만|짧게] 적습니다.
answering.warm: |
  혼자 찾지 않고 물어봐 주셔서 다행입니다.
  제가 도와드릴 수 있는 내용이라 반갑습니다.
answering.casual: |
  얼른 [찾아봤습니다|열어 봤습니다].
  아는 대로 적어 봅니다.
answering-spoken.formal: |
  {you.rank}님, [답변드립니다|말씀드리겠습니다].
answering-spoken.brisk: |
  [찾아봤어요|바로 드릴게요].
answering-spoken.warm: |
  [제가 알려 드릴게요|잘 물어보셨어요].
  마침 저도 보고 있었어요.
answering-spoken.casual: |
  아 그거 [적어 둔 게 있어요|방금 봤어요] ㅎㅎ
  [후딱|얼른] 찾아봤어요!

# A whole sentence before another fact on the same subject.
also: |
  [도움이 될까 하여|필요하실 것 같아] 한 가지 덧붙입니다.
  자료를 [연|찾은] 김에 다른 항목도 적습니다.
  함께 보시면 좋을 내용이 [하나 더|더] 있습니다.
  {subject} 관련 다른 항목도 [같이|함께] [보내|전해] 드립니다.
  두 번 묻지 않으셔도 되게 하나 더 적어 둡니다.
also.formal: |
  아울러 다음 사항도 [참고하시기 바랍니다|말씀드립니다].
  업무에 참고하시도록 한 가지 부연합니다.
also.brisk: |
  [추가 사항입니다|하나 더 있습니다].
also.warm: |
  혹시 몰라 하나 더 챙겨 드립니다.
also.casual: |
  [하는|쓰는] 김에 하나 더 드립니다.

# Ends an answer or an unprompted note.
offer: |
  [추가로|더] 필요하신 [자료가|내용이] 있으면 [말씀해 주시기 바랍니다|회신 부탁드립니다].
  [통화가|직접 듣는 쪽이] 편하시면 따로 설명드리겠습니다.
  {soon.weekday}에는 [자리에|사무실에] 있으니 필요하시면 들러 주시기 바랍니다.
  [궁금하신|이해가 안 되는] 점은 [언제든|편하게] 문의 부탁드립니다.
  {topic} 관련 자료는 [팀|공유] 폴더에 더 있으니 필요하시면 경로를 보내 드리겠습니다.
  보고서에 쓰실 거라면 초안을 같이 봐 드릴 수 있습니다.
  다른 분이 물어보시면 제게 [연결해|넘겨] 주셔도 됩니다.
  필요하시면 [짧게|따로] 회의를 잡겠습니다.
  앞으로 {subject} 관련 메일에 참조로 넣어 드릴 수도 있습니다.
  제가 [빠뜨린|놓친] 부분이 있으면 알려 주시기 바랍니다.
  업무에 [참고 부탁드립니다|참고하시기 바랍니다].
offer.formal: |
  기타 문의 사항이 있으시면 언제든지 연락 주시기 바랍니다.
  상세한 설명이 필요하시면 편하신 시간에 찾아뵙겠습니다.
  관련 자료가 필요하시면 별도로 송부해 드리겠습니다.
  대면 협의를 원하시면 {soon.weekday}에 시간을 비워 두겠습니다.
  미흡한 부분은 말씀해 주시는 대로 보완하겠습니다.
offer.brisk: |
  문의는 제게 주시면 됩니다.
  상세 내용은 요청 시 드리겠습니다.
  {soon.weekday} 통화 가능합니다.
  이상입니다.
offer.warm: |
  제가 더 도울 일이 있으면 언제든 편하게 말씀해 주세요.
  [커피|차] 한잔하면서 이야기 나눠도 좋겠습니다.
  [조금이나마|작게라도] 도움이 되었으면 좋겠습니다.
  설명이 부족했다면 얼마든지 다시 말씀드리겠습니다.
offer.casual: |
  더 필요하면 메신저 주세요!
  점심시간만 빼면 거의 자리에 있습니다.
  자세한 얘기는 [탕비실에서 마주치면|오가다 뵈면] 해 드리겠습니다.

# Suits any answer or news, good or bad, asked for or not. A further question may follow. It may
# follow one bare sentence, so no line thanks anybody for help, effort or an explanation.
acknowledgement: |
  [내용|말씀하신 내용] [확인했습니다|잘 확인했습니다].
  [알려|공유해|전해] 주셔서 감사합니다.
  네, [알겠습니다|잘 알겠습니다].
  [업무에|자료 만들 때] 참고하겠습니다.
  [업무 수첩에|메모장에] 적어 두었습니다.
  확인했습니다. 궁금한 점이 생기면 다시 [여쭙겠습니다|연락드리겠습니다].
  {topic} 관련 자료와 함께 [정리해|보관해] 두겠습니다.
  네, [염두에 두겠습니다|기억해 두겠습니다].
  {somebody.full} {somebody.rank}님께도 [전달하겠습니다|말씀드려 놓겠습니다].
  [공유|말씀] 감사합니다. 참고하겠습니다.
acknowledgement.email: |
  보내 주신 메일 잘 [받았습니다|읽었습니다].
  메일 확인했습니다. 나중에 찾기 쉽게 [중요 표시를 해|따로 보관해] 두었습니다.
  [보내|적어] 주신 내용은 [잘 살펴보았습니다|제 자료에도 적어 두겠습니다].
acknowledgement.chat: |
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  {acknowledgement-spoken}
  감사합니다, {you.rank}님.
  {you.last} {you.rank}님, 확인했습니다.
acknowledgement.formal: |
  말씀하신 [사항|내용] [숙지하겠습니다|유념하겠습니다].
  [알려|공유해] 주신 내용은 업무에 참고하도록 하겠습니다.
  잘 알겠습니다. 필요시 다시 문의드리겠습니다.
  내용 확인하였으며 기록해 두겠습니다.
acknowledgement.brisk: |
  확인했습니다.
  알겠습니다.
  [참고하겠습니다|메모했습니다].
acknowledgement.warm: |
  바쁘신 중에도 알려 주셔서 [고맙습니다|감사합니다].
  덕분에 하나 알아 갑니다.
  [늘|잊지 않고] 챙겨 주셔서 감사합니다.
acknowledgement.casual: |
  [잘 봤습니다|접수했습니다]!
  잊기 전에 적어 놨습니다.
acknowledgement-spoken.formal: |
  [네|예], [확인하였습니다|잘 알겠습니다]. 감사합니다.
  [네|예], {you.rank}님. [참고하겠습니다|확인했습니다].
acknowledgement-spoken.brisk: |
  [네|넵], [확인했어요|확인했습니다|참고할게요].
  [네|넵|확인요].
  [봤습니다|메모했어요]. 감사합니다.
acknowledgement-spoken.warm: |
  [알려|공유해] 주셔서 [고마워요|감사해요], {you}님.
  아, 그렇군요. 잘 [적어|기억해] 둘게요.
  [감사해요|고맙습니다]. 저도 참고할게요.
acknowledgement-spoken.casual: |
  [넵|넵넵|네넵] [감사합니다|확인했어요|알겠습니다][!|~]
  [아하|아] 그렇군요, [메모해 둘게요|감사해요]!
  [넵|넵넵] [포스트잇에 적어 놨어요|머릿속에 저장했어요] ㅎㅎ

# A whole sentence before a question on another matter. It may be the speaker's first question, or
# their first word in the thread, and it is often about the same subject, so no line calls it
# unrelated.
new-question: |
  [간단히|짧게] 하나 [여쭙겠습니다|문의드립니다].
  [생각난|말 나온] 김에 여쭤봅니다.
  잊기 전에 [질문 하나 드립니다|하나 확인하겠습니다].
  전부터 [궁금했던|여쭤보려던] 것이 있습니다.
  작성 중인 [초안|자료] 때문에 확인할 것이 있습니다.
  [얼마 전|회의 때] 질문을 받고 답을 못 한 것이 있습니다.
  혹시 아실까 해서 [여쭤봅니다|문의드립니다].
new-question.chat: |
  {new-question-spoken}
  {new-question-spoken}
  {new-question-spoken}
  {new-question-spoken}
  {new-question-spoken}
new-question.formal: |
  [번거로우시겠지만|실례가 안 된다면] 한 가지 여쭙겠습니다.
  이 기회에 [문의드릴|확인을 부탁드릴] 사항이 있습니다.
new-question.brisk: |
  [질문|문의 사항] 있습니다.
  하나 확인하겠습니다.
new-question.warm: |
  괜찮으시면 하나만 여쭤보고 싶습니다.
  바쁘신데 죄송하지만 궁금한 것이 있습니다.
new-question.casual: |
  갑자기 궁금해진 게 있습니다.
new-question-spoken.formal: |
  {you.rank}님, [여쭐|문의드릴] 것이 있습니다.
new-question-spoken.brisk: |
  [질문 하나요|하나만 확인할게요].
new-question-spoken.warm: |
  [참|아 참], 저 궁금한 게 하나 있어요.
  시간 괜찮으시면 하나만 여쭤볼게요.
new-question-spoken.casual: |
  [아 맞다|아 참], [질문 하나만요|이것도 궁금했어요]!
  까먹기 전에 여쭤봐요 ㅎㅎ

# Opens an unprompted note, to one person or to a channel. Some lines must do without {subject}.
note-opening: |
  {subject} 관련 [내용|사항] [공유드립니다|전달드립니다].
  {topic} 관련해서 [간단히|짧게] [공유드립니다|말씀드립니다].
  혹시 못 [보셨을까|들으셨을까] 해서 전달드립니다.
  참고용이니 따로 답은 안 주셔도 됩니다.
  {somebody.full} {somebody.rank}님이 공유해 두면 좋겠다고 하셔서 전해 드립니다.
  [요즘|이번 주에] {subject} 관련 문의를 몇 번 받아서 적어 둡니다.
  [다른 자료를 찾다가|초안을 쓰다가] 눈에 띈 내용이 있어 공유드립니다.
  회의 들어가기 전에 {subject} 관련해서 하나 남깁니다.
  {subject} 관련 질문을 받으실 수도 있어 미리 [알려 드립니다|공유드립니다].
  {head.rank}님께서 {subject} 관련 내용은 그때그때 공유하라고 하셨습니다.
  이미 아시는 내용일 수도 있지만 [한 번 더|혹시 몰라] 말씀드립니다.
  알아 두시면 [좋을|도움이 될] 내용이 있습니다.
note-opening.email: |
  나중에 찾아보시기 쉽도록 메일로 [남깁니다|정리해 드립니다].
  다름이 아니라 {subject} 관련하여 [공유드릴|알려 드릴] 내용이 있어 메일 드립니다.
  {subject} 관련 자료를 보다가 {you.rank}님도 아셔야 할 것 같아 연락드립니다.
note-opening.chat: |
  {note-opening-spoken}
  {note-opening-spoken}
  {note-opening-spoken}
  {note-opening-spoken}
  {note-opening-spoken}
  나중에 검색되도록 여기에 [남겨|올려] 둡니다.
  {subject} 건 챙기시는 분들은 참고 바랍니다.
note-opening.formal: |
  {subject} 관련하여 [아래와|다음과] 같이 [알려 드립니다|안내드립니다].
  업무에 참고하시도록 다음 사항을 공유드립니다.
  {subject} 관련 문서를 검토하던 중 말씀드릴 사항이 생겼습니다.
  별도의 조치를 요청드리는 것은 아니며 참고차 말씀드립니다.
note-opening.brisk: |
  {name} 건입니다.
  참고 바랍니다.
  {name} 관련 공유합니다.
  단순 공유입니다.
note-opening.warm: |
  {subject} 관련 소식이 궁금하실 것 같아 전해 드립니다.
  바쁘실 테니 시간 나실 때 가볍게 읽어 주세요.
  나중에 찾는 수고를 덜어 드릴까 해서 적어 봅니다.
note-opening.casual: |
  까먹기 전에 공유합니다.
  {name} 폴더를 뒤적이다가 하나 가져왔습니다.
  {name} 얘기 하나 전합니다.
note-opening-spoken.formal: |
  [업무 중 실례합니다|안녕하십니까]. [공유드릴|말씀드릴] 사항이 있습니다.
note-opening-spoken.brisk: |
  [{name} 건|참고용으로] 하나 [올려요|남겨요].
note-opening-spoken.warm: |
  다들 바쁘시죠? [같이 알면|알아 두시면] 좋을 것 같아서 올려요.
  {subject} 관련해서 [잠깐|하나만] 공유드릴게요.
note-opening-spoken.casual: |
  {name} 소식 하나 [놓고 가요|공유해요][!|~]
  [경비 정산하다|딴 거 찾다] 말고 하나 올려요 ㅎㅎ

# Comes before a question in a channel about how things are done.
help-opening: |
  [이미 나온|중복] 질문이면 죄송합니다.
  [위키를|지난 대화를] 먼저 찾아봤는데 안 보입니다.
  {topic} 쪽은 [처음이라|아직 익숙하지 않아] 여쭤봅니다.
  {somebody.full} {somebody.rank}님이 여기에 물어보라고 하셨습니다.
  가끔 하는 일이라 할 때마다 헷갈립니다.
  알 듯하면서도 확실하지 않아 여쭤봅니다.
  제가 가진 안내문이 [구버전이라|폐기된 문서라] 확인차 여쭙습니다.
  사람마다 말이 달라서 확실히 해 두려고 합니다.
help-opening.formal: |
  기본적인 질문이라 송구하지만 안내 부탁드립니다.
  업무 기준을 제가 정확히 알고 있는지 확인하고자 합니다.
help-opening.brisk: |
  [절차|업무] 문의입니다.
  위키에 없어서요.
help-opening.warm: |
  안녕하세요, 혹시 아시는 분 계시면 도와주세요.
  다들 바쁘신데 하나만 여쭤볼게요.
help-opening.casual: |
  [초보|왕초보] 질문 하나 갑니다 🙈
  분명 [지난주까진|예전엔] 알았는데 기억이 안 나요 ㅠㅠ

# A whole sentence before one department's news for the whole company.
company-news: |
  {department} 소식도 [하나 전합니다|함께 알려 드립니다].
  {department}에서 [알려 드립니다|전해 드립니다].
  공지 올리는 김에 {department} 소식을 덧붙입니다.
  {head.full} {head.rank}님 요청으로 전사에 공유드립니다.
  {company} 임직원 여러분께 전할 소식이 하나 더 있습니다.
  [다음은|이어서] {department} 소식입니다.
company-news.formal: |
  아울러 {department}에서 다음과 같이 [안내드립니다|알려 드립니다].
  임직원 여러분께서는 다음 사항도 참고하시기 바랍니다.
company-news.brisk: |
  {department} [공지입니다|전달 사항입니다].
company-news.warm: |
  저희 {department}에서도 전해 드릴 소식이 있어요.
  보시는 김에 {department} 소식도 읽어 주세요.
company-news.casual: |
  {department} 소식도 하나 [끼워 넣어요|얹어 봐요]!
