# Talk about an event, in mail and chat. Variants and -spoken pools are as in conversation.yaml.
# {event.matter} may already end in 건, so no line adds that word to it.

# Opens a fuller account of an event that is under way.
alert-opening: |
  {event.matter} 관련하여 [현재까지의 상황을|지금까지 파악한 내용을] [공유드립니다|말씀드립니다].
  {event.matter}의 [경과를|전후 사정을] 정리해 보내 드립니다.
  {event.matter} 관련 이야기를 [조금씩|여기저기서] 들으셨을 것 같아 한 번에 정리합니다.
  {event.matter} 관련 문의가 [몇 차례|여러 번] 있어 제가 아는 내용을 적습니다.
  {event.matter} 관련 질문을 받으실 수 있어 미리 [알려 드립니다|공유드립니다].
  제가 맡고 있는 {event.matter}의 진행 상황을 말씀드립니다.
  {head.rank}님께서 {event.matter} 관련 내용을 공유하라고 하셔서 메일 드립니다.
  다름이 아니라 {event.matter} 관련하여 [알려 드릴|아셔야 할] 내용이 있어 연락드립니다.
alert-opening.formal: |
  {event.matter} 관련 [현황을|경과를] [아래와|다음과] 같이 보고드립니다.
  {event.matter}의 배경과 향후 계획을 말씀드리고자 합니다.
  {event.matter}에 관하여 현재까지 확인된 사항을 알려 드립니다.
alert-opening.brisk: |
  {event.matter} 관련 현황입니다.
  {event.matter}, 요점만 [공유합니다|적습니다].
alert-opening.warm: |
  {event.matter}<은/는> 제가 직접 말씀드리는 게 좋을 것 같아 메일 드립니다.
  {event.matter} 관련해서 궁금하셨을 것 같아 차근차근 적어 봅니다.
alert-opening.casual: |
  {event.matter}, 어떻게 된 일인지 정리해 봤습니다.
  조금 깁니다. {event.matter} 얘기입니다.

# A first response to news of an event, before a question. Incidents and issues are bad news.
reaction: |
  [알려|공유해] 주셔서 감사합니다.
  [내용|상황] 확인했습니다.
  저한테도 문의가 [올|들어올] 것 같습니다.
  네, 상황은 [이해했습니다|알겠습니다].
reaction.chat: |
  {reaction-spoken}
  {reaction-spoken}
  {reaction-spoken}
reaction.formal: |
  말씀 잘 알겠습니다. 한 가지 여쭙겠습니다.
  공유해 주신 내용과 관련하여 문의드립니다.
reaction.brisk: |
  확인했습니다. 질문 있습니다.
reaction.warm: |
  챙기실 일이 많을 텐데 하나만 여쭤봅니다.
reaction.casual: |
  그런 일이 있었군요.
reaction.incident: |
  [걱정이 됩니다|가볍게 볼 일은 아닌 것 같습니다].
  [갑작스러운 일로|대응하시느라] 고생이 많으십니다.
  많이 놀라셨겠습니다.
  일손이 필요하면 저도 [돕겠습니다|거들겠습니다].
reaction.issue: |
  [조금|다소] 난감하게 됐습니다.
  지금이라도 알게 되어 다행입니다.
  [그냥 넘어갈 일은 아닌|정리가 필요한 일인] 것 같습니다.
  신경 쓰실 일이 늘었겠습니다.
reaction-spoken.formal: |
  {you.rank}님, [공유|말씀] 감사합니다.
reaction-spoken.brisk: |
  [네|넵], [봤어요|확인했어요].
reaction-spoken.warm: |
  아, 그렇군요. [바로|먼저] 알려 주셔서 고마워요.
reaction-spoken.casual: |
  [앗|아], [그렇군요|지금 봤어요]!

# Asks where an event stands, naming {event.matter} and {subject}.
chase: |
  {name} {event.matter}<은/는> [어디까지 진행됐습니까|현재 어떤 상황입니까]?
  {subject} 관련해서 {event.matter}의 [진행 상황|최근 경과] 공유 부탁드립니다.
  {name} {event.matter}<을/를> 한동안 못 챙겼습니다. 지금 어떤 상태인가요?
  {subject} 관련 현안을 점검하고 있습니다. {event.matter}<은/는> 어떻게 되고 있나요?
  {name} {event.matter} 관련 현황을 [한두 줄로|간단히] 알려 주시기 바랍니다.
  {subject} 관련 보고 초안을 쓰고 있습니다. {event.matter}<은/는> 어떻게 적으면 될까요?
  {soon.weekday} 회의에서 {subject} 이야기가 나올 것 같습니다. {event.matter}<은/는> 어디까지 왔나요?
  {name} {event.matter} 관련해서 아직 남은 [일이|조치가] 있나요?
