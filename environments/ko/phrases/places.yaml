# The names of channels and of the folder that everyone can read.
shared-folder: 전사 공유
channel-group: "대화 {people}"
channel-open: "{department} 문의"
channel-topic: "{name}"
