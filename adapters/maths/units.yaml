# Every unit's size. language/words/ has the spellings.

# In the smallest unit of the scale. A scale's last word is its quantity.
scales:
  time:
    second: 1
    minute: 60
    hour: 3600
    day: 86400
    week: 604800
    fortnight: 1209600
    month: 2592000
    year: 31536000
    decade: 315360000
    century: 3153600000
  metric length: {mm: 1, cm: 10, dm: 100, metre: 1000, km: 1000000}
  customary length: {inch: 1, foot: 12, yard: 36, mile: 63360}
  metric mass: {mg: 1, gram: 1000, kg: 1000000, tonne: 1000000000}
  customary mass: {ounce: 1, pound: 16, ton: 32000}
  metric capacity: {ml: 1, cl: 10, litre: 1000}
  customary capacity: {teaspoon: 1, tablespoon: 3, cup: 48, pint: 96, quart: 192, gallon: 768}
  American money: {cent: 1, nickel: 5, dime: 10, quarter: 25, dollar: 100}
  European money: {euro: 100}
  British money: {sterling: 100, pence: 1}
  Indian money: {rupee: 100, paise: 1}
  Japanese money: {yen: 1}
  data: {bit: 1, byte: 8, kb: 8000, mb: 8000000, gb: 8000000000, tb: 8000000000000}
  angle: {radian: 1, turn: 360}

# How many of the second make one of the first, as people quote it. Only the inch is exact.
across_scales:
  - [inch, cm, 2.54]
  - [mile, km, 1.609]
  - [metre, foot, 3.281]
  - [kg, pound, 2.205]
  - [ounce, gram, 28.35]
  - [gallon, litre, 3.785]
  - [gallon, litre, 4.546]

# Factors that people convert by, though the sizes don't give them.
customary_factors: {week: [4, 52], month: [4, 12], year: [12, 52], kb: [1024], mb: [1024], gb: [1024], tb: [1024]}
