# The sentences that state facts. Planted facts and background figures draw on the same pools.
#
# {clause} stops at a ㅆ stem ("... 12%를 늦게 배송했"), and each line supplies the ending.
# {what} is "2026년 3분기 가온결물류의 지연 배송률". {value} may be a figure, a date, a person or a
# noun phrase. A pool ending in -dated or -standing is for facts with or without a period (a dated
# fact is always a number), and one ending in -figure for numbers.
# {clause} has a topic of its own, so it is quoted where it stands inside another topic.
# Every line is one sentence, and holds {clause} or else both {what} and {value}.
# The web is in 한다체, so a pool that serves it has no base lines. A voice's lines serve both mail
# and chat, so they are in 합니다체.
what-dated: |
  {when} {subject}{of} {measure}
what-standing: |
  {subject}{of} {measure}
# Drawn for every fact, and used by no line.
is-dated: 임
is-standing: 임

# The fact, simply told. A wrong value that is later retracted is told this way too, so no line
# vouches for it. The fact may answer a question, so no line says why it is being told.
# Empty alternatives keep most draws bare.
say-plain.paper: |
  {clause}습니다.
  {what}<은/는> {value}입니다.
  [|||||참고로] {clause}습니다.
  [||||기록상] {clause}습니다.
  [|||||참고로] {what}<은/는> {value}입니다.
  [|||사내 기록에 따르면] {clause}습니다.
  [|||{department} 자료에 따르면] {clause}습니다.
  [||||기록상] {what}<은/는> {value}입니다.
  [||||관련 자료를 보면] {clause}습니다.
  [||{department} 자료에 따르면] {what}<은/는> {value}입니다.
  [|||{somebody.full} {somebody.rank}의 보고에 따르면] {clause}습니다.
  [||||관리 대장을 보면] {clause}습니다.
  [사내 기록|관리 대장|{department} 자료]에는 {what}<이/가> {value}<으로/로> [기재되어|나와|적혀] 있습니다.
  [||||내부 자료상] {clause}습니다.
  [||||보관 중인 자료에 따르면] {clause}습니다.
  [|||내부 자료상] {what}<은/는> {value}입니다.
  [||||업무 기록을 보면] {clause}습니다.
  {what}<은/는> {value}<으로/로> [기록되어|등록되어] 있습니다.
  [||||담당 부서에 따르면] {clause}습니다.
  [||||전산 자료상] {clause}습니다.
  [|||관련 자료를 보면] {what}<은/는> {value}입니다.
  [||||{department} 기록상] {clause}습니다.
  [|||담당 부서에 따르면] {what}<은/는> {value}입니다.
  [|||||참고로 밝혀 두면] {clause}습니다.
say-plain.email: |
  {clause}습니다.
  {what}<은/는> {value}입니다.
  [||||참고로] {clause}습니다.
  [||||참고로] {what}<은/는> {value}입니다.
  [||제가 가진 자료로는|저희 기록으로는] {clause}습니다.
  [|||저희 기록상] {what}<은/는> {value}입니다.
  [|||자료를 보면] {clause}습니다.
  [|||제 메모에 따르면] {clause}습니다.
  [저희 자료|관리 대장]에는 {what}<이/가> {value}<으로/로> [나와|되어|적혀] 있습니다.
  [||||기록상] {clause}습니다.
  [|||전산상] {what}<은/는> {value}입니다.
  [||||내부 자료에 따르면] {clause}습니다.
  [|||현황표를 보면] {what}<은/는> {value}입니다.
  [||||부서 자료상] {clause}습니다.
  {clause}[습니다|습니다|으니 참고 부탁드립니다].
  {what}<은/는> {value}[입니다|입니다|이니 업무에 참고하시기 바랍니다].
say-plain.chat: |
  {clause}[습니다|어요].
  {what}<은/는> {value}입니다.
  {what}<은/는> {value}<이에요/예요>.
  [||||참고로] {clause}[습니다|어요].
  [|자료 보니] {clause}[네요|어요].
  [|||현황표 보면] {clause}[습니다|어요].
  [|||기록상] {what}<은/는> {value}<이에요/예요>.
  [제 자료|시트|현황표]에는 {what}<이/가> {value}<으로/로> [나와|돼] [있어요|있습니다].
  [|||제 메모로는] {clause}어요.
  [|||전산상으로는] {what}<은/는> {value}입니다.
  [||||저희 자료로는] {clause}습니다.
  [||||기록상] {clause}어요.
  [||||참고로] {what}<은/는> {value}입니다.
  [||파일 보니] {what}<은/는> {value}<이/>네요.
say-plain.web: |
  {clause}다.
  {what}<은/는> {value}<이/>다.
  [||||자료에 따르면] {clause}다.
  [|||자료에 따르면] {what}<은/는> {value}<이/>다.
  [|||공개된 자료를 보면] {clause}다.
  [||||관련 자료에 따르면] {clause}다.
  [|||공개 자료상] {what}<은/는> {value}<이/>다.
  [||||발표 내용을 보면] {clause}다.
  {what}<은/는> {value}<으로/로> 나타났다.
  [|||||참고로] {clause}다.
  [||||공개 자료상] {clause}다.
  [|||발표 내용을 보면] {what}<은/는> {value}<이/>다.
say-plain.formal: |
  {clause}음을 알려 드립니다.
  {what}<은/는> {value}임을 [말씀드립니다|알려 드립니다].
  {clause}다는 점을 [말씀드립니다|참고하여 주시기 바랍니다].
say-plain.brisk: |
  [|기록상|자료상] {clause}습니다.
  [|대장상] {what}<은/는> {value}입니다.
say-plain.warm: |
  [따로 찾아보시지 않게|보시기 편하게] 적어 드리면, {clause}습니다.
  도움이 되실까 해서 말씀드리면, {clause}습니다.
say-plain.casual: |
  [보니까|찾아보니] {clause}습니다.
  [간단히 적자면|일단 말씀드리면] {clause}습니다.
  자료 열어 보니 {what}<은/는> {value}입니다.
say-plain-dated.paper: &plain-dated |
  {what}<은/는> {value}<이었/였>습니다.
  {what}<은/는> {value}<으로/로> [집계되었습니다|나타났습니다].
  {what}<은/는> {value}<을/를> 기록했습니다.
say-plain-dated.email: *plain-dated
say-plain-dated.chat: |
  {what}<은/는> {value}<이었/였>[어요|습니다].
  {what}<은/는> {value}<으로/로> [나왔어요|나왔습니다|집계됐어요].
say-plain-dated.web: |
  {what}<은/는> {value}<이었/였>다.
  {what}<은/는> {value}<으로/로> 집계됐다.
  {what}<은/는> {value}<을/를> 기록했다.
say-plain-standing.paper: &plain-standing |
  [|현재 기록상|현재 자료 기준으로] {clause}습니다.
  [|현재] {what}<은/는> {value}입니다.
  {what}<은/는> [|현재] {value}<으로/로> 되어 있습니다.
say-plain-standing.email: *plain-standing
say-plain-standing.chat: |
  [|지금 자료로는] {clause}[어요|습니다].
  [|현재|지금] {what}<은/는> {value}<이에요/예요>.
say-plain-standing.web: |
  [|현재] {what}<은/는> {value}<이/>다.
  [||현재 자료상] {clause}다.
say-plain-figure.paper: &plain-figure |
  [|||수치를 보면] {clause}습니다.
  [||수치로 보면] {what}<은/는> {value}입니다.
  {what}<은/는> {value}<으로/로> 보고되었습니다.
say-plain-figure.email: *plain-figure
say-plain-figure.chat: |
  [||숫자로 보면] {clause}[어요|습니다].
  {what}<은/는> {value}<으로/로> 잡혀 [있어요|있습니다].
