# An opening >> a colleague's answer. They suit any time of year and any pair of colleagues.
small-talk: |
  Has anyone else had trouble with the printer by the lifts? >> Turn it off at the wall and count to ten. Works every time.
# A third voice, which suits any of the exchanges above.
banter: |
  This channel is the best part of my day.
