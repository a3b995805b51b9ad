//! A stable insertion sort for short lists, since the standard sort would add kilobytes to `inarow.js`.

use super::score::Score;

pub(crate) fn sort_by_key<T>(list: &mut [T], key: impl Fn(&T) -> Score) {
    for sorted in 1..list.len() {
        let place = list[..sorted].partition_point(|earlier| key(earlier) <= key(&list[sorted]));
        list[place..=sorted].rotate_right(1);
    }
}
