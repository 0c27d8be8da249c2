employer:
  unemployment:
    base:
      name: Unemployment wage base
      wageCap: 20400
      evidence: { status: published, grade: B, sources: [significant-provisions, configuration-guide, state-profiles] }
    ownWagesOnly:
      name: No credit for wages that another state taxed
      evidence: { status: published, grade: A, sources: [taxable-wage-rule] }
    wages:
      name: Iowa unemployment tax
      excludes: []
      unconfirmed: [retirement, health, hsa, group_term_life]
      evidence: { status: unconfirmed, grade: unverified, sources: [no-source] }
    rates:
      name: Unemployment tax rates
      newEmployer: 1%
      range: { lowest: 0%, highest: 5.4% }
      evidence: { status: published, grade: B, sources: [unemployment-ia, new-employer-copies] }
