employer:
  unemployment:
    base:
      name: Unemployment wage base
      wageCap: 44000
      evidence: { status: published, grade: B, sources: [significant-provisions, configuration-guide, state-profiles] }
    ownWagesOnly:
      name: No credit for wages that another state taxed
      evidence: { status: published, grade: A, sources: [work-in-several-states] }
    wages:
      name: Minnesota unemployment tax
      excludes: []
      unconfirmed: [retirement, health, hsa, group_term_life]
      evidence: { status: unconfirmed, grade: unverified, sources: [no-source] }
    rates:
      name: Unemployment tax rates
      leastForNewEmployer: 1.4%
      range: { lowest: 0.4%, highest: 9.3% }
      evidence:
        status: published
        grade: C
        sources: [unemployment-mn, new-employer-copies, new-employer-rates]
        note: Industries' rates start at 1%. Every figure here includes the 0.4% base rate.
  taxes:
    - id: minnesota-surcharge
      name: Minnesota workforce development fee
      rule: surcharge
      rate: 0.1%
      evidence: { status: published, grade: C, sources: [unemployment-mn, new-employer-copies] }
    - id: minnesota-additional-assessment
      name: Minnesota additional assessment
      rule: share-of-unemployment-tax
      rate: 14%
      evidence: { status: published, grade: C, sources: [configuration-guide] }
    - id: minnesota-paid-leave
      name: Minnesota Paid Leave
      rule: share-of-wages
      wages: minnesota-paid-leave
      capped: true
      cases:
        - { fromEmployees: 31, rate: 0.44% }
        - rate: 0.22%
          assumes: >-
            The employer's average pay is at most 150% of Minnesota's, so it has the small employer's Paid Leave
            rate, half the usual one.
      evidence:
        status: published
        grade: B
        sources: [open-accountants, configuration-guide, employer-calculator]
