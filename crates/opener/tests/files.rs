//! LibreOffice saved the three term files from one workbook. The password of the locked one is "chalk".

use std::io::{Cursor, Write};

use opener::open;
use text::file::{Contents, OpenError, Unread};

fn sheets(bytes: &[u8]) -> Vec<(String, String)> {
    let Ok(Contents::Workbook(sheets)) = open(bytes) else { panic!("{:?}", open(bytes)) };
    sheets.into_iter().map(|sheet| (sheet.name, sheet.text)).collect()
}

#[test]
fn each_kind_of_workbook_reads_as_it_looks() {
    let autumn = "Year 7 French\n\nWeek\tFrench\tEnglish\n1\tchat\tcat\n1\tété\tsummer, the hot season\n\n\
        2\tchien\tdog\n2\tvrai\tTRUE\n2\tchat\tcat";
    let expected = [
        ("Autumn", autumn),
        ("Spring", "Word\tMeaning\n물\twater\nספר\t\"\"\"book\"\"\""),
        ("Numbers", "Marks\n\n1\t3\n-40000000000\t4"),
    ];
    let mut expected = expected.map(|(name, text)| (name.to_string(), text.to_string()));
    assert_eq!(sheets(include_bytes!("files/term.xlsx")), expected);
    assert_eq!(sheets(include_bytes!("files/term.xls")), expected);
    // calamine does not say which cells of an .ods are merged, and LibreOffice has shown its TRUE as 1.
    expected[0].1 =
        autumn.replace("1\tété", "\tété").replace("2\tvrai\tTRUE", "\tvrai\t1").replace("2\tchat", "\tchat");
    assert_eq!(sheets(include_bytes!("files/term.ods")), expected);
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn zip_of(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_word_document_gives_its_paragraphs_and_its_tables() {
    let xml = "<w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Fish &amp; </w:t></w:r><w:t>birds</w:t></w:p>\
        <w:tbl><w:tr><w:tc><w:p><w:t>cod</w:t></w:p></w:tc><w:tc><w:p/></w:tc>\
        <w:tc><w:p><w:t>a</w:t></w:p><w:p><w:t>fish</w:t></w:p></w:tc></w:tr></w:tbl></w:body>";
    assert_eq!(sheets(&zip_of(&[("word/document.xml", xml.as_bytes())]))[0].1, "Fish & birds\ncod\t\ta fish");
}

#[test]
fn a_sheet_reads_as_its_spreadsheet_shows_it() {
    let Ok(Contents::Workbook(sheets)) = open(include_bytes!("files/shown.xlsx")) else { panic!() };
    assert_eq!(sheets[0].text, "quarter\t25%\nbreak\t10:45\nlong\t25:00\n\nsum\t\t\t1");
    assert!(sheets[0].note.as_ref().unwrap().contains("1 formula with no saved value"));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_for_its_own_reason() {
    assert_eq!(open(include_bytes!("files/locked.xlsx")), Err(OpenError::Locked));
    assert_eq!(open(&include_bytes!("files/term.xlsx")[..3000]), Err(OpenError::Damaged));
    assert_eq!(open(&include_bytes!("files/term.xls")[..3000]), Err(OpenError::Damaged));
    assert_eq!(open(&zip_of(&[("word/document.xml", b"<w/>")])), Err(OpenError::Empty));
    assert_eq!(open(&zip_of(&[("collection.anki21", b"")])), Err(OpenError::Unread(Unread::Anki)));
    assert_eq!(open(&zip_of(&[("words.txt", b"cat")])), Err(OpenError::Unread(Unread::Zip)));
    assert_eq!(open(&zip_of(&[("xl/workbook.xml", &vec![b' '; (64 << 20) + 1])])), Err(OpenError::TooLarge));
    assert_eq!(open(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), Err(OpenError::NotText));
    assert_eq!(open(b"\x89PNG\0\0"), Err(OpenError::NotText));
    assert_eq!(open(b"%PDF-1.7"), Err(OpenError::Unread(Unread::Pdf)));
    assert_eq!(open(b"PK\x03\x04"), Err(OpenError::Damaged));
    // docs/words.md says that UTF-16 needs its byte order mark.
    assert_eq!(open(&utf16("кот, cat", u16::to_le_bytes)), Err(OpenError::NotText));
}

#[test]
fn text_reads_as_it_was_typed() {
    for (encoding, text) in [
        ("UTF-8", "café – 5€"),
        ("UTF-8", "кот,cat"),
        ("windows-1252", "café – 5€"),
        ("windows-1252", "été,summer\nÉcole,“school” – 5€\n¿qué?,what\nGröße,size"),
        ("windows-1254", "ağaç,tree\nkuş,bird\nışık,light"),
        ("KOI8-U", "кот,cat\nсобака,dog"),
        ("windows-1250", "żółw,turtle\nksiążka,book"),
        ("windows-1251", "кот,cat\nСобака,dog"),
        ("windows-1253", "γάτα,cat\nσκύλος,dog"),
        ("EUC-KR", "school,학교\napple,사과\nfriend,친구"),
        ("GBK", "school,学校\napple,苹果\nfriend,朋友"),
        ("Big5", "school,學校\napple,蘋果\nfriend,朋友"),
        ("windows-874", "school,โรงเรียน\napple,แอปเปิล\nfriend,เพื่อน"),
        ("IBM866", "school,школа\napple,яблоко\nfriend,друг"),
        ("Shift_JIS", "学校,school\nりんご,apple\n友だち,friend"),
    ] {
        let (bytes, ..) = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap().encode(text);
        assert_eq!(open(&bytes), Ok(Contents::Text { encoding: encoding.into(), text: text.into() }));
    }
}

#[test]
fn one_accent_is_too_little_to_guess_from_but_the_file_still_opens() {
    // This is "čaj" in windows-1250. The editor lets the user choose that.
    assert_eq!(open(b"\xe8aj,tea"), Ok(Contents::Text { encoding: "windows-1252".into(), text: "èaj,tea".into() }));
}

#[test]
fn text_is_read_despite_a_byte_order_mark_a_stray_nul_or_a_lost_end() {
    for (bytes, encoding, text) in [
        ("\u{feff}café – 5€".as_bytes(), "UTF-8", "café – 5€"),
        (&utf16("\u{feff}café – 5€", u16::to_le_bytes), "UTF-16LE", "café – 5€"),
        (&utf16("\u{feff}café – 5€", u16::to_be_bytes), "UTF-16BE", "café – 5€"),
        (b"\xff\xfea", "UTF-16LE", "\u{fffd}"),
        (b"\xef\xbb\xbf\xc3\xa9t\xc3\xa9,caf\xc3", "UTF-8", "été,caf\u{fffd}"),
        (b"chat\0,cat", "UTF-8", "chat\0,cat"),
    ] {
        assert_eq!(open(bytes), Ok(Contents::Text { encoding: encoding.into(), text: text.into() }));
    }
}
