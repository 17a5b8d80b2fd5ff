//! The figures of the cookbook, which the crate's documentation includes.

use dice_engine::{Formula, Outcome, Result};

const COOKBOOK: &str = include_str!("../../cookbook.md");

/// The cells of each row whose second cell is notation, without their backticks.
fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    let cells = |line: &'static str| line.split('|').skip(1).map(str::trim).collect::<Vec<_>>();
    let rows = COOKBOOK
        .lines()
        .map(cells)
        .filter(|cells| cells.get(1).is_some_and(|cell| cell.starts_with('`')));
    rows.map(|cells| cells.into_iter().map(|cell| cell.trim_matches('`')).collect())
}

#[test]
fn every_figure_is_right() -> Result<()> {
    let sheet: Vec<_> =
        rows().filter_map(|row| Some((row[0].strip_prefix('@')?, row[1]))).collect();
    let mut checked = 0;
    for row in rows().filter(|row| !row[0].starts_with('@')) {
        let (expr, (question, figure)) =
            (row[1].parse::<Formula>()?.bind(&sheet)?.strict()?, row[2].rsplit_once(": ").unwrap());
        let odds = expr.joint_distribution()?;
        let found = match question.split_once(" is ") {
            Some((title, outcome)) => {
                let outcome = outcome.parse().map_or(Outcome::Text(outcome), Outcome::Number);
                odds.chance(title, outcome)?.percent(2).to_string()
            }
            None if question == "mean" => odds.first().mean().decimal(2).to_string(),
            None => odds.of(question.trim_start_matches("mean "))?.mean().decimal(2).to_string(),
        };
        assert_eq!(found, figure, "{}", row[0]);
        checked += 1;
    }
    assert!(checked >= 20);
    Ok(())
}
