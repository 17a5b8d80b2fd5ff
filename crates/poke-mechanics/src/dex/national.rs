//! The national numbers of the species that a rule names. All forms of a species share one.

pub(crate) const PIKACHU: u16 = 25;
pub(crate) const CUBONE: u16 = 104;
pub(crate) const MAROWAK: u16 = 105;
pub(crate) const TAUROS: u16 = 128;
pub(crate) const DITTO: u16 = 132;
pub(crate) const SHEDINJA: u16 = 292;
pub(crate) const CASTFORM: u16 = 351;
pub(crate) const CLAMPERL: u16 = 366;
pub(crate) const LATIAS: u16 = 380;
pub(crate) const LATIOS: u16 = 381;
pub(crate) const CHERRIM: u16 = 421;
pub(crate) const DIALGA: u16 = 483;
pub(crate) const PALKIA: u16 = 484;
pub(crate) const GIRATINA: u16 = 487;
pub(crate) const ARCEUS: u16 = 493;
pub(crate) const GENESECT: u16 = 649;
pub(crate) const SILVALLY: u16 = 773;
pub(crate) const ZACIAN: u16 = 888;
pub(crate) const ZAMAZENTA: u16 = 889;
pub(crate) const OGERPON: u16 = 1017;
pub(crate) const TERAPAGOS: u16 = 1024;
