//! LibreOffice saved the three term files from one workbook. The password of the locked one is "chalk".

use std::io::{Cursor, Write};

use opener::{MAX_UNPACKED_BYTES, open};
use text::file::{Contents, Refusal};

fn sheets(bytes: &[u8]) -> Vec<(String, String)> {
    let Ok(Contents::Workbook(sheets)) = open(bytes) else { panic!("{:?}", open(bytes)) };
    sheets.into_iter().map(|sheet| (sheet.name, sheet.text)).collect()
}

#[test]
fn each_kind_of_workbook_reads_as_it_looks() {
    let autumn = "Year 7 French\nWeek\tFrench\tEnglish\n1\tchat\tcat\n1\tété\tsummer, the hot season\n\
        2\tchien\tdog\n2\tvrai\tTRUE\n2\tchat\tcat";
    let expected = [
        ("Autumn", autumn),
        ("Spring", "Word\tMeaning\n물\twater\nספר\t\"\"\"book\"\"\""),
        ("Numbers", "Marks\n1\t3\n-40000000000\t4"),
    ];
    let mut expected = expected.map(|(name, text)| (name.to_string(), text.to_string()));
    assert_eq!(sheets(include_bytes!("files/term.xlsx")), expected);
    assert_eq!(sheets(include_bytes!("files/term.xls")), expected);
    // calamine does not say which cells of an .ods are merged, and LibreOffice has shown its TRUE as 1.
    expected[0].1 =
        autumn.replace("1\tété", "\tété").replace("2\tvrai\tTRUE", "\tvrai\t1").replace("2\tchat", "\tchat");
    assert_eq!(sheets(include_bytes!("files/term.ods")), expected);
}

fn zip_of(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_file_that_cannot_be_read_is_refused_for_its_own_reason() {
    assert_eq!(open(include_bytes!("files/locked.xlsx")), Err(Refusal::Locked));
    assert_eq!(open(&include_bytes!("files/term.xlsx")[..3000]), Err(Refusal::Damaged));
    assert_eq!(open(&include_bytes!("files/term.xls")[..3000]), Err(Refusal::Damaged));
    assert_eq!(open(&zip_of("word/document.xml", b"<w/>")), Err(Refusal::Damaged));
    assert_eq!(open(&zip_of("xl/workbook.xml", &vec![b' '; MAX_UNPACKED_BYTES + 1])), Err(Refusal::TooLarge));
    assert_eq!(open(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), Err(Refusal::NotText));
    assert_eq!(open(b"%PDF-1.7"), Err(Refusal::NotText));
}

#[test]
fn text_reads_as_it_was_typed() {
    for (encoding, text) in [
        ("UTF-8", "été,summer"),
        ("windows-1252", "été,summer\nÉcole,“school” – 5€"),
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
    assert_eq!(open(b"\xff\xfea\0"), Ok(Contents::Text { encoding: "UTF-16LE".into(), text: "a".into() }));
}
