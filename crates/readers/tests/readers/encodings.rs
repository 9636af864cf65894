use chalkbox::games::{
    encoding::{Encoding, EncodingError, decode, decode_any},
    words::source::Source,
};

/// The same decoder as Firefox's.
fn decoder(bytes: &[u8], encoding: Encoding) -> String {
    standard(encoding).decode_with_bom_removal(bytes).0.into()
}

fn standard(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.names().0.as_bytes()).unwrap()
}

#[test]
fn reads_the_encodings_that_people_save_in() {
    let text = "café – 5€";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for marked in [text.to_string(), format!("\u{feff}{text}")] {
        assert_eq!(decode(marked.as_bytes()).unwrap(), text);
        assert_eq!(decode(&utf16(&marked, u16::to_le_bytes)).unwrap(), text);
        assert_eq!(decode(&utf16(&marked, u16::to_be_bytes)).unwrap(), text);
    }
    assert_eq!(decode(b"caf\xe9 \x96 5\x80").unwrap(), text);
    assert_eq!(decode(b"PK\x03\x04"), Err(EncodingError::Document));
    assert_eq!(decode(b"\x89PNG\0\0"), Err(EncodingError::Binary));
    assert_eq!(decode(b"\xff\xfea"), Err(EncodingError::Damaged));
}

#[test]
fn guesses_a_legacy_encoding_by_the_words_that_it_gives() {
    for (text, encoding, language) in [
        ("été,summer\nÉcole,“school” – 5€\n¿qué?,what\nGröße,size", Encoding::Windows1252, "en"),
        ("čaj,tea", Encoding::Windows1250, "cs-CZ"),
        ("żółw,turtle\nksiążka,book", Encoding::Windows1250, "pl"),
        ("кот,cat\nСобака,dog", Encoding::Windows1251, "en"),
        ("кот,cat\nсобака,dog", Encoding::Koi8U, "ru"),
        ("γάτα,cat\nσκύλος,dog", Encoding::Windows1253, "el-GR"),
        ("ağaç,tree", Encoding::Windows1254, "tr"),
        ("ねこ,cat\nいぬ,dog", Encoding::ShiftJis, "ja-JP"),
        ("кот,cat", Encoding::Utf8, "ru"),
    ] {
        let (bytes, ..) = standard(encoding).encode(text);
        // Two encodings may give the same text.
        assert_eq!(decode_any(&bytes, language, &decoder).unwrap().1, text);
    }
}

#[test]
fn damaged_text_is_still_decoded_but_other_files_are_not() {
    let guess = |bytes: &[u8]| decode_any(bytes, "en", &decoder).map(|(_, text)| text);
    assert_eq!(guess(b"\xef\xbb\xbf\xc3\xa9t\xc3\xa9,caf\xc3"), Ok("été,caf\u{fffd}".into()));
    assert_eq!(
        guess(&"кот, cat".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()),
        Ok("кот, cat".into())
    );
    assert_eq!(guess(b"chat\0,cat"), Ok("chat\0,cat".into()));
    assert_eq!(guess(b"PK\x03\x04"), Err(EncodingError::Document));
    assert_eq!(guess(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), Err(EncodingError::Binary));
}

#[test]
fn a_list_keeps_its_files_bytes_until_it_is_edited() {
    let mut list = Source::default();
    for bytes in [&b"\xe8aj,tea"[..], "čaj,tea".as_bytes()] {
        let (encoding, text) = decode_any(bytes, "en", &decoder).unwrap();
        list.set_decoded(bytes, encoding, text);
        assert_eq!(list.bytes().as_deref(), Some(bytes));
    }
    list.edit("čaj,a tea".to_string().into());
    assert_eq!(list.bytes(), None);
}