chase.chat: |
  {chase-spoken}
  {chase-spoken}
  {chase-spoken}
  {chase-spoken}
chase.formal: |
  {name} {event.matter}의 진행 경과를 [알려|공유해] 주시기 바랍니다.
  {subject} 관련 문서를 검토하고 있습니다. {event.matter}의 현황을 확인하고자 합니다.
  {name} {event.matter}에 진척이 있는지 문의드립니다.
chase.brisk: |
  {name} {event.matter}, 현황 공유 바랍니다.
  {name} {event.matter}, 남은 일 있습니까?
chase.warm: |
  재촉하는 것 같아 미안합니다. {name} {event.matter}<은/는> 잘 되어 가고 있나요?
  시간 되실 때 {name} {event.matter} 관련 소식도 들려주시면 좋겠습니다.
chase.casual: |
  문득 생각나서 묻습니다. {name} {event.matter}<은/는> 어떻게 됐나요?
chase-spoken.formal: |
  {you.rank}님, {name} {event.matter}의 진행 상황을 여쭤봐도 되겠습니까?
chase-spoken.brisk: |
  {name} {event.matter}, [어디까지 됐어요|업데이트 있나요]?
chase-spoken.warm: |
  {you}님, 바쁘시죠? {name} {event.matter}<은/는> 어떻게 되고 있는지 궁금해서요.
chase-spoken.casual: |
  {you}님, {name} {event.matter} 그 뒤로 [어떻게 됐어요|소식 있어요]?

# {mine} is the speaker's own next step, and {step} somebody else's. In chat the event has not
# been mentioned yet, so every line that chat can draw names {event.matter}.
next-action: |
  {event.matter} 관련해서 제가 {mine.date}까지 {mine}<을/를> [진행합니다|마칠 예정입니다].
  {event.matter} 관련 {step}<은/는> {step.owner.full} {step.owner.rank}님이 {step.date}까지 진행합니다.
next-action.email: |
  {mine}<은/는> 제가 {mine.date}까지 [완료하겠습니다|마치겠습니다].
  {step.owner.full} {step.owner.rank}님이 {step.date}까지 {step}<을/를> [진행할|마칠] 예정입니다.
  제가 맡은 {mine}의 기한은 {mine.date}입니다.
  {step}<은/는> {step.owner.full} {step.owner.rank}님이 맡기로 했으며, 기한은 {step.date}입니다.
  저는 {mine.date}까지 {mine}<을/를> [마무리할|끝낼] 계획입니다.
  {step.owner.full} {step.owner.rank}님에게 {step}<을/를> {step.date}까지 마쳐 달라고 요청했습니다.
  제 쪽에는 {mine}<이/가> 남아 있으며, {mine.date} 완료가 목표입니다.
  {step}<은/는> {step.date} 완료를 목표로 {step.owner.full} {step.owner.rank}님이 [챙기고|맡고] 있습니다.
  늦어도 {mine.date}까지는 제가 {mine}<을/를> 마치도록 하겠습니다.
  {step}의 담당은 {step.owner.full} {step.owner.rank}님이고 완료 예정일은 {step.date}입니다.
  {mine}<은/는> 제가 직접 챙겨 {mine.date}까지 마무리하겠습니다.
  계획상 {step.date}까지 {step.owner.full} {step.owner.rank}님이 {step}<을/를> 완료하게 되어 있습니다.
next-action.chat: |
  그리고 {event.matter} 관련 {mine}<은/는> 제가 {mine.date}까지 [마치겠습니다|진행합니다].
  {event.matter} 쪽은 {step.owner.full} {step.owner.rank}님이 {step.date}까지 {step}<을/를> 마치기로 했습니다.
  {event.matter}도 챙기고 있는데, {mine.date}까지 {mine}<을/를> 끝내야 합니다.
  {event.matter}의 다음 순서는 {step}입니다. {step.owner}님 담당이고 {step.date}까지입니다.
  {event.matter}에서 제가 할 일로는 {mine}<이/가> 남았고, 기한은 {mine.date}입니다.
  {event.matter}<은/는> {step.owner}님이 맡은 {step}<을/를> 기다리고 있습니다. 기한은 {step.date}입니다.
