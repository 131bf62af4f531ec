//! The words from which appearances are dealt. A game with a smaller pool takes the first of them.

#[rustfmt::skip]
pub const COLORS: &[&str] = &[
    "ashen", "azure", "cherry", "cloudy", "cobalt", "coral", "cream", "fizzy", "honey", "indigo",
    "inky", "lavender", "lemon", "lilac", "lime", "maroon", "milky", "mossy", "muddy", "ochre",
    "olive", "peach", "russet", "scarlet", "sepia", "smoky", "teal", "umber", "wine",
    "oily", "pearly", "sulfurous",
];

#[rustfmt::skip]
pub const SYLLABLES: &[&str] = &[
    "aum", "azh", "bael", "bim", "bor", "brax", "bru", "cael", "chu", "cim", "corv", "cra", "dag",
    "dhu", "dim", "dov", "drae", "dwe", "ebb", "eth", "ezra", "fael", "fen", "fiz", "flo", "frax",
    "fum", "gaur", "gef", "ghi", "glim", "gor", "gru", "hab", "hek", "hirn", "hox", "hul", "ib",
    "ilk", "imma", "irv", "ix", "jad", "jeb", "jix", "jor", "juth", "kael", "kef", "khu", "kiv",
    "korm", "kru", "lam", "leth", "lif", "lorn", "lux", "mab", "mek", "mirr", "moth", "mu", "myx",
    "nab", "neth", "nim", "nox", "nur", "o", "obb", "okka", "olm", "oum", "oz", "pael", "pek",
    "phu", "pim", "porl", "pra", "qua", "quel", "quix", "qor", "rab", "rend", "rhu", "rix", "rom",
    "ruz", "sael", "seb", "shi", "skar", "slo", "sorn", "suv", "tael", "tek", "thu", "tirr", "tov",
    "tra", "tzu", "u", "ubb", "ulm", "umma", "urn", "uz", "vael", "vek", "vim", "vorn", "vru",
    "vy", "wab", "wen", "wirr", "wol", "wu", "xan", "xeb", "xi", "xul", "yab", "yel", "yim", "yor",
    "yuv", "zael", "zek", "zhi", "zim", "zorn", "zu", "zyx", "ael", "ond", "esk", "arn", "ith",
    "orm", "usk", "yll",
];

/// Each with what it adds to a ring's price.
#[rustfmt::skip]
pub const STONES: &[(&str, i32)] = &[
    ("slate", 5), ("flint", 15), ("quartz", 25), ("basalt", 40), ("pyrite", 40), ("jasper", 50),
    ("jet", 50), ("malachite", 50), ("marble", 50), ("serpentine", 50), ("bloodstone", 60),
    ("citrine", 60), ("sunstone", 63), ("fluorite", 70), ("amber", 80), ("beryl", 150),
    ("spinel", 200), ("tourmaline", 200), ("larimar", 220), ("iolite", 225), ("tanzanite", 285),
    ("kunzite", 300), ("morganite", 300), ("starstone", 300), ("fire opal", 300), ("adamant", 350),
    ("apatite", 0), ("azurite", 0), ("cinnabar", 0), ("danburite", 0), ("diopside", 0),
    ("epidote", 0), ("feldspar", 0), ("galena", 0), ("gypsum", 0), ("hematite", 0), ("howlite", 0),
    ("kyanite", 0), ("labradorite", 0), ("mica", 0), ("nacre", 0), ("olivine", 0), ("prehnite", 0),
    ("rhodonite", 0), ("selenite", 0), ("sodalite", 0), ("sphene", 0),
];

#[rustfmt::skip]
pub const METALS: &[&str] = &[
    "antimony", "bismuth", "chrome", "pewter", "gunmetal", "iridium", "osmium", "palladium",
    "tungsten", "vanadium", "cast iron", "blued steel", "gilded", "rusty", "tarnished", "glass",
    "crystal", "ivory", "horn", "porcelain", "wire", "enamel",
];

#[rustfmt::skip]
pub const WOODS: &[&str] = &[
    "acacia", "alder", "apple", "ash", "aspen", "beech", "blackthorn", "boxwood", "briar",
    "chestnut", "elder", "fir", "gorse", "hawthorn", "hazel", "hickory", "hornbeam", "juniper",
    "larch", "laurel", "linden", "mulberry", "myrtle", "pear", "poplar", "rattan", "rowan",
    "sandalwood", "sycamore", "tamarisk", "willow", "wormwood", "yew",
];
