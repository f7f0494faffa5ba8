//! The page for teachers.

/// Its blocks of code in that language.
pub fn blocks(language: &str) -> Vec<String> {
    let (page, fence) =
        (include_str!("../../docs/teachers.md").replace('\r', ""), format!("```{language}\n"));
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}
