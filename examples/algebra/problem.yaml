subject: algebra
givens: ["√(x + 6) = x"]
goal: Solve for x