# {done} is a step whose date has passed.
finished-action: |
  {done}<은/는> {done.date}에 [완료했습니다|마쳤습니다].
  {done.owner.full} {done.owner.rank}님이 {done.date}에 {done}<을/를> [마쳤습니다|완료했습니다].
  {done.date}에 {done}<을/를> [마무리했습니다|끝냈습니다].
  계획했던 {done}<은/는> {done.date}에 [끝났습니다|마무리됐습니다].
  {done.owner.full} {done.owner.rank}님이 맡았던 {done}<은/는> {done.date}에 완료됐습니다.
  조치 사항 중 {done}<은/는> {done.date} 자로 완료 처리했습니다.
finished-action.formal: |
  {done.date}에 {done}<을/를> 완료하였음을 [보고드립니다|알려 드립니다].
  {done}<은/는> {done.owner.full} {done.owner.rank}님 주관으로 {done.date}에 완료하였습니다.
finished-action.brisk: |
  {done}, {done.date} 완료입니다.
  {done.date}에 {done} 마쳤습니다.
finished-action.warm: |
  {done.owner}님이 애써 주신 덕분에 {done.date}에 {done}<을/를> 마쳤습니다.
  여러 분이 도와주셔서 {done}<은/는> {done.date}에 잘 끝났습니다.
finished-action.casual: |
  {done}<은/는> {done.date}에 끝냈습니다!
  {done}<은/는> {done.owner}님이 {done.date}에 끝내 주셨습니다.
# Ends a thread that broke the news of an event.
will-write-up: |
  자세한 내용은 메일로 [정리해 보내겠습니다|공유드리겠습니다].
  [급한 일부터 처리하고|정리되는 대로] 따로 공유드리겠습니다.
  {soon.weekday}까지 경과를 정리해 올리겠습니다.
  보고 초안을 쓰고 있으니 곧 보내 드리겠습니다.
  [추가로 확인되는|새로운] 내용이 있으면 여기에 바로 올리겠습니다.
  질문은 계속 남겨 주시면 모아서 메일로 답변드리겠습니다.
  한곳에서 보실 수 있게 위키에 페이지를 만들겠습니다.
  {head.rank}님께 먼저 보고드리고 전체 공유하겠습니다.
  담당자별 할 일은 {soon.weekday}까지 정리해 드리겠습니다.
will-write-up.formal: |
  상세 경과는 추후 서면으로 보고드리겠습니다.
  추가 사항이 확인되는 즉시 다시 말씀드리겠습니다.
  세부 내용은 {soon.weekday}까지 메일로 안내드리겠습니다.
will-write-up.brisk: |
  나머지는 메일로 드릴게요.
  상세 내용은 [추후|{soon.weekday}까지] 공유합니다.
  확인되면 또 올릴게요.
will-write-up.warm: |
  대화를 일일이 찾아보지 않으셔도 되게 제가 정리해서 보내 드릴게요.
  소식 있을 때마다 꼭 알려 드릴게요.
  곧 메일 드릴 텐데, 그 전에라도 궁금하시면 편하게 말씀 주세요.
will-write-up.casual: |
  나머지는 메일로 [쏠게요|보낼게요]!
  커피 한 잔만 하고 제대로 정리해 볼게요 ☕
  긴 버전은 지금 쓰는 중이에요~

# Says that an event is closed, naming {event.matter} and {subject}.
closing-opening: |
  {name} {event.matter} 관련 업무를 모두 [마쳤습니다|마무리했습니다].
  {subject} 관련 소식입니다. {event.matter}<이/가> [종결됐습니다|마무리됐습니다].
  {name} {event.matter}<이/가> 마무리되어 결과를 [공유드립니다|알려 드립니다].
  {name} {event.matter}의 마지막 조치까지 [끝났습니다|완료했습니다].
  {name} {event.matter} 관련해서 더 해 주실 일은 없습니다.
  {name} {event.matter}<은/는> {event.closed}에 [종결했습니다|마무리했습니다].
  {event.closed} 기준으로 {name} {event.matter} 관련 미결 사항은 없습니다.
closing-opening.formal: |
  {name} {event.matter}<이/가> {event.closed} 자로 종결되었음을 알려 드립니다.
  {name} {event.matter}의 처리 결과를 [아래와|다음과] 같이 보고드립니다.
  {subject} 관련하여, {event.matter}에 대한 모든 조치를 완료하였습니다.
