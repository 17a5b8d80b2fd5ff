//! Small programs with names, pools, conditions, amounts and several results, and each dialect's
//! passes that take the dice in turn.

use dice_engine::{Dialect, Expr, Formula, Mode, Rewrite};
use proptest::prelude::*;
use proptest::sample::select;

const SHEET: [(&str, &str); 4] =
    [("two", "2"), ("half", "1/2"), ("die", "d3"), ("pool", "1d2+1d3")];

/// One of the choices, which `|` parts.
fn one_of(choices: &'static str) -> BoxedStrategy<String> {
    select(choices.split('|').map(String::from).collect::<Vec<_>>()).boxed()
}

/// One of the patterns, with each `P` as a pool, each `N` as an amount and each `V` as a value.
fn filled(patterns: &'static str, parts: [BoxedStrategy<String>; 3]) -> BoxedStrategy<String> {
    let parts = parts.map(|part| prop::collection::vec(part, 5));
    let fill = |(pattern, mut parts): (String, [Vec<String>; 3])| {
        let part = |letter| match "PNV".find(letter) {
            Some(kind) => parts[kind].pop().unwrap(),
            None => String::from(letter),
        };
        pattern.chars().map(part).collect()
    };
    (one_of(patterns), parts).prop_map(fill).boxed()
}

fn fresh_pool() -> BoxedStrategy<String> {
    one_of(
        r#"1d3|2d3|2d2|3d2|0d3|2df|2d[1,1,3]|2d2!|2d2!!|1d3!p|2d3ro1|3d2kh2|3d2dl1kl1|2d3kh0|2d3min2|3d2kh2ro1|(1d3-1)d2|1d(1d2+1)|2d3u|3d2uo|2@die|@pool|{1d2,1d3,2}|{1d3/2,1d2}|{1d2,1d2,1d2}dh1|2d["a","b","a a"]|1d["b","a"]+1d["a b","","a"]"#,
    )
}

fn program() -> impl Strategy<Value = String> {
    let known = one_of("0|1|1|2|2|3|@two|@half|(1d2)|(1d3-2)");
    let first = filled("P|P|P|P+P|{P+P}khN|{P}dlN", [fresh_pool(), known.clone(), known.clone()]);
    let first_read = one_of("1|2|(1d2)|($a cs2)|($a kl1)|$a");
    let second = filled(
        "P|P|$a + P|$a klN|{$a + P}dh1|(N)d2|2d3cs>N|1d3!>N|$a + 1d2*N",
        [fresh_pool(), first_read.clone(), first_read],
    );
    let pool = prop_oneof![6 => one_of("$a|$a|$b|$a + $b|$b + $a|$a + $a|$a kh2|$b dl1"), 1 => fresh_pool()].boxed();
    let amount = prop_oneof![4 => known, 1 => one_of("$b|($a kh1)|($b cs1)|(6/($a-2))")].boxed();
    let readings = r#"P|{P}khN|{P}klN|{P}dhNkl1|{P}cs>=N|{P}cs<Nf2|{P}kh2csN|{P}cs"a"|{P}kl1cs"a"f"b"|{P}dh1cs"a"|largest_set(P)|set_value(P)|sets(P, N)|longest_run(P)|wins(P, P)|wins(P, {P}kh1)|{$a, $b, 1d2}kh2|{$a/2, 1}cs>N|$b|1d2|2|2d2khN"#;
    let reading = filled(readings, [pool.clone(), amount.clone(), amount.clone()]);
    let values = "V|V|V|(V) + (V) - (V) + (V)|(V)*(V)|(V)/(V)|(V) > (V)|if(V, V, V)|if((V) > 1, V, (V) = 1, V, 1d2)|(V) > 1 and (V) < 3|not (V) = 2 or (V) > 2|max(V, V)|(V)**2|sign((V)-2)";
    let value = filled(values, [pool.clone(), amount.clone(), reading]);
    let results = filled(
        r#"V|x: V, y: V|x: V, y: V, z: V|x: if(V, "yes", V, "maybe", "no"), y: V"#,
        [pool, amount, value],
    );
    (first, second, results).prop_map(|(a, b, results)| format!("$a = {a}; $b = {b}; {results}"))
}

fn term(dialect: Dialect) -> impl Strategy<Value = String> {
    let (passes, counts) = match dialect {
        Dialect::Foundry => (
            "r1=1|r2<3|rr2<3|rr0=1|x1=3|x2>1|xo1>1|r1|xo|adv|dis2|kh2|dl|r@two=1|kh(1d2)",
            "|||cs>1|df1|cs>(1d2)df1|min2",
        ),
        Dialect::Roll20 => {
            ("ro1|!|kh2|dl1|m|ro<(1d2)|kl[[1d2]]", "mt|mt3|mt2>2|mt(1d2)<2|>(1d2+1)|>@two")
        }
        Dialect::Avrae => ("kh@two|pl(1d2)|kl1|k>(1d2)|ro@two|mi(1d2)|ra@two", ""),
        _ => ("u|uo|u>1|uo2|!|!!|!p|ro1|kh2|dh1|min2|kl(1d2)|ro$t", "|||cs>$t|cs>=(3/2)f1"),
    };
    let lists = match dialect {
        Dialect::Roll20 => "T|T|{T+d3}mt|{T+d2}kh(1d2)|{T+1}mt2>3",
        Dialect::Foundry => "T|T|T|{T,d3}df<(1d3)",
        Dialect::Avrae => "T|(T,d3)kh@two k|(T,d3/2,d2)kh(1d2)kl1|(T)pl(1d2)",
        _ => "$t = d2; T|$t = d2; $p = T; x: $p kh1, y: largest_set($p + d2)",
    };
    let dice = one_of("1d3|2d3|2d3|3d2|3d3|2d[1,1,3]|(1d3-1)d3|(1d4-3)d2");
    (one_of(lists), dice, prop::collection::vec(one_of(passes), 0..4), one_of(counts)).prop_map(
        |(list, dice, passes, count)| {
            list.replace('T', &format!("{dice}{}{count}", passes.concat()))
        },
    )
}

pub(crate) fn expr() -> impl Strategy<Value = Expr> {
    let terms = select(Dialect::ALL).prop_flat_map(|dialect| (term(dialect), Just(dialect)));
    let written = prop_oneof![3 => (program(), Just(Dialect::Standard)), 2 => terms];
    (written, 0..3u32, 0..20).prop_filter_map(
        "not an expression",
        |((text, dialect), depth, rewrite)| {
            let expr = Formula::parse(&text, dialect)
                .ok()?
                .bind(&SHEET)
                .ok()?
                .explode_depth(depth)
                .ok()?;
            expr.rewrite(Rewrite::from(Mode::Normal).maximize(rewrite == 0).critical(rewrite == 1))
                .ok()
        },
    )
}
