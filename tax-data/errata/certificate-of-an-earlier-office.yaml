reason: >-
  When an event changed only a remote worker's employerStateSlug, and so the state that withholds, the earlier state's
  certificate was applied to the later state's formula, or the year was refused. That certificate now ends with the change.
lastEngine: 0.2.0
affects:
  capabilities: [paycheck.year, household.estimate, household.w4]
  inputs: [employerStateSlug]
