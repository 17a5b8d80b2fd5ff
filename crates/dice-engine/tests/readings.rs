//! Corners of the notation where a wrong number could hide: ties, and the edges of machine words.

use dice_engine::{Dialect, Expr, Pmf};

/// The distribution found by replaying every way that the dice can fall.
fn by_replay(expr: &Expr, sides: &[i64]) -> Pmf {
    let ways = (0..sides.iter().product()).map(|mut way: i64| {
        let faces = sides.iter().map(|sides| (way % sides + 1, way /= sides).0);
        (expr.replay(faces).unwrap().total(), 1)
    });
    Pmf::from_weights(ways).unwrap()
}

#[test]
fn avrae_picks_from_both_ends_as_its_rolls_do() {
    for picks in ["kh1kl1", "ph1pl1", "kh2kl1", "kh3kl4", "ph3pl3", "kh1k2", "pl2p>3", "kh1kl1k3"] {
        for (list, sides) in [("5d4", &[4; 5][..]), ("(d2,d3,d4,d4,d5)", &[2, 3, 4, 4, 5])] {
            let expr = Expr::parse(&format!("{list}{picks}"), Dialect::Avrae).unwrap();
            assert_eq!(*expr.distribution().unwrap(), by_replay(&expr, sides), "{expr}");
        }
    }
}

#[test]
fn both_ends_of_equal_dice_are_one_die() {
    let odds = Expr::parse("10d20kh1kl1", Dialect::Avrae).unwrap().distribution().unwrap();
    // Only ten 1s give 1, and only ten 2s give 2. A total of 3 is that of ten 3s, or of 1s and 2s.
    let ways = |total| odds.chance(total).as_fraction() * &20i64.pow(10).into();
    assert_eq!([1, 2, 3].map(|total| ways(total).to_i64()), [1, 1, 1 + 1022].map(Some));
}

#[test]
fn comparisons_and_extremes_agree_with_their_rolls() {
    for (a, b) in [("d6", "(d4+1)"), ("d6/2", "d4/3"), ("(d6-9)", "d4")] {
        let compared = ["<", "<=", "=", "!=", ">=", ">"].map(|order| format!("{a} {order} {b}"));
        let others = ["min(@)*6", "max(@)*6"].map(|text| text.replace('@', &format!("{a},{b}")));
        for text in compared.iter().chain(&others) {
            let expr: Expr = text.parse().unwrap();
            assert_eq!(*expr.distribution().unwrap(), by_replay(&expr, &[6, 4]), "{expr}");
        }
    }
}

#[test]
fn only_the_total_has_to_fit_a_word() {
    for (text, total) in [
        ("9223372036854775807+d1-2", i64::MAX - 1),
        ("9223372036854775807*4*d1/4", i64::MAX),
        ("abs(-9223372036854775807-d1)-1", i64::MAX),
        ("(-9223372036854775807-d1)//-1-1", i64::MAX),
        ("(-9223372036854775807-d1)//2", i64::MIN / 2),
        ("(-9223372036854775807-d1)%3", 1),
        ("round(9223372036854775807*d1)", i64::MAX),
        ("-7*d1//2", -4),
        ("7*d1%-2", -1),
    ] {
        let expr: Expr = text.parse().unwrap();
        assert_eq!(expr.replay([1]).unwrap().total(), total, "{text}");
        assert_eq!(*expr.distribution().unwrap(), Pmf::constant(total), "{text}");
        assert_eq!(expr.simulate(5, 1).unwrap().count(total), 5, "{text}");
    }
}

#[test]
fn simulations_stay_right_where_lanes_widen() {
    let forms = [
        "d[-N,N]",
        "-d2-N",
        "d2*N",
        "2d[-N,0,N]kl1",
        "2d[-N,N]ro<0",
        "d[-N,1]!p",
        "2d2minN",
        "3d[-N,1,N]cs>=Nf<0",
        "abs(d[-N,1])",
        "d[-N,N] > d[-N,N]",
        "d[-N,N]/d2",
        "{d2+N,-N}kl1",
    ];
    for number in [1i64 << 14, 1 << 15, 1 << 16, 1 << 30, 1 << 31].map(|n| n - 3..=n + 1) {
        for (number, form) in number.flat_map(|number| forms.map(|form| (number, form))) {
            let text = form.replace('N', &number.to_string());
            let expr = text.parse::<Expr>().unwrap().explode_depth(1).unwrap();
            // No total is rarer than 1 in 27, so all come up.
            let (odds, tally) = (expr.distribution().unwrap(), expr.simulate(1000, 1).unwrap());
            assert!(tally.iter().map(|(total, _)| total).eq(odds.outcomes()), "{text}");
        }
    }
}

#[test]
fn a_test_that_touches_computed_sides_counts_dice() {
    for dialect in [Dialect::Standard, Dialect::Roll20] {
        let total = |text| Expr::parse(text, dialect).unwrap().replay([7, 8, 1]).unwrap().total();
        assert_eq!(["3d(2*5)>=7", "3d(2*5) >= 7", "(3d(2*5))>=7"].map(total), [2, 1, 1]);
    }
}
