# Wrong rules that pupils apply. Where `from` fits a part of the line before, and putting `to` in its place gives the
# wrong line, the error has this name. Letters stand for any expression, and the first rule that fits is taken.
# `keeps` is how much of the method stands: `nothing` from that line on, `part` or `most`.
# The checker itself finds those that have no rules.

- {id: lost_root, name: A solution is lost, keeps: part}
- {id: extra_root, name: A root gained on the way is never rejected, keeps: most}
- {id: unflipped, name: The inequality points the wrong way, keeps: part}
- {id: no_constant, name: The constant of integration is missing, keeps: most}
- id: roots_added
  name: Roots are added as if √a + √b were √(a + b)
  keeps: nothing
  rules: [[√a + √b, √(a + b)], [√a - √b, √(a - b)], [√(a + b), √a + √b], [√(a - b), √a - √b]]
- id: power_of_sum
  name: A bracket is raised to a power term by term
  keeps: nothing
  rules: [[(a + b)^n, a^n + b^n], [(a - b)^n, a^n - b^n]]
- id: terms_cancelled
  name: Terms are cancelled in place of factors
  keeps: nothing
  rules:
    - [(a + b)/(a + c), b/c]
    - [(a + b)/(a + c), (1 + b)/(1 + c)]
    - [(a + b)/a, b]
    - [a/(a + b), 1/b]
    - [(a + b)/c, a/c + b]
    - [(a + b)/(c + d), a/c + b/d]
- id: cross_terms
  name: Two brackets are multiplied without the cross terms
  keeps: nothing
  rules: [[(a + b)(c + d), a·c + b·d]]
- id: fractions_added
  name: Fractions are added by adding their denominators
  keeps: nothing
  rules: [[a/b + c/d, (a + c)/(b + d)], [a/b - c/d, (a - c)/(b - d)], [a/b + a/d, a/(b + d)]]
- id: log_of_sum
  name: The logarithm of a sum is taken for a sum of logarithms
  keeps: nothing
  rules:
    - [ln(a) + ln(b), ln(a + b)]
    - [ln(a + b), ln(a) + ln(b)]
    - [ln(a) - ln(b), ln(a - b)]
    - [ln(a)/n + ln(b)/n, ln(a + b)/n]
    - [ln(a)/n - ln(b)/n, ln(a - b)/n]
- id: product_not_zero
  name: The zero-product rule is used on a product that isn't zero
  keeps: nothing
  rules: [[a·b = c, a = c or b = c]]
- id: factor_by_factor
  name: A product or a quotient is differentiated or integrated factor by factor
  keeps: nothing
  rules:
    - [d/dx(a·b), (d/dx(a))·(d/dx(b))]
    - [d/dx(a/b), (d/dx(a))/(d/dx(b))]
- id: differentiated
  name: It is differentiated in place of being integrated
  keeps: nothing
  rules: [[∫ u dx, d/dx(u)]]
- id: no_chain_rule
  name: The derivative of the inner function is left out
  keeps: part
  rules:
    - [d/dx(a^n), n·a^(n - 1)]
    - [d/dx(sin(a)), cos(a)]
    - [d/dx(cos(a)), -sin(a)]
    - [d/dx(e^a), e^a]
    - [d/dx(ln(a)), 1/a]
    - [∫ u^n dx, u^(n + 1)/(n + 1)]
    - [∫ sin(u) dx, -cos(u)]
    - [∫ cos(u) dx, sin(u)]
    - [∫ e^u dx, e^u]
- id: quotient_reversed
  name: The numerator of the quotient rule is reversed
  keeps: part
  rules: [[d/dx(a/b), -(d/dx(a/b))]]
- id: bracket_in_part
  name: Only one term of a bracket is multiplied
  keeps: part
  rules: [[a·(b + c), a·b + c], [a/b = c + d, a = b·c + d]]
- id: minus_bracket
  name: A minus before a bracket doesn't reach every term
  keeps: part
  rules: [[-(a·(b + c)), -(a·b) + a·c], [-(b + c), -b + c]]
- id: indices
  name: The laws of indices are mixed up
  keeps: part
  rules: [[a^m·a^n, a^(m·n)], [(a^m)^n, a^(m + n)], [a^m/a^n, a^(m/n)], [(a·b)^n, a·b^n], [(a·b)^n, n·a·b^n]]
- id: sign_kept
  name: A term changes sides and keeps its sign
  keeps: part
  rules: [[a + b = c, a = c + b], [a = b + c, a + b = c]]
