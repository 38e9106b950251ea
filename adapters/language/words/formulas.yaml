# The words within a formula, in any subject. vocabulary.py has the format.

- {role: +, says: plus, example: 2 plus 3}
- {role: "-", says: minus, example: 5 minus 3}
- {role: ·, says: times|multiplied by, example: 2 times 3}
- {role: /, means: ÷, says: divided by, example: 6 divided by 3}
- {role: ^, says: (raised|) to the power (of|), example: 2 to the power of 3}
- {role: POWER, means: 2, says: squared, example: 3 squared}
- {role: POWER, means: 3, says: cubed, example: 3 cubed}
- {role: √, says: sqrt|(the|) square root (of|)|root (of|), example: the square root of 9}
- {role: ROOT, means: 3, says: cbrt|∛|(the|) cube root (of|), example: ∛8}
- {role: π, says: pi, example: 2pi}
- {role: °, says: deg|degs|degree|degrees, example: 40 degrees}
- {role: "%", says: percent|per cent, example: 50 per cent}
- {role: radians, says: rad|radian|radians, when: after a value, example: π/3 rad}

- {role: FUNCTION, means: abs, says: abs, example: abs(-2)}
- {role: FUNCTION, means: sin, says: sin, example: sin 30°}
- {role: FUNCTION, means: cos, says: cos, example: cos 60°}
- {role: FUNCTION, means: tan, says: tan, example: tan 45°}
- {role: FUNCTION, means: cot, says: cot, example: cot 45°}
- {role: FUNCTION, means: sec, says: sec, example: sec 60°}
- {role: FUNCTION, means: csc, says: csc|cosec, example: cosec 30°}
- {role: FUNCTION, means: asin, says: asin|arcsin|arc sin|inverse sin, example: arcsin 0.5}
- {role: FUNCTION, means: acos, says: acos|arccos|arc cos|inverse cos, example: arccos 0.5}
- {role: FUNCTION, means: atan, says: atan|arctan|arc tan|inverse tan, example: arctan 1}

- {role: "=", says: (is|are) equal to|equals|equals to|is the same as, example: 2 + 2 is equal to 4}
- {role: ≠, says: is not equal to|isn't equal to|does not equal|doesn't equal, example: 2 does not equal 3}
- {role: ≈, says: (is|are|equals|=) (approximately|approx|about|roughly) (equal to|), example: π is about 3.14}
- {role: ≥, says: is (greater|larger|more) than or equal to|is at least|is no less than, example: 3 is at least 2}
- {role: ≤, says: is (less|smaller) than or equal to|is at most|is no (more|greater) than, example: 2 is at most 3}
- {role: ">", says: is (strictly|) (greater|larger|bigger|more) than, example: 3 is greater than 2}
- {role: <, says: is (strictly|) (less|smaller|fewer) than, example: 2 is less than 3}
