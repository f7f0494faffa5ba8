//! egui's fonts with every letter, but without their hints, which are over half of their download.
//! egui hints such fonts by itself.

use std::error::Error;
use std::ops::RangeInclusive;

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use read_fonts::types::NameId;
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

/// A changed font may not go by its name, so only its copyright and licence stay.
const NAMES: [NameId; 3] =
    [NameId::COPYRIGHT_NOTICE, NameId::LICENSE_DESCRIPTION, NameId::LICENSE_URL];

/// Rare arrows, rare operators, dingbats and private signs, which the browser's fonts can draw.
const LEFT_OUT: [RangeInclusive<u32>; 4] =
    [0x2196..=0x21ff, 0x2266..=0x23ff, 0x2700..=0x2bff, 0xe000..=0xf8ff];

pub fn lighten(font: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    let (no_other_glyph, mut characters, scripts, languages) =
        (IntSet::empty(), IntSet::all(), IntSet::all(), IntSet::all());
    LEFT_OUT.into_iter().for_each(|range| characters.remove_range(range));
    let plan = Plan::new(
        &no_other_glyph,
        &characters,
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &scripts,
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &NAMES.into_iter().collect(),
        &languages,
    );
    Ok(subset_font(&font, &plan)?)
}
