//! Reading and writing boards and paths.

use npuzzle_solver::{Board, BoardError, Move, Path, Shape};

#[test]
fn every_way_of_typing_a_board_means_the_same() {
    for text in [
        "150732684",
        "\u{feff}150732684\r\n",
        "1 5 x 7 3 2 6 8 4",
        "1,5,0, 7,3,2, 6,8,4",
        "\n\n150\n732\n684\n\n",
        "1\t5\t_\r7\t3\t2\r6\t8\t4",
        "[[1, 5, 0], [7, 3, 2], [6, 8, 4]]",
        "１，５，Ｘ，７，３，２，６，８，４",
    ] {
        assert_eq!(
            text.parse::<Board>().unwrap().to_string(),
            "150732684",
            "{text:?}"
        );
    }
}

#[test]
fn text_that_is_no_board_is_refused_with_the_cause() {
    let shape = Shape::new(3, 3).unwrap();
    for (text, error) in [
        (
            "150732688",
            BoardError::RepeatedTile {
                tile: 8,
                missing: 4,
            },
        ),
        (
            "159732684",
            BoardError::TileTooHigh {
                tile: 9,
                highest: 8,
            },
        ),
        ("15732684", BoardError::WrongCount { found: 8, shape }),
        ("", BoardError::WrongCount { found: 0, shape }),
        ("15o732684", BoardError::BadCharacter('o')),
    ] {
        assert_eq!(Board::parse(text, shape), Err(error));
    }
    assert_eq!("123450".parse::<Board>(), Err(BoardError::NotSquare(6)));
    assert_eq!("0".parse::<Board>(), Err(BoardError::NotSquare(1)));
}

#[test]
fn a_large_board_is_written_with_spaces_and_drawn_aligned() {
    let text = "1 2 3 4 5 6 7 8 9 10 11 0";
    let board = Board::parse(text, "3x4".parse().unwrap()).unwrap();
    assert_eq!(board.to_string(), text);
    assert_eq!(board.grid(), [" 1  2  3  4", " 5  6  7  8", " 9 10 11  _"]);
}

#[test]
fn a_shape_has_two_to_sixteen_cells() {
    for text in ["1x1", "0x4", "3x6", "3", "99999999999x99999999999"] {
        assert!(text.parse::<Shape>().is_err(), "{text}");
    }
    assert_eq!("2 × 8".parse::<Shape>().unwrap().cells(), 16);
}

#[test]
fn letters_name_the_move_of_the_blank() {
    let path: Path = "lurdrdllurrdllurrulldrrull".parse().unwrap();
    let start: Board = "724506831".parse().unwrap();
    assert_eq!(start.replay(&path).unwrap().to_string(), "012345678");
}

#[test]
fn a_bad_path_names_its_first_fault() {
    let bad = "ud上x".parse::<Path>().unwrap_err();
    assert_eq!((bad.index, bad.character), (2, '上'));

    let start: Board = "724506831".parse().unwrap();
    let off = start.replay([Move::Left, Move::Left]).unwrap_err();
    assert_eq!((off.index, off.direction), (1, Move::Left));
    assert_eq!(off.board.to_string(), "724056831");
}
