//! Weights on disk, and the rough ones that training starts from.

use std::path::Path;

use crate::engine::classical::{COUNT, ClassicalWeights, HEADER, LANES, VALUE_FINENESS};
use crate::engine::pattern::Pattern;
use crate::train::about;

pub(in crate::train) fn read(path: &Path) -> Result<ClassicalWeights, String> {
    let bytes = std::fs::read(path).map_err(|error| about(path, &error))?;
    let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == 2 * COUNT);
    body.map(ClassicalWeights::from_body).ok_or_else(|| about(path, &"not a weights file of this version"))
}

pub(in crate::train) fn write(path: &Path, weights: &ClassicalWeights) -> Result<(), String> {
    let plane = |byte: usize| weights.0.iter().map(move |weight| weight.to_le_bytes()[byte]);
    let bytes: Vec<u8> = HEADER.iter().copied().chain(plane(0)).chain(plane(1)).collect();
    std::fs::write(path, bytes).map_err(|error| about(path, &error))
}

/// A guess at each pattern alone: just enough for the first games to make sense.
pub(in crate::train) fn rough() -> ClassicalWeights {
    const WORTH: [i16; Pattern::COUNT] = [0, 0, 0, 0, 3, 4, 8, 10, 12, 14, 16, 36, 40, 30, 80, 0];
    let mut weights = vec![0; COUNT];
    for (lanes, worth) in weights.chunks_mut(LANES).zip(WORTH) {
        let (value, order) =
            ([worth * 3 / 2, -worth].map(|value| value * VALUE_FINENESS as i16), [worth * 35, worth * 25]);
        lanes.copy_from_slice([value, value, order, order].as_flattened());
    }
    ClassicalWeights(weights)
}
