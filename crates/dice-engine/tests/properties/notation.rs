//! Small expressions in every dialect, with every modifier.

use dice_engine::{Dialect, Expr};
use proptest::prelude::*;
use proptest::sample::select;

struct Words {
    passes: &'static str,
    picks: &'static str,
    counts: &'static str,
}

fn words(dialect: Dialect) -> Words {
    match dialect {
        Dialect::Roll20 => Words {
            passes: "r1 ro ro<2 ! !>2 !! !p kh2 kl1 dl1 dh1 sd cs3",
            picks: "kh1 kl2 dl1",
            counts: ">2 <2f3 =1",
        },
        Dialect::Foundry => Words {
            passes: "r r<3 rr1 x xo x1 kh2 kl dl dh0 min2 max2",
            picks: "kh kl2 dl1",
            counts: "cs>1 cf1 cs>=2df2",
        },
        Dialect::Avrae => Words {
            passes: "rr1 ro<3 rol1 roh1 e3 e>1 ra2 ral1 kh2 kl1 ph1 pl1 k>1 p2 k1 mi2 ma2",
            picks: "kh1 kl1 pl1 ph1 k>2 p3",
            counts: "kh9",
        },
        _ => Words {
            passes: "r ro ro>1 ! !1 !>1 !o !! !p !!p kh2 kh1 kl2 dl1 dh1 kh0 min2 max2 s",
            picks: "kh1 kl2 dl1 dh1",
            counts: "cs>=2 cs<3 cs2f1 cs>1cs3f1",
        },
    }
}

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> + Clone {
    select(words.split(' ').collect::<Vec<_>>())
}

fn some_of(words: &'static str, most: usize) -> impl Strategy<Value = String> + Clone {
    prop::collection::vec(one_of(words), 0..=most).prop_map(|words| words.concat())
}

fn text(dialect: Dialect) -> impl Strategy<Value = String> {
    let Words { passes, picks, counts } = words(dialect);
    let count = one_of("1 2 2 3 3 4 0 (1d2) (1d3-1) (1d3-2) (3/2)");
    let sides = one_of("2 3 3 3 4 f [1,1,3] {-1,2..3} (1d2+1)");
    let dice = (count, sides, some_of(passes, 3))
        .prop_map(|(count, sides, passes)| format!("{count}d{sides}{passes}"));
    let list = (some_of(picks, 2), some_of(counts, 1)).prop_map(|(picks, count)| picks + &count);
    let leaf = prop_oneof![
        6 => dice.clone(),
        3 => (dice.clone(), one_of(counts)).prop_map(|(dice, count)| dice + count),
        2 => one_of("1 2 5 1.5 d2 d3[x]").prop_map(String::from),
        2 => (dice.clone(), dice.clone(), list.clone()).prop_map(|(a, b, list)| format!("{{{a}+{b}}}{list}")),
        1 => (dice, one_of("+1 -0.5"), one_of(counts)).prop_map(|(a, b, count)| format!("{{{a}{b}}}{count}")),
    ];
    let brackets = if dialect == Dialect::Avrae { ["(", ")"] } else { ["{", "}"] };
    leaf.prop_recursive(2, 4, 3, move |inner| {
        let members =
            prop::collection::vec(inner.clone(), 1..4).prop_map(|members| members.join(","));
        prop_oneof![
            (inner.clone(), one_of("+ - * / // % >= == < !="), inner.clone())
                .prop_map(|(a, op, b)| format!("({a} {op} {b})")),
            (one_of("- abs floor ceil round"), inner)
                .prop_map(|(function, a)| format!("{function}(({a})/2-1)")),
            (one_of("min max"), members.clone())
                .prop_map(|(function, all)| format!("{function}({all})")),
            (members, list.clone())
                .prop_map(move |(all, list)| format!("{}{list}", brackets.join(&all))),
        ]
    })
}

pub(crate) fn expr() -> impl Strategy<Value = Expr> {
    let written =
        select(Dialect::ALL).prop_flat_map(|dialect| (text(dialect), Just(dialect), 0..3u32));
    written.prop_filter_map("not an expression", |(text, dialect, depth)| {
        Expr::parse(&text, dialect).and_then(|expr| expr.explode_depth(depth)).ok()
    })
}
