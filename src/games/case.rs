//! Capitals and small letters in the Latin, Greek, Cyrillic and Armenian alphabets.
//!
//! The standard library's tables, which cover every script, would add up to 14 KB to the download.

/// Each capital, followed by its small letter.
const PAIRS: &str = "\
    ÀàÁáÂâÃãÄäÅåÆæÇçÈèÉéÊêËëÌìÍíÎîÏïÐðÑñÒòÓóÔôÕõÖöØøÙùÚúÛûÜüÝýÞþĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħ\
    ĨĩĪīĬĭĮįĲĳĴĵĶķĹĺĻļĽľĿŀŁłŃńŅņŇňŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸÿŹźŻżŽžƁɓƂƃƄƅƆɔƇƈƉɖƊɗƋƌ\
    ƎǝƏəƐɛƑƒƓɠƔɣƖɩƗɨƘƙƜɯƝɲƟɵƠơƢƣƤƥƦʀƧƨƩʃƬƭƮʈƯưƱʊƲʋƳƴƵƶƷʒƸƹƼƽǄǆǇǉǊǌǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜǞǟǠǡǢǣǤǥǦǧǨǩǪǫǬǭǮǯǱǳǴǵ\
    ǶƕǷƿǸǹǺǻǼǽǾǿȀȁȂȃȄȅȆȇȈȉȊȋȌȍȎȏȐȑȒȓȔȕȖȗȘșȚțȜȝȞȟȠƞȢȣȤȥȦȧȨȩȪȫȬȭȮȯȰȱȲȳȺⱥȻȼȽƚȾⱦɁɂɃƀɄʉɅʌɆɇɈɉɊɋɌɍɎɏΆάΈέΉήΊίΌό\
    ΎύΏώΑαΒβΓγΔδΕεΖζΗηΘθΙιΚκΛλΜμΝνΞξΟοΠπΡρΣσΤτΥυΦφΧχΨψΩωΪϊΫϋЀѐЁёЂђЃѓЄєЅѕІіЇїЈјЉљЊњЋћЌќЍѝЎўЏџАаБбВвГгДдЕе\
    ЖжЗзИиЙйКкЛлМмНнОоПпРрСсТтУуФфХхЦцЧчШшЩщЪъЫыЬьЭэЮюЯяҐґҒғҔҕҖҗҘҙҚқҜҝҞҟҠҡҢңҤҥҦҧҨҩҪҫҬҭҮүҰұҲҳҴҵҶҷҸҹҺһҼҽҾҿ\
    ӀӏӁӂӃӄӅӆӇӈӉӊӋӌӍӎӐӑӒӓӔӕӖӗӘәӚӛӜӝӞӟӠӡӢӣӤӥӦӧӨөӪӫӬӭӮӯӰӱӲӳӴӵӶӷӸӹӺӻӼӽӾӿԱաԲբԳգԴդԵեԶզԷէԸըԹթԺժԻիԼլԽխԾծԿկՀհՁձՂղ\
    ՃճՄմՅյՆնՇշՈոՉչՊպՋջՌռՍսՎվՏտՐրՑցՒւՓփՔքՕօՖֆḀḁḂḃḄḅḆḇḈḉḊḋḌḍḎḏḐḑḒḓḔḕḖḗḘḙḚḛḜḝḞḟḠḡḢḣḤḥḦḧḨḩḪḫḬḭḮḯḰḱḲḳḴḵḶḷḸḹḺḻ\
    ḼḽḾḿṀṁṂṃṄṅṆṇṈṉṊṋṌṍṎṏṐṑṒṓṔṕṖṗṘṙṚṛṜṝṞṟṠṡṢṣṤṥṦṧṨṩṪṫṬṭṮṯṰṱṲṳṴṵṶṷṸṹṺṻṼṽṾṿẀẁẂẃẄẅẆẇẈẉẊẋẌẍẎẏẐẑẒẓẔẕẠạẢảẤấẦầẨẩ\
    ẪẫẬậẮắẰằẲẳẴẵẶặẸẹẺẻẼẽẾếỀềỂểỄễỆệỈỉỊịỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợỤụỦủỨứỪừỬửỮữỰựỲỳỴỵỶỷỸỹỺỻỼỽỾỿIıΣςİi";

/// The partner of a letter that stands at `side` of its pair. Any other character comes back as it is.
fn partner(character: char, side: usize) -> char {
    let mut letters = PAIRS.chars();
    let mut pairs = std::iter::from_fn(|| Some([letters.next()?, letters.next()?]));
    pairs.find(|pair| pair[side] == character).map_or(character, |pair| pair[1 - side])
}

pub fn small(character: char) -> char {
    if character.is_ascii() { character.to_ascii_lowercase() } else { partner(character, 0) }
}

pub fn capital(character: char) -> char {
    if character.is_ascii() { character.to_ascii_uppercase() } else { partner(character, 1) }
}

/// `text` in small letters. Greek's final sigma becomes the usual one, so that spellings compare equal.
///
/// ```
/// use chalkbox::games::case::{lower, upper};
/// assert_eq!(lower("ÉVA Юля ΝΊΚΟΣ"), lower("éva юля Νίκος"));
/// assert_eq!(upper("łódź"), "ŁÓDŹ");
/// ```
pub fn lower(text: &str) -> String {
    text.chars().map(caseless).collect()
}

/// Whether two texts have the same [`lower`].
///
/// ```
/// use chalkbox::games::case::is_same;
/// assert!(is_same("ΝΊΚΟΣ", "Νίκος") && !is_same("Ana", "Anabel"));
/// ```
pub fn is_same(one: &str, other: &str) -> bool {
    one.chars().map(caseless).eq(other.chars().map(caseless))
}

fn caseless(character: char) -> char {
    if character == 'ς' { 'σ' } else { small(character) }
}

pub fn upper(text: &str) -> String {
    text.chars().map(capital).collect()
}
