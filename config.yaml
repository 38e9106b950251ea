# Every setting, at its default. Prooftrail runs without this file, and a file of yours needs only what it changes.
# A grade records the settings that it was made under, so a change here never alters an earlier one.

rubric:
  # The points that each type of error costs, out of 100.
  deductions:
    wrong_conclusion: 20 # a false step
    arithmetic_slip: 10 # false only in the line's own arithmetic
    invalid_theorem: 10 # true, but the cited reason doesn't give it or is forbidden
    missing_premise: 10 # true, but it leaves out too much or relies on a wrong step
    cascading_error: 10 # false because an earlier step was, under the balanced policy

  # What a step costs that follows through from an earlier error.
  #   balanced: deductions.cascading_error, up to cascade_cap for all that follows one error
  #   harsh:    deductions.wrong_conclusion, every time
  #   lenient:  nothing
  cascade_policy: balanced
  cascade_cap: 20

  # How many distinct theorems one step may leave out. Algebra and routine facts are free.
  # A problem's own max_skipped_theorems comes first.
  max_skipped_theorems: 3

  # optional, or required: then a theorem that is used without its reason is unjustified.
  # A problem's own reasons comes first.
  reasons: optional

geometry:
  # Folders of more theorems in FormalGeo's GDL, relative to this file.
  theorem_folders: []

  # The seconds after which a step's check is killed, and the step is left unclear.
  # Only a backstop: the search is limited by work, so that verdicts are the same on every machine.
  step_timeout: 60
