//! Rules, komi, ranks, results and names.

use tewari_board::{Color, Rank, Rules, Scoring};
use tewari_record::{is_called, name_key, players_in};

use crate::{one_line, record, tree};

#[test]
fn komi_in_hundredths_or_in_stones_is_read_with_a_note_whoever_saved_the_file() {
    for (facts, komi) in [
        ("AP[Sabaki]RU[Japanese]KM[650]", 6.5),
        ("RU[Chinese]KM[375]", 7.5),
        ("KM[3.75]", 7.5),
        ("AP[CGoban:3]KM[750.00]", 7.5),
        ("KM[325]", 6.5),
        ("RU[Chinese]KM[2,75]", 5.5),
    ] {
        let found = record(&format!("(;{facts})"));
        assert_eq!(found.end().komi, komi, "{facts}");
        assert!(found.warnings.len() == 1 && found.warnings[0].contains(&format!("komi {komi}")), "{facts}");
    }
}

#[test]
fn a_komi_that_can_be_meant_stays() {
    for (facts, komi) in
        [("KM[50]", 50.0), ("KM[300]", 300.0), ("SZ[52]KM[650]", 650.0), ("AP[Tewari:0]KM[3.75]", 3.75)]
    {
        let found = record(&format!("(;{facts})"));
        assert_eq!((found.end().komi, found.warnings.len()), (komi, 0), "{facts}");
    }
}

#[test]
fn komi_in_words_is_read_or_named() {
    for (facts, komi) in [
        ("KO[６目半]", 6.5),
        ("KO[コミ五目半]", 5.5),
        ("KO[逆コミ5目]", -5.0),
        ("KM[3又3/4子]", 7.5),
        ("KM[6집반]", 6.5),
    ] {
        assert_eq!(record(&format!("(;{facts})")).end().komi, komi, "{facts}");
    }
    assert_eq!(record("(;KO[手合割による])").warnings, ["KO \"手合割による\" is no komi; assumed komi 6.5"]);
}

