# The theorems of classical.yaml in Newclid's language, with the same points, and any more that a construction needs.
# Those about sums or products of lengths are left out. Newclid keeps all its rules, even one that is the theorem itself.

Simson line: >-
  a b c = triangle a b c; p = on_circum p a b c; d = foot d p b c; e = foot e p a c; f = foot f p a b ? coll d e f
Euler line: >-
  a b c = triangle a b c; o = circumcenter o a b c; x y z g = centroid x y z g a b c; h = orthocenter h a b c
  ? coll o g h
Nine-point circle: >-
  a b c = triangle a b c; d = midpoint d b c; e = midpoint e c a; f = midpoint f a b; k = foot k a b c;
  h = orthocenter h a b c; n = midpoint n a h ? cyclic d e f k; cyclic d e f n
Miquel's theorem: >-
  a b c = triangle a b c; d = on_line d b c; e = on_line e c a; f = on_line f a b;
  m = on_circum m a e f, on_circum m b d f ? cyclic c d m e
Varignon's theorem: >-
  a b c d = quadrangle a b c d; p = midpoint p a b; q = midpoint q b c; r = midpoint r c d; s = midpoint s d a
  ? para p q r s; para q r s p
Butterfly theorem: >-
  o p = segment o p; q = on_circle q o p; m = midpoint m p q; a = on_circle a o p; b = on_line b a m, on_circle b o p;
  c = on_circle c o p; d = on_line d c m, on_circle d o p; x = on_line x a d, on_line x p q;
  y = on_line y b c, on_line y p q ? cong m x m y
Concurrent altitudes: >-
  a b c = triangle a b c; d = foot d a b c; e = foot e b c a; f = foot f c a b; h = on_line h a d, on_line h b e
  ? coll c h f
Concurrent medians: >-
  a b c = triangle a b c; d = midpoint d b c; e = midpoint e c a; f = midpoint f a b; g = on_line g a d, on_line g b e
  ? coll c g f
Brahmagupta's theorem: >-
  a b c = triangle a b c; d = on_circum d a b c, on_tline d b a c; m = on_line m a c, on_line m b d; e = foot e m b c;
  f = on_line f e m, on_line f a d ? cong a f f d
Trillium theorem: >-
  a b c = triangle a b c; i = incenter i a b c; m = on_line m a i, on_circum m a b c ? cong m i m b
Reim's theorem: >-
  p q a = triangle p q a; b = on_circum b p q a; c = on_line c a p; d = on_line d b q, on_circum d p q c
  ? para a b c d
Reflected orthocentre: >-
  a b c = triangle a b c; h = orthocenter h a b c; d = on_line d a h, on_line d b c; k = mirror k h d ? cyclic a b c k
Napoleon's theorem: >-
  a b c = triangle a b c; d = eq_triangle d c b; e = eq_triangle e a c; f = eq_triangle f b a;
  x = circumcenter x b c d; y = circumcenter y c a e; z = circumcenter z a b f ? cong x y y z; cong y z z x
Angle bisector theorem: >-
  a b c = triangle a b c; d = angle_bisector d b a c, on_line d b c ? eqratio b d d c a b a c
