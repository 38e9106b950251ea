# The words of a calculation, beyond those of any formula. vocabulary.py has the format.

- {role: IS, means: "=", says: (is|makes|gives) (exactly|)|equals exactly, example: 2 + 2 makes 4}
- {role: IS, means: ≠, says: is not|isn't, example: 2 + 2 is not 5}
- {role: IS, means: ">", says: exceeds, example: 3 exceeds 2}
- {role: IS, means: ≈, says: rounds to, example: 10/3 rounds to 3.3}
- {role: OF, says: of, example: 15% of 80 is 12}
- {role: AND, says: and, example: the sum of 3 and 4 is 7}
- {role: OF_TWO, means: add, says: the sum of, example: the sum of 3 and 4 is 7}
- {role: OF_TWO, means: mul, says: the product of, example: the product of 3 and 4 is 12}
- {role: OF_ONE, means: pow 2, says: the square of, example: the square of -3 is 9}
- {role: OF_ONE, means: pow 3, says: the cube of, example: the cube of 2 is 8}
- {role: OF_ONE, means: div 2, says: half of, example: half of 8 is 4}
- {role: OF_ONE, means: mul 2, says: twice, example: twice 4 is 8}
- {role: CURRENCY, means: dollar, says: $, example: $2 + $3 = $5}
- {role: CURRENCY, means: euro, says: €, example: 2 € + 3 € = 5 €}
- {role: CURRENCY, means: sterling, says: £, example: £2 + £3 = £5}
- {role: CURRENCY, means: yen, says: ¥, example: ¥2 + ¥3 = ¥5}
- {role: CURRENCY, means: rupee, says: ₹, example: ₹2 + ₹3 = ₹5}

- {role: TO, says: (rounded|correct|) to, example: 2/3 correct to 1 decimal place is 0.7}
- {role: PLACES, says: decimal place(s|)|dp, example: 2/3 = 0.67 (2 d.p.)}
- {role: FIGURES, says: (significant|sig) (figure|digit|fig)(s|)|sf, example: 5/7 ≈ 0.714 (3 sig figs)}
- {role: NEAREST, means: -3, says: the nearest thousand, example: 1250 to the nearest thousand is 1000}
- {role: NEAREST, means: -2, says: the nearest (hundred|100), example: 1240 to the nearest hundred is 1200}
- {role: NEAREST, means: -1, says: the nearest 10, example: 14 to the nearest ten is 10}
- {role: NEAREST, means: 0, says: the nearest (integer|whole (number|)), example: 7/3 to the nearest integer is 2}
- {role: NEAREST, means: 1, says: the nearest tenth, example: 7/3 to the nearest tenth is 2.3}
- {role: NEAREST, means: 2, says: the nearest hundredth, example: 7/3 to the nearest hundredth is 2.33}
