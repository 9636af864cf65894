//! `chalkbox::games`: every path that a release has made public. A name that is added here is promised for good.

pub use crate::rules::Dice;

pub mod elevator {
    pub use crate::rules::elevator::{
        Action, Command, Console, Direction, Elevator, Floor, InvalidFloor, Mode, Movement, Refusal, Reply, Ride,
        Session, State,
    };

    pub mod comparison {
        pub use crate::rules::elevator::comparison::{
            Journey, MAX_TOP, Method, Problem, ProblemError, Visit, random_calls, read_top,
        };
    }

    pub mod exercise {
        pub use crate::api::exercise::ELEVATOR as EXERCISE;
    }

    pub mod explain {
        pub use crate::teach::elevator::menu::{OUTLINE, trace};
    }

    pub mod look {
        pub use crate::teach::elevator::look::{OUTLINE, has_queued, trace, trace_calls};
    }

    pub mod rush {
        pub use crate::rules::elevator::rush::{
            Action, Attempt, LEVELS, Level, Place, Puzzle, Rider, Session, Trip, best_route, daily, look_route,
        };
    }

    pub mod schedule {
        pub use crate::{
            api::schedule::{Policy, Schedule, random_calls},
            rules::elevator::calls::{CallsError, MAX_CALLS, read_calls, write_calls},
        };
    }
}

pub mod hangman {
    pub use crate::rules::hangman::{
        Action, Clue, Computer, Drawing, Event, Guess, Id, Live, MAX_PLAYERS, MIN_PLAYERS, Match, MatchError, Outcome,
        PHRASES, Phase, Phrase, Players, Record, Refusal, Round, SNOWMAN_PHRASE, Secret, SecretError, Session, Setup,
        SetupError, Side, Skill, Spelling, leaders, read_guess, read_length, totals, turn,
    };

    pub mod backup {
        pub use crate::{
            api::{
                encoding::merge,
                superseded::{to_csv, to_json},
            },
            store::backup::{ImportError, MAX_BYTES, Merge, Separator, to_csv_with, to_json_files},
        };
    }

    pub mod computer {
        pub use crate::rules::hangman::computer::{
            candidates, casual_guess, choose_length, choose_word, lengths, sharp_guess, sharp_misses,
        };
    }

    pub mod exercise {
        pub use crate::api::exercise::HANGMAN as EXERCISE;
    }

    pub mod explain {
        pub use crate::teach::hangman::{OUTLINE, trace};
    }

    pub mod standings {
        pub use crate::rules::hangman::standings::{Rate, Standing, Standings};
    }
}

pub mod matrix {
    pub use crate::{
        api::matrix_check::{Mistake, check},
        read::matrix::{
            ReadError, Reading,
            fill::{random, sequence, zeros},
            read,
        },
        rules::matrix::{EXAMPLE, Format, MAX_CELLS, MAX_TEXT_BYTES, Matrix, Operation, Place},
    };

    pub mod exercise {
        pub use crate::{
            api::exercise::MATRIX as EXERCISE,
            marking::matrix::{Checked, MAX_DIAGNOSED_CELLS, check},
        };
    }

    pub mod explain {
        pub use crate::{
            api::superseded::trace_clockwise as trace,
            teach::matrix::copying::{OUTLINE, outline_of, trace_operation},
        };
    }

    pub mod in_place {
        pub use crate::teach::matrix::in_place::{RINGS, TRANSPOSE, trace_rings, trace_transpose};
    }

    pub mod reader {
        pub use crate::read::matrix::{
            Choices, Commas, Omission, Outcome, ReadError, Reading, Refusal, read, read_with,
        };
    }

    pub mod session {
        pub use crate::app::matrix::session::{Action, Event, Filling, Session, Size};
    }
}

pub mod nim {
    pub use crate::{
        app::nim::offers::offers,
        rules::nim::{
            Action, Console, Event, Game, MAX_PILES, MAX_STONES, Move, MoveError, Opponent, Options, PileError,
            Question, Refusal, Rules, Seat, Session, Stored, Tally, read_answer, read_limit, read_piles,
        },
    };

    pub mod exercise {
        pub use crate::api::exercise::NIM as EXERCISE;
    }

    pub mod explain {
        pub use crate::teach::nim::series::{OUTLINE, trace, trace_answers};
    }

    pub mod ladder {
        pub use crate::rules::nim::ladder::{Action, Attempt, LEVELS, Level, Session};
    }

    pub mod strategy {
        pub use crate::rules::nim::strategy::{
            after, casual_move, is_endgame, is_lost, nim_sum, perfect_move, value, winning_move,
        };
    }

    pub mod teaching {
        pub use crate::{
            rules::nim::script::{describe_move, describe_piles},
            teach::nim::advice::{hint, review},
        };
    }
}

pub mod practice {
    pub use crate::rules::list_run::{Action, Event, Game, Hand, Line, Play, Refusal, Report, Run, Session, Summary};
}

pub mod rle {
    pub use crate::{
        api::{
            rle_check::{Difference, Mistake, check},
            superseded::encoded_runs,
        },
        rules::rle::{
            Binary, DecodeError, EXAMPLE, Event, MAX_ENCODED_BYTES, MAX_INPUT_BYTES, MAX_OUTPUT_BYTES, Notation,
            Numbering, Refusal, Run, Scheme, Style, TooFewBits, TooLarge, compression, decode, decoded_len, encode,
            encode_observed,
        },
    };

