# Invented names are a head and a tail. Look-alikes share their head.
coined-heads: >-
  Alder, Alv, Ambr, Ard, Arv, Ash, Ast, Aur, Avel, Bal, Bard, Bell, Bex, Bir, Bram, Brel, Brind, Bry,
  Cad, Cal, Camb, Carr, Cast, Cev, Clar, Cob, Cold, Corv, Cran, Cress, Dal, Darr, Delm, Dorn, Drav, Dun,
  Eld, Elm, Emb, Esk, Ev, Fal, Farr, Fen, Fern, Flint, Fol, Gal, Garr, Gild, Glen, Gorl, Gran, Hal, Harr,
  Hask, Hel, Holl, Ild, Ing, Isk, Jarr, Jess, Jun, Kal, Kel, Kenn, Kest, Kir, Lan, Lark, Lat, Len, Lind,
  Lor, Lum, Mal, Marl, Mer, Mil, Mont, Morv, Nav, Nel, Nor, Oak, Old, Orl, Osm, Pall, Pell, Pen, Perr,
  Prest, Quar, Quill, Quin, Rad, Rav, Red, Ren, Ros, Row, Sab, Sal, Sel, Sev, Sol, Stan, Stell, Tal, Tam,
  Tarn, Terr, Thal, Thorn, Tor, Trem, Ul, Umb, Val, Van, Vel, Verr, Vin, Wal, Wend, West, Whit, Will,
  Wren, Yar, Zel, Zen
coined-tails: >-
  ace, aine, alis, ander, ano, antis, ara, arden, aris, ato, avon, away, ella, emont, endale, enna, ent,
  eon, erby, erra, eth, etto, ex, ia, ico, idge, igan, imer, ina, ington, ion, ira, iston, ith, ius, ock,
  oden, olt, ora, orin, osa, oway, ura, yx
town-heads: >-
  Abbots, Alder, Ash, Ayles, Barn, Beck, Black, Bram, Brock, Burn, Cald, Chal, Clay, Cran, Crow, Dun,
  East, Elm, Fair, Farn, Fen, Glad, Green, Had, Hart, Hazel, High, Holm, Kings, Lang, Lin, Long, Marl,
  Mel, Mill, Nether, Oak, Pen, Rad, Raven, Rush, Sand, Sel, Shel, Stan, Stone, Thorn, Wal, Whit, Win
town-tails: >-
  bourne, bridge, brook, bury, by, caster, combe, cote, dale, den, field, ford, gate, ham, haven, holt,
  hurst, leigh, mere, minster, moor, mouth, port, stead, stow, thorpe, ton, well, wick, worth
# A code name is one of each.
code-name-heads: >-
  Amber, Autumn, Azure, Bronze, Cedar, Cobalt, Copper, Coral, Crimson, Ebony, Emerald, Golden, Granite, Hazel, Indigo,
  Iron, Ivory, Jade, Lunar, Maple, Marble, Misty, Ochre, Olive, Onyx, Polar, Quartz, Ruby, Russet, Saffron, Scarlet,
  Silver, Slate, Solar, Topaz, Velvet, Violet, Willow, Winter
code-name-tails: >-
  Anchor, Badger, Beacon, Bison, Comet, Compass, Condor, Crane, Curlew, Dolphin, Falcon, Finch, Fox, Gannet, Harbour,
  Hare, Heron, Ibis, Jaguar, Kestrel, Kite, Lantern, Linnet, Lynx, Marten, Meadow, Merlin, Orchard, Osprey, Otter,
  Panther, Pelican, Plover, Puffin, Raven, Robin, Salmon, Sparrow, Stag, Swift, Tiger, Walrus, Wolf, Wren
