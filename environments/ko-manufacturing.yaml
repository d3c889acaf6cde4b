id: ko-manufacturing
language: ko
description: 생활가전을 만들어 유통사와 기업 고객에게 공급하는 중견 제조사.
trade: 생활가전 제조
goods: 생활가전
company: "{coined}[전자|리빙|테크]"