    pub mod exercise {
        pub use crate::{
            api::exercise::RLE as EXERCISE,
            marking::rle::{Checked, MAX_DIAGNOSED_BYTES, Question},
        };
    }

    pub mod explain {
        pub use crate::teach::rle::encoding::{OUTLINE, trace};
    }

    pub mod explain_decoding {
        pub use crate::teach::rle::decoding::{OUTLINE, trace};
    }

    pub mod packbits {
        pub use crate::rules::rle::packbits::{MAX_PACKED_BYTES, UnpackError, pack, unpack};
    }

    pub mod picture {
        pub use crate::rules::rle::picture::{MAX_SIDE, PALETTES, Picture, PictureError};
    }

    pub mod session {
        pub use crate::app::rle::session::{Action, Direction, Event, Session};
    }

    pub mod sizes {
        pub use crate::rules::rle::sizes::{Size, Sizes};
    }
}

pub mod scramble {
    pub use crate::rules::scramble::{
        Action, Ending, Event, Filter, Guess, GuessError, Help, Move, Progress, Puzzle, Rack, Score, Session, Source,
        Verdict,
    };

    pub mod daily {
        pub use crate::rules::scramble::daily::{puzzle, result};
    }

    pub mod exercise {
        pub use crate::api::exercise::SCRAMBLE as EXERCISE;
    }

    pub mod explain {
        pub use crate::teach::scramble::{OUTLINE, trace};
    }

    pub mod shuffle {
        pub use crate::{
            api::superseded::spell,
            rules::scramble::shuffle::{apply, choose_mixed_swaps, choose_swaps, has_another_order, is_possible},
        };
    }
}

pub mod archive {
    pub use opener::archive::zip;
}

pub mod case {
    pub use crate::text::case::{capital, is_same, lower, small, upper};
}

pub mod drill {
    pub use crate::marking::by_hand::{Action, Question, Session, Topic};
}

pub mod encoding {
    pub use crate::{
        api::encoding::{decode, decode_any},
        text::encoding::{Encoding, EncodingError},
    };
}

pub mod lesson {
    pub use crate::teach::lesson::{ChartChoice, Lesson};
}

pub mod listing {
    pub use crate::teach::listing::{Language, Line, Listing};
}

pub mod marking {
    pub use crate::{
        api::exercise::Exercise,
        marking::{Case, Mark, Mistake, Outcome},
    };
}

pub mod number {
    pub use crate::text::number::{NumberError, counted, grouped, list_items, plain_integer, read, two_decimals};
}

pub mod pack {
    pub use crate::api::exercise::{EXERCISES, exercise};
    pub use crate::marking::pack::{Conclusion, FIRST_SEED, Pack, Row};

    pub mod export {
        pub use crate::marking::pack::export::{to_csv, to_files, to_markdown};
    }
}

pub mod saved {
    pub use crate::store::saved::{Saved, Unreadable, VERSION, data, read, write};
}

pub mod stars {
    pub use crate::rules::stars::Stars;
}

pub mod streak {
    pub use crate::rules::streak::of_days;
}

pub mod subject {
    pub use crate::api::subject::Subject;
}

pub mod text {
    pub use crate::text::{
        clipped, is_edit_of, is_right_to_left, isolated, listed, quoted, read_list, spreadsheet::spreadsheet_row, tidy,
        visible, write_list,
    };
}

pub mod trace {
    pub use crate::teach::trace::{
        Arrow, BOX_HEIGHT, BOX_WIDTH, Chart, CodeLine, Drawing, DrawnArrow, DrawnBox, Label, Layout, MAX_STEPS, Node,
        Outline, Picture, Route, Shape, Statement, Step, Trace,
    };

    pub mod player {
        pub use crate::teach::trace::player::{Action, Player};
    }
}

pub mod transcript {
    pub use crate::rules::transcript::{Line, Tone, Transcript};
}

pub mod unicode {
    pub use crate::api::superseded::{Tables, supply};
}

pub mod words {
    pub use crate::{
        read::words::export::to_csv,
        rules::words::{
            Entry, Glyph, Letter, MAX_LETTERS, MIN_LETTERS, Rule, Supply, ValidWords, Word, WordError, WordList,
            check_characters, clusters, fold, shown, spelt,
        },
    };

    pub mod alphabet {
        pub use crate::rules::words::alphabet::{Alphabet, keys_for, letters_of};
    }

    pub mod blocklist {
        pub use crate::rules::words::blocklist::{hides_offence, is_offensive};
    }

    pub mod dictionary {
        pub use crate::rules::words::dictionary::{
            BadLine, CATEGORIES, Level, Listing, join, read_category, read_joined,
        };
    }

    pub mod list {
        pub use crate::{
            rules::words::list::{Entry, MAX_LINK_CHARACTERS, WordList},
            store::formats::TypedList,
        };
    }

    pub mod reader {
        pub use crate::read::words::{
            Choice, Choices, EntryEnd, HintColumn, ListError, MAX_BYTES, MAX_ENTRIES, Outcome, Problem, Reading,
            Reason, Separator, Skipped, WordColumn, read, read_with,
        };
    }

    pub mod source {
        pub use crate::read::words::source::{File, Source};
    }
}