say-plain-figure.web: |
  [|||수치를 보면] {clause}다.
  [||수치로 보면] {what}<은/는> {value}<이/>다.

# The fact, vouched for. Only a true value is ever told this way. Some lines use a word such as
# 초안 or 잠정, so that no keyword tells a true value from a false one.
say-confirmed.paper: |
  {what}<은/는> {value}<으로/로> [|최종] 확인되었습니다.
  [기록으로|자료로] 확인한 바로는 {clause}습니다.
  [확인|기록을 대조한|문서를 확인한] 결과 {clause}습니다.
  {somebody.full} {somebody.rank}<이/가> 확인한 결과 {clause}습니다.
  [결재가 끝난|최종 승인된] 자료에 따르면 {what}<은/는> {value}입니다.
  초안에서는 비워 두었던 항목이지만, 이번에 확인한 결과 {clause}습니다.
  한동안 잠정 상태였으나, {what}<은/는> {value}<으로/로> 최종 확인되었습니다.
  [확정된|최종] 자료에 따르면 {clause}습니다.
say-confirmed.email: |
  [확인해 보니|확인 결과|자료를 대조해 보니] {clause}습니다.
  {what}<은/는> {value}<으로/로> 확인되었습니다.
  {somebody}님께 확인한 결과 {what}<은/는> {value}입니다.
  [제가|기록으로] 확인한 바로는 {clause}습니다.
  제 초안에는 빈칸으로 두었는데, 이제 확인해 보니 {clause}습니다.
  확인을 마친 내용이니 초안을 쓰실 때 {clause}다고 적으셔도 됩니다.
  한동안 잠정 상태였지만, {what}<은/는> {value}<으로/로> 최종 확인되었습니다.
  {somebody}님이 확인해 주신 바로는 {clause}습니다.
say-confirmed.chat: |
  [방금 확인해 보니|파일 확인해 보니] {clause}[어요|습니다].
  {somebody}님께 확인했는데, {clause}[어요|습니다].
  {what}<은/는> {value}<으로/로> [확인됐어요|확인됐습니다].
  한 번 더 확인했는데, {what}<은/는> {value}<이/가> [맞아요|맞습니다].
  초안 쓰다가 확인해 봤는데, {clause}어요.
  한동안 잠정이었는데, 이제 최종 확인된 내용으로는 {clause}습니다.
  '{clause}다'는 건 확인된 [사실이에요|내용입니다].
say-confirmed.web: |
  {what}<은/는> {value}<으로/로> [|최종] 확인됐다.
  {clause}다는 사실이 확인됐다.
  [확인 결과|확정된 자료에 따르면] {clause}다.

# True, but only of a part. {scope} is a noun phrase: "특송 화물".
say-scoped.paper: |
  {scope}만 [놓고|따로] 보면 {clause}습니다.
  {scope}에 [한정하면|한해서 보면] {what}<은/는> {value}입니다.
  {what}<은/는> {scope}만 [집계하면|따지면] {value}입니다.
  {clause}습니다({scope}에 한함).
  세부 내역 중 {scope}만 보면 {clause}습니다.
  범위를 {scope}<으로/로> 한정하면 {clause}습니다.
  {scope}만 따로 [분석한|집계한] 결과 {what}<은/는> {value}입니다.
  {clause}는데, 이는 {scope}에 한정한 수치입니다.
  전체가 아닌 {scope}만의 수치로, {what}<은/는> {value}입니다.
say-scoped.email: |
  {scope}만 [놓고|따로] 보면 {clause}습니다.
  {scope}에 한정하면 {what}<은/는> {value}입니다.
  {scope}만 따로 [뽑아|집계해] 보니 {clause}습니다.
  {what}<은/는> {scope}만 [보면|따지면] {value}입니다.
  {clause}습니다({scope}만 집계).
  세부 내역에서 {scope}만 추려 보면 {clause}습니다.
  {scope}에 한정한 수치입니다만, {clause}습니다.
say-scoped.chat: |
  {scope}만 [보면|놓고 보면] {clause}[어요|습니다].
  {scope}에 한정하면 {what}<은/는> {value}입니다.
  {what}<은/는> {scope}만 따지면 {value}<이에요/예요>.
  {scope}만 따로 뽑아 보니 {clause}[네요|어요].
  전체 말고 {scope}만 보면 {clause}어요.
  {clause}습니다({scope}에 한함).
say-scoped.web: |
  {scope}만 [놓고|따로] 보면 {clause}다.
  {scope}에 한정하면 {what}<은/는> {value}<이/>다.
  범위를 {scope}<으로/로> 한정하면 {clause}다.
  {clause}는데, 이는 {scope}만 집계한 수치다.

# Written before the period ended. These use {what} and {value}, since {clause} is in the past.
say-forecast.paper: |
  {what}<은/는> {value}<으로/로> [전망됩니다|예상됩니다|예측됩니다].
  [현재|최신] 전망에 따르면 {what}<은/는> {value}<이/가> 될 것으로 보입니다.
  [지금 추세라면|현 추세가 이어지면|별다른 변수가 없다면] {what}<은/는> {value}<을/를> 기록할 전망입니다.
  {what} [전망치|예상치]는 {value}이며, 실적은 [아직 나오지 않았습니다|마감 후에 집계됩니다].
  {department}<은/는> {what}<을/를> {value}<으로/로> [전망하고|예상하고] 있습니다.
  계획을 세우면서 {what}<이/가> {value}<이/가> 될 것으로 예상했습니다.
  아직 마감 전이나, {what}<은/는> {value}에 이를 것으로 [예상됩니다|전망됩니다].
  [예측 모형|사전 예측]에 따르면 {what}<은/는> {value}<이/가> 될 전망입니다.
  {somebody.full} {somebody.rank}<은/는> 마감에 앞서 {what}<을/를> {value}<으로/로> [전망했습니다|예상했습니다].
  [가정이 맞는다면|전제가 유지된다면] {what}<은/는> {value}<이/가> 될 것으로 예상됩니다.
  결과를 알기에는 이르지만, {what}<은/는> {value}일 것으로 [전망합니다|예상합니다].
  지금까지의 흐름으로 보아 {what}<은/는> {value}<으로/로> 마감될 전망입니다.
  {what}<은/는> {value}<이/가> 될 것으로 내다보고 있습니다.
  실적이 나오기 전까지는 {what}의 예상치로 {value}<을/를> 사용합니다.
say-forecast.email: |
  {what}<은/는> {value}<으로/로> [예상하고|전망하고] 있습니다.
  [제|저희] 예상으로는 {what}<은/는> {value}<이/가> 될 것 같습니다.
  {what}<은/는> 일단 {value}<으로/로> 예상해 두었고, 실제 결과는 [지켜봐야|마감해 봐야] 합니다.
  [지금 추세라면|이대로 가면] {what}<은/는> {value}<을/를> 기록할 전망입니다.
  {what} [전망치|예상치]는 [|현재] {value}입니다.
  아직 실적은 없지만, {what}<은/는> {value}<이/가> 될 것으로 [예상합니다|전망합니다].
  지금 시점에서 예측해 보자면 {what}<은/는> {value}<이/가> 될 듯합니다.
  {somebody}님은 {what}<을/를> {value}<으로/로> [전망하고|예상하고] 계십니다.
  [큰 변수가 없다면|가정대로라면] {what}<은/는> {value}<으로/로> 마감될 것으로 예상됩니다.
  계획에는 {what} 전망치를 {value}<으로/로> 잡아 두었습니다.
