# What --derive-distractors puts round a sentence whose figure it has changed.
draft:
  - "이미 철회된 초안에는 이렇게 적혀 있었습니다: {sentence}"
  - "나중에 철회된 잠정 초안의 내용입니다: {sentence}"
rumour:
  - "확인되지 않은 소문은 이렇습니다: {sentence}"
  - "아무도 확인하지 못한 소문일 뿐입니다: {sentence}"
superseded:
  - "지금은 대체된 이전 기록에는 이렇게 적혀 있었습니다: {sentence}"
  - "새 기록으로 대체되어 더 이상 유효하지 않은 구버전 내용입니다: {sentence}"
