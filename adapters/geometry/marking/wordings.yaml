# Phrases that bear on what a step earns. Each is matched as whole words, in any case.

# A value that a step gives with these was not worked out.
guessed:
  - protractor
  - ruler
  - measured it
  - measured them
  - i measured
  - we measured
  - by measuring
  - by measurement
  - guess
  - guessed
  - guessing
  - by eye
  - eyeballed
  - eyeballing
  - it looks
  - they look
  - looks like
  - look like
  - looks equal
  - look equal
  - looks the same
  - look the same
  - looks about
  - looks right
  - answer key
  - back of the book

# It may not have been.
perhaps_guessed:
  - measured
  - measuring
  - looks
  - appear
  - appears
  - seem
  - seems
  - estimate
  - estimated
  - probably
  - maybe
  - i think
  - obvious
  - obviously
  - by inspection
  - trial and error
  - to scale
  - scale drawing
  - read off
  - from the picture
  - from picture
  - from the diagram
  - from diagram
  - from the drawing

# A problem with these wants more than the answer.
asks_for_working:
  - working
  - workings
  - your work
  - all work
  - all steps
  - your steps
  - your method
  - reason
  - reasons
  - reasoning
  - justify
  - explain