say-forecast.chat: |
  제 예상으로는 {what}<은/는> {value}<이/가> 될 것 [같아요|같습니다].
  [실적은 아직인데|마감 전이긴 한데], {what}<은/는> {value}<으로/로> 예상하고 [있어요|있습니다].
  전망 [시트|탭]에는 {what} 예상치가 {value}<으로/로> 잡혀 있어요.
  {what}<은/는> {value}<으로/로> 예상하는데, [끝나 봐야 알겠죠|결과는 나와 봐야 알아요].
  {somebody}님은 {what}<을/를> {value}<으로/로> [전망하시더라고요|예상하고 계세요].
  [이 추세면|이대로 가면] {what}<은/는> {value}<이/가> 될 [전망이에요|전망입니다].
  {what} [전망치|예상치]는 {value}<이에요/예요>.
  아직 예측일 뿐이지만 {what}<은/는> {value}<이/가> 될 것 같아요.
  {what}<은/는> {value}<으로/로> [예상됩니다|전망됩니다].
say-forecast.web: |
  {what}<은/는> {value}<으로/로> [전망된다|예상된다].
  {what}<은/는> {value}<을/를> 기록할 [전망이다|것으로 예상된다].
  [현 추세가 이어지면|큰 변수가 없다면] {what}<은/는> {value}에 이를 전망이다.
  {what} 전망치는 {value}<으로/로> 제시됐다.
  아직 실적은 나오지 않았으나 {what}<은/는> {value}<이/가> 될 것으로 [예측된다|전망된다].
  {what}<이/가> {value}<이/가> 될 것이라는 [전망|예상]이 나온다.
  최근 전망에 따르면 {what}<은/는> {value}<이/가> 될 것으로 보인다.

# A draft or provisional value, plainly marked as one that was dropped.
say-draft.paper: |
  [이미 철회된|결재를 받지 못한] 초안에는 {what}<이/가> {value}<으로/로> [적혀|기재되어] 있었습니다.
  {clause}다는 내용이 초안에 있었으나, 그 초안은 [검토 단계에서 폐기되었습니다|승인되지 않고 철회되었습니다].
  {what}<을/를> {value}<으로/로> 잠정 [기재|입력]했으나, 해당 항목은 [철회|삭제]되었습니다.
  [검토를 통과하지 못한|결재에서 반려된] 초안에는 {clause}다고 되어 있습니다.
  검증 전 초안은 {what}<을/를> {value}<으로/로> 적었으나, [결재 전에|검토 과정에서] 폐기되었습니다.
  {what}<을/를> {value}<으로/로> 적은 것은 초안의 칸을 채우려고 넣은 임시 값이며, 효력이 없습니다.
  '배포 금지' 표시가 붙은 채 폐기된 초안에는 {what}<이/가> {value}<으로/로> 나와 있었습니다.
  '{clause}다'고 쓴 초안은 작성자가 스스로 철회했습니다.
  {head.full} {head.rank}<이/가> 결재를 반려해 철회된 초안에는 {clause}다고 적혀 있었습니다.
  승인되지 않은 작업용 초안에 {what}<이/가> {value}<으로/로> 되어 있으나, 인용해서는 안 됩니다.
  '{clause}다'는 초안의 문장은 근거가 부족해 최종본에서 [삭제되었습니다|빠졌습니다].
  [1차|최초] 초안에서는 {what}<을/를> {value}<으로/로> 적었으나, 검토에서 반려되었습니다.
  [작성 도중 폐기된|승인 없이 중단된] 보고서 초안에는 {clause}다는 내용이 있었습니다.
say-draft.email: |
  [폴더에 남아 있는|첨부 파일에 섞여 있던] 폐기된 초안에는 {clause}다고 되어 있는데, 인용하지는 말아 주십시오.
  처음 쓴 초안에는 {what}<을/를> {value}<으로/로> 적었으나, 그 초안은 [폐기|철회]했습니다.
  {somebody}님이 검토용으로 돌린 초안에는 {clause}다고 되어 있었지만, 결재 전에 철회되었습니다.
  초안에 {what}<을/를> 임시로 {value}<으로/로> 넣어 두었다가 근거가 없어 [지웠습니다|삭제했습니다].
  '{clause}다'는 것은 승인되지 않고 철회된 초안의 내용입니다.
  [반려된|결재가 나지 않은] 초안에 {what}<이/가> {value}<으로/로> 적혀 있는데, 쓰시면 안 됩니다.
  {what}<을/를> {value}<으로/로> 잠정 기재했었으나, 검토 후 철회했습니다.
  검증 전 초안에 {clause}다는 문장이 있었는데, 검토를 통과하지 못해 삭제했습니다.
  쓰다가 폐기한 초안에는 {what}<이/가> {value}<으로/로> 되어 있었습니다.
say-draft.chat: |
  [폐기된|반려된] 초안에는 {clause}다고 돼 있었는데, [쓰시면|인용하시면] 안 돼요.
  [1차|맨 처음] 초안에는 {what}<이/가> {value}<이었/였>는데, 그 초안은 [폐기됐어요|검토에서 반려됐어요].
  폴더에 있는 쓰다 만 초안에 {what}<이/가> {value}<으로/로> 돼 있는데, 검증 안 된 거라 쓰지 마세요.
  {somebody}님이 초안에 {what}<을/를> {value}<으로/로> 적었다가 [철회하셨어요|근거가 없어서 지우셨어요].
  '{clause}다'는 건 결재 못 받고 철회된 초안 [내용이에요|내용입니다].
  {what}<을/를> 잠정으로 {value}<이라고/라고> 넣어 뒀었는데, 검토하고 철회했습니다.
  초안에 {clause}다는 문장이 있었는데, 근거가 부족해서 삭제됐어요.
say-draft.web: |
  실수로 [게시|공개]됐다가 [곧|이후] 철회된 초안에는 {clause}다고 적혀 있었다.
  승인 전에 회수된 초안은 {what}<을/를> {value}<으로/로> 적었다.
  '{clause}다'는 잠정 자료는 검증을 거치지 않은 탓에 철회됐다.
  [폐기된|채택되지 않은] 초안에는 {what}<이/가> {value}<으로/로> 기재돼 있었다.
  {clause}다는 내용이 초안에 담겼으나, 이 초안은 검토 과정에서 폐기됐다.
say-draft-dated.paper: &draft-dated |
  {what} 잠정치 {value}<은/는> [검증 과정에서|결재 전에] 철회되었습니다.
  잠정 집계에서는 {what}<이/가> {value}<으로/로> 나왔으나, [검증되지 않아|누락이 있어] 폐기했습니다.
  초안 단계에서 {what}<을/를> {value}<으로/로> 어림잡았으나, 그 계산은 폐기되었습니다.
say-draft-dated.email: *draft-dated
say-draft-dated.chat: |
  {what} 잠정치가 {value}<이었/였>는데, 검증하다가 철회됐어요.
  잠정 집계 때 {what}<이/가> {value}<으로/로> 나왔었는데, 빠진 게 있어서 폐기했습니다.
say-draft-dated.web: |
  {what} 잠정치 {value}<은/는> 검증 과정에서 철회됐다.
say-draft-standing.paper: &draft-standing |
  채택되지 않은 초안에는 {what}<이/가> {value}<으로/로> 되어 있었습니다.
  논의용 초안에 {what}<을/를> {value}<으로/로> 적었으나, [합의되지 않아 폐기되었습니다|이후 철회되었습니다].
say-draft-standing.email: *draft-standing
say-draft-standing.chat: |
  논의용 초안에는 {what}<이/가> {value}<으로/로> 돼 있었는데, 채택 안 되고 폐기됐어요.
say-draft-standing.web: |
  논의 끝에 철회된 초안에는 {what}<이/가> {value}<으로/로> 돼 있었다.

