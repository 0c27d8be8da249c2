reason: >-
  For a nonresident or part-year resident of Massachusetts, income other than wages changed the share of Social Security
  and Medicare tax that was deducted. The deduction now follows the earnings that the state taxes.
lastEngine: 0.2.0
affects:
  capabilities: [household.estimate, household.w4]
  states: [massachusetts]
