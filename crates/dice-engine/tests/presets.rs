//! The simple roller: its choices, lines, history, trial text and report.

use dice_engine::presets::{FaceReport, FaceRow, Handful, HandfulRoll, History, TrialCount};
use dice_engine::{ErrorKind, Fraction, Probability, Result, Roll, Seeded};

#[test]
fn the_choices_are_presets_and_not_limits() -> Result<()> {
    assert_eq!(
        (Handful::STANDARD_SIDES, Handful::STANDARD_COUNTS),
        (&[4, 6, 8, 10, 12, 20][..], 1..=6)
    );
    assert_eq!(Handful::default(), Handful::new(2, 6)?);
    assert_eq!(Handful::new(9, 7)?.to_expr()?.distribution()?.max(), 63);
    assert_eq!(Handful::new(1, 0).unwrap_err().kind(), ErrorKind::OutOfRange);
    Ok(())
}

#[test]
fn a_label_shows_the_modifier_only_if_there_is_one() {
    let labels = [0, 3, -1].map(|modifier| Handful::default().modifier(modifier).to_string());
    assert_eq!(labels, ["2D6", "2D6+3", "2D6-1"]);
}

#[test]
fn the_addition_line_is_in_draw_order_and_absent_for_one_die() -> Result<()> {
    let two: HandfulRoll = Handful::default().modifier(-1).replay([5, 2])?;
    assert_eq!((two.addition_line().as_deref(), two.total()), (Some("(5 + 2)"), 6));
    let one = Handful::new(1, 20)?.modifier(3).replay([14])?;
    assert_eq!((one.addition_line(), one.to_string()), (None, "1D20+3 = 17".into()));
    let rolled = Handful::default().roll(&mut Seeded::new(1))?;
    assert_eq!(rolled.faces().sum::<i64>(), Roll::from(rolled.clone()).total());
    Ok(())
}

#[test]
fn the_history_exports_the_latest_five_newest_first() -> Result<()> {
    let mut history = History::default();
    assert!(history.is_empty());
    for face in 1..=6 {
        history.push(Handful::default().modifier(3).replay([2, face])?);
    }
    assert_eq!(history.iter().map(HandfulRoll::total).collect::<Vec<_>>(), [11, 10, 9, 8, 7]);
    assert!(history.to_string().starts_with("2D6+3 (2 + 6) = 11\n2D6+3 (2 + 5) = 10\n"));
    Ok(())
}

#[test]
fn trial_text_is_its_leading_integer() {
    let read = |text: &str| {
        text.parse::<TrialCount>()
            .map(|count| (count.get(), count.was_clamped()))
            .map_err(|error| error.kind())
    };
    assert_eq!(
        ["3.7", " +12 rolls", "10000"].map(read),
        [3, 12, 10_000].map(|count| Ok((count, false)))
    );
    assert_eq!(["10001", &"9".repeat(40)].map(read), [Ok((TrialCount::MAX, true)); 2]);
    assert_eq!(["", " ", "ten", ".5", "-"].map(read), [Err(ErrorKind::Syntax); 5]);
    assert_eq!(["0", "0.9", "-3"].map(read), [Err(ErrorKind::OutOfRange); 3]);
    assert_eq!(TrialCount::default().to_string(), "100");
}

#[test]
fn a_report_lists_every_face_with_bars_over_the_largest_count() -> Result<()> {
    let report = FaceReport::simulate(20, 16, 1)?;
    assert!(report.rows().map(FaceRow::face).eq(1..=20));
    assert_eq!(report.rows().map(FaceRow::count).sum::<u64>(), 16);
    let largest = report.rows().map(FaceRow::count).max().unwrap();
    for row in report.rows() {
        assert_eq!(row.observed(), &Fraction::new(row.count().into(), 16)?);
        assert_eq!(row.bar(), &Fraction::new(row.count().into(), largest.into())?);
        assert_eq!(row.theoretical(), &Probability::new(1, 20)?);
    }
    // 1/16 is 6.25%, and halves round up.
    let text = report.to_string();
    assert!(
        text.contains("0     0.0%     5.0%\n") && text.contains("1     6.3%     5.0% █"),
        "{text}"
    );
    assert!(text.contains(&"█".repeat(20)));
    assert_eq!(FaceReport::simulate(20, 16, 1)?, report);
    Ok(())
}