# A value that no longer holds, plainly marked as such.
say-superseded.paper: |
  [지금은 대체된|새 자료로 대체된] 이전 기록에는 {what}<이/가> {value}<으로/로> [적혀|기재되어] 있습니다.
  {what}<을/를> {value}<으로/로> 적은 이전 기록은 더 이상 유효하지 않습니다.
  구버전 [요약본|현황표]에는 {clause}다고 되어 있으나, 지금은 맞지 않는 내용입니다.
  [개정|갱신] 전 기록에는 {what}<이/가> {value}<으로/로> 되어 있었으나, 이후 변경되었습니다.
  '{clause}다'는 이전 판의 내용은 [개정판으로|최신 자료로] 대체되었습니다.
  {what}<은/는> 예전에 {value}<으로/로> [기록|등록]되어 있었으나, 지금은 유효하지 않습니다.
  보관용 과거 문서에는 {what}<이/가> {value}<으로/로> 나오지만, 새 기록으로 대체되었습니다.
  예전 자료에는 {clause}다고 적혀 있었으나, [이후 개정되었습니다|더 이상 유효하지 않습니다].
  일부 사본에 {what}<이/가> 아직 {value}<으로/로> 남아 있으나, 이는 개정 전 구버전입니다.
  이력 관리용으로만 남겨 둔 구버전에는 {clause}다고 되어 있습니다.
  {department}의 이전 대장에는 {what}<이/가> {value}<으로/로> 적혀 있었으나, 현행 대장에서는 변경되었습니다.
  '{clause}다'는 종전 기록은 개정으로 효력을 잃었습니다.
say-superseded.email: |
  예전 기록에는 {what}<이/가> {value}<으로/로> 되어 있었으나, 지금은 [새 기록으로 대체되었습니다|변경되었습니다].
  갖고 계신 자료에 {clause}다고 되어 있다면, 그것은 개정 전 구버전입니다.
  이전 자료에는 {clause}다고 적혀 있지만, 더 이상 유효하지 않습니다.
  종전에는 {what}<을/를> {value}<으로/로> 안내했으나, 그 뒤 기록이 [개정|갱신]되었습니다.
  제가 인계받은 예전 파일에는 {clause}다고 되어 있었는데, 이후 새 내용으로 대체했습니다.
  {what}<이/가> {value}<이라는/라는> 것은 구버전 내용이며, 지금은 맞지 않습니다.
  '{clause}다'는 이전 기록은 최신 자료로 대체되었습니다.
  개정 전 자료에는 {what}<이/가> {value}<으로/로> 나오는데, 지금은 유효하지 않습니다.
say-superseded.chat: |
  예전 [시트|현황표]에는 {what}<이/가> {value}<으로/로> 돼 있는데, [지금은 바뀌었어요|새 자료로 대체됐어요].
  구버전에는 {what}<이/가> {value}<이었/였>는데, 그 뒤에 [변경됐습니다|바뀌었어요].
  예전에는 {clause}다고 적어 뒀었는데, 지금은 유효하지 않아요.
  [이전 버전|예전 보관본]에는 {clause}다고 돼 있지만, 이제는 안 맞는 내용이에요.
  '{clause}다'는 건 개정 전 구버전 [내용이에요|내용입니다].
  {what}<을/를> {value}<으로/로> 적은 이전 기록은 최신 자료로 대체됐습니다.
say-superseded.web: |
  이전 자료에는 {clause}다고 돼 있었으나, 이 자료는 이후 [개정됐다|새 자료로 대체됐다].
  일부 예전 자료에는 {what}<이/가> 아직 {value}<으로/로> 나오지만, 더 이상 유효하지 않은 정보다.
  지금은 대체된 종전 공지는 {what}<을/를> {value}<으로/로> 적었다.
  '{clause}다'는 과거 기록은 최신 자료로 대체됐다.
say-superseded-dated.paper: &superseded-dated |
  {what}<은/는> [당초|종전에] {value}<으로/로> 보고되었으나, 이후 다른 수치로 정정되었습니다.
  {what}의 종전 수치 {value}<은/는> [재산정으로 더 이상 유효하지 않습니다|새 수치로 대체되었습니다].
  지금은 쓰지 않는 이전 산정 기준으로는 {what}<이/가> {value}<이었/였>습니다.
say-superseded-dated.email: *superseded-dated
say-superseded-dated.chat: |
  {what}<은/는> 예전에 {value}<으로/로> 보고됐었는데, 그 뒤에 다른 수치로 정정됐어요.
  {what}<이/가> {value}<이라는/라는> 건 재산정 전 예전 수치라 지금은 유효하지 않습니다.
say-superseded-dated.web: |
  {what}<은/는> 종전에 {value}<으로/로> 발표됐으나, 이후 다른 수치로 정정됐다.
say-superseded-standing.paper: &superseded-standing |
  {what}<은/는> [예전에는|종전에는] {value}<이었/였>으나, 지금은 변경되었습니다.
  예전 자료와 달리 {what}<은/는> 더 이상 {value}<이/가> 아닙니다.
  변경 전에는 {what}<이/가> {value}<이었/였>지만, 지금은 그렇지 않습니다.
say-superseded-standing.email: *superseded-standing
say-superseded-standing.chat: |
  {what}<은/는> 예전에는 {value}<이었/였>는데, 지금은 바뀌었어요.
  예전 자료와 달리 {what}<은/는> 더 이상 {value}<이/가> 아니에요.
say-superseded-standing.web: |
  {what}<은/는> 종전에는 {value}<이었/였>으나, 지금은 변경됐다.

# Hearsay, plainly marked as such. Only in mail and chat, and in the press.
say-rumour.paper: |
  {clause}다는 소문이 있으나, 확인된 바 없습니다.
  {what}<이/가> {value}<이라는/라는> 미확인 소문이 돌고 있습니다.
say-rumour.email: |
  {clause}다는 소문이 [있는데|돌고 있는데], [확인된 바는 없습니다|문서로 남은 것은 없습니다].
  {clause}다는 말이 돌지만, 출처를 알 수 없는 소문입니다.
  {what}<이/가> {value}<이라는/라는> 소문이 있으나, [뒷받침할 근거는 없습니다|기록을 본 사람은 없습니다].
  [복도에서|점심 자리에서] {clause}다는 말을 들었는데, 어디까지나 소문입니다.
  풍문으로는 {clause}다고 하는데, 사실인지는 저도 모르겠습니다.
  소문으로만 들어 주셨으면 합니다만, {clause}다고 합니다.
  {clause}다는 소문을 {somebody}님이 건너 들으셨다는데, 아무도 확인하지는 못했습니다.
  {what}<이/가> {value}<이라고/라고> 누가 말하는 것을 얼핏 들었으나, 근거 없는 소문일 수 있습니다.
  확인되지 않은 이야기입니다만, {clause}다는 말이 있습니다.
  {clause}다는 미확인 소문이 제 귀에도 들어왔습니다.
  몇 다리 건너 들은 소문으로는 {what}<이/가> {value}<이라고/라고> 합니다.
  일각에서 {clause}다고들 하지만, 직접 확인한 사람은 없는 풍문입니다.
  {clause}다는 추측성 소문이 근거 없이 퍼지고 있습니다.
  {what}<이/가> {value}<이라는/라는> 이야기는 아직 확인되지 않은 소문입니다.
say-rumour.chat: |
  [탕비실에서|엘리베이터에서|주차장에서] {clause}다는 소문을 들었는데, 진짜인지는 모르겠어요.
  [그냥 소문인데|어디까지나 소문인데], {clause}대요.
  확인 안 된 얘기지만 {clause}다는 말이 [있어요|돌더라고요].
  소문일 뿐이니 어디 인용은 마시고요, {clause}다고 하네요.
  {clause}다는 카더라가 있던데, 확인 안 된 소문이에요.
  {clause}다는 소문을 {somebody}님이 들으셨다는데, 근거는 없대요.
  누가 {what}<이/가> {value}<이라고/라고> 하던데, 출처도 없는 소문이에요.
  {what}<이/가> {value}<이라는/라는> 소문이 [있던데|돌던데], 확인된 건 [없어요|없습니다].
  풍문으로는 {clause}다는데, 증거를 본 사람은 없어요.
  건너 건너 들은 소문으로는 {what}<이/가> {value}<이래요/래요>.
  {clause}다는 미확인 소문이 돌고 있습니다.
