phases:
  toll: [pay 1 from dealer to bank]
