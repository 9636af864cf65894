use games::rle::{
    self, DecodeError, MAX_ENCODED_BYTES, MAX_INPUT_BYTES, Notation, Scheme, TooLarge,
    packbits::{UnpackError, pack, unpack},
};
use rand::Rng;
use test_support::{assert_says, cases, dice, jumble, text};

const CLASSIC: Notation = Notation::ALL[0];
const PIECES: [&str; 14] = ["A", "AAAAAAAAAAA", "a", "0", "1", "9", "\\", " ", "\n", "\r", "r", "é", "😀", "\u{301}"];

#[test]
fn encodes_the_examples() {
    for case in cases("rle", "encode") {
        let (input, output) = (text(&case, "input"), text(&case, "output"));
        assert_eq!(rle::encode(input, CLASSIC).unwrap(), output);
        assert_eq!(rle::compression(input.len(), output.len()).as_deref(), case["compression"].as_str());
    }
    for case in cases("rle", "notations") {
        let notation = Notation { count_first: case["count_first"] == true, omit_ones: case["omit_ones"] == true };
        assert_eq!(rle::encode(text(&case, "input"), notation).unwrap(), text(&case, "output"));
    }
}

#[test]
fn a_tiny_growth_is_not_minus_zero() {
    assert_eq!(rle::compression(1_000_000, 1_000_001).unwrap(), "0.00%");
}

#[test]
fn decodes_or_names_the_fault() {
    for case in cases("rle", "decode") {
        assert_eq!(rle::decode(text(&case, "input"), CLASSIC).unwrap(), text(&case, "output"));
    }
    for case in cases("rle", "refused") {
        assert_says(rle::decode(text(&case, "input"), CLASSIC).unwrap_err(), &case);
    }
    assert_eq!(rle::decode("A3B2", Notation::ALL[2]), Err(DecodeError::EndsWithCount(4)));
}

#[test]
fn every_notation_round_trips_any_text() {
    let mut dice = dice();
    for _ in 0..2000 {
        let plain = jumble(&mut dice, &PIECES, 20);
        for notation in Notation::ALL {
            let encoded = rle::encode(&plain, notation).unwrap();
            assert_eq!(rle::decode(&encoded, notation).unwrap(), plain);
            let written: String = Scheme::from(notation).runs(&encoded).map(|(_, source)| source).collect();
            assert_eq!(written, encoded);
        }
    }
}

#[test]
fn arbitrary_text_decodes_to_its_measured_length_or_is_refused() {
    let mut dice = dice();
    for _ in 0..5000 {
        let input = jumble(&mut dice, &PIECES, 6);
        for notation in Notation::ALL {
            assert_eq!(rle::decode(&input, notation).map(|plain| plain.len()), rle::decoded_len(&input, notation));
        }
    }
}

#[test]
fn refuses_input_past_the_limit() {
    let huge = "A".repeat(MAX_INPUT_BYTES + 1);
    assert_eq!(rle::encode(&huge, CLASSIC), Err(TooLarge::Input));
    assert_eq!(rle::decode(&"A".repeat(MAX_ENCODED_BYTES + 1), CLASSIC), Err(TooLarge::Input.into()));
    assert_eq!(pack(huge.as_bytes()), Err(TooLarge::Input));
    assert_eq!(unpack(&[0x81, 0].repeat((1 << 20) + 1)), Err(TooLarge::Output.into()));
    assert_eq!(rle::decoded_len("A134217728", CLASSIC), Ok(128 << 20));
}

#[test]
#[ignore = "it is slow, and scripts/test rules runs it"]
fn the_longest_encoding_decodes() {
    let digits = "12".repeat(MAX_INPUT_BYTES / 2);
    let encoded = rle::encode(&digits, CLASSIC).unwrap();
    assert_eq!(encoded.len(), MAX_ENCODED_BYTES);
    assert!(rle::decode(&encoded, CLASSIC).unwrap() == digits);
}

#[test]
fn a_carriage_return_is_written_as_an_escape_and_read_either_way() {
    assert_eq!(rle::encode("a\r\n", CLASSIC).unwrap(), "a1\\r1\n1");
    for encoded in ["a1\\r1\n1", "a1\r1\n1"] {
        assert_eq!(rle::decode(encoded, CLASSIC).unwrap(), "a\r\n");
    }
}

#[test]
fn packs_at_the_edges_of_a_packet() {
    assert_eq!(unpack(&[0x80, 0x00, 0x41]).unwrap(), [0x41]);
    assert_eq!(pack(&[7; 129]).unwrap(), [0x81, 7, 0, 7]);
    let distinct: Vec<u8> = (0..129).collect();
    assert_eq!(pack(&distinct).unwrap(), [&[127], &distinct[..128], &[0, 128]].concat());
    assert_eq!(unpack(&[0xff, 1, 0x02, 1]), Err(UnpackError::CutShort(2)));
    assert_eq!(unpack(&[0xfe]), Err(UnpackError::CutShort(0)));
}

#[test]
fn packbits_round_trips_within_its_bound() {
    let mut dice = dice();
    for _ in 0..2000 {
        let (variety, longest) = (dice.gen_range(1..=255), [1, 2, 3, 300][dice.gen_range(0..4)]);
        let runs = (0..dice.gen_range(0..300)).map(|_| vec![dice.gen_range(0..=variety); dice.gen_range(1..=longest)]);
        let plain: Vec<u8> = runs.flatten().collect();
        let packed = pack(&plain).unwrap();
        assert!(packed.len() <= plain.len() + plain.len().div_ceil(128));
        assert_eq!(unpack(&packed).unwrap(), plain);
        if let Err(error) = unpack(&plain) {
            assert!(matches!(error, UnpackError::CutShort(offset) if offset < plain.len()));
        }
    }
}
