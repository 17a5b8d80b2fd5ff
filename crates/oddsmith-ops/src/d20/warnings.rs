//! In `attack`, `attack_sweep` and `save` a label sets no type. These warn where that matters.

use d20_odds::Defenses;
use dice_engine::Expr;
use oddsmith_core::internal::excerpt;
use schemars::JsonSchema;
use serde::Serialize;

use super::{DamageField, TurnFields};
use crate::values::{Entries, NameOr};

const LABEL_IS_NOT_A_TYPE: &str = "label_is_not_a_type";

/// Warnings about the types of damage, if there are any.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DamageWarnings {
    /// Each place where the target's defences miss damage that looks typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<DamageWarning>,
    /// Just the codes of `warnings`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<&'static str>,
}

/// Damage that meets the target's defences as another type than it seems to have.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DamageWarning {
    /// `label_is_not_a_type`.
    pub code: &'static str,
    /// The field that holds the damage, such as `attacks[0].damage`.
    pub field: String,
    /// What happened, and what to write instead.
    pub message: String,
}

impl DamageWarnings {
    pub(super) fn of_save(damage: &DamageField, defenses: &Defenses) -> Self {
        let mut found = Self::default();
        found.check_labels("damage".into(), damage, &[None], defenses);
        found
    }

    pub(super) fn of_turn(turn: &TurnFields, defenses: &Defenses) -> Self {
        let (mut found, mut carriers) = (Self::default(), Vec::new());
        for (index, attack) in turn.attacks.iter().enumerate() {
            let (place, inherited) =
                (|name| format!("attacks[{index}].{name}"), only_key(&attack.damage));
            found.check_labels(place("damage"), &attack.damage, &[None], defenses);
            if let Some(damage) = &attack.crit_damage {
                found.check_labels(place("crit_damage"), damage, &[inherited], defenses);
            }
            if let Some(damage) = &attack.miss_damage {
                found.check_miss(place("miss_damage"), damage, &attack.damage, defenses);
            }
            if attack.no_rider != Some(true) && !carriers.contains(&inherited) {
                carriers.push(inherited);
            }
        }
        if let Some(rider) = &turn.rider {
            found.check_labels("rider".into(), rider, &carriers, defenses);
        }
        found
    }

    /// `untyped` are the types that a plain string counts as.
    fn check_labels(
        &mut self,
        field: String,
        damage: &DamageField,
        untyped: &[Option<&str>],
        defenses: &Defenses,
    ) {
        let misread = labels(damage).into_iter().find(|(key, label)| {
            let counts_as = if key.is_some() { std::slice::from_ref(key) } else { untyped };
            counts_as.iter().any(|&counted| !defenses.treats_alike(counted, Some(label)))
        });
        if let Some((_, label)) = misread {
            let label = excerpt(&label);
            let message = format!(
                "the label [{label}] sets no damage type here, so the target's defences do not go \
                 by it; give the damage as an object by type, or use `routine`, which reads labels"
            );
            self.add(field, message);
        }
    }

    fn check_miss(&mut self, field: String, miss: &DamageField, hit: &DamageField, by: &Defenses) {
        let (NameOr::Name(_), NameOr::Object(Entries(types)), []) = (miss, hit, &labels(miss)[..])
        else {
            return self.check_labels(field, miss, &[None], by);
        };
        if let Some((key, _)) = types.iter().find(|(key, _)| !by.treats_alike(None, Some(key))) {
            let key = excerpt(key);
            let message = format!(
                "`miss_damage` does not take the attack's type, so it passes the defence against \
                 {key}; give it as an object by type, or use `routine`, where it has the weapon's"
            );
            self.add(field, message);
        }
    }

    fn add(&mut self, field: String, message: String) {
        self.warnings.push(DamageWarning { code: LABEL_IS_NOT_A_TYPE, field, message });
        self.warning_codes.push(LABEL_IS_NOT_A_TYPE);
    }
}

fn only_key(damage: &DamageField) -> Option<&str> {
    match damage {
        NameOr::Object(Entries(types)) if types.len() == 1 => Some(&types[0].0),
        _ => None,
    }
}

/// Each label, with the key that it stands under.
fn labels(damage: &DamageField) -> Vec<(Option<&str>, String)> {
    let texts = match damage {
        NameOr::Name(text) => vec![(None, text)],
        NameOr::Object(Entries(types)) => {
            types.iter().map(|(key, text)| (Some(key.as_str()), text)).collect()
        }
    };
    let mut labels = Vec::new();
    for (key, text) in texts.into_iter().filter(|(_, text)| text.contains('[')) {
        if let Ok(expr) = text.parse::<Expr>() {
            labels.extend(expr.labels().map(|label| (key, label.to_owned())));
        }
    }
    labels
}
