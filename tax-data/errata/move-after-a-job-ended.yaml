reason: >-
  A move that one of a household's jobs gave was also applied to another job that had ended before it, with a false
  warning that the event came after the last check.
lastEngine: 0.2.0
affects:
  capabilities: [household.estimate, household.w4]
  inputs: [lastPayDate]
