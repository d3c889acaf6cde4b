# The names of channels and of the folder that everyone can read.
shared-folder: Company
channel-group: "group {people}"
channel-open: "ask {department}"
channel-topic: "{id}"