say-rumour.web: |
  {clause}다는 소문이 [업계에|시장에] 돌고 있으나, 확인되지 않았다.
  확인되지 않은 풍문에 따르면 {clause}다고 한다.
  한 익명 게시판에는 {clause}다는 근거 없는 소문이 올라왔다.
  최근 한 행사장에서는 {clause}다는 소문이 돌았지만, 이를 확인해 준 사람은 없었다.
  {what}<이/가> {value}<이라는/라는> 소문이 있으나, 출처는 밝혀지지 않았다.
  온라인에서는 {clause}다는 미확인 소문이 퍼지고 있다.
  {what}<이/가> {value}<이라는/라는> 말이 나오지만, 아직은 풍문에 불과하다.
  일각에서는 {clause}다고 하나, 사실 여부가 확인되지 않은 소문이다.

# Taking back a value that an earlier document told as true. The true value is not given.
# That document may have had another author and another medium, so no line says whose it was.
retract-draft.paper: |
  '{clause}다'는 앞선 내용은 철회된 초안에서 나온 것이므로 [무시하시기|인용하지 마시기] 바랍니다.
  앞서 {what}<이/가> {value}<으로/로> 안내되었으나, 승인되지 않은 초안에서 가져온 것이어서 철회합니다.
  '{clause}다'고 한 것은 잘못이며, [검증을 통과하지 못한|이후 폐기된] 초안이 그 출처였습니다.
  {what}<을/를> {value}<으로/로> 적은 것은 초안의 임시 값이 실수로 [배포된|나간] 것이므로 철회합니다.
  '{clause}다'는 기재는 검증 전 초안만을 근거로 한 것이어서 [철회합니다|철회되었습니다].
  {what}<이/가> {value}<으로/로> 잘못 보고된 것은 이미 철회된 잠정 자료를 썼기 때문입니다.
  {what}<을/를> {value}<으로/로> 적은 자료는 [반려된|폐기된] 초안을 옮긴 것이니 사용하지 마시기 바랍니다.
  '{clause}다'는 내용은 반려된 초안에서 나온 것이어서 {somebody.full} {somebody.rank}<이/가> 철회했습니다.
  {what}<을/를> {value}<으로/로> 적은 항목은 결재를 거치지 않은 초안이어서 {department}에서 철회했습니다.
  앞서 {clause}다고 알려졌으나, 결재되지 않은 초안의 내용이므로 철회합니다.
  {what}<이/가> {value}<이라는/라는> 내용은 폐기된 초안에서 나온 오류이므로 인용해서는 안 됩니다.
  '{clause}다'는 보고는 검토에서 반려된 초안에 근거한 것으로, 철회되었습니다.
retract-draft.email: |
  앞서 '{clause}다'고 공유되었으나, 죄송하게도 초안에서 나온 내용이어서 철회합니다.
  '{clause}다'고 전달받으셨다면, 승인되지 않은 초안의 내용이니 무시해 주십시오.
  '{clause}다'는 안내는 성급했고, 근거였던 초안이 반려되어 철회합니다.
  {what}<을/를> {value}<으로/로> 적은 부분은 초안의 임시 값이 잘못 나간 것이니 삭제 부탁드립니다.
  '{clause}다'는 내용은 검토를 통과하지 못한 초안에서 옮긴 것이라 [철회합니다|철회하고자 합니다].
  {what}<이/가> {value}<으로/로> 공유되었는데, 반려된 초안의 내용이라고 {somebody}님이 알려 주셨으니 사용하지 말아 주십시오.
  {what}<이/가> {value}<이라는/라는> 내용은 폐기된 초안에서 나온 것이니 인용하지 마시기 바랍니다.
  {what}<이/가> {value}<으로/로> 안내된 것은 검증 전 잠정 자료를 쓴 오류여서 철회합니다.
  '{clause}다'는 앞선 안내는 결재 전 초안이 실수로 나간 것이니 무시하시기 바랍니다.
retract-draft.chat: |
  '{clause}다'는 내용은 철회된 초안에서 나온 거라 [무시해 주세요|철회합니다].
  '{clause}다'고 공유된 건 검증 안 된 초안 내용이었고, 그 초안은 폐기됐으니 쓰지 마세요.
  {what}<이/가> {value}<이라는/라는> 건 초안의 임시 값이 잘못 나간 거라 인용하시면 안 돼요.
  '{clause}다'는 내용 보셨으면, 반려된 초안에서 옮긴 거니까 무시하셔도 돼요.
  '{clause}다'는 얘기는 [폐기된|반려된] 초안에서 나온 거라 철회할게요.
  앞서 {what}<이/가> {value}<으로/로> 안내됐는데, 승인 안 된 초안 내용이라 철회합니다.
  {what}<을/를> {value}<으로/로> 적은 건 이미 철회된 잠정 자료를 잘못 쓴 거니 지워 주세요.
retract-draft.web: |
  '{clause}다'는 앞선 보도는 폐기된 초안에 근거한 것이어서 철회됐다.
  '{clause}다'는 내용은 승인되지 않은 초안이 잘못 공개된 것이므로 철회한다.
  앞서 {what}<이/가> {value}<으로/로> 전해졌으나, 이후 회수된 초안의 내용이어서 인용해서는 안 된다.
  {what}<을/를> {value}<으로/로> 밝힌 자료는 검증 전 초안이었던 것으로 드러나 철회됐다.
retract-superseded.paper: |
  앞서 {what}<이/가> {value}<으로/로> 안내되었으나, 이미 대체된 기록에 근거한 것이어서 철회합니다.
  '{clause}다'는 내용은 구버전 자료에 따른 것이므로 [무시하시기|인용하지 마시기] 바랍니다.
  {what}<이/가> {value}<이라는/라는> 최근 안내는 예전 기록에서 나온 것으로, 더 이상 유효하지 않습니다.
  '{clause}다'고 한 것은 잘못이며, 근거 자료는 그때 이미 [개정된|대체된] 상태였습니다.
  {what}<을/를> {value}<으로/로> 적은 앞선 기재는 새 기록으로 대체되었으므로 사용해서는 안 됩니다.
  '{clause}다'는 보고는 개정 전 자료를 옮긴 것이어서 [철회합니다|철회되었습니다].
  {what}<이/가> {value}<으로/로> 잘못 보고된 것은 보관용 구버전을 참조했기 때문입니다.
  {what}<을/를> {value}<으로/로> 적은 문서는 개정 전에 작성된 것이니 더 이상 사용하지 마시기 바랍니다.
  {what}<이/가> {value}<으로/로> 공유되었으나, {somebody.full} {somebody.rank}에 따르면 이미 대체된 대장의 내용이어서 유효하지 않습니다.
  {what}<을/를> {value}<으로/로> 적은 항목은 구버전 내용이어서 {department}에서 철회했습니다.
  앞서 {clause}다고 알려졌으나, 갱신 전의 예전 기록을 따른 것이므로 철회합니다.
retract-superseded.email: |
  앞서 '{clause}다'고 공유되었으나, 이미 대체된 파일에서 나온 내용이어서 철회합니다.
  '{clause}다'고 적어 두셨다면, 그 뒤 기록이 개정되어 유효하지 않으니 지워 주십시오.
  '{clause}다'는 안내는 구버전을 보고 나간 것으로, 더 이상 유효하지 않습니다.
  {what}<이/가> {value}<이라는/라는> 내용은 새 기록으로 대체되었으니 인용하지 마시기 바랍니다.
  {what}<이/가> {value}<으로/로> 공유되었는데, 구버전 내용이라고 {somebody}님이 알려 주셔서 철회합니다.
  '{clause}다'는 내용은 최신 기록으로 대체되었기에 [철회합니다|철회하고자 합니다].
  {what}<이/가> {value}<으로/로> 안내된 것은 개정 전 자료를 참조한 오류이니 무시해 주십시오.
  '{clause}다'고 전달받으셨다면, 지금은 맞지 않는 예전 내용이니 사용하지 말아 주십시오.
