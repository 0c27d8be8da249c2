incomeTax:
  wages:
    name: Pennsylvania wages
    excludes: [health, hsa, dependent_care_fsa, group_term_life]
    taxes: [transit, parking]
    # It may tax a minister's cash allowance, and stock when it is bought rather than sold.
    unconfirmed: [housing_allowance, stock_sale]
    evidence:
      status: published
      grade: U
      sources: [instructions-2025, policyengine, pay-items-guides, dependent-care]
      note: PolicyEngine excludes 401(k) deferrals; that is corrected here.

  rates:
    name: Income tax rate
    brackets: [{ from: 0, rate: 3.07% }]
    evidence: { status: published, grade: U, sources: [tax-reform-code, policyengine] }

  rules:
    - id: self-employment-tax
      name: Federal deduction for self-employment tax
      stage: addition
      amount: { of: self-employment-tax-deduction }
      evidence: { status: published, grade: U, sources: [pa-40-instructions, policyengine] }
    - id: federal-adjustments
      name: Federal adjustments that are not allowed
      stage: addition
      amount: { of: [ira, educator, other_adjustment] }
      evidence:
        status: published
        grade: U
        sources: [pa-40-instructions, policyengine]
        note: The return starts from gross income by class.
    - id: business-loss
      name: Business and rental losses
      stage: addition
      per: filer
      amount: { of: business-loss }
      evidence:
        status: unconfirmed
        grade: unverified
        sources: [no-source]
        caution: >-
          That Pennsylvania lets no business or rental loss offset other income is from general knowledge, and no
          source that was read confirms it.
    - id: capital-loss
      name: Net capital loss
      stage: addition
      per: filer
      amount: { of: net-loss }
      evidence:
        status: unconfirmed
        grade: unverified
        sources: [no-source]
        note: Under 61 Pa. Code 121.15(d), one spouse's loss does not offset the other's gain.
        caution: >-
          That Pennsylvania lets no capital loss offset other income is from general knowledge, and no source that was
          read confirms it.
    - id: social-security
      name: Social Security benefits
      stage: subtraction
      amount: { of: social_security }
      evidence: { status: published, grade: U, sources: [policyengine] }
    - id: unemployment
      name: Unemployment compensation
      stage: subtraction
      amount: { of: unemployment }
      evidence: { status: published, grade: U, sources: [pa-40-instructions, policyengine] }
    - id: pension
      name: Pensions after retirement
      stage: subtraction
      when: { age: { from: 60 } }
      per: filer
      amount: { of: pension }
      evidence:
        status: published
        grade: U
        sources: [law-61-pa-code-101-6, policyengine]
        note: The law asks only that the person has retired. PolicyEngine US takes that to be at 65; it is 60 here.
    - id: ira-withdrawals
      name: IRA withdrawals from age 59½
      stage: subtraction
      amount: { of: ira_distribution }
      evidence: { status: published, grade: U, sources: [law-61-pa-code-101-6, policyengine] }
    - id: tax-forgiveness
      name: Tax forgiveness
      stage: credit
      # All of the tax up to the limit, and a smaller share for each started step above it.
      amount: { share: 100%, of: tax }
      phaseOut:
        by: share-per-step
        above: { single: 6500, married: 13000, hoh: 6500 }
        plusPerChild: 9500
        step: 250
        share: 10%
      readOn: state-agi
      evidence: { status: published, grade: U, sources: [forgiveness-guide, instructions-2025, policyengine] }
    - id: earned-income-credit
      name: Earned income credit
      stage: credit
      amount: { share: 10%, of: federal-earned-income-credit }
      refundable: true
      evidence: { status: published, grade: U, sources: [hb-416, policyengine] }
    - id: care-credit
      name: Dependent care credit
      stage: credit
      amount: { share: 100%, of: federal-care-credit }
      refundable: true
      evidence:
        status: unconfirmed
        grade: U
        sources: [schedule-dc, policyengine]
        caution: Pennsylvania's care credit is figured at the 2026 federal rates, which the state may not follow.
    - id: other-adjustments
      name: Other federal adjustments
      stage: tax
      rule: left-out
      when: { has: [student_loan_interest, self_employed_health, self_employed_plan] }
      evidence:
        status: unconfirmed
        grade: E
        sources: [policyengine]
        caution: >-
          Pennsylvania has its own list of adjustments to income, which was not checked. The federal ones are allowed
          here, so its tax may be higher.
    - id: early-pension
      name: Pensions before age 60
      stage: tax
      rule: left-out
      when: { age: { below: 60 }, has: pension }
      evidence:
        status: unconfirmed
        grade: E
        sources: [policyengine]
        caution: >-
          Pennsylvania's tax here includes any pension of someone under 60. It is exempt if that person has retired
          under the plan's own rules.

  separate:
    without:
      name: Rules lost on a separate return
      rules: [tax-forgiveness]
      evidence: { status: published, grade: U, sources: [pa-forgiveness], note: It turns on the spouse's income too. }

  nonresident:
    name: Method for a nonresident
    method: own-income
    allowances: by-income
    evidence: { status: published, grade: A, sources: [pa-returns] }

  partYear:
    method: own-income
    allowances: by-income
    name: Method for a part-year resident
    evidence: { status: published, grade: C, sources: [pa-returns, return-rules] }

  residentCredit:
    name: Limit on the credit for tax paid to other states
    limit: rate-on-income
    evidence: { status: unconfirmed, grade: unverified, sources: [pa-returns] }

  localTaxInCredit:
    name: Whether the credit counts another state's local tax
    counts: false
    evidence: { status: published, grade: B, sources: [pa-returns, keystone-local-credit] }

  convenience:
    name: Convenience of the employer
    residentsOf: every-state
    unless: the employer needs the work done elsewhere
    evidence: { status: published, grade: B, sources: [pa-convenience, multistate-annex] }
