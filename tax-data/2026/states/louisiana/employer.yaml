employer:
  unemployment:
    base:
      name: Unemployment wage base
      wageCap: 7000
      evidence: { status: published, grade: B, sources: [significant-provisions, configuration-guide, state-profiles] }
    ownWagesOnly:
      name: No credit for wages that another state taxed
      evidence: { status: published, grade: C, sources: [wage-transfer-guide] }
    wages:
      name: Louisiana unemployment tax
      excludes: [health, hsa]
      unconfirmed: [retirement, health, hsa, group_term_life]
      evidence: { status: unconfirmed, grade: unverified, sources: [no-source] }
    rates:
      name: Unemployment tax rates
      leastForNewEmployer: 1%
      estimateForNewEmployer: 1.21%
      range: { lowest: 0.09%, highest: 6.2% }
      evidence:
        status: published
        grade: C
        sources: [unemployment-la, new-employer-copies, state-profiles]
        note: >-
          The estimate is one payroll engine's default; the 2026 table by industry was not found. The federal table
          prints a top rate of 6%.