retract-superseded.chat: |
  '{clause}다'는 내용은 이미 대체된 예전 시트에서 나온 거라 [무시해 주세요|철회합니다].
  '{clause}다'고 공유됐었는데, 지금은 유효하지 않은 예전 내용이니 쓰지 마세요.
  '{clause}다'는 건 구버전을 열어 놓고 잘못 나간 얘기라 철회할게요.
  '{clause}다'는 내용 보셨으면, 그 뒤에 기록이 변경됐으니 무시해 주세요.
  {what}<이/가> {value}<으로/로> 안내됐었는데, 구버전 탭에서 가져온 거라 이제 유효하지 않아요.
  {what}<이/가> {value}<이라는/라는> 건 개정 전 내용이라 인용하시면 안 됩니다.
retract-superseded.web: |
  '{clause}다'는 앞선 보도는 이미 대체된 자료에 근거한 것이어서 철회됐다.
  앞서 {what}<이/가> {value}<으로/로> 공개됐으나, 이는 예전 정보로 더 이상 유효하지 않다.
  '{clause}다'는 내용은 개정 전 공지를 따른 것이므로 인용해서는 안 된다.
  {what}<을/를> {value}<으로/로> 전한 내용은 구버전 자료에 따른 오류여서 철회한다.
retract-rumour.paper: |
  '{clause}다'는 내용은 근거 없는 소문으로 드러나 [철회합니다|철회되었습니다].
  '{clause}다'는 앞선 내용은 소문에 불과하므로 [무시하시기|인용하지 마시기] 바랍니다.
  앞서 {clause}다고 알려졌으나, 이는 사실무근인 소문입니다.
  {what}<이/가> {value}<이라는/라는> 내용은 풍문에서 비롯된 것이어서 철회합니다.
  '{clause}다'는 이야기는 출처를 찾을 수 없는 소문이므로 더 이상 옮기지 마시기 바랍니다.
  '{clause}다'는 내용이 사실처럼 보고되었으나, 근거 없는 소문이었습니다.
  {what}<을/를> {value}<으로/로> 적은 자료는 뜬소문에 근거한 것이니 사용하지 마시기 바랍니다.
  {somebody.full} {somebody.rank}<이/가> 알아본 결과, '{clause}다'는 보고는 근거 없는 소문이었습니다.
  {clause}다는 소문을 뒷받침할 기록이 {department}에 없으므로 앞선 기재를 철회합니다.
  {what}<이/가> {value}<으로/로> 안내된 것은 잘못 전해진 소문 때문이며, 사실이 아닙니다.
retract-rumour.email: |
  {clause}다는 이야기의 출처를 따라가 보니 소문일 뿐이었으므로 무시해 주십시오.
  '{clause}다'고 전달받으셨다면, 근거 없는 소문으로 드러났으니 더 옮기지 말아 주십시오.
  '{clause}다'는 내용은 직접 확인한 사람이 없는 소문이어서 철회합니다.
  {what}<을/를> {value}<으로/로> 적어 두셨다면, 근거 없는 소문이니 삭제 부탁드립니다.
  '{clause}다'는 말은 {somebody}님이 알아보니 짐작에서 나온 소문일 뿐, 사실이 아니었습니다.
  앞서 '{clause}다'고 공유되었으나, 풍문에 불과한 것으로 밝혀져 철회합니다.
  {what}<이/가> {value}<이라는/라는> 내용은 사실무근인 소문이니 인용하지 마시기 바랍니다.
  {what}<이/가> {value}<으로/로> 안내된 것은 소문을 확인 없이 옮긴 잘못이어서 철회합니다.
retract-rumour.chat: |
  '{clause}다'는 내용은 그냥 소문이었으니 [무시해 주세요|철회합니다].
  여기저기 알아봤는데, '{clause}다'는 얘기는 근거 없는 소문이었어요.
  '{clause}다'는 내용 보셨으면, 소문이 사실처럼 적힌 거니까 무시하세요.
  '{clause}다'고 공유됐었는데, 누가 짐작으로 한 말이 퍼진 소문이라 쓰시면 안 돼요.
  {what}<이/가> {value}<이라는/라는> 건 출처도 없는 뜬소문이라 철회할게요.
  '{clause}다'는 건 알고 보니 소문이었고, 사실이 아니에요.
  앞서 {what}<이/가> {value}<으로/로> 안내됐는데, 사실무근인 소문이라 철회합니다.
retract-rumour.web: |
  '{clause}다'는 앞선 보도는 확인되지 않은 소문에 근거한 것이어서 철회됐다.
  '{clause}다'는 내용은 업계의 근거 없는 풍문에서 비롯된 것이므로 철회한다.
  앞서 {clause}다고 전해졌으나, 이는 사실무근인 소문으로 드러났다.
  {what}<이/가> {value}<이라는/라는> 내용은 근거 없는 소문으로 밝혀져 철회됐다.