#[test]
fn rules_are_read_by_any_name_and_not_guessed_from_the_komi() {
    let nearly_tromp_taylor = Rules { suicide: false, ..Rules::TROMP_TAYLOR };
    for (written, komi, rules) in [
        ("Japanese Rules", 7.5, Rules::JAPANESE),
        ("Chinese Rules", 5.5, Rules::CHINESE),
        ("tt", 5.5, Rules::TROMP_TAYLOR),
        ("koPOSITIONALscoreAREAtaxNONEsui1", 5.5, Rules::TROMP_TAYLOR),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", 7.5, Rules::JAPANESE),
        (r#"{"scoring":"AREA","suicide":false}"#, 5.5, nearly_tromp_taylor),
        ("中国规则", 5.5, Rules::CHINESE),
        ("日本ルール", 7.5, Rules::JAPANESE),
        ("New Zealand", 5.5, Rules::NEW_ZEALAND),
        ("GOE", 5.5, Rules::ING),
    ] {
        let found = record(&format!("(;RU[{written}]KM[{komi}])"));
        assert_eq!((found.end().rules, found.warnings.len()), (rules, 0), "{written}");
        assert_eq!(written.parse(), Ok(rules));
    }
    let button = record("(;RU[aga-button]KM[7])");
    assert!(button.end().rules == Rules::AGA && button.warnings[0].contains("button"));
}

#[test]
fn under_territory_scoring_dead_stones_are_dead_whatever_is_said_of_passing() {
    for written in [
        r#"{"scoring":"TERRITORY"}"#,
        r#"{"friendlyPassOk":false,"scoring":"TERRITORY"}"#,
        r#"{"score":"TERRITORY","friendlyPassOk":false,"komi":6.5}"#,
        "koSIMPLEscoreTERRITORYtaxSEKIsui0fpok0",
    ] {
        let rules: Rules = written.parse().unwrap();
        assert_eq!(
            (rules.scoring, rules.cleanup, rules.tax),
            (Scoring::Territory, false, Rules::JAPANESE.tax),
            "{written}"
        );
    }
    assert!(r#"{"scoring":"AREA","friendlyPassOk":false}"#.parse::<Rules>().unwrap().cleanup);
}

#[test]
fn only_ogs_gives_white_a_point_for_a_handicap_of_one() {
    let ogs = "PC[OGS: https://online-go.com/game/1]";
    for (facts, points) in [
        (format!("{ogs}RU[Chinese]HA[1]"), 1.5),
        (format!("{ogs}RU[Ing]HA[1]"), 1.5),
        (format!("{ogs}RU[AGA]HA[1]"), 0.5),
        (format!("{ogs}RU[Japanese]HA[1]"), 0.5),
        ("RU[Chinese]HA[1]".to_owned(), 0.5),
    ] {
        let found = record(&format!("(;{facts}KM[0.5];B[aa])"));
        assert_eq!((found.end().compensation(), found.end().komi, found.handicap()), (points, 0.5, 0), "{facts}");
    }
}

#[test]
fn a_gib_has_reverse_komi() {
    for (header, komi) in
        [("GAMEINFOMAIN=DUM:5,GONGJE:0", -5.0), ("GAMEDUM=12", -12.0), ("GAMEINFOMAIN=DUM:0,GONGJE:65", 6.5)]
    {
        assert_eq!(record(&format!("\\HS\n\\[{header}\\]\n\\HE\n\\GS\n\\GE\n")).end().komi, komi, "{header}");
    }
}

#[test]
fn a_result_in_words_gets_its_true_value() {
    for (written, result) in [
        ("白３目半勝ち", "W+3.5"),
        ("黒時間切れ、白勝ち", "W+T"),
        ("白方超时，黑胜", "B+T"),
        ("黑胜 共245手", "B+"),
        ("共245手 黑中盘胜", "B+R"),
        ("黒十二目半勝", "B+12.5"),
        ("白時間切れ勝ち", "W+T"),
        ("黑超时负", "W+T"),
        ("白投了", "B+R"),
        ("黑胜1又3/4子", "B+3.5"),
        ("白胜四分之一子", "W+0.5"),
        ("黑负白胜", "W+"),
        ("백 시간패", "B+T"),
        ("흑 반집승", "B+0.5"),
        ("Black wins by 2,5 points", "B+2.5"),
        ("White resigns", "B+R"),
        ("Ｗ＋４半", "W+4.5"),
        ("Black+R", "B+R"),
    ] {
        let found = record(&format!("(;RE[{written}])"));
        assert_eq!((found.result.unwrap().as_str(), found.warnings.len()), (result, 0), "{written}");
    }
}

#[test]
fn a_result_that_is_not_certain_stays_as_written_with_a_warning() {
    for written in ["黒勝ち、白勝ち", "白石勇一の中押し勝ち", "黒有利", "黑胜3目或5目", "Blackburn wins", "黑胜1/4"]
    {
        let mut tree = tree(&format!("(;RE[{written}])"));
        assert_eq!(tree.standardise(), [format!("the result \"{written}\" cannot be read, and is kept as written")]);
        assert_eq!(one_line(&tree), format!("(;RE[{written}])"));
    }
    for written in ["Void", "?", "持碁", "0"] {
        assert!(record(&format!("(;RE[{written}])")).warnings.is_empty(), "{written}");
    }
}

#[test]
fn ranks_are_read_in_any_script() {
    let rank = |text: &str| text.parse::<Rank>().unwrap();
    for (written, plain) in [
        ("P9段", "9p"),
        ("三段", "3d"),
        ("初段", "1d"),
        ("业余5段", "5d"),
        ("アマ5段", "5d"),
        ("12.4k", "12k"),
        ("十五級", "15k"),
        ("５ｋ", "5k"),
        ("아마 초단", "1d"),
        ("职业二段", "9p"),
        ("25th Honinbo", "9p"),
        ("2nd dan", "2d"),
    ] {
        assert_eq!(record(&format!("(;BR[{written}])")).rank(Color::Black), Some(rank(plain)), "{written}");
    }
    assert_eq!(["15k", "1k", "1d"].map(|text| rank(text).stones()), [-14, 0, 1]);
    assert_eq!(
        record("(;BR[?]WR[strong])").warnings,
        ["White's rank \"strong\" cannot be read, and is kept as written"]
    );
}

#[test]
fn a_player_is_found_however_the_name_is_written() {
    for name in ["ann (1520)", "Ann, Cid", "Ann\u{200b}", "Cid & ANN [3k]", "Ａｎｎ", "\u{202e}ann\u{feff}", "ann(2d)"]
    {
        assert!(is_called(name, "ann"), "{name}");
    }
    for name in ["Anna", "ann (junior)", "Ann Cid"] {
        assert!(!is_called(name, "ann"), "{name}");
    }
    assert!(is_called("Lee, Sedol", "lee, sedol") && name_key("ÉMILE") == name_key("e\u{301}mile"));
    assert_eq!(players_in("Bot (fast, 2), Cid (1520)"), ["Bot (fast, 2)", "Cid"]);
    assert_eq!(record("(;PB[ann (1500)]PW[ann (1600)])").color_of("ann (1600)"), Some(Color::White));
}