closing-opening.brisk: |
  {name} {event.matter}, 종결합니다.
  {name} {event.matter}, {event.closed}에 끝났습니다.
closing-opening.warm: |
  {name} {event.matter}<이/가> 마무리됐다는 소식을 전하게 되어 기쁩니다.
  궁금해하셨을 {name} {event.matter}<은/는> 여러분 덕분에 마무리됐습니다.
closing-opening.casual: |
  {name} {event.matter}, 드디어 끝났습니다!
  할 일 목록에서 {name} {event.matter}<을/를> 지웠습니다.
# A whole sentence before a lesson that would otherwise read as an order.
lesson-lead: |
  이번에 [배운|느낀] 점도 하나 [남깁니다|적어 둡니다].
  다음에 비슷한 일을 맡을 분을 위해 덧붙입니다.
  앞으로 [기억해 둘|참고할] 만한 점이 있습니다.
  진행하면서 얻은 [교훈은|시사점은] 다음과 같습니다.
  돌아보며 정리한 점을 [공유합니다|말씀드립니다].
credit: |
  [도와주신|함께해 주신] 모든 분께 감사드립니다.
  실무는 {somebody.full} {somebody.rank}님이 [많이|상당 부분] 맡아 주셨습니다.
  [다른 일을 미루고|일정을 조정해 가며] 협조해 주신 분들께 감사드립니다.
  [끝까지|빠짐없이] 꼼꼼하게 챙겨 주신 {somebody.full} {somebody.rank}님께 특히 감사드립니다.
  담당이 아닌데도 나서 주신 분이 많았습니다.
  메일은 제 이름으로 나가지만 여러 분이 함께 한 일입니다.
  그동안 일상 업무를 나눠 맡아 주신 분들도 고생 많으셨습니다.
  유관 부서에서도 많이 도와주셨으니 마주치시면 인사 전해 주시기 바랍니다.
credit.formal: |
  협조해 주신 관계자 여러분께 깊이 감사드립니다.
  {somebody.full} {somebody.rank}님의 노고에 이 자리를 빌려 감사드립니다.
  바쁘신 가운데 적극 지원해 주신 덕분입니다.
credit.brisk: |
  모두 고생하셨습니다.
  {somebody.full} {somebody.rank}님 도움이 컸습니다.
credit.warm: |
  좋은 동료들과 일하고 있다는 것을 새삼 느꼈습니다.
  곁에서 힘이 되어 주신 {somebody}님, 정말 고맙습니다.
credit.casual: |
  {somebody}님께는 제가 [커피|점심] 한번 사겠습니다.
  다들 고생 많으셨습니다. 간식은 제가 쏩니다!
# The head's reply to news that an event is closed.
praise: |
  모두 [수고|고생] 많았습니다.
  끝까지 [책임지고|놓지 않고] 챙겨 줘서 고맙습니다.
  마무리됐다니 다행입니다. 함께한 분들께도 수고했다고 전해 주기 바랍니다.
  {you.last} {you.rank}, [꼼꼼하게|차분하게] 잘 처리했습니다.
  수고했습니다. 다음 [임원|경영] 회의 때 보고하겠습니다.
  드러나지 않는 일이 많았던 것 잘 알고 있습니다. 애썼습니다.
  월간 보고 초안에 이번 건도 넣겠습니다. 수고했습니다.
  이번에 배운 점은 다른 부서에도 공유해 주기 바랍니다.
praise.formal: |
  그간의 노고에 감사드리며, 참여하신 분들께도 인사를 전해 주시기 바랍니다.
  결과 보고 잘 받았습니다. 맡은 바를 성실히 마무리해 주셨습니다.
  부서 전체에 좋은 본보기가 되었다고 생각합니다.
praise.brisk: |
  확인했습니다. 수고했습니다.
  잘 처리했습니다.
  종결 확인합니다. 고생했습니다.
praise.warm: |
  서로 도와 가며 마무리하는 모습이 참 든든했습니다.
  정말 애쓰셨습니다. 이제 다들 한숨 돌리셨으면 좋겠습니다.
  한 분 한 분 모두 고맙습니다. 오늘은 일찍 들어가서 쉬시기 바랍니다.
praise.casual: |
  다들 고생했습니다! 조만간 점심 한번 사겠습니다.
  하나 끝나니 속이 시원합니다. 수고했습니다!
