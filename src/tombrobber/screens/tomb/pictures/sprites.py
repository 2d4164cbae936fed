"""This module holds the tomb's sprites, which are eight pixels square.

Each character is a colour in `palettes`, except that X is the player's colour and a dot is clear.
"""

from tombrobber.screens.tomb.pictures import features
from tombrobber.toolkit.drawing.pixels import sheet

_SHEET = """
wall      stone     floor     hatch     ladder    left      right     up        down
11101111  44424443  ........  ........  6.6.....  4.......  .......4  33333333  ........
11101111  33323333  ........  ........  656.....  4.......  .......4  ........  ........
11101111  33323333  ........  ........  6.6.....  4.......  .......4  ........  ........
00000000  22222222  ........  ........  656.....  4.......  .......4  ........  ........
11111110  44444442  ........  ........  6.6.....  4.......  .......4  ........  ........
11111110  33333332  ........  ........  656.....  4.......  .......4  ........  ........
11111110  33333332  ........  ....g...  6.6.....  4.......  .......4  ........  GgGgGgGg
00000000  22222222  44424443  44kNnNk3  656.....  4.......  .......4  ........  GGGGGGGG

exit      explorer  dead      blast     smoke     sparkle   treasure  rope      rope-coil
44444444  ...tt...  ........  o..y..o.  ........  y......w  ........  .t......  ........
3BBBBBB3  ..tttt.o  ..wwww..  .oyywyo.  ..GG.G..  ..w.....  ........  .n......  ........
3bbbbbb3  ...ss..y  .wwwwww.  .ywwwwyo  .GggGGG.  ......y.  .ywyyyY.  .t......  ..ttt...
3bbbbbb3  ..XXXXsn  .wkwwkw.  yywwwwy.  .GgggG..  ........  ..yyrY..  tt......  .t...t..
3bbbbbb3  .s.XX...  .wwwwww.  .ywwwwyy  ..GGggG.  .y......  ...yY...  .t......  .t...t..
3cccccc3  ...gg...  ..wkkw..  oywwwwy.  .G.GGG..  .......w  ...yY...  .n......  .tn.nt..
3cccccc3  ..gg.g..  ..wwww..  .oyyyyo.  ........  w...y...  ..yyYY..  .t......  ..tttnnt
........  ........  ........  o..y..o.  ........  ........  ........  .n......  ........

bomb      lit-bomb  flare     gun       slippers  trapdoor  hat       whip      wagon
........  ....y.o.  ........  ........  ........  ........  ........  ........  ........
.....t..  .....wy.  ...y....  ........  ........  ........  ........  ...nnn..  ........
....t...  ....t.o.  ..ywo...  ........  ........  ........  ........  ..n...n.  .......g
..GGG...  ..RRR...  ...o....  .gggggw.  ........  ........  ...nn...  ..n..n..  rrrrrrg.
.GwGGG..  .RwrRR..  ...r....  .nnGG...  ........  ...gg...  ..nnnn..  .g...n..  RrrrrR..
.GGGGG..  .RrRRR..  ...r....  .nN.G...  .p...p..  .nnGGnn.  ..RRRR..  .R....n.  .g..g...
..GGG...  ..RRR...  ...R....  .nN.....  .ppw.ppw  .NnNNnN.  nnnnnnnn  .R.....n  .G..G...
........  ........  ........  ........  ........  ........  ........  ........  ........

key       damsel    monster   snake     earth     laden     rubble
........  ...yy...  .w....w.  ........  ________  .tt.....  .3...4..
........  ..yssy..  .PPPPPP.  ....eee.  _=______  tttt....  ...2..3.
........  ..yssy..  PPyPPyPP  ....ekee  ________  .ss.....  4..34...
.yyy....  ...pp...  PPPPPPPP  ....eE..  _____==_  XXXX....  ..3...24
.y.yyyyy  ..sppPs.  PwkwkwkP  .ee..eE.  ________  sXXs....  .2..4...
.YYY.Y.Y  ..pppP..  PPkkkkPP  eEEe.eE.  ________  .gg.....  3..3..3.
........  .ppppPP.  .PP..PP.  E..EeeE.  __=_____  .g.g....  .43.234.
........  ........  ........  ........  ________  ........  32434323
"""

# These smaller sprites are for a thing that shares its cell.
_SMALL = """
treasure  rope-coil  bomb  lit-bomb  flare  gun   slippers
ywyY      .tt.       ..t.  ..yo      .y..   ....  ....
yyyY      t..t       .gg.  .RR.      ywo.   ....  p...
.yY.      t..t       gwgG  RwrR      .r..   gggw  ppw.
.yY.      .ttn       ggGG  RrRR      .r..   nG..  .p..
yyYY      ...n       .GG.  .RR.      .R..   n...  .ppw

trapdoor  hat   whip  wagon  key   damsel  monster  snake
....      ....  .nn.  ....   yyy.  .yy.    w..w     .eer
nnnn      ....  n..n  ...g   y.y.  .ss.    PPPP     .e..
nGgn      .nn.  n.n.  rrrr   yyy.  .pp.    yPPy     ..e.
nnnn      .RR.  R..n  RrrR   .y..  pppp    PkkP     e.e.
NNNN      nnnn  R...  g..g   .yy.  pppP    PwwP     .eE.
"""

SMALL = sheet(_SMALL, 4)
SPRITES = sheet(_SHEET, 8) | {name: drawing.pixels for name, drawing in features.BY_NAME.items()}
