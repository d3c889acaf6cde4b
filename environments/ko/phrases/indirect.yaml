# Facts that take more than one sentence to establish. The slots are those of facts.yaml.

# A question that names all but the value, and the answer that gives nothing else. Mail and chat only.
ask-for-terse: |
  {what}<은/는> 어떻게 되나요?
  혹시 {what}<을/를> 알고 계신가요?
  {what}<을/를> [알려|확인해|찾아봐] 주실 수 있을까요?
  {what}<은/는> [기록|자료|대장]에 어떻게 되어 있나요?
  {what}<을/를> 다시 한번 알려 주시겠습니까?
  {what}<은/는> 어떻게 적으면 될까요?
  {what}<이/가> 필요한데, 아시면 알려 주시기 바랍니다.
  {what} [확인|회신] 부탁드립니다.
  {what}<을/를> 지금 바로 알 수 있을까요?
say-terse: |
  {value}입니다.
  [문의하신|말씀하신] 건은 {value}입니다.
  [제 자료|제 메모]에는 {value}<으로/로> 적혀 있습니다.
  [파일|기록|현황표]에는 {value}<으로/로> [나와|되어] 있습니다.
  [기록상|자료상|전산상] {value}입니다.
  [찾아보니|살펴보니] {value}입니다.
  [짧게|바로] 답변드리면 {value}입니다.
  {value}<으로/로> 적으시면 됩니다.
say-terse.chat: |
  {value}<이에요/예요>.
  [시트|자료] 보니 {value}<이/>네요.
  {value}<으로/로> 돼 있어요.

# {alias} is "운송사 C4821" or "푸른 왜가리", and {alias.name} is "C4821". {subject} is what it
# stands for, which may be an alias itself. Each line must read alone, in any internal medium.
say-reference: |
  {subject}<은/는> 사내 [기록|시스템|보고서]에 {alias}<으로/로> [표기됩니다|등록되어 있습니다].
  {subject}의 [내부|사내|] 관리 번호는 {alias.name}입니다.
  [보고서|메모|전산 자료]에 나오는 {alias}<은/는> {subject}<을/를> 가리킵니다.
  {alias}<은/는> {subject}입니다.
  관리 번호 {alias.name}<은/는> {subject}<을/를> [뜻합니다|가리킵니다].
  {alias.name}<으로/로> [등록된|기록된|분류된] 내용은 모두 {subject}에 관한 것입니다.
  {subject}에는 [관리 번호|관리 코드] {alias.name}<이/가> 부여되어 있습니다.
  기준 정보 목록에서 {subject}<은/는> {alias}입니다.
  전산 자료에서 {subject}<을/를> 찾으려면 {alias.name}<으로/로> 검색하시면 됩니다.
  일부 문서에는 {subject}<이/가> {alias}<으로/로>만 적혀 있습니다.
  {subject}의 [관리 코드|관리 번호]로는 {alias.name}<을/를> 씁니다.
ask-for-reference: |
  {alias.name}<이라는/라는> 관리 번호가 자주 보입니다. 무엇을 가리키나요?
  [관리 코드|관리 번호] {alias.name}에 해당하는 이름이 무엇인가요?
  {alias.name}<이/가> 무엇을 뜻하는지 알 수 있을까요?
  {alias}의 실제 이름은 무엇인가요?
  {subject}의 [내부|] 관리 번호는 어떻게 되나요?
say-code-name: |
  {alias}<은/는> {subject}의 [코드명|내부 가칭]입니다.
  대외비 [문서|자료|논의]에서는 {subject}<을/를> {alias}<이라고/라고> [부릅니다|합니다].
  [코드명|가칭] {alias}<은/는> {subject}<을/를> [뜻합니다|가리킵니다].
  이번 검토에서는 {subject}<을/를> {alias}<이라는/라는> 이름으로 부릅니다.
  {alias}<이라고/라고> 적힌 것은 {subject}<으로/로> 읽으시면 됩니다.
  외부로 전달될 수 있는 글에는 {subject} 대신 {alias}<이라는/라는> 이름을 [씁니다|쓰고 있습니다].
  {subject}에는 {alias}<이라는/라는> 코드명이 붙어 있습니다.
  {alias}<으로/로> [표시된|분류된] 자료는 모두 {subject}에 관한 것입니다.
  검토 내용의 보안을 위해 {subject}<을/를> {alias}<으로/로> 표기합니다.
ask-for-code-name: |
  {alias}<이라는/라는> 이름이 자주 보입니다. 무엇을 가리키나요?
  {alias}<이/가> 무엇인지 제가 알아도 되나요?
  코드명 {alias}<은/는> 무엇을 뜻하나요?
  {alias}<이/가> 무엇을 말하는지 알 수 있을까요?
  {subject}<을/를> 부르는 코드명이 따로 있나요?

# A figure for a part was told as if it were the whole.
retract-scope.paper: &retract-scope |
  앞서 {what}<이/가> {value}<으로/로> 안내되었으나, 이는 전체가 아니라 {scope}에만 해당하는 수치입니다.
  '{clause}다'는 내용은 {scope}에 한정된 것으로, 전체 수치가 아닙니다.
  {what}<으로/로> 공유된 {value}<은/는> {scope}만 집계한 일부 수치입니다.
  {what}<이/가> {value}<이라는/라는> 내용은 {scope}만 집계한 것이니 전체 수치로 인용하지 마시기 바랍니다.
  앞선 자료는 {what}<을/를> {value}<으로/로> 적으면서 {scope}에 한정한 수치라는 점을 빠뜨렸습니다.
  '{clause}다'는 것은 {scope}만 놓고 보면 맞지만, 전체로는 맞지 않습니다.
  {what}<이/가> {value}<으로/로> 보고되었으나, 세부 내역에서 가져온 일부 수치로 {scope}에만 해당합니다.
  '{clause}다'는 문장에는 {scope}에 한정한 수치라는 단서가 붙었어야 합니다.
  {what}<으로/로> {value}<을/를> 쓰고 계시다면, {scope}만 집계한 것이어서 전체 수치가 아니라는 점에 유의하시기 바랍니다.
retract-scope.email: *retract-scope
retract-scope.chat: |
  {what}<이/가> {value}<으로/로> 공유됐었는데, 전체가 아니라 {scope}만 집계한 [수치예요|수치입니다].
  '{clause}다'는 건 {scope}에만 해당하는 얘기고, 전체 수치는 아니에요.
  {what}<이/가> {value}<이라는/라는> 건 {scope}만 본 일부 수치라 그대로 인용하시면 안 돼요.
  '{clause}다'고 나갔었는데, {scope}에 한정한 수치라는 말이 빠졌습니다.
  '{clause}다'는 건 {scope}만 보면 맞는데, 전체로는 안 맞아요.
  {what}<으로/로> 알려졌던 {value}<은/는> {scope}만 집계한 일부 수치입니다.
retract-scope.web: |
  앞서 {what}<이/가> {value}<으로/로> 전해졌으나, 이는 전체가 아니라 {scope}에만 해당하는 수치다.
  '{clause}다'는 내용은 {scope}에 한정된 것으로, 전체 수치가 아니다.
  {what}<으로/로> 공개된 {value}<은/는> {scope}만 집계한 일부 수치로 밝혀졌다.
