//! The README shows the lesson page as it ships.

#[test]
fn the_readme_holds_the_whole_lesson() {
    assert!(include_str!("../README.md").contains(include_str!("../www/lesson.html")));
}
