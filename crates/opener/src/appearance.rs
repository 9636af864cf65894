//! What an .xlsx sheet shows that calamine does not report: hidden rows and columns, and percentages.

use std::{collections::HashSet, ops::RangeInclusive};

use crate::package::{Package, attribute, is_named, tags};

/// The formats `0%` and `0.00%`, which every workbook has.
const BUILT_IN_PERCENTAGES: [&str; 2] = ["9", "10"];

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Appearance {
    hidden_rows: HashSet<u32>,
    hidden_columns: Vec<RangeInclusive<u32>>,
    percentages: HashSet<(u32, u32)>,
    /// How many formulas were saved without their values.
    pub blank_formulas: usize,
}

impl Appearance {
    pub fn of(package: &mut Package, sheet: &str) -> Option<Self> {
        let mut find = |part: &str, tag_name: &str, key: &str, value: &str, wanted: &str| {
            let xml = package.text(part)?;
            attribute(
                &tags(&xml).find(|tag| is_named(tag, tag_name) && attribute(tag, key).as_deref() == Some(value))?,
                wanted,
            )
        };
        let id = find("xl/workbook.xml", "sheet", "name", sheet, "id")?;
        let target = find("xl/_rels/workbook.xml.rels", "Relationship", "Id", &id, "Target")?;
        let xml = package.text(&target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from))?;
        let is_percentage = percentage_styles(&package.text("xl/styles.xml").unwrap_or_default());

        let mut appearance = Self::default();
        for tag in tags(&xml) {
            let number = |name: &str| attribute(&tag, name)?.parse::<u32>().ok();
            let is_hidden = || attribute(&tag, "hidden").is_some_and(|value| value == "1" || value == "true");
            match tag.local_name().as_ref() {
                "row" if is_hidden() => appearance.hidden_rows.extend(number("r").map(|row| row.saturating_sub(1))),
                "col" if is_hidden() => {
                    appearance.hidden_columns.push(number("min")?.saturating_sub(1)..=number("max")?.saturating_sub(1))
                }
                "c" if number("s").is_some_and(|style| is_percentage.get(style as usize) == Some(&true)) => {
                    appearance.percentages.extend(attribute(&tag, "r").as_deref().and_then(place));
                }
                _ => {}
            }
        }
        appearance.blank_formulas = ["</f></c>", "</f><v/></c>", "</f><v /></c>", "</f><v></v></c>"]
            .iter()
            .map(|end| xml.matches(end).count())
            .sum();
        Some(appearance)
    }

    pub fn hides(&self, (row, column): (u32, u32)) -> bool {
        self.hidden_rows.contains(&row) || self.hidden_columns.iter().any(|columns| columns.contains(&column))
    }

    pub fn is_percentage(&self, place: (u32, u32)) -> bool {
        self.percentages.contains(&place)
    }
}

/// Whether each of a workbook's styles of cell shows a percentage.
fn percentage_styles(xml: &str) -> Vec<bool> {
    let has_sign = |tag: &_| {
        is_named(tag, "numFmt")
            && attribute(tag, "formatCode").is_some_and(|code| code.ends_with('%') && !code.ends_with("\\%"))
    };
    let mut formats: HashSet<String> =
        tags(xml).filter(has_sign).filter_map(|tag| attribute(&tag, "numFmtId")).collect();
    formats.extend(BUILT_IN_PERCENTAGES.map(String::from));
    let styles = tags(xml).skip_while(|tag| !is_named(tag, "cellXfs")).filter(|tag| is_named(tag, "xf"));
    styles.map(|tag| attribute(&tag, "numFmtId").is_some_and(|format| formats.contains(&format))).collect()
}

/// The row and the column of a name such as `B7`.
fn place(name: &str) -> Option<(u32, u32)> {
    let (letters, row) =
        name.split_at(name.find(|c: char| !c.is_ascii_uppercase()).filter(|length| (1..=3).contains(length))?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'A') + 1);
    Some((row.parse::<u32>().ok()?.checked_sub(1)?, column - 1))
}
