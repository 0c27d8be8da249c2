reason: >-
  After a move, a local tax that follows the state's return was divided between the homes by wages alone. Other income
  from the days at one home could then be taxed at another home, or not at all.
lastEngine: 0.2.0
affects:
  capabilities: [household.estimate, household.w4]
  inputs: [events]