# A figure beside the one before: {before} for {before.period}, and {value} for {period}.
# Each line holds all four, and "{subject}{of} {measure}". None says how large the change is.
# A figure never follows its period directly, since "2026년 9월 12일" would read as a date.
trend-up.paper: &trend-up |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> [증가했습니다|늘었습니다|올랐습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [증가했습니다|늘었습니다].
  {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>으나 {period}에는 {value}<으로/로> [올랐습니다|증가했습니다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<으로/로> [늘었습니다|올라갔습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}<을/를> 웃돌았습니다.
  {period}에는 {subject}{of} {measure}<이/가> {value}<을/를> 기록해 {before.period}의 {before}보다 수치가 높아졌습니다.
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> [증가세|상승세]를 보였습니다.
  {before.period}의 {before}<과/와> 비교하면 {period} {subject}{of} {measure}<은/는> {value}<으로/로> 증가했습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로> 증가했습니다({before.period}에는 {before}).
  [집계 결과|기록상] {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>다가 {period}에 {value}<으로/로> 증가했습니다.
trend-up.email: *trend-up
trend-up.chat: |
  {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>는데 {period}에는 {value}<으로/로> [올랐어요|늘었어요|증가했습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [늘었네요|올랐습니다].
trend-up.web: |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> [증가했다|늘었다|올랐다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [증가했다|늘었다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<은/는> {period}에 {value}<으로/로> [올라섰다|늘어났다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}<을/를> 웃돌았다.
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> [증가세|상승세]를 보였다.
trend-down.paper: &trend-down |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> [감소했습니다|줄었습니다|내려갔습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [감소했습니다|줄었습니다].
  {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>으나 {period}에는 {value}<으로/로> [내려갔습니다|감소했습니다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<으로/로> [줄었습니다|떨어졌습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}<을/를> 밑돌았습니다.
  {period}에는 {subject}{of} {measure}<이/가> {value}<을/를> 기록해 {before.period}의 {before}보다 수치가 낮아졌습니다.
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> [감소세|하락세]를 보였습니다.
  {before.period}의 {before}<과/와> 비교하면 {period} {subject}{of} {measure}<은/는> {value}<으로/로> 감소했습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로> 감소했습니다({before.period}에는 {before}).
  [집계 결과|기록상] {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>다가 {period}에 {value}<으로/로> 감소했습니다.
trend-down.email: *trend-down
trend-down.chat: |
  {subject}{of} {measure}<은/는> {before.period}에 {before}<이었/였>는데 {period}에는 {value}<으로/로> [내려갔어요|줄었어요|감소했습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [줄었네요|내려갔습니다].
trend-down.web: |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> [감소했다|줄었다|떨어졌다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 [감소했다|줄었다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<은/는> {period}에 {value}<으로/로> [내려왔다|줄어들었다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}<을/를> 밑돌았다.
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> [감소세|하락세]를 보였다.
# Better and worse are never used on the public web, and either may be a rise or a fall.
trend-better: |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> 수치가 [개선되었습니다|좋아졌습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 수치가 [나아졌습니다|개선되었습니다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<으로/로> [호전되었습니다|개선되었습니다].
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> 개선 흐름을 보였습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}보다 양호합니다.
  {before.period}의 {before}<과/와> 비교하면 {period} {subject}{of} {measure}<은/는> {value}<으로/로> 수치가 좋아졌습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로> 수치가 개선되었습니다({before.period}에는 {before}).
trend-better.paper: |
  {subject}{of} {measure}<이/가> {before.period}의 {before}에서 {period}에 {value}<으로/로> 개선된 점은 [긍정적입니다|고무적입니다].
trend-better.email: |
  [다행히|반갑게도] {subject}{of} {measure}<이/가> {before.period}의 {before}에서 {period}에는 {value}<으로/로> 좋아졌습니다.
  좋은 소식으로, {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<을/를> 기록했습니다.
trend-worse: |
  {subject}{of} {measure}<은/는> {before.period}의 {before}에서 {period}에는 {value}<으로/로> 수치가 [악화되었습니다|나빠졌습니다].
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}의 {before}보다 수치가 [나빠졌습니다|악화되었습니다].
  {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<으로/로> 악화되었습니다.
  {subject}{of} {measure}<은/는> {before.period}에 {before}, {period}에 {value}<으로/로> 나빠지는 흐름을 보였습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로>, {before.period}에 기록한 {before}보다 좋지 않습니다.
  {before.period}의 {before}<과/와> 비교하면 {period} {subject}{of} {measure}<은/는> {value}<으로/로> 수치가 나빠졌습니다.
  {period} {subject}{of} {measure}<은/는> {value}<으로/로> 수치가 악화되었습니다({before.period}에는 {before}).
trend-worse.paper: |
  {subject}{of} {measure}<이/가> {before.period}의 {before}에서 {period}에 {value}<으로/로> 악화된 점은 [유의해야 합니다|아쉬운 대목입니다].
trend-worse.email: |
  [아쉽게도|안타깝게도] {subject}{of} {measure}<이/가> {before.period}의 {before}에서 {period}에는 {value}<으로/로> 나빠졌습니다.
  좋지 않은 소식입니다만, {before.period}에 {before}<이었/였>던 {subject}{of} {measure}<이/가> {period}에는 {value}<을/를> 기록했습니다.

# Questions that the fact answers, one pool for each way of telling it. {question} is the
# measure's own question. The base pools also serve the wiki's FAQ pages, where nobody in
# particular is being asked.
ask-for-plain: |
  {question}
  {what}<은/는> [기록|자료]에 어떻게 [나와|되어] 있나요?
  {what}<은/는> 어떻게 되나요?
  {what}<을/를> 알 수 있을까요?
  {question}
ask-for-plain.email: |
  {question} [||짐작으로 적기보다 여쭙는 편이 나을 것 같습니다.]
  {what}<을/를> [알려|확인해] 주실 수 있을까요?
  {question} [||자료를 갖고 계실 것 같아 문의드립니다.]
  {what} [확인|회신] 부탁드립니다.
  {question}
  {question} [||어디에서 찾아야 할지 몰라 여쭙니다.]
ask-for-plain.chat: |
  {question} [||적혀 있는 데를 못 찾겠어요.]
  [혹시|] {what} 아세요?
  {question} [아무리 찾아도 안 보이네요.|검색해도 안 나와서요.|]
  {what} 좀 [알려|확인해] 주실 수 있나요?
  {question}
  {question} [||간단히만 알려 주셔도 돼요.]
ask-for-plain.formal: |
  {what}<을/를> 확인해 주시면 감사하겠습니다.
  {question} [정확히 인용하고자 여쭙습니다.|알려 주시면 감사하겠습니다.]
  {what}<을/를> 여쭤봐도 되겠습니까?
ask-for-plain.brisk: |
  {what} 확인 바랍니다.
  {question} [|답만 주시면 됩니다.]
ask-for-plain.warm: |
  [바쁘시겠지만|번거로우시겠지만] {what} 한번 봐 주실 수 있을까요?
  {question} [|편하실 때 알려 주시면 됩니다.]
  {question} [알려 주시면 큰 도움이 되겠습니다.|미리 감사드립니다.]
ask-for-plain.casual: |
  혹시 {what} 바로 아시나요?
  {question} [도무지 기억이 안 납니다.|알고 있어야 하는 건데 말입니다.]
  {question} [분명 어디서 봤는데 못 찾겠습니다.|있을 만한 데는 다 뒤져 봤습니다.]
# The asker names the part, with {scope}.
ask-for-scoped: |
  {scope}만 [보면|놓고 보면] {what}<은/는> 어떻게 되나요?
  {what}<을/를> {scope}만 따로 집계한 자료가 있나요?
  {question} {scope}만 따로 알고 싶습니다.
  {scope}에 한정하면 {what}<은/는> 얼마인가요?
  {what}<은/는> {scope}만 따지면 기록에 어떻게 나와 있나요?
  {question} {scope}에 한정한 수치만 있으면 됩니다.
ask-for-scoped.email: |
  {what}<을/를> {scope}만 따로 [보내|알려] 주실 수 있을까요?
  {scope}에 한정한 {what} 자료를 갖고 계신가요?
ask-for-scoped.chat: |
  {what}, {scope}만 따로 뽑은 거 있으세요?
  {scope}만 해서 {what} 좀 봐 주실 수 있나요?
ask-for-forecast: |
  {what}<은/는> 어느 정도로 예상하나요?
  {what} [전망치|예상치]가 나와 있나요?
  {what}<은/는> 어느 선에서 마감될 것 같은가요?
  계획을 세울 때 {what}<은/는> 얼마로 예상하면 될까요?
  {what} 전망은 어떤가요?
  {what}<을/를> 미리 예측해 본 자료가 있나요?
  지금 추세라면 {what}<은/는> 얼마가 될까요?
  {what}<은/는> 어떻게 나올 것으로 보나요?
ask-for-forecast.email: |
  {what} 예상치를 [알려|공유해] 주실 수 있을까요?
  아직 이른 줄은 압니다만, {what}<은/는> 어떻게 전망하고 계신가요?
ask-for-forecast.chat: |
  {what}<은/는> 얼마쯤 예상하세요?
  {what}<이/가> 어떻게 나올지 감이 좀 오시나요?
ask-for-draft: |
  {what}에 관해 앞서 작성된 초안이 있나요?
  [첫|1차] 초안에는 {what}<이/가> 어떻게 적혀 있었나요?
  {what}<을/를> 잠정적으로라도 적어 둔 적이 있나요?
  작업용 문서에는 {what}<이/가> 어떻게 되어 있었나요?
  {what}<은/는> 초안 단계에서 어떻게 잡혀 있었나요?
  결재 전 문서에 {what}<이/가> 들어간 적이 있나요?
ask-for-draft.email: |
  초안에 {what}<이/가> 어떻게 적혀 있었는지 기억하시나요?
  채택되지 않았더라도, 처음에 {what}<을/를> 어떻게 적었는지 알려 주실 수 있을까요?
ask-for-draft.chat: |
  맨 처음 초안에 {what} 어떻게 돼 있었는지 기억나세요?
  {what} 들어간 초안이 있지 않았나요?
ask-for-superseded: |
  예전 기록에는 {what}<이/가> 어떻게 되어 있었나요?
  {what}<은/는> 종전에 어떻게 [등록|기재]되어 있었나요?
  {what} 기록이 바뀐 적이 있나요?
  예전에는 {what}<을/를> 어떻게 안내했나요?
  보관 중인 과거 자료에는 {what}<이/가> 어떻게 나오나요?
  최근 개정 전에는 {what}<이/가> 어떻게 적혀 있었나요?
  {what}<과/와> 관련해 조심해야 할 구버전 기록이 있나요?
  {what}에 관한 내용 중 새 기록으로 대체된 것이 있나요?
ask-for-superseded.email: |
  개정 전에 {what}<이/가> 어떻게 되어 있었는지 찾아봐 주실 수 있을까요?
  {what}에 관한 예전 기록을 아직 갖고 계신가요?
ask-for-superseded.chat: |
  구버전에 {what} 어떻게 돼 있었는지 기억나세요?
  {what}<은/는> 예전에 다르게 적혀 있지 않았나요?
ask-for-rumour: |
  {what}에 관해 비공식적으로 나온 이야기가 있나요?
  {what}<을/를> 두고 도는 말이 있나요?
  {what}에 대해 다들 뭐라고 하나요?
  확인 여부를 떠나서, {what}에 관해 들리는 이야기가 있나요?
  {what} 관련해서 소문이 있나요?
  {question} 전해 들은 이야기라도 괜찮습니다.
ask-for-rumour.email: |
  {what}에 관해 들으신 이야기가 있으신가요?
  {what} 관련해서 전해 들으신 말이 있는지 궁금합니다.
  조심스럽게 여쭙습니다만, {what}에 대해 들리는 말이 있나요?
ask-for-rumour.chat: |
  {what} 관련해서 뭐 들으신 거 있으세요?
  {what} 가지고 도는 얘기 없나요?
  혹시 {what} 소문 들으셨어요?
ask-for-retraction: |
  {what}에 관해 앞서 공유된 내용을 믿어도 되나요?
  {what}에 관한 지난번 안내는 아직 유효한가요?
  {what} 관련해서 나왔던 내용을 인용해도 되나요?
  {what}에 관한 안내 중 정정된 것이 있나요?
  {what}에 관해 최근 공유된 내용이 맞나요?
  {what} 관련해서 배포된 내용에 문제가 있나요?
  {what}에 관해 전달받은 내용은 근거가 확실한가요?
  {what}에 관해 앞서 보고된 내용은 검증을 거쳤나요?
ask-for-retraction.email: |
  전달하기 전에 여쭙습니다만, {what}에 관해 공유된 내용에 이상은 없나요?
  {what}에 관해 앞서 공유된 내용을 인용하려고 합니다. 그대로 써도 될까요?
ask-for-retraction.chat: |
  {what}, 지난번에 본 그대로 써도 되나요?
  {what} 관련해서 공유됐던 내용, 확실한 거죠?

# Asked where the answer is a user's own sentence, about a company, a system or a person, or else
# a mention. Some lines must do without {subject}.
ask-for-news: |
  {subject}에 관해 알아 두어야 할 것이 있나요?
  {subject} 관련 자료로는 어떤 것이 있나요?
  {subject}<과/와> 관련해 참고할 내용이 있나요?
  알아 두어야 할 소식이 있나요?
  {subject}에 관해 [기록된|정리된] 내용이 있나요?
  새로 온 사람은 {subject}에 대해 무엇을 알아야 하나요?
ask-for-news.email: |
  {subject}에 관해 알고 계신 내용을 공유해 주실 수 있을까요?
  {subject} 관련해서 제가 봐 두어야 할 자료가 있을까요?
ask-for-news.chat: |
  {subject} 관련해서 제가 알아야 할 게 있을까요?
  {subject}에 대해 아시는 거 있으세요?
ask-for-news.formal: |
  {subject}에 관해 어떤 정보를 갖고 계신지 여쭤봐도 되겠습니까?
ask-for-news.brisk: |
  {subject} 관련 특이 사항 있습니까?
ask-for-news.warm: |
  괜찮으시면 {subject} 이야기 좀 들려주실 수 있을까요?
ask-for-news.casual: |
  {subject} 쪽은 요즘 어떤가요?
  {subject} 관련해서 새 소식 없나요?

# Names a subject of any kind, a person included, and says nothing about it that could be true or
# false. It must stand alone in a cell or a bullet, and, in mail and chat, answer ask-for-news.
mention.paper: |
  {subject} 관련 [자료|문서]는 [팀|{department}] 공유 폴더에 있습니다.
  {subject} 관련 문의는 {owner.full} {owner.rank}에게 하시면 됩니다.
  {subject}에 관한 배경 자료는 공유 드라이브에서 찾아보실 수 있습니다.
  {somebody.full} {somebody.rank}<이/가> {subject} 관련 메모를 [취합할|정리할] 예정입니다.
  {subject}에 관한 질문은 다음 팀 회의에서 다룰 수 있습니다.
  {subject} 관련 자료를 갖고 계신 분은 {me.full} {me.rank}에게 보내 주시기 바랍니다.
  {subject} 관련 [메모|초안]에 대한 의견은 {soon}까지 받습니다.
  {somebody.full} {somebody.rank}<이/가> {subject}에 관한 짧은 보고서 초안을 쓰고 있습니다.
  {subject} 관련 사항은 {soon} 회의 안건으로 올릴 예정입니다.
  {subject} 관련 논의 일정은 잠정적으로 {soon}에 잡아 두었습니다.
  {subject}에 관한 참고 자료는 {department}에 요청하시면 됩니다.
  {subject} 관련 메일에는 {owner.full} {owner.rank}<을/를> 참조로 넣어 주시기 바랍니다.
  {subject} 관련 기록은 {owner.full} {owner.rank}<이/가> 보관하고 있습니다.
mention.email: |
  {subject} 관련 [자료|메모]는 [팀|{department}] 공유 폴더에 있습니다.
  {subject}에 관해서는 {owner}님께 문의하시면 좋겠습니다.
  {subject} 관련 메모를 한 페이지로 정리하고 있으니, 필요하시면 링크를 보내 드리겠습니다.
  {subject} 관련 메모를 살펴보고 {soon.weekday}까지 요약해 드리겠습니다.
  {subject}에 관해서는 다음 팀 회의에서 말씀 나누었으면 합니다.
  {subject} 관련 자료를 한곳에 모아 달라고 {somebody}님께 부탁해 두었습니다.
  {subject} 관련 소식이 들어오면 바로 전달드리겠습니다.
  {subject}에 관한 짧은 초안을 쓰고 있으며, {soon.weekday}쯤 공유드릴 수 있습니다.
  {subject}에 관한 배경은 공유 드라이브부터 보시면 됩니다.
mention.chat: |
  {subject} 관련 메모 정리해서 [오늘 중으로|{soon.weekday}까지] 공유드릴게요.
  {subject} 건으로 {soon.weekday}에 회의 잡고 있어요.
  이번 주에 {subject} 관련 자료를 읽어 보는 중이에요.
  {subject} 관련 메모 페이지를 하나 만들어 뒀어요.
  {subject} 건은 {somebody}님께 여쭤보시면 돼요.
  {subject} 관련 자료는 팀 공유 폴더에 [있어요|있습니다].
  {subject} 관련 기록은 {owner}님이 갖고 계세요.
  {somebody}님이 다음 회의 때 다룰 {subject} 관련 질문을 모으고 계세요.
mention.web: |
  {subject} 관련 소식은 새로 들어오는 대로 전할 예정이다.
  {subject}에 관한 내용은 추후 별도로 다룰 예정이다.
  {subject}에 관한 자세한 내용은 관련 자료를 참고하면 된다.
