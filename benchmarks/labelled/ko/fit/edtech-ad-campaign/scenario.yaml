id: edtech-ad-campaign
company: 배움터울에듀
persona: 마케팅본부장
language: ko
question: "초등 학습지 앱 '또박수학'의 겨울 캠페인은 왜 부진했고, 다음 캠페인에서는 무엇을 바꿔야 합니까?"
insights:
  - id: ad-spend
    text: "배움터울에듀는 2026년 12월 '또박수학' 광고비로 6억 4,000만 원을 집행했다."
    source: xlsx
  - id: conversion-rate
    text: "2027년 1월 '또박수학' 무료 체험자의 유료 전환율은 7.9%였다."
    source: pptx
  - id: callback-wait
    text: "2027년 1월에 상담을 신청한 학부모는 첫 전화를 받기까지 평균 72시간을 기다렸다."
    source: xlsx
  - id: dropout-cause
    text: "체험자가 결제를 포기한 가장 큰 이유는 전용 태블릿을 의무적으로 구매해야 한다는 조건이다."
    source: docx
  - id: agency-decision
    text: "마케팅본부는 광고 대행사 온새미애드와의 계약을 해지하기로 결정했다."
    source: email
  - id: relaunch-date
    text: "'또박수학'의 다음 캠페인은 2027년 6월 14일에 시작한다."
    source: wiki
distractors:
  - id: draft-ad-spend
    text: "결재 전에 철회된 매체 계획 초안은 2026년 12월 '또박수학' 광고비를 3억 원으로 책정했다."
    mimics: ad-spend
    source: pptx
  - id: rival-conversion
    text: "이름이 비슷한 타사 배움터전에듀의 수학 앱은 2027년 1월 무료 체험자 유료 전환율이 21%였다."
    mimics: conversion-rate
    source: web
  - id: summer-callback
    text: "2026년 7월에 상담을 신청한 학부모는 첫 전화를 받기까지 평균 6시간을 기다렸다."
    mimics: callback-wait
    source: xlsx
  - id: review-rumour
    text: "경쟁사가 맘카페에 올린 악성 후기 때문에 체험자가 결제를 포기했다는 말이 있으나 입증되지 않은 소문이다."
    mimics: dropout-cause
    source: chat
  - id: old-relaunch-date
    text: "수정본으로 대체된 연간 일정표 구판에는 '또박수학'의 다음 캠페인 시작일이 2027년 4월 5일로 적혀 있었다."
    mimics: relaunch-date
    source: wiki
  - id: office-chairs
    text: "배움터울에듀 총무팀은 2027년 2월에 사무실 의자 150개를 교체했다."
    source: email
